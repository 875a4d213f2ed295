"""What enemies could bring against an area before a power moves again."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.doctrine import Doctrine
from engine.rulesets.conquest.bots.estimate import Forecast, forecast
from engine.rulesets.conquest.combat.engagement import Engagement, Roster
from engine.rulesets.conquest.combat.muster import attacking, battlefield, defending
from engine.rulesets.conquest.schema.units import ConquestUnit

_SAFE = Forecast(0, 0, 0, 0)


class Threats:
    def __init__(self, game: War, power: str, doctrine: Doctrine) -> None:
        self.game = game
        self._second_wave = doctrine.second_wave
        self._power = power
        self._rosters: dict[tuple[str, str], Roster] = {}
        self._fields: dict[str, Engagement] = {}
        self._comers: dict[str, list[tuple[str, Unit]]] = {}
        self._dangers: dict[tuple[str, str, tuple[Unit, ...]], Forecast] = {}
        self._aircraft: list[tuple[str, Unit, int]] = []
        self._warships: list[tuple[str, Unit, int]] = []
        self._transports: list[tuple[str, Unit, int]] = []
        self._troops: dict[str, list[Unit]] = {}
        self._paratroops: list[tuple[str, Unit, int]] = []
        self._longest_march = 0
        self._airfields = {area for area in game.board.lands if game.is_enemy_held(power, area)}
        types = {each: game.types_of(each) for each in game.scenario.powers}
        for area in game.board.areas:
            for unit in game.defenders(power, area) if game.position.units[area] else ():
                if unit.power:
                    self._enlist(area, unit, types[unit.power][unit.type])

    def _enlist(self, area: str, unit: Unit, kind: ConquestUnit) -> None:
        if kind.element == "land":
            self._troops.setdefault(area, []).append(unit)
            self._longest_march = max(self._longest_march, kind.move)
            if kind.airdrop:
                self._paratroops.append((area, unit, kind.airdrop))
        elif kind.element == "sea":
            if kind.attack:
                self._warships.append((area, unit, kind.move))
            if kind.hold:
                self._transports.append((area, unit, kind.move))
            if kind.deck:
                seas = self.game.board.sea_distances(area)
                self._airfields.update(sea for sea, steps in seas.items() if steps <= kind.move)
        else:
            self._aircraft.append((area, unit, kind.move))

    def against(self, area: str, gone: str = "") -> Roster:
        """The enemies now in the area `gone` are left out."""
        if (area, gone) not in self._rosters:
            self._rosters[area, gone] = attacking(self.game, area, self._worst_attack(area, gone))
        return self._rosters[area, gone]

    def danger(self, area: str, garrison: Sequence[Unit], gone: str = "") -> Forecast:
        """The enemy's prospects against this garrison."""
        attackers = self.against(area, gone)
        if not attackers:
            return _SAFE
        key = (area, gone, tuple(garrison))
        if key not in self._dangers:
            fighting, roster = self.game.board.fighting_types, defending(self.game, area, garrison)
            guns = tuple([member for member in roster if member.unit.type not in fighting])
            if guns:
                roster = tuple([member for member in roster if member.unit.type in fighting])
            if area not in self._fields:
                self._fields[area] = battlefield(self.game, area)
            engagement = Engagement(attackers, roster, guns, *self._fields[area][3:])
            self._dangers[key] = forecast(engagement, self.game.options.die_sides)
        return self._dangers[key]

    def exposure(self, area: str, garrison: Sequence[Unit], gone: str = "") -> float:
        """What the enemy stands to gain, in money, by attacking this garrison."""
        danger = self.danger(area, garrison, gone)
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

    def _worst_attack(self, area: str, gone: str) -> list[Unit]:
        """Allies cannot attack together, but the weaker can soften a target for the stronger."""
        strongest, *others = sorted(self.waves(area, gone).values(), key=len, reverse=True) or [[]]
        share = self._second_wave
        return strongest + [
            unit
            for units in others
            for place, unit in enumerate(units)
            if int((place + 1) * share) > int(place * share)
        ]

    def waves(self, area: str, gone: str = "") -> dict[str | None, list[Unit]]:
        """All that each enemy power could attack with."""
        at_sea = area in self.game.board.seas
        if area not in self._comers:
            self._comers[area] = list(self._fleets(area) if at_sea else self._armies(area))
        by_power: dict[str | None, list[Unit]] = {}
        for origin, unit in self._comers[area]:
            if origin != gone:
                by_power.setdefault(unit.power, []).append(unit)
        if self._aircraft and (at_sea or by_power):
            distances = self.game.board.distances(area, frozenset())
            way_back = next((steps for at, steps in distances.items() if at in self._airfields), 0)
            for origin, unit, reach in self._aircraft:
                in_range = distances.get(origin, reach + 1) + way_back <= reach
                if in_range and origin != gone and (at_sea or unit.power in by_power):
                    by_power.setdefault(unit.power, []).append(unit)
        return by_power

    def _fleets(self, sea: str) -> Iterator[tuple[str, Unit]]:
        board = self.game.board
        usual = board.sea_distances(sea)
        for origin, ship, reach in self._warships:
            has_passages = ship.type in board.passage_users
            distances = board.sea_distances(sea, ship.type) if has_passages else usual
            if distances.get(origin, reach + 1) <= reach:
                yield origin, ship

    def _armies(self, land: str) -> Iterator[tuple[str, Unit]]:
        game = self.game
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
        beaches = game.board.seas_beside[land]
        for sea, ship, reach in self._transports if beaches else ():
            distances = game.board.sea_distances(sea)
            if min([distances.get(beach, reach + 1) for beach in beaches]) <= reach:
                yield from ((sea, unit) for unit in self._shipload(ship, sea, near, taken))

    def _marching_distances(self, land: str) -> dict[str, int]:
        game = self.game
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
        board = self.game.board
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
