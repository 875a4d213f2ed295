"""The exact chances of a battle, if neither side retreats while it has anything to stand with."""

import functools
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


@functools.lru_cache(maxsize=4096)
def _duel(
    attack: tuple[int, int], defence: tuple[int, int], tie_losses: int
) -> Mapping[tuple[int, int, int], float]:
    """By who wins (1, 0 or -1) and each side's losses."""
    found: dict[tuple[int, int, int], float] = defaultdict(float)
    for high, first in spread(*attack).items():
        for low, second in spread(*defence).items():
            found[(high > low) - (high < low), *losses(high, low, tie_losses)] += float(
                first * second
            )
    return found


def _combat(battle: Battle, element: Element) -> Mapping[tuple[int, int, int], float]:
    attack, defence = dice_of(battle, element, True), dice_of(battle, element, False)
    return _duel(attack, defence, battle.numbers.tie_losses)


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
    for (winner, first, second), chance in _combat(battle, "air").items():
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
    element, totals = deciding_element(battle.kind), [0.0] * len(Chances._fields)
    is_guarded = battle.kind == "base_capture" and defence.air > 0
    for (winner, first, second), chance in _combat(battle, element).items():
        survives = first < _steps(attack) or (element == "sea" and attack.air > 0)
        is_clear = second >= _steps(defence) and survives and not is_guarded
        own_losses = first - (winner < 0)
        figures = Chances(
            winner > 0,
            winner == 0,
            winner < 0,
            winner > 0 and is_clear,
            winner == 0 and is_clear,
            winner < 0 and 0 < _steps(attack) < own_losses,
            min(own_losses, _steps(attack)),
            min(second, _steps(defence)),
        )
        totals = [total + chance * figure for total, figure in zip(totals, figures, strict=True)]
    return Chances(*totals)


@functools.lru_cache(maxsize=20_000)
def chances(battle: Battle) -> Chances:
    totals = [0.0] * len(Chances._fields)
    for left, winner, chance in _after_air_combat(battle):
        figures = _deciding(left, winner)
        figures = figures._replace(
            attack_losses=figures.attack_losses + _air_lost(battle.attack, left.attack),
            defence_losses=figures.defence_losses + _air_lost(battle.defence, left.defence),
        )
        totals = [total + chance * figure for total, figure in zip(totals, figures, strict=True)]
    return Chances(*totals)


def _air_lost(before: Side, after: Side) -> int:
    return before.air + before.strategic - after.air - after.strategic
