"""The drawn map of 1933 has the borders and sea routes that its rules rely on."""

import itertools

import pytest
import shapely

from engine.library import load
from engine.rulesets.crisis.board.board import board_of
from model.geometry.borders import borders
from model.geometry.shapes import pair

SHORTEST_VISIBLE_BORDER = 12
SEA_ROUTES = """
barents-sea norwegian-sea north-sea bay-of-biscay north-atlantic norwegian-sea
north-atlantic mid-atlantic south-atlantic west-indian-ocean arabian-sea red-sea
bay-of-biscay mid-atlantic west-mediterranean central-mediterranean east-mediterranean
arabian-sea bay-of-bengal south-china-sea east-china-sea sea-of-japan
bay-of-bengal java-sea south-china-sea
java-sea coral-sea carolines marshalls hawaii east-pacific
east-china-sea marianas carolines
marianas marshalls north-pacific hawaii
marianas north-pacific
"""


@pytest.fixture(scope="module")
def world():
    return load("crisis-1933")


def test_the_seas_join_along_these_routes_and_no_others(world):
    board = board_of(world)
    joined = {pair(sea, other) for sea in board.seas for other in board.adjacent[sea]}
    routes = (itertools.pairwise(route.split()) for route in SEA_ROUTES.splitlines())
    assert {ends for ends in joined if board.seas >= set(ends)} == {
        pair(*ends) for route in routes for ends in route
    }


@pytest.mark.parametrize(
    ("area", "seas"),
    [
        ("denmark", "north-sea baltic-sea"),
        ("turkey", "east-mediterranean black-sea"),
        ("egypt", "east-mediterranean red-sea"),
        ("hokkaido", "sea-of-japan north-pacific marianas"),
        ("philippines", "south-china-sea marianas carolines"),
        ("united-states", "north-atlantic east-pacific"),
    ],
)
def test_the_gateways_touch_their_seas(world, area, seas):
    board = board_of(world)
    assert board.seas.intersection(board.adjacent[area]) == set(seas.split())


@pytest.mark.parametrize(
    ("area", "lands"),
    [
        ("poland", "baltic-states berlin byelorus czechoslovakia romania silesia ukraine"),
        ("czechoslovakia", "austria bavaria hungary poland romania silesia"),
        ("lombardy", "austria provence rome switzerland yugoslavia"),
        ("manchuria", "baykalsky hebei korea mongolia primorye"),
    ],
)
def test_the_frontiers_are_those_of_1933(world, area, lands):
    assert set(board_of(world).by_land[area]) == set(lands.split())


def test_every_border_is_long_enough_to_see(world):
    playable = world.playable_areas().keys()
    lengths = borders(world.shapes, world.map.frame).lengths
    short = [ends for ends, length in lengths.items() if length < SHORTEST_VISIBLE_BORDER]
    assert [ends for ends in short if playable >= set(ends)] == []


def test_the_areas_cover_the_sheet_without_gap_or_overlap(world):
    shapes = list(world.shapes.values())
    assert shapely.coverage_is_valid(shapes)
    assert shapely.area(shapes).sum() == pytest.approx(world.map.width * world.map.height)
