"""What people do at the table besides moving: save, change seats, comment, correct and resign."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox

from editor.play.dialogs import CommentDialog, CorrectionDialog
from editor.play.seating import SeatingDialog
from editor.play.table import Table
from editor.widgets import message_box
from engine.play.replay import Divergence, game_at
from engine.play.replay_file import SUFFIX
from engine.play.rulings import Ruling
from engine.play.sitting import HUMAN, Seats, Sitting
from engine.play.snapshot import shift_notice
from engine.play.steps import Refusal
from engine.registry import ruleset_of
from engine.validation.playable import UnplayableError
from model.edits.items import unused_id
from model.files.errors import FileError
from model.schema.scenario import Scenario

if TYPE_CHECKING:
    from editor.window import MainWindow

GAMES = f"Wartable games and replays (*.{SUFFIX})"

_MID_TURN = "A scenario starts between turns, so this one will start where this turn began."


class TesterCommands(QObject):
    told = Signal(str)

    def __init__(self, window: "MainWindow", table: Table) -> None:
        super().__init__(table)
        self._window, self._table = window, table
        self._scenario = table.history.scenario

    # Files.

    def may_drop_game(self) -> bool:
        """Ask about an unsaved game. False if the player cancels, or saving fails."""
        if not self._table.has_unsaved_work:
            return True
        question = f"Save this game of “{self._scenario.name}”?"
        return self._window.files.settle_unsaved("Unsaved game", question, self.save)

    def save(self) -> bool:
        return self._save_to(self._table.path) if self._table.path else self.save_as()

    def save_as(self) -> bool:
        earlier = self._table.path
        stem = earlier.stem if earlier else unused_id((), f"{self._scenario.name} game")
        path = self._window.files.choose_target("Save the game", {GAMES: SUFFIX}, stem)
        return path is not None and self._save_to(path)

    def _save_to(self, path: Path) -> bool:
        table = self._table
        try:
            table.write_to(path)
        except FileError as error:
            self._window.files.report("The game was not saved", error)
            return False
        table.path, table.has_unsaved_work = path, False
        self._window.recovery.keep()
        self._window.preferences.add_recent_file(path)
        self._window.update_actions()
        self.told.emit(f"Saved {path.name}.")
        return True

    def make_scenario(self) -> None:
        table, history = self._table, self._table.history
        start = history.start_of_turn(table.moment)
        is_now = start == table.moment
        try:
            game = table.live.game if table.live and is_now else game_at(history, start)
            scenario = ruleset_of(self._scenario).host.scenario_from(game)
        except (Divergence, UnplayableError) as error:
            self._cannot_recompute(error)
        except Refusal as refusal:
            self.told.emit(refusal.reason)
        else:
            design = functools.partial(self._design, scenario)
            if notice := f"{'' if is_now else _MID_TURN}\n\n{shift_notice(game)}".strip():
                self.ask_before(notice, "Make the scenario", design)
            else:
                design()

    def _design(self, scenario: Scenario) -> None:
        if self._window.files.may_drop_work():
            self._window.files.show_new(scenario)

    # Seats.

    def choose_seats(self) -> None:
        if self._table.sitting is None:
            self.take_over()
            return
        dialog = SeatingDialog(self._window, self._scenario, self._table.seats)
        dialog.accepted.connect(lambda: self._table.change(lambda game: game.seat(dialog.seats)))
        dialog.open()

    def take_over(self) -> None:
        table, history, moment = self._table, self._table.history, self._table.moment
        if history.moments[moment].result:
            self.told.emit("The game is over here. Go back to an earlier moment.")
            return
        following = history.moments[moment + 1].seat if moment < history.last else None
        seat = following or table.view().turn
        seats = {**table.seats, **({seat: HUMAN} if seat else {})}
        dialog = SeatingDialog(self._window, self._scenario, seats)
        dialog.accepted.connect(lambda: self._go_on_from(moment, dialog.seats))
        if self.may_drop_game():
            dialog.open()

    def _go_on_from(self, moment: int, seats: Seats) -> None:
        table = self._table
        try:
            sitting = Sitting.taken_over(table.history, moment, seats)
        except (Divergence, UnplayableError) as error:
            self._cannot_recompute(error)
            return
        # It is another game from here on, and must not be saved over the first.
        table.path, table.has_unsaved_work = None, False
        table.sit(sitting)

    def _cannot_recompute(self, error: Exception) -> None:
        self.told.emit(f"Today’s rules do not lead to this position: {error}")

    # Remarks and rulings.

    def comment(self, area: str | None = None) -> None:
        table = self._table
        was_paused = table.is_paused
        table.pause()
        dialog = CommentDialog(self._window, self._scenario, area)
        dialog.accepted.connect(lambda: table.pin(dialog.comment))
        dialog.finished.connect(lambda: table.pause(was_paused))
        dialog.open()

    def correct(self, area: str | None = None) -> None:
        if sitting := self._table.sitting:
            dialog = CorrectionDialog(self._window, self._scenario, sitting.asked or "", area)
            dialog.accepted.connect(lambda: self._rule(dialog.ruling))
            dialog.open()

    def resigning_seat(self) -> str | None:
        """The person who is asked, or else one of the people, if they are all on one side."""
        sitting = self._table.sitting
        if sitting is None or sitting.asked is None:
            return None
        if sitting.asked in sitting.humans:
            return sitting.asked
        sides = set(map(self._scenario.side_of, sitting.humans))
        return sitting.humans[0] if len(sides) == 1 else None

    def resign(self) -> None:
        if seat := self.resigning_seat():
            side = self._scenario.side_name(self._scenario.side_of(seat))
            question = f"Give up the game for {side}?"
            self.ask_before(question, "Resign", lambda: self._rule(Ruling("resign", seat)))

    def ask_before(self, question: str, verb: str, then: Callable[[], None]) -> None:
        box = message_box(self._window, QMessageBox.Icon.Question, "Wartable", question)
        go_on = box.addButton(verb, QMessageBox.ButtonRole.AcceptRole)
        box.addButton("Go back", QMessageBox.ButtonRole.RejectRole)
        go_on.clicked.connect(lambda: then())
        box.open()

    def _rule(self, ruling: Ruling) -> None:
        try:
            self._table.change(lambda sitting: sitting.rule(ruling))
        except Refusal as refusal:
            self.told.emit(refusal.reason)
