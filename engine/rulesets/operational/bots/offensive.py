"""Moving on the offensive: towards the objectives, round the enemy's stacks and up to them."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from engine.play.steps import Action
from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.bots.desk import Desk, Plan
from engine.rulesets.operational.bots.geography import FAR, Distances, distances_to
from engine.rulesets.operational.bots.outlook import (
    Outlook,
    defence_of,
    is_motorised,
    mean_factors,
    punch,
)
from engine.rulesets.operational.bots.transfers import by_rail
from engine.rulesets.operational.movement.marching import Overrun
from engine.rulesets.operational.movement.reach import allowance, reach_of
from engine.rulesets.operational.supply.lines import Lines

# A hex is scored in movement points gained towards the unit's goal.
_ATTACK = {"special": 5.0, "regular": 3.0}
"""For bringing all of the unit's strength to a battle that needs it."""
_BLOCKED_ROUTE, _CLOSED_POCKET = 0.3, 2.0
_PRIZE, _CITY, _OWN_CITY = 14.0, 5.0, 2.0
_OUT_OF_SUPPLY, _CUT_OFF = 1.0, 9.0
_STACKED, _ELBOWED = 1.2, 0.2
_RISK = 2.5
_WANTED_ODDS = 4
_LEAST_OVERRUN_CHANCE = 0.6
_HARD_CITY_DETOUR = 7
"""Armour leaves hard cities to the infantry, unless other goals are this much farther."""
_MOVES_BETWEEN_TRACES = 8


def goals_of(outlook: Outlook) -> dict[str, str]:
    """A city for each unit: the nearest that is worth it and has not yet drawn enough."""
    game, board, lines = outlook.game, outlook.board, outlook.lines
    pull, need, corps = {}, {}, outlook.corps
    for city in dict.fromkeys((*board.hexes(lines.hostile), *sorted(outlook.prizes))):
        if not game.are_friends(outlook.seat, game.owner(city)):
            is_prize, siege = (
                city in outlook.prizes,
                defence_of(game, city) * (3 + outlook.cover(city)),
            )
            pull[city], need[city] = (9, 4 * corps + siege) if is_prize else (3, corps / 2 + siege)
    for city in board.hexes(lines.own):
        if outlook.is_threatened(city):
            is_vital = city in outlook.prizes or city in outlook.seats_of_command
            pull[city], need[city] = (7, 1 + outlook.danger[city] / 3) if is_vital else (1, 1)
    if not pull:
        return {}
    units = game.units_of(outlook.seat)
    fields = {
        motor: {city: distances_to(board, city, motor) for city in pull} for motor in (False, True)
    }
    hard = [city for city in pull if city in board.cities and board.cities[city].is_hard]
    ways = {}
    for unit in units:
        motor, pace = is_motorised(game, unit), max(game.factors(unit)[2], 1)
        in_time = pace * (1 + motor) * (outlook.turns_left + 1)
        ways[unit.id] = {
            city: field[unit.hex]
            - (pull[city] if field[unit.hex] <= in_time else 0)
            + (6 if motor and (city not in outlook.prizes or lines.own & board.bit(city)) else 0)
            for city, field in fields[motor].items()
        }
        if game.types[unit.type].is_heavy:
            for city in hard:
                ways[unit.id][city] += _HARD_CITY_DETOUR
    load: dict[str, float] = defaultdict(float)
    goals = {}
    for unit in sorted(units, key=lambda each: min(ways[each.id].values())):
        way = ways[unit.id]
        goal = goals[unit.id] = min(
            way, key=lambda city: way[city] + 4 * min(load[city] / need[city], 4)
        )
        load[goal] += mean_factors(game, unit)[0]
    return goals


class Offensive:
    def __init__(self, desk: Desk, is_special: bool) -> None:
        self.desk, self.board, self.outlook, self.is_special = (
            desk,
            desk.board,
            desk.outlook,
            is_special,
        )
        game = desk.game
        self._goals = goals_of(self.outlook)
        self._movers = [
            unit for unit in game.units_of(desk.seat) if allowance(game, unit, is_special)
        ]
        self._zone: Counter[str] = Counter()
        """How many of the units that have come to rest stand in or beside each hex."""
        self._wanted = {
            area: defence_of(game, area) * (_WANTED_ODDS + self.outlook.cover(area))
            for area in self.outlook.front.hexes
        }
        """The strength that an attack on each enemy stack still lacks."""
        self._manned: set[tuple[str, str]] = set()
        self._settled = self._since_trace = 0
        self._lifelines: dict[bool, tuple[frozenset[str], frozenset[str]]] = {}
        moving = {unit.id for unit in self._movers}
        for unit in self.outlook.friends:
            if unit.id not in moving:
                self._settle(unit, unit.hex)

    def plan(self) -> Plan:
        desk = self.desk
        self._movers.sort(
            key=lambda unit: (not is_motorised(desk.game, unit), self._field(unit)[unit.hex])
        )
        for mover in self._movers:
            while (unit := desk.unmoved(mover)) and (overrun := self._overrun(unit)):
                yield overrun
                self._lifelines = {}
            if unit := desk.unmoved(mover):
                reach = reach_of(desk.game, unit, self.is_special)
                if (best := self._best_hex(unit, reach.costs)) != unit.hex:
                    cities = desk.game.cities_of(desk.seat) if best in self.board.cities else None
                    yield Action("move", unit.id, path=reach.path_to(best))
                    if cities and cities[1] & self.board.bit(best):
                        self._lifelines = {}
            now = desk.game.position.units[mover.id]
            self._settle(now, now.hex)
        if self.is_special:
            far_back = [
                (unit, self._field(unit))
                for unit in desk.game.units_of(desk.seat)
                if self.outlook.enemy_distance[unit.hex] > 5 and punch(desk.game, unit)
            ]
            yield from by_rail(desk, far_back)

    def _field(self, unit: Unit) -> Distances:
        goal = self._goals.get(unit.id)
        motor = is_motorised(self.desk.game, unit)
        return distances_to(self.board, goal, motor) if goal else self.outlook.enemy_distance

    def _overrun(self, unit: Unit) -> Action | None:
        order, field = Overrun(self.desk.game, self.desk.seat), self._field(unit)
        if order.unfit(unit):
            return None
        paths = [
            path
            for path in order.paths(unit)
            if field[path[-1]] <= field[unit.hex]
            and order.chance(path[-1]) >= _LEAST_OVERRUN_CHANCE
            and path[-2] in self._lifeline(True)[1]
        ]
        best = min(paths, key=lambda path: (field[path[-1]] + len(path), path), default=None)
        return Action("overrun", unit.id, path=best) if best else None

    def _settle(self, unit: Unit, area: str) -> None:
        game, beside = self.desk.game, self.board.crossings[area]
        self._settled |= self.board.bit(area)
        self._since_trace += 1
        self._zone.update((area, *beside) if game.types[unit.type].size != "small" else (area,))
        open_to = [
            each for each in beside if each in self._wanted and (area, each) not in self._manned
        ]
        if open_to:
            target = max(open_to, key=lambda each: self._use(each, punch(game, unit)))
            self._wanted[target] -= punch(game, unit)
            self._manned.add((area, target))

    def _use(self, target: str, strength: float) -> float:
        """The part of this strength that an attack on the target needs, weighed by its ground."""
        share = min(1, max(self._wanted[target], 0) / strength) if strength else 0
        weight = 1.8 if target in self.outlook.prizes else 1.4 if target in self.board.cities else 1
        return share * weight

    def _lifeline(self, motor: bool) -> tuple[frozenset[str], frozenset[str]]:
        """Where a unit would be supplied, and connected, without help from those yet to move."""
        if self._since_trace > _MOVES_BETWEEN_TRACES:
            self._lifelines, self._since_trace = {}, 0
        if motor not in self._lifelines:
            lines, board = Lines(self.desk.game, self.desk.seat, self._settled), self.board
            connected = lines.connected(motor)
            connected |= lines.overland.spread(connected)
            # Taking a city lifts the blockade of its railways.
            connected |= lines.overland.spread(connected) & lines.hostile
            supplied = lines.supplied(motor)
            supplied |= lines.overland.spread(supplied) & ~lines.passable(motor)
            self._lifelines[motor] = (
                frozenset(board.hexes(supplied)),
                frozenset(board.hexes(connected)),
            )
        return self._lifelines[motor]

    def _best_hex(self, unit: Unit, reach: Mapping[str, int]) -> str:
        game, outlook, board = self.desk.game, self.outlook, self.board
        field, enemies = self._field(unit), game.front(unit.power).hexes
        supplied, connected = self._lifeline(is_motorised(game, unit))
        strength, defence = punch(game, unit), max(mean_factors(game, unit)[1], 0.5)
        if not self.is_special:
            strength = strength or mean_factors(game, unit)[0] / 2
        # The points spent before combat are regained after it, but only out of contact.
        attack = _ATTACK["special" if self.is_special else "regular"]
        if not (self.is_special or outlook.turns_left):
            attack = 0
        best, best_score = unit.hex, -2.0 * FAR
        for area in reach:
            score = -float(field[area])
            if area != unit.hex and area in game.stacks and not game.has_room(area, unit.type):
                continue
            if area not in supplied:
                score -= _OUT_OF_SUPPLY if area in connected else _CUT_OFF
            if area in board.cities:
                score += self._city_worth(unit, area)
            if outlook.enemy_distance[area] == 1:
                score += self._contact(area, enemies, strength, attack)
            if score <= best_score:
                continue
            if crowd := self._zone.get(area):
                score -= _STACKED if self._settled & board.bit(area) else _ELBOWED * crowd
            if not self.is_special and (danger := outlook.danger.get(area)):
                help_at_hand = defence_of(game, area) if self._settled & board.bit(area) else 0
                column = danger / (defence + help_at_hand) - outlook.cover(area)
                score -= _RISK * min(max(column - 1.5, 0), 3)
            if score > best_score:
                best, best_score = area, score
        return best

    def _city_worth(self, unit: Unit, area: str) -> float:
        game, is_prize = self.desk.game, area in self.outlook.prizes
        if not game.are_friends(self.desk.seat, game.owner(area)):
            return _PRIZE if is_prize else _CITY
        is_bare = not self._settled & self.board.bit(area)
        is_threatened = is_bare and not self.is_special and self.outlook.is_threatened(area)
        if is_motorised(game, unit) and self._goals.get(unit.id) != area:
            # Armour stands guard only over what the enemy is about to take.
            is_threatened = is_threatened and self.outlook.enemy_distance[area] <= 2
        is_vital = is_prize or area in self.outlook.seats_of_command
        return (_PRIZE if is_vital else _OWN_CITY) * is_threatened

    def _contact(self, area: str, enemies: frozenset[str], strength: float, attack: float) -> float:
        crossings, zone = self.board.crossings, self._zone
        use = ring = 0.0
        for target, crossing in crossings[area].items():
            if target not in enemies or target not in self._wanted:
                continue
            if (area, target) not in self._manned:
                use = max(use, self._use(target, strength) * (0.7 if crossing.shifts else 1))
            exits = [
                each for each in crossings[target] if not zone.get(each) and each not in enemies
            ]
            blocked = sum(each == area or each in crossings[area] for each in exits)
            ring = max(
                ring, _BLOCKED_ROUTE * blocked + _CLOSED_POCKET * (0 < blocked == len(exits))
            )
        return use * attack + ring
