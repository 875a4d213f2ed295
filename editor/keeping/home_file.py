"""The file of the open document: saves to it, and notices when something else changes it."""

import contextlib
import hashlib
from collections.abc import Mapping
from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from editor.background import Background
from editor.document import Document
from engine import library
from model.edits.values import EditError
from model.files.copies import back_up
from model.files.disk import read_bytes
from model.files.errors import FileError
from model.files.patches import patch_between
from model.files.scenario_file import save
from model.pictures import used_images
from model.schema.scenario import Scenario
from model.variants.editing import rebased
from model.variants.family import named_base

_LOOK_EVERY_MS = 1000


def _stamp(path: Path | None) -> tuple[int, int] | None:
    with contextlib.suppress(OSError):
        if path:
            status = path.stat()
            return status.st_mtime_ns, status.st_size
    return None


def _fingerprint(path: Path | None) -> bytes | None:
    try:
        return hashlib.sha256(read_bytes(path)).digest() if path else None
    except FileError:
        return None


def kept_in_backups(path: Path, pictures: Mapping[str, bytes]) -> str:
    """Puts a file that is about to be replaced there. Returns a sentence if that fails."""
    if not path.is_file():
        return ""
    variant = None
    with contextlib.suppress(FileError):
        variant = library.load(path) if named_base(path) else None
    try:
        back_up(path, pictures, variant if variant and variant.extends else None)
    except FileError as error:
        return f" No backup was made: {error}."
    return ""


def _base_stamps(scenario: Scenario) -> object:
    return [_stamp(base.path) for base in scenario.extends.lineage()] if scenario.extends else []


class HomeFile(QObject):
    """It polls, since file watchers lose track of a file that is replaced or on a network."""

    told = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._background = Background(self)
        self._agree_with_disk(document.scenario)
        self.timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self.timer.timeout.connect(self._look)
        self.timer.timeout.connect(self._look_at_base)
        self.timer.start()

    def _agree_with_disk(self, scenario: Scenario) -> None:
        self._seen = _stamp(self._document.path)
        self._known = _fingerprint(self._document.path)
        self._bases_seen: object = []
        self._pictures = used_images(scenario)
        """Those that the file names, which a save may clear away."""

    def doubt(self) -> None:
        """The document did not come from the file as it is now."""
        self._known = None

    def was_changed_outside(self) -> bool:
        return _fingerprint(self._document.path) not in (self._known, None)

    def save_to(self, path: Path, with_comments: bool = True) -> None:
        """Raises FileError. What the file held goes to the backups, if they can take it."""
        document = self._document
        trouble = kept_in_backups(path, self._pictures if path == document.path else {})
        save(document.scenario, path, comments_from=document.path if with_comments else None)
        document.path = path
        document.history.setClean()
        self._agree_with_disk(document.scenario)
        self.told.emit(f"Saved {path.name}.{trouble}")

    def reload(self) -> None:
        """As an edit, so that it can be undone. Raises FileError."""
        assert self._document.path
        self._take(library.load(self._document.path))

    def _take(self, scenario: Scenario) -> None:
        document = self._document
        assert document.path
        if scenario.ruleset != document.scenario.ruleset:
            raise FileError(document.path, "now has other rules. Open it afresh")
        document.edit("Reload the file", lambda old: old if old == scenario else scenario)
        document.history.setClean()
        self._agree_with_disk(scenario)
        self.told.emit(f"Reloaded {document.path.name}, which was changed outside Wartable.")

    def _look(self) -> None:
        document, path = self._document, self._document.path
        if path is None or _stamp(path) == self._seen:
            return
        self._seen = seen = _stamp(path)
        if seen is None:
            document.history.resetClean()
            self.told.emit(f"{path.name} has gone from the disk. Save to write it again.")
        elif not self.was_changed_outside():
            return
        elif document.is_modified:
            self.told.emit(f"{path.name} was changed outside Wartable. Saving will ask what to do.")
        else:
            self._background.run(lambda: library.load(path), lambda read: self._read(seen, read))

    def _look_at_base(self) -> None:
        scenario = self._document.scenario
        if (base := scenario.extends) is None or (
            stamps := _base_stamps(scenario)
        ) == self._bases_seen:
            return
        self._bases_seen = stamps
        path = None if self._document.is_modified else self._document.path

        def following() -> Scenario | None:
            now = library.load(base.path)
            if now.ruleset == scenario.ruleset and not patch_between(base.scenario, now):
                return None
            return library.load(path) if path else rebased(scenario, now)

        self._background.run(following, lambda job: self._follow(scenario, job))

    def _follow(self, scenario: Scenario, job: Future[Scenario | None]) -> None:
        document = self._document
        if document.scenario is not scenario:
            self._bases_seen = []
            return
        try:
            followed = job.result()
        except (FileError, EditError) as error:
            self.told.emit(f"The variant no longer follows its base. {error}")
            return
        if followed and followed.ruleset == scenario.ruleset:
            was_clean = not document.is_modified
            document.edit("Follow the base", lambda _: followed)
            if was_clean:
                document.history.setClean()
            self.told.emit("Its base was changed, and this variant has followed.")

    def _read(self, seen: tuple[int, int], read: Future[Scenario]) -> None:
        if self._document.is_modified or seen != _stamp(self._document.path):
            return
        try:
            self._take(read.result())
        except FileError as error:
            self.told.emit(f"The changed file was not reloaded. {error}")
