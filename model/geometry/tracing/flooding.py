"""Shares out a picture's pixels: each calm patch spreads until it meets its neighbours."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from model.geometry.segments import Indices
from model.geometry.tracing.components import groups, patches
from model.geometry.tracing.marks import EDGE_SIDE, Marks
from model.geometry.tracing.pixels import Labels, Mask, Pixels, difference, highest_near
from model.progress import Progress

_SMALLEST_CORE = 12
_OPEN_SHARE = 0.4
"""Two patches are one area if nothing is drawn along this much of their border."""
_RIBBON_WIDTH = 10
_RIBBON_SLENDERNESS = 22
_OUTSIDE = -1
_NEIGHBOURS = ((np.s_[..., :-1], np.s_[..., 1:]), (np.s_[..., :-1, :], np.s_[..., 1:, :]))
"""Each pixel with the one to its right, and with the one below."""


class Flooded(NamedTuple):
    labels: Labels
    """All 0 if there is no area at all."""
    colours: NDArray[np.float64]
    """The mean red, green and blue for each label."""


def flood(marks: Marks, gap: int, smallest: float, progress: Progress) -> Flooded:
    walls = highest_near(marks.edges | marks.ink, max(1, gap + 2 - EDGE_SIDE))
    cores = patches(~walls)
    cores *= (np.bincount(cores.ravel()) >= _SMALLEST_CORE)[cores]
    progress(0.3, "Filling the areas")
    water = _Water(marks, cores)
    water.spread(marks.tolerance)
    own = water.labels.copy()
    water.spread_everywhere()
    progress(0.5, "Closing gaps")
    joined = _joined(water.labels, own > 0, water.colours, marks.tolerance)
    kept = joined * _are_areas(joined[water.labels], len(joined), smallest)[joined]
    water.labels[:] = kept[own]
    colours = _mean_colours(marks.pixels, water.labels)
    water.spread_everywhere()
    return Flooded(water.labels, colours)


class _Water:
    """Each pixel that is reached remembers the colour of the core that it was reached from."""

    def __init__(self, marks: Marks, cores: Labels) -> None:
        # A rim all round saves checking for the edge of the picture at every step.
        rim = ((0, 0), (1, 1), (1, 1))
        labels = np.pad(cores, 1, constant_values=_OUTSIDE)
        pixels = np.pad(marks.pixels, rim)
        colours = pixels.copy()
        self.labels: Labels = labels[1:-1, 1:-1]
        self.colours: Pixels = colours[:, 1:-1, 1:-1]
        self._labels = labels.ravel()
        self._colours = colours.reshape(3, -1)
        self._pixels = pixels.reshape(3, -1)
        self._ink = np.pad(marks.ink, 1).ravel()
        self._steps = (1, -1, labels.shape[1], -labels.shape[1])
        self._tolerance = marks.tolerance

    def spread_everywhere(self) -> None:
        """First over the smudges beside a line, so that neighbours meet in its middle."""
        self.spread(3 * self._tolerance)
        self.spread(None)

    def spread(self, tolerance: int | None) -> None:
        """Over what is neither ink nor of another colour; with no tolerance, over anything."""
        dry = self._labels == 0
        beside_dry = np.logical_or.reduce([np.roll(dry, step) for step in self._steps])
        front = np.flatnonzero(beside_dry & (self._labels > 0))
        while len(front):
            front = np.concatenate([self._advance(front, step, tolerance) for step in self._steps])

    def _advance(self, front: Indices, step: int, tolerance: int | None) -> Indices:
        sources = front[self._labels[front + step] == 0]
        if tolerance is not None:
            ahead = self._pixels.take(sources + step, axis=1)
            alike = difference(ahead, self._colours.take(sources, axis=1)) <= tolerance
            sources = sources[alike & ~self._ink[sources + step]]
        reached: Indices = sources + step
        self._labels[reached] = self._labels[sources]
        self._colours[:, reached] = self._colours.take(sources, axis=1)
        return reached


def _are_areas(labels: Labels, count: int, smallest: float) -> Mask:
    """For each label, whether it is neither a speck nor a ribbon, such as a doubled line makes."""
    sizes = np.bincount(labels.ravel(), minlength=count)
    sides = [
        labels[side][labels[here] != labels[there]]
        for here, there in _NEIGHBOURS
        for side in (here, there)
    ]
    lengths = np.bincount(np.concatenate(sides), minlength=count).clip(1) / 2
    widths = sizes / lengths
    is_ribbon = (widths < _RIBBON_WIDTH) & (lengths > _RIBBON_SLENDERNESS * widths)
    are_areas: Mask = (sizes >= smallest) & ~is_ribbon
    return are_areas


def _joined(labels: Labels, bare: Mask, colours: Pixels, tolerance: int) -> Labels:
    """The label that each label becomes, once those that only a narrow place parts are joined.

    A gap is a small part of a long border, whereas a strait or an isthmus is open right across.
    """
    count = int(labels.max()) + 1
    codes, openings = [], []
    for here, there in _NEIGHBOURS:
        rows, columns = (labels[here] != labels[there]).nonzero()
        sides = np.sort([labels[here][rows, columns], labels[there][rows, columns]], axis=0)
        codes.append(sides[0].astype(np.intp) * count + sides[1])
        change = difference(colours[here][:, rows, columns], colours[there][:, rows, columns])
        is_bare = bare[here][rows, columns] & bare[there][rows, columns]
        openings.append(is_bare & (change <= tolerance))
    pairs, pair_of_step = np.unique(np.concatenate(codes), return_inverse=True)
    open_share = np.bincount(pair_of_step, np.concatenate(openings)) / np.bincount(pair_of_step)
    return groups(count, *np.divmod(pairs[open_share >= _OPEN_SHARE], count)).astype(np.int32)


def _mean_colours(pixels: Pixels, labels: Labels) -> NDArray[np.float64]:
    flat = labels.ravel().astype(np.intp)
    totals = np.column_stack([np.bincount(flat, plane.ravel()) for plane in pixels])
    means: NDArray[np.float64] = totals / np.bincount(flat).clip(1)[:, np.newaxis]
    return means
