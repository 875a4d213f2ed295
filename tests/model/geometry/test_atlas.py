"""The packed atlas holds the real world, and its format loses nothing."""

import numpy as np
import pytest
import shapely
from shapely import LineString, MultiPolygon, Point, box

from model.geometry.atlas import Feature, Layer, read_features, read_layer, write_features
from model.geometry.projection import miller


def features_near(layer, longitude, latitude):
    place = Point(longitude, latitude)
    return [each for each in read_layer(layer) if each.shape.dwithin(place, 0.1)]


@pytest.mark.parametrize(
    ("layer", "longitude", "latitude", "name"),
    [
        (Layer.PROVINCES, 19.46, 51.76, "Łódź"),
        (Layer.LAKES, 33, -1, "Lake Victoria"),
        (Layer.RIVERS, 19.05, 47.5, "Danube"),
        (Layer.SEAS, 34, 43, "Black Sea"),
        (Layer.MOUNTAINS, 10, 46.5, "Alps"),
        (Layer.DESERTS, 10, 23, "Sahara"),
        (Layer.CITIES, -74.08, 4.6, "Bogota"),
        (Layer.CITIES, 13, 55.6, "Malmö"),
    ],
)
def test_things_are_where_they_are_in_the_world(layer, longitude, latitude, name):
    assert name in [each.name for each in features_near(layer, longitude, latitude)]


def test_railways_reach_minsk_and_chicago_but_not_the_open_sea():
    assert features_near(Layer.RAILWAYS, 27.56, 53.9)
    assert features_near(Layer.RAILWAYS, -87.7, 41.85)
    assert not features_near(Layer.RAILWAYS, -30, 40)


@pytest.mark.parametrize("layer", Layer)
def test_every_shape_is_valid_and_on_the_globe(layer):
    shapes = [each.shape for each in read_layer(layer)]
    assert shapely.is_valid(shapes).all()
    assert not shapely.is_empty(shapes).any()
    assert box(-180, -90, 180, 90).covers(box(*shapely.total_bounds(shapes)))


def test_every_province_has_a_name_a_country_and_a_continent():
    assert all(
        each.name and each.country and each.continent for each in read_layer(Layer.PROVINCES)
    )
    [bavaria] = features_near(Layer.PROVINCES, 11.6, 48.1)
    assert (bavaria.country, bavaria.continent) == ("Germany", "Europe")


def test_provinces_share_their_borders_exactly():
    assert shapely.coverage_is_valid([each.shape for each in read_layer(Layer.PROVINCES)])


def test_provinces_leave_no_cracks_in_a_country_without_big_lakes():
    poland = [each.shape for each in read_layer(Layer.PROVINCES) if each.country == "Poland"]
    assert not any(part.interiors for part in shapely.get_parts(shapely.union_all(poland)))


@pytest.mark.parametrize(
    "shapes",
    [
        [box(-180, -2, 4.5, 4) - box(0, 0, 1, 1), MultiPolygon([box(5, 5, 6, 6), box(7, 7, 8, 8)])],
        [LineString([(0, 0), (179.25, -89.5)]), LineString([(3, 3), (4, 5), (6, 5)])],
        [Point(1, 2), Point(-3.125, 4)],
    ],
    ids=["polygons", "lines", "points"],
)
def test_features_read_back_as_they_were_written(tmp_path, shapes):
    written = [Feature(shape, "東京", "City", "Japan", "Asia", 3) for shape in shapes]
    write_features(written, tmp_path / "layer.npz")
    for before, after in zip(written, read_features(tmp_path / "layer.npz"), strict=True):
        assert after.shape.equals(before.shape)
        assert after[1:] == before[1:]


def test_the_projection_keeps_longitude_and_puts_north_at_the_top():
    flat = miller(np.array([[10.0, 0.0], [-20.0, 45.0], [0.0, -90.0]]))
    assert flat == pytest.approx(np.array([[10, 0], [-20, -48.29], [0, 131.98]]), abs=0.01)
