"""Which units could join an attack on which area."""

from collections.abc import Callable, Container, Iterator, Sequence
from typing import NamedTuple

from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.bots.lending import ships_for_loans
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.bots.voyages import (
    Course,
    Voyage,
    courses,
    shipload,
    transports,
    troops_beside,
)
from engine.rulesets.conquest.movement.flight import drop_range
from engine.rulesets.conquest.movement.landing import Landings
from engine.rulesets.conquest.movement.listing import drop_paths
from engine.rulesets.conquest.movement.moves import Path
from engine.rulesets.conquest.schema.units import ConquestUnit


class Sortie(NamedTuple):
    """One unit, or one shipload, that can reach a target."""

    asset: Asset
    troops: Sequence[Unit]
    """As they would stand in the battle."""
    path: Path = ()
    verb: str = "move"
    voyage: Voyage | None = None

    @property
    def assets(self) -> list[Asset]:
        return [self.asset, *(self.voyage.boarding if self.voyage else ())]


class Sorties:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._landings = Landings(plan.moves)
        self._surface: dict[str, list[Sortie]] = {}
        self._troops: dict[str, list[Asset]] = {}
        self._can_return: dict[tuple[str, str, str], bool] = {}
        for asset in sorted([*plan.free("land"), *plan.free("sea")], key=lambda asset: asset.cost):
            for sortie in self._surface_sorties(asset):
                self._surface.setdefault(sortie.path[-1], []).append(sortie)
        merchantmen = ships_for_loans(plan)
        self._courses = [
            (ship, courses(plan, ship, lambda sea: bool(self._troops_beside(sea))))
            for ship in transports(plan)
            if ship not in merchantmen
        ]

    def targets(self) -> list[str]:
        """Everything hostile that ground troops or ships can reach, and every enemy fleet."""
        plan, board = self._plan, self._plan.board
        seas = dict.fromkeys(sea for _, ways in self._courses for sea in ways)
        shores = [shore for sea in seas for shore in board.lands_beside[sea]]
        fleets = [
            area for area in board.areas if area in board.seas and plan.game.position.units[area]
        ]
        return [
            area
            for area in dict.fromkeys([*fleets, *self._surface, *shores])
            if self._is_hostile(area)
        ]

    def _is_hostile(self, area: str) -> bool:
        game, power = self._plan.game, self._plan.power
        if game.is_enemy_held(power, area) or game.enemy_units(power, area):
            return True
        return game.neutral_rule(area) in ("toll", "free")

    def _surface_sorties(self, asset: Asset) -> Iterator[Sortie]:
        plan, unit = self._plan, asset.unit
        kind = plan.moves.types[unit.type]
        if kind.element == "sea" and (kind.hold or kind.deck) and kind.attack < kind.defence:
            return
        routes = plan.routes(unit, asset.area)
        yield from (Sortie(asset, [unit], path) for path in routes.values())
        if reach := drop_range(plan.moves, unit):
            for area, path in drop_paths(plan.moves, asset.area, reach).items():
                if area not in routes and area in plan.board.standing[unit.type]:
                    yield Sortie(asset, [unit._replace(mission="airdrop")], path, "airdrop")

    def overland(self, area: str) -> list[Sortie]:
        """By land, or by sea against a fleet. The cheapest come first."""
        return [sortie for sortie in self._surface.get(area, ()) if sortie.asset.free]

    def ships_in_reach(self, sea: str, wanted: Callable[[ConquestUnit], bool]) -> list[Asset]:
        plan = self._plan
        ships = (ship for ship in plan.free("sea") if wanted(plan.moves.types[ship.unit.type]))
        return [ship for ship in ships if sea in plan.routes(ship.unit, ship.area)]

    def by_air(self, area: str) -> list[Sortie]:
        """Their paths are left to be worked out once they are chosen."""
        moves = self._plan.moves
        distances, found = moves.air_distances(area), []
        for asset in self._plan.free("air"):
            distance = distances.get(asset.area)
            if distance is not None and self._returns(asset, area, distance):
                found.append(Sortie(asset, [asset.unit]))
        return sorted(found, key=lambda sortie: moves.reach(sortie.asset.unit, sortie.asset.area))

    def _returns(self, asset: Asset, area: str, distance: int) -> bool:
        key = (asset.area, asset.unit.type, area)
        if key not in self._can_return:
            left = self._plan.moves.reach(asset.unit, asset.area) - distance
            landings = self._landings
            if left < 0:
                self._can_return[key] = False
            elif asset.area in self._plan.board.seas:
                self._can_return[key] = landings.room([asset.unit], asset.area, area, left) > 0
            else:
                self._can_return[key] = landings.reaches_land(asset.unit.type, area, left)
        return self._can_return[key]

    def by_sea(
        self, shore: str, cleared: Container[str], marching: Sequence[Sortie]
    ) -> list[Sortie]:
        """Landings from the one sea that brings most, if it has or will have no enemy in it."""
        plan = self._plan
        beaches = [
            sea
            for sea in plan.board.seas_beside[shore]
            if sea in cleared or not plan.game.enemy_units(plan.power, sea)
        ]
        convoys = [list(self._convoy(sea, shore, marching)) for sea in beaches]
        return max(convoys, key=lambda convoy: sum(len(each.troops) for each in convoy), default=[])

    def _convoy(self, sea: str, shore: str, marching: Sequence[Sortie]) -> Iterator[Sortie]:
        taken = {sortie.asset for sortie in marching}
        for ship, ways in self._courses:
            if ship.free and sea in ways:
                voyages = [self._voyage(ship, course, shore, taken) for course in ways[sea]]
                voyage = max(voyages, key=lambda voyage: len(voyage.boarding))
                taken.update(voyage.boarding)
                troops = [
                    Unit(unit.power, unit.type, mission="landing")
                    for unit in voyage.passengers
                    if self._can_storm(unit, shore)
                ]
                if troops:
                    yield Sortie(ship, troops, voyage=voyage)

    def _voyage(self, ship: Asset, course: Course, shore: str, taken: Container[Asset]) -> Voyage:
        waiting = self._troops_beside(course.to_port[-1])
        able = (asset for asset in waiting if self._can_storm(asset.unit, shore))
        return Voyage(ship, course, shipload(self._plan, ship, able, taken))

    def _can_storm(self, unit: Unit, shore: str) -> bool:
        board = self._plan.board
        return unit.type in board.fighting_types and shore in board.standing[unit.type]

    def _troops_beside(self, sea: str) -> list[Asset]:
        if sea not in self._troops:
            self._troops[sea] = troops_beside(self._plan, sea)
        return self._troops[sea]
