"""The outline of carried areas where they would come down, and the buttons that turn them."""

import functools
from collections.abc import Callable

import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QTransform

from editor import theme
from editor.canvas import overlays
from editor.drawing.paths import path_of, restoring
from editor.drawing.picture import MapPicture
from editor.tools.tool import Mode
from model.edits.carrying import SIXTH_TURN, Group
from model.geometry.motion import Motion
from model.geometry.pieces import polygons_of
from model.geometry.seams import turns_under

QUARTER_TURN = 90
_FILL_ALPHA = 80


class Ghost:
    def __init__(self, group: Group) -> None:
        self.group = group
        self._box = shapely.box(*group.bounds)
        self._path = path_of(part for shape in group.shapes.values() for part in polygons_of(shape))

    def modes(self, choose: Callable[[Motion], None]) -> list[Mode]:
        """Each calls `choose` with its motion, and leaves the pivot to it."""
        turn = SIXTH_TURN if self.group.is_hexes else QUARTER_TURN
        offers = (
            ("Mirror left–right", "flip-horizontal", Motion(stretch=(-1, 1))),
            ("Mirror top–bottom", "flip-vertical", Motion(stretch=(1, -1))),
            (f"{turn}° left", "rotate-left", Motion(degrees=-turn)),
            (f"{turn}° right", "rotate-right", Motion(degrees=turn)),
        )
        return [
            Mode(text, theme.icon(icon), False, functools.partial(choose, motion))
            for text, icon, motion in offers
        ]

    def paint(self, painter: QPainter, picture: MapPicture, motion: Motion) -> None:
        frame = picture.scenario.map.frame
        if landing := self.group.hex_landing(picture.scenario, motion):
            motion = landing.motion
        (xx, xy), (yx, yy) = motion.matrix
        moved = QTransform(xx, xy, yx, yy, *motion.of_point((0, 0)))
        for across, down in turns_under(motion.of_shape(self._box), frame):
            with restoring(painter):
                if frame.wrap_x or frame.wrap_y:
                    sheet = QRectF(0, 0, frame.width, frame.height)
                    painter.setClipRect(sheet, Qt.ClipOperation.IntersectClip)
                painter.translate(-across, -down)
                painter.setTransform(moved, combine=True)
                painter.setPen(overlays.pen(overlays.ACCENT, 1))
                painter.setBrush(overlays.faded(overlays.ACCENT, _FILL_ALPHA))
                painter.drawPath(self._path)
