"""Moving on the defensive: garrisons for cities, and a line on good ground in the way."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from engine.play.steps import Action
from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.bots.desk import Desk, Plan
from engine.rulesets.operational.bots.geography import FAR, distances_to
from engine.rulesets.operational.bots.outlook import Outlook, is_motorised, mean_factors
from engine.rulesets.operational.bots.transfers import by_rail
from engine.rulesets.operational.movement.reach import allowance, reach_of

_DEPTH = 4
"""The line is sought up to this far from the enemy."""
_BY_DISTANCE = {1: 0.75, 2: 1.0, 3: 0.9, 4: 0.7}
_COVER, _RIVER = 0.4, 0.6
"""What each adds to the worth of a post."""
_SECOND_UNIT, _GAP = 0.4, 0.3
"""Of a post's worth: for another unit in it, and for a hex next to another post."""
_STEPS_FORESEEN = 9
_OUTFLANKED = 1
_ALARM = 12
"""An objective is garrisoned when the enemy is this near."""
_NEARBY = 3


class Post(NamedTuple):
    worth: float
    hex: str


class Positions:
    """Where the defenders should stand."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.board, self.game = outlook, outlook.board, outlook.game
        held = (
            key
            for key in outlook.prizes
            if self.game.are_friends(outlook.seat, self.game.owner(key))
        )
        self._guarded = sorted(held) or self.board.hexes(outlook.lines.own)
        self._fields = [distances_to(self.board, key, True) for key in self._guarded]

    @cached_property
    def traffic(self) -> dict[str, float]:
        """The enemy strength that would pass each hex on its way to the two nearest objectives."""
        found: dict[str, float] = defaultdict(float)
        crossings = self.board.crossings
        for unit in self.outlook.enemies:
            strength = mean_factors(self.game, unit)[0] * (1 + is_motorised(self.game, unit))
            for rank, field in enumerate(sorted(self._fields, key=lambda each: each[unit.hex])[:2]):
                here = unit.hex
                for _ in range(min(_STEPS_FORESEEN, field[here]) if field[here] < FAR else 0):
                    here = min(crossings[here], key=field.__getitem__)
                    found[here] += strength / (1 + rank)
                    if not field[here]:
                        break
        for area, strength in list(found.items()):
            for beside in crossings[area]:
                found[beside] += strength / 3
        return found

    def posts(self) -> list[Post]:
        """The most important first. A hex that wants two units is listed twice."""
        cities = self._city_posts()
        taken = {post.hex for post in cities}
        line, spare = [], []
        for post in sorted(self._line_posts(), reverse=True):
            if post.hex in taken:
                continue
            if taken.isdisjoint(self.board.crossings[post.hex]):
                taken.add(post.hex)
                line.append(post)
                spare.append(Post(post.worth * _SECOND_UNIT, post.hex))
            else:
                spare.append(Post(post.worth * _GAP, post.hex))
        return sorted((*cities, *line, *spare), reverse=True)

    def _city_posts(self) -> list[Post]:
        outlook, board, found = self.outlook, self.board, []
        for city in dict.fromkeys((*self._guarded, *board.hexes(outlook.lines.own))):
            distance, traffic = outlook.enemy_distance[city], self.traffic.get(city, 0) ** 0.5
            if city in outlook.prizes and distance <= _ALARM:
                found += [
                    Post(60 - distance + traffic, city),
                    Post(30 - 3 * distance + traffic, city),
                ]
            elif city in outlook.prizes and board.capitals[outlook.lines.side] & board.bit(city):
                found.append(Post(15, city))
            elif distance <= _DEPTH + 1 and traffic:
                found.append(Post((2 + traffic) * (2 + _COVER * outlook.cover(city)), city))
        own = outlook.game.held_by(outlook.seat)
        near = own | board.ground.flood(own, ~outlook.front.bits, 2)
        for city in board.hexes(outlook.lines.hostile & near & ~outlook.front.bits):
            found.append(Post(50 if city in outlook.prizes else 12, city))
        return found

    def _line_posts(self) -> list[Post]:
        outlook, board = self.outlook, self.board
        distance, found = outlook.enemy_distance, []
        enemy_nearest = [
            min((field[each.hex] for each in outlook.enemies), default=FAR)
            for field in self._fields
        ]
        band = board.ground.flood(outlook.front.bits, steps=_DEPTH) & outlook.lines.connected()
        for area in board.hexes(band):
            behind = (
                field[area] - near for field, near in zip(self._fields, enemy_nearest, strict=True)
            )
            if min(behind, default=0) > _OUTFLANKED:
                continue
            facing = [
                each
                for key, each in board.crossings[area].items()
                if distance[key] < distance[area]
            ]
            river = sum(bool(each.shifts) for each in facing) / max(len(facing), 1)
            ground = 1 + _COVER * outlook.cover(area) + _RIVER * river
            worth = (0.5 + self.traffic.get(area, 0) ** 0.5) * ground * _BY_DISTANCE[distance[area]]
            found.append(Post(worth, area))
        return found


def assign(outlook: Outlook) -> dict[str, str]:
    """A post for each unit that can march: first those close by, then the rest."""
    game, board = outlook.game, outlook.board
    free: dict[str, list[Unit]] = defaultdict(list)
    for unit in game.units_of(outlook.seat):
        if allowance(game, unit, is_special=False):
            free[unit.hex].append(unit)
    posts = Positions(outlook).posts()[: sum(map(len, free.values()))]
    orders: dict[str, str] = {}
    passable = ~outlook.front.bits & (~outlook.front.zone_bits | game.held_by(outlook.seat))
    waiting = board.bits(free)
    for is_last_call in (False, True):
        unfilled = []
        for post in posts:
            is_vital = post.hex in outlook.prizes
            limit = FAR if is_last_call else _NEARBY * (1 + is_vital)
            found: list[tuple[int, Unit]] = []
            for distance, ring in enumerate(board.ground.rings(board.bit(post.hex), passable)):
                if distance > limit or (found and (not is_vital or distance > _NEARBY)):
                    break
                found += [
                    (distance, unit) for area in board.hexes(ring & waiting) for unit in free[area]
                ]
            beside = [game.position.units[key].type for key, at in orders.items() if at == post.hex]
            sizes = {game.types[key].size for key in beside}
            found = [
                each for each in found if not {"large"} <= sizes & {game.types[each[1].type].size}
            ]
            if not found:
                unfilled.append(post)
                continue
            _, unit = max(found, key=lambda each: mean_factors(game, each[1])[1] - each[0] / 2)
            orders[unit.id] = post.hex
            free[unit.hex].remove(unit)
            waiting &= ~(0 if free[unit.hex] else board.bit(unit.hex))
        posts = unfilled
    return orders


def defend(desk: Desk, is_special: bool) -> Plan:
    outlook, board = desk.outlook, desk.board
    orders = assign(outlook)
    units = desk.game.units_of(desk.seat)
    if is_special:
        travellers = [
            unit for unit in units if unit.id in orders and outlook.enemy_distance[unit.hex] > 3
        ]
        yield from by_rail(desk, [(unit, _Steps(desk, orders[unit.id])) for unit in travellers])
    # Those that leave a post make room for those that come to it.
    posted = set(orders.values())
    for mover in sorted(units, key=lambda unit: unit.hex not in posted):
        unit, game = desk.unmoved(mover), desk.game
        if unit is None or not allowance(game, unit, is_special) or orders.get(unit.id) == unit.hex:
            continue
        if is_special and outlook.enemy_distance[unit.hex] == 1 and unit.supply == "supplied":
            continue  # It may yet join a counter-attack.
        goal = board.bit(orders[unit.id]) if unit.id in orders else outlook.lines.connected()
        reach = reach_of(game, unit, is_special)
        ends = board.bits(
            area
            for area in reach.costs
            if area == unit.hex or area not in game.stacks or game.has_room(area, unit.type)
        )
        clear = ~outlook.front.bits & (~outlook.front.zone_bits | ends)
        nearest = board.ground.nearest(goal, ends, clear) or board.ground.nearest(
            goal, ends, ~outlook.front.bits
        )
        best = min(
            board.hexes(nearest),
            key=lambda at: (outlook.danger.get(at, 0) / (2 + outlook.cover(at)), reach.costs[at]),
            default=unit.hex,
        )
        if best != unit.hex:
            yield Action("move", unit.id, path=reach.path_to(best))


class _Steps(dict[str, int]):
    """Hexes from a post, counted when asked for."""

    def __init__(self, desk: Desk, post: str) -> None:
        self._board = desk.board
        self._rings = list(desk.board.ground.rings(desk.board.bit(post), ~desk.outlook.front.bits))

    def __missing__(self, area: str) -> int:
        bit = self._board.bit(area)
        self[area] = next((steps for steps, ring in enumerate(self._rings) if ring & bit), FAR)
        return self[area]
