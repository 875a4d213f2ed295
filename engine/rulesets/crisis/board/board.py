"""What never changes in a game, compiled once. Ids that lead nowhere are left out."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping
from typing import Literal, NamedTuple

from engine.rulesets.crisis.schema.catalogues import ELEMENTS, UPGRADABLE, Faction, Role
from engine.rulesets.crisis.schema.scenario import CrisisScenario
from model.adjacency import neighbours
from model.caching import remember_by_identity
from model.schema.catalogues import Element

Graph = Mapping[str, tuple[str, ...]]
Berth = Literal["army", "air", "naval", "fortress", "logistics", "none"]
"""The classes that have an occupation limit each."""

PORT_REACH = 2

_BERTHS: Mapping[Role, Berth] = {
    "army": "army",
    "minor_army": "army",
    "air_force": "air",
    "fleet": "naval",
    "submarine": "naval",
    "fortress": "fortress",
    "logistics": "logistics",
    "upgrade": "none",
}


class Kind(NamedTuple):
    """A unit type."""

    role: Role
    element: Element | None
    berth: Berth
    plain: str
    """The front of its counter: itself, unless it is upgraded."""
    upgraded: bool
    mobile: bool
    blocks: bool
    """It stops enemy naval movement and lines of communications."""
    range: int


class Board:
    def __init__(self, scenario: CrisisScenario) -> None:
        self.areas = areas = {key: scenario.areas[key] for key in scenario.playable_areas()}
        self.seas = frozenset(key for key, area in areas.items() if area.kind == "sea")
        self.mixed = frozenset(key for key, area in areas.items() if area.kind == "mixed")
        self.waters = self.seas | self.mixed
        self.lands = tuple(key for key in areas if key not in self.seas)
        """Mixed areas included."""
        self._compile_ground(scenario)
        self._compile_links(scenario)
        self._compile_powers(scenario)
        self.kinds = {unit: _kind(scenario, unit) for unit in scenario.units}
        self.upgrades = {
            plain: [
                key for key, kind in self.kinds.items() if kind.upgraded and kind.plain == plain
            ]
            for plain in self.kinds
        }
        fleets = (kind.range for kind in self.kinds.values() if kind.role == "fleet")
        self.convoy_range = max(fleets, default=PORT_REACH)
        """How far from a friendly port armies and aircraft may go by sea."""
        self._flights: dict[tuple[str, int], Mapping[str, int]] = {}
        self.faction_markers: dict[Faction, str] = {
            record.faction: unit
            for unit, record in scenario.units.items()
            if record.faction and record.role == "minor_army"
        }

    def _compile_ground(self, scenario: CrisisScenario) -> None:
        terrains = {
            key: scenario.terrains[terrain]
            for key in self.lands
            if (terrain := self.areas[key].terrain or "") in scenario.terrains
        }
        self.adverse = frozenset(key for key, terrain in terrains.items() if terrain.adverse)
        self.restricted = frozenset(key for key, terrain in terrains.items() if terrain.restricted)
        self.terminals = frozenset(key for key in self.lands if self.areas[key].terminal)
        self.divided = tuple(key for key in self.lands if self.areas[key].divided)
        bases = {
            key: [scenario.bases[base] for base in area.bases if base in scenario.bases]
            for key, area in self.areas.items()
        }
        self.bases = tuple(key for key, found in bases.items() if found)
        self.naval_bases = frozenset(key for key in bases if any(base.naval for base in bases[key]))
        resources = scenario.resources
        self.industrial = frozenset(key for key, each in resources.items() if each.industrial)
        self.limited = frozenset(key for key, each in resources.items() if each.limited)

    def _compile_links(self, scenario: CrisisScenario) -> None:
        crossings: dict[str, set[tuple[str, str]]] = defaultdict(set)
        for link in scenario.links.values():
            for kind in filter(None, map(scenario.link_types.get, link.types)):
                crossings[kind.crossing] |= {link.between, (link.between[1], link.between[0])}
        self.straits = frozenset(crossings["adverse"])
        self.by_air = neighbours(scenario)
        self.adjacent = _keeping(self.by_air, lambda *ends: ends not in crossings["air_only"])
        self.by_land = _keeping(self.adjacent, lambda *ends: self.seas.isdisjoint(ends))
        self.coasts = self.mixed | {
            key for key in self.lands if not self.seas.isdisjoint(self.adjacent[key])
        }
        navigable = self.seas | self.coasts
        self.by_sea = _keeping(
            self.adjacent,
            lambda *ends: navigable.issuperset(ends) and not self.waters.isdisjoint(ends),
        )
        self.offshore = {
            port: self.waters.intersection(distances(self.by_sea, [port], self.waters, PORT_REACH))
            for port in self.coasts | self.naval_bases
        }
        """The waters within two areas of each port."""

    def _compile_powers(self, scenario: CrisisScenario) -> None:
        self.ideology = {power: scenario.side_of(power) for power in scenario.powers}
        sides = dict.fromkeys([*scenario.sides, *self.ideology.values()])
        self.ideologies = tuple(side for side in sides if side in self.ideology.values())
        self.home_of = {
            key: power for key in self.lands if (power := self.areas[key].home_of) in self.ideology
        }
        """Of colonies too."""
        self.homes = {
            power: tuple(
                key
                for key, original in self.home_of.items()
                if original == power and not self.areas[key].colony
            )
            for power in scenario.powers
        }
        industry = self.industrial - self.limited
        self.sites = {
            power: tuple(key for key in homes if industry.intersection(self.areas[key].resources))
            for power, homes in self.homes.items()
        }

    def flying_range(self, origin: str, most: int) -> Mapping[str, int]:
        if (origin, most) not in self._flights:
            self._flights[origin, most] = distances(self.by_air, [origin], most=most)
        return self._flights[origin, most]

    def name(self, area: str) -> str:
        return self.areas[area].name or area


@remember_by_identity
def board_of(scenario: CrisisScenario) -> Board:
    return Board(scenario)


def distances(
    graph: Graph, starts: Iterable[str], through: Container[str] | None = None, most: int = 0
) -> dict[str, int]:
    """From the nearest start, near ones first. Areas outside `through` are entered but not left."""
    found = dict.fromkeys(starts, 0)
    frontier, distance = list(found), 0
    while frontier and (not most or distance < most):
        distance += 1
        reached = []
        for here in frontier:
            for there in graph[here]:
                if there not in found:
                    found[there] = distance
                    if through is None or there in through:
                        reached.append(there)
        frontier = reached
    return found


def _keeping(graph: Graph, keeps: Callable[[str, str], bool]) -> Graph:
    return {
        here: tuple(there for there in beside if keeps(here, there))
        for here, beside in graph.items()
    }


def _kind(scenario: CrisisScenario, unit: str) -> Kind:
    record = scenario.units[unit]
    role, element = record.role, ELEMENTS.get(record.role)
    front = scenario.units.get(record.upgrade_of or "")
    upgraded = bool(front and role in UPGRADABLE and front.role == role and not front.upgrade_of)
    return Kind(
        role=role,
        element=element,
        berth=_BERTHS[role],
        plain=str(record.upgrade_of) if upgraded else unit,
        upgraded=upgraded,
        mobile=role in UPGRADABLE or role == "submarine",
        blocks=element == "sea" or (element == "air" and upgraded),
        range=1 if element == "land" else record.range,
    )
