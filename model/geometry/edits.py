"""Every edit to the shapes of a map.

Each returns a new dict in the same order, in which untouched shapes are the very same objects,
or raises `GeometryError`. None leaves a gap or an overlap between neighbours.
"""

from model.geometry.drawing import draw, fill
from model.geometry.joining import absorb, merge, remove
from model.geometry.pieces import GeometryError
from model.geometry.placing import put_down
from model.geometry.reshaping import reshape
from model.geometry.splitting import crossed_by, split
from model.geometry.strokes import tidy_stroke
from model.geometry.subdividing import subdivide
from model.geometry.vertices import insert_vertex, move_vertex, remove_vertex

__all__ = [
    "GeometryError",
    "absorb",
    "crossed_by",
    "draw",
    "fill",
    "insert_vertex",
    "merge",
    "move_vertex",
    "put_down",
    "remove",
    "remove_vertex",
    "reshape",
    "split",
    "subdivide",
    "tidy_stroke",
]
