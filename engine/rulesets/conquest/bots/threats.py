"""What enemies could bring against an area before a power moves again."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.estimate import Forecast, forecast
from engine.rulesets.conquest.combat.engagement import Combatant, Roster
from engine.rulesets.conquest.combat.muster import attacking, battlefield, defending

_SAFE = Forecast(0, 0, 0, 0)


class Threats:
    def __init__(self, game: War, power: str) -> None:
        self._game = game
        self._power = power
        self._rosters: dict[tuple[str, bool], Roster] = {}
        self._combatants: dict[str, dict[Unit, Combatant]] = {}
        self._dangers: dict[tuple[str, bool, tuple[Unit, ...]], Forecast] = {}
        self._aircraft: list[tuple[str, Unit, int]] = []
        self._ships: list[tuple[str, Unit, int]] = []
        self._troops: dict[str, list[Unit]] = {}
        self._paratroops: list[tuple[str, Unit, int]] = []
        self._longest_march = 0
        self._airfields = {area for area in game.board.lands if game.is_enemy_held(power, area)}
        for area in game.board.areas:
            for unit in game.defenders(power, area) if game.position.units[area] else ():
                if unit.power:
                    self._enlist(area, unit)

    def _enlist(self, area: str, unit: Unit) -> None:
        kind = self._game.kind(unit)
        if kind.element == "land":
            self._troops.setdefault(area, []).append(unit)
            self._longest_march = max(self._longest_march, kind.move)
            if kind.airdrop:
                self._paratroops.append((area, unit, kind.airdrop))
        elif kind.element == "sea":
            self._ships.append((area, unit, kind.move))
            if kind.deck:
                seas = self._game.board.sea_distances(area)
                self._airfields.update(sea for sea, steps in seas.items() if steps <= kind.move)
        else:
            self._aircraft.append((area, unit, kind.move))

    def against(self, area: str, cleared: bool = False) -> Roster:
        """With `cleared`, the enemies now in the area are taken to be gone."""
        if (area, cleared) not in self._rosters:
            self._rosters[area, cleared] = attacking(
                self._game, area, self._worst_attack(area, cleared)
            )
        return self._rosters[area, cleared]

    def danger(self, area: str, garrison: Sequence[Unit], cleared: bool = False) -> Forecast:
        """The enemy's prospects against this garrison."""
        attackers = self.against(area, cleared)
        if not attackers:
            return _SAFE
        key = (area, cleared, tuple(garrison))
        if key not in self._dangers:
            fighting, roster = self._game.board.fighting_types, self._defending(area, garrison)
            defenders = tuple(member for member in roster if member.unit.type in fighting)
            guns = tuple(member for member in roster if member.unit.type not in fighting)
            engagement = battlefield(self._game, area)._replace(
                attackers=attackers, defenders=defenders, guns=guns
            )
            self._dangers[key] = forecast(engagement, self._game.options.die_sides)
        return self._dangers[key]

    def _defending(self, area: str, garrison: Sequence[Unit]) -> list[Combatant]:
        known = self._combatants.setdefault(area, {})
        if fresh := [unit for unit in dict.fromkeys(garrison) if unit not in known]:
            known.update(zip(fresh, defending(self._game, area, fresh), strict=True))
        return [known[unit] for unit in garrison]

    def exposure(self, area: str, garrison: Sequence[Unit], cleared: bool = False) -> float:
        """What the enemy stands to gain, in money, by attacking this garrison."""
        danger = self.danger(area, garrison, cleared)
        return max(0.0, danger.defender_loss - danger.attacker_loss)

    def needed(
        self, area: str, present: Sequence[Unit], reserves: Sequence[Sequence[Unit]], risk: float
    ) -> int | None:
        """How many of the reserves, in order, bring the danger down to `risk`, if they can."""

        def holds(count: int) -> bool:
            joining = (unit for reserve in reserves[:count] for unit in reserve)
            return self.danger(area, [*present, *joining]).win <= risk

        if holds(0):
            return 0
        if not holds(len(reserves)):
            return None
        return bisect_left(range(len(reserves)), True, lo=1, key=holds)

    def _worst_attack(self, area: str, cleared: bool) -> list[Unit]:
        at_sea = area in self._game.board.seas
        by_power: dict[str | None, list[Unit]] = {}
        for origin, unit in self._fleets(area) if at_sea else self._armies(area):
            if not (cleared and origin == area):
                by_power.setdefault(unit.power, []).append(unit)
        distances = self._game.board.distances(area, frozenset())
        if at_sea or by_power:
            way_back = next((steps for at, steps in distances.items() if at in self._airfields), 0)
            for origin, unit, reach in self._aircraft:
                in_range = distances.get(origin, reach + 1) + way_back <= reach
                is_there = not (cleared and origin == area)
                if in_range and is_there and (at_sea or unit.power in by_power):
                    by_power.setdefault(unit.power, []).append(unit)
        # Allies cannot attack together, but the weaker can soften a target for the stronger.
        strongest, *others = sorted(by_power.values(), key=len, reverse=True) or [[]]
        return strongest + [unit for units in others for unit in units[1::2]]

    def _fleets(self, sea: str) -> Iterator[tuple[str, Unit]]:
        board = self._game.board
        usual = board.sea_distances(sea)
        for origin, ship, reach in self._ships:
            has_passages = ship.type in board.passage_users
            distances = board.sea_distances(sea, ship.type) if has_passages else usual
            if distances.get(origin, reach + 1) <= reach and self._game.kind(ship).attack:
                yield origin, ship

    def _armies(self, land: str) -> Iterator[tuple[str, Unit]]:
        game = self._game
        near = self._marching_distances(land)
        for origin, distance in near.items():
            for unit in self._troops.get(origin, ()):
                if distance <= game.kind(unit).move and land in game.board.standing[unit.type]:
                    yield origin, unit
        flights = game.board.distances(land, frozenset())
        for origin, unit, reach in self._paratroops:
            if game.kind(unit).move < flights.get(origin, reach + 1) <= reach:
                yield origin, unit._replace(mission="airdrop")
        taken: dict[str, int] = {}
        for sea, ship, reach in self._ships:
            if game.board.types[ship.type].hold:
                distances = game.board.sea_distances(sea)
                beaches = game.board.seas_beside[land]
                if any(distances.get(beach, reach + 1) <= reach for beach in beaches):
                    yield from ((sea, unit) for unit in self._shipload(ship, sea, near, taken))

    def _marching_distances(self, land: str) -> dict[str, int]:
        game = self._game
        distances = {land: 0}
        queue = [land]
        for here in queue:
            is_open = here == land or not game.friendly_units(self._power, here)
            if is_open and distances[here] < self._longest_march:
                fresh = [there for there in game.board.lands_beside[here] if there not in distances]
                distances.update(dict.fromkeys(fresh, distances[here] + 1))
                queue += fresh
        return distances

    def _shipload(
        self, ship: Unit, sea: str, marching: Mapping[str, int], taken: dict[str, int]
    ) -> list[Unit]:
        """Its cargo, or troops from the nearest shores that are not counted already."""
        board = self._game.board
        if ship.cargo:
            return [unit for unit in ship.cargo if unit.type in board.fighting_types]
        room, load = board.types[ship.type].hold, []
        for port in (sea, *board.seas_beside[sea]):
            for shore in board.lands_beside[port]:
                waiting = () if marching.get(shore, 2) < 2 else self._troops.get(shore, ())
                for unit in waiting[taken.get(shore, 0) :]:
                    berths = board.types[unit.type].berths
                    if unit.power == ship.power and 0 < berths <= room:
                        room -= berths
                        load.append(unit)
                        taken[shore] = taken.get(shore, 0) + 1
                if not room:
                    return load
        return load
