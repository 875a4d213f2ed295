"""Ships in the non-combat move: convoys carry troops toward the front, and warships guard them."""

from collections.abc import Iterator, Mapping, Sequence

from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.bots.airfields import carrier_rendezvous
from engine.rulesets.conquest.bots.lending import deliveries
from engine.rulesets.conquest.bots.outlook import Pull
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.bots.voyages import (
    Course,
    Voyage,
    courses,
    sail,
    shipload,
    transports,
    troops_beside,
)
from engine.rulesets.conquest.economy.factories import factories_of

_UNLOADING_BONUS = 1.3
_EMPTY_SHIP_SCALE = 1e-4
_TROOPS_EXPECTED_AT_A_FACTORY = 6


def move_fleets(plan: Plan) -> None:
    if not any(plan.free("sea")):
        return
    admiralty = _Admiralty(plan)
    if admiralty.launching and plan.outlook.yard:
        admiralty.call_escorts(plan.outlook.yard)
    for sea, units in list(plan.game.forces_of(plan.power)):
        if sea in plan.board.seas and any(unit.unloads_in for unit in units):
            admiralty.call_escorts(sea)
    for convoy in _by_area(transports(plan)):
        admiralty.dispatch(convoy)
    for squadron in _by_area(list(plan.free("sea"))):
        admiralty.patrol(squadron)


def _by_area(ships: Sequence[Asset]) -> list[list[Asset]]:
    """The largest group first."""
    groups: dict[str, list[Asset]] = {}
    for ship in ships:
        groups.setdefault(ship.area, []).append(ship)
    return sorted(groups.values(), key=len, reverse=True)


class _Admiralty:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._outlook = plan.outlook
        self._threats = plan.outlook.threats
        self._rendezvous = carrier_rendezvous(plan)
        self._waiting: dict[str, list[Asset]] = {}
        self._shores: dict[tuple[str, int], str | None] = {}
        self._deliveries = deliveries(plan.outlook)
        self._borrowers = plan.outlook.by_sea(dict.fromkeys(self._deliveries, 1))
        self._home_ports = self._pull_of_waiting_troops()
        types = plan.moves.types
        ordered = plan.game.position.ordered_units[plan.power]
        self.launching = [
            Unit(plan.power, ship) for ship in ordered if types[ship].element == "sea"
        ]
        self._naval_aircraft = [
            asset.unit for asset in plan.free("air") if types[asset.unit.type].lands_on_carriers
        ]

    def _pull_of_waiting_troops(self) -> Pull:
        plan = self._plan
        shores = dict.fromkeys(factories_of(plan.game, plan.power), _TROOPS_EXPECTED_AT_A_FACTORY)
        for asset in plan.free("land"):
            shores[asset.area] = shores.get(asset.area, 0) + 1
        front = self._outlook.front
        return self._outlook.by_sea({area: shores[area] for area in shores if area not in front})

    def _ways(self, ship: Asset) -> Mapping[str, tuple[str, ...]]:
        routes = self._plan.routes(ship.unit, ship.area)
        return {sea: routes[sea] for sea in self._rendezvous.get(ship, routes)}

    def _manned(self, ship: Unit) -> list[Unit]:
        """A carrier defends with the aircraft that will land on it."""
        deck = self._plan.moves.types[ship.type].deck if ship.power == self._plan.power else 0
        return [ship, *self._naval_aircraft[:deck]]

    def _present(self, sea: str) -> list[Unit]:
        fleet = [unit for ship in self._plan.settled(sea) for unit in self._manned(ship)]
        return fleet + self.launching if self.launching and sea == self._outlook.yard else fleet

    def _escorts(self, sea: str) -> list[Asset]:
        plan = self._plan
        warships = (ship for ship in plan.free("sea") if not plan.moves.types[ship.unit.type].hold)
        return [ship for ship in warships if sea in self._ways(ship)]

    def _risk(self, sea: str, joining: Sequence[Asset]) -> float:
        if not self._threats.against(sea):
            return 0
        ships = dict.fromkeys([*joining, *self._escorts(sea)])
        fleet = [*self._present(sea), *(unit for ship in ships for unit in self._manned(ship.unit))]
        return self._threats.danger(sea, fleet).win

    def call_escorts(self, sea: str) -> None:
        escorts = self._escorts(sea)
        reserves = [self._manned(ship.unit) for ship in escorts]
        risk = self._outlook.doctrine.escorted_risk
        needed = self._threats.needed(sea, self._present(sea), reserves, risk)
        self._plan.send((ship, self._ways(ship)[sea]) for ship in escorts[:needed])

    def dispatch(self, convoy: list[Asset]) -> None:
        """Each ship takes the best voyage that ends somewhere safe for the convoy, or safest."""
        risks: dict[str, float] = {}

        def risk(voyage: Voyage) -> float:
            if voyage.sea not in risks:
                risks[voyage.sea] = self._risk(voyage.sea, convoy)
            return risks[voyage.sea]

        chosen: dict[str, list[Voyage]] = {}
        ways: dict[tuple[str, int | None], dict[str, list[Course]]] = {}
        for ship in convoy:
            key = (ship.unit.type, ship.unit.moves_left)
            if key not in ways:
                ways[key] = courses(self._plan, ship, lambda sea: bool(self._troops_for(sea)))
            ranked = list(self._voyages(ship, ways[key]))
            ranked.sort(key=lambda voyage: self._merit(voyage, len(convoy)), reverse=True)
            # Ships that part from the convoy cannot count on its strength.
            following = (voyage for voyage in ranked if voyage.sea in chosen or not risk(voyage))
            safe = (
                voyage for voyage in ranked if risk(voyage) <= self._outlook.doctrine.fleet_risk
            )
            voyage = next(following if chosen else safe, None) or min(ranked, key=risk)
            for asset in voyage.boarding:
                asset.free = False
            chosen.setdefault(voyage.sea, []).append(voyage)
        for sea, voyages in chosen.items():
            self._sail(sea, voyages)
            self.call_escorts(sea)

    def _troops_for(self, port: str) -> list[Asset]:
        """Loans, and then the troops that have no front to march to."""
        if port not in self._waiting:
            plan, front = self._plan, self._outlook.front
            loans = [
                asset
                for shore in plan.board.lands_beside[port]
                for asset in plan.assets.get(shore, ())
                if self._deliveries and self._is_loan(asset.unit)
            ]
            idle = [asset for asset in troops_beside(plan, port) if asset.area not in front]
            self._waiting[port] = loans + idle
        return self._waiting[port]

    def _is_loan(self, unit: Unit) -> bool:
        return self._plan.moves.types[unit.type].loan > 0

    def _voyages(self, ship: Asset, ways: Mapping[str, list[Course]]) -> Iterator[Voyage]:
        loads: dict[str, list[Asset]] = {}
        for sea in self._ways(ship):
            for course in ways[sea]:
                port = course.to_port[-1]
                if port not in loads:
                    loads[port] = shipload(self._plan, ship, self._troops_for(port))
                if loads[port] or len(course.onward) == 1:
                    yield Voyage(ship, course, loads[port])

    def _merit(self, voyage: Voyage, convoy_size: int) -> float:
        sea, passengers = voyage.sea, voyage.passengers
        if not passengers:
            toward_the_war = _EMPTY_SHIP_SCALE * self._outlook.beaches.get(sea, 0)
            return _EMPTY_SHIP_SCALE * (self._home_ports.get(sea, 0) + toward_the_war)
        berths = sum(self._plan.moves.types[unit.type].berths for unit in passengers)
        if self._deliveries and any(map(self._is_loan, passengers)):
            return berths * self._borrowers.get(sea, 0) * max(self._outlook.targets.values())
        bonus = _UNLOADING_BONUS if self._shore(sea, passengers * convoy_size) else 1
        return berths * bonus * self._outlook.beaches.get(sea, 0) * self._shuttle_bonus(sea)

    def _shuttle_bonus(self, sea: str) -> float:
        """A ship that unloads near the yard makes more trips, and a chain of them forms."""
        worth, yard = self._outlook.doctrine.worth_of_a_shuttle, self._outlook.yard
        distance = self._plan.board.sea_distances(yard).get(sea) if worth and yard else None
        return 1 if distance is None else 1 + worth / max(1, distance - 1)

    def _shore(self, sea: str, troops: list[Unit]) -> str | None:
        """The best friendly shore that is worth unloading on, and where the troops could stand."""
        key = (sea, len(troops))
        if key not in self._shores:
            front = self._outlook.front
            least = self._outlook.doctrine.worthwhile_shore * self._outlook.beaches.get(sea, 0)
            shores = [
                shore
                for shore in self._plan.board.lands_beside[sea]
                if front.get(shore, 0) > least and self._plan.moves.is_quiet(shore)
            ]
            shores.sort(key=front.__getitem__, reverse=True)
            self._shores[key] = next((at for at in shores if self._can_stand(at, troops)), None)
        return self._shores[key]

    def _sail(self, sea: str, voyages: Sequence[Voyage]) -> None:
        plan = self._plan
        lending = [voyage for voyage in voyages if any(map(self._is_loan, voyage.passengers))]
        borrowers = (shore for shore in plan.board.lands_beside[sea] if shore in self._deliveries)
        sail(plan, lending, next(borrowers, None))
        others = [voyage for voyage in voyages if voyage not in lending]
        troops = [unit for voyage in others for unit in voyage.passengers]
        sail(plan, others, self._shore(sea, troops) if troops else None)
        self._shores.clear()

    def _can_stand(self, shore: str, troops: list[Unit]) -> bool:
        present = self._plan.game.friendly_units(self._plan.power, shore)
        exposure = self._threats.exposure
        return exposure(shore, present + troops) <= exposure(shore, present) + len(troops)

    def patrol(self, squadron: list[Asset]) -> None:
        """Spare warships close on the enemy's coasts and fleets, as far as is safe."""
        plan, beaches = self._plan, self._outlook.beaches

        def appeal(sea: str) -> float:
            guarded = sum(plan.moves.types[ship.type].hold > 0 for ship in plan.settled(sea))
            return beaches.get(sea, 0) * (1 + guarded)

        while squadron := [ship for ship in squadron if ship.free]:
            ranked = sorted(self._ways(squadron[0]), key=appeal, reverse=True)
            safe = (
                sea
                for sea in ranked
                if self._risk(sea, squadron) <= self._outlook.doctrine.fleet_risk
            )
            sea = next(safe, None) or min(ranked, key=lambda sea: self._risk(sea, squadron))
            plan.send((ship, self._ways(ship)[sea]) for ship in squadron if sea in self._ways(ship))
            self.call_escorts(sea)
