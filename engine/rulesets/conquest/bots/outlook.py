"""How the map looks to one power: what areas are worth, and which way its forces should go."""

import heapq
import math
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property

from engine.rulesets.conquest.board.board import spread
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.goals import goal_worths
from engine.rulesets.conquest.bots.threats import Threats

Pull = Mapping[str, float]
"""How strongly each area draws units. It fades with distance from whatever causes it."""

_TURNS_OF_INCOME = 2.5
_FACTORY_WORTH = 10
_STOCK_WORTH = 2
_CAPITAL_TURNS_OF_INCOME = 2
_LAND_FADE = 0.7
_SEA_FADE = 0.8
_WALK_TO_PORT_FADE = 0.9
_PORT_SCALE = 1e-6
"""Any front that can be reached on foot comes before any port."""
_CRUSHING_ODDS = 3
_MOPPING_UP_RANGE = 2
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
    def __init__(self, game: War, power: str) -> None:
        self.game = game
        self.board = game.board
        self.power = power
        self._goals = goal_worths(game.scenario, game.scenario.side_of(power))

    @cached_property
    def threats(self) -> Threats:
        return Threats(self.game, self.power)

    def is_goal(self, area: str) -> bool:
        return area in self._goals

    def worth(self, area: str) -> float:
        """What holding the area is worth, in money."""
        game, record = self.game, self.board.areas[area]
        income = self.board.incomes[area]
        for resource, amount in record.resources.items():
            income += _STOCK_WORTH * amount * game.scenario.resources[resource].stocked
        worth = 1 + _TURNS_OF_INCOME * income + self._goals.get(area, 0)
        if game.has_factory(area):
            worth += _FACTORY_WORTH
        if government := record.capital_of:
            worth += game.position.money[government]
            worth += _CAPITAL_TURNS_OF_INCOME * game.income(government)
        return worth

    def entry_cost(self, area: str) -> float:
        rule = self.game.neutral_rule(area)
        if rule == "impassable":
            return math.inf
        return self.game.options.neutral_toll if rule == "toll" else 0

    @cached_property
    def targets(self) -> Pull:
        """The land worth taking. The root keeps a far capital from drowning every nearer prize."""
        hostile = (area for area in self.board.lands if not self.game.is_friendly(self.power, area))
        gains = ((area, self.worth(area) - self.entry_cost(area)) for area in hostile)
        return {area: math.sqrt(gain) for area, gain in gains if gain > 0} or self._any_enemy_land()

    def _any_enemy_land(self) -> Pull:
        return {area: 1 for area in self.board.lands if self.game.defenders(self.power, area)}

    @cached_property
    def _roads(self) -> Mapping[str, list[str]]:
        """Neutrals that are not worth their toll are in the way, unless no other way leads on."""
        board, targets = self.board, self.targets
        closed = {area for area in board.lands if self.entry_cost(area) and area not in targets}
        return {
            area: [other for other in board.lands_beside[area] if other not in closed]
            for area in board.lands
        }

    @cached_property
    def front(self) -> Pull:
        """Toward the enemy, on foot. Areas whose troops are not needed there are left out."""
        roads = self._roads.__getitem__
        pull = radiate(self.targets, roads, _LAND_FADE)
        distances = spread(self.targets, roads)
        seen: set[str] = set()
        for target in self.targets:
            if target not in seen:
                landmass = spread([target], roads)
                seen.update(landmass)
                if self._dominates(landmass):
                    for area in landmass:
                        if distances[area] > _MOPPING_UP_RANGE:
                            del pull[area]
        return pull

    def _dominates(self, landmass: Iterable[str]) -> bool:
        friends, ours, theirs = self.board.friends[self.power], 0, 0
        for area in landmass:
            units = self.game.position.units[area]
            friendly = sum(unit.power in friends for unit in units)
            ours += friendly
            theirs += len(units) - friendly + (area in self.targets)
            if self.board.areas[area].capital_of and area in self.targets:
                return False
        return ours >= _CRUSHING_ODDS * theirs

    def sea_lanes(self, sea: str) -> Iterable[str]:
        beside = self.board.seas_beside[sea]
        if not self.board.canals:
            return beside
        return [other for other in beside if self.game.canal_is_open(self.power, sea, other)]

    def by_sea(self, shores: Pull) -> Pull:
        """Toward the seas beside these shores."""
        seas: dict[str, float] = {}
        for shore, strength in shores.items():
            for sea in self.board.seas_beside[shore]:
                seas[sea] = max(seas.get(sea, 0), strength)
        return radiate(seas, self.sea_lanes, _SEA_FADE)

    @cached_property
    def beaches(self) -> Pull:
        """By sea, toward the shores where troops are most wanted and least opposed."""
        shores = {}
        for area, pull in self.front.items():
            if self.board.seas_beside[area]:
                defenders = len(self.game.defenders(self.power, area))
                shores[area] = pull / (1 + defenders / _DEFENDERS_THAT_HALVE_A_BEACH)
        return self.by_sea(shores)

    @cached_property
    def marching(self) -> Pull:
        """Toward the front, or else toward the port that is best placed to ship troops to it."""
        ports = {
            area: _PORT_SCALE * max(self.beaches.get(sea, 0) for sea in seas)
            for area in self.board.lands
            if area not in self.front
            and (seas := self.board.seas_beside[area])
            and self.game.is_friendly(self.power, area)
        }
        return {**radiate(ports, self._roads.__getitem__, _WALK_TO_PORT_FADE), **self.front}

    @cached_property
    def flying(self) -> Pull:
        return radiate(self.targets, self.board.neighbours.__getitem__, _LAND_FADE)
