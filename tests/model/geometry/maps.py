"""Maps to test on, and slow but plain answers to compare with."""

from itertools import combinations

import numpy as np
import shapely
from shapely import box
from shapely.affinity import translate

from model.geometry.shapes import DECIMALS, Frame, from_wkt, pair, to_wkt

SHEET = Frame(1000, 600)
WRAPPING = Frame(1000, 600, wrap_x=True)
TORUS = Frame(1000, 600, wrap_x=True, wrap_y=True)
BOW_TIE = [(0, 0), (10, 10), (10, 0), (0, 10)]


def two_squares():
    return {"west": box(100, 100, 200, 200), "east": box(200, 100, 300, 200)}


def island_in_sea():
    island = box(200, 200, 240, 240)
    return {"sea": box(100, 100, 400, 400).difference(island), "island": island}


def wiggly_map(frame, areas, vertices, seed=0):
    """Areas with winding borders that cover the sheet, with about so many vertices in all."""
    size = np.array([frame.width, frame.height])
    sheet = box(0, 0, *size)
    centres = np.random.default_rng(seed).uniform(0, size, (areas, 2))
    cells = shapely.voronoi_polygons(shapely.multipoints(centres), extend_to=sheet)
    outlines = shapely.boundary(shapely.intersection(shapely.get_parts(cells), sheet))
    lines = shapely.union_all(outlines, grid_size=1)
    step = 2 * lines.length / vertices

    def wind(points):
        inland = np.minimum(points, size - points).min(axis=1, keepdims=True)
        waves = 4 * np.sin(points[:, ::-1] / 9) + np.sin(points[:, ::-1] / 2.3)
        return (points + waves * np.minimum(inland / 30, 1)).round(DECIMALS)

    wound = shapely.union_all(shapely.transform(lines.segmentize(step), wind), grid_size=0.01)
    faces = shapely.get_parts(shapely.polygonize([wound]))
    return {f"area-{number}": face for number, face in enumerate(faces)}


def brute_force_borders(shapes, frame):
    turns = [(0, 0)]
    turns += [(frame.width, 0), (-frame.width, 0)] if frame.wrap_x else []
    turns += [(0, frame.height), (0, -frame.height)] if frame.wrap_y else []
    copies = {
        area_id: [translate(shape.boundary, *turn) for turn in turns]
        for area_id, shape in shapes.items()
    }
    lengths = {
        pair(first, second): sum(
            copies[first][0].intersection(copy).length for copy in copies[second]
        )
        for first, second in combinations(shapes, 2)
    }
    return {key: length for key, length in lengths.items() if length > 0}


def covered(shapes):
    return sum(shape.area for shape in shapes.values())


def meet_only_at_shared_vertices(shapes):
    vertices = shapely.points(shapely.get_coordinates(shapes))
    return all(
        corners(vertices[shapely.dwithin(shape.boundary, vertices, 1e-6)]) == corners(shape)
        for shape in shapes
    )


def assert_sound(shapes, frame=SHEET):
    """Valid shapes on the sheet and on the grid, which share exact vertices and never overlap."""
    everything = list(shapes.values())
    sheet = box(0, 0, frame.width, frame.height)
    for area_id, shape in shapes.items():
        assert shape.is_valid, (area_id, shapely.is_valid_reason(shape))
        assert shape.area > 0, area_id
        assert sheet.covers(shape), area_id
        assert from_wkt(to_wkt(shape)).equals_exact(shape, 0), area_id
    # GEOS wrongly objects to a neighbour that meets a shape just where a hole touches its shell.
    assert shapely.coverage_is_valid(everything) or meet_only_at_shared_vertices(everything)
    assert abs(shapely.union_all(everything).area - covered(shapes)) < 1e-4


def winding_coast():
    """Land west of x = 300, whose east coast has bays and capes 15 deep."""
    coast = [(round(300 + 15 * np.sin(y * np.pi / 50), 2), y) for y in range(100, 401, 2)]
    return {"land": shapely.Polygon([(100, 400), (100, 100), *coast])}


def corners(shape):
    return set(map(tuple, shapely.get_coordinates(shape).tolist()))


def holes_in(shapes):
    whole = shapely.union_all(list(shapes.values()))
    return sum(len(part.interiors) for part in shapely.get_parts(whole))
