"""Names one area after another, by typing in a box that sits on the map."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal, SignalInstance
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from editor.canvas import overlays
from editor.tools.tool import Pointer, Tool
from model.edits.values import set_value
from model.geometry.tracing.order import winding_order
from model.schema.scenario import Scenario
from model.sentences import counted
from model.starts.default_names import has_own_name

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas

_BOX_WIDTH = 170
_SMALLEST_SEEN_PIXELS = 24
_ONWARD_KEYS = (Qt.Key.Key_Tab, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class _NameBox(QLineEdit):
    went_on = Signal()
    went_back = Signal()
    escaped = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Area name")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setStyleSheet(
            f"QLineEdit {{ border: 2px solid {overlays.ACCENT.name()}; "
            "border-radius: 5px; padding: 3px; }"
        )
        self.resize(_BOX_WIDTH, self.sizeHint().height())
        self.hide()

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return super().event(event)
        is_override = event.type() == QEvent.Type.ShortcutOverride
        if is_override and self._is_for_the_window(event):
            return False
        if signal := self._signal_for(event):
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                signal.emit()
            return True
        return super().event(event)

    def _is_for_the_window(self, event: QKeyEvent) -> bool:
        """With nothing typed, undo takes back the last name."""
        keys = QKeySequence.StandardKey
        return not self.isModified() and (event.matches(keys.Undo) or event.matches(keys.Redo))

    def _signal_for(self, event: QKeyEvent) -> SignalInstance | None:
        is_onward = event.key() in _ONWARD_KEYS
        has_shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.key() == Qt.Key.Key_Backtab or (is_onward and has_shift):
            return self.went_back
        if is_onward:
            return self.went_on
        return self.escaped if event.key() == Qt.Key.Key_Escape else None


class NameTool(Tool):
    title = "Name"
    cursor = Qt.CursorShape.PointingHandCursor

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self._area: str | None = None
        self._trail: list[str] = []
        self._is_in_hand = False
        self._box = _NameBox(canvas)
        self._box.went_on.connect(self._go_on)
        self._box.went_back.connect(self._go_back)
        self._box.escaped.connect(self.cancel)
        self._box.editingFinished.connect(self._commit)
        canvas.view_changed.connect(self._place_box)
        canvas.tool_changed.connect(self._start_when_taken_up)

    def hint(self) -> str:
        left = len(unnamed(self.scenario))
        count = f"{counted(left, 'area')} to name." if left else "Every area has a name."
        if self._area is None:
            return f"{count} Click an area to name it."
        return f"{count} Type, then Tab or Enter for the next; Shift+Tab goes back. Escape ends."

    def key_handlers(self) -> dict[int, Callable[[], object]]:
        return {Qt.Key.Key_Return: self._go_on, Qt.Key.Key_Enter: self._go_on}

    def press(self, pointer: Pointer) -> None:
        self._commit()
        if pointer.area:
            self._step_to(pointer.area)

    def cancel(self) -> None:
        self._area = None
        had_focus = self._box.hasFocus()
        self.canvas.setFocusProxy(None)  # type: ignore[arg-type]  # Qt takes None
        if had_focus:
            self.canvas.setFocus()
        self._box.hide()
        self.canvas.tool_changed.emit()

    def put_down(self) -> None:
        self._commit()
        self._is_in_hand = False
        self._trail.clear()
        self.cancel()

    def document_changed(self) -> None:
        # An undo selects the area whose name it took back, and the box follows it there.
        if self._area and (selected := self._selected()):
            self._open(selected)
        else:
            self.cancel()

    def _selected(self) -> str | None:
        drawn = (area for area in self.document.selected("areas") if area in self.scenario.shapes)
        return next(drawn, None)

    def _start_when_taken_up(self) -> None:
        if self.canvas.tool is self and not self._is_in_hand:
            self._is_in_hand = True
            if first := self._selected() or self._next_unnamed(1):
                self._step_to(first)

    def _go_on(self) -> None:
        self._commit()
        if following := self._next_unnamed(1):
            self._step_to(following)
        else:
            self.cancel()

    def _go_back(self) -> None:
        self._commit()
        self._trail = [area for area in self._trail if area in self.scenario.shapes]
        if earlier := self._trail.pop() if self._trail else self._next_unnamed(-1):
            self._open(earlier)

    def _next_unnamed(self, direction: int) -> str | None:
        order = naming_order(self.scenario)[::direction]
        if self._area in order:
            place = order.index(self._area)
            order = order[place + 1 :] + order[:place]
        waiting = unnamed(self.scenario)
        return next((area for area in order if area in waiting), None)

    def _step_to(self, area_id: str) -> None:
        if self._area and self._area != area_id:
            self._trail.append(self._area)
        self._open(area_id)
        self._box.setFocus()

    def _open(self, area_id: str) -> None:
        if area_id != self._area:
            self._area = area_id
            self._bring_into_view(area_id)
        self.document.select(("areas", area_id))
        self._box.setText(self.scenario.areas[area_id].name)
        self._box.selectAll()
        self._place_box()
        self._box.show()
        # So that panning, or a click on the map, leaves the typing where it is.
        self.canvas.setFocusProxy(self._box)
        self.canvas.tool_changed.emit()

    def _commit(self) -> None:
        area_id, name = self._area, self._box.text().strip()
        if area_id and name and self._box.isModified():
            self._box.setModified(False)
            self.document.edit(
                "Name an area",
                lambda scenario: set_value(scenario, ("areas", area_id, "name"), name),
            )

    def _bring_into_view(self, area_id: str) -> None:
        canvas = self.canvas
        bounds = canvas.picture.bounds([area_id])
        seen_pixels = max(bounds.width(), bounds.height()) * canvas.scale
        if seen_pixels < _SMALLEST_SEEN_PIXELS:
            canvas.zoom_by(2 * _SMALLEST_SEEN_PIXELS / max(seen_pixels, 1))
        anchor = QPointF(*canvas.picture.anchor(area_id))
        room = QPointF(_BOX_WIDTH, _BOX_WIDTH) * (0.5 / canvas.scale)
        before = canvas.visible_rect()
        canvas.reveal(QRectF(anchor - room, anchor + room))
        if canvas.visible_rect() != before:
            self._fill_view_with_map()

    def _fill_view_with_map(self) -> None:
        """An area at the edge is not centred, as half of the view would then be empty."""
        seen, sheet = self.canvas.visible_rect(), self.scenario.map
        across, down = seen.center().x(), seen.center().y()
        self.canvas.centre_on(
            (
                across if sheet.wrap_x else _inside(across, seen.width(), sheet.width),
                down if sheet.wrap_y else _inside(down, seen.height(), sheet.height),
            )
        )

    def _place_box(self) -> None:
        if self._area is None:
            return
        canvas, box = self.canvas, self._box
        spot = canvas.to_screen(canvas.picture.anchor(self._area)).toPoint()
        # Just under the middle, so that a small area still shows.
        box.move(
            max(0, min(spot.x() - box.width() // 2, canvas.width() - box.width())),
            max(0, min(spot.y() + box.height() // 3, canvas.height() - box.height())),
        )


def _inside(middle: float, seen: float, whole: float) -> float:
    """The nearest middle for a stretch that is to stay within the whole, or else the whole's."""
    half = min(seen, whole) / 2
    return min(max(middle, half), whole - half)


def unnamed(scenario: Scenario) -> set[str]:
    """The areas in play that still bear the name they were made with."""
    return {
        area_id
        for area_id, area in scenario.playable_areas().items()
        if area_id in scenario.shapes and not has_own_name(area)
    }


def naming_order(scenario: Scenario) -> list[str]:
    """The land comes first, as many boards leave their seas numbered."""
    order = []
    for at_sea in (False, True):
        ids = [
            area_id
            for area_id, area in scenario.playable_areas().items()
            if area_id in scenario.shapes and (area.kind == "sea") == at_sea
        ]
        order += [ids[place] for place in winding_order([scenario.shapes[key] for key in ids])]
    return order
