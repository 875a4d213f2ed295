"""One power's boxes off the map with their forces, which can be dragged in, out and between."""

import functools
from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QSignalBlocker, QSize, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QFont,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
)
from PySide6.QtWidgets import QApplication, QHeaderView, QMenu, QTreeWidget, QTreeWidgetItem

from editor.canvas.canvas import Canvas
from editor.drawing.symbols import counter_icon
from editor.force_moves import change_counts, force_name, into_box, offer_boxes, send_forces
from editor.item_icons import item_icon
from editor.tools.forces import under
from editor.widgets import as_tooltip, icon_button, without_mnemonics
from engine.placing import place_in_box
from engine.registry import ruleset_of
from model.edits.clipboard import from_text
from model.edits.forces import add_units
from model.edits.pasting import paste_forces
from model.edits.values import EditError
from model.schema.record import name_of
from model.schema.scenario import Scenario

_BUTTON_WIDTH = 26
_COUNTER = QSize(26, 26)


class _Entry(QTreeWidgetItem):
    def __init__(self, parent: QTreeWidget | QTreeWidgetItem, box: str, force: str = "") -> None:
        super().__init__(parent)
        self.box, self.force = box, force


class BoxTree(QTreeWidget):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(columnCount=2)
        self._canvas, self._document = canvas, canvas.document
        self.power: str | None = None
        self._boxes: dict[str, _Entry] = {}
        self._forces: dict[str, _Entry] = {}
        self._pressed_at: QPoint | None = None
        self._is_dragging = False
        self.setAccessibleName("Boxes")
        self.setHeaderHidden(True)
        self.setIndentation(14)
        self.setIconSize(_COUNTER)
        self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        header = self.header()
        header.setStretchLastSection(False)
        header.setMinimumSectionSize(_BUTTON_WIDTH)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(1, _BUTTON_WIDTH)
        self.itemSelectionChanged.connect(self._select)

    def refresh(self) -> None:
        scenario, selected = self._document.scenario, self._document.selected("forces")
        with QSignalBlocker(self):
            if list(self._boxes) != list(scenario.boxes()):
                self._add_boxes()
            self._forces = {}
            for box, title in scenario.boxes().items():
                self._fill(scenario, self._boxes[box], title)
            marked = [self._forces[key] for key in selected if key in self._forces]
            if marked and not any(entry is self.currentItem() for entry in marked):
                self.setCurrentItem(marked[0])
            for force_id, entry in self._forces.items():
                entry.setSelected(force_id in selected)
        # Qt leaves the buttons of the boxes where they were when a row comes or goes above them.
        self.doItemsLayout()

    def box_at(self, on_screen: QPoint) -> str | None:
        spot = self.viewport().mapFromGlobal(on_screen)
        is_over = self.isVisible() and self.viewport().rect().contains(spot)
        entry = self.itemAt(spot) if is_over else None
        return entry.box if isinstance(entry, _Entry) else None

    def _add_boxes(self) -> None:
        self.clear()
        self._boxes = {}
        font = QFont(self.font())
        font.setBold(True)
        for box, title in self._document.scenario.boxes().items():
            self._boxes[box] = entry = _Entry(self, box)
            entry.setFont(0, font)
            entry.setExpanded(True)
            adder = icon_button(
                "plus", f"Add to {title}", functools.partial(self._offer_units, box)
            )
            adder.setStyleSheet("QToolButton { padding: 0; }")
            self.setItemWidget(entry, 1, adder)

    def _fill(self, scenario: Scenario, section: _Entry, title: str) -> None:
        held = {
            force_id: force
            for force_id, force in scenario.forces.items()
            if force.box == section.box and force.power == self.power
        }
        total = sum(force.count for force in held.values())
        section.setText(0, f"{title} ({total:,})" if total else title)
        children = [section.child(at) for at in range(section.childCount())]
        entries = [child for child in children if isinstance(child, _Entry)]
        if [entry.force for entry in entries] != list(held):
            section.takeChildren()
            entries = [_Entry(section, section.box, force_id) for force_id in held]
        for entry in entries:
            text = f"{held[entry.force].count} × {force_name(scenario, held[entry.force])}"
            entry.setText(0, text)
            entry.setToolTip(0, as_tooltip(text))
            entry.setIcon(0, item_icon(scenario, "forces", entry.force))
            entry.setFirstColumnSpanned(True)
            self._forces[entry.force] = entry

    def _chosen(self) -> list[str]:
        return [key for key, entry in self._forces.items() if entry.isSelected()]

    def _select(self) -> None:
        self._document.select_items("forces", self._chosen())

    def _current_box(self) -> str:
        entry = self.currentItem()
        return entry.box if isinstance(entry, _Entry) else next(iter(self._boxes))

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        return menu

    def _offer_units(self, box: str) -> None:
        scenario, menu = self._document.scenario, self._menu()
        for unit in scenario.units:
            if ruleset_of(scenario).box_refusal(scenario, unit, box) is None:
                icon, name = counter_icon(scenario, self.power, unit), name_of(scenario.units, unit)
                action = menu.addAction(icon, without_mnemonics(name))
                action.triggered.connect(lambda _=False, unit=unit: self._add(unit, box))
        if menu.isEmpty():
            menu.addAction("No type of unit can be kept here").setEnabled(False)
        menu.popup(self.viewport().mapToGlobal(self.visualItemRect(self._boxes[box]).bottomLeft()))

    def _add(self, unit: str, box: str) -> None:
        self._boxes[box].setExpanded(True)
        self.setFocus()
        self._document.edit_and_select(
            "Place a unit",
            "forces",
            lambda scenario: add_units(
                scenario, self.power, unit, place_in_box(scenario, unit, box)
            ),
        )

    def _paste(self) -> None:
        def pasted(scenario: Scenario) -> tuple[Scenario, list[str]]:
            fragment = from_text(QGuiApplication.clipboard().text(), scenario)
            if fragment.collection != "forces":
                raise EditError("Only forces can be pasted into a box.")
            copies = fragment.content.forces
            own = {key: force.changed(power=self.power) for key, force in copies.items()}
            fragment = fragment._replace(content=fragment.content.changed(forces=own))
            return paste_forces(scenario, fragment, into_box(self._current_box()))

        self._document.edit_and_select("Paste", "forces", pasted)

    def _shift_box(self, by: int) -> None:
        boxes = list(self._boxes)
        box = boxes[(boxes.index(self._current_box()) + by) % len(boxes)]
        send_forces(self._document, self._chosen(), into_box(box))

    def _key_handler(self, event: QKeyEvent) -> Callable[[], object] | None:
        if event.matches(QKeySequence.StandardKey.Paste):
            return self._paste
        key, count = Qt.Key, functools.partial(change_counts, self._document)
        handlers: dict[int, Callable[[], object]] = {
            key.Key_Insert: lambda: self._offer_units(self._current_box())
        }
        if self._chosen() and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            handlers[key.Key_Up] = lambda: self._shift_box(-1)
            handlers[key.Key_Down] = lambda: self._shift_box(1)
        elif self._chosen() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            handlers[key.Key_Plus] = handlers[key.Key_Equal] = lambda: count(1)
            handlers[key.Key_Minus] = lambda: count(-1)
        return handlers.get(event.key())

    def event(self, event: QEvent) -> bool:
        is_override = event.type() == QEvent.Type.ShortcutOverride
        if is_override and isinstance(event, QKeyEvent) and self._key_handler(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if handler := self._key_handler(event):
            handler()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._chosen():
            menu = self._menu()
            offer_boxes(menu, self._document)
            menu.popup(event.globalPos())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        entry = self.itemAt(event.position().toPoint())
        is_force = isinstance(entry, _Entry) and entry.force
        is_held = is_force and event.button() == Qt.MouseButton.LeftButton
        self._pressed_at = event.position().toPoint() if is_held else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None or not self._chosen():
            super().mouseMoveEvent(event)
            return
        distance = (event.position().toPoint() - self._pressed_at).manhattanLength()
        if not self._is_dragging and distance >= QApplication.startDragDistance():
            self._is_dragging = True
            self.viewport().setCursor(self._forces[self._chosen()[0]].icon(0).pixmap(_COUNTER))
        position = self._canvas.mapFromGlobal(event.globalPosition())
        if self._canvas.rect().contains(position.toPoint()):
            self._canvas.hover(position, event.modifiers())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_dragging, self._is_dragging, self._pressed_at = self._is_dragging, False, None
        self.viewport().unsetCursor()
        if was_dragging:
            self._drop(event)
        else:
            super().mouseReleaseEvent(event)

    def _drop(self, event: QMouseEvent) -> None:
        position = self._canvas.mapFromGlobal(event.globalPosition())
        pointer = self._canvas.pointer_at(position, event.modifiers())
        if box := self.box_at(event.globalPosition().toPoint()):
            send_forces(self._document, self._chosen(), into_box(box), pointer.shift)
        elif self._canvas.rect().contains(position.toPoint()):
            send_forces(self._document, self._chosen(), under(pointer), pointer.shift)
