"""Editors for how an item looks: one of the shipped symbols, or a picture of the designer's own."""

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QWidget,
)

from editor import theme
from editor.drawing.art import Art, drawing_fault
from editor.drawing.symbols import art_icon, symbol_icon, symbol_names
from editor.forms.binding import MIXED, MIXED_LABEL, Binding, FieldEditor
from editor.image_files import ART_SUFFIXES, choose_image
from editor.own_art import set_picture
from editor.widgets import as_tooltip, button, column, icon_button, label, row, without_mnemonics
from model.edits.pictures import without_picture
from model.schema.introspection import humanise
from model.schema.markers import Symbol
from model.searching import matches

_CELL = QSize(96, 76)
_CELL_ICON = QSize(44, 38)
_GRID = QSize(5 * _CELL.width() + 40, 5 * _CELL.height() + 30)
_NAME = Qt.ItemDataRole.UserRole
_GRID_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right)


def _icon(symbol_set: str, name: str) -> QIcon:
    return symbol_icon(symbol_set, name, QColor(theme.current().text))


class SymbolGrid(QFrame):
    """A popup of every symbol in a set. Typing narrows it, arrows move, and Enter chooses."""

    chosen = Signal(str)

    def __init__(self, parent: QWidget, symbol_set: str, current: object) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFrameShape(QFrame.Shape.Box)
        self._search = QLineEdit(placeholderText="Search")
        self._search.setAccessibleName("Search the symbols")
        self._search.textChanged.connect(self._narrow)
        self._search.returnPressed.connect(lambda: self._choose(self.grid.currentItem()))
        self._search.installEventFilter(self)
        self._no_match = label("No symbol has that name. You can use your own picture.", "muted")
        self.grid: QListWidget = QListWidget()
        self.grid.setAccessibleName("Symbols")
        self.grid.setViewMode(QListWidget.ViewMode.IconMode)
        self.grid.setMovement(QListWidget.Movement.Static)
        self.grid.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.grid.setIconSize(_CELL_ICON)
        self.grid.setWordWrap(True)
        self.grid.itemClicked.connect(self._choose)
        for name in symbol_names(symbol_set):
            item = QListWidgetItem(_icon(symbol_set, name), humanise(name), self.grid)
            item.setData(_NAME, name)
            item.setSizeHint(_CELL)
            if name == current:
                self.grid.setCurrentItem(item)
        self.setLayout(column(self._search, self._no_match, self.grid, margin=6))
        self._no_match.hide()

    def open_under(self, anchor: QWidget) -> None:
        screen, corner = anchor.screen().availableGeometry(), anchor.rect().bottomRight()
        wish = anchor.mapToGlobal(corner) - QPoint(_GRID.width(), 0)
        self.resize(_GRID)
        self.move(
            max(screen.left(), min(wish.x(), screen.right() - _GRID.width())),
            max(screen.top(), min(wish.y(), screen.bottom() - _GRID.height())),
        )
        self.show()
        self.grid.scrollToItem(self.grid.currentItem(), QListWidget.ScrollHint.PositionAtCenter)
        self._search.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in _GRID_KEYS:
            QApplication.sendEvent(self.grid, event)
            return True
        return False

    def _narrow(self, query: str) -> None:
        items = [self.grid.item(index) for index in range(self.grid.count())]
        for item in items:
            item.setHidden(not matches(query, item.text()))
        shown = [item for item in items if not item.isHidden()]
        best = min(shown, key=lambda item: len(item.text()), default=None)
        self.grid.setCurrentRow(self.grid.row(best) if best else -1)
        self._no_match.setVisible(not shown)

    def _choose(self, item: QListWidgetItem | None) -> None:
        if item:
            self.close()
            self.chosen.emit(item.data(_NAME))


class SymbolEditor(FieldEditor):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        marker = binding.type.marker(Symbol)
        self._set = marker.symbol_set if marker else ""
        self._button = button(binding.title, theme.icon("shape"), self._open, "chip")
        self._button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(row(self._button))

    def _open(self) -> None:
        grid = SymbolGrid(self, self._set, self.binding.value())
        grid.chosen.connect(self.binding.set)
        grid.open_under(self._button)

    def refresh(self) -> None:
        value = self.binding.value()
        is_one = value is not MIXED and bool(value)
        text = MIXED_LABEL if value is MIXED else humanise(value or "none")
        unknown = " (unknown)" if is_one and value not in symbol_names(self._set) else ""
        self._button.setText(without_mnemonics(text + unknown))
        self._button.setIcon(_icon(self._set, value) if is_one else QIcon())


class PictureEditor(FieldEditor):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._choose = button("Choose…", theme.icon("image-outline"), self._ask, "chip")
        self._choose.setAccessibleName(f"Choose a {binding.title.lower()}")
        self._choose.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._remove = icon_button("close", f"Remove the {binding.title.lower()}", self._clear)
        layout = row(self._choose, self._remove)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def _ask(self) -> None:
        if file := choose_image(self, ART_SUFFIXES):
            set_picture(self.binding.store, self.binding.paths, file)

    def _clear(self) -> None:
        self.binding.store.edit(
            "Remove a picture", lambda scenario: without_picture(scenario, self.binding.paths)
        )

    def refresh(self) -> None:
        name = self.binding.value()
        content = self.binding.scenario.images.get(name)
        if content and not drawing_fault(content):
            text, icon = "Change…", art_icon(Art(content))
        elif name and name is not MIXED:
            text, icon = "Unusable…" if content else "Missing…", theme.icon("image-broken-variant")
        else:
            text, icon = MIXED_LABEL if name else "Choose…", theme.icon("image-outline")
        self._choose.setText(text)
        self._choose.setIcon(icon)
        self._choose.setToolTip(as_tooltip(name if isinstance(name, str) else ""))
        self._remove.setVisible(bool(name))
