"""Smooth random fields that keep to a mesh's symmetry and seam.

They use only integer hashing and plain arithmetic, which every machine does alike.
"""

import math
from random import Random

import numpy as np

from model.geometry.segments import Coordinates, Indices
from model.starts.generated.mesh import STEP, Field, Mesh

_ROUGHNESS = 0.72
"""The strength of each octave against the one before."""
_FINEST = 1.6 * STEP
_SALT_BITS = 32


def fractal(mesh: Mesh, chance: Random, wavelength: float, octaves: int = 8) -> Field:
    """Its mean is 0 and its standard deviation 1."""
    nodes, place_of = np.unique(mesh.original, return_inverse=True)
    total = np.zeros(len(nodes))
    strength = 1.0
    for _ in range(octaves):
        salt = chance.getrandbits(_SALT_BITS)
        for turn in mesh.turns:
            total += strength * _waves(mesh, mesh.points[nodes] @ turn, wavelength, salt)
        wavelength, strength = wavelength / 2, strength * _ROUGHNESS
        if wavelength < _FINEST:
            break
    field: Field = ((total - total.mean()) / total.std())[place_of]
    return field


def speckle(mesh: Mesh, chance: Random) -> Field:
    """From -1 to 1, and unrelated from node to node."""
    return _hashed(mesh.original, mesh.original[:1], chance.getrandbits(_SALT_BITS))


def uneven(mesh: Mesh, chance: Random) -> Field:
    """An effort near 1, with which no two floods arrive together."""
    return 1 + speckle(mesh, chance) / 100


def drift(mesh: Mesh, chance: Random, points: Coordinates, wavelength: float) -> Coordinates:
    """A direction at each point, about 1 long at most."""
    salts = [chance.getrandbits(_SALT_BITS) for _ in "xy"]
    total = np.zeros_like(points)
    for turn in mesh.turns:
        turned = points @ turn
        total += (
            np.column_stack([_waves(mesh, turned, wavelength, salt) for salt in salts]) @ turn.T
        )
    return total / math.sqrt(mesh.order)


def _waves(mesh: Mesh, points: Coordinates, wavelength: float, salt: int) -> Field:
    """Random heights from -1 to 1 on a square grid, blended in between."""
    columns = max(2, round(mesh.frame.width / wavelength))
    shift = _hashed(np.arange(2), np.arange(2), salt)
    scaled = points * (columns / mesh.frame.width) + shift
    cells = np.floor(scaled)
    within = scaled - cells
    across, down = (within * within * (3 - 2 * within)).T
    column, row = cells.astype(np.intp).T
    left, right = column % columns, (column + 1) % columns
    top, bottom = (
        _hashed(left, line, salt) * (1 - across) + _hashed(right, line, salt) * across
        for line in (row, row + 1)
    )
    heights: Field = top * (1 - down) + bottom * down
    return heights


def _hashed(column: Indices, row: Indices, salt: int) -> Field:
    mixed = column.astype(np.uint32) * 0x9E3779B1 + row.astype(np.uint32) * 0x85EBCA77 + salt
    for multiplier in (0x7FEB352D, 0x846CA68B):
        mixed = (mixed ^ (mixed >> 15)) * multiplier
    heights: Field = mixed / 2**31 - 1
    return heights
