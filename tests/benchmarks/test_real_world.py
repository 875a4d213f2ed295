"""How long a preview of the real world takes, with the atlas already read."""

from itertools import count

import pytest

from model.starts.places import PLACES
from model.starts.real_world.settings import Retouching
from tests.model.starts.real_world.soundness import make


@pytest.mark.parametrize("place", ["Europe", "Japan", "The whole world"])
def test_a_new_box(benchmark, place):
    west, south, east, north = PLACES[place]
    # Each box differs a little, so that no step is remembered.
    boxes = ((west, south + step / 100, east, north) for step in count())
    benchmark.pedantic(lambda: make(next(boxes)), rounds=2, warmup_rounds=1)


def test_recutting_the_seas_of_europe(benchmark):
    recuts = (Retouching(sea_seed=seed) for seed in count())
    benchmark.pedantic(lambda: make(PLACES["Europe"], next(recuts)), rounds=3, warmup_rounds=1)
