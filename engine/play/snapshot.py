"""Turns a position between two turns into a scenario that starts there."""

from collections.abc import Mapping
from typing import Any

from engine.play.game import Game
from engine.play.view import View
from model.edits.items import new_item, unused_id
from model.schema import conditions
from model.schema.conditions import Condition
from model.schema.goals import Event
from model.schema.record import Item, name_of
from model.schema.scenario import Scenario
from model.sentences import names


def scenario_from(game: Game[Any, Any]) -> Scenario:
    """The round in play becomes round 1, and the power whose turn it is moves first."""
    scenario: Scenario = game.scenario
    view, rounds_past = game.view(), game.round - 1
    order = list(scenario.powers)
    first = _first_mover(game)
    areas = {
        area_id: scenario.areas[area_id].changed(owner=shown.owner, bases=shown.bases)
        for area_id, shown in view.areas.items()
    }
    return scenario.changed(
        name=f"{scenario.name}, {view.round_name}",
        briefing=(
            f"This position comes from a game of “{scenario.name}” ({view.round_name}). "
            f"{name_of(scenario.powers, order[first])} moves first."
        ),
        options=scenario.options.changed(**game.switched_options),
        powers={power: scenario.powers[power] for power in order[first:] + order[:first]},
        areas={**scenario.areas, **areas},
        forces=_forces(scenario, view),
        victory={
            rule_id: rule.changed(when=_earlier(rule.when, rounds_past))
            for rule_id, rule in scenario.victory.items()
        },
        events=_events_to_come(scenario.events, game.fired_events, rounds_past),
    )


def shift_notice(game: Game[Any, Any]) -> str:
    """What starting in the middle of a round does to the scenario, if this position is there."""
    powers, first = game.scenario.powers, _first_mover(game)
    if not first:
        return ""
    order = list(powers)
    return (
        f"Every round will begin with {name_of(powers, order[first])}, and end with "
        f"{names(powers, order[:first])}. That gives the latter one more turn before each "
        "deadline, and dates their turns one round earlier. To avoid this, start from the "
        "beginning of a round."
    )


def _first_mover(game: Game[Any, Any]) -> int:
    order = list(game.scenario.powers)
    return order.index(game.view().turn or (game.decision.seat if game.decision else order[0]))


def _forces(scenario: Scenario, view: View) -> dict[str, Item]:
    forces: dict[str, Item] = {}
    for area_id, shown in view.areas.items():
        carrier = None
        for piece in shown.pieces:
            force_id = unused_id(forces, f"{area_id}-{piece.unit}")
            place = {"aboard": carrier} if piece.aboard else {"area": area_id}
            forces[force_id] = new_item(
                scenario, "forces", power=piece.power, unit=piece.unit, count=piece.number, **place
            )
            carrier = carrier if piece.aboard else force_id
    return forces


def _events_to_come(
    events: Mapping[str, Event], fired: tuple[str, ...], rounds_past: int
) -> dict[str, Event]:
    return {
        event_id: event.changed(when=_earlier(event.when, rounds_past))
        for event_id, event in events.items()
        if event.check != "game_start" and (event.repeat or event_id not in fired)
    }


def _earlier(condition: Condition, rounds: int) -> Condition:
    match condition:
        case conditions.AllOf() | conditions.AnyOf() | conditions.NoneOf():
            return condition.changed(of=tuple(_earlier(each, rounds) for each in condition.of))
        case conditions.Round() if condition.value > rounds or condition.compare == "at_least":
            return condition.changed(value=max(1, condition.value - rounds))
        case conditions.Round():
            return conditions.AnyOf()  # Its round has passed, and this never holds.
        case _:
            return condition
