"""Pictures as arrays, and the plain filters that tracing is built from."""

from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[np.uint8]
"""Red, green and blue planes: shape (3, height, width). A single plane where the name says so."""
Mask: TypeAlias = NDArray[np.bool_]
Labels: TypeAlias = NDArray[np.int32]
"""The number of the patch that each pixel belongs to, or 0 for none."""

Value = TypeVar("Value", np.uint8, np.bool_)


def highest_near(values: NDArray[Value], side: int) -> NDArray[Value]:
    """The highest value in the square round each pixel."""
    for axis in (-1, -2):
        padding = [(0, 0)] * values.ndim
        padding[axis] = (side // 2, (side - 1) // 2)
        line = np.pad(values, padding, mode="edge").swapaxes(axis, 0)
        covered = 1
        while covered < side:
            step = min(covered, side - covered)
            line = np.maximum(line[:-step], line[step:])
            covered += step
        values = line.swapaxes(axis, 0)
    return values


def lowest_near(values: NDArray[Value], side: int) -> NDArray[Value]:
    return ~highest_near(~values, side)


def blurred(pixels: Pixels) -> Pixels:
    wide = np.pad(pixels, ((0, 0), (1, 1), (1, 1)), mode="edge").astype(np.uint16)
    wide = wide[:, :-2] + 2 * wide[:, 1:-1] + wide[:, 2:]
    wide = wide[:, :, :-2] + 2 * wide[:, :, 1:-1] + wide[:, :, 2:]
    return (wide // 16).astype(np.uint8)


def reduced(pixels: Pixels, factor: int) -> Pixels:
    """Each square of `factor` pixels averaged into one. What is left over is dropped."""
    height, width = (side // factor for side in pixels.shape[1:])
    total = np.zeros((len(pixels), height, width), np.uint16)
    for down, across in np.ndindex(factor, factor):
        total += pixels[:, down::factor, across::factor][:, :height, :width]
    return (total // factor**2).astype(np.uint8)


def brightness(pixels: Pixels) -> Pixels:
    red, green, blue = pixels
    plane: Pixels = red // 4 + green // 2 + blue // 4
    return plane


def difference(first: Pixels, second: Pixels) -> Pixels:
    """How far colours are apart, in whichever of red, green and blue differs most."""
    plane: Pixels = (np.maximum(first, second) - np.minimum(first, second)).max(axis=0)
    return plane
