"""Where the lab's links lead: to a thing in the editor, to a replay, or to an edit."""

from pathlib import Path
from typing import TYPE_CHECKING

from editor.play.table import Table
from editor.playtest.blocks import Link
from editor.playtest.lab import Lab, Shown
from engine.play.history import History
from engine.play.replay_file import read_replay
from engine.play.sitting import Seats
from engine.playtest.plan import LabError
from engine.playtest.run import Run
from model.edits.values import exists, set_value
from model.progress import Progress

if TYPE_CHECKING:
    from editor.window import MainWindow

_GONE = "That is no longer in the scenario."

Recording = tuple[History, Seats, str]
"""With why it stops short, if it does."""


def follow(window: "MainWindow", lab: Lab, link: Link) -> None:
    shown = lab.shown
    if link.value is not None:
        _set(lab, link, link.value)
    elif link.where:
        _select(window, lab, link)
    elif link.file:
        lab.errand(lambda _: _from_file(link.file), lambda game: _watch(window, game, link.moment))
    elif shown and (number := link.game):
        lab.errand(
            lambda progress: _recording(shown, number, progress), lambda game: _watch(window, game)
        )


def _set(lab: Lab, link: Link, value: float) -> None:
    (path,) = link.where
    if exists(lab.document.scenario, path):
        number = int(value) if value % 1 == 0 else value
        lab.edit(f"Use the swept value {value:g}", lambda now: set_value(now, path, number))
    else:
        lab.told.emit(_GONE)


def _select(window: "MainWindow", lab: Lab, link: Link) -> None:
    paths = [path for path in link.where if exists(lab.document.scenario, path)]
    if not paths:
        lab.told.emit(_GONE)
    elif _take_over(window):
        window.stop_play()
        window.design.use_tool("select")
        lab.document.select(*paths)
        window.design.canvas.zoom_to_selection()


def _take_over(window: "MainWindow") -> bool:
    window.raise_()
    window.activateWindow()
    return window.play_screen is None or window.play_screen.commands.may_drop_game()


def _watch(window: "MainWindow", game: Recording, moment: int = 0) -> None:
    if _take_over(window):
        history, seats, shortfall = game
        table = Table(history, seats)
        table.shortfall = shortfall
        window.show_game(table)
        if moment:
            table.seek(min(moment, history.last))


def _from_file(file: str) -> Recording:
    replay = read_replay(Path(file))
    return replay.history, replay.seats, replay.shortfall()


def _recording(shown: Shown, number: int, progress: Progress) -> Recording:
    game = shown.results.report.game(number) or next(
        (record for record in shown.records() if record.number == number), None
    )
    if game is None:
        raise LabError(f"Game {number} is no longer on record.")
    run, has_crashed = shown.origin, game.ending == "crashed"
    crash = f"The game crashed after this. {game.error}" if has_crashed else ""
    if not isinstance(run, Run) or (game.file and Path(game.file).is_file()):
        history, seats, shortfall = _from_file(game.file)
        return history, seats, crash or shortfall
    if has_crashed and not game.moves:
        raise LabError(f"Nothing of game {number} can be shown. {game.error}")
    history = run.history(number, game.moves if has_crashed else None, progress)
    result = history.result
    if result and (result.winners, result.rounds) != (game.winners, game.rounds):
        raise LabError(
            f"Game {number} was played by other rules or bots, and now goes another way."
        )
    return history, run.bots, crash
