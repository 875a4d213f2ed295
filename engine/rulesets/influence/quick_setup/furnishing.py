"""Gives powers that have only land their regions, allies and economy, all alike."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from engine.rulesets.influence.checks.economy import usual_production
from engine.rulesets.influence.quick_setup.grouping import grouped, remoteness
from engine.rulesets.influence.schema.board import Country, InfluenceRegion
from engine.rulesets.influence.schema.scenario import InfluenceScenario
from model.edits.items import add_item, delete_items
from model.references import refers_to
from model.starts.default_names import has_own_name
from model.starts.territories.realms import Realm

_ALLY_VALUES = (3, 2, 1)
_OTHER_VALUES = (3, 2, 2, 1, 1, 1)
_BONUSES = ((9, 6, 3, 1), (8, 4, 2))
"""For a region that no power is at home in, and for one that some power is."""
_SLOTS = (3, 2)


def furnish(scenario: InfluenceScenario, realms: Mapping[str, Realm]) -> InfluenceScenario:
    groups = grouped(scenario, realms)
    lands = [area for group in groups for area in group]
    away = {power: remoteness(scenario, realm.lands[0], lands) for power, realm in realms.items()}
    zones = _zones(groups, away)
    allies = _allies(groups, zones, away)
    about_regions = [key for key in scenario.events if refers_to(scenario.events[key], ["regions"])]
    scenario = delete_items(scenario, "events", about_regions)
    scenario = delete_items(scenario, "regions", scenario.regions)
    areas = dict(scenario.areas)
    for place, group in enumerate(groups):
        zone_of = tuple(power for power in realms if place in zones[power])
        is_home = place < len(realms)
        heart = scenario.areas[group[0]]
        region = InfluenceRegion(
            name=f"{heart.name} region" if has_own_name(heart) else f"Region {place + 1}",
            areas=tuple(group),
        ).changed(
            zone_of=zone_of,
            cubes={list(realms)[place]: 1} if is_home else {},
            local_cubes=int(not is_home),
            bonuses=_BONUSES[is_home],
            permanent_slots=_SLOTS[is_home],
        )
        scenario, _ = add_item(scenario, "regions", region)
        areas |= _countries(scenario, group, allies, list(realms))
    production = usual_production(scenario)
    return scenario.changed(
        areas=areas,
        powers={
            key: power.changed(production=production) for key, power in scenario.powers.items()
        },
        victory={"most-vp": scenario.usual_victory()},
    )


def _zones(
    groups: Sequence[Sequence[str]], away: Mapping[str, Mapping[str, float]]
) -> dict[str, list[int]]:
    """Its home region, and the nearest of the others that fewest powers have chosen so."""
    zones, chosen = {}, [0] * len(groups)
    for home, (power, far) in enumerate(away.items()):
        others = [place for place in range(len(groups)) if place != home]
        second = min(others, key=lambda place: (chosen[place], far[groups[place][0]]))
        chosen[second] += 1
        zones[power] = [home, second]
    return zones


def _allies(
    groups: Sequence[Sequence[str]],
    zones: Mapping[str, Sequence[int]],
    away: Mapping[str, Mapping[str, float]],
) -> dict[str, tuple[str, int]]:
    """By country, its power and value: a capital, one in the second region, and one more."""
    taken = {groups[zones[power][0]][0]: (power, _ALLY_VALUES[0]) for power in zones}
    # At least half of the countries stay to be won.
    each = sum(map(len, groups)) // (2 * len(zones))
    for value, place in zip(_ALLY_VALUES[1:each], (1, 0), strict=False):
        for power, far in away.items():
            free = [area for area in groups[zones[power][place]] if area not in taken]
            free = free or [area for area in far if area not in taken]
            taken[min(free, key=far.__getitem__)] = power, value
    return taken


def _countries(
    scenario: InfluenceScenario,
    group: Sequence[str],
    allies: Mapping[str, tuple[str, int]],
    powers: Sequence[str],
) -> dict[str, Country]:
    """Larger countries are worth more. Each grants base rights to half of the powers."""
    shapes = scenario.shapes
    free = [area for area in group if area not in allies]
    free.sort(key=lambda area: -shapes[area].area if area in shapes else 0)
    values = {
        area: _OTHER_VALUES[n * len(_OTHER_VALUES) // len(free)] for n, area in enumerate(free)
    }
    halves = cycle((powers[::2], powers[1::2], powers[1::2], powers[::2]))
    countries = {}
    for area in (*free, *(area for area in group if area in allies)):
        owner, value = allies.get(area) or (None, values[area])
        countries[area] = scenario.areas[area].changed(
            owner=owner,
            value=value,
            base_rights=(owner,) if owner else tuple(next(halves)),
            invested=False,
            bases=(),
            resources={},
        )
    return countries
