"""How the map looks to one power: what areas are worth, and which way its forces should go."""

import heapq
import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, cached_property

from engine.rulesets.conquest.board.board import spread
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.doctrine import Doctrine
from engine.rulesets.conquest.bots.goals import Goals
from engine.rulesets.conquest.bots.threats import Threats
from engine.rulesets.conquest.decisions import most_allowed
from engine.rulesets.conquest.economy.factories import factories_of, factory_caps, spare_output

Pull = Mapping[str, float]
"""How strongly each area draws units. It fades with distance from whatever causes it."""

NEAR_SEAS = 2
"""Ships this many seas apart can join in a turn."""

_FACTORY_WORTH = 10
_CAPITAL_TURNS = 2
_WALK_TO_PORT_FADE = 0.9
_PORT_SCALE = 1e-6
"""Any front that can be reached on foot comes before any port."""
_DETOUR_FADE = 0.6
_SHIPS_THAT_DOUBLE_A_YARD = 4
_CRUSHING_ODDS = 2
_DEFENDERS_THAT_HALVE_A_BEACH = 4


def radiate(sources: Pull, onward: Callable[[str], Iterable[str]], fade: float) -> dict[str, float]:
    pull: dict[str, float] = {}
    waiting = [(-strength, area) for area, strength in sources.items()]
    heapq.heapify(waiting)
    while waiting:
        strength, area = heapq.heappop(waiting)
        if area not in pull:
            pull[area] = -strength
            for neighbour in onward(area):
                if neighbour not in pull:
                    heapq.heappush(waiting, (strength * fade, neighbour))
    return pull


class Outlook:
    def __init__(self, game: War, power: str, doctrine: Doctrine) -> None:
        self.doctrine = doctrine
        self.game = game
        self.board = game.board
        self.power = power
        self.worth = cache(self._worth)
        """What holding an area is worth, in money."""

    def carry_over(self, game: War, has_moved: bool) -> None:
        """To a later phase, where no land has changed hands and no enemy has moved or died."""
        self.game = game
        if has_moved:
            self.threats = Threats(game, self.power, self.doctrine)
        self.threats.game = game

    @cached_property
    def threats(self) -> Threats:
        return Threats(self.game, self.power, self.doctrine)

    @cached_property
    def goals(self) -> Goals:
        return Goals(self.game, self.game.scenario.side_of(self.power))

    def _worth(self, area: str) -> float:
        game, record = self.game, self.board.areas[area]
        income = self.board.incomes[area]
        for resource, amount in record.resources.items():
            kind = game.scenario.resources[resource]
            income += kind.worth * amount * kind.stocked
        worth = 1 + self.doctrine.turns_of_income * income
        worth += self.doctrine.weight_of_goals * self.goals.worths.get(area, 0)
        if game.has_factory(area):
            worth += _FACTORY_WORTH
        if government := record.capital_of:
            worth += game.position.money[government]
            worth += _CAPITAL_TURNS * game.income(government)
        return worth

    def concern(self, area: str) -> float:
        """What a friendly area is worth defending. An ally should see to its own first."""
        return self.worth(area) * (
            1 if self.game.owner(area) == self.power else self.doctrine.care_for_allies
        )

    def entry_cost(self, area: str) -> float:
        rule = self.game.neutral_rule(area)
        if rule == "impassable":
            return math.inf
        return self.game.toll_of(area) if rule == "toll" else 0

    @cached_property
    def targets(self) -> Pull:
        """The land worth taking."""
        hostile = (area for area in self.board.lands if not self.game.is_friendly(self.power, area))
        gains = ((area, self.worth(area) - self.entry_cost(area)) for area in hostile)
        return {
            area: gain**self.doctrine.focus for area, gain in gains if gain > 0
        } or self._any_enemy_land()

    def _any_enemy_land(self) -> Pull:
        return {area: 1 for area in self.board.lands if self.game.defenders(self.power, area)}

    @cached_property
    def _roads(self) -> Mapping[str, Sequence[str]]:
        """Neutrals that are not worth their toll are in the way."""
        board, targets = self.board, self.targets
        closed = [area for area in board.lands if area not in targets and self.entry_cost(area)]
        roads = dict(board.lands_beside)
        for area in dict.fromkeys(each for shut in closed for each in roads[shut]):
            roads[area] = tuple(other for other in roads[area] if other not in closed)
        return roads

    @cached_property
    def front(self) -> Pull:
        """Toward the enemy, on foot. Areas whose troops do better to take ship are left out."""
        pull = dict(self._on_foot)
        if yard := self.yard:
            for port in factories_of(self.game, self.power):
                is_far = (
                    pull.get(port, math.inf) * self.doctrine.short_cut_by_sea < self.beaches[yard]
                )
                if is_far and yard in self.board.seas_beside[port] and self._builds_ships(port):
                    del pull[port]
        return pull

    @cached_property
    def _on_foot(self) -> Pull:
        """Areas whose troops are not needed on their own landmass are left out."""
        roads = self._roads.__getitem__
        pull = radiate(self.targets, roads, self.doctrine.land_fade)
        seen: set[str] = set()
        for target in self.targets:
            if target not in seen:
                landmass = spread([target], roads)
                seen.update(landmass)
                for area in self._beyond_need(landmass):
                    del pull[area]
        return pull

    def _beyond_need(self, landmass: Collection[str]) -> list[str]:
        """Where the enemy has only a foothold, the areas behind the troops that suffice for it."""
        game, power = self.game, self.power
        held = [area for area in landmass if area in self.targets]
        if any(self.board.areas[area].capital_of or game.has_factory(area) for area in held):
            return []
        wanted = _CRUSHING_ODDS * sum(len(game.enemy_units(power, area)) or 1 for area in held)
        distances = spread(held, self._roads.__getitem__)
        for area, distance in distances.items():
            wanted -= len(game.own_units(power, area))
            if wanted <= 0 or (game.has_factory(area) and game.owner(area) == power):
                return [other for other in distances if distances[other] > max(distance, 1)]
        return []

    @cached_property
    def _sea_lanes(self) -> Mapping[str, Sequence[str]]:
        lanes = dict(self.board.seas_beside)
        for here, there in self.board.canals:
            if here in lanes and not self.game.canal_is_open(self.power, here, there):
                lanes[here] = tuple(sea for sea in lanes[here] if sea != there)
        return lanes

    def by_sea(self, shores: Pull) -> Pull:
        """Toward the seas beside these shores."""
        seas: dict[str, float] = {}
        for shore, strength in shores.items():
            for sea in self.board.seas_beside[shore]:
                seas[sea] = max(seas.get(sea, 0), strength)
        return radiate(seas, self._sea_lanes.__getitem__, self.doctrine.sea_fade)

    @cached_property
    def beaches(self) -> Pull:
        """By sea, toward the shores where troops are most wanted and least opposed."""
        shores = {}
        for area, pull in self._on_foot.items():
            if self.board.seas_beside[area]:
                defenders = len(self.game.defenders(self.power, area))
                shores[area] = pull / (1 + defenders / _DEFENDERS_THAT_HALVE_A_BEACH)
        return self.by_sea(shores)

    @cached_property
    def yard(self) -> str | None:
        """The sea to launch ships in: well placed for the war, and near those launched before."""
        game, power = self.game, self.power
        seas = [
            sea
            for factory in factories_of(game, power)
            for sea in self.board.seas_beside[factory]
            if sea in self.beaches
            and (game.options.place_in_hostile_sea or not game.enemy_units(power, sea))
            and most_allowed(factory_caps(game, power, factory))
            and self._builds_ships(factory)
            and (factory in self.board.homes[power] or not game.options.home_share)
        ]

        def appeal(sea: str) -> float:
            distances = self.board.sea_distances(sea)
            nearby = (
                other for other in self._fleets if distances.get(other, math.inf) <= NEAR_SEAS
            )
            return self.beaches[sea] * (
                _SHIPS_THAT_DOUBLE_A_YARD + sum(map(self._fleets.__getitem__, nearby))
            )

        return max(seas, key=appeal, default=None)

    def _builds_ships(self, factory: str) -> bool:
        ships = (key for key, kind in self.board.types.items() if kind.element == "sea")
        return not self.board.has_special_factories or any(
            spare_output(self.game, self.power, [factory], (), ship) for ship in ships
        )

    @cached_property
    def _fleets(self) -> Mapping[str, int]:
        forces = self.game.forces_of(self.power)
        return {area: len(units) for area, units in forces if area in self.board.seas}

    @cached_property
    def marching(self) -> Pull:
        """Toward the front, or else toward the port that is best placed to ship troops to it."""
        served = spread(filter(None, [self.yard, *self._fleets]), self._sea_lanes.__getitem__)

        def use(sea: str) -> float:
            detour = max(0, served.get(sea, len(served) + 1) - 1)
            return self.beaches.get(sea, 0) * _DETOUR_FADE**detour

        ports = {
            area: _PORT_SCALE * max(map(use, seas))
            for area in self.board.lands
            if area not in self._on_foot
            and (seas := self.board.seas_beside[area])
            and self.game.is_friendly(self.power, area)
        }
        return {**radiate(ports, self._roads.__getitem__, _WALK_TO_PORT_FADE), **self._on_foot}

    def at_stake(self, area: str, garrison: Sequence[Unit], gone: str = "") -> float:
        """What the enemy stands to gain by attacking this garrison, with the ground counted in."""
        if not self.threats.against(area, gone):
            return 0
        danger = self.threats.danger(area, garrison, gone)
        ground = 0 if area in self.board.seas else danger.capture * self.concern(area)
        return max(0, ground + danger.defender_loss - danger.attacker_loss)

    @cached_property
    def flying(self) -> Pull:
        return radiate(self.targets, self.board.neighbours.__getitem__, self.doctrine.land_fade)
