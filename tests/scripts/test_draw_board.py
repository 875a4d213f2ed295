"""A recipe draws a clean board, and a faulty one is refused with the reason."""

import pytest
import shapely
import yaml

from model.geometry.borders import borders
from model.schema.scenario import Scenario
from scripts.boards.recipe import Recipe
from scripts.draw_board import redrawn

IBERIA = yaml.safe_load("""
west: -180
land:
  spain: [Spain]
  portugal: [Portugal]
  majorca: [Spain: [Baleares]]
transfers:
  - {giver: spain, taker: null, outline: [[-19, 27], [0, 27], [0, 35.95], [-19, 35.95]]}
pins:
  Corunna: {place: [-8.4, 43.4], at: [60, 40]}
  Barcelona: {place: [2.2, 41.4], at: [190, 72]}
  Cadiz: {place: [-6.3, 36.5], at: [85, 145]}
zooms:
  majorca: {within: [[2.2, 39.2], [3.6, 40]], at: [240, 140], scale: 50, swell: 1}
sea_borders:
  - {shore: [spain, portugal], line: [[72, 200]]}
  - line: [[120, 0], [120, 80]]
seas:
  atlantic: [[10, 100]]
  mediterranean: [[290, 20]]
""")
SCENARIO = Scenario(
    format=1,
    ruleset="conquest",
    map={"width": 300, "height": 200},
    areas={area: {"name": area.title()} for area in [*IBERIA["land"], *IBERIA["seas"]]},
)


def draw(**changes):
    return redrawn(SCENARIO, Recipe.model_validate(IBERIA | changes))


@pytest.fixture(scope="module")
def board():
    return draw()


def test_only_the_shapes_change(board):
    assert board.changed(shapes={}) == SCENARIO


def test_the_areas_cover_the_sheet(board):
    shapes = list(board.shapes.values())
    assert shapely.coverage_is_valid(shapes)
    assert shapely.area(shapes).sum() == pytest.approx(300 * 200)


def test_a_sea_border_from_the_shore_keeps_a_territory_off_the_next_sea(board):
    assert set(borders(board.shapes, board.map.frame).lengths) == {
        ("portugal", "spain"),
        ("atlantic", "portugal"),
        ("atlantic", "spain"),
        ("atlantic", "mediterranean"),
        ("mediterranean", "spain"),
        ("majorca", "mediterranean"),
    }


def test_a_cove_that_a_border_cuts_off_joins_the_sea_beside_it():
    bay = {"line": [[110, 0], [110, 80], [113, 80], [113, 32], [110, 32]]}
    shapes = draw(sea_borders=[IBERIA["sea_borders"][0], bay]).shapes
    assert shapely.area(list(shapes.values())).sum() == pytest.approx(300 * 200)
    assert shapes["mediterranean"].contains(shapely.Point(111.5, 33))


def test_a_zoomed_island_has_the_place_and_size_asked_for(board):
    left, top, right, bottom = board.shapes["majorca"].bounds
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((240, 140), abs=3)
    assert right - left == pytest.approx(1.13 * 50, abs=5)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"land": {"spain": ["Spian"]}}, "The atlas has no Spian"),
        ({"sea_borders": []}, "No border parts atlantic and mediterranean"),
        ({"seas": {"atlantic": [[10, 100]]}}, "is in no sea"),
        ({"seas": {"atlantic": [[10, 100]], "med": [[290, 20]]}}, "both have med, mediterranean"),
        (
            {"sea_borders": [{"shore": ["spain", "majorca"], "line": [[0, 0]]}]},
            "spain and majorca does not reach the coast",
        ),
    ],
)
def test_a_faulty_recipe_is_refused(changes, reason):
    with pytest.raises(ValueError, match=reason):
        draw(**changes)
