"""Pictures dropped on items, or chosen for them, show wherever those items do."""

import re

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDragMoveEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from editor.export.pictures import export_png, export_svg
from editor.item_icons import item_icon
from model.edits.pictures import with_picture
from model.edits.values import set_value
from tests.editor.drawing.scenes import pixels
from tests.editor.driving import LEFT, PLAIN, rows

pytestmark = pytest.mark.filterwarnings("ignore:Function. .QDrag:DeprecationWarning")

MAGENTA = (255, 0, 255)
DISC = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" onload="unwanted()">
<script>unwanted()</script><circle cx="5" cy="5" r="5" fill="magenta"/></svg>"""
ITEMS = [
    ("units", "walker"),
    ("bases", "fort"),
    ("resources", "ore"),
    ("terrains", "hills"),
    ("powers", "red"),
]


@pytest.fixture
def disc(tmp_path):
    (tmp_path / "disc.svg").write_bytes(DISC)
    return tmp_path / "disc.svg"


def square(path):
    image = QImage(40, 40, QImage.Format.Format_RGB32)
    image.fill(QColor(*MAGENTA))
    image.save(str(path))
    return path


def magenta_in(image):
    return int((abs(pixels(image)[..., :3].astype(int) - MAGENTA).sum(axis=-1) < 12).sum())


def drop(file, widget, point=None):
    """Through the window, so that Qt decides which widget gets it."""
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(file)])
    dragged.setText(str(file))
    place = widget.mapTo(widget.window(), point or QPoint(5, 5))
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        event = kind(place, Qt.DropAction.CopyAction, dragged, LEFT, PLAIN)
        QApplication.sendEvent(widget.window().windowHandle(), event)


def drop_on_row(designer, file, item):
    tree = designer.find("Outline")
    tree.expandAll()
    entry = next(each for each in rows(tree) if each.path == item)
    tree.scrollToItem(entry)
    drop(file, tree.viewport(), tree.visualItemRect(entry).center())


def on_map(designer):
    designer.settle()
    return magenta_in(designer.canvas.grab().toImage())


def test_a_picture_dropped_on_a_row_shows_on_the_map_until_it_is_undone(designer, disc):
    before = designer.scenario
    drop_on_row(designer, disc, ("areas", "west"))
    assert designer.scenario is before
    for item in ITEMS:
        drop_on_row(designer, disc, item)
        designer.wait_until(lambda: on_map(designer) > 20)
        assert magenta_in(item_icon(designer.scenario, *item).pixmap(32).toImage())
        designer.document.history.undo()
        designer.wait_until(lambda: not on_map(designer))
    assert designer.scenario is before


def test_a_picture_is_dropped_on_a_form_removed_and_chosen(designer, disc, tmp_path):
    designer.document.select(("units", "walker"))
    drop(disc, designer.find("Name"))
    assert designer.scenario.units["walker"].name == "Walker"
    assert [b"<circle" in each for each in designer.scenario.images.values()] == [True]
    designer.click("Tint the picture by owner")
    assert designer.scenario.units["walker"].tinted
    designer.click("Remove the picture")
    assert not designer.scenario.images
    designer.answering(designer.with_file(square(tmp_path / "square.jpg")))
    designer.click("Choose a picture")
    assert designer.scenario.units["walker"].picture.startswith("square-")


def test_a_picture_is_dropped_on_a_palette(designer, disc):
    designer.canvas.setFocus()
    designer.press("F")
    drop(disc, designer.find("Boat"))
    assert magenta_in(designer.find("Boat").grab().toImage())


def test_a_file_that_will_not_do_changes_nothing_and_says_why(designer, tmp_path):
    whole, before = square(tmp_path / "bad.png").read_bytes(), designer.scenario
    designer.document.select(("units", "walker"))
    refusals = []
    designer.document.refused.connect(refusals.append)
    for content, cause in (
        (b"words", "is not a picture"),
        (whole[:50] + whole[-12:], "is damaged"),
    ):
        (tmp_path / "bad.png").write_bytes(content)
        drop(tmp_path / "bad.png", designer.find("Name"))
        assert refusals.pop().startswith(f"“bad.png” {cause}")
    assert designer.scenario is before


def test_a_symbol_is_found_by_typing_and_arrows(designer):
    designer.document.select(("units", "walker"))
    for typed, keys, symbol in (("archer", [], "archer"), ("archer", ["Right"], "horse-archer")):
        designer.click("Symbol")
        designer.type(typed)
        for key in (*keys, "Return"):
            designer.press(key)
        assert designer.scenario.units["walker"].symbol == symbol


def exported(scenario, path):
    if path.suffix == ".png":
        export_png(scenario, path, 600)
    else:
        export_svg(scenario, path)
    return QImage(str(path))


@pytest.mark.usefixtures("qapp")
def test_an_svg_export_holds_a_drawing_once_as_vectors_and_tints_it(valley, tmp_path):
    pictured = with_picture(valley, [(*item, "picture") for item in ITEMS], "disc.svg", DISC)
    assert magenta_in(exported(pictured, tmp_path / "map.svg")) > 500
    text = (tmp_path / "map.svg").read_text(encoding="utf-8")
    assert (text.count("#ff00ff"), "<image" in text, "unwanted" in text) == (1, False, False)
    assert re.search(r'fill="#ff00ff"[^>]* stroke="(\S+)"', text)[1] == "none"
    for item in ITEMS:
        pictured = set_value(pictured, (*item, "tinted"), True)
    for name in ("map.svg", "map.png"):
        assert not magenta_in(exported(pictured, tmp_path / name))


@pytest.mark.usefixtures("qapp")
def test_an_opaque_texture_covers_its_terrain_and_a_missing_one_gives_way(valley, tmp_path):
    content = square(tmp_path / "square.png").read_bytes()
    pictured = with_picture(valley, [("terrains", "hills", "picture")], "square.png", content)
    image = exported(pictured, tmp_path / "map.png")
    assert 0.1 < magenta_in(image) / (image.width() * image.height()) < 1 / 6
    lost = pictured.changed(images={})
    assert exported(lost, tmp_path / "map.png") == exported(valley, tmp_path / "map.png")
