"""Timings of borders, edits and checks on a map of 130 areas and about 25,000 vertices."""

import pytest
import shapely

from engine.validation.run import find_problems
from model.geometry import edits
from model.geometry.borders import Borders
from model.geometry.faults import find_faults
from model.geometry.picking import MapIndex
from model.geometry.shapes import Frame
from tests.model.geometry.maps import wiggly_map

FRAME = Frame(4000, 2000, wrap_x=True)
AREAS = 130
TOLERANCE = 8


@pytest.fixture(scope="module")
def shapes():
    return wiggly_map(FRAME, AREAS, 27_000)


@pytest.fixture(scope="module")
def middle(shapes):
    return MapIndex(shapes, FRAME).area_at((2000, 1000))


@pytest.mark.parametrize("vertices", [27_000, 325_000])
def test_borders(benchmark, vertices):
    shapes = wiggly_map(FRAME, AREAS, vertices)
    assert len(benchmark(lambda: Borders(shapes, FRAME).lengths)) > AREAS


def test_draw_into_a_hole(benchmark, shapes, middle):
    holed = edits.remove(shapes, FRAME, [middle])
    outline = shapes[middle].simplify(20).exterior.coords[:-1]
    assert "new" in benchmark(edits.draw, holed, FRAME, "new", outline, (), TOLERANCE)


def test_draw_over_the_sea(benchmark, shapes, middle):
    left, top, right, bottom = shapes[middle].bounds
    outline = shapely.box(left, top, (left + right) / 2, bottom).exterior.coords[:-1]
    assert "new" in benchmark(edits.draw, shapes, FRAME, "new", outline, [middle], TOLERANCE)


def test_fill(benchmark, shapes, middle):
    holed = edits.remove(shapes, FRAME, [middle])
    assert "new" in benchmark(edits.fill, holed, FRAME, "new", (2000, 1000))


def test_split(benchmark, shapes, middle):
    assert "new" in benchmark(edits.split, shapes, FRAME, middle, "new", [(2000, 0), (2000, 2000)])


def test_absorb(benchmark, shapes, middle):
    assert middle not in benchmark(edits.absorb, shapes, FRAME, middle)


def test_move_vertex(benchmark, shapes, middle):
    x, y = shapes[middle].exterior.coords[20]
    moved = benchmark(edits.move_vertex, shapes, FRAME, (x, y), (x + 1, y + 1))
    assert moved[middle] is not shapes[middle]


def test_find_faults(benchmark, shapes):
    assert benchmark(lambda: find_faults(dict(shapes), FRAME)) == ()


def test_validate_after_an_edit_that_leaves_the_shapes_alone(benchmark, shapes, valley):
    owners = {area_id: ("red", "blue")[place % 2] for place, area_id in enumerate(shapes)}
    scenario = valley.changed(
        map={"width": FRAME.width, "height": FRAME.height, "wrap_x": True},
        shapes=shapes,
        areas={area_id: {"name": area_id, "owner": owner} for area_id, owner in owners.items()},
        regions={},
        forces={
            f"{area_id}-{number}": {"power": owner, "unit": "walker", "area": area_id}
            for area_id, owner in owners.items()
            for number in range(2)
        },
        victory={"all": {"when": {"kind": "areas", "every": True}}},
    )
    find_problems(scenario)
    problems = benchmark(lambda: find_problems(scenario.changed(name="Renamed")))
    assert all(problem.severity != "error" for problem in problems)
