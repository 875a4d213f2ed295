"""The card over the map that says what a button or a move would come to."""

import contextlib
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QFrame, QWidget

from editor.panel_view import PanelView
from editor.play.board import PlayBoard
from editor.play.hand import Hand
from editor.widgets import column, styled
from engine.play.steps import Action, Refusal

Deed = Callable[[], tuple[Action, ...]]
"""What a button would do if it were pressed now. It may raise Refusal."""

_MARGIN = 8
_NARROWEST = 170
_CLEARANCE = 60
_BY_KEY = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Preview(QFrame):
    def __init__(self, board: PlayBoard, hand: Hand) -> None:
        super().__init__(board)
        self._board, self._hand = board, hand
        self.view = PanelView()
        styled(self, "card").setStyleSheet("Preview { background: palette(base); }")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName("Preview")
        self.setLayout(column(self.view, margin=_MARGIN))
        self.hide()
        board.pointed.connect(self._follow_pointer)

    def watch(self, widget: QWidget, deed: Deed) -> None:
        """Show the deed while the widget is pointed at, or has the keyboard."""
        widget.installEventFilter(_Watcher(widget, self, deed))

    def show_deed(self, deed: Deed, beside: QWidget | None = None) -> None:
        board, choices, panel = self._board, self._hand.choices, None
        with contextlib.suppress(Refusal):
            actions = deed()
            panel = choices.preview(actions) if choices and actions else None
        self.setVisible(panel is not None)
        if panel is None:
            return
        self.view.show_panel(board.picture.scenario, panel)
        width, frame = max(self.view.sizeHint().width(), _NARROWEST), 2 * (_MARGIN + 1)
        self.resize(width + frame, self.view.heightForWidth(width) + frame)
        top = board.mapFromGlobal(beside.mapToGlobal(QPoint())).y() if beside else 0
        top = max(_MARGIN, min(top, board.height() - self.height() - _MARGIN))
        self.move(board.width() - self.width() - _MARGIN, top)
        self.raise_()

    def _follow_pointer(self) -> None:
        board = self._board
        self.show_deed(lambda: board.planned.actions if board.planned else ())
        if self.isVisible() and board.pointed_at:
            target = board.to_screen(board.picture.anchor(board.pointed_at)).toPoint()
            if self.geometry().adjusted(-_CLEARANCE, 0, 0, _CLEARANCE).contains(target):
                self.move(_MARGIN, _MARGIN)


class _Watcher(QObject):
    def __init__(self, widget: QWidget, preview: Preview, deed: Deed) -> None:
        super().__init__(widget)
        self._preview, self._deed = preview, deed

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        is_tabbed_to = (
            isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in _BY_KEY
        )
        if isinstance(watched, QWidget) and (kind == QEvent.Type.Enter or is_tabbed_to):
            self._preview.show_deed(self._deed, watched)
        elif kind in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._preview.hide()
        return False
