"""Where names, symbols and counters go."""

import functools
import itertools
import math
from collections import Counter

import pytest
import shapely
from PySide6.QtCore import QPointF

from editor.drawing.picture import MapPicture
from engine.library import load, shipped
from engine.play.view import Piece
from tests.editor.drawing.scenes import archipelago, army, differing, rendered, scene

pytestmark = pytest.mark.usefixtures("qapp")

loaded = functools.cache(load)
HEX_MAPS = [name for name, path in shipped().items() if "\ngrid:" in path.read_text("utf-8")]
AREA_MAPS = [name for name in shipped() if name not in HEX_MAPS]


def boxes(picture, scale, area_id):
    return [mark.box for mark in picture.markings(scale).of_area(area_id)]


def collisions(picture, scale):
    marks = [(key, box) for key in picture.scenario.shapes for box in boxes(picture, scale, key)]
    pairs = itertools.combinations(marks, 2)
    return [(first[0], second[0]) for first, second in pairs if first[1].meets(second[1])]


@pytest.mark.parametrize("area_id", ["crescent", "atoll"])
@pytest.mark.parametrize("scale", [0.6, 1, 3])
def test_markings_of_a_c_or_a_ring_lie_inside_it(area_id, scale):
    picture = MapPicture(archipelago())
    shape = picture.scenario.shapes[area_id]
    marks = boxes(picture, scale, area_id)
    assert len(marks) == 3
    assert all(shape.contains(shapely.box(*box)) for box in marks)
    assert shape.buffer(-20).contains(shapely.Point(picture.anchor(area_id)))


def test_twelve_types_on_a_tiny_island_stay_full_size_beside_it():
    picture = MapPicture(archipelago())
    counters = [rect for _, rect in picture.counters("speck", 1)]
    assert [round(rect.width()) for rect in counters] == [30] * 12
    assert not any(a.intersects(b) for a, b in itertools.combinations(counters, 2))
    sea = picture.scenario.shapes["sea"]
    assert all(sea.contains(shapely.box(*rect.getCoords())) for rect in counters)
    [block] = boxes(picture, 1, "speck")
    assert math.dist(block.nearest_to((850, 200)), (850, 200)) < 30


def test_a_line_leads_to_counters_that_stand_outside_their_area():
    island = {"island": shapely.box(90, 90, 110, 110)}
    areas = {"island": {"counters_at": (400, 100)}}
    manned = MapPicture(scene(island, areas, forces=army("island", 1)))
    changed = differing(rendered(manned), rendered(MapPicture(scene(island, areas))))
    assert changed[98:103, 200:380].any(axis=0).all()


@pytest.mark.parametrize("name", AREA_MAPS)
@pytest.mark.parametrize("scale", [0.15, 0.3, 1, 4])
def test_nothing_collides_on_a_shipped_map(name, scale):
    assert collisions(MapPicture(loaded(name)), scale) == []


@pytest.mark.parametrize("name", HEX_MAPS)
@pytest.mark.parametrize("scale", [0.15, 0.3, 1])
def test_names_on_a_shipped_hex_map_are_clear_of_each_other_and_mostly_of_counters(name, scale):
    scenario = loaded(name)
    markings = MapPicture(scenario).markings(scale)
    marks = [mark for key in scenario.areas for mark in markings.of_area(key)]
    stacks = [mark.box for mark in marks if mark.block.counters]
    names = [mark.box for mark in marks if mark.box.width > 1.5 * mark.box.height]
    assert names
    assert not any(a.meets(b) for a, b in itertools.combinations(names, 2))
    assert not any(a.meets(b) for a, b in itertools.combinations(stacks, 2))
    assert max(box.share_under(stacks) for box in names) <= 0.2


@pytest.mark.parametrize("name", shipped())
def test_at_printed_size_every_piece_of_a_shipped_map_is_shown(name):
    picture = MapPicture(loaded(name))
    for area_id, view in picture.areas.items():
        assert Counter(piece for piece, _ in picture.counters(area_id, 1)) == Counter(view.pieces)


def test_crowded_islands_all_find_room_for_their_counters():
    islands = {f"isle{n}": shapely.Point(460 + 20 * n, 300).buffer(5) for n in range(6)}
    forces = {key: force for isle in islands for key, force in army(isle, 9).items()}
    picture = MapPicture(scene(islands, forces=forces))
    assert [len(picture.counters(isle, 1)) for isle in islands] == [9] * 6
    assert collisions(picture, 1) == []


@pytest.mark.parametrize("scale", [0.25, 1, 5])
def test_what_is_hit_is_what_is_drawn(scale):
    picture = MapPicture(archipelago())
    drawn = [(key, *each) for key in picture.areas for each in picture.counters(key, scale)]
    assert drawn
    for area_id, piece, rect in drawn:
        for point in (rect.topLeft() + QPointF(0.1, 0.1), rect.bottomRight() - QPointF(0.1, 0.1)):
            assert picture.piece_at(point.toTuple(), scale) == (area_id, piece)
    assert picture.piece_at((5, 5), scale) is None


def test_counters_are_painted_where_they_are_said_to_be():
    square, areas = {"land": shapely.box(0, 0, 1000, 600)}, {"land": {"label_at": (50, 50)}}
    manned = MapPicture(scene(square, areas, forces=army("land", 1)))
    [(_, rect)] = manned.counters("land", 1)
    rows, columns = differing(
        rendered(manned), rendered(MapPicture(scene(square, areas)))
    ).nonzero()
    painted = columns.min(), rows.min(), columns.max(), rows.max()
    assert painted == pytest.approx(rect.getCoords(), abs=2)


def test_cargo_sits_against_its_carrier_and_is_smaller():
    (ship, hull), (rider, seat) = MapPicture(archipelago()).counters("sea", 1)
    assert (ship.force, rider.force) == ("ferry", "rider")
    assert 0 <= seat.left() - hull.right() < 2
    assert seat.height() < hull.height()


def test_chosen_places_are_respected():
    areas = {"land": {"label_at": (100, 100), "counters_at": (700, 400)}}
    picture = MapPicture(
        scene({"land": shapely.box(0, 0, 1000, 600)}, areas, forces=army("land", 2))
    )
    assert [box.centre for box in boxes(picture, 1, "land")] == [(100, 100), (700, 400)]


def test_two_names_pinned_to_one_place_do_not_collide():
    shapes = {"left": shapely.box(0, 0, 500, 600), "right": shapely.box(500, 0, 1000, 600)}
    picture = MapPicture(scene(shapes, {key: {"label_at": (500, 300)} for key in shapes}))
    assert all(boxes(picture, 1, key) for key in shapes)
    assert collisions(picture, 1) == []


def test_a_counter_over_the_seam_is_hit_on_both_sides():
    shapes, areas = {"land": shapely.box(0, 0, 200, 600)}, {"land": {"counters_at": (2, 300)}}
    picture = MapPicture(scene(shapes, areas, wrap_x=True, forces=army("land", 1)))
    assert picture.piece_at((995, 300), 1) == picture.piece_at((5, 300), 1) is not None


def test_from_afar_markings_thin_out_but_stay_legible():
    picture = MapPicture(load("world-1941"))
    near, far = (
        [box for key in picture.areas for box in boxes(picture, scale, key)] for scale in (1, 0.2)
    )
    assert len(far) < len(near) * 0.8
    assert min(box.height for box in far) * 0.2 >= 8


def test_from_afar_an_army_that_does_not_fit_becomes_one_stack():
    [(piece, rect)] = MapPicture(archipelago()).counters("speck", 0.3)
    assert piece.number == 12
    assert rect.width() * 0.3 >= 16


def test_a_mixed_stack_shows_no_type_of_unit_but_a_stack_of_one_type_does():
    def stack(*units):
        forces = {
            f"force{n}": {"power": "red", "unit": unit, "count": 3 - n, "area": "isle"}
            for n, unit in enumerate(units)
        }
        picture = MapPicture(scene({"isle": shapely.box(480, 280, 520, 320)}, forces=forces))
        return rendered(picture, 0.3)

    assert stack("infantry", "tank") == stack("fighter", "bomber")
    assert stack("infantry", "infantry") != stack("tank", "tank")


@pytest.mark.parametrize("name", shipped())
@pytest.mark.parametrize("pixels_across", [800, 1300])
def test_from_afar_counters_stay_on_any_area_that_is_as_large_as_one(name, pixels_across):
    scenario = loaded(name)
    scale = pixels_across / scenario.map.width
    markings = MapPicture(scenario).markings(scale)
    for area_id, shape in scenario.shapes.items():
        if shape.area > markings.unit**2 and not scenario.areas[area_id].counters_at:
            stacks = [mark.box for mark in markings.of_area(area_id) if mark.block.counters]
            assert all(shape.intersects(shapely.Point(box.centre)) for box in stacks), area_id


def test_from_afar_a_name_is_left_out_rather_than_put_on_a_neighbour():
    duchy = shapely.box(470, 270, 530, 330)
    shapes = {"duchy": duchy, "country": shapely.box(0, 0, 1000, 600) - duchy}
    scenario = scene(shapes, {"duchy": {"capital_of": "red"}}, forces=army("duchy", 5))
    marks = boxes(MapPicture(scenario), 0.3, "duchy")
    assert len(marks) == 2
    counters, star = marks
    assert duchy.contains(shapely.Point(counters.centre))
    assert duchy.distance(shapely.box(*star)) < star.height / 3


def test_from_afar_a_small_capital_hemmed_in_by_land_is_still_marked():
    capital = shapely.box(490, 290, 510, 310)
    shapes = {"capital": capital, "country": shapely.box(0, 0, 1000, 600) - capital}
    assert boxes(MapPicture(scene(shapes, {"capital": {"capital_of": "red"}})), 0.3, "capital")


def test_a_game_view_replaces_the_set_up(valley):
    areas = dict(MapPicture(valley).areas)
    invader = Piece("blue", "walker", 7)
    areas["west"] = areas["west"]._replace(pieces=(invader,))
    assert [piece for piece, _ in MapPicture(valley, areas).counters("west", 1)] == [invader]
