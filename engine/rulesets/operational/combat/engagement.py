"""A battle as plain numbers, and the exact chances of its results."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.rulesets.operational.board.war import DIE
from engine.rulesets.operational.schema.options import OperationalOptions
from engine.rulesets.operational.schema.tables import RESULTS, Column, Result

Strength = tuple[float, ...]
"""What one unit may prove to be worth, each as likely as the next."""
Chances = Mapping[int, float]
Table = Sequence[Column]

SURPRISE_VALUE = 3
TOO_LOW = -1


class Shift(NamedTuple):
    reason: str
    columns: int
    """To the right, in the attacker's favour, or to the left if negative."""


class Engagement(NamedTuple):
    table: Table
    rules: OperationalOptions
    attackers: tuple[Strength, ...]
    defenders: tuple[Strength, ...]
    shifts: tuple[Shift, ...] = ()
    attack_dice: int = 0
    defence_dice: int = 0
    has_paradrop: bool = False

    @property
    def net_shift(self) -> int:
        return sum(shift.columns for shift in self.shifts)

    def chances(self) -> dict[Result, float]:
        found = dict.fromkeys(RESULTS, 0.0)
        for column, chance in self.columns().items():
            for result in results_in(self.table, column):
                found[result] += chance / DIE
        return found

    def columns(self) -> Chances:
        """The chance of ending in each, after the shifts and the support dice."""
        luck = {self.net_shift: 1.0}
        rolls = self.rules.support_roll, self.rules.half_support_roll
        luck = _added(luck, support_chances(self.attack_dice, *rolls), 1)
        luck = _added(luck, support_chances(self.defence_dice, *rolls), -1)
        if self.has_paradrop:
            luck = _added(luck, _each_face(surprise(roll) for roll in range(1, DIE + 1)), 1)
        found: dict[int, float] = defaultdict(float)
        for column, chance in self.raw_columns().items():
            for shift, shift_chance in luck.items():
                found[shifted(self.table, column, shift)] += chance * shift_chance
        return found

    def raw_columns(self) -> Chances:
        found: dict[int, float] = defaultdict(float)
        for attack, attack_chance in totals(self.attackers).items():
            for defence, defence_chance in totals(self.defenders).items():
                found[column_for(self.table, attack, defence)] += attack_chance * defence_chance
        return found


def column_for(table: Table, attack: float, defence: float) -> int:
    """The highest that is not above the odds."""
    for index in reversed(range(len(table))):
        if attack * table[index].defence >= defence * table[index].attack:
            return index
    return TOO_LOW


def shifted(table: Table, column: int, shift: int) -> int:
    return TOO_LOW if column == TOO_LOW else max(TOO_LOW, min(column + shift, len(table) - 1))


def results_in(table: Table, column: int) -> Sequence[Result]:
    automatic: Result = "AL"
    return (automatic,) * DIE if column == TOO_LOW else table[column].results


def column_name(table: Table, column: int) -> str:
    return f"below {table[0].title}" if column == TOO_LOW else table[column].title


def support_shifts(rolls: Iterable[int], whole: int, half: int) -> int:
    return sum(_halves(roll, whole, half) for roll in rolls) // 2


def _halves(roll: int, whole: int, half: int) -> int:
    return 2 if roll >= whole else int(roll >= half)


def surprise(roll: int) -> int:
    return roll if roll <= SURPRISE_VALUE else 0


@functools.cache
def support_chances(dice: int, whole: int, half: int) -> Chances:
    one = _each_face(_halves(roll, whole, half) for roll in range(1, DIE + 1))
    halves = {0: 1.0}
    for _ in range(dice):
        halves = _added(halves, one, 1)
    found: dict[int, float] = defaultdict(float)
    for total, chance in halves.items():
        found[total // 2] += chance
    return dict(found)


@functools.lru_cache(4096)
def totals(strengths: tuple[Strength, ...]) -> Mapping[float, float]:
    found = {0.0: 1.0}
    for draws in strengths:
        earlier, found = found, defaultdict(float)
        for total, chance in earlier.items():
            for draw in draws:
                found[total + draw] += chance / len(draws)
    return dict(found)


def _each_face(values: Iterable[int]) -> dict[int, float]:
    found: dict[int, float] = defaultdict(float)
    for value in values:
        found[value] += 1 / DIE
    return found


def _added(first: Chances, second: Chances, sign: int) -> dict[int, float]:
    found: dict[int, float] = defaultdict(float)
    for value, chance in first.items():
        for other, other_chance in second.items():
            found[value + sign * other] += chance * other_chance
    return found
