"""Finishes plain battles in bulk: those in which both sides fire at once, at anything.

Each side then only climbs down a ladder, a rung for each hit, and a battle is a walk on the grid
of the two ladders. Guns and first strikes leave several such grids, which are walked together.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from engine.rulesets.conquest.combat.engagement import Volley
from engine.rulesets.conquest.odds.dice import NEGLIGIBLE
from engine.rulesets.conquest.odds.halves import Half, Sides

_ATTACK, _DEFENCE = PLAIN = (Volley("attack", "anything"), Volley("defence", "anything"))

_SINGLE_THREADED_WORK = 250_000

Array = NDArray[np.float64]
Ladder = dict[Half, int]
"""Each rung with the hits that it can still take, which is its place on the grid."""


class _Grid(NamedTuple):
    top: Sides
    attack: Ladder
    defence: Ladder


def plain_endings(starts: Mapping[Sides, float]) -> Iterator[tuple[Sides, float]]:
    if not starts:
        return
    grids: list[_Grid] = []
    places = {}
    for sides in sorted(starts, key=lambda sides: (-sides.attack.size, -sides.defence.size)):
        index = _grid_for(sides, grids)
        places[index, grids[index].attack[sides.attack], grids[index].defence[sides.defence]] = (
            sides
        )
    rows = max(len(grid.attack) for grid in grids)
    columns = max(len(grid.defence) for grid in grids)
    chances = np.zeros((len(grids), rows, columns))
    for place, sides in places.items():
        chances[place] = starts[sides]
    _walk(
        chances,
        _Fire([(grid.attack, grid.top.defence) for grid in grids], _ATTACK, rows, columns),
        _Fire([(grid.defence, grid.top.attack) for grid in grids], _DEFENCE, columns, rows),
    )
    for grid, ends in zip(grids, chances, strict=True):
        attackers, defenders = list(grid.attack), list(grid.defence)
        for row, column in np.argwhere(ends).tolist():
            yield Sides(attackers[row], defenders[column]), float(ends[row, column])


def _grid_for(sides: Sides, grids: list[_Grid]) -> int:
    """The index of a grid that has this position. If none has, one is added."""
    for index, grid in enumerate(grids):
        if sides.attack in grid.attack and sides.defence in grid.defence:
            return index
    grids.append(_Grid(sides, _ladder(sides.attack, _DEFENCE), _ladder(sides.defence, _ATTACK)))
    return len(grids) - 1


def _ladder(top: Half, fire: Volley) -> Ladder:
    rungs = [top]
    while rungs[-1].fighters:
        rungs.append(rungs[-1].struck(fire, 1).closed)
    return {half: height for height, half in enumerate(reversed(rungs))}


class _Fire:
    """One side's chances of driving the enemy down its ladder, by grid and by its own rung."""

    def __init__(
        self, ladders: Sequence[tuple[Ladder, Half]], volley: Volley, rungs: int, enemy_rungs: int
    ) -> None:
        hits = np.zeros((len(ladders), rungs, enemy_rungs))
        for index, (ladder, enemy) in enumerate(ladders):
            for half, rung in ladder.items():
                chances = half.chances(volley, enemy)
                scored = chances[: enemy_rungs - 1]
                hits[index, rung, : len(scored)] = scored
                hits[index, rung, -1] = sum(chances[enemy_rungs - 1 :])
        self.misses = hits[..., 0]
        self._at_least = np.cumsum(hits[..., ::-1], axis=-1)[..., ::-1]
        padded = np.concatenate([hits[..., ::-1], np.zeros_like(hits)], axis=-1)
        self._from_rung = sliding_window_view(padded, enemy_rungs, axis=-1)[
            :, :, enemy_rungs - 1 :: -1
        ]

    def landings(self, own: NDArray[np.intp], enemy: NDArray[np.intp]) -> Array:
        """For each of these pairs of rungs, the chance of each rung that the enemy is left on."""
        landings: Array = self._from_rung[:, own, enemy, : enemy.max() + 1]
        landings[..., 0] = self._at_least[:, own, enemy]
        return landings


def _walk(chances: Array, attack: _Fire, defence: _Fire) -> None:
    """Move every chance on, one diagonal at a time, until it lies where a battle ends."""
    _, height, width = chances.shape
    for diagonal in range(height + width - 2, 1, -1):
        rows = np.arange(max(1, diagonal - width + 1), min(height, diagonal))
        columns = diagonal - rows
        arrived = chances[:, rows, columns]
        some_hit = 1 - attack.misses[:, rows] * defence.misses[:, columns]
        # An exchange without a hit is fought again, unless nobody can ever hit.
        visits = np.divide(arrived, some_hit, out=np.zeros_like(arrived), where=some_hit > 0)
        if (likely := visits.max(axis=0, initial=0) > NEGLIGIBLE).any():
            attackers = defence.landings(columns[likely], rows[likely])
            defenders = attack.landings(rows[likely], columns[likely])
            attackers *= visits[:, likely, np.newaxis]
            spread = _summed_products(attackers, defenders)
            chances[:, : spread.shape[1], : spread.shape[2]] += spread
        chances[:, rows, columns] = np.where(some_hit > 0, 0, arrived)


def _summed_products(attackers: Array, defenders: Array) -> Array:
    """Larger products would start threads, which a busy machine makes a hundred times slower."""
    if attackers[0].size * defenders.shape[-1] <= _SINGLE_THREADED_WORK:
        return attackers.transpose(0, 2, 1) @ defenders
    summed: Array = np.einsum("gca,gcd->gad", attackers, defenders)
    return summed
