"""The manual's example ruleset is installed as a package of its own, and played."""

import re
import sys
from pathlib import Path

import pytest

import engine
from editor.cli.main import run
from engine import library, ruleset_api
from engine.play.match import new_game
from engine.ruleset_api import Action, ConformanceError, Dice, Option, check_conformance
from model import set_value

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "skirmish"
MANUAL = ROOT / "docs" / "write-a-ruleset.md"


def test_the_manual_prints_the_whole_example_and_every_name_of_the_api():
    page = MANUAL.read_text("utf-8")
    printed = "".join(re.findall(r"```python\n(.*?)```", page.split("## Test it")[0], re.DOTALL))
    assert printed.split() == (EXAMPLE / "skirmish" / "rules.py").read_text("utf-8").split()
    assert (EXAMPLE / "pyproject.toml").read_text("utf-8") in page
    assert [name for name in ruleset_api.__all__ if f"`{name}`" not in page] == []


def test_it_plays_is_replayed_and_is_playtested_in_workers(skirmish, tmp_path, capsys):
    assert engine.validate(skirmish) == []
    result = engine.play(skirmish, seed=1, replay=tmp_path / "game.jsonl")
    assert result.reason == "all"
    assert run(["replay", str(tmp_path / "game.jsonl"), "--json"]) == 0
    assert result.digest in capsys.readouterr().out
    report = engine.playtest(skirmish, games=20, jobs=2)
    assert (report.games, report.crashed, report.unfinished) == (20, 0, 0)


def test_its_template_and_its_checks_reach_the_command_line(skirmish, tmp_path, capsys):
    mine = tmp_path / "mine.yaml"
    assert run(["new", "skirmish", "-o", str(mine)]) == 0
    mine.write_text(mine.read_text("utf-8").replace("army", "horde"), "utf-8")
    assert run(["validate", str(mine)]) == 1
    assert "no-army" in capsys.readouterr().out


def test_ten_attackers_beat_ten_defenders_as_in_risk(skirmish):
    assert round(engine.odds(skirmish, "10 army", "10 army").attacker, 3) == 0.568
    game, battles = new_game(set_value(skirmish, ("forces", "north", "count"), 10), 1), 6000
    game.position.armies["northwest"] = 8
    game.apply(Action("deploy", "army", 3, ("northwest",)))
    won = 0
    for seed in range(battles):
        trial = game.copy()
        trial.dice = Dice(seed)
        trial.apply(Action("attack", "army", 10, ("northwest", "north")))
        won += trial.owner("north") == "red"
    # Three standard errors.
    assert won / battles == pytest.approx(0.568, abs=0.02)


def test_it_conforms(skirmish):
    check_conformance(library.templates()["skirmish"])


def _shares_its_armies(rules):
    return rules.Position, "copy", lambda self: rules.Position(dict(self.owners), self.armies)


def _accepts_anything(rules):
    return rules.Attack, "answer", lambda self, game, action: None


def _lists_too_much(rules):
    return rules.Attack, "options", lambda self, game: iter([Option("Win", Action("win"))])


def _keeps_state_outside_the_position(rules):
    def income(game, power):
        game.paid = getattr(game, "paid", 0) + 1
        return game.paid

    return rules.Game, "income", income


def _lacks_a_phrase(rules):
    return rules.Skirmish, "phrases", {}


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (_shares_its_armies, "playing on a copy changed the game"),
        (_accepts_anything, "an illegal action is accepted"),
        (_lists_too_much, "a listed option is refused"),
        (_keeps_state_outside_the_position, "a resumed game went another way"),
        (_lacks_a_phrase, "a log entry has no phrase"),
    ],
)
def test_the_conformance_test_names_a_fault(skirmish, monkeypatch, spoil, fault):
    monkeypatch.setattr(*spoil(sys.modules["skirmish.rules"]))
    with pytest.raises(ConformanceError, match=fault):
        check_conformance(skirmish)
