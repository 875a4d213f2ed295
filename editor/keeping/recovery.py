"""Keeps a copy of unsaved work while the editor runs, and offers it back after a crash."""

import contextlib
import functools
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from editor.keeping.questions import ask
from editor.play.opening import resume
from engine.play.replay_file import SUFFIX as GAME_SUFFIX
from engine.play.replay_file import read_replay
from engine.registry import find_schema
from model.files.copies import SUFFIX, Copy, copies_in, read_copy, write_copy
from model.files.errors import FileError
from model.files.home import own_folder
from model.schema.scenario import Scenario

if TYPE_CHECKING:
    from editor.window import MainWindow

AUTOSAVE_MS = 20_000
RECOVER, DISCARD, LATER = "Recover", "Discard", "Ask me later"


def in_words(moment: datetime) -> str:
    return f"{moment.day} {moment:%B %Y, %H:%M}"


def _lock_of(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    # Otherwise the lock of an editor that has long been open counts as abandoned.
    lock.setStaleLockTime(0)
    return lock


class Recovery(QObject):
    """Each window writes its own files, and holds a lock on them for as long as it lives."""

    failed = Signal(str)

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._folder = own_folder("recovery")
        self.path = self._folder / f"{uuid.uuid4().hex}{SUFFIX}"
        self._game_path = self.path.with_suffix(f".{GAME_SUFFIX}")
        self._lock = _lock_of(self.path)
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._kept: Scenario | None = None
        self._kept_game: object = None
        self._has_complained = False
        self.timer = QTimer(self, interval=AUTOSAVE_MS)
        self.timer.timeout.connect(self.keep)
        self.timer.start()

    def keep(self) -> None:
        """Bring the copies up to date: written if there is unsaved work, and else removed."""
        workspace = self._window.workspace
        document = workspace.document if workspace and workspace.document.is_modified else None
        scenario = document.scenario if document else None
        if scenario is not self._kept:
            self._kept = scenario
            self._claim()
            self._writer.submit(self._write, scenario, document.path if document else None)
        self._keep_game()

    def keep_now(self) -> bool:
        """Returns whether there is a copy of some unsaved work."""
        self.keep()
        self._writer.submit(lambda: None).result()
        return self.path.is_file() or self._game_path.is_file()

    def close(self) -> None:
        self.timer.stop()
        self.keep_now()
        self._lock.unlock()

    def _claim(self) -> None:
        if not self._lock.isLocked():
            with contextlib.suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
            self._lock.tryLock(0)

    def _write(self, scenario: Scenario | None, origin: Path | None) -> None:
        try:
            if scenario:
                write_copy(self.path, scenario, origin)
            else:
                self.path.unlink(missing_ok=True)
        except (FileError, OSError) as error:
            self._kept = None
            self._complain(error)

    def _keep_game(self) -> None:
        screen = self._window.play_screen
        table = screen.table if screen and screen.table.has_unsaved_work else None
        state = table and (id(table), len(table.history.moments))
        if state == self._kept_game:
            return
        self._claim()
        try:
            if table:
                table.write_to(self._game_path)
            else:
                self._game_path.unlink(missing_ok=True)
            self._kept_game = state
        except (FileError, OSError) as error:
            self._complain(error)

    def _complain(self, error: Exception) -> None:
        if not self._has_complained:
            self._has_complained = True
            self.failed.emit(f"Autosave is not working, so save often. {error}")

    # After a crash.

    def offer(self) -> None:
        """One at a time, newest first, until one is taken."""
        for copy in copies_in(self._folder):
            what = f"unsaved changes to “{copy.name}”, from {in_words(copy.made)}"
            if self._offer(copy.path, what, functools.partial(self._recover, copy)):
                break
        for path in sorted(self._folder.glob(f"*.{GAME_SUFFIX}")):
            made = datetime.fromtimestamp(path.stat().st_mtime)
            what = f"an unsaved game, from {in_words(made)}"
            if self._offer(path, what, functools.partial(self._recover_game, path)):
                break

    def _offer(self, path: Path, what: str, recover: Callable[[], bool]) -> bool:
        lock = _lock_of(path)
        if not lock.tryLock(0):
            return False
        text = f"Wartable did not close properly. It has kept {what}."
        answer = ask(self._window, "Recover your work", text, RECOVER, DISCARD, way_out=LATER)
        is_recovered = False
        try:
            is_recovered = answer == RECOVER and recover()
        except FileError as error:
            self._window.files.report("The work was not recovered", error)
        if answer == DISCARD or (is_recovered and self.keep_now()):
            path.unlink(missing_ok=True)
        lock.unlock()
        return is_recovered

    def _recover(self, copy: Copy) -> bool:
        scenario = read_copy(copy, find_schema)
        if not self._window.files.may_drop_work():
            return False
        self._window.show_document(scenario, copy.origin)
        self._window.document.history.resetClean()
        origin = copy.origin
        if origin and origin.is_file() and origin.stat().st_mtime > copy.made.timestamp():
            self._window.design.home_file.doubt()
        return True

    def _recover_game(self, path: Path) -> bool:
        replay = read_replay(path)
        resume(self._window, replay, replay.seats)
        if screen := self._window.play_screen:
            screen.table.path, screen.table.has_unsaved_work = None, True
            self._window.update_actions()
        return screen is not None
