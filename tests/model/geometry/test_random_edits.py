"""A long run of edits leaves a sound map."""

from tests.model.geometry.random_edits import check_random_edits


def test_five_hundred_random_edits_leave_a_sound_map():
    check_random_edits(seed=0)
