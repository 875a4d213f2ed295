"""Turns a picture of a board into areas that cover it, in the picture's own pixels."""

import math
from typing import Annotated, Literal, NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from model.geometry.edits import GeometryError
from model.geometry.pieces import sheet_of
from model.geometry.shapes import Frame, Point, Shape
from model.geometry.tracing import kinds
from model.geometry.tracing.flooding import Flooded, flood
from model.geometry.tracing.marks import find_marks
from model.geometry.tracing.outlines import outlines
from model.geometry.tracing.pixels import Pixels, reduced
from model.progress import Progress, unwatched
from model.schema.board import SMALLEST_SHEET
from model.schema.markers import Slider
from model.schema.record import Record, field

MOST_AREAS = 5000
_MOST_PIXELS = 26_000_000
"""A larger picture is traced at a fraction of its size."""

TracedKind = Literal["land", "sea", "margin"]


class TraceSettings(Record):
    threshold: Annotated[int, Slider()] = field(
        16,
        "Threshold",
        "How much the colour must change to make a border. "
        "Lower it to find faint lines; raise it to ignore shading and texture.",
        least=2,
        most=150,
    )
    gap: Annotated[int, Slider()] = field(
        3, "Gap closing", "Breaks in a line are closed up to this many pixels.", least=2, most=30
    )
    smallest: int = field(
        250,
        "Smallest area",
        "In square pixels. Anything smaller, such as the inside of a letter, joins its neighbours.",
        least=20,
        most=1_000_000,
    )


class TracedArea(NamedTuple):
    shape: Shape
    kind: TracedKind

    def holds(self, point: Point) -> bool:
        return bool(shapely.contains_xy(self.shape, *point))


class Tracing(NamedTuple):
    frame: Frame
    areas: tuple[TracedArea, ...]

    def kind_at(self, point: Point) -> TracedKind | None:
        return next((area.kind for area in self.areas if area.holds(point)), None)

    def with_kind(self, point: Point, kind: TracedKind) -> "Tracing":
        areas = (area._replace(kind=kind) if area.holds(point) else area for area in self.areas)
        return Tracing(self.frame, tuple(areas))


def trace(pixels: Pixels, settings: TraceSettings, progress: Progress = unwatched) -> Tracing:
    """Raises GeometryError if the picture gives no map."""
    frame = Frame(pixels.shape[2], pixels.shape[1])
    if min(frame.width, frame.height) < SMALLEST_SHEET:
        raise GeometryError(
            f"The picture is too small to trace. Use one at least {SMALLEST_SHEET} pixels each way."
        )
    progress(0.05, "Finding the borders")
    factor = math.ceil(math.sqrt(frame.width * frame.height / _MOST_PIXELS))
    marks = find_marks(reduced(pixels, factor), settings.threshold)
    flooded = flood(marks, round(settings.gap / factor), settings.smallest / factor**2, progress)
    _require_a_map(int(np.count_nonzero(np.bincount(flooded.labels.ravel()))))
    progress(0.75, "Drawing the outlines")
    shapes = outlines(flooded.labels, frame)
    areas = tuple(map(TracedArea, shapes, _kinds(shapes, flooded, frame)))
    _require_a_map(sum(area.kind != "margin" for area in areas))
    return Tracing(frame, areas)


def _require_a_map(area_count: int) -> None:
    if area_count < 2:
        raise GeometryError(
            "No borders were found in the picture. Areas need closed lines round them, or "
            "colours of their own. Lower “Threshold” or “Smallest area”, or raise "
            "“Gap closing”."
        )
    if area_count > MOST_AREAS:
        raise GeometryError(
            f"The picture falls into {area_count:,} areas, and the limit is {MOST_AREAS:,}. "
            "Raise the threshold or the smallest area."
        )


def _kinds(shapes: list[Polygon], flooded: Flooded, frame: Frame) -> list[TracedKind]:
    height, width = flooded.labels.shape
    deepest = shapely.get_point(shapely.maximum_inscribed_circle(shapes, 2), 0)
    places = shapely.get_coordinates(deepest) * (width / frame.width, height / frame.height)
    columns, rows = places.astype(int).clip(0, (width - 1, height - 1)).T
    colours, sizes = flooded.colours[flooded.labels[rows, columns]], shapely.area(shapes)
    rim = sheet_of(frame).exterior
    rim_shares = shapely.length(shapely.intersection(shapely.boundary(shapes), rim)) / rim.length
    is_margin = kinds.margins(colours, sizes, rim_shares)
    is_sea = np.zeros_like(is_margin)
    is_sea[~is_margin] = kinds.seas(colours[~is_margin], sizes[~is_margin])
    return [
        "margin" if margin else "sea" if sea else "land"
        for margin, sea in zip(is_margin, is_sea, strict=True)
    ]
