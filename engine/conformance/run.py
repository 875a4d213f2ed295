"""The whole conformance test, for one scenario."""

import random
import tempfile
from collections.abc import Iterable
from pathlib import Path

from engine.conformance.findings import require
from engine.conformance.games import check_game, check_recording
from engine.conformance.hash_seeds import check_hash_seeds
from engine.conformance.set_up import check_set_up
from engine.conformance.table import check_scenario_from
from engine.library import load
from engine.play.bots import DEFAULT_BOT
from engine.play.match import new_game
from engine.registry import ruleset_of
from engine.validation.playable import require_playable
from model.files.scenario_file import save
from model.schema.scenario import Scenario

_SHARE_CHECKED = 0.05
_MOVES_COMPARED = 200


def check_conformance(
    scenario: Scenario | Path | str, *, seeds: Iterable[int] = (1,), max_rounds: int = 10
) -> None:
    """Play a game for each seed with each bot. Raises ConformanceError at the first fault."""
    if not isinstance(scenario, Scenario):
        scenario = load(scenario)
    require_playable(scenario)
    ruleset = ruleset_of(scenario)
    require(DEFAULT_BOT in ruleset.bots, "the ruleset lacks the bot", DEFAULT_BOT)
    check_set_up(scenario, random.Random(1))
    for seed in seeds:
        for bot in ruleset.all_bots():
            check_game(scenario, seed, bot, max_rounds, _SHARE_CHECKED)
    check_scenario_from(new_game(scenario, 1))
    with tempfile.TemporaryDirectory() as folder:
        check_recording(scenario, Path(folder, "game.jsonl"), _MOVES_COMPARED)
        save(scenario, path := Path(folder, "scenario.yaml"))
        check_hash_seeds([path], _MOVES_COMPARED)
