"""Checks one movement action, and carries it out."""

from collections.abc import Iterator
from itertools import pairwise

from engine.play.steps import Action
from engine.rulesets.conquest.board.units import Mission, Unit, by_type, tag
from engine.rulesets.conquest.decisions import Cap, Rule, enforce
from engine.rulesets.conquest.economy.restraint import penalty
from engine.rulesets.conquest.movement.airlift import emplane, emplane_caps
from engine.rulesets.conquest.movement.flight import airdrop_caps, arrival_caps, fly, sky_caps
from engine.rulesets.conquest.movement.landing import Landings
from engine.rulesets.conquest.movement.moves import NEVER_ATTACKS, Moves
from engine.rulesets.conquest.movement.shipping import load, load_caps, unload, unload_caps
from engine.rulesets.conquest.movement.surface import march, march_caps

_MISSIONS: dict[str, Mission] = {
    "move": "attack",
    "raid": "raid",
    "escort": "escort",
    "airdrop": "airdrop",
}
_NOTES = {"raid": "fly_raid", "escort": "fly_escort", "airdrop": "airdrop"}

_UNKNOWN = Rule(
    "movement", "Move, raid or escort with, drop, load or unload a unit type, or finish."
)
_ROUTE = Rule("movement", "A route leads from one area to another through adjacent areas.")
_PASSAGE = Rule("special passages", "That way to {area} is not open to {item}.")
_AVAILABLE = Rule("movement", "{area} holds {most} such {item} that can still move.")


def order_caps(moves: Moves, action: Action) -> Iterator[Cap]:
    """Read these only as far as the first that forbids the action."""
    if (
        action.verb not in (*_MISSIONS, "load", "unload", "emplane")
        or action.item not in moves.types
    ):
        yield Cap(0, _UNKNOWN)
    if action.verb == "emplane":
        yield from emplane_caps(moves, action)
        return
    yield from _route_caps(moves, action)
    if action.verb == "load":
        yield from load_caps(moves, action)
    elif action.verb == "unload":
        yield from unload_caps(moves, action)
    else:
        yield from _journey_caps(moves, action)


def give_order(moves: Moves, action: Action) -> None:
    """Raises Refusal, having changed nothing, if the action breaks a rule."""
    enforce(moves.game, action, order_caps(moves, action))
    if action.verb == "load":
        _note(moves, "load", action)
        load(moves, action)
    elif action.verb == "emplane":
        _note(moves, "emplane", action)
        emplane(moves, action)
    elif action.verb == "unload":
        _note(moves, "assault" if moves.combat else "unload", action)
        unload(moves, action)
    else:
        units = _named_units(moves, action)[: action.count]
        _note_journey(moves, action, units)
        if action.verb == "move" and action.item not in moves.board.aircraft_types:
            march(moves, units, action.path)
        else:
            fly(moves, units, action.path, _MISSIONS[action.verb])


def _route_caps(moves: Moves, action: Action) -> Iterator[Cap]:
    if len(action.path) < 2:
        yield Cap(0, _ROUTE)
    for here, there in pairwise(action.path):
        users = moves.board.passages.get((here, there))
        if users is None and there not in moves.board.neighbours.get(here, ()):
            yield Cap(0, _ROUTE)
        if users is not None and (action.verb != "move" or action.item not in users):
            yield Cap(0, _PASSAGE, there)


def _named_units(moves: Moves, action: Action) -> list[Unit]:
    return [
        unit
        for unit in moves.game.position.units[action.path[0]]
        if unit.type == action.item
        and moves.may_act(unit)
        and tag(unit, moves.power) == action.detail
    ]


def _journey_caps(moves: Moves, action: Action) -> Iterator[Cap]:
    path, units = action.path, _named_units(moves, action)
    yield Cap(len(units), _AVAILABLE, path[0])
    if moves.sits_out(action.item):
        yield Cap(0, NEVER_ATTACKS)
    if action.verb == "airdrop":
        yield from airdrop_caps(moves, units[0], path)
    elif action.verb != "move" or action.item in moves.board.aircraft_types:
        due = penalty(moves.game, moves.power) if action.verb == "raid" else 0
        yield from sky_caps(moves, action.item, path, moves.reach(units[0], path[0]), due)
        yield from arrival_caps(moves, Landings(moves), units, path, _MISSIONS[action.verb])
    else:
        yield from march_caps(moves, units[0], path)


def _note_journey(moves: Moves, action: Action, units: list[Unit]) -> None:
    game, area = moves.game, action.path[-1]
    if action.verb != "move":
        _note(moves, _NOTES[action.verb], action)
        return
    is_hostile = bool(game.enemy_units(moves.power, area)) or not (
        area in moves.board.seas or game.is_friendly(moves.power, area)
    )
    kind = "advance" if moves.combat and is_hostile else "move"
    if cargo := by_type(passenger for unit in units for passenger in unit.cargo):
        _note(moves, f"{kind}_laden", action, cargo=cargo)
    else:
        _note(moves, kind, action)


def _note(moves: Moves, kind: str, action: Action, **details: object) -> None:
    moves.game.note(
        kind,
        power=moves.power,
        units={action.item: action.count},
        origin=action.path[0],
        area=action.path[-1],
        path=list(action.path),
        **details,
    )
