"""The ways to the table: watching bots, choosing seats, and opening a replay or a saved game."""

from typing import TYPE_CHECKING

from editor.play.seating import SeatingDialog
from editor.play.table import Table, table_for
from engine.play.replay_file import Replay
from engine.play.sitting import BY_FILE, Seats, Sitting, handed_over
from engine.validation.playable import UnplayableError
from model.files.errors import FileError
from model.schema.scenario import Scenario

if TYPE_CHECKING:
    from editor.window import MainWindow

FIRST_SEED = 1


def watch_bots(window: "MainWindow", scenario: Scenario) -> None:
    window.show_game(table_for(Sitting.start(scenario, FIRST_SEED, {})))


def choose_seats(window: "MainWindow", scenario: Scenario) -> None:
    """The scenario has no errors."""
    dialog = SeatingDialog(window, scenario)

    def start() -> None:
        window.show_game(table_for(Sitting.start(scenario, int(dialog.seed.value()), dialog.seats)))

    dialog.accepted.connect(start)
    dialog.open()


def open_game(window: "MainWindow", replay: Replay) -> None:
    """Whatever is being designed stays open behind it."""
    window.preferences.add_recent_file(replay.path)
    if not replay.position or replay.damage:
        _show_replay(window, replay, replay.shortfall())
    elif seats := handed_over(replay):
        dialog = SeatingDialog(window, replay.history.scenario, seats)
        dialog.accepted.connect(lambda: resume(window, replay, dialog.seats))
        dialog.open()
    else:
        resume(window, replay, replay.seats)


def _show_replay(window: "MainWindow", replay: Replay, shortfall: str) -> None:
    # Saving over such a file would lose the part of it that could not be used.
    table = Table(replay.history, replay.seats, None if shortfall else replay.path)
    table.shortfall = shortfall
    window.show_game(table)


def resume(window: "MainWindow", replay: Replay, seats: Seats) -> None:
    try:
        sitting = Sitting.resumed(replay, seats)
    except (FileError, UnplayableError) as error:
        _show_replay(window, replay, f"The game can be watched, but not resumed. {error}")
        return
    is_by_file = BY_FILE in sitting.seats.values()
    since = sitting.history.last_move_of(set(sitting.humans)) if is_by_file else None
    window.show_game(table_for(sitting, replay.path, since))
