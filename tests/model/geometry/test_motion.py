"""Motions of the plane."""

from itertools import product

import pytest

from model.geometry.motion import Motion

PIVOT = (10, 20)
TURNS = [
    Motion(PIVOT, degrees=90),
    Motion(PIVOT, degrees=-60),
    Motion(PIVOT, stretch=(-1, 1)),
    Motion(PIVOT, stretch=(1, -1)),
]


def test_a_motion_stretches_then_turns_clockwise_then_shifts():
    assert Motion(PIVOT, (100, 0), 90, (2, 1)).of_point((13, 20)) == (110, 26)


def test_turns_and_mirrorings_in_a_row_make_one_motion():
    for first, second, third in product(TURNS, repeat=3):
        one_by_one = third.of_point(second.of_point(first.of_point((3, 7))))
        assert first.then(second).then(third).of_point((3, 7)) == pytest.approx(one_by_one)
