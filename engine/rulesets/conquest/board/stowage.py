"""The room aboard ships and aircraft: berths for land units, and decks for aircraft."""

from collections.abc import Iterable, Mapping, Sequence

from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.schema.units import ConquestUnit

UnitTypes = Mapping[str, ConquestUnit]


def free_berths(types: UnitTypes, ship: Unit) -> int:
    cargo = (types[passenger.type] for passenger in ship.cargo)
    carrier = types[ship.type]
    berths = carrier.airlift if carrier.element == "air" else carrier.hold
    return berths - sum(kind.berths for kind in cargo if kind.element == "land")


def free_deck(types: UnitTypes, ship: Unit) -> int:
    """Aircraft stand in the sea area beside their carrier, unless it is ferrying an ally's."""
    ferried = sum(types[passenger.type].element == "air" for passenger in ship.cargo)
    return types[ship.type].deck - ferried


def spare_decks(types: UnitTypes, fleet: Iterable[Unit]) -> int:
    """How many more aircraft the fleet can take. Below zero, some have no carrier."""
    return sum(
        -1 if types[unit.type].element == "air" else free_deck(types, unit) for unit in fleet
    )


def stowed(
    types: UnitTypes, ships: Sequence[Unit], passengers: Iterable[Unit]
) -> list[Unit] | None:
    """The ships with the passengers spread evenly among them, or None if they do not fit."""
    loaded = list(ships)
    for passenger in sorted(passengers, key=lambda unit: -types[unit.type].berths):
        room = [free_berths(types, ship) for ship in loaded]
        if max(room) < types[passenger.type].berths:
            return None
        emptiest = room.index(max(room))
        loaded[emptiest] = loaded[emptiest]._replace(cargo=(*loaded[emptiest].cargo, passenger))
    return loaded
