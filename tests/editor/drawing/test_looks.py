"""Layers, colourings, free labels and the picture under the map."""

import itertools
from xml.etree import ElementTree

import pytest
import shapely
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from editor.drawing import inks
from editor.drawing.legend import legend_entries
from editor.drawing.look import LAYERS, Look, colourings
from editor.drawing.picture import MapPicture
from editor.export.pictures import export_png, export_svg
from model.edits.underlay import with_underlay
from model.edits.values import set_value
from tests.editor.drawing.scenes import archipelago, differing, hexes, pixels, rendered, scene

pytestmark = pytest.mark.usefixtures("qapp")

HALVES = {"left": shapely.box(0, 0, 500, 600), "right": shapely.box(500, 0, 1000, 600)}
DESIGNING = Look(designing=True)


def image_of(scenario, **look):
    return rendered(MapPicture(scenario, look=Look(**look)))


def meanings(scenario, **look):
    return [entry.meaning for entry in legend_entries(MapPicture(scenario, look=Look(**look)))]


def over_green(scenario, content=None, **settings):
    picture, buffer = QImage(50, 30, QImage.Format.Format_RGB32), QBuffer()
    picture.fill("#00c000")
    picture.save(buffer, "png")
    content = content or bytes(buffer.data().data())
    scenario = with_underlay(scenario, "green.png", content, 0, 0, 1000, 600)
    return scenario.changed(underlay=scenario.underlay.changed(**settings))


def greenness(image, x, y):
    red, green, blue = pixels(image)[y, x]
    return green - (red + blue) / 2


@pytest.mark.parametrize("layer", LAYERS)
def test_each_layer_can_be_hidden(layer):
    more = {"labels": {"title": {"name": "Isles", "at": (850, 500)}}}
    isles = archipelago(links={"way": {"between": ["speck", "atoll"]}}, **more)
    scenario = {"hex_numbers": hexes(), "underlay": over_green(isles)}.get(layer, isles)
    shown = image_of(scenario, designing=True)
    assert differing(image_of(scenario, designing=True, hidden=frozenset([layer])), shown).any()


def test_hidden_counters_cannot_be_hit():
    [(_, rect), *_] = MapPicture(archipelago()).counters("atoll", 1)
    hidden = MapPicture(archipelago(), look=Look(frozenset(["counters"])))
    assert hidden.piece_at(rect.center().toTuple(), 1) is None


def test_every_colouring_on_offer_looks_different(valley):
    offered = colourings(valley)
    assert {"Owner", "Terrain", "Region", "Stubbornness", "Ore"} < {*offered.values()}
    images = [image_of(valley, colouring=colouring) for colouring in offered]
    assert all(first != second for first, second in itertools.combinations(images, 2))


def test_a_colouring_that_has_gone_is_by_owner(valley):
    assert image_of(valley, colouring="resource:gone") == image_of(valley)


def test_higher_numbers_are_darker_and_the_legend_gives_their_bands():
    shapes = {f"a{n}": shapely.box(100 * n, 0, 100 * n + 100, 600) for n in range(9)}
    scenario = scene(
        shapes,
        {key: {"resources": {"ore": int(key[1])}} for key in [*shapes][1:]},
        resources={"ore": {"name": "Ore"}},
    )
    greys = pixels(image_of(scenario, colouring="resource:ore"))[20, 50:900:100].sum(axis=1)
    assert list(greys) == sorted(greys, reverse=True)
    assert len(set(greys)) == 7
    bands = ["Ore: 0", "1", "2", "3 to 4", "5", "6", "7 to 8"]
    assert meanings(scenario, colouring="resource:ore")[:7] == bands


def test_the_legend_leaves_out_hidden_layers(valley):
    assert "Capital" in meanings(valley)
    assert "Capital" not in meanings(valley, hidden=frozenset(["symbols"]))
    assert "Walker" not in meanings(valley, hidden=frozenset(["counters"]))


@pytest.mark.parametrize(
    "change",
    [{"size": 50}, {"angle": 30}, {"colour": "#ff0000"}, {"at": (300, 300)}, {"name": "Two\nlines"}]
    + [{"style": style} for style in ("italic", "bold", "spaced_capitals")],
    ids=str,
)
def test_each_property_of_a_label_shows(change):
    plain = {"name": "Here be dragons", "at": (500, 300)}
    before, after = (image_of(scene({}, labels={"text": each})) for each in (plain, plain | change))
    assert differing(before, after).any()


def test_a_slanting_label_is_hit_along_its_text_only():
    label = {"name": "A long slanting line", "at": (500, 300), "angle": 45, "size": 30}
    picture = MapPicture(scene({}, labels={"slant": label}))
    assert picture.label_at((570, 370), 1) == "slant"
    assert picture.label_at((570, 230), 1) is None


def test_an_area_name_keeps_clear_of_a_label():
    picture = MapPicture(scene(HALVES, labels={"text": {"name": "In the way", "at": (250, 300)}}))
    [name] = picture.markings(1).of_area("left")
    assert abs(name.box.centre[1] - 300) > 20


@pytest.mark.parametrize(
    ("wraps", "printed", "scale", "sides"),
    [
        (True, False, 1, [False]),
        (True, False, 4, [False, True]),
        (True, True, 1, [False, True]),
        (False, True, 1, [False]),
    ],
)
def test_a_sea_is_named_again_over_the_seam_only_far_off_or_in_print(wraps, printed, scale, sides):
    sea = shapely.box(0, 0, 300, 600) | shapely.box(800, 0, 1000, 600)
    scenario = scene({"sea": sea}, {"sea": {"kind": "sea"}}, wrap_x=wraps)
    names = MapPicture(scenario, look=Look(printed=printed)).markings(scale).of_area("sea")
    assert [name.box.left > 500 for name in names] == sides


def test_in_print_a_name_grows_only_in_a_roomy_area():
    shapes = {"roomy": shapely.box(0, 0, 800, 600), "tight": shapely.box(800, 0, 900, 100)}
    screen, paper = (MapPicture(scene(shapes), look=Look(printed=each)) for each in (False, True))
    growths = [
        paper.markings(1).of_area(key)[0].box.height / screen.markings(1).of_area(key)[0].box.height
        for key in shapes
    ]
    assert growths == pytest.approx([2, 1])


def test_the_legend_gives_only_the_colours_that_the_land_has():
    areas = {"left": {"owner": "red", "terrain": "plain"}, "right": {"terrain": "plain"}}
    partly = scene(HALVES, areas)
    wholly = set_value(partly, ("areas", "right", "owner"), "blue")
    assert meanings(partly) == ["red", "blue", "plain, unowned"]
    assert meanings(wholly) == ["red", "blue"]
    assert meanings(wholly, colouring="terrain") == ["plain"]


def test_a_picture_for_tracing_shows_through_the_areas_only_while_designing():
    bare = scene(HALVES, {"left": {"owner": "red"}})
    faint, strong = (over_green(bare, opacity=opacity) for opacity in (30, 90))
    seen = [greenness(image_of(each, designing=True), 50, 50) for each in (bare, faint, strong)]
    assert seen[0] + 20 < seen[1] < seen[2] - 40
    assert image_of(strong) == image_of(bare)


def test_final_art_replaces_the_ground_and_owners_still_show():
    image = image_of(
        over_green(scene(HALVES, {"left": {"owner": "red"}}), use="final_art", opacity=100)
    )
    assert tuple(pixels(image)[50, 900]) == (0, 192, 0)
    assert 40 < greenness(image, 50, 50) < 150


def test_beyond_final_art_the_map_keeps_its_own_ground():
    image = image_of(over_green(scene(HALVES), use="final_art", width=400))
    assert tuple(pixels(image)[50, 900]) == inks.channels(inks.PARCHMENT)


@pytest.mark.parametrize(("use", "exported"), [("final_art", True), ("tracing", False)])
def test_only_final_art_is_exported(tmp_path, use, exported):
    scenario = over_green(scene(HALVES), use=use, opacity=100)
    export_png(scenario, tmp_path / "map.png", 500, DESIGNING)
    export_svg(scenario, tmp_path / "map.svg", DESIGNING)
    assert (greenness(QImage(str(tmp_path / "map.png")), 60, 80) > 150) == exported
    assert bool(ElementTree.parse(tmp_path / "map.svg").findall(".//{*}image")) == exported


def test_an_export_follows_the_look(tmp_path):
    scenario = set_value(scene(HALVES), ("areas", "left", "name"), "Leftland")
    for hidden, named in ((frozenset(), True), (frozenset(["names"]), False)):
        export_svg(scenario, tmp_path / "map.svg", Look(hidden))
        assert ("Leftland" in (tmp_path / "map.svg").read_text(encoding="utf-8")) == named


def test_a_damaged_picture_draws_nothing():
    bare = scene(HALVES)
    assert image_of(over_green(bare, b"not a picture", use="final_art")) == image_of(bare)
