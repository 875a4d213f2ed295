"""The outline, inspector, problems and totals, through mouse and keys."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QLabel

from editor import theme
from editor.panels.problems import DISMISS, FIX
from engine import library
from model.edits.items import delete_items
from model.edits.values import set_value
from model.schema.scenario import item_classes
from tests.editor.driving import SHIFT, rows


def texts(tree, column=0):
    return [item.text(column) for item in rows(tree)]


def test_typing_a_name_is_one_undo_step_even_with_the_focus_in_the_box(designer, valley):
    designer.click_map("west")
    designer.press("F2")
    designer.type("Łódź <b>&")
    assert designer.scenario.areas["west"].name == "Łódź <b>&"
    designer.press("Ctrl+Z")
    assert designer.scenario is valley
    assert designer.find("Name").text() == "West"


def test_typing_that_cancels_out_leaves_nothing_to_undo(designer, valley):
    designer.click_map("west")
    designer.fill("Name", "West")
    assert designer.scenario is valley
    assert not designer.document.is_modified


def test_several_areas_are_edited_together(designer):
    designer.click_map("west")
    designer.click_map("east", modifiers=SHIFT)
    assert designer.find("Owner").currentIndex() == -1
    designer.choose("Terrain", "Hills")
    designer.fill("Stubbornness", 4)
    designer.click("Add to Bases")
    designer.pick_from_menu("Fort")
    west, _, east, _ = designer.scenario.areas.values()
    for area in (west, east):
        assert (area.terrain, area.stubbornness, area.bases) == ("hills", 4, ("fort",))
    assert (west.owner, east.owner) == ("red", "blue")


def test_an_areas_forces_are_recounted_and_removed_in_its_form(designer):
    designer.click_map("west")
    designer.fill("Walker (Red)", 7)
    assert designer.scenario.forces["red-walker"].count == 7
    designer.click("Remove Walker (Red)")
    assert "red-walker" not in designer.scenario.forces


def test_a_power_is_added_coloured_given_a_side_and_moved_in_the_turn_order(designer):
    designer.click("New power")
    designer.type("Green")
    designer.fill("Colour", "#22aa44")
    designer.choose("Side", "North")
    designer.click("Move Up")
    powers = designer.scenario.powers
    assert [power.name for power in powers.values()] == ["Red", "Green", "Blue"]
    assert (powers["green"].colour, powers["green"].side) == ("#22aa44", "north")
    assert texts(designer.design.totals) == ["Red", "Green", "Blue"]


def test_totals_follow_each_edit(designer):
    designer.click_map("middle")
    designer.choose("Owner", "Red")
    assert texts(designer.design.totals, 1) == ["2", "1"]


def test_a_rule_option_of_an_unknown_ruleset_has_its_own_widget(designer):
    designer.menu("Scenario", "Rule Options")
    designer.click("Polite")
    assert designer.scenario.options.polite


def test_changing_an_id_updates_what_refers_to_it(designer):
    designer.click_map("west")
    designer.fill("Id", "occident")
    designer.press("Return")
    assert designer.scenario.forces["red-walker"].area == "occident"
    assert designer.document.selected("areas") == ["occident"]
    designer.fill("Id", "east")
    designer.press("Return")
    assert "already in use" in designer.notice


def test_the_outline_finds_by_part_of_a_name_whatever_its_accents(user, valley):
    user.open(set_value(valley, ("areas", "east", "name"), "İzmir"))
    user.press("Ctrl+F")
    user.type("izm")
    assert texts(user.design.outline.tree) == ["Areas (4)", "İzmir"]
    user.press("Return")
    assert user.document.selected("areas") == ["east"]


def test_a_victory_rule_is_built_from_pickers_and_the_map_and_read_back(designer):
    designer.click("New victory rule")
    designer.choose("Winner", "North")
    designer.choose("Kind of If", "Areas held")
    designer.click("Pick on the map")
    designer.click_map("middle", "west", "east", "west")
    designer.press("Return")
    designer.click("All of them")
    designer.click("Add another")
    designer.choose("Kind of Conditions", "Round", which=1)
    designer.fill("Number", 3, which=-1)
    assert designer.find("In words").text() == (
        "At the end of a round, victory goes to North if it holds all of Middle and East "
        "and it is round 3 or later."
    )
    assert designer.canvas.tool is designer.design.tools["select"]


def test_an_event_is_built_from_pickers_and_read_back(designer):
    designer.click("New event")
    designer.choose("Checked at", "Game start")
    designer.click("Add to Then")
    designer.pick_from_menu("Place units")
    designer.choose("Power", "Red")
    designer.click("Add to Units")
    designer.pick_from_menu("Walker")
    designer.fill("Walker", 3)
    designer.click("Pick on the map")
    designer.click_map("west", "middle")
    designer.click("Done")
    designer.click("Add to Then")
    designer.pick_from_menu("Switch a rule option")
    designer.choose("Option", "Polite")
    designer.choose("To", "On")
    assert designer.find("In words").text() == (
        "At the start of the game, Red gets 3 Walker in West or Middle (a die decides) "
        "and “Polite” is set to “On”."
    )


def test_a_problem_leads_to_its_place_and_is_fixed_by_one_click(user, valley):
    user.open(set_value(valley, ("areas", "east", "terrain"), "hils"))
    (problem,) = user.problems()
    whole_map = user.canvas.visible_rect()
    user.click_row(user.design.problems.tree, problem.message)
    assert user.document.selected("areas") == ["east"]
    assert user.canvas.visible_rect().center().x() > whole_map.center().x()
    user.click_row(user.design.problems.tree, problem.message, FIX)
    assert user.scenario.areas["east"].terrain == "hills"
    assert user.problems() == []


def test_a_warning_is_dismissed_for_its_object_alone_and_can_be_restored(designer):
    for area in ("middle", "lake"):
        designer.click_map(area)
        designer.fill("Name", "West")
    before = designer.problems()
    designer.click_row(designer.design.problems.tree, before[0].message, DISMISS)
    assert designer.problems() == before[1:] != []
    designer.click("Show 1 dismissed")
    designer.click_row(designer.design.problems.tree, "West", DISMISS, which=-1)
    assert designer.problems() == before


def test_repeated_problems_are_grouped(user, valley):
    for area in valley.areas:
        valley = set_value(valley, ("areas", area, "terrain"), "lava")
    user.open(valley)
    assert len(user.problems()) == 4
    tree = user.design.problems.tree
    assert (tree.topLevelItemCount(), tree.topLevelItem(0).childCount()) == (1, 4)


def test_no_label_reads_a_designers_text_as_markup(user, valley):
    user.open(set_value(valley, ("areas", "west", "name"), "<b>A&B</b>"))
    user.click_map("west")
    showing = [label for label in user.window.findChildren(QLabel) if "<b>A&B" in label.text()]
    assert showing
    assert {label.textFormat().name for label in showing} == {"PlainText"}


@pytest.mark.parametrize("source", [*library.templates().values(), "world-1941"], ids=str)
def test_every_form_opens_and_fits_the_inspector(user, source):
    user.open(library.load(source))
    paths = [(), ("options",)]
    for collection in item_classes(type(user.scenario)):
        ids = list(user.scenario.collection(collection))
        paths += [(collection,), *((collection, item_id) for item_id in ids[:4])]
    inspector = user.design.inspector
    for path in paths:
        user.document.select(path)
        user.settle()
        assert inspector.widget().minimumSizeHint().width() <= inspector.viewport().width(), path
    assert not user.document.is_modified


def test_a_preset_switches_the_edition_in_one_undo_step(user):
    classic = library.load(library.templates()["classic"])
    user.open(classic)
    user.menu("Scenario", "Rule Options")
    user.click("Revised")
    assert (user.scenario.units["tank"].defence, user.scenario.options.raid_cap) == (3, True)
    assert user.find("Raids are capped").isChecked()
    user.press("Ctrl+Z")
    assert user.scenario is classic


def test_a_problem_is_marked_on_its_own_area(user, valley):
    user.open(set_value(valley, ("areas", "east", "terrain"), "lava"))
    user.problems()
    user.canvas.settle()
    shown = user.canvas.grab().toImage()
    red = [
        user.canvas.pointer_at(QPointF(x, y)).area
        for x in range(0, shown.width(), 2)
        for y in range(0, shown.height(), 2)
        if shown.pixelColor(x, y).name() == theme.LIGHT.error
    ]
    assert set(red) == {"east"}


def test_keys_after_changing_a_conditions_kind_reach_no_other_field(designer):
    designer.click("New victory rule")
    designer.choose("Kind of If", "Income")
    designer.type("5")
    designer.press("Return")
    assert designer.document.selected("victory") == ["victory-rule-1"]
    assert designer.scenario.victory["victory-rule-1"].name == "Victory rule 1"


def test_a_number_that_has_no_effect_is_not_offered(designer):
    designer.document.select(("victory", "conquest"))
    assert designer.find_all("Number") == []
    designer.click("All of them")
    assert designer.find_all("Number")


def test_a_new_label_takes_the_next_keys_as_its_text(designer):
    designer.press("T")
    designer.click_map((60, 350))
    designer.type("Gulf")
    assert [label.name for label in designer.scenario.labels.values()] == ["Gulf"]


def test_the_palette_says_none_yet_only_where_there_are_none(user, valley):
    user.open(delete_items(valley, "bases", {"fort"}))
    user.press("B")
    labels = user.design.palettes["paint"].findChildren(QLabel)
    assert sum(label.text().startswith("None yet") for label in labels) == 1
