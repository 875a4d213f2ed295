"""Copying, cutting and pasting through the system's clipboard."""

import pytest
from PySide6.QtGui import QGuiApplication

from editor import clipboard
from editor.dialogs.long_edit import LongEdit
from model.edits.areas import blank_map
from tests.editor.driving import SHIFT
from tests.model.edits.islands import (
    LAYOUTS,
    flower_at,
    stubbornness,
    units_in,
    with_flower,
    with_island,
)


def copy(user, collection, *ids):
    user.document.select_items(collection, ids)
    assert clipboard.copy(user.document)


def done(user):
    user.wait_until(lambda: not LongEdit.of(user.canvas).is_busy)
    return user.scenario


def paste_at(user, place, **options):
    clipboard.paste(user.canvas)
    user.hover(place)
    user.click_map(place, **options)
    return done(user)


@pytest.fixture
def islander(user, valley):
    user.open(with_island(valley))
    copy(user, "areas", "isle", "cape")
    return user


def test_a_ghost_follows_the_pointer_and_a_click_pastes_as_one_undo_step(islander):
    before, tool = islander.scenario, islander.canvas.tool
    islander.hover((400, 300))
    plain = islander.canvas.grab().toImage()
    clipboard.paste(islander.canvas)
    spot = islander.on_screen((370, 285))
    assert islander.canvas.grab().toImage().pixel(spot) != plain.pixel(spot)
    assert islander.scenario is before
    islander.click_map((400, 300))
    assert done(islander).shapes["isle-2"].bounds == pytest.approx((350, 270, 410, 330), abs=2)
    assert islander.document.selected("areas") == ["isle-2", "cape-2"]
    assert islander.canvas.tool is tool
    islander.press("Ctrl+Z")
    assert islander.scenario is before


def test_the_ghost_can_be_mirrored_first(islander):
    clipboard.paste(islander.canvas)
    islander.click("Mirror left–right")
    islander.click_map((400, 300))
    assert done(islander).shapes["isle-2"].bounds == pytest.approx((390, 270, 450, 330), abs=2)


def test_shift_and_a_refusal_keep_the_ghost_until_escape(islander):
    tool = islander.canvas.tool
    assert len(paste_at(islander, (300, 300), modifiers=SHIFT).areas) == 8
    islander.click_map((300, 100))
    assert len(done(islander).areas) == 8
    assert "would lie on “Middle”" in islander.notice
    assert islander.canvas.tool is not tool
    islander.press("Esc")
    assert islander.canvas.tool is tool


def test_cut_areas_paste_into_another_document_under_their_own_names(islander, valley):
    clipboard.cut(islander.canvas)
    assert done(islander).areas == valley.areas
    islander.open(blank_map(valley))
    after = paste_at(islander, (300, 200))
    assert [area.name for area in after.areas.values()] == ["Isle", "Cape"]
    assert units_in(after, "isle") == [("walker", 3)]


def test_areas_too_large_for_the_sheet_are_shrunk_to_fit(designer, valley):
    copy(designer, "areas", *valley.areas)
    designer.open(blank_map(valley).changed(map={"width": 150, "height": 200}))
    after = paste_at(designer, (75, 100))
    assert after.shapes["lake"].bounds == pytest.approx((0, 100, 150, 150), abs=1)


def test_forces_and_labels_are_put_down_by_a_click(islander):
    copy(islander, "forces", "red-walker")
    assert units_in(paste_at(islander, "middle"), "middle") == [("walker", 2)]
    copy(islander, "labels", "dragons")
    after = paste_at(islander, (300, 50))
    assert after.labels["dragons-2"].at == pytest.approx((300, 50), abs=2)


def test_a_unit_type_is_added_at_once(designer):
    copy(designer, "units", "boat")
    clipboard.paste(designer.canvas)
    assert designer.document.selected("units") == ["boat-2"]


def test_junk_gets_a_message(designer):
    QGuiApplication.clipboard().setText("<b>milk, eggs</b>")
    clipboard.paste(designer.canvas)
    assert "nothing from Wartable" in designer.notice


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_flower_of_hexes_pasted_from_an_odd_to_an_even_row_keeps_its_shape(user, valley, layout):
    scenario, flower = with_flower(valley, layout, middle=(3, 3))
    user.open(scenario)
    copy(user, "areas", *flower)
    after = paste_at(user, scenario.grid.lattice.centre((8, 6)))
    assert stubbornness(after, flower_at(after, (8, 6))) == list(range(7))
