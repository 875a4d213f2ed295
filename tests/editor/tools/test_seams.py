"""Drawing, splitting and dragging vertices over the seam, with the mouse."""

import pytest

from model.adjacency import neighbours
from model.edits.values import set_value
from model.geometry.faults import find_faults
from model.geometry.pieces import polygons_of


@pytest.fixture
def voyager(user, valley):
    """A user who has the seam in the middle of the view."""
    user.open(set_value(valley, ("map", "wrap_x"), True))
    user.canvas.scroll_by(user.canvas.width() / 2, 0)
    return user


def draw(user, left, right):
    user.press("D")
    user.click_map((left, 250), (right, 250), (right, 350), (left, 350))
    user.press("Return")
    return user.document.selected("areas")[0]


def assert_on_both_sides(user, area_id):
    scenario = user.scenario
    assert len(polygons_of(scenario.shapes[area_id])) == 2
    assert find_faults(scenario.shapes, scenario.map.frame) == ()


def test_an_island_is_drawn_and_split_over_the_seam(voyager):
    isle = draw(voyager, 550, 50)
    assert_on_both_sides(voyager, isle)
    assert neighbours(voyager.scenario)[isle] == ("lake",)
    voyager.press("S")
    voyager.drag((530, 290), (70, 290))
    (half,) = voyager.document.selected("areas")
    assert_on_both_sides(voyager, half)
    assert neighbours(voyager.scenario)[half] == (isle, "lake")


def test_a_vertex_is_dragged_over_the_seam(voyager):
    isle = draw(voyager, 480, 560)
    voyager.press("N")
    voyager.drag((560, 250), (40, 260))
    assert_on_both_sides(voyager, isle)


def test_a_shaky_drag_keeps_a_vertex_on_the_seam(voyager):
    voyager.press("N")
    voyager.drag((1, 200), (3, 240))
    assert voyager.scenario.shapes["west"].bounds[3] == pytest.approx(240, abs=2)
    assert [len(polygons_of(shape)) for shape in voyager.scenario.shapes.values()] == [1] * 4
