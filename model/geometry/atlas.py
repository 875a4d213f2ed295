"""The packed atlas of the real world: its layers, and the format they are stored in."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

import resources

ATLAS_FOLDER = Path(resources.__file__).parent / "atlas"
STEPS_PER_DEGREE = 256
"""Vertices are stored as whole steps. A power of two turns them back into degrees exactly."""


class Layer(StrEnum):
    PROVINCES = "provinces"
    LAKES = "lakes"
    RIVERS = "rivers"
    SEAS = "seas"
    MOUNTAINS = "mountains"
    DESERTS = "deserts"
    RAILWAYS = "railways"
    CITIES = "cities"

    @property
    def file_name(self) -> str:
        return f"{self}.npz"


class Feature(NamedTuple):
    """One thing in the atlas. Its shape is in degrees of longitude and latitude."""

    shape: BaseGeometry
    name: str
    kind: str
    country: str
    continent: str
    rank: int
    """0 for what even the smallest map shows, rising to about 10 for local detail."""


_COLUMNS = Feature._fields[1:]


@cache
def read_layer(layer: Layer) -> tuple[Feature, ...]:
    """Every feature of a layer, read from disk when first asked for."""
    return read_features(ATLAS_FOLDER / layer.file_name)


def read_features(path: Path) -> tuple[Feature, ...]:
    with np.load(path, allow_pickle=False) as packed:
        degrees = np.cumsum(packed["steps"], axis=1).T / STEPS_PER_DEGREE
        offsets = [
            np.cumsum(packed[name]) for name in sorted(packed.files) if name.startswith("sizes")
        ]
        shapes = shapely.from_ragged_array(
            shapely.GeometryType(int(packed["type"])), np.ascontiguousarray(degrees), offsets
        )
        columns = [packed[name].tolist() for name in _COLUMNS]
    return tuple(map(Feature._make, zip(shapes, *columns, strict=True)))


def write_features(features: Sequence[Feature], path: Path) -> None:
    """Store features of one dimension, as steps from vertex to vertex, which compress well."""
    shape_type, degrees, offsets = shapely.to_ragged_array([each.shape for each in features])
    positions = np.rint(degrees.T * STEPS_PER_DEGREE).astype(np.int32)
    arrays = {
        "type": np.array(int(shape_type)),
        "steps": np.ascontiguousarray(np.diff(positions, prepend=np.int32(0))),
        **{f"sizes{depth}": np.diff(ends, prepend=0) for depth, ends in enumerate(offsets)},
        **{name: np.array([getattr(each, name) for each in features]) for name in _COLUMNS},
    }
    np.savez_compressed(path, allow_pickle=False, **arrays)
