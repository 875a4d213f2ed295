"""How far a unit can march, and by which way."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.rulesets.operational.board.position import FINISHED, Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.weather import WINTRY

Costs = Mapping[str, Mapping[str, int]]
"""For each hex, the cost of entering each neighbour."""

_FULLY_MOTORISED = 5
_SNOW_COST = 2


class Reach(NamedTuple):
    """Whatever the stacking. Both include the hex that the unit is in."""

    costs: Mapping[str, int]
    """Movement points spent, with any that were spent before."""
    came_from: Mapping[str, str]

    def path_to(self, area: str) -> tuple[str, ...]:
        path = [area]
        while before := self.came_from[path[-1]]:
            path.append(before)
        return tuple(reversed(path))


def entry_costs(game: War, is_motorised: bool) -> Costs:
    board, rules = game.board, game.options
    key = ("costs", is_motorised, rules.road_cost, rules.theatres, *game.position.weather.values())
    if key not in board.memo:
        board.memo[key] = {
            here: dict(_costs_from(game, here, is_motorised)) for here in board.crossings
        }
    costs: Costs = board.memo[key]
    return costs


def _costs_from(game: War, here: str, is_motorised: bool) -> Iterator[tuple[str, int]]:
    for there, crossing in game.board.crossings[here].items():
        terrain, weather = game.board.terrain[there], game.weather_at(there)
        cost = terrain.motorised_cost if is_motorised else terrain.leg_cost
        if weather in WINTRY and not terrain.is_mountain:
            cost = max(cost, _SNOW_COST)
        if "mud" in (weather, game.weather_at(here)):
            yield there, FINISHED  # Only the one hex that any unit may move.
        else:
            yield there, game.options.road_cost if crossing.is_route else cost + crossing.cost


def allowance(game: War, unit: Unit, is_special: bool) -> int:
    kind = game.types[unit.type]
    printed = points = game.factors(unit)[2]
    if kind.is_garrison or not points or (is_special and kind.mobility == "leg"):
        return 0
    if game.options.theatres and game.is_resting(unit.hex):
        return 0
    if unit.supply == "isolated":
        points = 1 if game.options.isolated_movement == "one" else max(points - 1, 1)
    if is_special and (kind.mobility == "cavalry" or printed < _FULLY_MOTORISED):
        return math.ceil(points * game.options.half_special_move / 100)
    return points


def reach_of(game: War, unit: Unit, is_special: bool) -> Reach:
    front, is_motorised = game.front(unit.power), game.types[unit.type].mobility == "motorised"
    points, spent = allowance(game, unit, is_special), game.position.spent.get(unit.id, 0)
    costs = entry_costs(game, is_motorised)
    home = game.home_of(unit) if game.is_partisan(unit) else None
    key = (unit.hex, id(costs), points, spent, home)
    if key not in front.memo:
        closed = front.hexes
        if home is not None:
            closed = closed.union(game.board.hexes(game.board.land & ~home))
        front.memo[key] = _search(costs, closed, front.zone, unit.hex, spent, points)
    reach: Reach = front.memo[key]
    return reach


def _search(
    costs: Costs, closed: frozenset[str], zone: frozenset[str], start: str, spent: int, points: int
) -> Reach:
    best, came_from = {start: spent}, {start: ""}
    waiting: list[list[str]] = [[] for _ in range(points)]
    if spent < points:
        waiting[spent].append(start)
    for so_far, hexes in enumerate(waiting):
        for here in hexes:
            if best[here] < so_far:
                continue
            is_slipping = here in zone
            for there, cost in costs[here].items():
                total = so_far + cost
                if total > points or (is_slipping and there in zone):
                    if so_far:
                        continue
                    total = points
                if total < best.get(there, FINISHED) and there not in closed:
                    best[there], came_from[there] = total, here
                    if total < points and there not in zone:
                        waiting[total].append(there)
    return Reach(best, came_from)


def march(game: War, unit: Unit, path: Sequence[str], is_special: bool) -> tuple[int, str]:
    """The points spent at the end of this very path, or else why it cannot be taken."""
    points, spent = allowance(game, unit, is_special), game.position.spent.get(unit.id, 0)
    costs = entry_costs(game, game.types[unit.type].mobility == "motorised")
    zone = game.front(unit.power).zone
    for step, (here, there) in enumerate(pairwise(path)):
        if step and here in zone:
            return 0, f"It must stop in {game.place_name(here)}, in an enemy zone of control."
        if there not in costs[here]:
            return 0, f"Ground units cannot enter {game.place_name(there)} from there."
        if not game.may_enter(unit, there):
            is_held = there in game.front(unit.power).hexes
            reason = "is held by the enemy" if is_held else "is outside the partisans' homeland"
            return 0, f"{game.place_name(there)} {reason}."
        total = spent + costs[here][there]
        if total > points or (here in zone and there in zone):
            if spent:
                return 0, f"{game.place_name(path[-1])} is beyond its {points} movement points."
            total = points
        spent = total
    return spent, ""
