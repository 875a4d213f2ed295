"""Files and edits of a grid of 20,000 hexes with 5,000 hexsides of river."""

import random

import pytest

from engine.library import load
from model.edits.hex_resizing import Margins, resize
from model.edits.hex_sides import draw_on_sides
from model.files.scenario_file import save
from model.geometry.hexes import hexagons
from model.hexes.numbering import printed_numbers
from tests.model.hexes.grids import grid_map


@pytest.fixture(scope="module")
def large_map():
    chance = random.Random(1)
    cells = [(column, row) for column in range(160) for row in range(125)]
    grounds = {cell: chance.choice(("plain", "forest", "hills", "sea")) for cell in cells}
    sides = [((column, row), (column, row + 1)) for column, row in cells[::4]]
    return draw_on_sides(grid_map(160, 125, grounds=grounds), sides, "river")


def forget_grids():
    hexagons.cache_clear()
    printed_numbers.cache_clear()


def test_load(benchmark, large_map, tmp_path):
    path = tmp_path / "large.yaml"
    save(large_map, path)
    assert benchmark.pedantic(load, (path,), setup=forget_grids, rounds=5) == large_map


def test_save(benchmark, large_map, tmp_path):
    benchmark.pedantic(save, (large_map, tmp_path / "large.yaml"), rounds=5)
    assert (tmp_path / "large.yaml").stat().st_size < 200_000


def test_draw_a_road(benchmark, large_map):
    sides = [((7, row), (7, row + 1)) for row in range(40)]
    assert len(benchmark(draw_on_sides, large_map, sides, "road").links) > len(large_map.links)


def test_resize_and_renumber(benchmark, large_map):
    margins = Margins(left=3, top=-2, keep_numbers=False)
    assert len(benchmark.pedantic(resize, (large_map, margins), rounds=2).areas) == 163 * 123
