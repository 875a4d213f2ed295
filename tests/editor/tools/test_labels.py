"""The Labels tool, through real mouse events."""

import pytest

from editor.tools.labels import LabelTool
from tests.editor.drawing.scenes import archipelago
from tests.editor.driving import SHIFT

OPEN_SEA = (850, 520)


@pytest.fixture
def labeller(user):
    user.open(archipelago())
    user.canvas.use(LabelTool(user.canvas))
    user.canvas.setFocus()
    return user


def name_of(user, area_id):
    name = user.canvas.picture.markings(user.canvas.scale).of_area(area_id)[0]
    return name.box.centre[0], name.box.top + 5


def test_a_click_adds_a_label_which_can_be_dragged(labeller):
    labeller.click_map(OPEN_SEA)
    [(label_id, label)] = labeller.scenario.labels.items()
    assert label.at == pytest.approx(OPEN_SEA, abs=2)
    assert labeller.document.selection == (("labels", label_id),)
    assert labeller.find("Text")
    labeller.drag((860, 522), (810, 422))
    assert labeller.scenario.labels[label_id].at == pytest.approx((800, 420), abs=3)
    assert labeller.document.history.count() == 2


@pytest.mark.parametrize("area_id", ["west", "speck"])
def test_a_name_lands_where_it_is_dropped_until_it_is_made_automatic(labeller, area_id):
    automatic = name_of(labeller, area_id)
    labeller.drag(automatic, OPEN_SEA)
    assert name_of(labeller, area_id) == pytest.approx(OPEN_SEA, abs=6)
    labeller.click_map(name_of(labeller, area_id), modifiers=SHIFT)
    assert labeller.scenario.areas[area_id].label_at is None
    assert name_of(labeller, area_id) == automatic


def test_counters_move_without_leaving_their_area(labeller):
    labeller.drag(labeller.counter("ferry"), OPEN_SEA)
    assert labeller.counter("ferry") == pytest.approx(OPEN_SEA, abs=4)
    assert labeller.scenario.forces == archipelago().forces
    labeller.click_map(labeller.counter("ferry"), modifiers=SHIFT)
    assert labeller.scenario.areas["sea"].counters_at is None


def test_escape_drops_a_drag(labeller):
    labeller.drag(name_of(labeller, "west"), OPEN_SEA, release=False)
    labeller.press("Escape")
    assert not labeller.canvas.tool.is_busy()
    assert not labeller.document.is_modified
