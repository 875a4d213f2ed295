"""Bots play a snapshot of the scenario, with pause, step and speed. The design is untouched."""

import time
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QFrame, QSpinBox, QToolButton, QWidget

from editor import theme
from editor.panels.power_table import PowerTable
from editor.play.board import PlayBoard
from editor.play.log_view import DETAIL_LEVELS, LogView
from editor.play.runner import Frame, Runner
from editor.widgets import (
    as_tooltip,
    button,
    column,
    framed,
    label,
    panel_heading,
    row,
    splitter,
    stacked_tightly,
)
from engine.play.match import result_sentence
from engine.registry import ruleset_of
from model.schema.record import name_of
from model.schema.scenario import Scenario

SPEEDS = {"Slow": 1400, "Normal": 520, "Fast": 100, "To the end": 0}
"""How long a battle or capture stays on show, in milliseconds."""

_MINOR_SHARE = 0.3
_THINKING_MS = 15
_RUSH_SECONDS = 0.12
_SIDE_WIDTH = 380
_TALLEST_TRACKS = 220
_LARGEST_SEED = 999_999_999


class PlayScreen(QWidget):
    HINT = (
        "P pauses, the right arrow steps, and Esc returns to the design, which play never changes."
    )
    left = Signal()

    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self._scenario = scenario
        self._runner: Runner | None = None
        self._is_paused = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        self.map_view = PlayBoard(scenario)
        self.log = LogView(scenario)
        self.result = label(role="sentence", wrap=True)
        self._status = label(role="name")
        self._tracks = PowerTable("Tracks")
        self._pause = _control("Pause", "pause", "P", self._toggle_pause)
        self._step = _control("Step", "debug-step-over", "Right", self._step_once)
        self._speed = _picker("Speed", list(SPEEDS), "Normal")
        self._speed.activated.connect(self._hurry)
        self._bots = _picker("Bots", list(ruleset_of(scenario).all_bots()), "standard")
        self._bots.activated.connect(self._restart)
        self._seed = QSpinBox(maximum=_LARGEST_SEED, value=1)
        self._seed.setKeyboardTracking(False)
        self._seed.setAccessibleName("Seed")
        self._seed.setToolTip("The same seed plays the same game.")
        self._seed.valueChanged.connect(self._restart)
        body = splitter(Qt.Orientation.Horizontal, (self.map_view, 0), (self._side(), _SIDE_WIDTH))
        layout = stacked_tightly(self._controls(), body)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._restart()

    def _controls(self) -> QFrame:
        back = button("Back to the design", theme.icon("arrow-left"), self.left.emit, "chip")
        again = button("New game", theme.icon("dice-multiple-outline"), self._seed.stepUp, "chip")
        bar = row(
            *(back, None, self._pause, self._step, label("Speed", "muted"), self._speed, None),
            *(label("Bots", "muted"), self._bots, label("Seed", "muted"), self._seed, again),
            margin=6,
        )
        bar.setSpacing(8)
        return framed(bar, "bar")

    def _side(self) -> QFrame:
        detail = _picker("Log detail", list(DETAIL_LEVELS), "Moves too")
        detail.textActivated.connect(self.log.set_detail)
        self._result_frame = framed(column(self.result, margin=8))
        status = framed(row(self._status, margin=8), "bar")
        heading = panel_heading("Log", None, detail)
        return framed(stacked_tightly(status, self._result_frame, self._tracks, heading, self.log))

    def stop(self) -> None:
        self._timer.stop()
        if self._runner:
            self._runner.stop()
            self._runner = None
        self._show_controls()

    def _restart(self) -> None:
        self.stop()
        self.log.reset()
        self.map_view.reset()
        self.result.clear()
        self._result_frame.hide()
        self._runner = Runner(self._scenario, self._seed.value(), self._bots.currentText())
        self._show_controls()
        self._timer.start(0)

    def _show_controls(self) -> None:
        self._pause.setText("Resume" if self._is_paused else "Pause")
        self._pause.setIcon(theme.icon("play" if self._is_paused else "pause"))
        for control in (self._pause, self._step):
            control.setEnabled(self._runner is not None)

    def _toggle_pause(self) -> None:
        self._is_paused = not self._is_paused
        self._show_controls()
        self._timer.stop()
        self._hurry()

    def _hurry(self) -> None:
        if not self._is_paused:
            self._timer.start(0)

    def _step_once(self) -> None:
        self._is_paused = True
        self._show_controls()
        self._timer.start(0)

    def _advance(self) -> None:
        """Show the next thing that the log has a line for, or at full speed all that is ready."""
        delay = SPEEDS[self._speed.currentText()]
        is_rushing = not delay and not self._is_paused
        frames = self._take_frames(time.monotonic() + _RUSH_SECONDS if is_rushing else 0)
        weights = {line.phrase.weight for frame in frames for line in frame.lines}
        if frames:
            self._show(frames)
        if self._runner is None:
            return
        if not weights & self.log.weights:
            self._timer.start(_THINKING_MS)
        elif not self._is_paused:
            is_minor = weights <= {"minor", "detail"}
            self._timer.start(max(_THINKING_MS, round(delay * (_MINOR_SHARE if is_minor else 1))))

    def _take_frames(self, rush_until: float) -> list[Frame]:
        frames = []
        while self._runner and (frame := self._runner.take()):
            if isinstance(frame, Exception):
                self._finish(f"The game stopped on a fault: {type(frame).__name__}: {frame}")
                break
            frames.append(frame)
            if frame.result:
                self._finish(result_sentence(self._scenario, frame.result))
            is_worth_showing = any(line.phrase.weight in self.log.weights for line in frame.lines)
            if is_worth_showing and time.monotonic() >= rush_until:
                break
        return frames

    def _finish(self, verdict: str) -> None:
        self.stop()
        self.result.setText(verdict)
        self._result_frame.show()

    def _show(self, frames: list[Frame]) -> None:
        lines = [line for frame in frames for line in frame.lines]
        for line in lines:
            self.map_view.note(line)
        self.log.add(lines)
        self.map_view.show_frame(frames[-1])
        view = frames[-1].view
        turn = name_of(self._scenario.powers, view.turn) if view.turn else ""
        parts = [view.round_name] if frames[-1].result else [view.round_name, turn, view.phase]
        self._status.setText("  ·  ".join(filter(None, parts)))
        self._tracks.show_table(self._scenario, view.tracks, bold=view.turn)
        self._tracks.setFixedHeight(min(self._tracks.full_height(), _TALLEST_TRACKS))


def _picker(name: str, entries: list[str], current: str) -> QComboBox:
    picker = QComboBox()
    picker.setAccessibleName(name)
    picker.addItems(entries)
    picker.setCurrentText(current)
    return picker


def _control(text: str, icon: str, key: str, on_click: Callable[[], None]) -> QToolButton:
    control = button(text, theme.icon(icon), on_click, "chip")
    control.setMinimumSize(QSize(84, 0))
    control.setToolTip(as_tooltip(f"Shortcut: {key}"))
    QShortcut(QKeySequence(key), control).activated.connect(control.click)
    return control
