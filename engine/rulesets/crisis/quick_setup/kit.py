"""The unit and resource types that quick set-up needs: the scenario's own, or else new ones."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.rulesets.crisis.schema.scenario import CrisisScenario
from model.edits.items import add_item, new_item

_UNITS: Mapping[str, Mapping[str, object]] = {
    "army": {"name": "Infantry army"},
    "fortress": {"name": "Fortress", "symbol": "fortress", "delayed": True},
    "fleet": {
        "name": "Surface fleet",
        "symbol": "battleship",
        "element": "sea",
        "cost": 2,
        "delayed": True,
    },
    "submarine": {"name": "Submarine pack", "symbol": "submarine", "element": "sea"},
    "air_force": {"name": "Tactical air force", "symbol": "fighter", "element": "air", "range": 1},
    "logistics": {"name": "Logistics", "symbol": "logistics"},
    "upgrade": {"name": "Upgrade", "symbol": "upgrade", "cost": 2},
    "minor_army": {"name": "Minor army", "symbol": "militia"},
}
_RESOURCES = (
    ("Industrial resource", "industry", True, False),
    ("Natural resource", "oil", False, False),
    ("Limited resource", "goods", False, True),
)


class Kit(NamedTuple):
    units: Mapping[str, str]
    """By role."""
    industry: str
    natural: str
    limited: str


def with_kit(scenario: CrisisScenario) -> tuple[CrisisScenario, Kit]:
    units, resources = {}, []
    for role, fields in _UNITS.items():
        plain = (
            key
            for key, unit in scenario.units.items()
            if unit.role == role and not (unit.upgrade_of or unit.faction)
        )
        if (key := next(plain, None)) is None:
            made = new_item(scenario, "units", role=role, **fields)
            scenario, key = add_item(scenario, "units", made)
        units[role] = key
    for name, symbol, industrial, limited in _RESOURCES:
        alike = (
            key
            for key, resource in scenario.resources.items()
            if (resource.industrial, resource.limited) == (industrial, limited)
        )
        if (key := next(alike, None)) is None:
            made = new_item(
                scenario,
                "resources",
                name=name,
                symbol=symbol,
                industrial=industrial,
                limited=limited,
            )
            scenario, key = add_item(scenario, "resources", made)
        resources.append(key)
    return scenario, Kit(units, *resources)
