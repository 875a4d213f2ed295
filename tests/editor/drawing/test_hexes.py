"""How a hex map is printed."""

import itertools

import numpy as np
import pytest
from PySide6.QtCore import QRectF

from editor.drawing.picture import MapPicture
from tests.editor.drawing.scenes import army, differing, hexes, pixels, rendered

pytestmark = pytest.mark.usefixtures("qapp")


def sides(kind, *pairs):
    return {"-".join(ends): {"between": ends, "kind": "border", "types": [kind]} for ends in pairs}


def added_by(links):
    return differing(rendered(MapPicture(hexes(links=links))), rendered(MapPicture(hexes())))


def test_a_road_runs_unbroken_from_centre_to_centre():
    drawn = added_by(sides("line", *itertools.pairwise(["0202", "0302", "0402", "0502", "0602"])))
    start, end = (round(MapPicture(hexes()).anchor(key)[0]) for key in ("0202", "0602"))
    columns = np.flatnonzero(drawn.any(axis=0))
    assert (columns[0], columns[-1]) == pytest.approx((start, end), abs=4)
    assert len(columns) == columns[-1] - columns[0] + 1


def test_a_river_lies_along_the_hexside():
    shapes = hexes().shapes
    rows, columns = added_by(sides("border", ("0302", "0303"))).nonzero()
    side = shapes["0302"].intersection(shapes["0303"])
    assert (columns.min(), rows.min(), columns.max(), rows.max()) == pytest.approx(
        side.bounds, abs=5
    )


def test_a_road_does_not_hide_a_railway():
    road, rails = (added_by(sides(kind, ("0302", "0303"))) for kind in ("line", "dashes"))
    assert (road & rails).sum() < rails.sum() / 3


def test_only_named_hexes_have_names():
    markings = MapPicture(hexes({"0303": {"name": "Minsk"}})).markings(1)
    assert [key for key in hexes().areas if markings.of_area(key)] == ["0303"]


def test_numbers_appear_only_when_near():
    picture = MapPicture(hexes())
    counts = [len(picture.markings(scale).within(picture.sheet)) for scale in (0.3, 1)]
    assert counts == [0, len(picture.areas)]


def test_from_afar_a_town_gives_way_to_a_capital():
    areas = {"0303": {"name": "Minsk", "capital_of": "red"}, "0403": {"name": "Borisov"}}
    picture = MapPicture(hexes(areas))
    for scale, shown in ((0.15, [True, False]), (2, [True, True])):
        assert [bool(picture.markings(scale).of_area(key)) for key in areas] == shown


@pytest.mark.parametrize("scale", [0.1, 0.5, 3])
def test_a_counter_fills_its_hex_and_is_hit_there(scale):
    picture = MapPicture(hexes(forces=army("0303", 1)))
    [(piece, rect)] = picture.counters("0303", scale)
    assert 45 < rect.width() < 60
    assert picture.piece_at(picture.anchor("0303"), scale) == ("0303", piece)


def test_a_stack_spreads_out_when_near():
    picture = MapPicture(hexes(forces=army("0303", 4)))
    assert [len(picture.counters("0303", scale)) for scale in (0.6, 2)] == [1, 4]


def test_a_name_moves_above_its_counter_to_clear_those_below():
    areas = {"0503": {"name": "Dnepropetrovsk"}}
    forces = army("0503", 1)
    heights = []
    for more in ({}, army("0403", 1) | army("0504", 1) | army("0603", 1)):
        name, stack = MapPicture(hexes(areas, forces=forces | more)).markings(0.5).of_area("0503")
        heights.append(name.box.centre[1] - stack.box.centre[1])
    assert heights[0] > 0 > heights[1]


def test_a_coast_is_rounded_off_at_the_corners_of_its_hexes():
    lake = hexes({"0503": {"kind": "sea"}})
    image = pixels(rendered(MapPicture(lake), 4))
    left, _, _, _ = lake.shapes["0503"].bounds
    x, y = MapPicture(lake).anchor("0503")
    corner, middle = (image[round(4 * y), round(4 * each)] for each in (left + 2, x))
    assert corner[0] > corner[2]
    assert middle[0] < middle[2]


def test_a_railway_that_heads_for_the_edge_runs_off_the_map():
    rows, _ = added_by(sides("dashes", ("0301", "0302"))).nonzero()
    assert rows.min() == pytest.approx(hexes().shapes["0301"].bounds[1], abs=4)


def test_coasts_rivers_and_woods_are_the_same_when_painted_in_pieces():
    areas = {key: {"kind": "sea"} for key in ("0503", "0504", "0603")}
    areas |= {key: {"terrain": "forest"} for key in ("0302", "0303", "0402")}
    links = sides("border", ("0403", "0404"), ("0403", "0304"), ("0303", "0304"))
    picture = MapPicture(hexes(areas, links=links))

    def in_pieces(painter):
        for left, top in itertools.product(range(200, 500, 30), range(100, 400, 30)):
            picture.paint(painter, QRectF(left, top, 30, 30), 3)

    seams = differing(rendered(picture, 3), rendered(picture, 3, in_pieces))
    assert seams[300:1200, 600:1500].sum() < 20
