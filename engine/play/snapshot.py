"""Turns a position between two turns into a scenario that starts there."""

from collections.abc import Sequence
from typing import Any

from engine.play.conditions import holds, streak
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
    view = game.view()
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
            rule_id: rule.changed(
                when=carried_over(game, rule.when, [rule.winner] if rule.winner else ())
            )
            for rule_id, rule in scenario.victory.items()
        },
        events=_events_to_come(game),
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


def _events_to_come(game: Game[Any, Any]) -> dict[str, Event]:
    return {
        event_id: event.changed(when=carried_over(game, event.when))
        for event_id, event in game.scenario.events.items()
        if event.check != "game_start" and (event.repeat or event_id not in game.fired_events)
    }


def carried_over(
    game: Game[Any, Any], condition: Condition, subjects: Sequence[str] = ()
) -> Condition:
    """The condition for a scenario that starts here. With no subjects, it is asked of any side."""
    subjects, rounds = subjects or game.scenario.playing_sides(), game.round - 1
    if isinstance(condition, conditions.Group):
        moved = condition.changed(
            of=tuple(carried_over(game, part, subjects) for part in condition.of)
        )
        if isinstance(condition, conditions.HeldFor):
            longest = max(streak(game, condition, who) for who in subjects)
            return moved.changed(already=min(longest, condition.rounds))
        return moved
    match condition:
        case conditions.WasAttacked() if all(holds(game, condition, who) for who in subjects):
            return conditions.AllOf()
        case conditions.Round() if condition.value > rounds or condition.compare == "at_least":
            return condition.changed(value=max(1, condition.value - rounds))
        case conditions.Round():
            return conditions.AnyOf()  # Its round has passed, and this never holds.
        case _:
            return condition
