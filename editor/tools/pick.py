"""Lets a form's field take its areas from clicks on the map."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from editor import theme
from editor.tools.passing import PassingTool
from editor.tools.tool import Mode, Pointer

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas


class PickTool(PassingTool):
    title = "Pick areas"
    cursor = Qt.CursorShape.PointingHandCursor

    def __init__(
        self, canvas: "Canvas", switch: QAbstractButton, on_pick: Callable[[str], None], many: bool
    ) -> None:
        super().__init__(canvas)
        self.switch = switch
        self._on_pick = on_pick
        self._many = many

    def hint(self) -> str:
        if self._many:
            return "Click areas to add or remove them, and press Enter when you are done."
        return "Click an area."

    def modes(self) -> list[Mode]:
        return [Mode("Done", theme.icon("check"), False, self.leave)]

    def key_handlers(self) -> dict[int, Callable[[], object]]:
        return dict.fromkeys((Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter), self.leave)

    def put_down(self) -> None:
        super().put_down()
        if shiboken6.isValid(self.switch):
            self.switch.setChecked(False)

    def release(self, pointer: Pointer) -> None:
        # An undo can take away the field that was being filled.
        is_wanted = shiboken6.isValid(self.switch) and self.switch.isVisible()
        if is_wanted and pointer.area:
            self._on_pick(pointer.area)
        if not is_wanted or (pointer.area and not self._many):
            self.leave()
