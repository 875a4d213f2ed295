"""Exporting the map as PNG and SVG, and thumbnails."""

import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
import shapely
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from editor.export.pictures import export_png, export_svg, thumbnail
from model.files.errors import FileError
from tests.editor.drawing.scenes import AWKWARD_NAMES, differing, scene

pytestmark = pytest.mark.usefixtures("qapp")

SVG = "{http://www.w3.org/2000/svg}"
EXPORT = """
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from editor.export.pictures import export_png
from engine.library import load

arguments = load("world-1941"), Path(sys.argv[1]), 600
export_png(*arguments)
ThreadPoolExecutor().submit(export_png, *arguments).result()
"""


def test_a_png_has_the_width_asked_for_and_a_title(valley, tmp_path):
    export_png(valley, tmp_path / "one.png", 700)
    export_png(valley.changed(name="Glen"), tmp_path / "other.png", 700)
    one, other = (QImage(tmp_path / name) for name in ("one.png", "other.png"))
    assert one.width() == 700
    rows = differing(one, other).any(axis=1).nonzero()[0]
    assert rows.max() < one.height() / 5


def test_a_small_map_is_exported_large_enough_to_read(valley, tmp_path):
    export_png(valley, tmp_path / "map.png")
    assert QImage(tmp_path / "map.png").width() == 1600


@pytest.mark.parametrize("width", [-5, 0, 3, 1_000_000])
def test_an_absurd_width_is_refused(valley, tmp_path, width):
    with pytest.raises(FileError, match="choose a width from 100 to"):
        export_png(valley, tmp_path / "map.png", width)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("export", [export_png, export_svg])
@pytest.mark.parametrize("size", [(100, 1_000_000), (1_000_000, 100), (100, 100)])
def test_an_empty_sheet_of_any_shape_is_exported(export, size, tmp_path):
    export(scene({}, map={"width": size[0], "height": size[1]}, name=""), tmp_path / "map")
    assert (tmp_path / "map").stat().st_size > 0


@pytest.mark.parametrize("export", [export_png, export_svg])
def test_a_missing_folder_is_named(export, valley, tmp_path):
    with pytest.raises(FileError, match="there is no folder"):
        export(valley, tmp_path / "nowhere" / "map")


def test_an_svg_is_vectors_and_keeps_names_as_text(tmp_path):
    shapes = {f"area{n}": shapely.box(300 * n, 0, 300 * n + 300, 600) for n in range(3)}
    areas = {key: {"name": name} for key, name in zip(shapes, AWKWARD_NAMES, strict=True)}
    powers = {"red": {"name": "<b>Red</b>\x07"}}
    export_svg(scene(shapes, areas, name="A&B <1>\0", powers=powers), tmp_path / "map.svg")
    root = ElementTree.parse(tmp_path / "map.svg").getroot()
    assert root.findtext(f"{SVG}title") == "A&B <1>"
    texts = {text.text for text in root.iter(f"{SVG}text")}
    assert texts == {*AWKWARD_NAMES, "A&B <1>", "<b>Red</b>"}
    assert not list(root.iter(f"{SVG}image"))


def test_nothing_in_an_svg_is_left_clipped_to_one_area(valley, tmp_path):
    export_svg(valley, tmp_path / "map.svg")
    root = ElementTree.parse(tmp_path / "map.svg").getroot()
    clipped = [group for group in root.iter(f"{SVG}g") if group.get("clip-path")]
    outlines = {f"url(#{clip.get('id')})": clip[0].get("d") for clip in root.iter(f"{SVG}clipPath")}
    round_names = {
        outlines[group.get("clip-path")] for group in clipped if group.findall(f".//{SVG}text")
    }
    assert round_names == {outlines[clipped[0].get("clip-path")]}


def test_a_thumbnail_keeps_the_shape_and_colours_of_the_map(valley):
    image = thumbnail(valley, QSize(150, 150))
    assert image.size() == QSize(150, 100)
    west, lake = image.pixelColor(20, 20), image.pixelColor(75, 80)
    assert west.red() > west.blue()
    assert lake.blue() > lake.red()


def test_exporting_needs_no_display_no_fonts_and_no_application(tmp_path):
    no_fonts = tmp_path / "fonts.conf"
    no_fonts.write_text("<fontconfig/>", encoding="utf-8")
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {key: value for key, value in os.environ.items() if key not in hidden}
    command = [sys.executable, "-c", EXPORT, tmp_path / "map.png"]
    subprocess.run(command, env=bare | {"FONTCONFIG_FILE": str(no_fonts)}, check=True)
    assert QImage(tmp_path / "map.png").width() == 600
