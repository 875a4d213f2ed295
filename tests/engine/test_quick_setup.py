from collections import Counter

import pytest
import shapely

from engine import library
from engine.play.match import Match
from engine.quick_setup import quick_set_up
from engine.validation.run import validate
from model.adjacency import neighbours
from model.edits.items import change_id, delete_items
from model.edits.values import EditError, set_value
from model.geometry.shapes import Frame
from model.progress import unwatched
from model.starts.assembling import AreaDraft, assemble
from model.starts.territories.ground import ground_of
from model.starts.territories.powers import share_out
from model.starts.territories.symmetry import symmetries
from model.starts.territories.wishes import Wishes
from tests.model.hexes.grids import LAYOUTS, grid_map
from tests.model.starts.worlds import blank_classic, lands_of, world

KINDS = {".": "sea", "#": "land", "m": "mixed"}


def squares(*rows):
    drafts = [
        AreaDraft(
            f"Square {x} {y}", KINDS[mark], shapely.box(x * 99, y * 99, x * 99 + 99, y * 99 + 99)
        )
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark in KINDS
    ]
    return assemble(
        blank_classic(), "Squares", Frame(len(rows[0]) * 99, 99 * len(rows) + 1), drafts
    )


MAPS = {
    "continents": world,
    "all land": lambda: world(areas=37, sea=0),
    "all islands": lambda: squares("#.#.#.#", ".......", "#.#.#.#", ".......", "#.#...."),
    "wrapping": lambda: world(wraps=True),
    "set up before": lambda: library.load("world-1941"),
}


def set_up(scenario, **wishes):
    return quick_set_up(scenario, Wishes(**wishes))


def faults(scenario):
    return [problem.message for problem in validate(scenario) if problem.severity != "note"]


def capitals(scenario):
    return {area.capital_of: key for key, area in scenario.areas.items() if area.capital_of}


def units_in(scenario, area):
    return Counter(
        {force.unit: force.count for force in scenario.forces.values() if force.area == area}
    )


def army_cost(scenario, power):
    forces = (force for force in scenario.forces.values() if force.power == power)
    return sum(scenario.units[force.unit].cost * force.count for force in forces)


@pytest.mark.parametrize(
    "wishes", [{"powers": 2}, {"powers": 5, "teams": True}, {"powers": 8}], ids=str
)
@pytest.mark.parametrize("kind", MAPS)
def test_any_map_validates_with_equal_sides(kind, wishes):
    made = set_up(MAPS[kind](), **wishes)
    assert faults(made) == []
    assert (
        len(made.powers)
        == len({power.colour for power in made.powers.values()})
        == wishes["powers"]
    )
    sides = [made.powers_of(side) for side in made.playing_sides()]
    assert len(sides) == (2 if wishes.get("teams") else wishes["powers"])
    assert len({sum(map(made.starting_income, side)) for side in sides}) == 1
    for power, capital in capitals(made).items():
        assert made.powers[power].name == made.areas[capital].name
        assert made.factories_in(capital)


@pytest.mark.parametrize("kind", ["all islands", "all land"])
def test_bots_can_play_it(kind):
    assert Match(set_up(MAPS[kind](), powers=3), seed=1, max_rounds=2).finish().rounds == 2


@pytest.mark.parametrize("seed", range(4))
def test_territories_are_whole_and_equal_with_capitals_apart(seed):
    made = set_up(world(areas=37, sea=0), powers=4, neutral=0, seed=seed)
    ground, sizes = ground_of(made), [len(made.starting_areas(power)) for power in made.powers]
    assert sum(sizes) == 37
    assert max(sizes) - min(sizes) <= 2
    for power, capital in capitals(made).items():
        assert len(ground.parts([made.areas[key].owner == power for key in ground.ids])) == 1
        assert set(neighbours(made)[capital]).isdisjoint(capitals(made).values())


def test_the_neutral_share_is_left():
    made = set_up(world(), powers=2, neutral=50)
    neutrals = [key for key in lands_of(made) if not made.areas[key].owner]
    assert len(neutrals) == pytest.approx(len(lands_of(made)) / 2, abs=2)
    assert all(made.areas[key].value for key in neutrals)


def test_a_seed_repeats_and_another_differs():
    assert set_up(world()) == set_up(world())
    assert len({frozenset(set_up(world(), seed=seed).powers) for seed in range(4)}) > 1


def test_chosen_capitals_are_kept_even_side_by_side():
    chosen = ("square-0-0", "square-1-0", "square-0-1")
    made = set_up(squares("#####", "#####", "####."), powers=2, capitals=chosen)
    assert set(capitals(made).values()) == set(chosen)
    assert len(set(map(made.starting_income, made.powers))) == 1


def test_teams_take_turns():
    made = set_up(world(), powers=5, teams=True)
    first, second = made.playing_sides()
    assert list(map(made.side_of, made.powers)) == [first, second, first, second, first]


@pytest.mark.parametrize(
    ("settings", "wishes"),
    [
        ({"symmetry": "mirrored", "areas": 45}, {"powers": 2}),
        ({"symmetry": "two_players"}, {"powers": 4, "teams": True}),
        ({"symmetry": "three_players"}, {"powers": 3, "neutral": 0}),
        ({"symmetry": "four_players", "areas": 61, "continents": 1}, {"powers": 4}),
    ],
    ids=str,
)
def test_a_symmetric_map_gets_a_symmetric_set_up(settings, wishes):
    made = set_up(world(**settings), **wishes)
    ids = ground_of(made).ids
    copies = {key: ids[copy] for key, copy in zip(ids, symmetries(made)[0].following, strict=True)}
    rivals = {power: made.areas[copies[key]].capital_of for power, key in capitals(made).items()}
    assert all(made.side_of(power) != made.side_of(rival) for power, rival in rivals.items())
    for key, copy in copies.items():
        area, twin = made.areas[key], made.areas[copy]
        assert (rivals.get(area.owner), area.value, area.bases) == (
            twin.owner,
            twin.value,
            twin.bases,
        )
        assert units_in(made, key) == units_in(made, copy)


def test_an_area_of_both_land_and_sea_is_its_owners_harbour():
    wishes = Wishes(powers=2, capitals=("square-0-0", "square-4-0"))
    _, realms = share_out(squares("m#.#m", "mm.mm"), wishes, unwatched)
    assert {realm.harbour for realm in realms.values()} == {(key, key) for key in wishes.capitals}


def test_an_ordinary_world_has_no_symmetry():
    assert symmetries(world()) == []


def test_fronts_are_held_more_heavily_than_the_rear():
    made = set_up(
        squares(*["#" * 10] * 2), powers=2, neutral=0, capitals=("square-0-0", "square-9-0")
    )
    assert units_in(made, "square-4-0").total() > 2 * units_in(made, "square-1-1").total()
    assert {made.units[force.unit].element for force in made.forces.values()} == {"land", "air"}


def test_a_power_between_two_enemies_gets_more_forces_than_either():
    chosen = ("square-0-0", "square-4-0", "square-8-0")
    made = set_up(squares(*["#" * 9] * 2), powers=3, neutral=0, capitals=chosen)
    west, middle, east = (army_cost(made, power) for power in made.powers)
    assert west == pytest.approx(east, abs=2)
    assert 1.1 * west < middle < 1.3 * west


def test_island_powers_get_transports_beside_a_factory():
    made = set_up(MAPS["all islands"](), powers=3)
    for power in made.powers:
        fleets = [
            each for each in made.forces.values() if (each.power, each.unit) == (power, "transport")
        ]
        shores = neighbours(made)[fleets[0].area]
        assert any(made.factories_in(key) and made.areas[key].owner == power for key in shores)


def test_units_are_chosen_by_ability_and_stand_only_where_they_may():
    scenario = world()
    for number, unit in enumerate(list(scenario.units)):
        scenario = change_id(scenario, "units", unit, f"type-{number}")
    renamed = set_up(scenario)
    assert [force.count for force in renamed.forces.values()] == [
        force.count for force in set_up(world()).forces.values()
    ]
    scenario = set_value(scenario, ("terrains", "plains", "barred"), ("type-0", "type-3"))
    scenario = set_value(scenario, ("units", "type-1", "limit"), 4)
    made = set_up(scenario)
    assert faults(made) == []
    limited = [force.count for force in made.forces.values() if force.unit == "type-1"]
    assert 0 < sum(limited) <= 4 * len(made.powers)


def test_one_unit_type_and_no_factory_type_are_enough():
    scenario = delete_items(MAPS["all land"](), "units", world().units.keys() - {"tank"})
    made = set_up(delete_items(scenario, "bases", ["factory"]))
    assert faults(made) == []
    assert all(map(made.factories_in, capitals(made).values()))


def test_an_earlier_set_up_leaves_no_trace():
    assert set_up(set_up(world(), powers=6, teams=True), powers=3) == set_up(world(), powers=3)


@pytest.mark.parametrize(
    ("make", "wishes", "reason"),
    [
        (blank_classic, {}, "4 powers need 4 land areas"),
        (lambda: squares("#.#"), {"powers": 3}, "has 2 such areas"),
        (lambda: squares("#.#"), {"capitals": ("square-1-0",)}, "Square 1 0 is not land"),
        (lambda: squares("## #"), {"capitals": ("square-3-0",)}, "Square 3 0 is cut off"),
        (lambda: world().changed(units={}), {}, "needs a land unit type"),
    ],
)
def test_what_cannot_be_set_up_is_refused_with_the_reason(make, wishes, reason):
    with pytest.raises(EditError, match=reason):
        set_up(make(), **wishes)


def test_rules_without_a_quick_set_up_say_so(valley):
    with pytest.raises(EditError, match="have no quick set-up"):
        set_up(valley, powers=2)


def with_names(scenario, names):
    for area_id, name in names.items():
        scenario = set_value(scenario, ("areas", area_id, "name"), name)
    return scenario


def hexes():
    return grid_map(16, 12, LAYOUTS[0], 80, {})


@pytest.mark.parametrize(
    "make",
    [
        hexes,
        lambda: with_names(squares("####"), {f"square-{x}-0": f"Area {x}" for x in range(4)}),
    ],
)
def test_powers_and_teams_whose_capitals_have_no_name_are_called_by_colour(make):
    made = set_up(make(), powers=2, teams=True)
    assert {power.name for power in made.powers.values()} == {"Red", "Blue"}
    assert {side.name for side in made.sides.values()} == {"Red League", "Blue Pact"}


def test_named_hexes_become_capitals_and_are_garrisoned_and_worth_more():
    cities = {"0303": "Minsk", "0310": "Lviv", "1403": "Moscow", "1410": "Rostov"}
    made = set_up(with_names(hexes(), cities), powers=2, neutral=0)
    assert {power.name for power in made.powers.values()} < set(cities.values())
    assert all(units_in(made, key) for key in cities)
    assert min(made.areas[key].value for key in cities) > made.areas["0101"].value


def test_a_large_map_gets_a_thin_front_and_no_tall_stacks():
    made = set_up(hexes(), powers=4, neutral=0)
    assert faults(made) == []
    for key in {force.area for force in made.forces.values()}:
        owners = {made.areas[other].owner for other in neighbours(made)[key]}
        assert made.factories_in(key) or owners != {made.areas[key].owner}
        assert units_in(made, key).total() <= 15


def test_larger_areas_are_worth_more():
    made = set_up(library.load("world-1941"), powers=4, neutral=30)
    plain = [key for key in lands_of(made) if not (made.factories_in(key) or made.areas[key].city)]
    values = [
        made.areas[key].value for key in sorted(plain, key=lambda each: made.shapes[each].area)
    ]
    assert sum(values[-10:]) > 1.5 * sum(values[:10])
