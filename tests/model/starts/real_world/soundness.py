"""What every map of the real world must be."""

from functools import cache

import pytest
import shapely

from engine import library
from engine.validation import geometry, graph, names, references
from model.edits.areas import blank_map
from model.starts.real_world.making import make_map
from model.starts.real_world.settings import Retouching, Settings

UNTOUCHED = Retouching()


@cache
def template():
    return blank_map(library.load(library.templates()["classic"]))


def make(box, retouching=UNTOUCHED, **settings):
    return make_map(template(), box, Settings(**settings), retouching)


def shapes_by_name(scenario, kind):
    areas = scenario.playable_areas()
    return {area.name: scenario.shapes[key] for key, area in areas.items() if area.kind == kind}


def assert_sound(scenario):
    checks = (geometry, graph, names, references)
    assert [each.message for check in checks for each in check.problems(scenario)] == []
    shapes = list(scenario.shapes.values())
    assert shapely.coverage_is_valid(shapes)
    assert shapely.area(shapes).sum() == pytest.approx(scenario.map.width * scenario.map.height)
    if not scenario.map.wrap_x:
        seas = shapes_by_name(scenario, "sea")
        assert [name for name, sea in seas.items() if shapely.get_num_geometries(sea) > 1] == []
