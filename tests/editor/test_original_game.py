"""A designer invents rules for a conquest game with mouse and keys, and each one reaches play."""

import pytest

from engine import library
from tests.engine.rulesets.conquest.table import Table


@pytest.fixture
def inventor(user):
    user.open(library.load("two-islands"))
    return user


def add(user, field, *entries):
    user.click(f"Add to {field}")
    user.pick_from_menu(*entries)


def buying(user):
    return Table(scenario=user.scenario, at=None).skip_to("buy", "averne")


def test_a_new_resource_prices_and_feeds_one_powers_own_unit(inventor):
    inventor.click("New resource")
    inventor.type("Hay")
    inventor.click("Yields a stock")
    inventor.click_map("heather-downs")
    add(inventor, "Resources", "Hay")
    inventor.fill("Hay", 3)
    inventor.click("New unit type")
    inventor.type("Lancer")
    add(inventor, "Also costs", "Hay")
    add(inventor, "Only sold to", "Averne")
    inventor.fill("Money each turn", 1)
    inventor.fill("Hits to destroy it", 2)
    inventor.click("Strikes first")
    add(inventor, "Attack in terrain", "Forest")
    inventor.click("Add to Gives support")
    add(inventor, "Helps", "Infantry")
    (lancer,) = inventor.document.selected("units")
    kind = inventor.scenario.units[lancer]
    assert (kind.hits, kind.strikes_first, kind.support[0].units) == (2, True, ("infantry",))
    assert list(kind.terrain_attack) == ["forest"]
    assert "Hay a turn" in [inventor.design.totals.headerItem().text(at) for at in range(9)]
    table = buying(inventor)
    assert table.refuses("buy", lancer) == "buying"
    table.next_round("buy", "averne")
    assert [each.count for each in table.options("buy") if each.item == lancer] == [3]


def test_a_new_base_is_bought_and_needed_for_ships(inventor):
    inventor.click("New base type")
    inventor.fill("Cost", 4)
    inventor.click("Needed for ships")
    inventor.click("Factory")
    add(inventor, "Only builds", "Submarine")
    inventor.choose("If its area falls it", "Is razed")
    (yard,) = inventor.document.selected("bases")
    assert inventor.scenario.bases[yard].when_captured == "is_razed"
    table = buying(inventor)
    assert table.refuses("buy", "transport") == "placement"
    assert table.do("buy_base", yard).money("averne") == 11


def test_a_neutral_is_closed_and_powers_can_be_eliminated(inventor):
    inventor.click_map("seal-island")
    inventor.choose("While nobody owns it", "Impassable")
    inventor.menu("Scenario", "Rule Options")
    inventor.choose("A power is out on losing", "Its capitals")
    inventor.choose("Its units", "Turn neutral")
    inventor.fill("Sides of the die", 10)
    game = buying(inventor).game
    assert game.neutral_rule("seal-island") == "impassable"
    assert (game.options.eliminated_units, game.options.die_sides) == ("turn_neutral", 10)


def test_a_truce_is_made_from_pickers(inventor):
    inventor.click("New special rule")
    add(inventor, "For", "Averne")
    add(inventor, "Against", "Skarra")
    inventor.fill("To round", 2)
    add(inventor, "Ends early if", "Was attacked")
    assert inventor.find("In words").text() == (
        "Averne may not attack Skarra in rounds 1 to 2, or until it has been attacked."
    )
    game = buying(inventor).game
    assert game.truce("averne", "pinewood")
    assert not game.truce("skarra", "saltmarsh")


def test_a_side_gets_a_goal_of_its_own_to_hold(inventor):
    inventor.click("New victory rule")
    inventor.choose("Winner", "Skarra")
    inventor.click("Shares the win")
    inventor.choose("Kind of If", "Areas held")
    inventor.fill("Number", 4)
    inventor.choose("Kind of If", "Held for some rounds")
    inventor.fill("Rounds running", 3)
    table = buying(inventor)
    while table.game.decision:
        table.done()
    assert (table.game.outcome.winners, table.game.round) == (("skarra",), 3)


def test_the_fighting_values_follow_an_edit(inventor):
    def tanks_value():
        figures = inventor.design.tables.page.figures
        return figures.model().index(1, figures.columnCount() - 1).data()

    inventor.menu("Scenario", "Reports", "Fighting value")
    inventor.wait_until(tanks_value)
    before = tanks_value()
    inventor.document.select(("units", "tank"))
    inventor.fill("Attack", 5)
    inventor.wait_until(lambda: tanks_value() != before)
    assert int(tanks_value()[:-1]) > int(before[:-1])


def test_each_plus_stays_beside_its_heading_as_items_come_and_go(inventor):
    tree = inventor.design.outline.tree

    def strays():
        headings = map(tree.topLevelItem, range(tree.topLevelItemCount()))
        return [
            heading.text(0)
            for heading in headings
            if (plus := tree.itemWidget(heading, 1))
            and plus.isVisible()
            and abs(plus.geometry().center().y() - tree.visualItemRect(heading).center().y()) > 3
        ]

    inventor.click("New resource")
    inventor.click("New unit type")
    inventor.click("New resource")
    assert not strays()
    inventor.press("Ctrl+Z")
    assert not strays()


def test_a_new_items_id_follows_its_first_name_in_one_undo_step(inventor):
    inventor.click("New unit type")
    unnamed = inventor.scenario
    inventor.type("Tank hunter")
    inventor.fill("Attack", 4)
    assert inventor.find("Id").text() == "tank-hunter"
    assert inventor.scenario.units["tank-hunter"].attack == 4
    assert inventor.scenario.units["tank"] is unnamed.units["tank"]
    inventor.press("Ctrl+Z")
    inventor.press("Ctrl+Z")
    assert (inventor.scenario, inventor.find("Id").text()) == (unnamed, "unit-type-1")
    inventor.press("Ctrl+Shift+Z")
    assert inventor.document.selected("units") == ["tank-hunter"]
    inventor.fill("Name", "Hetzer")
    assert inventor.scenario.units["tank-hunter"].name == "Hetzer"


def test_what_refers_to_an_unnamed_item_follows_it_to_its_new_id(inventor):
    inventor.click("New resource")
    inventor.click_map("heather-downs")
    add(inventor, "Resources", "Resource 1")
    inventor.click_row(inventor.design.outline.tree, "Resource 1")
    inventor.fill("Name", "Hay")
    assert inventor.scenario.areas["heather-downs"].resources == {"hay": 1}


def test_new_resources_are_told_apart_by_colour(inventor):
    for name in ("Timber", "Iron"):
        inventor.click("New resource")
        inventor.type(name)
    resources = inventor.scenario.resources
    assert resources["timber"].colour != resources["iron"].colour


def test_the_rows_of_a_list_without_icons_are_not_cramped(inventor):
    inventor.click("New victory rule")
    entries = inventor.find("Checked at").view()
    entries.ensurePolished()
    assert entries.sizeHintForRow(0) >= 20


def test_a_new_item_stays_in_sight_in_the_outline_while_it_is_named(inventor):
    tree = inventor.design.outline.tree
    inventor.click("New unit type")
    inventor.type("Lancer")
    (entry,) = tree.selectedItems()
    assert entry.text(0) == "Lancer"
    assert tree.viewport().rect().contains(tree.visualItemRect(entry).center())
