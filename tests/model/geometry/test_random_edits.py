"""A long run of edits leaves a sound map."""

import pytest

from tests.model.geometry.maps import SHEET, TORUS, WRAPPING
from tests.model.geometry.random_edits import check_random_edits


@pytest.mark.parametrize("frame", [SHEET, WRAPPING, TORUS], ids=["flat", "cylinder", "torus"])
def test_random_edits_leave_a_sound_map(frame):
    check_random_edits(seed=0, frame=frame, count=170)
