"""Everything that play never changes, compiled once for a scenario and shared by its games."""

import functools
from collections.abc import Callable, Hashable, Iterable, Mapping

from engine.rulesets.conquest.board.scopes import scope_of
from engine.rulesets.conquest.board.standing import standing_refusal
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.combat.engagement import Combatant
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.schema.special_rules import NoEntry
from engine.rulesets.conquest.schema.units import ConquestUnit, Technology
from model.adjacency import neighbours
from model.caching import remember_by_identity
from model.schema.record import name_of

_REMEMBERED_DISTANCES = 2048


def spread(starts: Iterable[str], onward: Callable[[str], Iterable[str]]) -> dict[str, int]:
    """The steps from the nearest start to every area that can be reached, nearest first."""
    distances = dict.fromkeys(starts, 0)
    queue = list(distances)
    for area in queue:
        distance = distances[area] + 1
        for neighbour in onward(area):
            if neighbour not in distances:
                distances[neighbour] = distance
                queue.append(neighbour)
    return distances


class Board:
    """Its sets are only ever asked what they contain, so that their order cannot reach play."""

    def __init__(self, scenario: ConquestScenario) -> None:
        self._scenario = scenario
        self.areas = {area: scenario.areas[area] for area in scenario.playable_areas()}
        self.names = {area: name_of(scenario.areas, area) for area in self.areas}
        self.types = scenario.units
        self.passages = _passages(scenario)
        """The borders that only some types cross, with those types. `neighbours` lacks them."""
        self.passage_users = frozenset(unit for users in self.passages.values() for unit in users)
        self.neighbours = {
            area: tuple(other for other in nearby if (area, other) not in self.passages)
            for area, nearby in neighbours(scenario).items()
        }
        self.seas = frozenset(area for area in self.areas if self.areas[area].kind == "sea")
        self.lands = tuple(area for area in self.areas if area not in self.seas)
        self.seas_beside = self._neighbours_among(self.seas)
        self.lands_beside = self._neighbours_among(frozenset(self.lands))
        self.incomes = {area: scenario.income_of(area) for area in self.areas}
        self.yields: dict[str | None, Mapping[str, int]] = {None: self.incomes}
        """By resource and area, what is added to its owner's stock. None stands for money."""
        for key, resource in scenario.resources.items():
            self.yields[key] = {
                area: record.resources.get(key, 0) * resource.stocked
                for area, record in self.areas.items()
            }
        self.terrains = {
            area: scenario.terrains[record.terrain]
            for area, record in self.areas.items()
            if record.terrain
        }
        self.canals = {
            ends: link.controlled_by
            for link in scenario.links.values()
            if scenario.is_canal(link)
            for ends in (link.between, link.between[::-1])
        }
        self.standing = {unit: self._standing_room(unit) for unit in scenario.units}
        self.fighting_types = frozenset(unit for unit in self.types if self.types[unit].fights)
        self.aircraft_types = frozenset(
            unit for unit in self.types if self.types[unit].element == "air"
        )
        self.friends: Mapping[str | None, frozenset[str | None]] = {
            None: frozenset([None]),
            **{
                power: frozenset(scenario.powers_of(scenario.side_of(power)))
                for power in scenario.powers
            },
        }
        self.capitals = {
            power: tuple(area for area in self.areas if self.areas[area].capital_of == power)
            for power in scenario.powers
        }
        self.homes = {power: self._home(power) for power in scenario.powers}
        self.scopes = {
            key: scope_of(scenario, rule) for key, rule in scenario.special_rules.items()
        }
        self.has_barred_areas = any(
            isinstance(each.effect, NoEntry) for each in self.scopes.values()
        )
        bases = scenario.bases.values()
        self.needs_shipyards = any(base.shipyard for base in bases)
        self.has_special_factories = self.needs_shipyards or any(base.builds for base in bases)
        self.has_upkeep = scenario.has_upkeep()
        self.has_surface_ranges = any(base.land_range or base.sea_range for base in bases)
        self.distances = functools.lru_cache(_REMEMBERED_DISTANCES)(self._distances)
        self.sea_distances = functools.lru_cache(_REMEMBERED_DISTANCES)(self._sea_distances)
        self.ways = functools.cache(self._ways)
        self.combatants: dict[Hashable, dict[Unit, Combatant]] = {}
        """By the conditions of a battle, each unit as it fights there. `muster` fills it."""
        self.improved_types = functools.cache(self._improved_types)

    def is_island(self, area: str) -> bool:
        return not self.lands_beside[area] and len(self.seas_beside[area]) == 1

    def _neighbours_among(self, wanted: frozenset[str]) -> dict[str, tuple[str, ...]]:
        return {
            area: tuple(other for other in nearby if other in wanted)
            for area, nearby in self.neighbours.items()
        }

    def _standing_room(self, unit: str) -> frozenset[str]:
        scenario = self._scenario
        return frozenset(area for area in self.areas if not standing_refusal(scenario, unit, area))

    def _home(self, power: str) -> frozenset[str]:
        marked = [area for area in self.areas if self.areas[area].home_of == power]
        return frozenset(marked or self._scenario.starting_areas(power))

    def _distances(self, origin: str, closed: frozenset[str]) -> Mapping[str, int]:
        """By air, going round the closed areas."""
        return spread(
            [origin], lambda area: [other for other in self.neighbours[area] if other not in closed]
        )

    def _sea_distances(self, origin: str, ship_type: str = "") -> Mapping[str, int]:
        """As if every canal were open. With a type, through its own passages too."""
        beside = self.ways(ship_type) if ship_type else self.seas_beside
        return spread([origin], beside.__getitem__)

    def _ways(self, unit_type: str) -> Mapping[str, tuple[str, ...]]:
        """From each area, where a ship or a land unit of this type can go in one step."""
        is_ship = self.types[unit_type].element == "sea"
        ways = dict(self.seas_beside if is_ship else self.lands_beside)
        for (here, there), users in self.passages.items():
            if unit_type in users and (there in self.seas) == is_ship:
                ways[here] += (there,)
        return ways

    def _improved_types(self, technologies: tuple[str, ...]) -> Mapping[str, ConquestUnit]:
        types = dict(self.types)
        for technology in (self._scenario.technologies[known] for known in technologies):
            for unit in technology.units or self.types:
                types[unit] = _improved(types[unit], technology)
        return types


def _passages(scenario: ConquestScenario) -> dict[tuple[str, ...], frozenset[str]]:
    passages: dict[tuple[str, ...], frozenset[str]] = {}
    surface = frozenset(key for key, unit in scenario.units.items() if unit.element != "air")
    for link in scenario.links.values():
        first, second = link.between
        limits = [users for kind in link.types if (users := scenario.link_types[kind].only_for)]
        if limits and second in neighbours(scenario).get(first, ()):
            passages[first, second] = passages[second, first] = surface.intersection(*limits)
    return passages


def _improved(unit: ConquestUnit, technology: Technology) -> ConquestUnit:
    return unit.model_copy(
        update={
            "attack": unit.attack + technology.attack,
            "defence": unit.defence + technology.defence,
            "move": unit.move + technology.move,
            "dice": unit.dice + technology.dice,
            "bombard": unit.bombard + technology.bombard,
            "anti_air": unit.anti_air and unit.anti_air + technology.anti_air,
            "support": tuple(
                each.model_copy(update={"count": each.count + technology.support})
                for each in unit.support
            ),
            "rocket_range": unit.rocket_range + technology.rocket_range,
            "evades_anti_air": unit.evades_anti_air or technology.evades_anti_air,
        }
    )


@remember_by_identity
def board_of(scenario: ConquestScenario) -> Board:
    return Board(scenario)
