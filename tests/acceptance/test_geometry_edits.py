"""Many long runs of edits leave sound maps."""

import pytest

from tests.model.geometry.maps import SHEET, TORUS, WRAPPING
from tests.model.geometry.random_edits import check_random_edits


@pytest.mark.parametrize("frame", [SHEET, WRAPPING, TORUS], ids=["flat", "cylinder", "torus"])
@pytest.mark.parametrize("seed", range(1, 11))
def test_five_hundred_random_edits_leave_a_sound_map(seed, frame):
    check_random_edits(seed, frame)
