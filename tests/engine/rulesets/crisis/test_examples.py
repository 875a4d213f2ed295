"""Worked examples of the crisis rules. The chances are exact."""

from fractions import Fraction as F
from itertools import permutations, product

import pytest

from engine import odds
from engine.play.dice import Dice
from engine.play.rounds import NextRound
from engine.rulesets.crisis.board.position import Aid, Chit, Throw
from engine.rulesets.crisis.combat.battle import losses
from engine.rulesets.crisis.politics.civil_wars import resolve_all
from engine.rulesets.crisis.politics.flags import cube_bonus
from engine.rulesets.crisis.politics.stability import StabilityTest
from engine.rulesets.crisis.rolling import pass_chance, result, spread
from engine.rulesets.crisis.turn.cup import CRISIS, Draw, PlayCounter, may_trump
from engine.rulesets.crisis.turn.order import increasing_order
from engine.rulesets.crisis.turn.production import Produce
from tests.engine.rulesets.crisis.table import (
    Table,
    flag,
    pool_limit,
    small_world,
    with_changes,
    world_of_1933,
)


def chances(attack, defend, **more):
    found = odds(small_world(), attack, defend, **more)
    assert found.exact
    return found.attacker, found.neither, found.defender


def test_1_the_highest_die_counts_and_further_sixes_add_one():
    throws = [((6, 6, 6), 0), ((6, 6, 2), 0), ((5, 5), 0), ((1,), -2)]
    assert [result(Throw(None, 0, bonus, faces)) for faces, bonus in throws] == [8, 7, 5, 1]


def test_2_checks():
    assert [pass_chance(dice) for dice in (1, 2, 3)] == [F(1, 3), F(5, 9), F(19, 27)]


def test_3_checks_with_penalties():
    assert [pass_chance(dice, -1) for dice in (1, 2, 3)] == [F(1, 6), F(11, 36), F(91, 216)]
    assert [pass_chance(dice, -2) for dice in (1, 2, 3)] == [0, F(1, 36), F(2, 27)]


def test_4_failures_ease_the_same_action_and_no_other():
    table = Table()
    for _ in range(2):
        table.flag("france", "alliance", "uk").do("yes", dice="1")
    assert pass_chance(1, cube_bonus(table.game, "france", "alliance")) == F(2, 3)
    assert pass_chance(1, cube_bonus(table.game, "france", "propaganda")) == F(1, 3)


def test_5_no_dice_is_one_at_minus_one():
    assert spread(0) == {1: F(1, 3), **dict.fromkeys((2, 3, 4, 5), F(1, 6))}


def test_6_two_dice_against_two():
    assert chances("1 infantry", "1 infantry") == pytest.approx((515 / 1296, 133 / 648, 515 / 1296))
    pairs = product(spread(2).items(), repeat=2)
    assert sum(p * q for (a, p), (d, q) in pairs if losses(a, d, 1)[1] >= 2) == F(19, 144)


def test_7_tanks_and_air_against_infantry():
    found = chances("1 tanks, 1 air-force", "1 infantry")
    assert found == pytest.approx((871 / 1296, 25 / 162, 25 / 144))


def test_8_adverse_terrain_and_a_fortress():
    found = chances("1 tanks", "1 infantry", terrain="mountains")
    assert found[:2] == pytest.approx((299 / 1296, 1 / 6))
    fortified = chances("1 tanks", "1 infantry, 1 fortress", terrain="mountains")
    assert fortified[0] == pytest.approx(149 / 1296)


def test_9_augmentation():
    found = chances("1 infantry", "1 infantry", circumstances={"augmented": 1})
    assert found[0] == pytest.approx(781 / 1296)


def lorraine(dice):
    table = Table("germany infantry ruhr, france infantry lorraine", wars="germany-france")
    return table.attack("germany", "lorraine", dice)


def test_10_six_against_two_is_a_disaster_even_in_retreat():
    table = lorraine("61 21")
    assert table.game.decision.owed == 3
    table.do("yes").finish(dice="5 5")
    assert table.card("france").pool == ("infantry",)
    assert [each["reason"] for each in table.noted("gain")] == ["triumph", "conquest"]
    assert table.noted("stability_held")[0]["reason"] == "disaster"


def test_11_five_against_three_is_a_retreat_or_one_loss():
    assert lorraine("51 31").do("yes").at("paris") == ["infantry"]
    assert lorraine("51 31").do("no").card("france").pool == ("infantry",)


def test_12_a_tank_that_ties_with_a_minor_army_conquers():
    table = Table("germany tanks berlin, - minor-army poland").attack("germany", "poland", "41 4")
    assert (table.at("poland"), table.game.owner("poland")) == (["infantry"], "germany")


def test_13_a_mobilised_belligerents_production():
    table = Table(wars="germany-france", powers={"germany": pool_limit(1)})
    table.mark("germany", commitment="mobilisation", pool=("infantry",))
    table.run(Produce("germany")).do("done")
    assert table.game.decision.builds == 6
    assert table.markers("offensive") == {"germany": 2}
    assert (
        Table()
        .mark("germany", commitment="mobilisation")
        .counter(Chit("offensive", "germany"))
        .position.actions
        == 2
    )


def test_14_a_civilian_power_gets_one_build_from_three_resources():
    table = Table(powers={"germany": pool_limit(1)}).mark("germany", pool=("infantry",))
    assert table.run(Produce("germany")).do("done").game.decision.builds == 1


@pytest.mark.parametrize("lots", [1, -1])
def test_15_the_order_of_production(lots):
    dice = {"germany": 3, "uk": 2, "japan": 2, "ussr": 2, "italy": 1, "france": 1}
    levels = {
        power: {"commitment": "civilian", "levels": {"civilian": {"effectiveness": number}}}
        for power, number in dice.items()
    }
    table = Table(scenario=world_of_1933(), powers={**levels, "usa": {"surrendered": True}})
    table.position.lots = table.position.lots[::lots]
    assert increasing_order(table.game) == ["france", "italy", "uk", "ussr", "japan", "germany"]


def test_16_a_home_front_bars_its_ideology_from_trumping():
    table = Table().mark("germany", reserve=flag("germany")).mark("france", reserve=flag("france"))
    table.counter(Chit("home_front", "italy"), dice="6")
    assert (may_trump(table.game, "germany"), may_trump(table.game, "france")) == (False, True)


def test_17_the_fall_of_paris():
    table = Table(
        "germany infantry lorraine", "germany-france", areas={"lorraine": {"owner": "germany"}}
    )
    before = table.score("germany"), table.score("france")
    table.attack("germany", "paris", "61 1").finish(dice="1 1")
    assert table.markers()["germany"] == 2
    assert table.card("france").instability == 2
    assert (table.score("germany") - before[0], table.score("france") - before[1]) == (2, -2)


def test_18_france_without_paris_and_lorraine_surrenders_on_one_to_four():
    def surrenders(die):
        lost = {area: {"owner": "germany"} for area in ("paris", "lorraine")}
        table = Table(wars="germany-france", areas=lost).mark("france", instability=2)
        return "france" in table.run(StabilityTest("france", ""), dice=f"1{die}").game.eliminated

    assert [die for die in range(1, 7) if surrenders(die)] == [1, 2, 3, 4]


def test_19_taking_poland_provokes_twice_those_with_an_interest():
    table = Table(scenario=world_of_1933()).stage("germany", "campaign", "poland")
    table.do("activate", "infantry", "berlin", "poland", detail="germany").launch("61 51")
    assert table.game.owner("poland") == "germany"
    assert table.markers() == {"ussr": 2, "france": 2}


def test_20_global_war_in_1939_ends_the_game_after_1944():
    table = Table(wars="germany-france", crisis_markers=1).mark(
        "germany", commitment="mobilisation"
    )
    game = table.game
    game.round = 4
    assert game.round_name() == "1939–40"
    table.flag("germany", "commitment")
    game.dice = Dice(1)
    game.push(NextRound())
    game.advance()
    while game.decision:
        game.apply(table.offered[-1])
    assert (game.round_name(), game.outcome.rule in game.scenario.victory) == ("1943–44", True)


def test_21_a_counter_comes_out_before_the_last_crisis_four_times_in_five():
    def is_drawn(order):
        """With the cup in this order, and the first counter always the one to come."""
        table = Table(scenario=quiet)
        game, table.position.cup = table.game, order
        while True:
            game.dice.script = [1] * (len(table.position.cup) > 1)
            Draw().run(game)
            if table.position.in_hand != CRISIS:
                return True
            game.stack, game.dice.script = [], [1, 1]
            PlayCounter().run(game)
            if not game.stack:
                return False

    table = small_world().crisis_table
    quiet = small_world().changed(crisis_table=[row.changed(peace="nothing") for row in table])
    orders = set(permutations([CRISIS] * small_world().options.crisis_markers + [flag("uk")]))
    assert F(sum(map(is_drawn, orders)), len(orders)) == F(4, 5)


def test_22_one_aid_against_none():
    scenario = with_changes(small_world(), areas={"island": {"civil_war": True}})
    start, won, decisive = Table(scenario=scenario), F(), F()
    start.position.aid = (Aid("island", "right", "uk"),)
    faces = {**{top: [top, 1, 1] for top in range(1, 7)}, 7: [6, 6, 1], 8: [6, 6, 6]}
    for (right, p), (left, q) in product(spread(3).items(), spread(2).items()):
        game = start.game.copy()
        game.dice.script = faces[right] + faces[left][:2]
        resolve_all(game)
        assert game.dice.script == []
        decisive += p * q * (game.owner("island") == "uk")
        won += p * q * (game.owner("island") == "uk" or "island" in game.position.favours)
    assert (won, decisive) == (F(319, 648), F(311, 1944))
