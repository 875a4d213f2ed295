"""Chooses the picture that lies under the map, and moves and scales it."""

import contextlib
from concurrent.futures import Future
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from editor import theme
from editor.background import Background
from editor.canvas import overlays
from editor.drawing.paths import restoring
from editor.image_files import LoadedImage, choose_image, decode_image, read_image
from editor.tools.tool import Mode, Pointer, Tool
from model.edits.underlay import place_underlay, with_underlay, without_underlay
from model.files.errors import FileError
from model.files.images import underlay_content

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas

_PATH = ("underlay",)
_HANDLE_PIXELS = 12
_SMALLEST_SIDE = 10
_GHOST_OPACITY = 0.6


class UnderlayTool(Tool):
    title = "Picture"
    cursor = Qt.CursorShape.SizeAllCursor

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self._background = Background(canvas)
        self._pressed_at: Pointer | None = None
        self._fixed_corner: QPointF | None = None
        """Opposite the one that is dragged. None while the whole picture is."""
        self._dragged: QRectF | None = None
        self._ghost = QImage()
        self._ghost_content: bytes | None = None
        canvas.tool_changed.connect(self._take_stock)
        self.document.changed.connect(self._take_stock)

    def hint(self) -> str:
        if self.scenario.underlay is None:
            return "Choose a picture to lay under the map: to trace over, or as its final art."
        return "Drag the picture to move it, or a corner to scale it; with Shift, to stretch it."

    def modes(self) -> list[Mode]:
        if self.scenario.underlay is None:
            return [Mode("Choose a picture…", theme.icon("image-plus"), False, self._choose)]
        return [
            Mode("Replace…", theme.icon("image-refresh"), False, self._choose),
            Mode("Fit to the map", theme.icon("fit-to-screen"), False, self._fit),
            Mode("Remove", theme.icon("image-remove"), False, self._remove),
        ]

    def is_busy(self) -> bool:
        return self._dragged is not None

    def cancel(self) -> None:
        self._pressed_at = self._fixed_corner = self._dragged = None

    def press(self, pointer: Pointer) -> None:
        if (place := self._place()) is None:
            return
        self.document.select(_PATH)
        corners = _corners(place)
        for corner, opposite in zip(corners, corners[2:] + corners[:2], strict=True):
            away = self.canvas.to_screen((corner.x(), corner.y())) - pointer.position
            if away.manhattanLength() <= _HANDLE_PIXELS:
                self._fixed_corner = opposite
        self._pressed_at = pointer

    def move(self, pointer: Pointer) -> None:
        start, place = self._pressed_at, self._place()
        if start is None or place is None or not (self.is_busy() or pointer.is_far_from(start)):
            return
        shift = QPointF(*self.continued(pointer, start.point)) - QPointF(*start.point)
        if self._fixed_corner is None:
            self._dragged = place.translated(shift)
        else:
            self._dragged = _scaled(place, self._fixed_corner, shift, stretch=pointer.shift)

    def release(self, pointer: Pointer) -> None:
        place = self._dragged
        label = "Move the picture" if self._fixed_corner is None else "Scale the picture"
        self.cancel()
        if place is not None:
            self._put(label, place)

    def paint(self, painter: QPainter) -> None:
        if (place := self._place() if self._dragged is None else self._dragged) is None:
            return
        if self.is_busy():
            with restoring(painter):
                painter.setOpacity(_GHOST_OPACITY)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(place, self._ghost)
        corners = [(corner.x(), corner.y()) for corner in _corners(place)]
        overlays.draw_line(painter, [*corners, corners[0]])
        overlays.draw_handles(painter, corners, _HANDLE_PIXELS)

    def _take_stock(self) -> None:
        """Keep the picture's form on show, and a copy of it ready for dragging."""
        if self.scenario.underlay and self.canvas.tool is self:
            self.document.select(_PATH)
            self._prepare_ghost()

    def _prepare_ghost(self) -> None:
        content = underlay_content(self.scenario)
        if content is self._ghost_content:
            return
        self._ghost, self._ghost_content = QImage(), content

        def take(decoding: Future[QImage]) -> None:
            # A picture that cannot be shown is dragged by its outline alone.
            with contextlib.suppress(FileError):
                if content is self._ghost_content:
                    self._ghost = decoding.result()

        if content:
            self._background.run(lambda: decode_image(content, "The picture"), take)

    def _place(self) -> QRectF | None:
        underlay = self.scenario.underlay
        if underlay is None:
            return None
        return QRectF(underlay.left, underlay.top, underlay.width, underlay.height)

    def _choose(self) -> None:
        if path := choose_image(self.canvas):
            self._background.run(lambda: read_image(path), self._lay_down)

    def _lay_down(self, reading: Future[LoadedImage]) -> None:
        try:
            picture = reading.result()
        except FileError as refusal:
            self.document.refused.emit(str(refusal))
            return
        room = self._place() or self.canvas.picture.sheet.rect
        sides = _sides(_fitted(QSizeF(picture.image.size()), room))
        self.document.edit(
            "Choose a picture",
            lambda scenario: with_underlay(scenario, picture.name, picture.content, *sides),
        )
        self.canvas.tool_changed.emit()

    def _fit(self) -> None:
        if (place := self._place()) is not None:
            size = place.size() if self._ghost.isNull() else QSizeF(self._ghost.size())
            self._put("Fit the picture", _fitted(size, self.canvas.picture.sheet.rect))

    def _remove(self) -> None:
        self.document.edit("Remove the picture", without_underlay)
        self.canvas.tool_changed.emit()

    def _put(self, label: str, place: QRectF) -> None:
        self.document.edit(label, lambda scenario: place_underlay(scenario, *_sides(place)))


def _corners(place: QRectF) -> list[QPointF]:
    return [place.topLeft(), place.topRight(), place.bottomRight(), place.bottomLeft()]


def _sides(place: QRectF) -> tuple[float, float, float, float]:
    return place.left(), place.top(), place.width(), place.height()


def _fitted(size: QSizeF, room: QRectF) -> QRectF:
    """As large as fits without stretching, in the middle of the room."""
    place = QRectF(QPointF(), size.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    place.moveCenter(room.center())
    return place


def _scaled(place: QRectF, fixed: QPointF, shift: QPointF, stretch: bool) -> QRectF:
    """With the corner opposite `fixed` moved by `shift`, but never past it."""
    diagonal = (place.center() - fixed) * 2
    wanted = diagonal + shift
    across, down = wanted.x() / diagonal.x(), wanted.y() / diagonal.y()
    if not stretch:
        along = QPointF.dotProduct(wanted, diagonal) / QPointF.dotProduct(diagonal, diagonal)
        across = down = along
    least = _SMALLEST_SIDE / min(place.width(), place.height())
    reach = QPointF(diagonal.x() * max(across, least), diagonal.y() * max(down, least))
    return QRectF(fixed, fixed + reach).normalized()
