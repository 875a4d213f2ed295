"""How long reshaping, subdividing and moving take on 1,000 areas with 300,000 vertices."""

import pytest

from model.geometry import edits, pens
from model.geometry.seams import shifted
from model.geometry.shapes import Frame
from tests.model.geometry.maps import wiggly_map

FRAME = Frame(8000, 5000)
PENS = {"smooth": pens.smooth, "roughen": pens.roughen(1), "simplify": pens.simplify}


@pytest.fixture(scope="module")
def shapes():
    return wiggly_map(FRAME, 1000, 300_000)


@pytest.mark.parametrize("name", PENS)
@pytest.mark.parametrize("count", [1, 1000])
def test_reshape(benchmark, shapes, name, count):
    ids = list(shapes)[-count:]
    after = benchmark.pedantic(edits.reshape, (shapes, FRAME, ids, PENS[name], 0.5))
    assert after != shapes


def test_subdivide(benchmark, shapes):
    new_ids = [f"piece-{number}" for number in range(9)]
    after = benchmark.pedantic(edits.subdivide, (shapes, FRAME, "area-500", new_ids, 1))
    assert len(after) == len(shapes) + len(new_ids)


def test_move(benchmark, shapes):
    arriving = {"area-500": shifted(shapes["area-500"], (30, 20))}
    seas = shapes.keys() - arriving.keys()
    after = benchmark.pedantic(edits.put_down, (shapes, FRAME, arriving, seas, arriving))
    assert after != shapes
