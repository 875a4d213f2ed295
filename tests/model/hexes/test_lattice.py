import itertools
import math
import random

import pytest
import shapely

from model.edits.hex_moves import hex_targets, is_hex
from model.geometry.borders import borders
from model.geometry.hexes import hexagons
from model.geometry.shapes import from_wkt, pair, to_wkt
from model.hexes.index import hex_index, hex_labels
from model.hexes.numbering import printed_numbers
from model.schema.grid import Grid, Numbering
from tests.model.hexes.grids import (
    LAYOUTS,
    ends_of,
    grid_map,
    groups,
    in_every_layout,
    map_problems,
)


def centre(scenario, area_id):
    return scenario.shapes[area_id].centroid.coords[0]


@in_every_layout
@pytest.mark.parametrize("size", [10, 33.333, 48.25, 80])
def test_hexes_of_any_size_share_exact_vertices_with_just_their_neighbours(layout, size):
    scenario = grid_map(layout=layout, size=size)
    index, shapes = hex_index(scenario), list(scenario.shapes.values())
    assert shapely.coverage_is_valid(shapes)
    assert [from_wkt(to_wkt(shape)) for shape in shapes] == shapes
    assert set(borders(scenario.shapes, scenario.map.frame).lengths) == {
        pair(area_id, index.ids[other])
        for cell, area_id in index.ids.items()
        for other in index.lattice.neighbours(cell)
        if other in index.ids
    }
    left, top, right, bottom = shapely.total_bounds(shapes)
    assert (right - left, bottom - top) == pytest.approx(index.lattice.extent(), abs=0.02)
    assert map_problems(scenario) == []


@in_every_layout
def test_a_point_is_in_the_cell_that_is_drawn_there(layout):
    lattice = layout.grid(5, 4, 31.7).lattice
    for cell, hexagon in zip(lattice.cells(), hexagons(lattice), strict=True):
        assert set(lattice.cells_at(shapely.get_coordinates(hexagon.buffer(-0.1)))) == {cell}


@in_every_layout
def test_a_run_of_sides_is_as_short_as_a_search_finds(layout):
    lattice = layout.grid(7, 7).lattice
    cells = itertools.product(range(-2, 9), repeat=2)
    rings = [lattice.corners(cell) for cell in cells]
    edges = [(ring[place - 1], ring[place]) for ring in rings for place in range(6)]
    start = lattice.corners((3, 3))[0]
    steps = {start: 0}
    for count in range(1, 8):
        reached = {edge[1 - end] for edge in edges for end in (0, 1) if edge[end] in steps}
        steps = dict.fromkeys(reached, count) | steps
    for end, count in steps.items():
        run = lattice.corners_between(start, end)
        assert len(run) == count + 1
        for ends in itertools.pairwise(run):
            assert ends_of(lattice, [lattice.side_between(*ends)]) == [{*ends}]


@in_every_layout
def test_a_chain_of_cells_is_unbroken_and_keeps_to_the_straight_line(layout):
    lattice, chance = layout.grid(20, 20).lattice, random.Random(1)
    for _ in range(30):
        start, end = chance.sample(lattice.cells(), 2)
        chain = lattice.cells_between(start, end)
        line = shapely.LineString([lattice.centre(start), lattice.centre(end)])
        assert len(chain) == lattice.distance(start, end) + 1
        assert all(after in lattice.neighbours(cell) for cell, after in itertools.pairwise(chain))
        assert all(line.distance(shapely.Point(lattice.centre(cell))) <= 41 for cell in chain)


@pytest.mark.parametrize(
    ("numbering", "top_left", "bottom_right"),
    [
        ({}, "0101", "2803"),
        ({"first_column": 0, "first_row": 0}, "0000", "2702"),
        ({"order": "row_first"}, "0101", "0328"),
        ({"style": "A1"}, "A1", "AB3"),
        ({"style": "A1", "order": "row_first", "corner": "bottom_left"}, "C1", "A28"),
        ({"style": "1.1", "corner": "top_right"}, "28.1", "1.3"),
        ({"first_column": 90}, "09001", "11703"),
    ],
)
def test_printed_numbers(numbering, top_left, bottom_right):
    numbers = printed_numbers(Grid(columns=28, rows=3, numbering=Numbering(**numbering)))
    assert (numbers[0, 0], numbers[27, 2]) == (top_left, bottom_right)


@pytest.mark.parametrize("style", ["0101", "A1", "1.1"])
@pytest.mark.parametrize("order", ["column_first", "row_first"])
@pytest.mark.parametrize(("corner", "first"), [("top_left", 0), ("bottom_right", 1)])
def test_every_label_maps_back_to_its_hex(style, order, corner, first):
    numbering = Numbering(
        style=style, order=order, corner=corner, first_column=first, first_row=first
    )
    scenario = grid_map(111, 12, LAYOUTS[0].changed(numbering=numbering))
    index, labels = hex_index(scenario), hex_labels(scenario)
    assert len(set(labels.values())) == 111 * 12
    for area_id, label in list(labels.items())[::7]:
        assert index.lattice.cell_at(centre(scenario, label)) == index.cells[area_id]


@in_every_layout
@pytest.mark.parametrize("landing", [(5, 4), (4, 5), (5, 5), (6, 4)])
def test_a_pasted_flower_keeps_its_shape_between_odd_and_even_lines(layout, landing):
    scenario = grid_map(layout=layout)
    index = hex_index(scenario)
    flower = [index.ids[cell] for cell in [(1, 1), *index.lattice.neighbours((1, 1))]]
    start, to = index.lattice.centre((1, 1)), index.lattice.centre(landing)
    targets = hex_targets(scenario, flower, scenario, to)
    assert len(set(targets.values())) == 7
    for source, target in targets.items():
        x, y = centre(scenario, source)
        moved = (x + to[0] - start[0], y + to[1] - start[1])
        assert centre(scenario, target) == pytest.approx(moved, abs=0.02)


@in_every_layout
@pytest.mark.parametrize(("turns", "mirrored"), [(1, False), (-2, False), (0, True), (1, True)])
def test_a_group_is_mirrored_left_to_right_and_then_turned_clockwise(layout, turns, mirrored):
    scenario = grid_map(layout=layout)
    index = hex_index(scenario)
    near = index.lattice.neighbours((3, 3))
    group = [index.ids[cell] for cell in [(3, 3), near[0], near[1], near[3]]]
    middle = complex(*index.lattice.centre((3, 3)))
    targets = hex_targets(scenario, group, scenario, (middle.real, middle.imag), turns, mirrored)
    for source in group:
        arm = complex(*centre(scenario, source)) - middle
        arm = (-arm.conjugate() if mirrored else arm) * math.e ** (1j * turns * math.pi / 3)
        assert complex(*centre(scenario, targets[source])) == pytest.approx(middle + arm, abs=0.03)


def test_a_group_stays_whole_on_another_layout_and_loses_what_falls_off():
    flat, pointy = grid_map(), grid_map(layout=LAYOUTS[3])
    flower = ["0303", "0302", "0304", "0202", "0203", "0402", "0403"]
    whole = set(hex_targets(flat, flower, pointy, centre(pointy, "0505")).values())
    touching = borders(pointy.shapes, pointy.map.frame).lengths
    inner = [ends for ends in touching if whole >= {*ends}]
    assert (len(inner), groups(inner)) == (12, [whole])
    assert len(hex_targets(flat, flower, flat, centre(flat, "0101"))) == 3


def test_a_map_without_a_grid_has_no_hexes(valley):
    assert not is_hex(valley, "west")
    assert hex_targets(valley, ["west"], grid_map(), (50, 50)) == {}
