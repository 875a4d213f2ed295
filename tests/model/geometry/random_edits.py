"""Random edits of every kind, as a hand on a mouse would make them, each checked as it is made."""

import math
import random
from collections import Counter

import pytest
import shapely

from model.geometry import edits, pens
from model.geometry.borders import borders
from model.geometry.motion import Motion
from model.geometry.picking import MapIndex
from model.geometry.seams import centre_of, gathered
from tests.model.geometry.maps import assert_sound, brute_force_borders, covered

TOLERANCE = 6
KEEP_COVERED_GROUND = {"split", "merge", "absorb", "insert_vertex", "subdivide"}
ROUNDING_PER_UNIT_OF_BORDER = 0.005


class Designer:
    def __init__(self, seed, frame):
        self.random = random.Random(seed)
        self.frame = frame
        self.shapes = {}
        self.made = 0

    def new_id(self):
        self.made += 1
        return f"area-{self.made}"

    def any_area(self):
        return self.random.choice(list(self.shapes))

    def whole(self, area_id):
        return gathered({area_id: self.shapes[area_id]}, self.frame)[area_id]

    def some_areas(self, share):
        return [area_id for area_id in self.shapes if self.random.random() < share]

    def any_vertex(self):
        return tuple(self.random.choice(shapely.get_coordinates(self.shapes[self.any_area()])))

    def any_point(self):
        return self.random.uniform(0, self.frame.width), self.random.uniform(0, self.frame.height)

    def near(self, point, spread):
        return tuple(self.random.gauss(value, spread) for value in point)

    def loop(self, corners, turns=1.0):
        (x, y), radius = self.any_point(), self.random.uniform(15, 110)
        phase = self.random.uniform(0, math.tau)
        angles = [math.tau * turns * corner / corners for corner in range(corners)]
        reaches = [radius * (1 + 0.3 * math.sin(3 * angle + phase)) for angle in angles]
        return [
            (x + reach * math.cos(angle), y + reach * math.sin(angle))
            for angle, reach in zip(angles, reaches, strict=True)
        ]

    def draw(self, outline):
        over = self.some_areas(0.3)
        tolerance = self.random.choice([0, TOLERANCE, TOLERANCE])
        return edits.draw(self.shapes, self.frame, self.new_id(), outline, over, tolerance)

    def click(self):
        index = MapIndex(self.shapes, self.frame)
        corners = self.loop(self.random.randint(3, 9))
        return self.draw([index.snap(corner, TOLERANCE) for corner in corners])

    def freehand(self):
        stroke = [self.near(point, 1.5) for point in self.loop(60, self.random.uniform(0.9, 1.1))]
        return self.draw(edits.tidy_stroke(stroke, TOLERANCE))

    def fill(self):
        return edits.fill(self.shapes, self.frame, self.new_id(), self.any_point())

    def split(self):
        area_id = self.any_area()
        shape = self.whole(area_id)
        left, top, right, bottom = shape.bounds
        middle = self.near(shape.point_on_surface().coords[0], 2)
        ends = self.random.choice(
            [
                [(left - 5, self.random.uniform(top, bottom)), (right + 5, middle[1])],
                [(self.random.uniform(left, right), top), (middle[0], bottom)],
            ]
        )
        line = [ends[0], middle, ends[1]]
        return edits.split(self.shapes, self.frame, area_id, self.new_id(), line)

    def merge(self):
        return edits.merge(self.shapes, self.any_area(), [self.any_area()])

    def absorb(self):
        return edits.absorb(self.shapes, self.frame, self.any_area())

    def remove(self):
        return edits.remove(self.shapes, self.frame, [self.any_area()])

    def move_vertex(self):
        vertex = self.any_vertex()
        target = MapIndex(self.shapes, self.frame).snap(self.near(vertex, 4), 1)
        return edits.move_vertex(self.shapes, self.frame, vertex, target)

    def insert_vertex(self):
        return edits.insert_vertex(self.shapes, self.frame, self.any_point())[0]

    def remove_vertex(self):
        return edits.remove_vertex(self.shapes, self.frame, self.any_vertex())

    def subdivide(self):
        new_ids = [self.new_id() for _ in range(self.random.randint(1, 3))]
        roughness = self.random.choice([0, 0.3])
        return edits.subdivide(
            self.shapes, self.frame, self.any_area(), new_ids, self.made, roughness
        )

    def reshape(self):
        pen = self.random.choice([pens.smooth, pens.simplify, pens.roughen(self.made)])
        area_ids = [self.any_area(), self.any_area()]
        return edits.reshape(self.shapes, self.frame, area_ids, pen, self.random.random())

    def carried(self, area_id):
        shape, scale = self.whole(area_id), self.random.uniform(0.6, 1.2)
        stretch = (scale * self.random.choice([1, -1]), scale)
        degrees = self.random.choice([0, 90, self.random.uniform(0, 360)])
        return Motion(centre_of([shape]), self.near((0, 0), 60), degrees, stretch).of_shape(shape)

    def transform(self):
        area_id = self.any_area()
        arriving = {area_id: self.carried(area_id)}
        return edits.put_down(self.shapes, self.frame, arriving, self.some_areas(0.7), [area_id])

    def paste(self):
        arriving = {self.new_id(): self.carried(self.any_area())}
        return edits.put_down(self.shapes, self.frame, arriving, self.some_areas(0.7))


WEIGHTS = {
    "click": 3,
    "freehand": 2,
    "fill": 1,
    "split": 3,
    "merge": 2,
    "absorb": 2,
    "remove": 4,
    "move_vertex": 4,
    "insert_vertex": 1,
    "remove_vertex": 2,
    "subdivide": 1,
    "reshape": 1,
    "transform": 2,
    "paste": 1,
}


def check_step(kind, before, after, frame):
    changed = {key: shape for key, shape in after.items() if shape is not before.get(key)}
    if changed:
        index = MapIndex(after, frame)
        around = {key for shape in changed.values() for key in index.areas_in(shape.bounds)}
        assert_sound({key: after[key] for key in around}, frame)
    assert [key for key in after if key in before] == [key for key in before if key in after]
    slack = ROUNDING_PER_UNIT_OF_BORDER * sum(shape.length for shape in changed.values()) + 1e-6
    if kind in KEEP_COVERED_GROUND:
        assert covered(after) == pytest.approx(covered(before), abs=slack)
    if kind == "reshape":
        assert borders(after, frame).lengths.keys() == borders(before, frame).lengths.keys()
    if kind in {"click", "freehand", "fill", "paste"}:
        assert len(after) == len(before) + 1
        assert covered(after) >= covered(before) - slack


def check_random_edits(seed, frame, count=500):
    designer = Designer(seed, frame)
    made = Counter()
    for kind in designer.random.choices(list(WEIGHTS), WEIGHTS.values(), k=count):
        before = designer.shapes
        try:
            designer.shapes = getattr(designer, kind if before else "click")()
        except edits.GeometryError:
            continue
        check_step(kind if before else "click", before, designer.shapes, designer.frame)
        made[kind] += 1

    assert made.keys() == WEIGHTS.keys()
    assert made.total() > 0.7 * count
    assert_sound(designer.shapes, designer.frame)
    expected = brute_force_borders(designer.shapes, designer.frame)
    assert borders(designer.shapes, designer.frame).lengths == pytest.approx(expected, abs=0.1)
