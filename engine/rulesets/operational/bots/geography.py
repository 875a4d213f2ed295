"""What the bot learns from the map and the victory rules alone, once for all games."""

import heapq
from collections.abc import Mapping

from engine.rulesets.operational.board.board import Board
from model.schema.conditions import AreasHeld, listed_areas, parts

FAR = 999

Distances = Mapping[str, int]


def distances_to(board: Board, goal: str, is_motorised: bool) -> Distances:
    """In movement points, in good weather and with no enemy about."""
    if (key := ("distances", goal, is_motorised)) not in board.memo:
        found = dict.fromkeys(board.terrain, FAR)
        found[goal], waiting = 0, [(0, goal)]
        road_cost = board.scenario.options.road_cost
        while waiting:
            so_far, here = heapq.heappop(waiting)
            if so_far > found[here]:
                continue
            terrain = board.terrain[here]
            cost = terrain.motorised_cost if is_motorised else terrain.leg_cost
            for there, crossing in board.crossings[here].items():
                total = so_far + (road_cost if crossing.is_route else cost + crossing.cost)
                if total < found[there]:
                    found[there] = total
                    heapq.heappush(waiting, (total, there))
        board.memo[key] = found
    distances: Distances = board.memo[key]
    return distances


def prizes(board: Board) -> frozenset[str]:
    """The hexes that decide the game."""
    if "prizes" not in board.memo:
        scenario = board.scenario
        named = [
            listed_areas(scenario, part)
            for rule in scenario.victory.values()
            for _, part in parts(rule.when)
            if isinstance(part, AreasHeld) and (part.areas or part.region or part.tag)
        ]
        found = board.objectives | board.where(lambda area: area.capital_of)
        for areas in named:
            # Of a whole province, its cities are enough to steer by.
            listed = board.bits(areas)
            found |= listed if len(areas) <= len(board.cities) else listed & board.city_bits
        board.memo["prizes"] = frozenset(board.hexes(found & board.land or board.city_bits))
    hexes: frozenset[str] = board.memo["prizes"]
    return hexes
