"""The exact chances of a battle, if neither side retreats while it has anything to stand with."""

import functools
import operator
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.rulesets.crisis.combat.battle import (
    Battle,
    Side,
    deciding_element,
    dice_of,
    is_walkover,
    losses,
)
from engine.rulesets.crisis.rolling import SIDES, spread
from model.schema.catalogues import Element


class Chances(NamedTuple):
    """Of the deciding combat. A bombing raid is won if it damages anything."""

    win: float = 0
    tie: float = 0
    lose: float = 0
    clean_win: float = 0
    """It wins, and no defender is left."""
    clean_tie: float = 0
    disaster: float = 0
    """For the attacker, though it retreats."""
    attack_losses: float = 0
    defence_losses: float = 0
    """The mean, air combat included."""


class _Dice(NamedTuple):
    """Each side's dice and modifier."""

    attack: tuple[int, int]
    defence: tuple[int, int]
    tie_losses: int


def _dice(battle: Battle, element: Element) -> _Dice:
    attack, defence = dice_of(battle, element, True), dice_of(battle, element, False)
    return _Dice(attack, defence, battle.numbers.tie_losses)


@functools.lru_cache(maxsize=4096)
def _duel(dice: _Dice) -> Mapping[tuple[int, int, int], float]:
    """By who wins (1, 0 or -1) and each side's losses."""
    found: dict[tuple[int, int, int], float] = defaultdict(float)
    for ours, first in spread(*dice.attack).items():
        for theirs, second in spread(*dice.defence).items():
            winner = (ours > theirs) - (ours < theirs)
            found[winner, *losses(ours, theirs, dice.tie_losses)] += float(first) * float(second)
    return found


def _thinned(side: Side, owed: int, keeps_bombers: bool) -> Side:
    """For superiority it is numbers that count, so strategic air forces turn over first."""
    air, strategic = side.air, side.strategic
    for _ in range(min(owed, air + strategic)):
        if strategic and not (keeps_bombers and air > strategic):
            strategic -= 1
        else:
            air -= 1
    return side._replace(air=air, strategic=strategic)


def _after_air_combat(battle: Battle) -> Iterator[tuple[Battle, int, float]]:
    """Each state that it can leave, with who won and its chance."""
    attack, defence = battle.attack, battle.defence
    if not (attack.air and defence.air):
        yield battle, 1, 1.0
        return
    for (winner, first, second), chance in _duel(_dice(battle, "air")).items():
        left = _thinned(attack, first, battle.kind == "bombing")
        yield battle._replace(attack=left, defence=_thinned(defence, second, False)), winner, chance


def _steps(side: Side) -> int:
    return side.units + side.upgraded


def _deciding(battle: Battle, air_winner: int) -> Chances:
    attack, defence = battle.attack, battle.defence
    if battle.kind == "bombing":
        missed = (min(battle.numbers.bombing_roll - 1, SIDES) / SIDES) ** attack.strategic
        return Chances(win=1 - missed, lose=missed)
    if battle.kind == "sweep":
        is_won = air_winner > 0
        return Chances(is_won, air_winner == 0, air_winner < 0, is_won and not defence.air)
    if not (attack.units or attack.air):
        return Chances(lose=1)
    if is_walkover(battle):
        return Chances(win=1, clean_win=1)
    element = deciding_element(battle.kind)
    is_guarded = battle.kind == "base_capture" and defence.air > 0
    flies_on = element == "sea" and attack.air > 0
    return _settled(_dice(battle, element), _steps(attack), _steps(defence), flies_on, is_guarded)


@functools.lru_cache(maxsize=20_000)
def _settled(dice: _Dice, attack: int, defence: int, flies_on: bool, is_guarded: bool) -> Chances:
    """A land or naval combat between sides with this many steps."""
    endings = []
    for (winner, first, second), chance in _duel(dice).items():
        is_clear = second >= defence and (first < attack or flies_on) and not is_guarded
        own_losses = first - (winner < 0)
        figures = Chances(
            winner > 0,
            winner == 0,
            winner < 0,
            winner > 0 and is_clear,
            winner == 0 and is_clear,
            winner < 0 and 0 < attack < own_losses,
            min(own_losses, attack),
            min(second, defence),
        )
        endings.append((figures, chance))
    return _mean(endings)


def _mean(endings: list[tuple[Chances, float]]) -> Chances:
    weights = [chance for _, chance in endings]
    columns = zip(*(figures for figures, _ in endings), strict=True)
    return Chances(*(sum(map(operator.mul, column, weights)) for column in columns))


@functools.lru_cache(maxsize=20_000)
def chances(battle: Battle) -> Chances:
    endings = []
    for left, winner, chance in _after_air_combat(battle):
        figures = _deciding(left, winner)
        figures = figures._replace(
            attack_losses=figures.attack_losses + _air_lost(battle.attack, left.attack),
            defence_losses=figures.defence_losses + _air_lost(battle.defence, left.defence),
        )
        endings.append((figures, chance))
    return _mean(endings)


def _air_lost(before: Side, after: Side) -> int:
    return before.air + before.strategic - after.air - after.strategic
