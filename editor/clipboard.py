"""Copy, cut and paste, as text on the system's clipboard so that they work between windows."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QGuiApplication

from editor.canvas.canvas import Canvas
from editor.dialogs.long_edit import LongEdit
from editor.document import Document
from editor.tools.paste import PasteAreasTool, PasteForcesTool, PasteLabelsTool, PasteTool
from model.edits.clipboard import Fragment, copy_items, cut_items, from_text, to_text
from model.edits.pasting import paste_items
from model.edits.values import EditError

_PUT_DOWN_BY_A_CLICK: Mapping[str, Callable[[Canvas, Fragment], PasteTool]] = {
    "areas": PasteAreasTool,
    "forces": PasteForcesTool,
    "labels": PasteLabelsTool,
}


def copy(document: Document) -> bool:
    """Whether the selected items were copied."""
    collection = document.selected_collection
    try:
        if collection is None:
            raise EditError("Select something to copy first.")
        fragment = copy_items(document.scenario, collection, document.selected(collection))
    except EditError as refusal:
        document.refused.emit(str(refusal))
        return False
    QGuiApplication.clipboard().setText(to_text(fragment))
    return True


def cut(canvas: Canvas) -> None:
    if copy(canvas.document):
        collection = str(canvas.document.selected_collection)
        ids = canvas.document.selected(collection)
        LongEdit.of(canvas).run(
            "Cut", collection, lambda scenario: (cut_items(scenario, collection, ids), [])
        )


def paste(canvas: Canvas) -> None:
    """What belongs on the map follows the pointer until a click. The rest is added at once."""
    document = canvas.document
    try:
        fragment = from_text(QGuiApplication.clipboard().text(), document.scenario)
        if tool := _PUT_DOWN_BY_A_CLICK.get(fragment.collection):
            tool(canvas, fragment).take_up()
            return
    except EditError as refusal:
        document.refused.emit(str(refusal))
    else:
        document.edit_and_select(
            "Paste", fragment.collection, lambda scenario: paste_items(scenario, fragment)
        )
