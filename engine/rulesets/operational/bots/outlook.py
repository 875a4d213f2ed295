"""How the war looks to one faction as a step begins."""

from collections import defaultdict
from functools import cached_property

from engine.play.conditions import sides_meeting
from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.bots.geography import FAR, prizes
from engine.rulesets.operational.combat.muster import ground_shifts
from engine.rulesets.operational.movement.reach import allowance
from engine.rulesets.operational.supply.lines import Lines

_HORIZON = 14
_THREATENING = 3
_ODDS_TO_ATTACK = {"winning": 1.15, "losing": 0.7}
"""The least ratio of its strength to that of its strongest enemy at which the bot attacks."""
_SHARE_BY_SUPPLY = {"supplied": 1.0, "out_of_supply": 0.5, "isolated": 0.0}


def mean_factors(game: War, unit: Unit) -> tuple[float, float]:
    """Attack and defence."""
    memo, key = game.board.memo, (unit.type, unit.lost, unit.strength, unit.is_hardened)
    if key not in memo:
        kind = game.types[unit.type]
        draws = kind.untried if game.is_untried(unit) else (unit.strength,)
        drawn = [kind.factors(unit.lost, each, unit.is_hardened) for each in draws]
        memo[key] = tuple(sum(each[factor] for each in drawn) / len(drawn) for factor in (0, 1))
    factors: tuple[float, float] = memo[key]
    return factors


def punch(game: War, unit: Unit) -> float:
    return mean_factors(game, unit)[0] * _SHARE_BY_SUPPLY[unit.supply]


def defence_of(game: War, area: str) -> float:
    return sum(mean_factors(game, unit)[1] for unit in game.stack_in(area))


def step_worth(game: War, unit: Unit) -> float:
    """About 1 for a step of infantry."""
    return 0.6 + sum(mean_factors(game, unit)) / game.steps_left(unit) / 10


def is_motorised(game: War, unit: Unit) -> bool:
    return game.types[unit.type].mobility == "motorised"


class Outlook:
    def __init__(self, game: War, seat: str) -> None:
        self.game, self.board, self.seat = game, game.board, seat
        self.lines, self.front = Lines(game, seat), game.front(seat)
        self.prizes = prizes(game.board)
        self.turns_left = min(game.scenario.calendar.turns, game.max_rounds) - game.round
        """After this one."""
        self.friends: list[Unit] = []
        self.enemies: list[Unit] = []
        for unit in game.on_map("combat"):
            (self.enemies if unit.hex in self.front.hexes else self.friends).append(unit)
        self._cover: dict[str, int] = {}

    @cached_property
    def is_offensive(self) -> bool:
        strengths: dict[str, float] = defaultdict(float)
        for unit in (*self.friends, *self.enemies):
            strengths[self.board.side[unit.power]] += mean_factors(self.game, unit)[0]
        own = strengths.pop(self.lines.side, 0)
        theirs = max(strengths.values(), default=0)
        needs = _ODDS_TO_ATTACK
        if own >= theirs * needs["winning"] or own < theirs * needs["losing"]:
            return own >= theirs
        return not self._would_win()

    @cached_property
    def corps(self) -> float:
        """The attack strength of an average unit of the side, as a yardstick."""
        strengths = [mean_factors(self.game, unit)[0] for unit in self.friends]
        return max(sum(strengths) / max(len(strengths), 1), 1)

    @cached_property
    def caution(self) -> float:
        """How much dearer an own step is than an enemy's: less when it can be replaced."""
        game = self.game
        spare = game.position.points[self.seat].personnel * game.options.purchases
        return 0.35 if spare >= 1 or not self.turns_left else 1.1

    def _would_win(self) -> bool:
        """Were the last turn to end as things stand."""
        ending = self.game.copy()
        ending.round += self.turns_left
        for rule in ending.scenario.victory.values():
            if winners := sides_meeting(ending, rule):
                return rule.result == "win" and self.lines.side in winners
        return False

    @cached_property
    def enemy_distance(self) -> dict[str, int]:
        found = dict.fromkeys(self.board.terrain, FAR)
        for distance, ring in enumerate(self.board.ground.rings(self.front.bits)):
            if distance > _HORIZON:
                break
            found.update(dict.fromkeys(self.board.hexes(ring), distance))
        return found

    @cached_property
    def danger(self) -> dict[str, float]:
        """The strength that could attack each hex in the enemy's next turn."""
        game, board = self.game, self.board
        found: dict[str, float] = defaultdict(float)
        best_on_foot: dict[str, float] = {}
        for unit in self.enemies:
            strength, run = punch(game, unit), allowance(game, unit, is_special=True) // 2
            if strength and run:
                for area in board.hexes(board.ground.flood(board.bit(unit.hex), steps=run + 1)):
                    found[area] += strength / 2
            else:
                best_on_foot[unit.hex] = max(strength, best_on_foot.get(unit.hex, 0))
        for place, strength in best_on_foot.items():
            for area in board.crossings[place]:
                found[area] += strength
        return found

    @cached_property
    def _runners(self) -> dict[int, int]:
        """The enemy's hexes, by how far a unit in them can move in a turn."""
        found: dict[int, int] = defaultdict(int)
        for unit in self.enemies:
            run = sum(allowance(self.game, unit, is_special) for is_special in (True, False))
            found[run] |= self.board.bit(unit.hex)
        return found

    @cached_property
    def _within_a_dash(self) -> int:
        """What an enemy could enter in its next turn, past the zones of the side as it stands."""
        ground, found = self.board.ground, 0
        held = self.game.held_by(self.seat)
        open_ground = ~(held | ground.spread(held))
        for run, hexes in self._runners.items():
            if run:
                found |= ground.spread(ground.flood(hexes, open_ground, run - 1))
        return found

    @cached_property
    def seats_of_command(self) -> frozenset[str]:
        return frozenset(unit.hex for unit in self.game.units_of(self.seat, "headquarters"))

    def is_threatened(self, city: str) -> bool:
        """A capital is guarded against the longest dash, whatever stands in the way."""
        here, distance = self.board.bit(city), self.enemy_distance[city]
        if self.board.capitals[self.lines.side] & here:
            return distance <= max(self._runners, default=0)
        return distance <= _THREATENING or bool(self._within_a_dash & here)

    def cover(self, area: str) -> int:
        """Shifts to the left against any attack."""
        if area not in self._cover:
            self._cover[area] = -sum(shift.columns for shift in ground_shifts(self.game, area))
        return self._cover[area]

    def ground_worth(self, area: str) -> float:
        """In steps."""
        if area in self.prizes:
            return 3 + 9 / (1 + self.turns_left) ** 2
        return 1.2 if area in self.board.cities else 0.3
