"""Finds things in the editing canvas by their pixels alone, and clicks and drags them there.

A process has one display scale, so `test_display_scale` runs this once for each.
"""

import sys
from pathlib import Path

import numpy as np
import shapely
from PySide6.QtCore import QPoint, QSettings
from PySide6.QtWidgets import QApplication

from editor.tools.labels import LabelTool
from editor.window import MainWindow
from tests.editor.drawing.scenes import pixels, scene
from tests.editor.driving import User

GREEN, MAGENTA = "#00ff00", "#ff00ff"


def drawn(user, colour):
    """The first and the last corner of what has about this colour, in the canvas's own units."""
    user.canvas.settle()
    image = user.canvas.grab().toImage()
    wanted = np.frombuffer(bytes.fromhex(colour[1:]), np.uint8)
    rows, columns = (np.abs(pixels(image) - wanted).max(axis=2) < 60).nonzero()
    ratio = image.devicePixelRatio()
    return [QPoint(round(end(columns) / ratio), round(end(rows) / ratio)) for end in (min, max)]


def check_hits(user):
    (first, last), inward = drawn(user, GREEN), QPoint(4, 4)
    for spot, is_on in (
        (first + inward, True),
        (first - inward, False),
        (last - inward, True),
        (last + inward, False),
    ):
        user.click_map(spot)
        assert user.document.selection == ((("forces", "army") if is_on else ("areas", "land")),)


def check_drags(user):
    user.canvas.use(LabelTool(user.canvas))
    for colour in (GREEN, MAGENTA):
        (first, last), step = drawn(user, colour), QPoint(-61, 47)
        user.drag((first + last) / 2, (first + last) / 2 + step)
        assert (drawn(user, colour)[0] - first - step).manhattanLength() <= 3


def check_a_vertex(user):
    user.design.use_tool("vertices")
    corner, step = drawn(user, "#ffff00")[0], QPoint(-30, -20)
    user.drag(corner, corner + step)
    user.design.use_tool("select")
    assert (drawn(user, "#ffff00")[0] - corner - step).manhattanLength() <= 4


if __name__ == "__main__":
    application = QApplication([])
    window = MainWindow(QSettings(str(Path(sys.argv[1], "s.ini")), QSettings.Format.IniFormat))
    window.resize(1366, 768)
    window.show()
    user = User(None, window)
    user.open(
        scene(
            {"land": shapely.box(0, 0, 600, 600), "sand": shapely.box(750, 250, 900, 450)},
            {"sand": {"terrain": "sand"}},
            powers={"green": {"colour": GREEN}},
            terrains={"sand": {"colour": "#ffff00"}},
            forces={"army": {"power": "green", "unit": "infantry", "area": "land"}},
            labels={"text": {"name": "HH", "at": (450, 150), "size": 60, "colour": MAGENTA}},
        )
    )
    user.canvas.zoom_by(1.13)
    for check in (check_hits, check_drags, check_a_vertex):
        check(user)
    print(user.canvas.devicePixelRatioF())
