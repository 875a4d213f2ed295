"""GeoJSON as named shapes with properties, in either direction."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely import MultiPolygon, Polygon

from model.files.disk import read_text
from model.files.errors import FileError
from model.files.limits import MAX_AREAS, MAX_VERTICES
from model.files.versions import NewerFormatError, upgrades_due
from model.geometry.pieces import united
from model.geometry.shapes import DECIMALS, Shape

SUFFIXES = (".geojson", ".json")
GEOJSON_FORMAT = 1

_OURS = "wartable"
_LARGEST_COORDINATE = 1e9


class Feature(NamedTuple):
    id: str
    shape: Shape | None
    properties: Mapping[str, Any]


class Features(NamedTuple):
    source: str
    members: list[Feature]
    sheet: Mapping[str, Any] | None
    """The map's size and wrapping, in a file that Wartable wrote."""
    others: int
    """How many points and lines there were besides."""


def geojson_bytes(name: str, sheet: Mapping[str, Any], features: Iterable[Feature]) -> bytes:
    """With a line for each feature, so that it diffs well."""
    ours = {"format": GEOJSON_FORMAT, "map": sheet}
    heading = _json({"type": "FeatureCollection", "name": name, _OURS: ours})
    lines = ",\n".join(
        _json({"type": "Feature", "id": key, "properties": values, "geometry": _geometry(shape)})
        for key, shape, values in features
    )
    return f'{heading[:-1]}, "features": [\n{lines}\n]}}\n'.encode()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _geometry(shape: Shape | None) -> object:
    if shape is None:
        return None
    rounded = shapely.transform(shape, lambda points: points.round(DECIMALS))
    return shapely.orient_polygons(rounded).__geo_interface__


def read_features(path: Path) -> Features:
    """Raises FileError."""
    try:
        data = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise FileError(path, f"this is not valid JSON: {error.msg}", error.lineno) from None
    except (RecursionError, ValueError):
        raise FileError(path, "holds values that are too long, or nested too deeply") from None
    data = data if isinstance(data, dict) else {}
    listed = [data] if data.get("type") == "Feature" else data.get("features")
    if not isinstance(listed, list):
        raise FileError(path, "is not GeoJSON: it has no “features”")
    if len(listed) > MAX_AREAS:
        raise FileError(path, f"has {len(listed):,} features, and the limit is {MAX_AREAS:,}")
    members, vertices = [], 0
    for number, written in enumerate(listed, start=1):
        try:
            feature = _feature(written)
        except (ValueError, TypeError, LookupError, OverflowError, RecursionError) as error:
            cause = error if isinstance(error, _Unfit) else "its coordinates cannot be read"
            raise FileError(path, f"feature {number}: {cause}") from None
        members += [feature] if feature else []
        vertices += int(shapely.get_num_coordinates(feature.shape)) if feature else 0
        if vertices > MAX_VERTICES:
            raise FileError(path, f"has more than the limit of {MAX_VERTICES:,} vertices")
    if not any(feature.shape for feature in members):
        raise FileError(path, "has no polygons, and only a polygon can be an area")
    return Features(str(path), members, _sheet(path, data.get(_OURS)), len(listed) - len(members))


class _Unfit(ValueError):
    pass


def _sheet(path: Path, ours: object) -> Mapping[str, Any] | None:
    if not isinstance(ours, dict):
        return None
    try:
        upgrades_due(ours.get("format"), ())
    except NewerFormatError as error:
        raise FileError(path, str(error)) from None
    return sheet if isinstance(sheet := ours.get("map"), dict) else None


def _feature(written: object) -> Feature | None:
    if not isinstance(written, dict) or "geometry" not in written:
        raise _Unfit("it has no “geometry”")
    properties = written.get("properties") or {}
    if not isinstance(properties, dict):
        raise _Unfit("its “properties” must be names with values")
    polygons = _polygons(written["geometry"])
    if written["geometry"] is not None and not polygons:
        return None
    shape: Shape | None = None
    if polygons:
        shape = polygons[0] if len(polygons) == 1 else MultiPolygon(polygons)
        if not shape.is_valid:
            shape = united(shapely.make_valid(polygons, method="structure", keep_collapsed=False))
    key = written.get("id", properties.get("id", ""))
    return Feature(str(key), None if shape is None or shape.is_empty else shape, properties)


def _polygons(geometry: Any) -> list[Polygon]:
    match geometry and str(geometry["type"]).lower():
        case "polygon":
            listed = [geometry["coordinates"]]
        case "multipolygon":
            listed = geometry["coordinates"]
        case "geometrycollection":
            return [polygon for part in geometry["geometries"] for polygon in _polygons(part)]
        case _:
            listed = []
    return [Polygon(_ring(rings[0]), list(map(_ring, rings[1:]))) for rings in listed if rings]


def _ring(written: Any) -> Any:
    points = np.array([point[:2] for point in written], dtype=float)
    if points.ndim != 2 or points.shape[1] != 2 or len(points) < 3:
        raise _Unfit("an outline needs at least three corners, each of two numbers")
    if not (np.abs(points) <= _LARGEST_COORDINATE).all():
        raise _Unfit("a coordinate is too large, or is not a number")
    return points
