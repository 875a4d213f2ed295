"""Finishes plain battles in bulk: those in which both sides fire at once, at anything.

Each side then only climbs down a ladder, a rung for each hit, and a battle is a walk on the grid
of the two ladders.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.rulesets.conquest.combat.engagement import Volley
from engine.rulesets.conquest.odds.referee import Half, Referee, Sides

_ATTACK, _DEFENCE = _PLAIN = (Volley("attack", "anything"), Volley("defence", "anything"))

Grid = NDArray[np.float64]


class _Ladder(NamedTuple):
    rungs: dict[Half, int]
    """Each with the number of hits that lead to it. Nothing is left on the last."""
    fire: Grid
    """For each rung, its chance of scoring each number of hits."""


def is_plain(referee: Referee, sides: Sides) -> bool:
    return referee.volleys(sides) == _PLAIN and referee.closed(sides) == sides


def plain_endings(referee: Referee, starts: Mapping[Sides, float]) -> Iterator[tuple[Sides, float]]:
    waiting = sorted(starts, key=lambda sides: (-sides.attack.size, -sides.defence.size))
    while waiting:
        top = waiting[0]
        attack, defence = _ladder(referee, top, _ATTACK), _ladder(referee, top, _DEFENCE)
        chances = np.zeros((len(attack.rungs), len(defence.rungs)))
        elsewhere = []
        for sides in waiting:
            if sides.attack in attack.rungs and sides.defence in defence.rungs:
                chances[attack.rungs[sides.attack], defence.rungs[sides.defence]] = starts[sides]
            else:
                elsewhere.append(sides)
        waiting = elsewhere
        _walk(chances, attack.fire, defence.fire)
        attackers, defenders = list(attack.rungs), list(defence.rungs)
        for row, column in np.argwhere(chances).tolist():
            yield Sides(attackers[row], defenders[column]), float(chances[row, column])


def _ladder(referee: Referee, sides: Sides, volley: Volley) -> _Ladder:
    """Of the side that fires this volley."""
    reply = _DEFENCE if volley == _ATTACK else _ATTACK
    rungs: dict[Half, int] = {}
    rolls = []
    while (half := sides.facing(volley)[0]) not in rungs:
        rungs[half] = len(rungs)
        rolls.append(referee.chances(sides, volley))
        sides = referee.closed(referee.struck(sides, reply, 1))
    fire = np.zeros((len(rolls), max(map(len, rolls))))
    for row, chances in zip(fire, rolls, strict=True):
        row[: len(chances)] = chances
    return _Ladder(rungs, fire)


def _walk(chances: Grid, attack_fire: Grid, defence_fire: Grid) -> None:
    """Move every chance on, row by row, until it lies where a battle ends."""
    rows, columns = chances.shape
    defence_misses = defence_fire[:, 0]
    for row in range(rows - 1):
        descents = _descents(attack_fire[row], columns)
        is_live = (defence_misses < 1) | (attack_fire[row, 0] < 1)
        is_live[-1] = False
        # The battle stays in this row for as long as the defender misses.
        staying = descents * (defence_misses * is_live)[:, np.newaxis]
        visits = np.linalg.solve(np.eye(columns) - staying.T, chances[row])
        chances[row] = visits * ~is_live
        leaving = (defence_fire[:, 1:].T * (visits * is_live)) @ descents
        below = rows - row - 2
        chances[row + 1 : -1][: len(leaving)] += leaving[:below]
        chances[-1] += leaving[below:].sum(axis=0)


def _descents(hits: Grid, rungs: int) -> Grid:
    """The chance of being driven from each rung of a ladder to each other."""
    padded = np.concatenate([np.zeros(rungs - 1), hits, np.zeros(rungs)])
    descents = np.lib.stride_tricks.sliding_window_view(padded, rungs)[rungs - 1 :: -1].copy()
    descents[:, -1] = np.cumsum(padded[::-1])[::-1][rungs - 1 : 2 * rungs - 1][::-1]
    return descents
