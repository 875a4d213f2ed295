"""A user who clicks, drags and types at random, and never leaves the document."""

from random import Random

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from editor.jobs import JobBar
from editor.tools.catalogue import TOOLS
from model.files.scenario_file import to_text
from tests.editor.driving import LEFT, PLAIN, SHIFT

# These leave the document, or start other processes.
_SPARED = ("start", "open", "quit", "playtest", "lab", "manual", "tutorial")
_TEXTS = ("0", "3", "12", "-1", "9999", "", "x", "<b>&", "Łódź", "#123456", "1.5")
_KEYS = ("Return", "Esc", "Tab", "Del", "Down", "Right", "Space", "Ctrl+Z", "Ctrl+Y", "Backspace")
_MODIFIERS = (PLAIN, PLAIN, PLAIN, SHIFT, Qt.KeyboardModifier.ControlModifier)
_TYPED_INTO = (QLineEdit, QAbstractSpinBox, QPlainTextEdit)
_CLICKED = (QAbstractButton, QAbstractItemView, QTabBar)


class Monkey:
    def __init__(self, user, seed):
        self.user, self.window, self.chance = user, user.window, Random(seed)
        self.trail = []
        self._spared = [
            self.window.commands[name] for name in _SPARED if name in self.window.commands
        ]

    def run(self, actions):
        """Then undo everything, which must lead back to the very start."""
        document, start = self.user.document, self.user.scenario
        text = to_text(start)
        closer = QTimer(self.window, interval=20)
        closer.timeout.connect(self._dismiss)
        closer.start()
        habits = {self._command: 4, self._tool: 3, self._map: 9, self._widget: 10, self._key: 3}
        for _ in range(actions):
            self.chance.choices(list(habits), list(habits.values()))[0]()
            self._answer_popups()
            self._dismiss()
            if self.window.play_screen and self.chance.random() < 0.1:
                self.window.stop_play()
        closer.stop()
        self.window.stop_play()
        for bar in self.window.findChildren(JobBar):
            bar.cancel()
        assert self.user.document is document
        to_text(document.scenario)
        edits = document.history.index()
        while document.history.canUndo():
            document.history.undo()
        self.user.settle()
        assert to_text(document.scenario) == text
        return edits

    def _dismiss(self):
        if dialog := QApplication.activeModalWidget():
            dialog.close()

    def _answer_popups(self):
        self.user.settle()
        while popup := QApplication.activePopupWidget():
            entries = popup.actions() if isinstance(popup, QMenu) else []
            entries = [each for each in entries if each.isEnabled() and each not in self._spared]
            if entries:
                spot = popup.actionGeometry(self.chance.choice(entries)).center()
                QTest.mouseClick(popup, LEFT, PLAIN, spot)
            if QApplication.activePopupWidget() is popup:
                popup.close()
            self.user.settle()

    def _trigger(self, name):
        self.trail.append(name)
        self.window.commands[name].trigger()

    def _command(self):
        commands = self.window.commands
        usable = [name for name in commands if commands[name].isEnabled() and name not in _SPARED]
        self._trigger(self.chance.choice([name for name in usable if "theme" not in name]))

    def _tool(self):
        if self.window.commands[name := self.chance.choice(list(TOOLS))].isEnabled():
            self._trigger(name)

    def _key(self):
        self.trail.append(key := self.chance.choice(_KEYS))
        self.user.press(key)

    def _spot(self, widget):
        width, height = max(1, widget.width()), max(1, widget.height())
        return QPoint(self.chance.randrange(width), self.chance.randrange(height))

    def _map(self):
        view, modifiers = self.window.map_view, self.chance.choice(_MODIFIERS)
        spots = [self._spot(view) for _ in range(self.chance.choice([1, 1, 2, 4]))]
        self.trail.append([spot.toTuple() for spot in spots])
        QTest.mousePress(view, LEFT, modifiers, spots[0])
        for spot in spots[1:]:
            QTest.mouseMove(view, spot)
        QTest.mouseRelease(view, LEFT, modifiers, spots[-1])
        if self.chance.random() < 0.15:
            QTest.mouseDClick(view, LEFT, modifiers, spots[-1])

    def _widget(self):
        page = self.window.play_screen or self.window.workspace
        kinds = (*_TYPED_INTO, *_CLICKED, QComboBox)
        found = [
            each
            for each in page.findChildren(QWidget)
            if isinstance(each, kinds) and each.isVisible() and each.isEnabled()
        ]
        # The outline is one widget, and the way to most of the forms.
        found += [each for each in found if isinstance(each, QAbstractItemView)] * 4
        if not found:
            return
        widget = self.chance.choice(found)
        self.trail.append(f"{type(widget).__name__} {widget.accessibleName()}")
        if isinstance(widget, QComboBox):
            QTest.keyClick(widget, self.chance.choice([Qt.Key.Key_Down, Qt.Key.Key_End]))
        elif isinstance(widget, _TYPED_INTO):
            widget.setFocus()
            self.user.press("Ctrl+A")
            for letter in self.chance.choice(_TEXTS):
                if QApplication.focusWidget():
                    self.user.type(letter)
            self.user.press("Tab")
        else:
            target = widget.viewport() if isinstance(widget, QAbstractItemView) else widget
            QTest.mouseClick(target, LEFT, PLAIN, self._spot(target))
