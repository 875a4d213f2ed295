"""Cutting the water between the territories into seas."""

import shapely
from shapely import LineString, MultiPoint
from shapely.geometry.base import BaseGeometry

from model.geometry.faces import cut_faces, find_holders, join_faces
from model.geometry.pieces import sheet_of
from model.geometry.shapes import GRID, Frame, Pair, Point
from scripts.boards.recipe import Recipe

LARGEST_COVE = 200.0
"""Less water than this, cut off by a border on its way inland, joins the sea beside it."""


def draw_seas(
    land: dict[str, BaseGeometry], recipe: Recipe, frame: Frame
) -> dict[str, BaseGeometry]:
    """Every area of the sheet. Land is among them, as it gains a vertex at each sea border."""
    sheet = sheet_of(frame)
    outlines = [shape.boundary for shape in (sheet, *land.values())]
    faces = cut_faces([*outlines, *_border_lines(land, recipe)], GRID)
    faces = [faces[index] for index in sorted(find_holders(faces, [sheet]))]
    territories = list(land)
    holders = find_holders(faces, list(land.values()))
    marks = {sea: MultiPoint(points) for sea, points in recipe.seas.items()}
    waters = [face for index, face in enumerate(faces) if index not in holders]
    seas = [(_sea_of(face, marks), face) for face in waters if face.area > LARGEST_COVE]
    coves = [
        (max(seas, key=lambda sea: (sea[1] & face).length)[0], face)
        for face in waters
        if face.area <= LARGEST_COVE
    ]
    lands = [(territories[holder], faces[index]) for index, holder in holders.items()]
    return join_faces([*lands, *seas, *coves])


def _sea_of(water: BaseGeometry, marks: dict[str, MultiPoint]) -> str:
    seas = [sea for sea, points in marks.items() if water.intersects(points)]
    if len(seas) > 1:
        raise ValueError(f"No border parts {' and '.join(seas)}. Add one to sea_borders.")
    if not seas:
        spot = water.point_on_surface()
        raise ValueError(
            f"The water at ({spot.x:.0f}, {spot.y:.0f}) is in no sea. "
            "Mark it under seas, or move the border that cuts it off."
        )
    return seas[0]


def _border_lines(land: dict[str, BaseGeometry], recipe: Recipe) -> list[LineString]:
    coast = shapely.union_all(list(land.values())).boundary

    def landfall(neighbours: Pair | None, near: Point) -> list[Point]:
        if neighbours is None:
            return []
        first, second = neighbours
        ends = land[first].boundary & land[second].boundary & coast
        if ends.is_empty:
            raise ValueError(f"The border of {first} and {second} does not reach the coast.")
        x, y = shapely.shortest_line(ends, shapely.Point(near)).coords[0]
        return [(x, y)]

    return [
        LineString([*landfall(border.shore, border.line[0]), *border.line])
        for border in recipe.sea_borders
    ]
