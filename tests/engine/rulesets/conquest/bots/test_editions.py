"""The standard bot under the Revised rules and the modern variant."""

import random

import pytest

from engine.play.dice import Dice
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.bots.estimate import forecast
from engine.rulesets.conquest.bots.standard import StandardBot
from engine.rulesets.conquest.combat.muster import muster
from tests.engine.rulesets.conquest.editions import modern, revised
from tests.engine.rulesets.conquest.table import MISS

FACTORY = {"border": {"bases": ["factory"]}}


def played(table):
    """Bots play to the end of Red's turn."""
    table.game.dice = Dice(1)
    bots = {seat: StandardBot(seat, random.Random(1)) for seat in table.scenario.powers}
    while table.position.acting in ("red", None):
        decision = table.game.decision
        table.game.apply(bots[decision.seat].choose(table.game.seen_by(decision.seat), decision))
        table.log += table.game.log
    return table


def choice(table):
    decision = table.game.decision
    return StandardBot(decision.seat, random.Random(1)).choose(table.game.copy(), decision)


def prospects(table, area, *attackers):
    return forecast(muster(table.game, "red", area, [Unit("red", unit) for unit in attackers]), 6)


@pytest.mark.parametrize(
    ("area", "defenders", "attackers", "exact"),
    [
        ("border", "1 infantry", ["infantry", "artillery"], 83 / 95),
        ("mid", "1 battleship", ["submarine"], 3 / 49),
    ],
)
def test_its_estimate_knows_support_and_two_hit_ships(area, defenders, attackers, exact):
    table = revised({area: f"blue {defenders}"}, at=None)
    assert prospects(table, area, *attackers).win == pytest.approx(exact, abs=0.1)


def test_it_expects_a_dogfight_to_cost_aircraft():
    forces, attackers = {"border": "blue 2 fighter"}, ["fighter"] + ["infantry"] * 12
    with_dogfight = prospects(modern(forces, at=None), "border", *attackers)
    assert (
        with_dogfight.attacker_loss
        > prospects(revised(forces, at=None), "border", *attackers).attacker_loss + 3
    )


def test_it_buys_artillery_for_its_infantry():
    table = played(revised({"march": "red 10 infantry", "throne": "blue 9 infantry"}, at=None))
    assert any("artillery" in purchase["units"] for purchase in table.noted("buy"))


def test_it_prefers_a_victory_city_to_richer_land():
    table = revised(
        {"march": "red 1 infantry"},
        areas={"neutral": {"owner": "blue", "value": 1, "city": "Prize"}},
        victory={"cities": {"when": {"kind": "cities", "value": 1}}},
    )
    assert choice(table).path == ("march", "neutral")


def test_it_submerges_from_aircraft():
    table = revised({"march": "red 1 fighter", "mid": "blue 1 submarine"})
    assert choice(table.move("fighter", 1, "march mid").done(MISS)).verb == "submerge"


def test_it_aims_a_missile_where_a_hit_costs_most():
    forces = {
        "home": "red 1 aa-gun",
        "border": "blue 1 infantry",
        "mid": "blue 1 battleship",
        "east": "blue 1 carrier",
    }
    assert choice(modern(forces).done()).path == ("home", "east")


def test_it_pays_no_penalty_for_a_missile():
    for restrained, verb in (([], "missile_at_factory"), (["red"], "done")):
        table = modern({"march": "red 1 aa-gun"}, options={"restrained_powers": restrained})
        assert choice(table.done()).verb == verb


@pytest.mark.parametrize(("escorts", "verb"), [(0, "scramble"), (4, "done")])
def test_it_scrambles_unless_the_escort_is_too_strong(escorts, verb):
    table = modern({"march": "red 1 bomber, 4 fighter", "border": "blue 1 fighter"}, areas=FACTORY)
    table.do("raid", "bomber", 1, "march border")
    if escorts:
        table.do("escort", "fighter", escorts, "march border")
    assert choice(table.done()).verb == verb


def test_it_escorts_a_raid_that_fighters_would_meet():
    forces = {"march": "red 1 bomber, 1 fighter", "border": "blue 1 fighter, 6 infantry"}
    assert played(modern(forces, areas=FACTORY)).noted("fly_escort")


def test_it_airlifts_troops_off_an_island():
    table = modern(
        {"isle": "red 1 bomber, 2 infantry"}, "non_combat_move", areas={"isle": {"owner": "red"}}
    )
    assert played(table).units("isle") == {}


def test_it_spends_a_bid_on_troops_where_the_enemy_threatens():
    table = revised(
        {"march": "red 1 infantry", "border": "blue 2 infantry"}, None, powers={"red": {"bid": 9}}
    )
    assert (choice(table).verb, choice(table).path) == ("bid", ("march",))


def test_it_names_the_technology_that_suits_its_forces():
    table = revised({"home": "red 9 bomber"}, at="research")
    assert choice(table).detail == "heavy-bombers"


def test_it_puts_new_fighters_on_a_threatened_carrier():
    table = revised({"mid": "blue 1 destroyer"}, at="buy")
    table.do("buy", "carrier").do("buy", "fighter").skip_to("place")
    table.do("place", "carrier", 1, "home west")
    assert choice(table).path == ("home", "west")
