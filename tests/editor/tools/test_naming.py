"""Areas are named by typing and tabbing."""

import pytest
from shapely import box

from editor.tools.naming import NameTool
from model.edits.areas import blank_map
from model.edits.reshaping import Subdivision, subdivide_areas
from model.geometry.shapes import Frame
from model.starts.assembling import AreaDraft, assemble

NAMES = ["Sea 1", "Area 1", "Area 2", "Area 3", "Paris", "Area 4"]


@pytest.fixture
def namer(user, valley):
    """Two rows of three areas, with the Name tool in hand."""
    drafts = [
        AreaDraft(
            name,
            "sea" if name == "Sea 1" else "land",
            box(place % 3 * 300, place // 3 * 300, place % 3 * 300 + 300, place // 3 * 300 + 300),
        )
        for place, name in enumerate(NAMES)
    ]
    user.open(assemble(blank_map(valley), "Squares", Frame(900, 600), drafts))
    user.design.tools["name"] = NameTool(user.canvas)
    user.design.use_tool("name")
    user.settle()
    return user


def names(user):
    return [area.name for area in user.scenario.areas.values()]


def enter(user, *typed, key="Tab"):
    for name in typed:
        user.type(name)
        user.press(key)


@pytest.mark.parametrize("key", ["Tab", "Return"])
def test_it_winds_through_the_unnamed_land_and_then_the_sea(namer, key):
    enter(namer, "Devon", "Łódź", "A&B <1>", "Flanders", "Biscay", key=key)
    assert names(namer) == ["Biscay", "Devon", "Łódź", "Flanders", "Paris", "A&B <1>"]
    assert namer.document.history.count() == 5
    assert not namer.find_all("Area name")
    assert "Every area has a name" in namer.canvas.tool.hint()


def test_going_back_corrects_a_name_and_skipping_changes_nothing(namer):
    enter(namer, "Devn", "")
    namer.press("Shift+Tab")
    namer.press("Shift+Tab")
    enter(namer, "Devon", " ")
    assert names(namer) == ["Sea 1", "Devon", *NAMES[2:]]
    assert namer.document.history.count() == 2


def test_a_click_keeps_what_was_typed_and_moves_the_box_to_any_area(namer):
    namer.type("Devon")
    namer.click_map((450, 350))
    middle = namer.find("Area name").geometry().center()
    assert namer.canvas.pointer_at(middle.toPointF()).area == "paris"
    enter(namer, "Lyon")
    assert names(namer) == ["Sea 1", "Devon", "Area 2", "Area 3", "Lyon", "Area 4"]


def test_escape_drops_what_was_typed_and_gives_the_keys_back(namer):
    enter(namer, "Devon", key="Escape")
    assert names(namer) == NAMES
    assert not namer.find_all("Area name")
    namer.press("D")
    assert namer.canvas.tool is namer.design.tools["draw"]


def test_undo_takes_back_one_name_and_returns_to_its_area(namer):
    enter(namer, "Devon", "Kent")
    namer.press("Ctrl+Z")
    assert names(namer) == ["Sea 1", "Devon", *NAMES[2:]]
    assert namer.find("Area name").text() == "Area 2"


def test_the_view_follows(namer):
    namer.canvas.zoom_by(5)
    for _ in NAMES:
        namer.press("Tab")
        [area_id] = namer.document.selected("areas")
        assert namer.canvas.visible_rect().contains(*namer.canvas.picture.anchor(area_id))


def test_taking_another_tool_keeps_what_was_typed(namer):
    namer.type("Devon")
    namer.design.use_tool("select")
    assert names(namer)[1] == "Devon"
    assert not namer.find_all("Area name")


def test_going_to_an_area_at_the_edge_leaves_the_view_full_of_map(namer):
    namer.canvas.zoom_by(2.5)
    for name in ("Devon", "Kent", "Flanders"):
        enter(namer, name)
        assert namer.canvas.picture.sheet.rect.adjusted(-2, -2, 2, 2).contains(
            namer.canvas.visible_rect()
        )


def test_names_are_invented_only_for_areas_without_one(namer):
    namer.menu("Map", "Invent Names")
    names = [area.name for area in namer.scenario.areas.values()]
    assert len(set(names)) == len(NAMES)
    assert set(names) & set(NAMES) == {"Paris"}
    namer.menu("Map", "Invent Names")
    assert "already" in namer.notice


def test_the_pieces_of_an_unnamed_area_are_still_to_be_named(namer):
    divided, pieces = subdivide_areas(namer.scenario, ["area-1"], Subdivision(pieces=3))
    assert [divided.areas[key].name for key in pieces] == ["Area 1", "Area 5", "Area 6"]
