"""A person at the play table."""

from itertools import chain

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.editor.driving import LEFT, PLAIN, User


class Player(User):
    @property
    def screen(self):
        return self.window.play_screen

    @property
    def canvas(self):
        return self.screen.map_view

    @property
    def notice(self):
        return self.screen.notice.text() if self.screen.notice.isVisible() else ""

    @property
    def log(self):
        return self.screen.log.toPlainText()

    @property
    def prompt(self):
        return self.screen.panel.prompt.text() if self.screen.panel.isVisible() else ""

    def on_screen(self, place):
        """Beside the area's counters, if there is room."""
        if isinstance(place, QPoint):
            return place
        board = self.canvas
        spot = board.to_screen(board.picture.anchor(place)).toPoint()
        steps = sorted(range(-40, 41, 4), key=abs)
        nearby = (spot + QPoint(across, down) for across in steps for down in steps)
        inside = (each for each in nearby if board.area_at(each.toPointF()) == place)
        first = next(inside)
        return next(filter(self._is_bare, chain([first], inside)), first)

    def _is_bare(self, spot):
        board = self.canvas
        return not board.piece_at(board.to_map(spot.toPointF()))

    def counter(self, force):
        """Where it shows, once the pointer has fanned out its stack."""
        board = self.canvas
        areas = board.picture.areas
        area = next(at for at in areas if force in [piece.force for piece in areas[at].pieces])

        def spot():
            rect = next(rect for piece, rect in board.counter_rects(area) if piece.force == force)
            return board.to_screen(rect.center().toTuple()).toPoint()

        self.hover(spot())
        hit = board.piece_at(board.to_map(spot().toPointF()))
        if not hit or hit[1].force != force:
            self.wait_until(lambda: board.fanning.fan)
        return spot()

    def counters(self, area):
        """Where each type's counter is drawn."""
        drawn = self.canvas.picture.counters(area, self.canvas.scale)
        return {
            piece.unit: self.canvas.to_screen(box.center().toTuple()).toPoint()
            for piece, box in drawn
        }

    def sit_down(self, scenario, **players):
        self.open(scenario)
        self.press("Shift+F5")
        self.take_seats(**players)

    def take_seats(self, **players):
        self.fill("Seed", 1)
        for power, who in players.items():
            self.choose(power, who)
        self.click("Start")

    def answer(self, name):
        self.click(name, QApplication.activeModalWidget())

    def wait_to_be_asked(self):
        self.wait_until(lambda: self.screen.hand.choices)

    def save_as(self, path):
        self.answering(self.with_file(path))
        self.press("Ctrl+Shift+S")

    def open_file(self, path):
        self.answering(self.with_file(path))
        self.press("Ctrl+O")

    def click_log(self, text):
        log = self.screen.log
        cursor = log.document().find(text, 0, QTextDocument.FindFlag.FindCaseSensitively)
        assert not cursor.isNull(), f"the log does not say {text!r}"
        cursor.clearSelection()
        log.setTextCursor(cursor)
        QTest.mouseClick(log.viewport(), LEFT, PLAIN, log.cursorRect(cursor).center())
        self.settle()

    def scrub(self, share):
        slider = self.find("Timeline")
        spot = QPoint(round((slider.width() - 1) * share), slider.height() // 2)
        QTest.mouseClick(slider, LEFT, PLAIN, spot)
        self.settle()

    def pieces(self, area, power):
        shown = self.canvas.picture.areas[area].pieces
        return {piece.unit: piece.number for piece in shown if piece.power == power}


@pytest.fixture
def player(qtbot, window):
    return Player(qtbot, window)
