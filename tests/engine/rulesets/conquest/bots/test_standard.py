"""The standard bot, one habit at a time."""

import random

import pytest

from engine.library import load
from engine.play.dice import Dice
from engine.play.match import Match, new_game
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.bots.estimate import forecast
from engine.rulesets.conquest.bots.standard import StandardBot
from engine.rulesets.conquest.combat.muster import muster
from tests.engine.rulesets.conquest.islands import rich_against_poor
from tests.engine.rulesets.conquest.table import HIT, MISS, Table

PENNILESS = {power: {"money": 0} for power in ("red", "blue", "green")}
CLOSED = {"neutrals": "impassable"}


def reds_turn(forces=None, bot=StandardBot, **changes):
    table = Table(forces, at=None, **{"options": CLOSED} | changes)
    table.game.dice = Dice(1)
    bots = {seat: bot(seat, random.Random(1)) for seat in table.scenario.powers}
    while table.position.acting == "red":
        decision = table.game.decision
        table.game.apply(bots[decision.seat].choose(table.game.seen_by(decision.seat), decision))
        table.log += table.game.log
    return table


def bots_choice(table):
    decision = table.game.decision
    return StandardBot(decision.seat, random.Random(1)).choose(table.game.copy(), decision)


def bought(table):
    return {unit for details in table.noted("buy") for unit in details["units"]}


@pytest.mark.parametrize(
    ("attack", "defence", "chance"),
    [
        (["infantry"], 1, 1 / 4),
        (["infantry"] * 2, 1, 157 / 232),
        (["infantry", "tank"], 2, 2027 / 4004),
    ],
)
def test_the_estimate_is_near_the_exact_odds(attack, defence, chance):
    game = Table({"border": f"blue {defence} infantry"}, at="buy").game
    engagement = muster(game, "red", "border", [Unit("red", unit) for unit in attack])
    assert forecast(engagement, 6).win == pytest.approx(chance, abs=0.1)


@pytest.mark.parametrize(("defenders", "attacks"), [(1, 1), (9, 0)])
def test_it_attacks_at_good_odds_only(defenders, attacks):
    table = reds_turn({"march": "red 3 infantry, 2 tank", "border": f"blue {defenders} infantry"})
    assert len(table.noted("battle")) == attacks


def test_it_blitzes():
    table = reds_turn({"march": "red 1 tank"}, powers=PENNILESS)
    assert (table.owner("border"), table.owner("rear")) == ("red", "red")


def test_it_holds_its_capital_though_there_is_land_for_the_taking():
    forces = {"home": "red 4 infantry", "march": "blue 9 tank"}
    areas = {"march": {"owner": "blue"}, "ally": {"owner": "blue"}}
    table = reds_turn(forces, areas=areas)
    assert (table.units("home"), table.owner("ally")) == ({"infantry": 14}, "blue")


def test_it_brings_a_carrier_to_land_its_fighters():
    table = reds_turn(
        {"far": "red 1 carrier + 2 fighter", "west": "blue 1 transport"}, powers=PENNILESS
    )
    assert table.noted("battle")
    assert not table.noted("crash")


def test_it_marches_reserves_to_the_front():
    table = reds_turn({"ally": "red 3 infantry", "border": "blue 2 infantry"}, powers=PENNILESS)
    assert table.units("home") == {"infantry": 3}


def test_it_retreats_when_a_battle_turns():
    table = Table({"march": "red 5 tank", "border": "blue 4 infantry"}).move(
        "tank", 5, "march border"
    )
    assert bots_choice(table.done(*[MISS] * 5, *[HIT] * 4)).verb == "retreat"


def test_it_keeps_its_last_land_unit_to_take_a_capital():
    forces = {"rear": "red 1 infantry, 1 fighter", "throne": "blue 1 infantry"}
    table = Table(forces, areas={"rear": {"owner": "red"}})
    table.move("infantry", 1, "rear throne").move("fighter", 1, "rear throne").done(HIT, HIT, HIT)
    assert bots_choice(table).item == "fighter"


def test_it_buys_a_bargain_that_it_has_never_seen():
    units = {"legion": {"attack": 3, "defence": 3, "cost": 3}}
    assert "legion" in bought(reds_turn({"march": "red 2 fighter"}, units=units))


def test_it_builds_a_factory_when_it_has_none():
    assert reds_turn(areas={"home": {"bases": []}}).noted("build")


@pytest.mark.parametrize(("gun", "raids"), [(1, 1), (3, 0)])
def test_it_raids_unless_the_guns_make_it_too_dear(gun, raids):
    forces = {"march": "red 1 bomber", "throne": "blue 1 aa-gun, 5 infantry"}
    assert len(reds_turn(forces, units={"aa-gun": {"anti_air": gun}}).noted("raid")) == raids


@pytest.mark.parametrize("wins", [False, True])
def test_it_researches_when_a_technology_would_win(wins):
    when = {"kind": "measure", "measure": "technology.jets"}
    table = reds_turn(victory={"science": {"when": when, "check": "round_end"}} if wins else {})
    assert bool(table.noted("research")) == wins


@pytest.mark.parametrize("goal", ["border", "home"])
def test_it_goes_for_the_area_that_the_victory_rule_counts(goal):
    areas = {"home": {"owner": "blue", "capital_of": None, "bases": [], "value": 3}}
    victory = {"goal": {"winner": "red", "when": {"kind": "areas", "areas": [goal]}}}
    table = reds_turn({"march": "red 1 infantry"}, areas=areas, victory=victory, powers=PENNILESS)
    assert table.owner(goal) == "red"


def test_it_delivers_a_loan():
    areas = {"march": {"owner": "green"}, "isle": {"owner": "red", "bases": ["factory"]}}
    powers = PENNILESS | {"red": {"money": 0, "lends_to": ["green"]}}
    table = reds_turn({"isle": "red 2 cargo", "mid": "red 1 transport"}, areas=areas, powers=powers)
    assert table.money("green") == 10


@pytest.mark.parametrize("islands", [(1, 10, 1), (3, 3, 1), (3, 4, 4)])
def test_a_power_three_times_richer_builds_ships_invades_and_wins(islands):
    match = Match(rich_against_poor(*islands), seed=1)
    kinds = {entry.kind for move in match.moves() for entry in move.log}
    assert "land" in kinds
    assert match.game.outcome.winners == ("rich",)


def test_a_new_bot_can_take_over_at_every_decision():
    game = new_game(load("two-islands"), seed=1, max_rounds=3)
    while decision := game.decision:
        bot = StandardBot(decision.seat, random.Random(1))
        game.apply(bot.choose(game.seen_by(decision.seat), decision))
    assert game.round == 3
