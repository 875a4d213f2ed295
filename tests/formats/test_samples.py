"""Files that earlier releases stored open whole, whatever has happened to the rules since."""

import json

import pytest

from engine import library, validate
from engine.play import replay_file
from engine.play.game import Game
from engine.play.sitting import Sitting
from engine.playtest import journal
from engine.registry import find_schema
from model.schema.scenario import FORMAT
from tests.formats.freezing import CONTENTS, DEFAULTS, SAMPLES, contents_of, defaults, scenario_in

FROZEN = {
    path.with_name(name): contents
    for path in sorted(SAMPLES.glob(f"*/{CONTENTS}"))
    for name, contents in json.loads(path.read_text(encoding="utf-8")).items()
}


def each(*patterns):
    paths = [path for path in FROZEN if any(map(path.match, patterns))]
    assert paths
    return pytest.mark.parametrize(
        "path", paths, ids=lambda path: f"{path.parent.name}/{path.name}"
    )


@each("*")
def test_it_shows_what_it_did_and_runs_no_rules(path, monkeypatch):
    monkeypatch.delattr(Game, "apply")
    assert contents_of(path) == FROZEN[path]


@each("*.yaml", "*.wartable", "*.zip")
def test_a_scenario_still_has_no_errors(path):
    assert [each for each in validate(scenario_in(path)) if each.severity == "error"] == []


@each("*-saved.jsonl")
def test_a_saved_game_goes_on(path):
    sitting = Sitting.resumed(replay_file.read_replay(path), {})
    moves = [played for _, played in zip(range(40), sitting.bot_moves(), strict=False)]
    assert len(moves) == 40 or moves[-1].game.outcome


def test_no_default_changes_within_a_format_version():
    newest = max(SAMPLES.glob(f"*/{DEFAULTS}"), key=lambda path: int(path.parent.name))
    frozen, now = json.loads(newest.read_text(encoding="utf-8")), defaults()
    assert {key: now.get(key, "gone") for key in frozen} == frozen


def test_there_is_a_sample_of_the_newest_version_of_each_format():
    def versions(pattern):
        paths = (path for path in FROZEN if path.match(pattern))
        return {json.loads(path.read_bytes().splitlines()[0])["format"] for path in paths}

    assert len(replay_file.UPGRADES) + 1 in versions("*.jsonl")
    assert len(journal.UPGRADES) + 1 in versions("*.playtest")
    written = [path.read_text(encoding="utf-8") for path in FROZEN if path.match("*.yaml")]
    for ruleset in {library.ruleset_named_in(path) for path in library.shipped().values()}:
        own = len(find_schema(ruleset).UPGRADES) + 1
        heading = f"format: {FORMAT}\nruleset: {ruleset}\n"
        heading += f"ruleset_format: {own}\n" if own > 1 else ""
        assert any(heading in text for text in written)
