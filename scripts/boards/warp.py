"""Laying territories on the sheet: a smooth stretch for continents, a plain zoom for islands."""

from collections.abc import Callable, Collection
from itertools import combinations

import numpy as np
import shapely
from shapely import MultiLineString, MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from model.geometry.pieces import polygons_of
from model.geometry.projection import miller
from model.geometry.segments import Coordinates
from model.geometry.smoothing import smooth_polygon
from scripts.boards.recipe import Pin, Recipe, Zoom

Warp = Callable[[Coordinates], Coordinates]
"""Takes places to points."""

SLACK = 30.0
"""How far the sheet may pull away from its pins to stay smooth."""
LONGEST_STRAIGHT = 0.5
"""Degrees. Longer edges are divided, so that they bend with the sheet."""
SKETCH_BLUR = 2.6
CHANNEL_WIDTH = 4.6


def pinned_warp(pins: Collection[Pin]) -> Warp:
    """The thin-plate spline through the pins: the way to reach them all with least bending."""
    anchors = miller(np.array([pin.place for pin in pins]))

    def terms(flat: Coordinates) -> Coordinates:
        distance = np.hypot(flat[:, :1] - anchors[:, 0], flat[:, 1:] - anchors[:, 1])
        bending = distance**2 * np.log(distance, out=np.zeros_like(distance), where=distance > 0)
        return np.column_stack([bending, np.ones(len(flat)), flat])

    at_pins = terms(anchors) + SLACK * np.eye(len(pins), len(pins) + 3)
    balance = np.pad(at_pins[:, -3:].T, ((0, 0), (0, 3)))
    targets = np.pad(np.array([pin.at for pin in pins]), ((0, 3), (0, 0)))
    weights = np.linalg.solve(np.vstack([at_pins, balance]), targets)
    # A matrix product may round equal rows differently, which would break a ring open.
    return lambda places: np.einsum("pt,tx->px", terms(miller(places)), weights)


def lay_out(
    territories: dict[str, BaseGeometry], recipe: Recipe, warp: Warp
) -> dict[str, BaseGeometry]:
    """The territories in map units. What is zoomed or sketched lies on top of the rest."""
    zoomed = {area: _zoom(territories[area], zoom) for area, zoom in recipe.zooms.items()}
    for upper, lower in combinations(zoomed, 2):
        if zoomed[upper].intersects(zoomed[lower]):
            zoomed[lower] -= zoomed[upper]
    sketched = {
        area: MultiPolygon([smooth_polygon(Polygon(each), SKETCH_BLUR) for each in outlines])
        for area, outlines in recipe.sketches.items()
    }
    on_top = zoomed | sketched
    hidden = shapely.union_all(list(on_top.values()))
    stretched = {
        area: _stretch(shape.simplify(recipe.detail), warp) - hidden
        for area, shape in territories.items()
        if area not in on_top
    }
    return stretched | on_top


def _stretch(shape: BaseGeometry, warp: Warp) -> BaseGeometry:
    pliable = shape.segmentize(LONGEST_STRAIGHT)
    return MultiPolygon(polygons_of(shapely.make_valid(shapely.transform(pliable, warp))))


def _zoom(shape: BaseGeometry, zoom: Zoom) -> BaseGeometry:
    box = shapely.box(*zoom.within[0], *zoom.within[1])
    kept = MultiPolygon([part for part in polygons_of(shape) if box.contains(part)])
    middle = shapely.get_coordinates(shapely.transform(kept, miller).envelope.centroid)

    def enlarge(places: Coordinates) -> Coordinates:
        return np.add((miller(places) - middle) * zoom.scale, zoom.at, dtype=np.float64)

    zoomed = shapely.transform(kept, enlarge)
    channels = shapely.transform(MultiLineString(zoom.channels), enlarge)
    # Rocks are dropped first, or swelling would turn each into a round island.
    solid = [part for part in polygons_of(zoomed) if part.area > (2 * zoom.swell) ** 2]
    return MultiPolygon(solid).buffer(zoom.swell) - channels.buffer(CHANNEL_WIDTH / 2)
