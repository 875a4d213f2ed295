"""From a box on the world and a few settings to a scenario."""

import math
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from model.edits.values import AnyScenario, EditError
from model.geometry.atlas import Layer, read_layer
from model.geometry.pieces import healthy, united
from model.geometry.shapes import Shape
from model.progress import Progress, unwatched
from model.schema.catalogues import Pattern
from model.starts.assembling import AreaDraft, assemble
from model.starts.places import FULL_TURN, PLACES, GeoBox
from model.starts.real_world.chart import Chart, grid_of
from model.starts.real_world.gazetteer import gazetteer
from model.starts.real_world.grouping import brushed, group_plots
from model.starts.real_world.land_names import land_wishes
from model.starts.real_world.naming import choose_names, sea_wishes
from model.starts.real_world.outlines import Outlines, draw_outlines
from model.starts.real_world.seas import rezoned
from model.starts.real_world.settings import Lens, Retouching, Settings
from model.starts.real_world.survey import ROOM, Survey, survey

_AREA_EACH = 60_000
"""Square map units that the sheet is sized to give each land area."""
_SIDES = (1800, 2400, 3000, 3600)
"""On a larger sheet the counters grow too, so nothing would be gained."""
_PROBES = 40
_NARROWEST_BOX = 8
"""How many times longer than wide a sheet may be."""

_SEA_TO_LAND = 2.3
"""How many times larger than a land area a sea zone is, unless their number is given."""
_MOST_ZONES_PER_AREA = 0.7
_SMALLEST_SEA = 2 * ROOM
_TERRAIN_SHARES: Mapping[Pattern, tuple[Layer, float]] = {
    "mountains": (Layer.MOUNTAINS, 0.42),
    "desert": (Layer.DESERTS, 0.45),
}


def make_map(
    template: AnyScenario,
    box: GeoBox,
    settings: Settings,
    retouching: Retouching,
    progress: Progress = unwatched,
) -> AnyScenario:
    """Raises EditError if the box holds too little for a map. Early steps are remembered."""
    progress(0.05, "Drawing the coast")
    land = survey_for(box, settings, retouching.lenses)
    progress(0.4, "Grouping provinces")
    grouping = group_plots(land, settings.division, settings.land_areas)
    progress(0.55, "Drawing the borders")
    outlines = draw_outlines(land, brushed(grouping, retouching.strokes))
    if len(outlines.shapes) < 2:
        raise EditError("This box lies within one area. Drag a larger box, or divide it finer.")
    progress(0.8, "Cutting the seas")
    drafts = _drafts(land, outlines, settings, retouching.sea_seed)
    name = next((name for name, place in PLACES.items() if place == box), "Untitled")
    return assemble(template, name, land.chart.frame, drafts)


def survey_for(box: GeoBox, settings: Settings, lenses: tuple[Lens, ...]) -> Survey:
    """The plots of the map. It costs nothing just after `make_map`."""
    chart = Chart(box, _longer_side(box, settings), lenses)
    return survey(chart, settings.island_size, settings.speck_size)


def _longer_side(box: GeoBox, settings: Settings) -> int:
    """That of the smallest sheet which gives the land areas room."""
    frame = Chart(box, _SIDES[-1]).frame
    if min(frame.width, frame.height) * _NARROWEST_BOX < _SIDES[-1]:
        raise EditError("This box is too narrow for a map. Drag one that is nearer to a square.")
    hits, provinces = _probe(box), read_layer(Layer.PROVINCES)
    count = {
        "similar_areas": settings.land_areas,
        # Most countries are far smaller than the average one.
        "countries": 2 * len({provinces[hit].country for hit in hits}),
        "provinces": len(set(hits)),
    }[settings.division]
    land = frame.width * frame.height * max(len(hits), 1) / _PROBES**2
    wanted = _SIDES[-1] * math.sqrt(count * _AREA_EACH / land)
    return min(_SIDES, key=lambda side: abs(side - wanted))


@lru_cache(maxsize=4)
def _probe(box: GeoBox) -> list[int]:
    """The province under each point of a grid across the box, if there is one."""
    west, south, east, north = box
    longitudes = (np.linspace(west, east, _PROBES) + FULL_TURN / 2) % FULL_TURN - FULL_TURN / 2
    probes = shapely.points(grid_of(longitudes, np.linspace(south, north, _PROBES)))
    provinces = [each.shape for each in read_layer(Layer.PROVINCES)]
    return list(shapely.STRtree(np.asarray(probes)).query(provinces, "intersects")[0])


def _drafts(land: Survey, outlines: Outlines, settings: Settings, seed: int) -> list[AreaDraft]:
    chart, shapes = land.chart, outlines.shapes
    seas = _named(chart, Layer.SEAS)
    navigable = _navigable(outlines, seas)
    zones: list[Shape] = []
    if navigable:
        count = settings.sea_zones or _zones_to_suit(outlines, navigable)
        shapes, zones = rezoned(shapes, chart.frame, navigable, count, seed, seas)
    names = choose_names(land_wishes(land, tuple(outlines.plots.values())), ())
    shores = dict(sorted(zip(names, (shapes[key] for key in outlines.plots), strict=True)))
    lakes = [shape for key, shape in shapes.items() if key not in outlines.plots]
    waters = [*zones, *lakes]
    wishes = sea_wishes(waters, {**seas, **_named(chart, Layer.LAKES)}, shores)
    return [
        *(
            AreaDraft(name, "land", shape, _ground(chart, shape) if settings.terrain else None)
            for name, shape in shores.items()
        ),
        *(
            AreaDraft(name, "sea", waters[at], fields={"scenery": at >= len(zones)})
            for at, name in enumerate(choose_names(wishes, names))
        ),
    ]


def _navigable(outlines: Outlines, seas: Mapping[str, BaseGeometry]) -> list[str]:
    """The waters that are played on. Lakes and odd corners are scenery, if nothing needs them."""
    waters = {key: shape for key, shape in outlines.shapes.items() if key not in outlines.plots}
    land = shapely.get_parts(united(outlines.shapes[key] for key in outlines.plots))
    salt = list(seas.values())
    return [
        key
        for key, water in waters.items()
        if (water.area > _SMALLEST_SEA and shapely.intersects(salt, water).any())
        or shapely.intersects(land, water).sum() > 1
    ]


def _zones_to_suit(outlines: Outlines, navigable: list[str]) -> int:
    water, land = (
        sum(outlines.shapes[key].area for key in keys) for keys in (navigable, outlines.plots)
    )
    per_area = min(water / land / _SEA_TO_LAND, _MOST_ZONES_PER_AREA)
    return math.ceil(per_area * len(outlines.plots))


@lru_cache(maxsize=8)
def _named(chart: Chart, layer: Layer) -> Mapping[str, Shape]:
    """The features of a layer as the chart draws them, by their English names."""
    features = read_layer(layer)
    parts = defaultdict(list)
    for index, shape in chart.draw([each.shape for each in features]).items():
        parts[gazetteer().in_english(features[index].name)].append(healthy(shape))
    return {name: united(shapes) for name, shapes in parts.items() if name}


@lru_cache(maxsize=4)
def _cover(chart: Chart, layer: Layer) -> Shape:
    return united(_named(chart, layer).values())


def _ground(chart: Chart, shape: Shape) -> Pattern:
    for pattern, (layer, share) in _TERRAIN_SHARES.items():
        if (shape & _cover(chart, layer)).area > share * shape.area:
            return pattern
    return "plain"
