"""Pause, step and speed, a slider over the whole game, and lists of its rounds and comments."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QFrame, QProxyStyle, QSlider, QStyle, QToolButton

from editor import theme
from editor.play.table import SPEEDS, Table
from editor.widgets import as_tooltip, button, label, row, styled
from engine.play.history import Comment

_CONTROL_WIDTH = 84
_ROUNDS_WIDTH = 170
_COMMENTS_WIDTH, _COMMENT_LIST_WIDTH = 120, 420


def picker(name: str, entries: list[str], current: str) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    made.addItems(entries)
    made.setCurrentText(current)
    return made


def control(text: str, icon: str, key: str, on_click: Callable[[], object]) -> QToolButton:
    made = button(text, theme.icon(icon), on_click, "chip")
    made.setToolTip(as_tooltip(f"Shortcut: {key}"))
    QShortcut(QKeySequence(key), made).activated.connect(made.click)
    return made


class _JumpToTheClick(QProxyStyle):
    def styleHint(self, hint: QStyle.StyleHint, *others: object, **named: object) -> int:
        if hint == QStyle.StyleHint.SH_Slider_AbsoluteSetButtons:
            return int(Qt.MouseButton.LeftButton.value)
        return self.baseStyle().styleHint(hint)


class Timeline(QFrame):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._round_lines: list[int] = []
        self._lines_searched = 0
        self._history = table.history
        self._pause = control("Pause", "pause", "P", lambda: table.pause(not table.is_paused))
        self._pause.setMinimumWidth(_CONTROL_WIDTH)
        self._step = control("Step", "debug-step-over", "Right", table.step)
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setAccessibleName("Timeline")
        self._style = _JumpToTheClick("Fusion")
        self._style.setParent(self)
        self._slider.setStyle(self._style)
        self._slider.valueChanged.connect(lambda moment: table.seek(moment))
        back = QShortcut(QKeySequence("Left"), self)
        back.activated.connect(lambda: table.seek(max(0, table.moment - 1)))
        self._rounds = picker("Round", [], "")
        self._rounds.setFixedWidth(_ROUNDS_WIDTH)
        self._rounds.activated.connect(self._jump_to_round)
        self._comments = picker("Comments", [], "")
        self._comments.setFixedWidth(_COMMENTS_WIDTH)
        self._comments.view().setMinimumWidth(_COMMENT_LIST_WIDTH)
        self._comments.activated.connect(self._jump_to_comment)
        self._pins: list[tuple[int, Comment]] = []
        speed = picker("Speed", list(SPEEDS), table.speed)
        speed.textActivated.connect(table.set_speed)
        controls = (self._pause, self._step, self._slider, self._comments, self._rounds)
        line = row(*controls, label("Speed", "muted"), speed, margin=5)
        line.setSpacing(8)
        styled(self, "bar").setLayout(line)

    def show_table(self) -> None:
        table = self._table
        self._pause.setText("Resume" if table.is_paused else "Pause")
        self._pause.setAccessibleName(self._pause.text())
        self._pause.setIcon(theme.icon("play" if table.is_paused else "pause"))
        for each in (self._pause, self._step):
            each.setEnabled(bool(table.live) or not table.is_at_present)
        with QSignalBlocker(self._slider):
            self._slider.setMaximum(table.history.last)
            self._slider.setValue(table.moment)
        self._list_comments()
        self._list_rounds()
        self._rounds.setCurrentIndex(sum(line < table.line for line in self._round_lines) - 1)

    def _list_comments(self) -> None:
        pins = sorted(self._table.history.pins, key=lambda pin: pin[0])
        self._comments.setVisible(bool(pins))
        if pins != self._pins:
            self._pins = pins
            self._comments.clear()
            self._comments.setPlaceholderText(f"Comments ({len(pins)})")
            self._comments.addItems([comment.text for _, comment in pins])
            self._comments.setCurrentIndex(-1)

    def _jump_to_comment(self, number: int) -> None:
        self._comments.setCurrentIndex(-1)
        self._table.seek(self._pins[number][0])

    def _list_rounds(self) -> None:
        table = self._table
        if table.history is not self._history:
            self._history, self._round_lines, self._lines_searched = table.history, [], 0
            self._rounds.clear()
        for index in range(self._lines_searched, table.lines_reached):
            line = table.history.lines[index]
            if line.entry.kind == "round":
                self._round_lines.append(index)
                self._rounds.addItem(line.text)
        self._lines_searched = table.lines_reached

    def _jump_to_round(self, number: int) -> None:
        index = self._round_lines[number]
        self._table.seek(self._table.history.lines[index].moment)
