"""Ways to redraw one border: smoother, rougher or simpler. Its ends stay, unless it is a loop."""

import math
from collections.abc import Callable
from typing import TypeAlias

import numpy as np
import shapely
from shapely import LineString, Polygon

from model.geometry.arcs import Arc
from model.geometry.segments import Coordinates, distances

Pen: TypeAlias = Callable[[Arc, float, float], Coordinates]
"""Takes a border, the width of the areas beside it, and a strength from 0 to 1."""

# All these are shares of the width of the areas, at full strength.
_WIDEST_BLUR = 0.2
_WIDEST_SHORTCUT = 0.2
_LONGEST_WAVE = 1.1
_UNSEEN = 0.002

_STEPS_PER_BLUR = 4
_BLUR_REACH = 3 * _STEPS_PER_BLUR
_BLURS_PER_LOOP = 12
"""A loop is at least so many blurs long, or it would shrink to a point."""

_WAVES = 12
_NEXT_WAVE = 0.76
_STEEPEST_WAVE = 0.62
_STEPS_PER_WAVE = 5


def smooth(arc: Arc, width: float, strength: float) -> Coordinates:
    length = _along(arc.points)[-1]
    blur = min(_WIDEST_BLUR * width, length / _BLURS_PER_LOOP) * strength
    points = _evenly_spaced(arc.points, blur / _STEPS_PER_BLUR)
    if arc.is_loop:
        padded = np.pad(points[:-1], ((_BLUR_REACH, _BLUR_REACH + 1), (0, 0)), "wrap")
    else:
        padded = np.pad(points, ((_BLUR_REACH,) * 2, (0, 0)), "reflect", reflect_type="odd")
    bell = np.exp(-0.5 * (np.arange(-_BLUR_REACH, _BLUR_REACH + 1) / _STEPS_PER_BLUR) ** 2)
    blurred = np.column_stack([np.convolve(axis, bell / bell.sum(), "valid") for axis in padded.T])
    if arc.is_loop:
        blurred = _as_large_as(blurred, arc.points)
    return _thinned(blurred, _UNSEEN * width)


def simplify(arc: Arc, width: float, strength: float) -> Coordinates:
    # Squared, since the first small steps already take out most of the vertices.
    return _thinned(arc.points, _WIDEST_SHORTCUT * width * strength**2)


def roughen(seed: int) -> Pen:
    """Bends the paper itself by waves, so that lines which run close together bend alike."""
    headings, phases = np.random.default_rng(seed).uniform(0, math.tau, (2, _WAVES))

    def pen(arc: Arc, width: float, strength: float) -> Coordinates:
        longest = _LONGEST_WAVE * min(width, _along(arc.points)[-1])
        wavelengths = longest * _NEXT_WAVE ** np.arange(_WAVES)
        line = LineString(arc.points).segmentize(wavelengths[-1] / _STEPS_PER_WAVE)
        points = bent = shapely.get_coordinates(line)
        for wavelength, heading, phase in zip(wavelengths, headings, phases, strict=True):
            forward = np.array([math.cos(heading), math.sin(heading)])
            swell = np.sin(bent @ forward * math.tau / wavelength + phase)
            height = strength * _STEEPEST_WAVE * wavelength / math.tau
            bent = bent + np.outer(height * swell, (-forward[1], forward[0]))
        return _thinned(bent - _drift(arc, points, bent - points, longest), _UNSEEN * width)

    return pen


def _drift(arc: Arc, points: Coordinates, moves: Coordinates, fading: float) -> Coordinates:
    """What to take off the moves so that a border's ends, or a loop as a whole, stay in place."""
    if arc.is_loop:
        return np.asarray(moves.mean(axis=0))
    along = _along(points)
    shares = (1 - np.column_stack([along, along[-1] - along]) / min(fading, along[-1])).clip(0)
    return np.asarray(shares @ moves[[0, -1]])


def _along(points: Coordinates) -> Coordinates:
    return np.append(0.0, distances(points[1:], points[:-1]).cumsum())


def _evenly_spaced(points: Coordinates, step: float) -> Coordinates:
    along = _along(points)
    stops = np.linspace(0, along[-1], math.ceil(along[-1] / step) + 1)
    return np.column_stack([np.interp(stops, along, axis) for axis in points.T])


def _as_large_as(loop: Coordinates, original: Coordinates) -> Coordinates:
    middle = loop.mean(axis=0)
    return np.asarray(
        middle + (loop - middle) * (Polygon(original).area / Polygon(loop).area) ** 0.5
    )


def _thinned(points: Coordinates, tolerance: float) -> Coordinates:
    return shapely.get_coordinates(LineString(points).simplify(tolerance))
