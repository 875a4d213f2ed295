"""Troops as air freight: they board where their aircraft stands, and get off where it lands."""

from collections.abc import Iterator, Sequence

from engine.play.steps import Action
from engine.rulesets.conquest.board.stowage import free_berths
from engine.rulesets.conquest.board.units import Unit, by_type, full_tag
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.decisions import Cap, Rule
from engine.rulesets.conquest.movement.moves import Moves

_WHEN = Rule("airlift", "Troops board an aircraft in the non-combat move, in the area of both.")
_NO_AIRCRAFT = Rule("airlift", "{area} holds no such aircraft that has not flown in this turn.")
_UNMOVED = Rule("airlift", "Passengers make no other move, and {most} of those can board.")
_FULL = Rule("airlift", "There is room aboard for {most} of those.")
_UNFIT = Rule("airlift", "The passengers could not stand in {area}.")


def airlifters(moves: Moves, area: str) -> list[Unit]:
    """The aircraft there that can take troops aboard now."""
    return [
        unit
        for unit in moves.game.position.units[area]
        if unit.type in moves.board.aircraft_types and moves.types[unit.type].airlift
        if not moves.combat and moves.may_act(unit) and unit.moves_left is None
    ]


def emplane_caps(moves: Moves, action: Action) -> Iterator[Cap]:
    """The action's item is the passenger, and its detail the aircraft."""
    if moves.combat or len(action.path) != 1 or action.path[0] not in moves.board.areas:
        yield Cap(0, _WHEN)
    if not (aircraft := _named(moves, action)):
        yield Cap(0, _NO_AIRCRAFT)
    yield Cap(sum(seats(moves, each, action.item) for each in aircraft), _FULL)
    yield Cap(len(moves.game.unmoved(moves.power, action.item, action.path[0])), _UNMOVED)


def emplane(moves: Moves, action: Action) -> None:
    game, area = moves.game, action.path[0]
    waiting = game.unmoved(moves.power, action.item, area)[: action.count]
    game.remove_units(area, waiting)
    for aircraft in _named(moves, action):
        if boarding := waiting[: seats(moves, aircraft, action.item)]:
            del waiting[: len(boarding)]
            cargo = (*aircraft.cargo, *(unit._replace(spent=True) for unit in boarding))
            game.exchange_units(area, [aircraft], [aircraft._replace(cargo=cargo)])


def passenger_caps(moves: Moves, aircraft: Unit, area: str) -> Iterator[Cap]:
    if any(area not in moves.board.standing[passenger.type] for passenger in aircraft.cargo):
        yield Cap(0, _UNFIT)


def deplane(game: War, area: str, aircraft: Sequence[Unit]) -> None:
    laden = [each for each in aircraft if each.cargo]
    if passengers := [passenger for each in laden for passenger in each.cargo]:
        game.exchange_units(
            area, laden, [*passengers, *(each._replace(cargo=()) for each in laden)]
        )
        game.note("deplane", power=laden[0].power, units=by_type(passengers), area=area)


def _named(moves: Moves, action: Action) -> list[Unit]:
    aircraft = airlifters(moves, action.path[0])
    return [each for each in aircraft if full_tag(each, moves.power) == action.detail]


def seats(moves: Moves, aircraft: Unit, unit_type: str) -> int:
    kind = moves.types[unit_type]
    if kind.element != "land" or not kind.fights or not kind.berths:
        return 0
    return free_berths(moves.types, aircraft) // kind.berths
