"""The cycle of fire, losses, retreats and submarines."""

import pytest

from tests.engine.rulesets.conquest.table import HIT, MISS, Table


def attack(attackers, defenders, **changes):
    """Everything in the march attacks the border."""
    table = Table({"march": f"red {attackers}", "border": defenders}, **changes)
    for move in table.options("move"):
        if move.path == ("march", "border"):
            table.apply(move)
    return table


def sea_attack(attackers, defenders, others=None, **changes):
    table = Table({"west": f"red {attackers}", "mid": defenders, **(others or {})}, **changes)
    while moves := [each for each in table.options("move") if each.path == ("west", "mid")]:
        table.apply(moves[0])
    return table


@pytest.mark.parametrize(("roll", "owner"), [(3, "red"), (4, "blue")])
def test_a_die_hits_at_or_below_the_value(roll, owner):
    table = attack("1 tank", "blue 1 infantry")
    table.fight(roll, MISS) if owner == "red" else table.fight(roll, 2)
    assert table.owner("border") == owner


def test_defenders_that_were_just_hit_fire_back():
    table = attack("1 tank", "blue 1 infantry").fight(HIT, HIT)
    assert (table.units("border"), table.owner("border")) == ({}, "blue")


def test_one_gun_fires_first_in_the_first_cycle_only_and_its_victims_never_fire():
    table = attack("2 fighter", "blue 2 aa-gun, 1 infantry").fight(1, 2, MISS, MISS, HIT, MISS)
    assert table.needs("anti_air") == [[1, 1]]
    assert table.needs("attack") == [[3], [3]]


def test_the_attacker_picks_which_aircraft_the_guns_hit():
    table = attack("1 fighter, 1 bomber, 1 tank", "blue 1 aa-gun, 1 infantry").done(HIT, MISS)
    assert table.game.decision.seat == "red"
    assert [each.item for each in table.options()] == ["fighter", "bomber"]


def test_owners_pick_their_losses_and_the_cheapest_is_offered_first():
    table = attack("2 tank", "blue 1 fighter, 1 tank, 1 infantry").done(HIT, HIT)
    assert table.game.decision.seat == "blue"
    assert [each.item for each in table.options()] == ["infantry", "tank", "fighter"]
    assert table.refuses("lose", "tank", 2) == table.refuses("done") == "casualties"
    table.do("lose", "fighter").do("lose", "tank", dice=[MISS] * 3)
    assert table.units("border", "blue") == {"infantry": 1}


def test_among_equally_cheap_units_the_weakest_is_offered_first():
    table = sea_attack("1 battleship", "blue 1 submarine, 1 transport").done(HIT)
    assert [each.item for each in table.options()] == ["transport", "submarine"]


def test_allies_defend_together():
    table = Table({"border": "blue 1 tank", "march": "red 1 infantry, green 1 fighter"}, at=None)
    table.skip_to("combat_move", "blue").move("tank", 1, "border march").fight(MISS, HIT, MISS)
    assert table.needs("defence") == [[2, 4]]


def test_allies_never_attack_together():
    table = sea_attack("1 battleship", "blue 1 transport, green 1 battleship").fight(HIT, MISS)
    assert table.needs("attack") == [[4]]


def test_capture_needs_a_surviving_land_unit():
    table = attack("1 fighter", "blue 1 infantry").fight(HIT, MISS)
    assert table.owner("border") == "blue"


def test_guns_and_factories_are_never_casualties_and_change_owner():
    areas = {"border": {"bases": ["factory"]}}
    table = attack("2 tank", "blue 1 infantry, 1 aa-gun", areas=areas).fight(HIT, HIT, MISS)
    assert table.units("border", "red") == {"tank": 2, "aa-gun": 1}
    assert table.game.view().areas["border"][:2] == ("red", ("factory",))


def test_all_attackers_retreat_to_one_area_that_some_came_from():
    forces = {
        "march": "red 1 infantry, 1 fighter",
        "rear": "red 1 tank",
        "border": "blue 1 infantry",
    }
    table = Table(forces, areas={"rear": {"owner": "red"}, "neutral": {"owner": "red"}})
    table.move("infantry", 1, "march border").move("fighter", 1, "march border")
    table.move("tank", 1, "rear border").done(*[MISS] * 4)
    assert {each.path[-1] for each in table.options("retreat")} == {"march", "rear"}
    assert table.refuses("retreat", path="border neutral") == "retreat"
    table.do("retreat", path="border rear")
    assert table.units("rear") == {"infantry": 1, "tank": 1}
    assert {each.item for each in table.options("move")} == {"fighter"}


def test_aircraft_attacking_alone_may_withdraw():
    table = attack("1 fighter", "blue 1 infantry").done(MISS, MISS).do("withdraw_aircraft")
    assert table.position.phase == "non_combat_move"


def test_attack_0_against_defence_0_ends_at_once_in_a_retreat():
    harmless = {"infantry": {"attack": 0, "defence": 0}}
    table = attack("2 infantry", "blue 1 infantry", units=harmless).fight()
    assert (table.units("march"), table.owner("border")) == ({"infantry": 2}, "blue")


def test_a_battle_that_nobody_can_win_or_leave_ends_in_a_stand_off():
    table = Table({"mid": "red 1 transport, blue 1 transport"}, units={"transport": {"defence": 0}})
    assert table.fight().noted("stand_off")
    assert table.units("mid") == {"transport": 2}


def test_attacking_submarines_fire_first_in_every_cycle_and_their_victims_cannot_reply():
    table = sea_attack("1 submarine", "blue 1 battleship").fight(MISS, MISS, HIT)
    assert (table.needs("opening"), table.needs("defence")) == ([[2], [2]], [[4]])


def test_defending_submarines_fire_with_everything_else():
    table = sea_attack("1 battleship", "blue 1 submarine").fight(HIT, HIT)
    assert table.units("mid") == {}


def test_submarines_never_hit_aircraft_but_aircraft_hit_them():
    table = Table({"march": "red 1 fighter", "mid": "blue 1 submarine"})
    table.move("fighter", 1, "march mid").fight(MISS, HIT)
    assert (table.needs("defence"), table.units("mid")) == ([], {"fighter": 1})


def test_a_submarines_hit_falls_on_a_ship_though_a_fighter_is_cheaper():
    table = sea_attack("1 submarine", "blue 1 carrier + 1 fighter").done(HIT, MISS)
    assert table.units("mid", "blue") == {"fighter": 1}


def test_an_attacking_submarine_escapes_to_the_sea_that_it_came_from():
    table = sea_attack("1 submarine, 1 battleship", "blue 1 transport").done(MISS, MISS, MISS)
    assert [each.path for each in table.options("escape")] == [("mid", "west")]
    table.apply(table.options("escape")[0]).fight(HIT, MISS)
    assert table.units("west") == {"submarine": 1}


def test_a_defending_submarine_escapes_to_any_sea_without_enemies():
    table = sea_attack("1 battleship", "blue 2 submarine", {"east": "green 1 transport"})
    table.done(MISS, MISS, MISS)
    assert table.game.decision.seat == "blue"
    assert [(each.count, each.path) for each in table.options("escape")] == [(2, ("mid", "west"))]
    assert table.do("escape", "submarine", 2, "mid west").units("mid") == {"battleship": 1}


@pytest.mark.parametrize(
    ("isle", "rule", "refuge"),
    [
        ("blue", "island_in_the_zone", "isle"),
        ("red", "island_in_the_zone", None),
        ("red", "any_adjacent_area", "march"),
    ],
)
def test_a_stranded_fighter_reaches_an_island_in_the_zone_or_is_lost(isle, rule, refuge):
    areas = {"isle": {"owner": isle}, "march": {"owner": "blue"}}
    table = sea_attack(
        "1 submarine",
        "blue 1 carrier + 1 fighter",
        areas=areas,
        options={"stranded_fighters": rule},
    )
    table.fight(HIT, HIT)
    found = [area for area in table.scenario.areas if table.units(area, "blue")]
    assert found == ([refuge] if refuge else [])


def test_terrain_alters_attack_and_defence_but_not_for_aircraft():
    hills = {
        "terrains": {"hills": {"attack": -1, "defence": 2}},
        "areas": {"border": {"terrain": "hills"}},
    }
    table = attack("1 infantry, 1 tank, 1 fighter", "blue 1 infantry, 1 bomber", **hills)
    table.fight(HIT, HIT, HIT, MISS, MISS)
    assert (table.needs("attack"), table.needs("defence")) == ([[1, 2, 3]], [[1, 4]])


@pytest.mark.parametrize(("bases", "owner"), [([], "red"), (["fort"], "blue")])
def test_a_fort_turns_a_miss_into_a_hit(bases, owner):
    table = attack("1 tank", "blue 1 infantry", areas={"border": {"bases": bases}})
    assert table.fight(HIT, 3).owner("border") == owner


def test_the_die_may_have_twelve_sides():
    table = attack("1 tank", "blue 1 infantry", options={"die_sides": 12})
    assert table.fight(12, 7, 3, 11).owner("border") == "red"
