"""What the standard bot does in plain positions."""

import random

import pytest

from engine.play.dice import Dice
from engine.play.steps import Action
from engine.rulesets.crisis.board.position import Chit
from engine.rulesets.crisis.bots.standard import StandardBot
from engine.rulesets.crisis.decisions import NO, YES
from engine.rulesets.crisis.military.deployment import Deploy
from engine.rulesets.crisis.politics.flags import PlayFlag
from engine.rulesets.crisis.turn.cup import Trump
from tests.engine.rulesets.crisis.table import Table, pool_limit


def played(table, until=()):
    """The seat's answers, for as long as it is asked."""
    game, seat, actions = table.game, table.asked[0], []
    bot, game.dice = StandardBot(seat, random.Random(0)), Dice(1)
    while table.asked[0] == seat and table.asked[1] not in until:
        actions.append(bot.choose(game.seen_by(seat), game.decision))
        game.apply(actions[-1])
    return actions


def with_a_flag(table, power):
    return played(table.run(PlayFlag(power)))[0]


def test_it_rearms_first_and_then_courts_the_easiest_country():
    assert with_a_flag(Table(), "germany") == Action("commitment")
    table = Table(allies="germany-italy").mark("germany", increases=1)
    assert with_a_flag(table, "germany") == Action("diplomacy", path=("alps",))


def test_it_steadies_itself_when_mobilised_and_unstable():
    table = Table().mark("germany", commitment="mobilisation", instability=2)
    assert with_a_flag(table, "germany") == Action("propaganda")


def test_it_allies_with_a_power_in_the_same_war():
    table = Table(wars="germany-france germany-uk").mark("uk", increases=1)
    assert with_a_flag(table, "uk") == Action("alliance", detail="france")


def test_it_surprises_a_weak_neighbour_and_leaves_a_strong_one_alone():
    def victims(french):
        army = (
            "germany tanks ruhr, germany tanks ruhr, germany air-force ruhr, germany tanks berlin"
        )
        held = {area: {"owner": "italy"} for area in ("alps", "poland", "czech", "straits")}
        table = Table(f"{army}, {french}", areas=held, powers={"germany": pool_limit(4)})
        table.mark("germany", commitment="mobilisation").game.round = 5
        return [action.detail for action in played(table.actions("germany", 2))[:1]]

    assert victims("") == ["france"]
    garrisons = ", ".join(f"france tanks {area}" for area in ["lorraine", "paris", "normandy"] * 2)
    assert victims(garrisons) == [""]


def test_it_supports_its_attacks_and_its_defences():
    units = "germany infantry ruhr, germany air-force ruhr, france infantry lorraine"
    verbs = [action.verb for action in played(Table(units, "germany-france").actions("germany"))]
    assert verbs[:2] == ["campaign", "support"]
    table = Table(f"{units}, france air-force paris", "germany-france")
    table.stage("germany", "campaign", "lorraine").do("done")
    assert played(table)[0].verb == "support"


def test_it_puts_a_fleet_to_sea_and_invades():
    table = Table("uk infantry london, uk tanks london, uk fleet london", "germany-uk")
    actions = played(table.mark("uk", commitment="total_war").actions("uk", 3))
    assert Action("move", "fleet", path=("london", "north-sea")) in actions
    assert Action("invasion", path=("ruhr",)) in actions


def test_it_guards_a_capital_that_is_open_to_invasion():
    table = Table("uk infantry indies", "germany-uk").mark("germany", commitment="mobilisation")
    played(table.run(Deploy("uk")))
    assert table.at("london") == ["infantry"]


@pytest.mark.parametrize(("awaited", "left"), [(0, 2), (1, 1)])
def test_it_clears_a_production_site_for_an_army_that_is_in_the_cup(awaited, left):
    table = Table("ussr infantry moscow, ussr infantry moscow")
    table.position.cup = (Chit("unit", "ussr", "infantry"),) * awaited
    table.game.change_owner("east", "ussr")
    table.game.change_owner("west", "ussr")
    table.game.change_owner("south", "ussr")
    played(table.run(Deploy("ussr")))
    assert len(table.at("moscow")) == left


@pytest.mark.parametrize(("armies", "answer"), [(1, YES), (2, NO)])
def test_it_trumps_with_an_army_only_when_there_is_room(armies, answer):
    table = Table("ussr infantry moscow," * armies)
    game = table.mark("ussr", reserve=Chit("unit", "ussr", "infantry")).run(Trump("ussr")).game
    assert StandardBot("ussr", random.Random(0)).choose(game, game.decision) == answer


def test_it_holds_no_manoeuvres_for_which_it_has_no_use():
    table = Table(areas={"island": {"owner": "uk"}, "straits": {"owner": "uk"}}, allies="france-uk")
    for power in ("france", "uk"):
        table.mark(power, increases=1)
    assert with_a_flag(table, "uk") != Action("manoeuvres")
