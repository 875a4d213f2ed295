"""What every tool has. A drag previews and commits on release, and Escape cancels."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QIcon, QPainter

from editor.canvas import overlays
from model.geometry.shapes import Point
from model.schema.scenario import Scenario

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas

SNAP_PIXELS = 9
DRAG_PIXELS = 5


@dataclass(frozen=True)
class Pointer:
    position: QPointF
    """On the screen."""
    point: Point
    """On the map."""
    modifiers: Qt.KeyboardModifier
    area: str | None
    force: str | None

    @property
    def shift(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.ShiftModifier)

    @property
    def control(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.ControlModifier)

    def is_far_from(self, other: "Pointer") -> bool:
        return (self.position - other.position).manhattanLength() > DRAG_PIXELS


class Mode(NamedTuple):
    """One way of using a tool, offered in the bar above the map."""

    text: str
    icon: QIcon
    is_current: bool
    choose: Callable[[], None]


class Tool:
    title = ""
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, canvas: "Canvas") -> None:
        self.canvas = canvas
        self.document = canvas.document

    @property
    def scenario(self) -> Scenario:
        return self.document.scenario

    @property
    def reach(self) -> float:
        """How near the pointer must be to snap, in map units."""
        return SNAP_PIXELS / self.canvas.scale

    def hint(self) -> str:
        return ""

    def modes(self) -> list[Mode]:
        return []

    def key_handlers(self) -> dict[int, Callable[[], object]]:
        """The keys that the tool wants just now."""
        return {Qt.Key.Key_Escape: self.cancel} if self.is_busy() else {}

    def is_busy(self) -> bool:
        """Whether a gesture is under way."""
        return False

    def cancel(self) -> None:
        """Drop the gesture that is under way."""

    def put_down(self) -> None:
        self.cancel()

    def document_changed(self) -> None:
        # An undo in mid-gesture may take away what the gesture began on.
        self.cancel()

    def press(self, pointer: Pointer) -> None: ...

    def move(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None: ...

    def double_click(self, pointer: Pointer) -> bool:
        """False to have it treated as one more press."""
        return False

    def paint(self, painter: QPainter) -> None:
        if self.canvas.pointer and self.canvas.pointer.area:
            hovered = [self.canvas.pointer.area]
            overlays.highlight_areas(painter, self.canvas.picture, hovered, strong=False)

    def continued(self, pointer: Pointer, last: Point) -> Point:
        """The pointer's place, on the same turn of a wrapping map as `last`."""
        return self.scenario.map.frame.nearest_copy(pointer.point, last)
