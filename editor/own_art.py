"""Giving items a picture from a file that is chosen or dropped."""

import pathlib
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from editor.drawing.art import drawing_fault
from editor.forms.binding import Store
from editor.image_files import dropped_file
from model.edits.pictures import with_picture
from model.edits.values import EditError, exists, value_at
from model.files.art import checked_art
from model.files.disk import read_bytes
from model.files.errors import FileError
from model.pictures import UNDERLAY, picture_field
from model.schema.scenario import Path, Scenario


def set_picture(store: Store, fields: Sequence[Path], file: pathlib.Path) -> None:
    """One edit, which is refused with the cause if the file will not do."""
    store.edit(
        "Set a picture", lambda scenario: with_picture(scenario, fields, file.name, _read(file))
    )


def accept_pictures(
    widget: QWidget, store: Store, items_at: Callable[[QPoint], Sequence[Path]]
) -> None:
    """A file dropped on the widget becomes the picture of the items at that point, if it can."""
    for child in widget.findChildren(QWidget):
        # A text box would take the file's address as text.
        child.setAcceptDrops(False)
    widget.setAcceptDrops(True)
    widget.installEventFilter(_DropFilter(widget, store, items_at))


def _read(file: pathlib.Path) -> bytes:
    try:
        content = read_bytes(file)
    except FileError as error:
        raise EditError(f"{file.name}: {error.cause}.") from None
    if fault := drawing_fault(content):
        raise EditError(f"“{file.name}” {fault}.")
    return checked_art(content)


def _picture_fields(scenario: Scenario, items: Sequence[Path]) -> list[Path]:
    fields = [
        (*item, name)
        for item in items
        if exists(scenario, item) and (name := picture_field(value_at(scenario, item)))
    ]
    return [field for field in fields if field != UNDERLAY]


class _DropFilter(QObject):
    def __init__(
        self, widget: QWidget, store: Store, items_at: Callable[[QPoint], Sequence[Path]]
    ) -> None:
        super().__init__(widget)
        self._store, self._items_at = store, items_at

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not (file := dropped_file(event.mimeData())):
            return False
        items = self._items_at(event.position().toPoint())
        fields = _picture_fields(self._store.scenario, items)
        # A drag that is turned away on entering is not heard of again as it moves on.
        if fields or event.type() == QEvent.Type.DragEnter:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
        else:
            event.ignore()
        if fields and event.type() == QEvent.Type.Drop:
            set_picture(self._store, fields, file)
        return True
