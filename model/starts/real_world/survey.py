"""The land on a chart: its coast, and the plots that areas are put together from."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import chain, compress, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from model.edits.values import EditError
from model.geometry.atlas import Feature, Layer, read_layer
from model.geometry.pieces import polygons_of, united
from model.geometry.segments import as_point
from model.geometry.shapes import Point
from model.starts.places import FULL_TURN
from model.starts.real_world.chart import Chart
from model.starts.real_world.coast import (
    Landmass,
    calm_coast,
    with_islands_enlarged,
    without_specks,
)
from model.starts.real_world.gazetteer import gazetteer

ROOM = 5000.0
"""The least area that holds a name and a few counters, in square map units."""

_PLOT_DETAIL = 0.7


class Plot(NamedTuple):
    """A province, or one separate part of it."""

    province: Feature
    country: str
    """An overseas region counts as a country."""
    shape: BaseGeometry
    regions: tuple[str, ...]
    landmass: int
    cities: tuple[Feature, ...]
    true_area: float
    true_centre: Point
    """These two are as the sheet would have them without lenses or enlarging."""


@dataclass(frozen=True, eq=False)
class Survey:
    chart: Chart
    land: BaseGeometry
    plots: Mapping[int, Plot]
    """By a number that a plot has on every chart."""
    neighbours: Sequence[tuple[int, int]]


class _Parts(NamedTuple):
    provinces: list[Feature]
    shapes: list[Polygon]


@cache
def _atlas_parts() -> _Parts:
    provinces = read_layer(Layer.PROVINCES)
    parts, owners = shapely.get_parts([each.shape for each in provinces], return_index=True)
    return _Parts([provinces[owner] for owner in owners], list(parts))


@lru_cache(maxsize=4)
def survey(chart: Chart, island_size: int, speck_size: int) -> Survey:
    """Raises EditError if there is no land to draw."""
    shapes, outlines = _drawn(chart)
    kept = without_specks(outlines, speck_size, chart)
    masses = with_islands_enlarged(kept, island_size, chart)
    land = calm_coast(masses, chart)
    if land.is_empty:
        raise EditError("This box holds only open sea and specks. Move it over some land.")
    plots = _plots(chart, shapes, masses, land)
    return Survey(chart, land, plots, [*_neighbours(list(plots)), *_on_islets(plots, masses)])


@lru_cache(maxsize=2)
def _drawn(chart: Chart) -> tuple[dict[int, MultiPolygon], list[Polygon]]:
    """The plots on the paper, and the outlines of the landmasses that they make up."""
    parts = _atlas_parts().shapes
    shapes = chart.draw(parts)
    masses = polygons_of(shapely.coverage_union_all([parts[number] for number in shapes]))
    return shapes, chart.draw_turned(_across_date_line(chart.in_window(masses)[1]))[0]


def _across_date_line(masses: list[BaseGeometry]) -> list[BaseGeometry]:
    """The landmasses, with those that the atlas cuts at the date line put together again."""
    is_cut = (shapely.bounds(masses).reshape(-1, 4)[:, ::2] % FULL_TURN == FULL_TURN / 2).any(1)
    whole = [mass for mass, cut in zip(masses, is_cut, strict=True) if not cut]
    return [*whole, *polygons_of(united(compress(masses, is_cut)))]


def _plots(
    chart: Chart, shapes: Mapping[int, MultiPolygon], masses: list[Landmass], land: BaseGeometry
) -> dict[int, Plot]:
    """Those that lie on land that is drawn."""
    parts, plain = _atlas_parts(), replace(chart, lenses=())
    numbers = list(shapes)
    drawn = np.fromiter(shapes.values(), object)
    inner_points = shapely.STRtree(shapely.point_on_surface(drawn))
    holders, held = inner_points.query([mass.true_shape for mass in masses], "intersects").tolist()
    rough = shapely.simplify(drawn, _PLOT_DETAIL, preserve_topology=False)
    too_small = shapely.is_empty(rough)
    rough[too_small] = shapely.convex_hull(drawn[too_small])
    true_shapes = _drawn(plain)[0]
    places = shapely.get_coordinates(shapely.centroid([parts.shapes[each] for each in numbers]))
    shapely.prepare(land)
    plots = {}
    for at, landmass in sorted(dict(zip(held, holders, strict=True)).items()):
        number, mass = numbers[at], masses[landmass]
        shape: BaseGeometry = rough.item(at) if mass.growth == 1 else mass.enlarge(drawn[at])
        if land.intersects(shape):
            true_shape, province = true_shapes.get(number, shapes[number]), parts.provinces[number]
            regions = gazetteer().regions_at(province.country, as_point(places[at]))
            plots[number] = Plot(
                province=province,
                country=min(gazetteer().overseas.intersection(regions), default=province.country),
                shape=shape,
                regions=regions,
                landmass=landmass,
                cities=_cities().get(number, ()),
                true_area=true_shape.area,
                true_centre=_centre(true_shape),
            )
    return plots


def _centre(shape: MultiPolygon) -> Point:
    """That of the largest part, as another may lie at the far end of a map that wraps."""
    parts = shapely.get_parts(shape)
    return as_point(shapely.get_coordinates(parts[shapely.area(parts).argmax()].centroid)[0])


@cache
def _cities() -> dict[int, tuple[Feature, ...]]:
    cities = read_layer(Layer.CITIES)
    tree = shapely.STRtree([city.shape for city in cities])
    found: dict[int, tuple[Feature, ...]] = {}
    for number, city in tree.query(_atlas_parts().shapes, "intersects").T.tolist():
        found[number] = (*found.get(number, ()), cities[city])
    return found


def _on_islets(plots: Mapping[int, Plot], masses: Sequence[Landmass]) -> Iterator[tuple[int, int]]:
    """Pairs that chain the plots of each enlarged island, where they overlap as they swell."""
    by_island = defaultdict(list)
    for number, plot in plots.items():
        if masses[plot.landmass].growth > 1:
            by_island[plot.landmass].append(number)
    return chain.from_iterable(map(pairwise, by_island.values()))


def _neighbours(numbers: list[int]) -> list[tuple[int, int]]:
    """The pairs of plots that have more than one vertex in common."""
    parts = _atlas_parts().shapes
    corners, places = shapely.get_coordinates([parts[each] for each in numbers], return_index=True)
    spots = corners[:, 0] % FULL_TURN + 1j * corners[:, 1]
    order = np.argsort(spots, kind="stable")
    spots, owners = spots[order], np.array(numbers, dtype=int)[places[order]]
    shared = np.flatnonzero((spots[1:] == spots[:-1]) & (owners[1:] != owners[:-1]))
    counts = Counter(zip(owners[shared].tolist(), owners[shared + 1].tolist(), strict=True))
    return [pair for pair, count in counts.items() if count > 1]
