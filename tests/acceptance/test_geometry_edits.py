"""Many long runs of edits leave sound maps."""

import pytest

from tests.model.geometry.maps import SHEET, TORUS, WRAPPING
from tests.model.geometry.random_edits import check_random_edits

FRAMES = [SHEET, WRAPPING, TORUS]


@pytest.mark.parametrize("seed", range(1, 13))
def test_five_hundred_random_edits_leave_a_sound_map(seed):
    check_random_edits(seed, FRAMES[seed % len(FRAMES)])
