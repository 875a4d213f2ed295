"""Picks, by their abilities, the unit types that fill each role in a starting army."""

from collections.abc import Callable
from typing import NamedTuple

from engine.rulesets.conquest.board.standing import carries
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.schema.units import ConquestUnit
from model.edits.values import EditError


class Roster(NamedTuple):
    """A role that no type can fill is None."""

    guards: list[str]
    """Every fighting land type, the best defence for the money first."""
    striker: str | None
    aircraft: str | None
    gun: str | None
    transport: str | None
    escort: str | None


def price(unit: ConquestUnit) -> int:
    """A type that is free or not for sale is priced by its strength."""
    return unit.cost or max(1, unit.attack + unit.defence)


def roster_of(scenario: ConquestScenario) -> Roster:
    usable = {key: unit for key, unit in scenario.units.items() if not unit.loan}

    def ranked(element: str, merit: Callable[[ConquestUnit], float]) -> list[str]:
        able = [key for key, unit in usable.items() if unit.element == element and merit(unit) > 0]
        return sorted(able, key=lambda key: (usable[key].cost is None, -merit(usable[key])))

    def best(element: str, merit: Callable[[ConquestUnit], float]) -> str | None:
        return next(iter(ranked(element, merit)), None)

    guards = ranked("land", lambda unit: _is_troop(unit) * (1 + unit.defence) / price(unit) ** 2)
    if not guards:
        raise EditError(
            "Quick set-up needs a land unit type that moves and fights. Add one under Unit types."
        )
    passenger = usable[guards[0]]
    return Roster(
        guards=guards,
        striker=best("land", lambda unit: _is_troop(unit) * unit.attack * unit.dice / price(unit)),
        aircraft=best("air", lambda unit: (unit.attack + unit.defence) / price(unit)),
        gun=best("land", lambda unit: unit.anti_air / price(unit)),
        transport=best("sea", lambda unit: carries(unit, passenger) * unit.hold / price(unit)),
        escort=best("sea", lambda unit: unit.attack * unit.defence / price(unit) ** 2),
    )


def _is_troop(unit: ConquestUnit) -> bool:
    return unit.fights and unit.move > 0
