"""Victory rules and events, under the toy ruleset."""

import pytest

from engine.play.conditions import holds
from engine.play.dice import Dice
from engine.play.match import Match, SeatingError, bots_by_seat, new_game
from engine.play.rounds import begin
from engine.play.steps import Action, Refusal
from engine.registry import ruleset_of
from model.schema.goals import VictoryRule

PASS = Action("pass")


def started(scenario, rolls=(), max_rounds=9, **changes):
    scenario = scenario.changed(**changes)
    game = ruleset_of(scenario).start(scenario, Dice(0, list(rolls)))
    begin(game, max_rounds)
    return game


def pass_turns(game, turns):
    for _ in range(turns):
        game.apply(PASS)


@pytest.mark.parametrize(
    ("condition", "for_north", "for_blue"),
    [
        ({"kind": "areas", "value": 2}, True, False),
        ({"kind": "areas", "areas": ["east"]}, False, True),
        ({"kind": "areas", "region": "shore", "every": True}, False, False),
        ({"kind": "areas", "areas": ["west", "middle"], "every": True}, True, False),
        ({"kind": "areas", "tag": "unused", "every": True}, False, False),
        ({"kind": "areas", "who": "blue", "compare": "exactly", "value": 1}, True, True),
        ({"kind": "capitals"}, False, False),
        ({"kind": "capitals", "whose": "own"}, True, True),
        ({"kind": "cities"}, True, False),
        ({"kind": "income", "compare": "at_most", "value": 1}, False, True),
        ({"kind": "resource", "resource": "ore", "value": 2}, True, False),
        ({"kind": "units", "units": ["boat"]}, False, True),
        ({"kind": "units", "areas": ["west"], "value": 2}, True, False),
        ({"kind": "measure", "measure": "coins", "value": 4}, False, True),
        ({"kind": "round", "value": 2}, False, False),
        ({"kind": "all", "of": [{"kind": "cities"}, {"kind": "round"}]}, True, False),
        ({"kind": "any", "of": [{"kind": "cities"}, {"kind": "round"}]}, True, True),
        ({"kind": "not", "of": [{"kind": "cities"}]}, False, True),
    ],
)
def test_conditions(valley, condition, for_north, for_blue):
    game = started(valley)
    game.change_owner("middle", "red")
    game.change_money("blue", 4)
    when = VictoryRule(when=condition).when
    assert (holds(game, when, "north"), holds(game, when, "blue")) == (for_north, for_blue)


def test_the_first_rule_that_holds_ends_the_game_at_its_own_moment(valley):
    always = {"kind": "round"}
    game = started(
        valley,
        victory={
            "late": {"check": "round_end", "winner": "red", "when": always},
            "never": {"check": "turn_end", "when": {"kind": "round", "value": 5}},
            "first": {"check": "turn_end", "winner": "blue", "when": always},
            "second": {"check": "turn_end", "result": "draw", "when": always},
        },
    )
    game.apply(PASS)
    assert game.outcome == (("blue",), "first")
    with pytest.raises(Refusal, match="The game is over"):
        game.apply(PASS)


def test_a_powers_win_is_its_sides(valley):
    game = started(valley, victory={"won": {"winner": "red", "when": {"kind": "round"}}})
    pass_turns(game, 2)
    assert game.outcome.winners == ("north",)


def test_a_game_that_is_cut_off_is_no_draw(valley):
    drawn = valley.changed(victory={"peace": {"result": "draw", "when": {"kind": "round"}}})
    assert Match(drawn, 1).finish().reason == "peace"
    result = Match(valley.changed(victory={}), 1, max_rounds=3).finish()
    assert (result.winners, result.reason, result.rounds) == ((), "limit", 3)


@pytest.mark.parametrize(("repeat", "coins"), [(False, 5), (True, 10)])
def test_an_event_waits_for_its_condition_and_repeats_only_if_told_to(valley, repeat, coins):
    gift = {"kind": "change_money", "power": "red", "amount": 5}
    event = {"when": {"kind": "round", "value": 2}, "repeat": repeat, "effects": [gift]}
    game = started(valley, events={"gift": event})
    assert game.position.coins["red"] == 0
    pass_turns(game, 4)
    assert game.position.coins == {"red": coins, "blue": 0}


@pytest.mark.parametrize(("roll", "area"), [(2, "west"), (3, "middle"), (4, "middle"), (5, "east")])
def test_a_die_picks_among_an_events_places(valley, roll, area):
    effect = {"kind": "place_units", "units": {"walker": 9}, "areas": ["west", "middle", "east"]}
    game = started(valley, [roll], events={"drop": {"check": "game_start", "effects": [effect]}})
    assert (None, "walker", 9) in game.unit_counts(area)


def test_events_change_owners_and_options_and_show_messages(valley):
    effects = [
        {"kind": "change_owner", "areas": ["middle"], "power": "blue"},
        {"kind": "switch_option", "option": "polite", "value": "true"},
        {"kind": "message", "text": "Be {kind}."},
    ]
    game = started(valley, events={"truce": {"effects": effects}})
    assert game.owner("middle") == "blue"
    assert game.claimable("red") == ["lake"]
    assert ("message", {"text": "Be {kind}."}) in game.log


def test_a_bot_cannot_foresee_the_dice(valley):
    seen = [new_game(valley, seed).seen_by("red").dice.rolls(9, 6) for seed in (1, 2)]
    assert seen[0] == seen[1] != new_game(valley, 1).dice.rolls(9, 6)


def test_dice_are_even():
    rolls = Dice(1).rolls(60_000, 6)
    assert all(rolls.count(face) == pytest.approx(10_000, abs=300) for face in range(1, 7))


def test_a_seats_bot_wins_over_its_sides_and_that_over_everyones(valley):
    assert bots_by_seat(valley, {"north": "random"}) == {"red": "random", "blue": "standard"}
    wishes = {"": "random", "north": "random", "red": "standard"}
    assert bots_by_seat(valley, wishes) == {"red": "standard", "blue": "random"}
    with pytest.raises(SeatingError, match="Use north, blue or red"):
        bots_by_seat(valley, {"south": "random"})
