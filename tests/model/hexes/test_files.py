import pytest

from model.edits.areas import delete_areas, merge_areas, split_areas
from model.edits.hex_sides import draw_on_sides
from model.edits.items import change_id, move_item
from model.edits.links import block
from model.edits.painting import Paint, paint_areas
from model.edits.values import set_value
from model.files.errors import FileError
from model.files.scenario_file import from_data, to_data, to_text
from model.hexes.index import hex_index, hex_labels
from model.schema.grid import Numbering
from tests.model.hexes.grids import LAYOUTS, assert_round_trips, grid_map, in_every_layout, parsed

HEAD = "format: 1\nruleset: conquest\ngrid: {columns: 3, rows: 2}\n"


def furnished(layout=LAYOUTS[0]):
    scenario = grid_map(layout=layout, grounds={(0, 0): "sea", (2, 2): "forest"})
    ids = list(scenario.areas)
    scenario = paint_areas(scenario, ids[8:30], Paint("owner", "blue"))
    scenario = paint_areas(scenario, ids[20:40], Paint("value", 12))
    scenario = set_value(scenario, ("areas", ids[18], "name"), "Łódź")
    scenario = draw_on_sides(scenario, [((2, 2), (2, 3)), ((3, 3), (4, 3))], "river")
    return draw_on_sides(scenario, [((2, 2), (2, 3))], "road")


def split(scenario):
    x, y = hex_index(scenario).lattice.centre((4, 4))
    return split_areas(scenario, ["0505"], [(x - 3, y - 40), (x + 3, y + 40)])[0]


@in_every_layout
def test_a_grid_is_stored_as_rows_with_records_only_for_hexes_that_have_more(layout):
    scenario = furnished(layout)
    data = to_data(scenario)
    assert data["areas"] == {"0303": {"name": "Łódź"}}
    assert not data.keys() & {"shapes", "links"}
    assert data["hexes"]["layers"]["terrain"]["rows"].splitlines()[2] == "p p f p p p p p"
    assert from_data(data, lambda _: type(scenario)) == scenario
    assert_round_trips(scenario)


@pytest.mark.parametrize("style", ["0101", "A1", "1.1"])
def test_hexsides_are_compact_in_every_numbering(style):
    scenario = furnished(LAYOUTS[0].changed(numbering=Numbering(style=style, first_column=0)))
    assert "links" not in to_data(scenario)
    assert_round_trips(scenario)


@pytest.mark.parametrize(
    ("edit", "shapes"),
    [
        (lambda scenario: delete_areas(scenario, ["0303", "0807"]), 0),
        (lambda scenario: merge_areas(scenario, ["0303", "0304"]), 1),
        (split, 4),
        (lambda scenario: change_id(scenario, "areas", "0303", "lodz"), 0),
        (lambda scenario: change_id(split(scenario), "areas", "0505", "half"), 4),
        (lambda scenario: move_item(scenario, "areas", "0303", 5), 0),
        (lambda scenario: block(scenario, "0101", "0102"), 0),
        (lambda scenario: set_value(scenario, ("links", "0303-0304", "name"), "Bridge"), 0),
        (lambda scenario: change_id(scenario, "link_types", "river", "stream"), 0),
    ],
)
def test_edited_hexes_round_trip_with_shapes_only_where_they_differ(edit, shapes):
    scenario = edit(furnished())
    assert len(to_data(scenario).get("shapes", ())) == shapes
    assert_round_trips(scenario)


def test_a_hex_with_an_id_of_its_own_keeps_its_number():
    assert hex_labels(change_id(grid_map(), "areas", "0303", "lodz"))["lodz"] == "0303"


def test_more_terrains_than_letters_get_longer_keys():
    scenario = grid_map()
    for number, area_id in enumerate(list(scenario.areas)):
        scenario = set_value(scenario, ("areas", area_id, "terrain"), "a" * (number + 1))
    assert_round_trips(scenario)


def test_like_hexes_share_one_record():
    areas = parsed(to_text(grid_map(grounds={(0, 0): "sea"}))).areas
    assert len(set(map(id, areas.values()))) == 2


def test_a_grid_alone_gives_all_its_hexes_and_saving_adds_nothing():
    scenario = parsed(HEAD)
    assert list(scenario.shapes) == ["0101", "0201", "0301", "0102", "0202", "0302"]
    assert list(to_data(scenario)) == ["format", "ruleset", "grid"]


@pytest.mark.parametrize(
    ("hexes", "complaint"),
    [
        ('{layers: {kind: {rows: "sea . ."}}}', "has 2 rows, and here are 1"),
        ('{layers: {kind: {rows: ". . .\\n. ."}}}', "row 2 has 2 hexes"),
        ('{layers: {kind: {key: {s: sea}, rows: "s x .\\n. . ."}}}', "“x”, which is not in"),
        ('{layers: {value: {rows: "1 . .\\n. . many"}}}', "“many” does not fit"),
        ('{layers: {height: {rows: "."}}}', "no such layer"),
        ("{layer: {}}", "did you mean “layers”"),
        ("{missing: [0909]}", "no hex 0909"),
        ("{ids: {0101: 0201}}", "two hexes have the id"),
        ("{sides: {river: '0101'}}", "as two hexes"),
        ("{sides: {river: 0101-0102, road: 0101-0102}}", "appears twice"),
    ],
)
def test_faulty_rows_are_refused_with_their_line(hexes, complaint):
    with pytest.raises(FileError, match=f"line 4: .*{complaint}"):
        parsed(f"{HEAD}hexes: {hexes}\n")


def test_too_many_hexes_and_rows_without_a_grid_are_refused():
    with pytest.raises(FileError, match="at most 50,000"):
        parsed("format: 1\nruleset: conquest\ngrid: {columns: 999, rows: 999}\n")
    with pytest.raises(FileError, match="need a “grid”"):
        parsed("format: 1\nruleset: conquest\nhexes: {missing: [0101]}\n")
