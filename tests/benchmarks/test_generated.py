"""How long a world takes to generate and to set up."""

import pytest

from engine.quick_setup import quick_set_up
from model.starts.generated.settings import WorldSettings
from model.starts.generated.world import generate
from model.starts.territories.wishes import Wishes
from tests.model.starts.worlds import blank_classic, world


@pytest.mark.parametrize("areas", [60, 1000])
def test_generating(benchmark, areas):
    made = benchmark.pedantic(generate, (blank_classic(), WorldSettings(areas=areas)))
    assert len(made.areas) == areas


@pytest.mark.parametrize("areas", [60, 1000])
def test_setting_up(benchmark, areas):
    assert benchmark.pedantic(quick_set_up, (world(areas=areas), Wishes())).forces
