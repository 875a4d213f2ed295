"""GeoJSON out and in."""

import json

import pytest

from engine.tables.gis import new_map, to_geojson, updated_map
from model.adjacency import adjacent_pairs
from model.differences import differences, same_shape
from model.edits.areas import blank_map
from model.files.errors import FileError
from model.files.geojson_file import read_features
from model.geometry.faults import find_faults


def box(left, bottom, right, top, **properties):
    ring = [[left, bottom], [right, bottom], [right, top], [left, top], [left, bottom]]
    geometry = {"type": "Polygon", "coordinates": [ring]}
    return {"type": "Feature", "properties": properties, "geometry": geometry}


@pytest.fixture
def read(tmp_path):
    def features(data):
        text = data if isinstance(data, str) else json.dumps({"features": data})
        (tmp_path / "mine.geojson").write_text(text, "utf-8")
        return read_features(tmp_path / "mine.geojson")

    return features


def test_a_feature_for_each_area_in_map_coordinates(valley):
    features = json.loads(to_geojson(valley))["features"]
    assert [each["properties"]["name"] for each in features] == ["West", "Middle", "East", "Lake"]
    assert features[0]["geometry"] == box(0, 0, 200, 200)["geometry"]


def test_an_export_makes_the_same_map(valley, read):
    made = new_map(blank_map(valley), read(to_geojson(valley).decode())).scenario
    assert (made.map, made.model_dump()["areas"]) == (valley.map, valley.model_dump()["areas"])
    assert all(same_shape(made.shapes[key], shape) for key, shape in valley.shapes.items())


def test_an_edited_export_changes_only_what_was_edited(valley, read):
    text = to_geojson(valley).decode().replace("[600.0, 0.0]", "[580.0, 0.0]")
    changed = updated_map(valley, read(text.replace('"Midtown"', '"Mitte"'))).scenario
    assert [each.text for each in differences(valley, changed)] == [
        "Middle: victory city “Midtown” → “Mitte”.",
        "East: redrawn.",
    ]


def test_longitude_and_latitude_become_a_joined_map_with_north_up(valley, read):
    town = {"geometry": {"type": "Point", "coordinates": [1, 1]}}
    south, north = (
        box(0, 40, 10, 50.2, NAME="South"),
        box(0, 50, 10, 55, NAME="North", owner="Gaul"),
    )
    east = box(10.001, 40, 15, 50, NAME="East", kind="province")
    made, notes = new_map(blank_map(valley), read([south, north, east, town]))
    assert made.shapes["north"].centroid.y < made.shapes["south"].centroid.y
    assert {("east", "south"), ("north", "south")} <= set(adjacent_pairs(made))
    assert [fault.kind for fault in find_faults(made.shapes, made.map.frame)] == []
    assert made.powers[made.areas["north"].owner].name == "Gaul"
    assert "Left out 1 point or line." in notes
    assert any("“province” does not fit" in note for note in notes)


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ('{\n"features": [,]}', "line 2: this is not valid JSON"),
        ("[" * 100_000, "nested too deeply"),
        ("{}", "has no “features”"),
        ([], "has no polygons"),
        ([box(0, 0, 1, 1), box(0, 0, float("nan"), 1)], "feature 2: a coordinate"),
        ([{"geometry": {"type": "Polygon", "coordinates": [[[0, 0]]]}}], "feature 1: an outline"),
        ([{}] * 60_001, "the limit is 60,000"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_with_its_place(read, data, says):
    with pytest.raises(FileError, match=f"mine.geojson.*{says}"):
        read(data)
