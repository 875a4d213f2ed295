"""A shape is in memory what it will be once saved."""

import pytest

from model.geometry.shapes import from_wkt, to_wkt


@pytest.mark.parametrize(
    "text",
    ["POLYGON ((0 0, 315.9999 0, 5 5.004, 0 0))", "POLYGON Z ((0 0 1, 316 0 1, 5 5 2, 0 0 1))"],
)
def test_a_shape_is_read_flat_and_onto_the_grid(text):
    shape = from_wkt(text)
    assert list(shape.exterior.coords) == [(0, 0), (316, 0), (5, 5), (0, 0)]
    assert from_wkt(to_wkt(shape)) == shape
