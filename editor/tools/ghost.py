"""The outline of carried areas where they would come down, and the buttons that turn them."""

import functools
from collections import defaultdict
from collections.abc import Callable

import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from editor import theme
from editor.canvas import overlays
from editor.drawing.paths import path_of, restoring
from editor.drawing.picture import MapPicture
from editor.drawing.tints import Tints
from editor.tools.tool import Mode
from model.edits.carrying import SIXTH_TURN, Group
from model.geometry.motion import Motion
from model.geometry.pieces import polygons_of
from model.geometry.seams import turns_under

QUARTER_TURN = 90
_FILL_ALPHA = 80
_HEX_ALPHA = 230


class Ghost:
    def __init__(self, group: Group) -> None:
        self.group = group
        self._box = shapely.box(*group.bounds)
        self._fills = _fills(group)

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
                for colour, path in self._fills:
                    painter.setBrush(colour)
                    painter.drawPath(path)


def _fills(group: Group) -> list[tuple[QColor, QPainterPath]]:
    """Hexes are all of one shape, so only their own colours show which way they are turned."""
    tints = Tints(MapPicture(group.scenario).subject)
    parts: defaultdict[str, list[shapely.Polygon]] = defaultdict(list)
    for area_id, shape in group.shapes.items():
        colour = tints[area_id].colour if group.is_hexes else overlays.ACCENT.name()
        parts[colour] += polygons_of(shape)
    alpha = _HEX_ALPHA if group.is_hexes else _FILL_ALPHA
    return [(overlays.faded(QColor(colour), alpha), path_of(parts[colour])) for colour in parts]
