"""The game on the table, and which point of it is on show. Every panel draws from this."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from editor.play.runner import Runner
from engine.play.game import Game
from engine.play.goals import view_with_goals
from engine.play.history import Comment, History, Line
from engine.play.log import Weight
from engine.play.replay_file import write_replay
from engine.play.sitting import BY_FILE, HUMAN, Seats, Sitting
from engine.play.view import View

SPEEDS = {"Slow": 1400, "Normal": 520, "Fast": 100, "To the end": 0}
"""How long a battle or capture stays on show, in milliseconds."""
DETAIL_LEVELS: dict[str, set[Weight]] = {
    "Battles and captures": {"round", "turn", "major"},
    "Moves too": {"round", "turn", "major", "minor"},
    "Every die": {"round", "turn", "major", "minor", "detail"},
}

_MINOR_SHARE = 0.3
_THINKING_MS = 15
_RUSH_SECONDS = 0.12


class Table(QObject):
    """It shows the map after `moment`, and the first `line` lines of the log.

    With a sitting, the game goes on once the show has caught up. Without one, it is a replay.
    """

    changed = Signal()

    def __init__(self, history: History, seats: Seats, path: Path | None = None) -> None:
        super().__init__()
        self._recorded, self._recorded_seats = history, seats
        self.sitting: Sitting | None = None
        self.path = path
        self.has_unsaved_work = False
        self.moment, self.line = 0, history.lines_until(0)
        self.lines_reached = len(history.lines)
        self.viewer: str | None = None
        """The seat whose secrets are on show."""
        self.shortfall = ""
        """Why the game stops before its end."""
        self.is_paused = True
        self.speed, self.detail = "Normal", "Moves too"
        self._is_skipping = False
        self._held_game: object = None
        self._own_view: tuple[object, str, View] | None = None
        self._runner: Runner | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)

    def write_to(self, path: Path) -> None:
        if self.sitting:
            self.sitting.save(path)
        else:
            write_replay(path, self.history, self.seats)

    # What is on show.

    @property
    def history(self) -> History:
        return self.sitting.history if self.sitting else self._recorded

    @property
    def seats(self) -> Seats:
        return self.sitting.seats if self.sitting else self._recorded_seats

    @property
    def has_people(self) -> bool:
        return any(player in (HUMAN, BY_FILE) for player in self.seats.values())

    @property
    def is_at_present(self) -> bool:
        return (self.moment, self.line) == (self.history.last, len(self.history.lines))

    @property
    def live(self) -> Sitting | None:
        """The sitting, if the game goes on from what is on show."""
        return self.sitting if self.is_at_present and not self.history.result else None

    @property
    def is_held(self) -> bool:
        """The bots wait for a person to say that the turn is over."""
        return self.is_paused and self.live is not None and self.live.game is self._held_game

    @property
    def must_change_viewer(self) -> bool:
        sitting = self.live
        if sitting is None or not sitting.ruleset.host.has_secrets:
            return False
        return sitting.player == HUMAN and sitting.asked != self.viewer

    def view(self) -> View:
        """The viewer's secrets are part of it for as long as it shows the latest moment."""
        sitting, is_latest = self.sitting, self.moment == self.history.last
        if not (sitting and is_latest and self.viewer and sitting.ruleset.host.has_secrets):
            return self.history.view_at(self.moment)
        if self._own_view is None or self._own_view[:2] != (sitting.game, self.viewer):
            self._own_view = (sitting.game, self.viewer, view_with_goals(sitting.game, self.viewer))
        return self._own_view[2]

    def known_game(self) -> Game[Any, Any] | None:
        """A copy of the game on show, without what the viewer may not know. A replay has none."""
        sitting, is_latest = self.sitting, self.moment == self.history.last
        return sitting.game.seen_by(self.viewer or "") if sitting and is_latest else None

    def may_read(self, line: Line) -> bool:
        return line.is_open_to(self.viewer) or self.history.result is not None

    def is_logged(self, line: Line) -> bool:
        return line.phrase.weight in DETAIL_LEVELS[self.detail] and self.may_read(line)

    def is_by_a_person(self, line: Line) -> bool:
        return self.seats.get(self.history.moments[line.moment].seat or "") == HUMAN

    def lines_of_the_turn(self) -> list[Line]:
        """As far as they have been shown."""
        lines = self.history.lines
        first = next((at for at in range(self.line - 1, -1, -1) if lines[at].starts_turn), 0)
        return [line for line in lines[first : self.line] if self.may_read(line)]

    def news(self) -> list[Line]:
        """What has been shown to befall the people's powers since one of them last moved."""
        history, humans = self.history, set(self.sitting.humans if self.sitting else ())
        if not humans or self.line < self.lines_reached:
            return []
        since = history.lines_until(history.last_move_of(humans) - 1)
        return [
            line
            for line in history.lines[since : self.line]
            if line.phrase.is_news and line.entry.details.get("power") in humans
            if self.may_read(line)
        ]

    # Playing.

    def sit(self, sitting: Sitting, since: int | None = None) -> None:
        """Play this game, first showing again what has happened since the moment given."""
        self.sitting, self.shortfall, self.viewer = sitting, "", None
        self.lines_reached = len(sitting.history.lines)
        self._move_to(sitting.history.last if since is None else since)
        self._play_on()

    def change(self, act: Callable[[Sitting], object]) -> None:
        """Do something to the game. Whatever the bots had thought ahead is dropped."""
        assert self.sitting is not None
        act(self.sitting)
        self.shortfall, self.has_unsaved_work = "", True
        self.lines_reached = min(self.lines_reached, len(self.history.lines))
        unseen = self.history.lines[self.line :]
        if not any(line.phrase.mark == "battle" or line.phrase.part for line in unseen):
            self._move_to(self.history.last)
        self._play_on()

    def hold(self) -> None:
        """Keep the bots from moving on at once, while the last step can still be undone."""
        if self.live and self.live.can_undo and self._awaits_bot():
            self._held_game = self.live.game
            self.pause()

    def pin(self, comment: Comment) -> None:
        self.history.pin(self.moment, comment)
        self.has_unsaved_work = True
        self.changed.emit()

    def show_to(self, seat: str | None) -> None:
        self.viewer = seat
        self.changed.emit()

    def stop(self) -> None:
        self._timer.stop()
        if self._runner:
            self._runner.stop()
            self._runner = None

    def _play_on(self) -> None:
        self.stop()
        humans = self.sitting.humans if self.sitting else []
        if self.viewer not in humans:
            self.viewer = humans[0] if len(humans) == 1 else None
        self.pause(False)

    # Moving through time.

    def pause(self, is_paused: bool = True) -> None:
        self.is_paused, self._is_skipping = is_paused, False
        self._timer.stop()
        if not is_paused:
            self._timer.start(0)
        self.changed.emit()

    def step(self) -> None:
        self.pause()
        self._timer.start(0)

    def skip(self) -> None:
        """On to the next decision of a person, as fast as the bots can think."""
        self._move_to(self.history.last)
        self.pause(False)
        self._is_skipping = self.has_people

    def seek(self, moment: int, line: int | None = None) -> None:
        self._move_to(moment, line)
        self.pause()

    def set_speed(self, speed: str) -> None:
        self.speed = speed
        self.pause(self.is_paused)

    def set_detail(self, detail: str) -> None:
        self.detail = detail
        self.changed.emit()

    def _move_to(self, moment: int, line: int | None = None) -> None:
        self.moment = moment
        self.line = self.history.lines_until(moment) if line is None else line
        self.lines_reached = max(self.lines_reached, self.line)

    def _advance(self) -> None:
        """Show the next thing worth seeing, or at full speed all that is ready."""
        before = (self.moment, self.line, self.shortfall)
        delay = 0 if self._is_skipping else SPEEDS[self.speed]
        rush_until = time.monotonic() + _RUSH_SECONDS if not (delay or self.is_paused) else 0
        shown = self._next_worth_seeing()
        while shown and time.monotonic() < rush_until:
            shown = self._next_worth_seeing()
        if self.is_at_present and not self._awaits_bot():
            self._is_skipping = False
            self.is_paused = self.is_paused or not self.sitting
        elif not shown:
            self._timer.start(_THINKING_MS)
        elif not self.is_paused:
            is_minor = shown.phrase.weight in ("minor", "detail") and not shown.phrase.part
            self._timer.start(max(_THINKING_MS, round(delay * (_MINOR_SHARE if is_minor else 1))))
        if before != (self.moment, self.line, self.shortfall):
            self.changed.emit()

    def _next_worth_seeing(self) -> Line | None:
        while True:
            if self.line < self.history.lines_until(self.moment):
                self._move_to(self.moment, self.line + 1)
                line = self.history.lines[self.line - 1]
                if self.is_logged(line) or self._rolls_for_a_person(line):
                    return line
            elif self.moment < self.history.last or self._take_bot_move():
                self.moment += 1
            else:
                return None

    def _rolls_for_a_person(self, line: Line) -> bool:
        return line.phrase.part.endswith("dice") and self.is_by_a_person(line)

    def _awaits_bot(self) -> bool:
        player = self.sitting.player if self.sitting else None
        return player not in (None, HUMAN, BY_FILE) and not self.shortfall

    def _take_bot_move(self) -> bool:
        if not (self.sitting and self._awaits_bot()):
            return False
        self._runner = self._runner or Runner(self.sitting.bot_moves())
        played = self._runner.take()
        if isinstance(played, Exception):
            self.shortfall = f"The game stopped on a fault: {type(played).__name__}: {played}"
            return False
        if played:
            self.sitting.adopt(played)
        return played is not None


def table_for(sitting: Sitting, path: Path | None = None, since: int | None = None) -> Table:
    table = Table(sitting.history, sitting.seats, path)
    table.sit(sitting, since)
    return table
