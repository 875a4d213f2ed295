"""A game's position as plain data, by step names and ids, and back again."""

import functools
import hashlib
import json
from typing import Any

from pydantic import TypeAdapter

from engine.play.dice import Dice
from engine.play.game import Game, Outcome
from engine.play.rounds import CORE_STEPS
from engine.play.steps import Step
from engine.registry import ruleset_of
from model.schema.scenario import Scenario

_DIGEST_LENGTH = 16


@functools.cache
def _adapter(value_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(value_type)


def _plain(value: object) -> Any:
    value_type: type = type(value)
    return _adapter(value_type).dump_python(value, mode="json")


def save_position(game: Game[Any, Any]) -> dict[str, Any]:
    return {
        "round": game.round,
        "max_rounds": game.max_rounds,
        "dice": game.dice.state,
        "fired_events": list(game.fired_events),
        "switched_options": dict(game.switched_options),
        "attacks": [list(pair) for pair in game.attacks],
        "resigned": list(game.resigned),
        "eliminated": list(game.eliminated),
        "streaks": dict(game.streaks),
        "asked": game.decision and game.decision.seat,
        "outcome": game.outcome and game.outcome._asdict(),
        "stack": [[step.name, _plain(step)] for step in game.stack],
        "position": _plain(game.position),
    }


def _steps_of(ruleset_class: type) -> dict[str, type[Step[Any]]]:
    """By name: the engine's own steps, and those defined in the ruleset's package."""
    module = ruleset_class.__module__
    package = f"{module.rpartition('.')[0] or module}."
    found: dict[str, type[Step[Any]]] = {step.name: step for step in CORE_STEPS}
    family = Step.__subclasses__()
    for step in family:
        family += step.__subclasses__()
        if "name" in vars(step) and f"{step.__module__}.".startswith(package):
            found[step.name] = step
    return found


def resume(scenario: Scenario, saved: dict[str, Any]) -> Game[Any, Any]:
    ruleset = ruleset_of(scenario)
    game = ruleset.start(scenario, Dice(saved["dice"]))
    steps = _steps_of(type(ruleset))
    game.dice = Dice(saved["dice"])
    game.round = saved["round"]
    game.max_rounds = saved["max_rounds"]
    game.fired_events = tuple(saved["fired_events"])
    game.attacks = tuple((attacker, victim) for attacker, victim in saved["attacks"])
    game.resigned = tuple(saved["resigned"])
    game.eliminated = _adapter(tuple[str, ...]).validate_python(saved["eliminated"])
    game.streaks = _adapter(dict[str, int]).validate_python(saved["streaks"])
    game.outcome = saved["outcome"] and _adapter(Outcome).validate_python(saved["outcome"])
    game.stack = [_adapter(steps[name]).validate_python(fields) for name, fields in saved["stack"]]
    position_type: type = type(game.position)
    game.position = _adapter(position_type).validate_python(saved["position"])
    game.use_options(saved["switched_options"])
    return game


def digest(game: Game[Any, Any]) -> str:
    """A fingerprint of the position and the dice: equal only for games that went the same way."""
    return fingerprint(save_position(game))


def fingerprint(saved: dict[str, Any]) -> str:
    text = json.dumps(saved, sort_keys=True)
    return hashlib.sha256(text.encode("utf-8")).hexdigest()[:_DIGEST_LENGTH]
