"""The first-round rules: pauses, idle units, the surprise attack and free neutrals."""

import pytest

from tests.engine.rulesets.conquest.table import HIT, MISS, Table, special

SURPRISE = special("air_surprise", last_round=1)


def test_a_paused_power_has_no_combat_move_in_round_1():
    table = Table({"march": "red 1 tank"}, at="buy", **special("truce", last_round=1)).done()
    assert table.position.phase == "non_combat_move"
    assert table.next_round().move("tank", 1, "march border").owner("border") == "red"


def blue_may_attack(table):
    table.skip_to("buy", "blue").done()
    return table.position.phase == "combat_move"


@pytest.mark.parametrize(
    ("order", "dice", "freed"),
    [
        (("move", "infantry", 1, "march home"), [], False),
        (("move", "infantry", 1, "march border"), [], True),
        (("move", "submarine", 1, "west mid"), [HIT], True),
        (("raid", "bomber", 1, "march border rear throne"), [1], True),
    ],
)
def test_a_peaceful_power_is_freed_by_a_capture_a_battle_or_a_raid(order, dice, freed):
    forces = {
        "march": "red 1 infantry, 1 bomber",
        "west": "red 1 submarine",
        "mid": "blue 1 transport",
        "rear": "blue 1 infantry",
    }
    peace = special("truce", "blue", last_round=1, until=[{"kind": "attacked"}])
    table = Table(forces, **peace).do(*order).fight(*dice)
    assert blue_may_attack(table) == freed


def test_idle_submarines_do_not_fire_but_block_absorb_hits_and_escape():
    idle = special("combat", "blue", {"idle": True}, units=["submarine"], last_round=1)
    table = Table({"west": "red 1 battleship", "mid": "blue 2 submarine"}, **idle)
    assert table.refuses("move", "battleship", 1, "west mid east") == "movement"
    table.move("battleship", 1, "west mid").done(HIT).do("escape", "submarine", 1, "mid east")
    table.skip_to("combat_move", "blue").move("submarine", 1, "east mid").done(MISS)
    assert table.needs("opening") == []
    table.apply(table.options("escape")[0]).next_round().move("battleship", 1, "mid east")
    assert table.fight(HIT, MISS).needs("defence")[-1] == [2]


def strike(attackers, defenders):
    table = Table({"march": f"red {attackers}", "border": f"blue {defenders}"}, **SURPRISE)
    for move in table.options("move"):
        if move.path == ("march", "border"):
            table.apply(move)
    return table


def test_nothing_on_land_answers_the_first_cycle_and_guns_fire_in_the_second():
    table = strike("1 fighter", "2 fighter, 1 aa-gun").fight(HIT, MISS, HIT, MISS)
    fire = [entry.kind for entry in table.log if entry.kind.startswith("fire")]
    assert fire == ["fire_surprise", "fire_anti_air", "fire_attack", "fire_defence"]
    assert table.needs("defence") == [[4]]


def test_carrier_fighters_answer_even_if_hit_and_ships_share_the_surprise():
    forces = {"march": "red 1 bomber", "west": "red 1 battleship"}
    table = Table(forces | {"mid": "blue 1 carrier + 1 fighter"}, **SURPRISE)
    table.move("bomber", 1, "march mid").move("battleship", 1, "west mid").fight(HIT, HIT, MISS)
    assert (table.needs("surprise"), table.needs("defence")) == ([[4, 4]], [[4]])


def test_aircraft_aimed_at_a_gun_destroy_it_and_their_spare_hits_are_wasted():
    table = strike("2 fighter", "1 infantry, 1 aa-gun").done()
    table.apply(table.options("aim_at_guns")[0], dice=[HIT, HIT])
    assert table.units("border", "blue") == {"infantry": 1}
    assert table.fight(HIT, HIT, MISS).needs("anti_air") == []


def test_the_remaining_defenders_fire_at_land_units_only():
    table = strike("1 fighter, 1 infantry", "3 infantry").done(HIT, MISS, HIT, HIT)
    assert table.needs("defence") == [[2, 2]]
    assert table.units("border", "red") == {"fighter": 1}


def test_aircraft_may_leave_after_the_surprise_while_the_troops_fight_on():
    table = strike("1 fighter, 1 tank", "1 infantry, 1 aa-gun").done().done(MISS, MISS, MISS)
    table.do("withdraw_aircraft").fight(HIT, MISS)
    assert (table.needs("anti_air"), table.owner("border")) == ([], "red")


def test_a_landing_may_wait_for_the_second_cycle_and_the_bombardment_comes_with_it():
    forces = {"march": "red 1 fighter", "mid": "red 1 transport + 1 infantry, 1 battleship"}
    table = Table(forces | {"isle": "blue 2 infantry"}, **SURPRISE)
    table.do("unload", "infantry", 1, "mid isle", "transport (infantry)")
    table.move("fighter", 1, "march mid isle").done().do("hold_landing", dice=[HIT])
    assert table.needs("bombardment") == table.needs("defence") == []
    assert table.fight(HIT, MISS).needs("bombardment") == [[4]]
    assert table.owner("isle") == "red"


def test_overflown_guns_are_silent_but_raids_are_normal():
    forces = {"march": "red 2 bomber", "border": "blue 1 aa-gun", "rear": "blue 1 infantry"}
    table = Table(forces, **SURPRISE).move("bomber", 1, "march border rear")
    table.do("raid", "bomber", 1, "march border rear throne", dice=[HIT])
    assert table.needs("anti_air") == [[1]]


def test_there_is_no_surprise_without_aircraft_or_after_round_1():
    assert strike("1 tank", "1 infantry").fight(HIT, HIT).units("border") == {}
    table = Table({"march": "red 1 fighter", "border": "blue 1 infantry"}, **SURPRISE)
    table.next_round().move("fighter", 1, "march border").fight(HIT, HIT)
    assert table.units("border") == {}


@pytest.mark.parametrize(
    ("invited", "later", "order", "toll"),
    [
        ("red", False, ("infantry", 1, "march neutral"), 0),
        ("red", True, ("infantry", 1, "march neutral"), 3),
        ("blue", False, ("infantry", 1, "march neutral"), 3),
        ("red", False, ("bomber", 1, "march neutral border"), 3),
    ],
)
def test_a_free_neutral_is_free_only_to_the_invited_on_foot_in_round_1(invited, later, order, toll):
    waiver = special("toll_waiver", invited, areas=["neutral"], last_round=1)
    table = Table({"march": "red 1 infantry, 1 bomber", "border": "blue 1 tank"}, **waiver)
    money = (table.next_round() if later else table).money("red")
    table.move(*order)
    assert (money - table.money("red"), table.game.income("red")) == (toll, 13)
