"""Does in the window what a person would do, with mouse and key events alone."""

import functools
from itertools import pairwise

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QLineEdit,
    QScrollArea,
    QTreeWidgetItemIterator,
    QWidget,
)

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier
PATIENCE_MS = 60_000


def _name(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName() or text.replace("&", "")


def _focused():
    popup = QApplication.activePopupWidget()
    return (popup.focusWidget() or popup) if popup else QApplication.focusWidget()


def rows(tree):
    """Every item of a tree widget that is not hidden."""
    flags = QTreeWidgetItemIterator.IteratorFlag.NotHidden
    return [step.value() for step in QTreeWidgetItemIterator(tree, flags)]


class User:
    def __init__(self, qtbot, window):
        self.qtbot = qtbot
        self.window = window

    @property
    def design(self):
        return self.window.design

    @property
    def canvas(self):
        return self.design.canvas

    @property
    def document(self):
        return self.window.document

    @property
    def scenario(self):
        return self.document.scenario

    @property
    def notice(self):
        return self.design.notice.text() if self.design.notice.isVisible() else ""

    def open(self, scenario):
        self.window.show_document(scenario, None)
        self.settle()

    def settle(self):
        # A new widget is shown in one turn of the loop, and laid out in the next.
        for _ in range(3):
            QApplication.processEvents()
            # Off screen there is no window manager to hand the focus back after a popup.
            has_popup = QApplication.activePopupWidget() or QApplication.activeModalWidget()
            if not has_popup and not self.window.isActiveWindow():
                self.window.activateWindow()

    def wait_until(self, is_done):
        self.qtbot.waitUntil(lambda: bool(is_done()), timeout=PATIENCE_MS)
        self.settle()

    def problems(self):
        self.wait_until(lambda: self.design.checker.is_current)
        return self.design.checker.problems

    # Keys.

    def press(self, keys):
        """Such as "Ctrl+Z", sent to whatever has the focus."""
        combination = QKeySequence(keys)[0]
        target = _focused() or self.window
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
        self.settle()

    def type(self, text):
        for letter in text:
            target = _focused()
            assert target, "nothing has the focus"
            if letter.isascii():
                QTest.keyClicks(target, letter)
            else:
                QTest.sendKeyEvent(QTest.KeyAction.Click, target, Qt.Key.Key_A, letter, PLAIN)
        self.settle()

    # Widgets, found by the name that a screen reader would say.

    def find_all(self, name, within=None):
        self.settle()
        found = [
            widget
            for widget in (within or self.window).findChildren(QWidget)
            if widget.isVisible() and _name(widget) == name
        ]
        return sorted(found, key=lambda widget: widget.mapTo(widget.window(), QPoint()).y())

    def find(self, name, within=None, which=0):
        found = self.find_all(name, within)
        assert found, f"nothing called {name!r} is on show"
        widget = parent = found[which]
        while parent := parent.parentWidget():
            if isinstance(parent, QScrollArea):
                parent.ensureWidgetVisible(widget)
        return widget

    def click(self, name, within=None, which=0):
        widget = self.find(name, within, which)
        spot = QPoint(8, widget.height() // 2) if isinstance(widget, QCheckBox) else QPoint()
        QTest.mouseClick(widget, LEFT, PLAIN, spot)
        self.settle()

    def fill(self, name, text, which=0):
        """Replace what a text or number box holds."""
        boxes = [box for box in self.find_all(name) if not isinstance(box, QAbstractButton)]
        boxes[which].setFocus(Qt.FocusReason.TabFocusReason)
        self.press("Ctrl+A")
        self.type(str(text))

    def choose(self, name, entry, which=0):
        combo = self.find(name, which=which)
        row = combo.findText(entry)
        assert row >= 0, f"{name} does not offer {entry!r}"
        QTest.mouseClick(combo, LEFT)
        for key in (Qt.Key.Key_Home, *[Qt.Key.Key_Down] * row, Qt.Key.Key_Return):
            QTest.keyClick(combo.view(), key)
        self.settle()

    def pick_from_menu(self, *texts):
        """In the open menu and its submenus."""
        for text in texts:
            menu = QApplication.activePopupWidget()
            entry = next(each for each in menu.actions() if each.text().replace("&", "") == text)
            QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(entry).center())
            self.wait_until(lambda entry=entry: not entry.menu() or entry.menu().isVisible())

    def menu(self, title, *texts):
        bar = self.window.menuBar()
        entry = next(each for each in bar.actions() if each.text().replace("&", "") == title)
        QTest.mouseClick(bar, LEFT, PLAIN, bar.actionGeometry(entry).center())
        self.settle()
        self.pick_from_menu(*texts)

    def click_row(self, tree, text, column=0, modifiers=PLAIN, which=0):
        """A row that contains the text."""
        items = [item for item in rows(tree) if text in item.text(0)]
        assert items, f"no row has {text!r}: {[item.text(0) for item in rows(tree)]}"
        item = items[which]
        tree.scrollToItem(item)
        spot = tree.visualRect(tree.indexFromItem(item, column)).center()
        QTest.mouseClick(tree.viewport(), LEFT, modifiers, spot)
        self.settle()

    # Dialogs, which block until they are answered.

    def answering(self, *answers):
        """Each answer is called with one of the next modal dialogs."""
        waiting = list(answers)
        answered = []
        timer = QTimer(self.window, interval=10)

        def look():
            dialog = QApplication.activeModalWidget()
            if waiting and dialog and not any(dialog is earlier for earlier in answered):
                answered.append(dialog)
                QTimer.singleShot(0, functools.partial(waiting.pop(0), dialog))

        timer.timeout.connect(look)
        timer.start()
        return waiting

    @staticmethod
    def with_button(standard_button):
        return lambda box: QTest.mouseClick(box.button(standard_button), LEFT)

    @staticmethod
    def with_file(path):
        def answer(dialog):
            line = dialog.findChild(QLineEdit, "fileNameEdit")
            line.clear()
            QTest.keyClicks(line, str(path))
            QTest.keyClick(line, Qt.Key.Key_Return)

        return answer

    # The map. Places are points in map units, or the ids of areas.

    def on_screen(self, place):
        if isinstance(place, QPoint):
            return place
        point = self._free_spot(place) if isinstance(place, str) else place
        return self.canvas.to_screen(point).toPoint()

    def _free_spot(self, area_id):
        """A point of the area that no counter covers."""
        canvas, (x, y) = self.canvas, self.canvas.picture.anchor(area_id)
        steps = sorted(range(-8, 9), key=abs)
        spots = ((x + across * 9, y + down * 9) for across in steps for down in steps)
        return next(
            spot
            for spot in spots
            if (pointer := canvas.pointer_at(canvas.to_screen(spot).toPoint().toPointF())).area
            == area_id
            and not pointer.force
        )

    def counter(self, force_id):
        drawn = self.canvas.picture.counters(self.scenario.area_of(force_id), self.canvas.scale)
        centre = next(rect for piece, rect in drawn if piece.force == force_id).center()
        return centre.x(), centre.y()

    def hover(self, place):
        QTest.mouseMove(self.canvas, self.on_screen(place))
        self.settle()

    def click_map(self, *places, modifiers=PLAIN, button=LEFT):
        for place in places:
            QTest.mouseClick(self.canvas, button, modifiers, self.on_screen(place))
            self.settle()

    def drag(self, *places, modifiers=PLAIN, release=True):
        spots = [self.on_screen(place) for place in places]
        QTest.mousePress(self.canvas, LEFT, modifiers, spots[0])
        for start, end in pairwise(spots):
            for step in range(1, 5):
                QTest.mouseMove(self.canvas, start + (end - start) * (step / 4))
        if release:
            QTest.mouseRelease(self.canvas, LEFT, modifiers, spots[-1])
        self.settle()

    def drag_from_palette(self, name, place):
        source = self.find(name, self.design.tabs)
        target = source.mapFromGlobal(self.canvas.mapToGlobal(self.on_screen(place)))
        QTest.mousePress(source, LEFT)
        QTest.mouseMove(source, target)
        QTest.mouseRelease(source, LEFT, PLAIN, target)
        self.settle()
