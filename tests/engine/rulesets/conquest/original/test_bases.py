"""What a base type can do."""

import pytest

from tests.engine.rulesets.conquest.table import HIT, MISS, Table


def with_base(area, forces=None, at="combat_move", options=None, others=(), **base):
    return Table(
        forces,
        at=at,
        bases={"depot": base},
        areas={area: {"bases": [*others, "depot"]}},
        options=options or {},
    )


def reaches(table, unit, area):
    return any(move.item == unit and move.path[-1] == area for move in table.options("move"))


@pytest.mark.parametrize("bonus", [0, 1])
def test_it_adds_to_the_range_of_troops_and_ships_that_start_there(bonus):
    forces = {"ally": "red 1 infantry", "west": "red 1 battleship"}
    table = with_base("ally", forces, "non_combat_move", land_range=bonus, sea_range=bonus)
    assert reaches(table, "infantry", "march") == reaches(table, "battleship", "far") == bool(bonus)


def test_it_produces_only_its_listed_types_up_to_its_output():
    table = with_base("march", at="buy", produces=True, builds=["infantry"], output=3)
    table.do("buy", "infantry", 5).do("buy", "tank").skip_to("place")
    assert table.refuses("place", "tank", 1, "march") == "factories"
    assert table.refuses("place", "infantry", 4, "march")
    assert table.do("place", "infantry", 3, "march").units("march") == {"infantry": 3}


def test_ships_are_launched_only_where_it_stands():
    table = with_base("march", at="buy", shipyard=True)
    assert table.refuses("buy", "transport") == "placement"
    table = with_base("home", at="buy", others=["factory"], shipyard=True).do("buy", "transport")
    table.skip_to("place").do("place", "transport", 1, "home west")
    assert table.units("west") == {"transport": 1}


@pytest.mark.parametrize(("fate", "left"), [("changes_hands", ("depot",)), ("is_razed", ())])
def test_it_is_captured_or_razed(fate, left):
    table = with_base("border", {"march": "red 1 tank"}, when_captured=fate)
    table.move("tank", 1, "march border").fight()
    assert (table.owner("border"), table.position.bases["border"]) == ("red", left)


@pytest.mark.parametrize(("repairs", "damage"), [(True, 0), (False, 1)])
def test_lasting_damage_is_mended_only_beside_one_that_repairs(repairs, damage):
    table = Table(
        {"west": "red 1 battleship", "mid": "blue 1 transport"},
        bases={"dock": {"repairs": repairs}},
        areas={"march": {"bases": ["dock"]}},
        units={"battleship": {"hits": 2}},
        options={"repairs": "at_a_base"},
    )
    table.move("battleship", 1, "west mid").fight(HIT, HIT)
    assert [ship.damage for ship in table.position.units["mid"]] == [1]
    assert [ship.damage for ship in table.next_round().position.units["mid"]] == [damage]


def test_it_is_built_only_where_its_terms_allow():
    base = {"cost": 2, "coastal": True, "terrains": ["forest"], "limit": 1}
    changes = {"bases": {"lodge": base}, "terrains": {"forest": {}}}
    table = Table(at="buy", areas={"march": {"terrain": "forest"}}, **changes)
    assert table.refuses("buy_base", "lodge", 2) == "unit limits"
    table.do("buy_base", "lodge").skip_to("place")
    assert [each.path for each in table.options("build")] == [("march",)]


def test_its_defence_bonus_adds_to_the_terrain():
    table = Table(
        {"march": "red 1 tank", "border": "blue 1 infantry"},
        bases={"wall": {"defence": 2}},
        terrains={"hills": {"defence": 1}},
        areas={"border": {"bases": ["wall"], "terrain": "hills"}},
    )
    assert table.move("tank", 1, "march border").fight(MISS, 5).needs("defence") == [[5]]
