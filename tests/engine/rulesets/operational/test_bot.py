"""The standard bot does what a player would in plain situations."""

import random

import pytest

from engine.rulesets.operational.bots.standard import StandardBot
from engine.rulesets.operational.supply.headquarters import DirectHeadquarters
from tests.engine.rulesets.operational.field import CITY, SUPPLY_CITY, Field, along, column, purse


def played(field):
    """The actions of the step that is being asked, short of ending it."""
    game, actions = field.game, []
    game.dice.script = None
    step = game.decision
    bot = StandardBot(step.seat, random.Random(1))
    while (
        game.decision == step
        and (action := bot.choose(game.seen_by(step.seat), step)).verb != "done"
    ):
        actions.append(action)
        game.apply(action)
    return actions


def test_it_masses_on_one_enemy_and_declines_bad_odds():
    blue = ["infantry 0410", "infantry 0311", "infantry 0511", "division 0115"]
    field = Field(blue, ["infantry 0411 steps_lost=1", "army 0116"]).phase("combat")
    assert sorted((each.item, each.path[-1]) for each in played(field)) == [
        (key, "0411") for key in ("b1", "b2", "b3")
    ]


def test_armour_overruns_what_is_in_its_way_and_takes_the_objective_behind():
    field = Field(
        ["panzer 0409"], ["rifle 0411 strength=1"], areas={"0413": CITY | {"city": "Prize"}}
    )
    field.special().game.dice.state = 1
    assert [each.verb for each in played(field)] == ["overrun", "move"]
    assert field.game.owner("0413") == "blue"


def test_it_closes_a_pocket():
    field = Field(
        ["infantry 0410", "panzer 0109"], ["army 0411"], areas={"0420": {"city": "Prize"}}
    )
    played(field.special())
    assert field["b2"].hex == "0412"


def test_a_headquarters_follows_the_advance():
    blue = ["hq 0401", "infantry 0416", "panzer 0316", "panzer 0516"]
    areas = {"0401": SUPPLY_CITY, "0405": CITY, "0414": CITY | {"owner": "blue"}}
    field = Field(blue, ["army 0418"], areas=areas, sides=along("railway", column(1, 14)))
    played(field.run(DirectHeadquarters("blue")))
    assert field["b1"].hex == "0414"


def test_attack_mode_is_paid_for_only_where_there_will_be_battles():
    for enemy, mode in (("army 0406", "narrow"), ("army 0420", "balanced")):
        field = Field(
            ["hq 0401", "panzer 0405", "infantry 0306"], [enemy], powers=purse(offensive=1)
        )
        played(field.run(DirectHeadquarters("blue")))
        assert field["b1"].mode == mode


@pytest.mark.parametrize("refuge", ["river", "city"])
def test_the_weaker_side_falls_back_to_a_river_or_a_city(refuge):
    bank = [("river", f"{x:02}12", f"{x:02}13") for x in range(1, 8)]
    bank += [("river", f"{x:02}12", f"{x + step:02}13") for x in (2, 4, 6) for step in (-1, 1)]
    more = {"sides": bank} if refuge == "river" else {"areas": {"0413": CITY}}
    field = Field(["panzer 0410", "panzer 0310", "panzer 0510"], ["army 0411"], **more)
    played(field.regular("red"))
    assert field["r1"].hex[2:] == "13"


def test_aircraft_support_the_battle():
    field = Field(["panzer 0410", "stuka available"], ["infantry 0411"], areas={"0408": CITY})
    assert [each.verb for each in played(field.declare("0411", "b1").done())] == ["support"]
