"""Finds any command, or anything in the scenario, by typing part of its name."""

import functools
import itertools
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
)

from editor import theme
from editor.item_icons import item_icon
from editor.widgets import column, styled
from model.schema.scenario import item_classes
from model.searching import folded, matches
from model.sentences import item_label

if TYPE_CHECKING:
    from editor.window import MainWindow

_WIDTH, _HEIGHT, _FROM_TOP = 520, 380, 70
_MOST_FOUND = 60
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class _Found(NamedTuple):
    text: str
    aside: str
    icon: QIcon
    run: Callable[[], object] | None
    """None for a command that is refused."""


class CommandPalette(QFrame):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window, Qt.WindowType.Popup)
        styled(self, "card")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._window = window
        self._found: list[_Found] = []
        self._line = QLineEdit(placeholderText="Type a command, or the name of anything")
        self._line.installEventFilter(self)
        self._line.textChanged.connect(self._search)
        self._line.returnPressed.connect(self._run_current)
        self._list = QTreeWidget(columnCount=2)
        self._list.setHeaderHidden(True)
        self._list.setRootIsDecorated(False)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.itemClicked.connect(self._run_current)
        header = self._list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.setLayout(column(self._line, self._list, margin=8))
        self.resize(_WIDTH, _HEIGHT)
        self.move(window.mapToGlobal(QPoint((window.width() - _WIDTH) // 2, _FROM_TOP)))
        self._search("")
        self._line.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in _LIST_KEYS:
            return QApplication.sendEvent(self._list, event)
        return False

    def _commands(self, query: str) -> Iterator[_Found]:
        for name, action in self._window.commands.items():
            if not matches(query, f"{action.iconText()} {action.whatsThis()}"):
                continue
            if action.isEnabled():
                keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                yield _Found(action.iconText(), keys, action.icon(), action.trigger)
            elif query.strip() and (refusal := self._window.refusal_of(name)):
                yield _Found(action.iconText(), refusal, action.icon(), None)

    def _items(self, query: str) -> Iterator[_Found]:
        if not query.strip() or not self._window.is_designing:
            return
        scenario = self._window.document.scenario
        pane = self._window.design.tables
        for kind, pages in (("table", pane.tables()), ("report", pane.reports())):
            for page in (each for each in pages if matches(query, f"{each.title} {kind}")):
                yield _Found(page.title, kind, theme.icon("table"), page.show)
        for collection, item_class in item_classes(type(scenario)).items():
            if matches(query, f"add new {item_class.noun}"):
                add = functools.partial(self._window.design.add_item, collection)
                yield _Found(f"New {item_class.noun}", "", theme.icon("plus"), add)
            for item_id in scenario.collection(collection):
                if matches(query, text := item_label(scenario, collection, item_id)):
                    go = functools.partial(self._window.design.go_to, collection, item_id)
                    yield _Found(
                        text, item_class.noun, item_icon(scenario, collection, item_id), go
                    )

    def _search(self, query: str) -> None:
        found = itertools.chain(
            self._commands(query), itertools.islice(self._items(query), _MOST_FOUND)
        )
        wanted = folded(query.strip())
        self._found = sorted(
            found, key=lambda each: (not each.run, not folded(each.text).startswith(wanted))
        )
        self._list.clear()
        for each in self._found:
            line = QTreeWidgetItem(self._list, [each.text, each.aside])
            line.setIcon(
                0,
                theme.icon("circle-small", theme.current().muted)
                if each.icon.isNull()
                else each.icon,
            )
            for muted in (1,) if each.run else (0, 1):
                line.setForeground(muted, QColor(theme.current().muted))
        if not self._found:
            QTreeWidgetItem(self._list, ["Nothing matches."]).setDisabled(True)
        self._list.setCurrentIndex(self._list.model().index(0, 0))

    def _run_current(self) -> None:
        if self._found and (run := self._found[self._list.currentIndex().row()].run):
            self.close()
            run()
