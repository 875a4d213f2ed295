"""The picture of each world board is true to its links, and its file is in good order."""

import pytest
import shapely

from engine.library import load, locate
from engine.validation.run import validate
from model.files.scenario_file import to_text
from model.geometry.borders import borders
from tests.scenarios.facts import WORLD_BOARDS, facts_of, id_of, printed_links

SHORTEST_VISIBLE_BORDER = 8


@pytest.fixture(scope="module", params=WORLD_BOARDS)
def board(request):
    return request.param


@pytest.fixture(scope="module")
def world(board):
    return load(board)


@pytest.fixture(scope="module")
def drawn_borders(world):
    playable = world.playable_areas().keys()
    lengths = borders(world.shapes, world.map.frame).lengths
    return {areas: length for areas, length in lengths.items() if playable >= set(areas)}


def test_the_drawn_borders_are_exactly_the_links_of_the_printed_board(board, drawn_borders):
    assert set(drawn_borders) == printed_links(facts_of(board))


def test_every_border_is_long_enough_to_see(drawn_borders):
    assert [areas for areas, size in drawn_borders.items() if size < SHORTEST_VISIBLE_BORDER] == []


def test_the_areas_cover_the_sheet_without_gap_or_overlap(world):
    shapes = list(world.shapes.values())
    sheet = shapely.box(0, 0, world.map.width, world.map.height)
    assert shapely.is_valid(shapes).all()
    assert shapely.coverage_is_valid(shapes)
    assert shapely.union_all(shapes).equals(sheet)


def test_it_wraps_and_the_seam_cuts_no_land(world):
    on_the_seam = [
        area
        for area, shape in world.shapes.items()
        if shape.bounds[0] == 0 or shape.bounds[2] == world.map.width
    ]
    assert world.map.wrap_x
    assert {world.areas[area].kind for area in on_the_seam} == {"sea"}


def test_every_territory_is_in_one_continent(board, world):
    listed = [area for region in world.regions.values() for area in region.areas]
    assert sorted(listed) == sorted(map(id_of, facts_of(board)["territories"]))


def test_it_has_no_problems_and_dismisses_none(world):
    assert [problem for problem in validate(world) if problem.severity != "note"] == []
    assert "dismissed:" not in to_text(world)


def test_saving_it_changes_nothing(board, world):
    assert to_text(world) == locate(board).read_text("utf-8")
