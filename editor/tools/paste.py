"""Carries copied areas, forces or labels under the pointer until a click puts them down."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter

from editor.canvas import overlays
from editor.canvas.canvas import Canvas
from editor.dialogs.long_edit import LongEdit, Outcome
from editor.drawing.symbols import counter_icon
from editor.tools.forces import under
from editor.tools.ghost import Ghost
from editor.tools.passing import PassingTool
from editor.tools.tool import Mode, Pointer
from model.edits.carrying import Group
from model.edits.clipboard import Fragment
from model.edits.pasting import paste_areas, paste_forces, paste_labels
from model.geometry.motion import Motion
from model.schema.scenario import Scenario, item_classes
from model.sentences import counted

_COUNTER_PIXELS = 30


class PasteTool(PassingTool, ABC):
    title = "Paste"

    def __init__(self, canvas: Canvas, fragment: Fragment) -> None:
        super().__init__(canvas)
        self.fragment = fragment

    @abstractmethod
    def edit_at(self, pointer: Pointer) -> Callable[[Scenario], Outcome]: ...

    def hint(self) -> str:
        noun = item_classes(type(self.scenario))[self.fragment.collection].noun
        return (
            f"Click to put down {counted(len(self.fragment.ids), noun)}. "
            "Shift+click puts down one copy after another, and Escape stops."
        )

    def key_handlers(self) -> dict[int, Callable[[], object]]:
        return {Qt.Key.Key_Escape: self.leave}

    def release(self, pointer: Pointer) -> None:
        def done() -> None:
            if not pointer.shift:
                self.leave()

        LongEdit.of(self.canvas).run("Paste", self.fragment.collection, self.edit_at(pointer), done)

    def double_click(self, pointer: Pointer) -> bool:
        return True


class PasteAreasTool(PasteTool):
    def __init__(self, canvas: Canvas, fragment: Fragment) -> None:
        super().__init__(canvas, fragment)
        self._ghost = Ghost(Group(fragment.content, fragment.ids))
        self._turned = self._ghost.group.shrunk_to_fit(self.scenario)

    def modes(self) -> list[Mode]:
        return self._ghost.modes(self._turn)

    def edit_at(self, pointer: Pointer) -> Callable[[Scenario], Outcome]:
        motion = self._motion_to(pointer)
        return lambda scenario: paste_areas(scenario, self.fragment, motion)

    def paint(self, painter: QPainter) -> None:
        if self.canvas.pointer:
            self._ghost.paint(painter, self.canvas.picture, self._motion_to(self.canvas.pointer))

    def _turn(self, turn: Motion) -> None:
        self._turned = self._turned.then(turn)

    def _motion_to(self, pointer: Pointer) -> Motion:
        (x, y), (from_x, from_y) = pointer.point, self._turned.pivot
        return self._turned._replace(shift=(x - from_x, y - from_y))


class PasteForcesTool(PasteTool):
    def edit_at(self, pointer: Pointer) -> Callable[[Scenario], Outcome]:
        return lambda scenario: paste_forces(scenario, self.fragment, under(pointer))

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        if self.canvas.pointer:
            content = self.fragment.content
            force = content.forces[self.fragment.ids[0]]
            icon = counter_icon(content, force.power, force.unit)
            overlays.draw_icon(painter, icon, self.canvas.pointer.point, _COUNTER_PIXELS)


class PasteLabelsTool(PasteTool):
    def edit_at(self, pointer: Pointer) -> Callable[[Scenario], Outcome]:
        return lambda scenario: paste_labels(scenario, self.fragment, pointer.point)

    def paint(self, painter: QPainter) -> None:
        if self.canvas.pointer is None:
            return
        label = self.fragment.content.labels[self.fragment.ids[0]]
        font = QFont(painter.font())
        font.setPixelSize(label.size)
        painter.setFont(font)
        painter.setPen(overlays.ACCENT)
        centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        spot = QPointF(*self.canvas.pointer.point)
        painter.drawText(QRectF(spot, spot), centred, label.name)
