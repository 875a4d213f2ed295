"""Values that make incomes equal, and the factories to spend them at."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeVar

from engine.rulesets.conquest.quick_setup.fronts import Outlook
from engine.rulesets.conquest.quick_setup.importance import USUAL_WEIGHT, land_weights
from engine.rulesets.conquest.schema.board import ConquestArea
from engine.rulesets.conquest.schema.catalogues import ConquestBase
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model.edits.items import add_item
from model.starts.territories.realms import Realm

Member = TypeVar("Member")

_VALUE_PER_AREA = 2
_CAPITAL_VALUE = 6
_FACTORY_VALUE = 2
_MOST_FOR_AREAS = 100
"""However large the map, a power buys no more units in a turn than a player can handle."""
_AREAS_PER_FACTORY = 12
_MOST_FRONT_FACTORIES = 3


def evenly_among(members: Sequence[Member], amount: int) -> dict[Member, int]:
    """The amount in whole parts, with any remainder spread along the row.

    A member that is listed twice gets two parts.
    """
    count = len(members)
    parts: Counter[Member] = Counter()
    for place, member in enumerate(reversed(members)):
        parts[member] += (place + 1) * amount // count - place * amount // count
    return parts


def with_economy(
    scenario: ConquestScenario, realms: Mapping[str, Realm], outlooks: Mapping[str, Outlook]
) -> ConquestScenario:
    scenario, factory = _with_factory_type(scenario)
    sites = {power: _factory_sites(realms[power], outlooks[power]) for power in realms}
    values = _values(scenario, realms, sites)
    built = {area for areas in sites.values() for area in areas}

    def renewed(area_id: str, area: ConquestArea) -> ConquestArea:
        old = scenario.factories_in(area_id)
        bases = tuple(base for base in area.bases if base not in old)
        bases += (factory,) if area_id in built else ()
        value = values.get(area_id, 0)
        is_same = (bases, value) == (area.bases, area.value)
        return area if is_same else area.changed(bases=bases, value=value)

    return scenario.changed(areas={key: renewed(key, area) for key, area in scenario.areas.items()})


def _with_factory_type(scenario: ConquestScenario) -> tuple[ConquestScenario, str]:
    for base_id, base in scenario.bases.items():
        if base.produces:
            return scenario, base_id
    return add_item(
        scenario, "bases", ConquestBase(name="Factory", symbol="factory", produces=True)
    )


def _factory_sites(realm: Realm, outlook: Outlook) -> list[str]:
    """The capital, the port and, in a large realm, some places along the front."""
    wanted = min(len(realm.lands) // _AREAS_PER_FACTORY, _MOST_FRONT_FACTORIES)
    forward = [area for area, count in evenly_among(outlook.front, wanted).items() if count]
    port = [realm.harbour.port] if realm.harbour else []
    return list(dict.fromkeys([realm.lands[0], *port, *forward]))


def _values(
    scenario: ConquestScenario, realms: Mapping[str, Realm], sites: Mapping[str, list[str]]
) -> dict[str, int]:
    values = {area: _FACTORY_VALUE for areas in sites.values() for area in areas}
    values |= {realm.lands[0]: _CAPITAL_VALUE for realm in realms.values()}
    earned = {
        power: sum(values.get(area, 0) + _from_resources(scenario, area) for area in realm.lands)
        for power, realm in realms.items()
    }
    shares = sum(realm.share for realm in realms.values())
    lands_each = sum(len(realm.lands) for realm in realms.values()) / shares
    for_areas = min(_VALUE_PER_AREA * lands_each, _MOST_FOR_AREAS)
    richest = max(earned[power] / realm.share for power, realm in realms.items())
    income = _sharable(richest + for_areas * 0.85, realms)
    weights = land_weights(scenario)
    for power, realm in realms.items():
        due = round(income * realm.share) - earned[power]
        claims = [area for area in realm.lands for _ in range(weights[area])]
        for area, value in evenly_among(claims, due).items():
            values[area] = values.get(area, 0) + value
    # With no remainder to spread, which keeps a symmetric map so.
    per_weight = for_areas / lands_each / USUAL_WEIGHT
    neutrals = (area for area in weights if not scenario.areas[area].owner)
    return values | {area: round(per_weight * weights[area]) for area in neutrals}


def _from_resources(scenario: ConquestScenario, area: str) -> int:
    return scenario.income_of(area) - scenario.areas[area].value


def _sharable(least: float, realms: Mapping[str, Realm]) -> int:
    """The lowest income from here on that gives unequal teams equal totals in whole numbers."""
    smaller_team = sum(realm.share > 1 for realm in realms.values()) or 1
    return smaller_team * (int(least / smaller_team) + 1)
