"""The changes from another scenario to the open one, in words and on the map."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QButtonGroup, QDialog, QListWidget, QListWidgetItem

from editor import theme
from editor.canvas import overlays
from editor.canvas.canvas import Canvas
from editor.canvas.map_view import MapView
from editor.drawing.picture import MapPicture
from editor.variants.comparer import Comparer, base_of
from editor.widgets import button, column, framed, label, row, splitter
from engine.overlay import Shade
from model.differences import Difference, as_text, by_topic
from model.edits.values import exists
from model.finding_tables import own_parts
from model.schema.scenario import Scenario, item_classes
from model.sentences import counted
from model.variants.editing import is_map_edit

_LIST_WIDTH = 400
_SHARE_OF_WINDOW = 0.9
_MOST_LISTED = 2_000
_CONTEXT = 0.12
"""Of the sheet's width, shown on each side of a change."""
_ICONS = {"added": "plus", "removed": "minus", "changed": "pencil-outline", "reordered": "sort"}
_SHADES: Mapping[str, Shade] = {
    "added": Shade("New area", "#009e73"),
    "removed": Shade("Removed area", "#d55e00"),
    "shapes": Shade("Redrawn", "#0072b2"),
    "": Shade("Changed", overlays.DIFFERENT.name()),
}
_PLACE = Qt.ItemDataRole.UserRole


class _ChangesMap(MapView):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Map of changes")
        self.chosen: tuple[str, ...] = ()

    def paint_overlay(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        overlays.highlight_areas(painter, self.picture, self.chosen)


class CompareView(QDialog):
    """It follows the document as that is edited. Without `other`, it compares with the base."""

    def __init__(self, canvas: Canvas, other: Scenario | None = None) -> None:
        super().__init__(canvas)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._canvas, self._document = canvas, canvas.document
        earlier: Callable[[Scenario], Scenario | None] = (lambda _: other) if other else base_of
        self.comparer = Comparer(canvas.document, earlier, self)
        self.map = _ChangesMap()
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setIconSize(QSize(16, 16))
        self.list.setAccessibleName("Differences")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self._summary = label("Comparing…", "name", wrap=True)
        self._revert = button("Revert", theme.icon("restore"), self._revert_chosen, "chip")
        self._revert.setVisible(other is None)
        self._go = button("Show in the editor", None, self._go_to_chosen, "chip")
        self._sides = QButtonGroup(self)
        for number, text in enumerate(("Before", "After")):
            chip = button(text, role="chip")
            chip.setCheckable(True)
            chip.setChecked(bool(number))
            self._sides.addButton(chip, number)
        self._lay_out()
        self.comparer.compared.connect(self._refresh)
        self._sides.idClicked.connect(self._draw)
        self.list.currentRowChanged.connect(self._show_chosen)
        self.list.itemActivated.connect(self._go_to_chosen)

    def _lay_out(self) -> None:
        copy = button("Copy the list", None, self._copy, "chip")
        words = column(self._summary, self.list, row(self._revert, self._go, None, copy), margin=10)
        words.setSpacing(8)
        whole = button("Whole map", None, self.map.fit, "chip")
        board = column(row(*self._sides.buttons(), None, whole, margin=6))
        board.addWidget(self.map, 1)
        panes = ((framed(words), _LIST_WIDTH), (framed(board), 0))
        self.setLayout(column(splitter(Qt.Orientation.Horizontal, *panes)))
        self.setWindowTitle("Compare")
        self.resize(self._canvas.window().size() * _SHARE_OF_WINDOW)

    def _refresh(self) -> None:
        scenario, found = self._document.scenario, self.comparer.found
        earlier = self.comparer.earlier(scenario)
        if earlier is None:
            self.close()
            return
        count = counted(len(found), "difference") if found else "No differences"
        cut = f". The first {_MOST_LISTED:,} are listed" if len(found) > _MOST_LISTED else ""
        self._summary.setText(f"{count} from “{earlier.name}” to “{scenario.name}”{cut}")
        scrolled = self.list.verticalScrollBar().value()
        self.list.clear()
        places = {id(each): place for place, each in enumerate(found)}
        for topic, members in by_topic(found[:_MOST_LISTED]).items():
            heading = QListWidgetItem(topic, self.list)
            font = heading.font()
            font.setBold(True)
            heading.setFont(font)
            heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
            for each in members:
                item = QListWidgetItem(theme.icon(_ICONS[each.kind]), each.text, self.list)
                item.setData(_PLACE, places[id(each)])
        self.list.verticalScrollBar().setValue(scrolled)
        self._draw()
        self._show_chosen()

    def _draw(self) -> None:
        scenario = self._document.scenario
        shown = scenario if self._sides.checkedId() else self.comparer.earlier(scenario) or scenario
        shades = {area: _SHADES[""] for each in self.comparer.found for area in each.areas}
        for each in filter(is_map_edit, self.comparer.found):
            shade = _SHADES.get(str(each.path[0])) or _SHADES.get(each.kind, _SHADES[""])
            shades |= dict.fromkeys(each.areas, shade)
        self.map.set_shading({}, "")
        self.map.set_picture(MapPicture(shown))
        self.map.set_shading({key: shades[key] for key in shades if key in shown.areas}, "Changes")

    def _chosen(self) -> Difference | None:
        item = self.list.currentItem()
        place = item.data(_PLACE) if item else None
        return None if place is None or not self.comparer.is_current else self.comparer.found[place]

    def _show_chosen(self) -> None:
        chosen = self._chosen()
        self.map.chosen = chosen.areas if chosen else ()
        self._revert.setEnabled(chosen is not None)
        self._revert.setText("Revert all map edits" if chosen and is_map_edit(chosen) else "Revert")
        self._go.setEnabled(chosen is not None)
        if not (bounds := self.map.picture.bounds(self.map.chosen)).isNull():
            around = self.map.picture.sheet.width * _CONTEXT / 2
            self.map.zoom_to(bounds.adjusted(-around, -around, around, around))
        self.map.update()

    def _revert_chosen(self) -> None:
        if chosen := self._chosen():
            self.comparer.revert(chosen)

    def _go_to_chosen(self) -> None:
        chosen, scenario = self._chosen(), self._document.scenario
        if chosen is None:
            return
        path = chosen.path[:2]
        collections = item_classes(type(scenario))
        if path[0] in collections and exists(scenario, path):
            self._document.select(path)
        elif areas := [key for key in chosen.areas if key in scenario.areas]:
            self._document.select_items("areas", areas)
        else:
            has_page = path[0] in ("options", *own_parts(type(scenario)), *collections)
            self._document.select(*([path[:1]] if has_page else []))
        self._canvas.zoom_to_selection()
        self.close()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(as_text(self.comparer.found))
