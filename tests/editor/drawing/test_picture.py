"""What the picture looks like, and what it says about its areas."""

import itertools
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import numpy as np
import pytest
import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from editor.drawing import inks
from editor.drawing.legend import legend_block, legend_entries
from editor.drawing.marks import paint_battle, paint_route, route_points
from editor.drawing.picture import MapPicture
from model.schema.catalogues import Pattern
from tests.editor.drawing.scenes import (
    LINK_STYLES,
    archipelago,
    army,
    differing,
    pixels,
    rendered,
    scene,
)

pytestmark = pytest.mark.usefixtures("qapp")

ACROSS_THE_SEAM = {"far": shapely.box(860, 260, 940, 340), "near": shapely.box(10, 260, 90, 340)}
NEIGHBOURS = {"left": shapely.box(0, 0, 500, 600), "right": shapely.box(500, 0, 1000, 600)}


def image_of(*args, **kwargs):
    return rendered(MapPicture(scene(*args, **kwargs)))


def link(first, second, kind, *types):
    return {"link": {"between": [first, second], "kind": kind, "types": types}}


def test_an_added_link_is_drawn_the_short_way_round():
    linked = image_of(ACROSS_THE_SEAM, wrap_x=True, links=link("far", "near", "added"))
    columns = differing(linked, image_of(ACROSS_THE_SEAM, wrap_x=True)).any(axis=0)
    assert columns[945:].any()
    assert columns[:8].any()
    assert not columns[100:850].any()


def test_a_blocked_border_is_drawn_along_its_whole_length():
    blocked = image_of(NEIGHBOURS, links=link("left", "right", "blocked"))
    assert differing(blocked, image_of(NEIGHBOURS))[:, 495:505].any(axis=1).all()


def test_a_blocked_border_on_the_seam_is_drawn():
    shapes = {"west": shapely.box(0, 0, 300, 600), "east": shapely.box(700, 0, 1000, 600)}
    blocked = image_of(shapes, wrap_x=True, links=link("west", "east", "blocked"))
    assert differing(blocked, image_of(shapes, wrap_x=True)).any()


def test_each_link_style_has_its_own_look():
    images = [image_of(NEIGHBOURS, links=link("left", "right", "border", s)) for s in LINK_STYLES]
    for first, second in itertools.combinations([image_of(NEIGHBOURS), *images], 2):
        assert differing(first, second).any()


def test_terrain_patterns_differ_in_greyscale():
    land = {"land": shapely.box(0, 0, 300, 300)}
    greys = [
        pixels(image_of(land, {"land": {"terrain": pattern, "owner": "red"}})).mean(axis=2)
        for pattern in get_args(Pattern)
    ]
    for first, second in itertools.combinations(greys, 2):
        assert (np.abs(first - second) > 15).sum() > 100


def test_no_line_is_drawn_on_a_seam():
    whole = {"land": shapely.box(0, 0, 1000, 600)}
    wrapping, flat = (pixels(image_of(whole, wrap_x=wraps))[100] for wraps in (True, False))
    assert (wrapping == wrapping[100]).all()
    assert (flat[0] != flat[100]).any()


def test_a_national_border_is_heavier_than_an_inner_one():
    def darkness(right_owner):
        areas = {"left": {"owner": "red"}, "right": {"owner": right_owner}}
        return -pixels(image_of(NEIGHBOURS, areas))[100, 499:501].sum()

    assert darkness("blue") > darkness("red") + 100


def test_the_coastal_glow_stays_off_blank_paper():
    shapes = {"land": shapely.box(100, 100, 300, 290), "sea": shapely.box(300, 100, 500, 290)}
    painted = pixels(image_of(shapes, {"sea": {"kind": "sea"}}))
    assert tuple(painted[295, 305]) == inks.channels(inks.PAPER)
    assert painted[150, 303].sum() > painted[150, 400].sum()


def test_an_island_never_cut_out_of_its_sea_still_shows():
    shapes = {"island": shapely.box(100, 100, 300, 300), "sea": shapely.box(0, 0, 1000, 600)}
    painted = pixels(image_of(shapes, {"sea": {"kind": "sea"}}))
    assert tuple(painted[120, 120]) == inks.channels(inks.PARCHMENT)


@pytest.mark.parametrize(
    "change",
    [
        {"owner": "red"},
        {"kind": "sea"},
        {"kind": "mixed"},
        {"scenery": True},
        {"stubbornness": 3},
        {"capital_of": "red"},
        {"city": "Łódź"},
        {"bases": ["fort"]},
        {"resources": {"oil": 2}},
        {"name": "Another"},
    ],
    ids=str,
)
def test_each_property_of_an_area_shows(change):
    assert differing(image_of(NEIGHBOURS, {"left": change}), image_of(NEIGHBOURS)).any()


@pytest.mark.parametrize("scale", [0.05, 0.5, 2])
def test_an_unfinished_scenario_is_drawn(scale):
    shapes = {
        "bow-tie": "POLYGON ((0 0, 100 100, 100 0, 0 100, 0 0))",
        "flat": "POLYGON ((200 200, 300 200, 400 200, 200 200))",
        "point": "POLYGON ((500 500, 500 500, 500 500, 500 500))",
        "astray": shapely.box(900_000, 0, 999_000, 90_000),
        "orphan": shapely.box(600, 100, 700, 200),
    }
    lost = {"owner": "x", "terrain": "x", "capital_of": "x", "bases": ["x"], "resources": {"x": 2}}
    areas = {
        "bow-tie": lost | {"name": "\0\n"},
        "flat": {"terrain": "forest", "name": "long " * 200},
        "astray": {"terrain": "city"},
        "shapeless": {},
    }
    ends = itertools.combinations_with_replacement([*shapes, "shapeless", "gone"], 2)
    kinds = itertools.cycle(["added", "blocked", "border"])
    links = {
        f"link{place}": {"between": pair, "kind": next(kinds), "types": ["x", *LINK_STYLES]}
        for place, pair in enumerate(ends)
    }
    forces = army("point", 3) | army("shapeless", 1) | army("gone", 1)
    forces["ghost"] = {"power": "x", "unit": "war-elephant", "area": "bow-tie", "count": 9999}
    scenario = scene(shapes, areas, links=links, forces=forces)
    known = {key: area for key, area in scenario.areas.items() if key != "orphan"}
    picture = MapPicture(scenario.changed(areas=known))

    def paint(painter):
        picture.paint(painter, picture.sheet.rect, scale)
        paint_route(painter, picture, [*shapes, "gone"], QColor("red"), scale)
        for area_id in [*shapes, "gone"]:
            paint_battle(painter, picture, area_id, scale)

    assert (pixels(rendered(picture, scale, paint)) != 255).any()
    assert legend_block(legend_entries(picture), 30)
    assert picture.counters("shapeless", scale) == []
    assert picture.outline("shapeless").isEmpty()
    assert picture.bounds(["shapeless", "gone"]).isNull()


def test_an_outline_leaves_out_a_hole():
    outline = MapPicture(archipelago()).outline("atoll")
    assert outline.contains(QPointF(560, 80))
    assert not outline.contains(QPointF(560, 190))


@pytest.mark.parametrize(("wraps", "left", "width"), [(True, 860, 230), (False, 10, 930)])
def test_bounds_are_tight_across_a_seam(wraps, left, width):
    picture = MapPicture(scene(ACROSS_THE_SEAM, wrap_x=wraps))
    assert picture.bounds(ACROSS_THE_SEAM) == QRectF(left, 260, width, 80)


def test_an_arrow_takes_the_short_way_round():
    picture, path = MapPicture(scene(ACROSS_THE_SEAM, wrap_x=True)), ["far", "near"]
    assert route_points(picture, path) == [(900, 300), (1050, 300)]
    arrow = rendered(
        picture, 1, lambda painter: paint_route(painter, picture, path, QColor("red"), 1)
    )
    columns = (pixels(arrow)[..., 1] < 128).any(axis=0)
    assert columns.sum() == pytest.approx(150, abs=4)
    assert not columns[55:895].any()


def test_a_battle_marks_its_area_alone():
    picture = MapPicture(scene(NEIGHBOURS))
    marked = pixels(rendered(picture, 1, lambda painter: paint_battle(painter, picture, "left", 1)))
    assert (marked[:, :500] != 255).any(axis=2).all()
    assert (marked[:, 505:] == 255).all()


def test_the_legend_lists_what_the_map_uses(valley):
    meanings = [entry.meaning for entry in legend_entries(MapPicture(valley))]
    assert meanings == [
        "Red",
        "Blue",
        "Hills",
        "Stubbornness",
        "Capital",
        "Victory city",
        "Fort",
        "Ore",
        "Walker",
        "Boat",
        "Mixed stack",
    ]
    links = link("west", "east", "blocked") | {
        "ford": {"between": ["west", "lake"], "types": ["ford"]}
    }
    linked = legend_entries(MapPicture(valley.changed(links=links)))
    assert {entry.meaning for entry in linked} - set(meanings) == {"Ford", "Blocked border"}


def test_the_legend_wraps_to_its_width(valley):
    entries = legend_entries(MapPicture(valley))
    wide, narrow = legend_block(entries, 100), legend_block(entries, 12)
    assert narrow.width <= 12 < wide.width
    assert narrow.height > wide.height


def test_threads_paint_alike_side_by_side():
    scenario = archipelago()
    with ThreadPoolExecutor(2) as pool:
        images = list(pool.map(lambda _: rendered(MapPicture(scenario)), range(3)))
    assert images == [rendered(MapPicture(scenario))] * 3
