"""Drawing the coast as a mapmaker would: no specks or fjords, open straits, visible islands."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry

from model.geometry.atlas import Layer, read_layer
from model.geometry.pieces import polygons_of, sheet_of, united
from model.geometry.shapes import Shape
from model.geometry.smoothing import smooth_polygon
from model.starts.real_world.chart import Chart
from model.starts.real_world.gazetteer import gazetteer

# All in map units.
_DETAIL = 0.7
_HALF_NARROWEST_INLET = 2.6
_HALF_NARROWEST_SPIT = 1.3
_CHANNEL = 8.0
_COAST_BLUR = 2.0
_ISLAND_BLUR = 6.0
_SMALLEST_ISLAND = 90.0
_SMALLEST_LAKE = 1500.0
_LONELY = 100.0
"""A speck this far from larger land is worth keeping."""
_LONELY_COUNTRY = 30.0
_BESIDE = 3.0
_SWELL = 4.0
"""Added all round an enlarged island, to give a thin one some body."""
_GROWTH_TRIED = (1, 0.7, 0.45, 0.2)
_LONGEST_ISLAND = 2.0
"""An island is enlarged to at most this many times the width asked for."""


class Landmass(NamedTuple):
    """A continent or an island, and how it is enlarged about its middle."""

    true_shape: Polygon
    growth: float = 1

    def enlarge(self, shape: BaseGeometry) -> BaseGeometry:
        if self.growth == 1:
            return shape
        middle = self.true_shape.centroid
        return (
            scale(shape, self.growth, self.growth, origin=middle)
            .simplify(_DETAIL)
            .buffer(_SWELL, 3)
        )

    def outline(self) -> BaseGeometry:
        """The atlas has few corners for a small island, so an enlarged one is rounded off."""
        shape = self.enlarge(self.true_shape)
        if self.growth == 1:
            return shape.simplify(_DETAIL, preserve_topology=False)
        return united(smooth_polygon(part, _ISLAND_BLUR).buffer(0) for part in polygons_of(shape))


def without_specks(outlines: Sequence[Polygon], speck_size: float, chart: Chart) -> list[Polygon]:
    """The outlines worth drawing, largest first. A speck stays if it is lonely and lived on."""
    cities = [city for city in read_layer(Layer.CITIES) if city.kind != "Scientific station"]
    outposts = map(shapely.Point, gazetteer().outposts.values())
    settled = _holding(outlines, [*outposts, *(city.shape for city in cities)], chart)
    capitals = [city.shape for city in cities if city.kind.startswith("Admin-0")]
    countries = _holding(outlines, capitals, chart)
    kept: list[Polygon] = []
    for index in np.argsort(-shapely.area(outlines), kind="stable").tolist():
        outline = outlines[index]
        elbow_room = _LONELY_COUNTRY if index in countries else _LONELY
        if outline.area >= speck_size**2 or (
            index in settled and not shapely.dwithin(kept, outline, elbow_room).any()
        ):
            shapely.prepare(outline)
            kept.append(outline)
    return kept


def _holding(outlines: Sequence[Polygon], places: Sequence[BaseGeometry], chart: Chart) -> set[int]:
    """The indices of the outlines that have one of these places on or beside them."""
    points = chart.to_sheet(shapely.get_coordinates(chart.in_window(places)[1]))
    return set(
        shapely.STRtree(np.asarray(shapely.points(points)))
        .query(np.fromiter(outlines, object), "dwithin", _BESIDE)[0]
        .tolist()
    )


def with_islands_enlarged(outlines: Sequence[Polygon], size: float, chart: Chart) -> list[Landmass]:
    """Each island grows towards `size` as far as it can without crowding its neighbours."""
    drawn: list[BaseGeometry] = list(outlines)
    masses = []
    for index, outline in enumerate(outlines):
        others = drawn[:index] + drawn[index + 1 :]
        mass = _enlarged(outline, size, others, sheet_of(chart.frame))
        drawn[index] = mass.enlarge(outline)
        masses.append(mass)
    return masses


def _enlarged(
    island: Polygon, size: float, others: Sequence[BaseGeometry], sheet: Polygon
) -> Landmass:
    length = 2 * shapely.minimum_bounding_radius(island)
    width = 2 * math.sqrt(island.area / math.pi)
    wanted = min((size - _SWELL) / width, _LONGEST_ISLAND * size / length)
    for share in _GROWTH_TRIED if wanted > 1 else ():
        mass = Landmass(island, 1 + (wanted - 1) * share)
        grown = mass.enlarge(island)
        if sheet.contains(grown) and not shapely.dwithin(others, grown, _CHANNEL).any():
            return mass
    return Landmass(island)


def calm_coast(masses: Sequence[Landmass], chart: Chart) -> Shape:
    """All the land as one shape. `masses` come largest first, and the smaller give way."""
    straits = _straits(chart)
    drawn: list[Polygon] = []
    for mass in masses:
        shape: BaseGeometry = mass.outline().buffer(_HALF_NARROWEST_INLET, 3)
        shape = shape.buffer(-_HALF_NARROWEST_INLET, 3) - straits
        shape -= _surroundings(shape, drawn).buffer(_CHANNEL, 3)
        shape = shape.buffer(-_HALF_NARROWEST_SPIT, 3).buffer(_HALF_NARROWEST_SPIT, 3)
        drawn += [part for part in polygons_of(shape) if part.area >= _SMALLEST_ISLAND]
    filled = united(map(_without_ponds, drawn))
    smooth = (smooth_polygon(part, _COAST_BLUR).buffer(0) for part in polygons_of(filled))
    return _on_sheet(united(smooth), sheet_of(chart.frame))


def _on_sheet(land: BaseGeometry, sheet: Polygon) -> Shape:
    """The land cut at the edge, less the scraps of land and water that this leaves there."""
    kept = united(part for part in polygons_of(land & sheet) if part.area >= _SMALLEST_ISLAND)
    puddles = [part for part in polygons_of(sheet - kept) if part.area < _SMALLEST_LAKE]
    return united([kept, *puddles])


def _straits(chart: Chart) -> BaseGeometry:
    courses = [LineString(course) for course in gazetteer().straits.values()]
    drawn = [shapely.transform(course, chart.to_sheet) for course in chart.in_window(courses)[1]]
    return shapely.GeometryCollection(drawn).buffer(_CHANNEL * 0.6, 3)


def _surroundings(shape: BaseGeometry, land: Sequence[Polygon]) -> BaseGeometry:
    if shape.is_empty:
        return shape
    nearby = shape.envelope.buffer(_CHANNEL).bounds
    return shapely.GeometryCollection(list(shapely.clip_by_rect(land, *nearby)))


def _without_ponds(land: Polygon) -> Polygon:
    lakes = [hole for hole in land.interiors if Polygon(hole).area >= _SMALLEST_LAKE]
    return Polygon(land.exterior, lakes)
