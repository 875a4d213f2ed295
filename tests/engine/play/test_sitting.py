"""People and bots at one game: undo, seats, rulings, saving and taking over."""

import itertools

import pytest

from engine import library, play
from engine.conformance.games import check_game
from engine.play import briefing
from engine.play.history import Comment
from engine.play.match import result_sentence
from engine.play.replay import recompute
from engine.play.replay_file import read_replay
from engine.play.rulings import Ruling
from engine.play.saving import save_position
from engine.play.sitting import BY_FILE, HUMAN, Sitting, handed_over
from engine.play.steps import Action, Refusal
from model import set_value
from model.edits.items import new_item
from model.schema.conditions import AllOf, Income, NoneOf, Round

PASS, SPY, SCHEME = Action("pass"), Action("spy"), Action("scheme", "lake")
CLAIM = Action("claim", path=("middle",))
BOTH = {"red": HUMAN, "blue": HUMAN}


def let_bots_play(sitting, most=None):
    for played in itertools.islice(sitting.bot_moves(), most):
        sitting.adopt(played)


def log_of(sitting):
    return [line.text for line in sitting.history.lines]


def saved(sitting, tmp_path):
    sitting.save(tmp_path / "game.jsonl")
    return read_replay(tmp_path / "game.jsonl")


def test_bots_at_the_table_play_the_game_that_the_command_plays(valley):
    sitting = Sitting.start(valley, 4, dict.fromkeys(valley.powers, "random"))
    let_bots_play(sitting)
    assert sitting.history.result == play(valley, seed=4, bots="random")


def test_a_ruleset_with_secrets_conforms(intrigue):
    check_game(intrigue, 1, "random", max_rounds=6, share_checked=1)


def test_undo_restores_the_position_and_the_log(intrigue):
    sitting = Sitting.start(intrigue, 1, BOTH)
    before, log = save_position(sitting.game), log_of(sitting)
    sitting.play([SCHEME])
    sitting.play([PASS])
    sitting.history.pin(sitting.history.last, Comment("Too easy"))
    sitting.undo()
    sitting.undo()
    assert (save_position(sitting.game), log_of(sitting)) == (before, log)
    assert sitting.history.moments[-1].comments == (Comment("Too easy"),)
    assert not sitting.can_undo


@pytest.mark.parametrize("final", [CLAIM, SPY])
def test_undo_stops_at_a_die_roll_or_a_reveal(intrigue, final):
    sitting = Sitting.start(intrigue, 1, BOTH)
    sitting.play([PASS])
    sitting.play([final])
    assert not sitting.can_undo
    sitting.play([PASS])
    sitting.undo()
    assert not sitting.can_undo


def test_a_refused_action_leaves_no_trace(valley):
    sitting = Sitting.start(valley, 1, BOTH)
    with pytest.raises(Refusal, match="Rule: claiming"):
        sitting.play([Action("claim", path=("east",))])
    assert (sitting.history.last, sitting.can_undo) == (0, False)


def test_the_bot_finishes_one_phase_and_hands_the_seat_back(valley):
    sitting = Sitting.start(valley, 1, {"red": HUMAN})
    sitting.delegate()
    let_bots_play(sitting)
    assert [moment.seat for moment in sitting.history.moments] == [None, "red", "blue"]
    assert (sitting.asked, sitting.player) == ("red", HUMAN)


def test_seats_change_hands_in_mid_game(valley):
    sitting = Sitting.start(valley, 1, BOTH)
    sitting.play([PASS])
    sitting.seat({"red": "random", "blue": "a bot that is not installed"})
    assert sitting.seats == {"red": "random", "blue": "standard"}
    let_bots_play(sitting)
    assert sitting.history.result


def test_a_saved_game_resumes_with_its_secrets_seats_and_comments(intrigue, tmp_path):
    sitting = Sitting.start(intrigue, 1, BOTH)
    sitting.play([SCHEME])
    sitting.history.pin(1, Comment("Łódź <b>\n東京", "lake"))
    replay = saved(sitting, tmp_path)
    resumed = Sitting.resumed(replay, replay.seats)
    assert save_position(resumed.game) == save_position(sitting.game)
    assert resumed.history.moments == sitting.history.moments
    assert (resumed.seats, replay.shortfall()) == (BOTH, "")


def test_a_game_can_be_taken_over_at_every_moment(valley):
    sitting, positions = Sitting.start(valley, 3, dict.fromkeys(valley.powers, "random")), []
    while sitting.asked:
        positions.append((save_position(sitting.game), sitting.game.view().areas))
        let_bots_play(sitting, most=1)
    for moment, (position, areas) in enumerate(positions):
        branch = Sitting.taken_over(sitting.history, moment, BOTH)
        assert save_position(branch.game) == position
        assert branch.history.view_at(branch.history.last).areas == areas
    assert sitting.history.result


def test_corrections_and_a_resignation_are_logged_and_play_again(valley, tmp_path):
    sitting = Sitting.start(valley, 1, BOTH)
    sitting.rule(Ruling("add_units", "blue", "middle", "walker", 2))
    sitting.rule(Ruling("set_owner", "blue", "middle"))
    sitting.rule(Ruling("give_money", "red", amount=5))
    sitting.rule(Ruling("take_money", "red", amount=2))
    sitting.rule(Ruling("resign", "red"))
    assert log_of(sitting)[1:] == [
        "Correction: Blue gets 2 Walker in Middle.",
        "Correction: Middle passes to Blue.",
        "Correction: Red gains 5 money.",
        "Correction: Red loses 2 money.",
        "Resignation by North.",
    ]
    view = sitting.history.view_at(sitting.history.last)
    assert (view.areas["middle"].owner, view.tracks.rows["red"]) == ("blue", (3,))
    result = recompute(saved(sitting, tmp_path))
    assert result_sentence(valley, result) == "Victory for Blue in round 1, by resignation."


@pytest.mark.parametrize(
    ("ruling", "said"),
    [
        (Ruling("give_money"), "Choose the power"),
        (Ruling("set_owner", "red", "atlantis"), "Choose the area"),
        (Ruling("add_units", "red", "west", "walker", -1), "Choose the amount"),
        (Ruling("remove_units", "red", "west", "walker"), "no such correction"),
    ],
)
def test_a_senseless_correction_is_refused(valley, ruling, said):
    sitting = Sitting.start(valley, 1, BOTH)
    with pytest.raises(Refusal, match=said):
        sitting.rule(ruling)
    assert not sitting.can_undo


def test_among_three_sides_a_bot_plays_on_for_one_that_resigns_but_cannot_win(valley):
    three = valley.changed(powers={**valley.powers, "green": new_item(valley, "powers")})
    three = set_value(three, ("areas", "middle", "owner"), "green")
    three = set_value(three, ("victory", "conquest", "when"), Round(value=1))
    sitting = Sitting.start(three, 1, {"red": HUMAN})
    sitting.rule(Ruling("resign", "red"))
    assert sitting.history.result is None
    let_bots_play(sitting)
    assert sitting.history.result.winners == ("blue", "green")


def test_whoever_receives_the_file_takes_the_awaited_seat(valley, tmp_path):
    sitting = Sitting.start(valley, 1, {"red": HUMAN, "blue": BY_FILE})
    assert handed_over(saved(sitting, tmp_path)) is None
    sitting.play([PASS])
    assert list(sitting.bot_moves()) == []
    assert handed_over(saved(sitting, tmp_path)) == {"red": BY_FILE, "blue": HUMAN}


@pytest.mark.parametrize(
    ("condition", "progress"),
    [
        (AllOf(of=(Income(value=2), Round(value=4))), (0.25, "round 1 of 4")),
        (Income(value=0, compare="at_most"), (0, "1 down to 0")),
        (NoneOf(of=(Round(value=4),)), (1, "met")),
    ],
)
def test_progress_toward_a_victory_rule_is_that_of_its_furthest_part(valley, condition, progress):
    scenario = set_value(valley, ("victory", "conquest", "when"), condition)
    goals = Sitting.start(scenario, 1, BOTH).history.view_at(0).goals
    assert goals == (("conquest", "north", *progress), ("conquest", "blue", *progress))


def test_the_briefing_names_only_the_rules_that_are_special(valley):
    assert briefing.special_rules(valley) == []
    assert briefing.byline(valley.changed(author="Ann", version="2")) == "By Ann · Version 2"
    modern = " ".join(briefing.special_rules(library.load("modern-world")))
    assert "There is no research." in modern
    assert "named goal" not in modern
    rules = " ".join(briefing.special_rules(library.load("world-1941")))
    assert "Idle submarines: Submarine units of USSR, UK and USA may not fire in round 1." in rules
    assert "Half is built at home. At most half" in rules
    assert "chosen below" not in rules
    assert "USA gets 1 Carrier" in rules


def test_a_bot_s_answer_under_rules_with_secrets_cannot_be_undone(drill):
    sitting = Sitting.start(drill, 1, {"red": HUMAN})
    sitting.play([Action("rest")])
    assert sitting.can_undo
    sitting.adopt(next(sitting.bot_moves()))
    assert not sitting.can_undo


def test_a_moment_holds_only_the_areas_panels_and_cards_that_changed(drill):
    sitting = Sitting.start(drill, 1, BOTH)
    for action in (
        Action("honour", "bank"),
        Action("rest"),
        Action("march", "red-4", path=("west",)),
    ):
        sitting.play([action])
    _, honoured, rested, marched = (moment.view for moment in sitting.history.moments)
    assert {name: list(honoured[name]) for name in honoured} == {
        "panels": ["honours"],
        "cards": ["bank"],
    }
    assert (rested["panels"], rested["cards"]) == ({"honours": None}, {"bank": None})
    assert (list(marched["areas"]), marched["panels"]) == (["west"], {"reserve": None})
    shown = [list(sitting.history.view_at(moment).panels) for moment in (3, 1, 2, 0)]
    assert shown == [[], ["reserve", "honours"], ["reserve"], ["reserve"]]
