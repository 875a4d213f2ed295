"""The modern-world scenario is the Revised board with the cities and rules of its variant."""

from collections import Counter

import pytest

from engine.library import load, templates
from engine.play.dice import Dice
from engine.play.rounds import Checkpoint
from engine.registry import ruleset_of
from model.adjacency import adjacent_pairs
from model.geometry.shapes import pair
from tests.scenarios.facts import facts_of, id_of, printed_links

FACTS = facts_of("modern-world")


@pytest.fixture(scope="module")
def world():
    return load("modern-world")


def test_it_has_65_territories_and_64_seas_each_with_its_own_name(world):
    areas = world.playable_areas().values()
    assert Counter(area.kind for area in areas) == {"land": 65, "sea": 64}
    assert len({area.name for area in areas}) == len(areas)


def test_names_values_and_owners_are_those_of_the_table(world):
    assert {
        area_id: (area.name, area.value, area.owner)
        for area_id, area in world.playable_areas().items()
        if area.kind == "land"
    } == {
        id_of(name): (name, value, owner)
        for name, (value, owner, _, _) in FACTS["territories"].items()
    }


def test_the_links_are_those_of_the_printed_board_and_the_arctic_passage(world):
    assert set(adjacent_pairs(world)) == printed_links(FACTS) | {pair("zone-4", "zone-62")}


def test_the_arctic_passage_is_for_submarines_only(world):
    [passage] = [link for link in world.links.values() if link.kind == "added"]
    assert [world.link_types[each].only_for for each in passage.types] == [("submarine",)]


def test_the_rules_are_revised_with_the_air_war_and_without_research(world):
    revised = load(templates()["revised"]).options
    assert world.options == revised.changed(
        research=False,
        air_opening_fire=True,
        dogfight=True,
        scramble=True,
        raid_tags_along=True,
        restrained_powers=world.powers_of("allies"),
    )


def test_the_units_are_revised_with_missiles_airlift_and_two_higher_prices(world):
    revised = load(templates()["revised"]).units
    changes = {
        "fighter": {"cost": 12},
        "aa-gun": {"cost": 8, "missile_range": 3, "missile_attack": 2},
        "battleship": {"missile_range": 1, "missile_attack": 4, "cruise_missile": True},
        "bomber": {"airlift": revised["transport"].hold},
    }
    assert world.units == {
        unit_id: unit.changed(**changes.get(unit_id, {})) for unit_id, unit in revised.items()
    }


def test_the_canals_need_the_land_beside_them(world):
    canals = [link for link in world.links.values() if world.is_canal(link)]
    assert {pair(*link.between): set(link.controlled_by) for link in canals} == {
        ("zone-15", "zone-34"): {"egypt", "trans-jordan"},
        ("zone-19", "zone-20"): {"panama"},
    }


def test_each_side_starts_with_seven_of_the_victory_cities(world):
    cities = {area.city: area for area in world.areas.values() if area.city}
    assert {city: area.name for city, area in cities.items()} == FACTS["cities"]
    assert Counter(world.side_of(area.owner) for area in cities.values()) == {
        "axis": 7,
        "allies": 7,
    }


@pytest.mark.parametrize(
    ("turn", "power", "side", "capital"),
    [
        (0, "russia", "axis", "russia"),
        (1, "europe", "allies", "western-europe"),
        (2, "china", "axis", "china"),
        (3, "japan", "allies", "japan"),
        (4, "usa", "allies", "eastern-us"),
    ],
)
def test_each_power_has_its_turn_side_and_capital(world, turn, power, side, capital):
    assert list(world.powers)[turn] == power
    assert world.side_of(power) == side
    assert [key for key, area in world.areas.items() if area.capital_of == power] == [capital]
    assert world.starting_money(power) == world.starting_income(power)


def test_factories_stand_in_the_capitals_and_victory_cities(world):
    assert {area for area in world.areas if world.factories_in(area)} == {
        area_id for area_id, area in world.areas.items() if area.city or area.capital_of
    }


@pytest.mark.parametrize(
    ("moment", "captured", "winner"),
    [
        ("round_end", {"south-korea": "china", "germany": "russia"}, None),
        ("round_end", {"south-korea": "china", "germany": "russia", "japan": "china"}, "axis"),
        ("turn_end", {"south-korea": "china", "germany": "russia", "japan": "china"}, None),
        ("round_end", {"japan": "china", "germany": "russia", "western-europe": "russia"}, None),
        ("round_end", {"karelia": "europe", "persia": "usa", "east-indies": "japan"}, "allies"),
    ],
)
def test_ten_cities_win_at_the_end_of_a_round(world, moment, captured, winner):
    game = ruleset_of(world).start(world, Dice(0))
    for area, power in captured.items():
        game.change_owner(area, power)
    Checkpoint(moment).run(game)
    assert (game.outcome and game.outcome.winners) == (winner and (winner,))
