"""Rolling dice, the exact chances of a roll, and the Intel marker's second try."""

import functools
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from engine.play.steps import Action, Step
from engine.rulesets.crisis.board.position import Throw
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.decisions import NO, Menu

SIDES = 6
PASS_MARK = 5


def throw_of(power: str | None, dice: int, modifier: int = 0) -> Throw:
    """Each die that is lacking to make one costs 1 from the result."""
    return Throw(power, max(dice, 1), modifier + min(dice - 1, 0))


def result(throw: Throw) -> int:
    return max(1, max(throw.faces) + max(throw.faces.count(SIDES) - 1, 0) + throw.modifier)


@functools.cache
def spread(dice: int, modifier: int = 0) -> Mapping[int, Fraction]:
    """The chance of each result."""
    _, dice, modifier, _ = throw_of(None, dice, modifier)
    ways: Counter[int] = Counter()
    for top in range(1, SIDES):
        ways[max(1, top + modifier)] += top**dice - (top - 1) ** dice
    for sixes in range(1, dice + 1):
        highest = max(1, SIDES + sixes - 1 + modifier)
        ways[highest] += comb(dice, sixes) * (SIDES - 1) ** (dice - sixes)
    return {number: Fraction(count, SIDES**dice) for number, count in ways.items()}


@functools.cache
def pass_chance(dice: int, modifier: int = 0) -> Fraction:
    results = spread(dice, modifier)
    return sum((results[number] for number in results if number >= PASS_MARK), Fraction())


def thrown(game: World, throw: Throw) -> Throw:
    return throw._replace(faces=tuple(game.dice.rolls(throw.dice, SIDES)))


def roll(game: World, throws: tuple[Throw, ...], then: Step[World]) -> None:
    """`then` finds them in the position, once Intel has had its say."""
    position = game.position
    position.throws = tuple(thrown(game, throw) for throw in throws)
    game.push(then)
    if position.intel and any(throw.power == position.intel for throw in throws):
        game.push(Reroll(position.intel))


def check(game: World, power: str, modifier: int, then: Step[World]) -> None:
    roll(game, (Throw(power, game.effectiveness(power), modifier),), then)


def passed(game: World) -> bool:
    return result(game.position.throws[0]) >= PASS_MARK


def in_words(throw: Throw) -> str:
    """The faces, any modifier, and the result where it is not the highest face."""
    faces, total = " ".join(map(str, throw.faces)), result(throw)
    if throw.modifier:
        return f"{faces}, {signed(throw.modifier)} = {total}"
    return faces if total == max(throw.faces) else f"{faces} = {total}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


@dataclass(frozen=True)
class Reroll(Menu):
    name = "reroll"
    rule = "intel"

    def prompt(self, game: World) -> str:
        rolls = " against ".join(map(in_words, game.position.throws))
        return f"The dice show {rolls}. Spend Intel to have a roll made again?"

    def actions(self, game: World) -> Iterator[Action]:
        yield from (Action("reroll", detail=str(at)) for at in range(len(game.position.throws)))
        yield NO

    def label(self, game: World, action: Action) -> str:
        if action == NO:
            return "Keep Intel"
        is_own = game.position.throws[int(action.detail)].power == self.seat
        return "Roll mine again" if is_own else "Roll theirs again"

    def perform(self, game: World, action: Action) -> None:
        if action != NO:
            position, at = game.position, int(action.detail)
            throws = list(position.throws)
            game.note("reroll", power=self.seat, roll=in_words(throws[at]))
            throws[at] = thrown(game, throws[at])
            position.throws, position.intel = tuple(throws), None
