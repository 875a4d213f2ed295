"""Small widgets and layouts. All of them show a designer's text as text, never as markup."""

import html
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLayoutItem,
    QMenu,
    QMessageBox,
    QScrollArea,
    QSplitter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from editor import theme

AnyWidget = TypeVar("AnyWidget", bound=QWidget)
AnyBox = TypeVar("AnyBox", bound=QBoxLayout)

_GAP = 4


def without_mnemonics(text: str) -> str:
    return text.replace("&", "&&")


def as_tooltip(text: str) -> str:
    """Rich text on purpose, since only that wraps."""
    return f"<p>{html.escape(text)}</p>" if text else ""


def styled(widget: AnyWidget, role: str) -> AnyWidget:
    """Give the widget one of the roles of the style sheet."""
    widget.setProperty("role", role)
    return widget


def named(widget: AnyWidget, name: str) -> AnyWidget:
    """As a screen reader will call it."""
    widget.setAccessibleName(name)
    return widget


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    made = styled(QLabel(), role)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    return made


def button(
    text: str,
    icon: QIcon | None = None,
    on_click: Callable[[], object] | None = None,
    role: str = "",
) -> QToolButton:
    made = styled(QToolButton(), role)
    made.setText(without_mnemonics(text))
    made.setAccessibleName(text)
    if icon is not None and not icon.isNull():
        made.setIcon(icon)
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def icon_button(icon: str, tip: str, on_click: Callable[[], object] | None = None) -> QToolButton:
    made = button(tip, theme.icon(icon, theme.current().muted), on_click)
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
    made.setToolTip(as_tooltip(tip))
    return made


def menu_button(
    text: str, icon: QIcon, fill: Callable[[QMenu], None], role: str = ""
) -> QToolButton:
    """A button whose menu is filled each time that it opens."""

    def open_menu() -> None:
        menu.clear()
        fill(menu)
        if menu.isEmpty():
            menu.addAction("Nothing more to add").setEnabled(False)
        menu.popup(made.mapToGlobal(made.rect().bottomLeft()))

    made = button(text, icon, open_menu, role)
    menu = QMenu(made)
    menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
    return made


def _filled(box: AnyBox, members: tuple[QWidget | QLayout | None, ...], margin: int) -> AnyBox:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(_GAP)
    for member in members:
        if member is None:
            box.addStretch(1)
        elif isinstance(member, QLayout):
            box.addLayout(member)
        else:
            box.addWidget(member)
    return box


def row(*members: QWidget | QLayout | None, margin: int = 0) -> QHBoxLayout:
    """None stands for stretching space."""
    return _filled(QHBoxLayout(), members, margin)


def column(*members: QWidget | QLayout | None, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), members, margin)


def framed(layout: QLayout, role: str = "") -> QFrame:
    frame = styled(QFrame(), role)
    frame.setLayout(layout)
    return frame


def panel_heading(title: str, *members: QWidget | None) -> QFrame:
    line = row(label(title, "name"), *members)
    line.setContentsMargins(10, 5, 10, 5)
    line.setSpacing(10)
    return framed(line, "bar")


def stacked_tightly(*members: QWidget) -> QVBoxLayout:
    box = column(*members)
    box.setSpacing(0)
    return box


def splitter(orientation: Qt.Orientation, *panes: tuple[QWidget, int]) -> QSplitter:
    """Each pane comes with its first size. Panes of size 0 take what room is left."""
    made = QSplitter(orientation)
    made.setHandleWidth(1)
    made.setChildrenCollapsible(False)
    for index, (pane, size) in enumerate(panes):
        made.addWidget(pane)
        made.setStretchFactor(index, 0 if size else 1)
    made.setSizes([size or 1 for _, size in panes])
    return made


def empty_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            empty_layout(inner)


def message_box(parent: QWidget, icon: QMessageBox.Icon, title: str, text: str) -> QMessageBox:
    box = QMessageBox(icon, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


class Scroller(QScrollArea):
    """Scrolls up and down only."""

    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_page(self, page: QWidget) -> None:
        # Deleted later, since one of its own buttons may be asking for the new page.
        if old := self.takeWidget():
            old.setParent(self)
            old.hide()
            old.deleteLater()
        self.setWidget(page)


class FlowLayout(QLayout):
    """Lays widgets out like words on a page."""

    def __init__(self, gap: int = _GAP) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap = gap
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        return QSize(0, max((item.sizeHint().height() for item in self._items), default=0))

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in zip(self._items, self._places(rect.width()), strict=True):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[QRect]:
        places = []
        left = top = line_height = 0
        for item in self._items:
            size = item.sizeHint().boundedTo(QSize(width, item.sizeHint().height()))
            if left and left + size.width() > width:
                left, top, line_height = 0, top + line_height + self._gap, 0
            places.append(QRect(QPoint(left, top), size))
            left += size.width() + self._gap
            line_height = max(line_height, size.height())
        return places
