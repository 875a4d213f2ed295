"""Manners for the input widgets of a form."""

from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QSizePolicy, QWidget

AnyInput = TypeVar("AnyInput", bound=QWidget)

_NARROWEST = 56
_LONGEST_LIST = 20


class _Manners(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and not isinstance(watched, QPlainTextEdit):
            # Scrolling the form must not change whatever passes under the pointer.
            event.ignore()
            return True
        # Undo belongs to the document, not to the text box that happens to have the focus.
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and any(
                map(event.matches, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo))
            )
        )


def form_input(widget: AnyInput, name: str) -> AnyInput:
    widget.installEventFilter(_Manners(widget))
    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    widget.setAccessibleName(name)
    widget.setMinimumWidth(_NARROWEST)
    widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return widget


def combo_box(name: str) -> QComboBox:
    combo = form_input(QComboBox(), name)
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    combo.setMaxVisibleItems(_LONGEST_LIST)
    # A plain drop-down list, since the style's own menu would fill the screen with areas.
    combo.setStyleSheet("QComboBox { combobox-popup: 0; } QListView::item { min-height: 20px; }")
    return combo


def widen_list(combo: QComboBox) -> None:
    """Let the open list show whole entries, however narrow the box."""
    combo.view().setMinimumWidth(combo.view().sizeHintForColumn(0) + 24)
