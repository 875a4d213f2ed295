"""Real boards are traced into the areas that their makers drew.

WARTABLE_SHARED names a folder with `tracing/NAME.png` and `triplea/maps/NAME/map/polygons.txt`.
"""

import os
import re
from pathlib import Path

import pytest
import shapely

from editor.image_files import pixels_of, read_image
from model.geometry.faults import find_faults
from model.geometry.tracing.tracer import TraceSettings, trace

SHARED = os.environ.get("WARTABLE_SHARED")
PICTURES = sorted(Path(SHARED, "tracing").glob("*.png")) if SHARED else []
SMALLEST_RING = 400


def rings_of(map_name):
    text = Path(SHARED, "triplea", "maps", map_name, "map", "polygons.txt").read_text("utf-8")
    outlines = (re.findall(r"\((\d+),\s*(\d+)\)", ring) for ring in re.findall("<(.*?)>", text))
    return [
        shapely.make_valid(shapely.Polygon([(int(x), int(y)) for x, y in points]))
        for points in outlines
        if len(points) > 2
    ]


def without_islands(rings):
    tree = shapely.STRtree(rings)
    for ring in rings:
        near = (rings[index] for index in tree.query(ring) if rings[index].area < ring.area)
        inside = [other for other in near if ring.intersection(other).area > other.area / 2]
        if ring.area >= SMALLEST_RING:
            yield ring.difference(shapely.union_all(inside))


def best_overlap(truth, tree):
    near = tree.geometries[tree.query(truth)]
    common = shapely.area(shapely.intersection(near, truth))
    return (common / (shapely.area(near) + truth.area - common)).max(initial=0)


@pytest.mark.skipif(not SHARED, reason="WARTABLE_SHARED is not set")
@pytest.mark.parametrize("picture", PICTURES, ids=lambda path: path.stem)
def test_nine_in_ten_areas_are_recovered(picture):
    tracing = trace(pixels_of(read_image(picture).image), TraceSettings())
    shapes = [area.shape for area in tracing.areas]
    rings, tree = rings_of(picture.stem), shapely.STRtree(shapes)
    recovered = [best_overlap(truth, tree) >= 0.8 for truth in without_islands(rings)]
    assert sum(recovered) >= 0.9 * len(recovered)
    assert len(shapes) <= 1.5 * len(rings)
    assert not find_faults(dict(enumerate(shapes)), tracing.frame)
