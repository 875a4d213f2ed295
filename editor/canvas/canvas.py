"""The map as it is edited: it shows the document and passes input to the active tool."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractButton

from editor.canvas import overlays
from editor.canvas.map_view import MapView
from editor.canvas.problem_marks import ProblemMarks
from editor.checker import Checker
from editor.document import Document
from editor.drawing.look import Look
from editor.drawing.picture import MapPicture
from editor.tools.cards import CardDrag
from editor.tools.labels import LabelTool
from editor.tools.pick import PickTool
from editor.tools.select import SelectTool
from editor.tools.tool import Pointer, Tool
from engine.validation.problem import Problem
from model.geometry.picking import index_of
from model.selecting import areas_concerned

_EDGE_PIXELS = 24
_EDGE_SCROLL_PIXELS = 12
_EDGE_SCROLL_MS = 25
_SPOT_MARGIN = 60
_MOST_MARKED = 200


class Canvas(MapView):
    tool_changed = Signal()
    look_changed = Signal()
    name_wanted = Signal()
    """A tool has made something whose text should be typed next."""
    hovered = Signal(object)
    """The id of the area under the pointer, or None."""

    def __init__(self, document: Document, checker: Checker) -> None:
        super().__init__()
        self.document = document
        self.tool: Tool = Tool(self)
        self._card_drag = CardDrag(self)
        self.pointer: Pointer | None = None
        self.look = Look(designing=True)
        self._marks = ProblemMarks(checker)
        self._highlighted: list[str] = []
        self.marked: set[str] = set()
        self._edge_scroll = QTimer(self, interval=_EDGE_SCROLL_MS)
        self._edge_scroll.timeout.connect(self._scroll_at_edge)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Map")
        document.changed.connect(self._show_document)
        document.selection_changed.connect(self._show_selection)
        checker.checked.connect(self.update)
        self._show_document()

    def use(self, tool: Tool) -> None:
        if tool is not self.tool:
            earlier, self.tool = self.tool, tool
            earlier.put_down()
            self._card_drag.cancel()
            self.fanning.close()
        self.setCursor(tool.cursor)
        self.tool_changed.emit()
        self.update()

    def mark_areas(self, area_ids: set[str]) -> None:
        """Too many would say nothing, and slow every frame."""
        wanted = area_ids if len(area_ids) <= _MOST_MARKED else set()
        if wanted != self.marked:
            self.marked = wanted
            self.update()

    def set_look(self, look: Look) -> None:
        self.look = look
        self.set_picture(MapPicture(self.document.scenario, look=look))
        self.look_changed.emit()

    def pick_areas(
        self, switch: QAbstractButton, on_pick: Callable[[str], None], many: bool
    ) -> None:
        def switched(on: bool) -> None:
            if isinstance(self.tool, PickTool) and (on or self.tool.switch is switch):
                self.tool.leave()
            if on:
                self.use(PickTool(self, switch, on_pick, many))
                self.setFocus()

        switch.toggled.connect(switched)

    def pointer_at(
        self, position: QPointF, modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
    ) -> Pointer:
        point = self.to_map(position)
        scenario = self.document.scenario
        over = self.fanning.under(point)
        area = over[0].area if over else self.index.area_at(point)
        counter = self.piece_at(point)
        return Pointer(
            position=position,
            point=point,
            modifiers=modifiers,
            area=area if area in scenario.areas else None,
            force=counter[1].force if counter else None,
        )

    def may_fan(self) -> bool:
        return isinstance(self.tool, SelectTool)

    def picked_forces(self) -> list[str]:
        return self.document.selected("forces")

    @property
    def _in_hand(self) -> Tool:
        return self._card_drag if self._card_drag.is_busy() else self.tool

    def zoom_to_areas(self, area_ids: Sequence[str]) -> None:
        if drawn := self._drawn(area_ids):
            self.zoom_to(self.picture.bounds(drawn))

    def zoom_to_selection(self) -> None:
        self.zoom_to_areas(self._highlighted)

    def reveal_selection(self) -> None:
        if drawn := self._drawn(self._highlighted):
            self.reveal(self.picture.bounds(drawn))

    def zoom_to_problem(self, problem: Problem) -> None:
        if problem.at:
            spot = QRectF(QPointF(*problem.at), QPointF(*problem.at))
            self.zoom_to(spot.adjusted(-_SPOT_MARGIN, -_SPOT_MARGIN, _SPOT_MARGIN, _SPOT_MARGIN))
        else:
            self.zoom_to_areas(problem.areas)

    def _drawn(self, area_ids: Sequence[str]) -> list[str]:
        scenario = self.document.scenario
        return [area for area in area_ids if area in scenario.shapes and area in scenario.areas]

    def _show_document(self) -> None:
        scenario = self.document.scenario
        self.index = index_of(scenario.shapes, scenario.map.frame)
        self.set_picture(MapPicture(scenario, look=self.look))
        self._highlighted = areas_concerned(scenario, self.document.selection)
        self.tool.document_changed()
        self._card_drag.document_changed()
        if self.pointer:
            self.pointer = self.pointer_at(self.pointer.position, self.pointer.modifiers)
            self.hovered.emit(self.pointer.area)

    def _show_selection(self) -> None:
        self._highlighted = areas_concerned(self.document.scenario, self.document.selection)
        if isinstance(self.tool, PickTool):
            self.tool.leave()
        if self.picture.scenario is self.document.scenario:
            # At once, so that what was just made need not wait for its form to be built.
            self.repaint()
        else:
            self.update()

    def paint_overlay(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        overlays.mark_areas(painter, self.picture, self.marked)
        overlays.highlight_areas(
            painter, self.picture, self._highlighted, strong=not self.document.selected("forces")
        )
        for force_id in self.document.selected("forces"):
            self.highlight_force(painter, force_id)
        self._marks.paint(painter, self.picture, self.scale)
        self._in_hand.paint(painter)

    def highlight_force(self, painter: QPainter, force_id: str) -> None:
        if self.is_zooming:
            return
        for area_id in self._drawn([self.document.scenario.area_of(force_id) or ""]):
            for piece, rect in self.picture.counters(area_id, self.scale):
                if piece.force == force_id:
                    overlays.highlight_counter(painter, rect, self.scale)

    def hover(self, position: QPointF, modifiers: Qt.KeyboardModifier) -> Pointer:
        self.pointer = self.pointer_at(position, modifiers)
        self.hovered.emit(self.pointer.area)
        self._in_hand.move(self.pointer)
        if self.tool.is_busy():
            self._edge_scroll.start()
        self.update()
        return self.pointer

    def pressed(self, event: QMouseEvent) -> None:
        pointer = self.hover(event.position(), event.modifiers())
        if isinstance(self.tool, SelectTool | LabelTool) and not self.fanning.under(pointer.point):
            self._card_drag.press(pointer)
        if not self._card_drag.is_busy():
            self.tool.press(pointer)

    def moved(self, event: QMouseEvent) -> None:
        self.hover(event.position(), event.modifiers())

    def released(self, event: QMouseEvent) -> None:
        pointer = self.hover(event.position(), event.modifiers())
        is_click = not self._in_hand.is_busy()
        self._in_hand.release(pointer)
        if is_click:
            self.fanning.open_at(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pointer = self.pointer_at(event.position(), event.modifiers())
        if event.button() != Qt.MouseButton.LeftButton or not self.tool.double_click(pointer):
            self.mousePressEvent(event)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointer = None
        self.hovered.emit(None)
        self.update()
        super().leaveEvent(event)

    def event(self, event: QEvent) -> bool:
        # The tool's keys win over the window's shortcuts, such as Delete for a vertex.
        is_override = event.type() == QEvent.Type.ShortcutOverride
        if (
            is_override
            and isinstance(event, QKeyEvent)
            and event.key() in self._in_hand.key_handlers()
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if handler := self._in_hand.key_handlers().get(event.key()):
            handler()
            self.update()
        else:
            super().keyPressEvent(event)

    def _scroll_at_edge(self) -> None:
        if self.pointer is None or not self.tool.is_busy():
            self._edge_scroll.stop()
            return
        position, seen = self.pointer.position, self.visible_rect()
        frame = self.document.scenario.map.frame
        across = _push(position.x(), self.width())
        down = _push(position.y(), self.height())
        # Only while there is more of the sheet to show.
        if not frame.wrap_x and (seen.right() > frame.width if across > 0 else seen.left() < 0):
            across = 0
        if not frame.wrap_y and (seen.bottom() > frame.height if down > 0 else seen.top() < 0):
            down = 0
        if across or down:
            self.scroll_by(across * _EDGE_SCROLL_PIXELS, down * _EDGE_SCROLL_PIXELS)
            self.hover(position, self.pointer.modifiers)


def _push(position: float, extent: int) -> int:
    return -1 if position < _EDGE_PIXELS else int(position > extent - _EDGE_PIXELS)
