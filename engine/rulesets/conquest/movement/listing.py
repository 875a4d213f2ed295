"""Lists a power's moves, with one route to each destination. Other legal routes are taken too."""

from collections.abc import Iterator
from dataclasses import replace

from engine.play.steps import Action, Option
from engine.rulesets.conquest.board.units import Unit, alike, full_tag, tag
from engine.rulesets.conquest.decisions import describe, most_allowed
from engine.rulesets.conquest.economy.restraint import penalty_notice
from engine.rulesets.conquest.movement.airlift import airlifters
from engine.rulesets.conquest.movement.flight import (
    airdrop_caps,
    arrival_caps,
    drop_range,
    may_escort,
    may_raid,
)
from engine.rulesets.conquest.movement.landing import Landings
from engine.rulesets.conquest.movement.moves import Moves, Path
from engine.rulesets.conquest.movement.orders import order_caps
from engine.rulesets.conquest.movement.shipping import ships_in
from model.schema.record import name_of

_LABELS = {
    "move": "Move {} from {} to {}",
    "raid": "Send {} from {} to raid {}",
    "escort": "Send {} from {} to escort the raid on {}",
    "airdrop": "Fly {} from {} to {}",
    "load": "Load {} from {} in {}, aboard {}",
    "unload": "Unload {} from {} in {}, off {}",
}


def move_options(moves: Moves) -> Iterator[Option]:
    game, names, landings = moves.game, moves.board.names, Landings(moves)
    for area, units in game.forces_of(moves.power):
        ready = (unit for unit in units if moves.may_act(unit) and not moves.sits_out(unit.type))
        for group in alike(ready, moves.power):
            unit = group[0]
            name, detail = describe(game, unit, moves.power), tag(unit, moves.power)
            for verb, path, most in _journeys(moves, landings, group, area):
                if most:
                    label = _LABELS[verb].format(name, names[area], names[path[-1]])
                    label += penalty_notice(game, moves.power) if verb == "raid" else ""
                    yield Option(
                        label, Action(verb, unit.type, min(most, len(group)), path, detail)
                    )
        yield from _airlift_options(moves, area, units)
    for area in moves.board.areas:
        if area in moves.board.seas and game.position.units[area]:
            yield from _shipping_options(moves, area)


def _journeys(
    moves: Moves, landings: Landings, group: list[Unit], origin: str
) -> Iterator[tuple[str, Path, int]]:
    unit = group[0]
    if unit.type in moves.board.aircraft_types:
        for area, path in moves.flight_paths(origin, moves.reach(unit, origin)).items():
            yield "move", path, most_allowed(arrival_caps(moves, landings, group, path, "attack"))
            if may_raid(moves, unit.type, area):
                yield "raid", path, most_allowed(arrival_caps(moves, landings, group, path, "raid"))
            if may_escort(moves, unit.type, area):
                caps = arrival_caps(moves, landings, group, path, "escort")
                yield "escort", path, most_allowed(caps)
        return
    for area, path in moves.routes(unit, origin).items():
        yield "move", path, moves.game.gun_room(unit.type, area)
    if reach := drop_range(moves, unit):
        for path in drop_paths(moves, origin, reach).values():
            yield "airdrop", path, most_allowed(airdrop_caps(moves, unit, path))


def drop_paths(moves: Moves, origin: str, reach: int) -> dict[str, Path]:
    """As for aircraft, but a neutral may be the last area."""
    paths = moves.flight_paths(origin, reach)
    for path in [(origin,), *paths.values()]:
        for area in moves.board.lands_beside[path[-1]] if len(path) <= reach else ():
            if area in moves.closed_skies:
                paths.setdefault(area, (*path, area))
    return paths


def _airlift_options(moves: Moves, area: str, present: list[Unit]) -> Iterator[Option]:
    game = moves.game
    for aircraft, *_ in alike(airlifters(moves, area), moves.power):
        for unit_type in dict.fromkeys(unit.type for unit in present):
            action = Action("emplane", unit_type, 1, (area,), full_tag(aircraft, moves.power))
            if most := most_allowed(order_caps(moves, action)):
                label = (
                    f"Load {name_of(game.scenario.units, unit_type)} in {moves.board.names[area]}, "
                    f"aboard {describe(game, aircraft, moves.power)}"
                )
                yield Option(label, replace(action, count=most))


def _shipping_options(moves: Moves, sea: str) -> Iterator[Option]:
    game, names = moves.game, moves.board.names
    for ship, *_ in alike(ships_in(moves, sea), moves.power):
        for verb, unit_type, path in _transfers(moves, ship, sea):
            detail = full_tag(ship, moves.power)
            if most := most_allowed(order_caps(moves, Action(verb, unit_type, 1, path, detail))):
                label = _LABELS[verb].format(
                    name_of(game.scenario.units, unit_type),
                    *(names[area] for area in path),
                    describe(game, ship, moves.power),
                )
                yield Option(label, Action(verb, unit_type, most, path, detail))


def _transfers(moves: Moves, ship: Unit, sea: str) -> Iterator[tuple[str, str, Path]]:
    for shore in moves.board.lands_beside[sea]:
        ashore = moves.game.own_units(moves.power, shore)
        for unit_type in dict.fromkeys(unit.type for unit in ashore if not unit.spent):
            yield "load", unit_type, (shore, sea)
        for unit_type in dict.fromkeys(unit.type for unit in ship.cargo if moves.may_act(unit)):
            yield "unload", unit_type, (sea, shore)
