"""Marching and sailing."""

from collections.abc import Iterator, Sequence

from engine.rulesets.conquest.board.stowage import free_deck, spare_decks
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.combat.capture import capture
from engine.rulesets.conquest.combat.stranded import at_rest
from engine.rulesets.conquest.decisions import ONE_GUN, Cap
from engine.rulesets.conquest.movement.moves import Moves, Path


def march_caps(moves: Moves, unit: Unit, path: Path) -> Iterator[Cap]:
    yield from moves.route_caps(unit, path)
    yield Cap(moves.game.gun_room(unit.type, path[-1]), ONE_GUN)


def march(moves: Moves, units: Sequence[Unit], path: Path) -> None:
    """Undefended land is taken on the way. Everything else waits for the battle phase."""
    game, first = moves.game, units[0]
    left = 0 if moves.halts(first.type, path[-1]) else moves.reach(first, path[0]) - len(path) + 1
    game.remove_units(path[0], units)
    moved = [unit._replace(moves_left=left, came_from=path[-2]) for unit in units]
    if path[0] in game.board.seas:
        game.add_units(path[-1], _with_allied_aircraft(moves, moved, path[0]))
        return
    game.add_units(path[-1], moved)
    for area in path[1:]:
        moves.pay_toll(area, on_foot=True)
        if not moves.is_quiet(area) and not game.defenders(moves.power, area):
            capture(game, moves.power, area)


def _with_allied_aircraft(moves: Moves, ships: list[Unit], origin: str) -> list[Unit]:
    """Allies' aircraft go along as cargo if no other deck is left. The power's own must fly."""
    game, types = moves.game, moves.board.types
    if not types[ships[0].type].deck:
        return ships
    staying = at_rest(game, moves.power, origin)
    aircraft = [unit for unit in staying if unit.type in moves.board.aircraft_types]
    aircraft = aircraft[: max(0, -spare_decks(types, staying))]
    laden = []
    for ship in ships:
        room = free_deck(types, ship)
        aboard, aircraft = aircraft[:room], aircraft[room:]
        game.remove_units(origin, aboard)
        laden.append(ship._replace(cargo=(*ship.cargo, *aboard)))
    return laden
