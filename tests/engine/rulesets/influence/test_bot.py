"""The standard bot plays for points and watches threats."""

import random

import pytest

from engine.play.match import Match
from engine.rulesets.influence.aftermath.returns import Returns
from engine.rulesets.influence.aftermath.threat import Defend
from engine.rulesets.influence.bots.standard import StandardBot
from engine.rulesets.influence.turn.cubes import AddInfluence
from engine.rulesets.influence.turn.preparation import ChooseFocus
from tests.engine.rulesets.influence.desk import EVERYONE, spheres


def finish(desk):
    game = desk.game
    while decision := game.decision:
        bot = StandardBot(decision.seat, random.Random(1))
        game.apply(bot.choose(game.seen_by(decision.seat), decision))


def test_it_beats_random_players_from_every_seat():
    for seed, seat in enumerate(EVERYONE):
        assert Match(spheres(), seed, {"": "random", seat: "standard"}).finish().winners == (seat,)


def test_it_fills_the_last_permanent_slot_only_where_it_gains_by_the_scoring(desk):
    desk.game.round, desk.game.position.phase, desk.game.position.turn = 6, "actions", 4
    desk.cubes("americas", 1, usa=3)
    finish(desk.run(AddInfluence("usa", "americas")))
    desk.cubes("south-asia", 1, china=3, russia=2, eu=2)
    finish(desk.run(AddInfluence("usa", "south-asia")))
    assert (desk.arena("americas").open_slots, desk.arena("south-asia").open_slots) == (0, 1)


def test_it_reinforces_where_it_is_threatened(desk):
    desk.game.position.phase, desk.game.position.turn = "actions", 4
    desk.armies("south-asia", russia=1, eu=1, usa=1)
    finish(desk.play("china", "reinforce"))
    assert "china" not in desk.threat()


def test_it_keeps_the_token_that_will_defend_it(desk):
    desk.usa.engaged = ("americas", "mena")
    desk.armies("americas", russia=1, china=1)
    finish(desk.run(Returns("usa"), Defend("usa")))
    assert (desk.usa.money, desk.usa.points) == (35, 5)


def test_it_chooses_military_focus_when_that_wards_off_many_threats(desk):
    for region in desk.game.board.zones["usa"]:
        desk.armies(region, russia=1, china=1)
    desk.game.position.phase = "preparation"
    finish(desk.run(ChooseFocus("usa")))
    assert desk.usa.focus == "military"


@pytest.mark.parametrize(("food", "level"), [(10, 3), (2, 2)])
def test_it_raises_a_production_only_if_it_has_the_makings(desk, food, level):
    desk.game.round, desk.game.position.phase = 3, "preparation"
    for region in desk.game.board.zones["russia"]:
        desk.armies(region, usa=1, china=1)
    desk.russia.money = 60
    desk.russia.stock.update(materials=10, food=food, armies=0)
    finish(desk.run(ChooseFocus("russia")))
    assert (desk.russia.focus, desk.russia.production["armies"]) == ("military", level)
