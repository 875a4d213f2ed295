"""The world-1941 scenario is the Classic board with the 1941 set-up."""

from collections import Counter

import pytest
import shapely

from engine.library import load, templates
from engine.play.dice import Dice
from engine.play.rounds import Checkpoint
from engine.registry import ruleset_of
from model.adjacency import adjacent_pairs
from model.geometry.shapes import pair
from tests.scenarios.facts import facts_of, id_of, printed_links

FACTS = facts_of("world-1941")
CARRIER_ROLLS = {(1, 2): "hawaii-waters", (3, 4): "us-west-coast", (5, 6): "south-pacific"}


def pieces_of(world, power):
    pieces = Counter()
    for force_id, force in world.forces.items():
        if force.power == power:
            pieces[world.area_of(force_id), force.unit] += force.count
    for area in world.starting_areas(power):
        pieces.update((area, factory) for factory in world.factories_in(area))
    return pieces


@pytest.fixture(scope="module")
def world():
    return load("world-1941")


def test_it_has_70_territories_and_58_seas(world):
    assert Counter(area.kind for area in world.playable_areas().values()) == {"land": 70, "sea": 58}


def test_names_values_and_owners_are_as_printed(world):
    land = {
        id_of(name): (name, "land", value, owner)
        for name, (value, owner, _, _) in FACTS["territories"].items()
    }
    seas = {id_of(name): (name, "sea", 0, None) for name in FACTS["seas"]}
    assert land | seas == {
        area_id: (area.name, area.kind, area.value, area.owner)
        for area_id, area in world.playable_areas().items()
    }


def test_the_links_are_exactly_those_of_the_printed_board(world):
    links = adjacent_pairs(world)
    assert set(links) == printed_links(FACTS)
    kinds = Counter(pair(*(world.areas[area].kind for area in link)) for link in links)
    assert kinds == {("land", "land"): 92, ("land", "sea"): 92, ("sea", "sea"): 125}


def test_the_canals_need_the_land_beside_them(world):
    canals = [link for link in world.links.values() if world.is_canal(link)]
    assert {pair(*link.between): set(link.controlled_by) for link in canals} == {
        ("east-mediterranean", "red-sea"): {"egypt", "syria-iraq"},
        ("caribbean-sea", "gulf-of-panama"): {"panama"},
    }


@pytest.mark.parametrize(
    ("turn", "power", "side", "capital", "income", "pieces"),
    [
        (0, "ussr", "allies", "russia", 27, 33),
        (1, "germany", "axis", "germany", 29, 45),
        (2, "uk", "allies", "united-kingdom", 34, 25),
        (3, "japan", "axis", "japan", 15, 37),
        (4, "usa", "allies", "eastern-us", 39, 30),
    ],
)
def test_each_power_starts_as_the_variant_says(world, turn, power, side, capital, income, pieces):
    assert list(world.powers)[turn] == power
    assert world.side_of(power) == side
    assert [key for key, area in world.areas.items() if area.capital_of == power] == [capital]
    assert world.starting_income(power) == world.starting_money(power) == income
    assert pieces_of(world, power).total() == pieces


@pytest.mark.parametrize("power", FACTS["pieces"])
def test_every_piece_stands_where_the_set_up_chart_puts_it(world, power):
    assert pieces_of(world, power) == {
        (id_of(area), unit): count
        for area, units in FACTS["pieces"][power].items()
        for unit, count in units.items()
    }


def test_each_japanese_carrier_and_transport_carries_one_unit(world):
    cargo = [force for force in world.forces.values() if force.aboard]
    loads = Counter((world.forces[each.aboard].unit, each.unit, each.count) for each in cargo)
    assert loads == {("carrier", "fighter", 1): 2, ("transport", "infantry", 1): 2}
    assert len({each.aboard for each in cargo}) == len(cargo)


@pytest.mark.parametrize(
    ("roll", "sea"),
    [(roll, sea) for rolls, sea in CARRIER_ROLLS.items() for roll in rolls],
)
def test_a_die_places_the_american_carrier_with_its_fighter(world, roll, sea):
    game = ruleset_of(world).start(world, Dice(0, script=[roll]))
    before = set(game.unit_counts(sea))
    Checkpoint("game_start").run(game)
    assert set(game.unit_counts(sea)) - before == {("usa", "carrier", 1), ("usa", "fighter", 1)}


@pytest.mark.parametrize(
    ("round_ended", "captured", "heavy_bombers", "winner"),
    [
        (8, {}, None, None),
        (3, {"russia": "germany"}, None, None),
        (3, {"russia": "japan", "united-kingdom": "germany"}, None, "axis"),
        (3, {"germany": "ussr", "japan": "usa", "russia": "germany"}, None, "allies"),
        (9, {}, "usa", "axis"),
        (9, {"germany": "uk"}, None, None),
        (10, {"germany": "uk"}, None, "axis"),
        (10, {"germany": "uk"}, "japan", "axis"),
        (10, {"germany": "uk"}, "ussr", "allies"),
        (10, {}, "usa", "allies"),
    ],
)
def test_who_wins_at_the_end_of_a_round(world, round_ended, captured, heavy_bombers, winner):
    powers = dict(world.powers)
    if heavy_bombers:
        powers[heavy_bombers] = powers[heavy_bombers].changed(technologies=["heavy-bombers"])
    game = ruleset_of(world).start(world.changed(powers=powers), Dice(0))
    game.round = round_ended
    for area, power in captured.items():
        game.change_owner(area, power)
    Checkpoint("round_end").run(game)
    assert (game.outcome and game.outcome.winners) == (winner and (winner,))


def test_home_countries_are_those_of_the_variant(world):
    homes = {
        power: {area_id for area_id, area in world.areas.items() if area.home_of == power}
        for power in world.powers
    }
    assert homes == {
        "ussr": set(world.starting_areas("ussr")),
        "germany": {"germany", "southern-europe"},
        "uk": {"united-kingdom"},
        "japan": {"japan"},
        "usa": {"eastern-us", "western-us"},
    }


def test_the_classic_units_and_technologies_are_those_of_the_template(world):
    classic = load(templates()["classic"])
    assert {unit: world.units[unit] for unit in classic.units} == classic.units
    assert world.technologies == classic.technologies


def test_the_two_edges_of_the_sheet_match(world):
    def on_edge(x):
        return {
            (area, y)
            for area, shape in world.shapes.items()
            for vertex_x, y in shapely.get_coordinates(shape).tolist()
            if vertex_x == x
        }

    assert on_edge(0) == on_edge(world.map.width)
