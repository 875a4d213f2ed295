"""Pack the atlas from a folder of Natural Earth shapefiles."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import shapefile
import shapely
import typer
from shapely.geometry.base import BaseGeometry

from model.geometry.atlas import ATLAS_FOLDER, STEPS_PER_DEGREE, Feature, Layer, write_features
from model.geometry.faces import cut_faces, find_holders, join_faces

GRID = 1 / STEPS_PER_DEGREE
COUNTRIES = "ne_10m_admin_0_countries"
WIDEST_CRACK = 0.002
"""Degrees. A narrower gap between provinces is a fault in the source, and is closed."""
MISSPELT = {"Maga Buryatdan": "Magadan"}

Record = dict[str, str]


class Source(NamedTuple):
    stem: str
    tolerance: float
    """Degrees of detail to drop."""
    only_kind: str | None = None


SOURCES = {
    Layer.PROVINCES: Source("ne_10m_admin_1_states_provinces_lakes", 0.012),
    Layer.LAKES: Source("ne_10m_lakes", 0.01),
    Layer.RIVERS: Source("ne_10m_rivers_lake_centerlines", 0.01),
    Layer.SEAS: Source("ne_10m_geography_marine_polys", 0.05),
    Layer.MOUNTAINS: Source("ne_10m_geography_regions_polys", 0.03, "Range/mtn"),
    Layer.DESERTS: Source("ne_10m_geography_regions_polys", 0.03, "Desert"),
    Layer.RAILWAYS: Source("ne_10m_railroads", 0.01, "Railroad"),
    Layer.CITIES: Source("ne_10m_populated_places_simple", 0),
}


def tidy_name(name: str) -> str:
    return MISSPELT.get(name, name.title() if name.isupper() else name)


def read_shapefile(folder: Path, stem: str) -> Iterator[tuple[BaseGeometry, Record]]:
    path = next(folder.rglob(f"{stem}.shp"), None)
    if path is None:
        raise typer.BadParameter(f"{stem}.shp is not in {folder} or any folder under it")
    # Older releases of Natural Earth state no encoding.
    encoding = "utf-8" if path.with_suffix(".cpg").exists() else "cp1252"
    with shapefile.Reader(path, encoding=encoding, encodingErrors="replace") as reader:
        for entry in reader.iterShapeRecords():
            if entry.shape.points:
                fields = entry.record.as_dict().items()
                record = {key.lower(): str(value) for key, value in fields if value is not None}
                yield shapely.geometry.shape(entry.shape), record


def source_features(
    folder: Path, source: Source, countries: dict[str, Record]
) -> Iterator[Feature]:
    for shape, record in read_shapefile(folder, source.stem):
        if source.only_kind not in (None, record["featurecla"]):
            continue
        country = countries.get(record.get("adm0_a3", ""), {})
        yield Feature(
            shape=shapely.make_valid(shape, method="structure", keep_collapsed=False),
            name=tidy_name(record.get("name", "")) or country.get("admin", ""),
            kind=record.get("type_en", record["featurecla"]),
            country=country.get("admin", record.get("adm0name", "")),
            continent=country.get("continent", ""),
            rank=int(float(record["scalerank"])),
        )


def thin_coverage(features: list[Feature], tolerance: float) -> list[Feature]:
    """Simplify features that tile the land, keeping their shared borders shared."""
    clean = shapely.coverage_clean([each.shape for each in features], gap_width=WIDEST_CRACK)
    shapes = list(shapely.coverage_simplify(clean, tolerance))
    faces = cut_faces([shape.boundary for shape in shapes], GRID)
    holders = find_holders(faces, shapes)
    joined = join_faces((holder, faces[face]) for face, holder in sorted(holders.items()))
    return [features[index]._replace(shape=joined[index]) for index in sorted(joined)]


def thin_each(features: list[Feature], tolerance: float) -> list[Feature]:
    shapes = shapely.simplify([each.shape for each in features], tolerance)
    snapped = zip(features, shapely.set_precision(shapes, GRID), strict=True)
    return [each._replace(shape=shape) for each, shape in snapped if not shape.is_empty]


def pack(folder: Path, output: Path = ATLAS_FOLDER) -> None:
    """Pack every layer of the atlas from the shapefiles in or under FOLDER."""
    countries = {record["adm0_a3"]: record for _, record in read_shapefile(folder, COUNTRIES)}
    output.mkdir(parents=True, exist_ok=True)
    for layer, source in SOURCES.items():
        thin = thin_coverage if layer is Layer.PROVINCES else thin_each
        features = thin(list(source_features(folder, source, countries)), source.tolerance)
        path = output / layer.file_name
        write_features(features, path)
        typer.echo(f"{layer}: {len(features):,} features, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    typer.run(pack)
