"""The pictures that a scenario names, which lie in its own folder tree.

A snapshot holds their bytes, so they go wherever it goes: through undo, or to a new folder.
"""

import hashlib
import itertools
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from model.edits.items import unused_id
from model.edits.values import AnyScenario, set_value
from model.files.disk import read_bytes, write_atomically
from model.files.errors import FileError, WriteError
from model.schema.scenario import Scenario

_FINGERPRINT_DIGITS = 8
_LONGEST_STEM = 50


def stored_name(original: str, content: bytes) -> str:
    """A plain file name, made from the original and a fingerprint of the picture."""
    path = PurePosixPath(original)
    fingerprint = hashlib.sha256(content).hexdigest()[:_FINGERPRINT_DIGITS]
    stem = unused_id((), path.stem[:_LONGEST_STEM]).removesuffix(f"-{fingerprint}")
    suffix = path.suffix.lower() if path.suffix[1:].isalnum() else ""
    return f"{stem}-{fingerprint}{suffix}"


def with_images_read(scenario: AnyScenario, folder: Path) -> AnyScenario:
    """A picture that cannot be read is left out, for validation to report."""
    name = scenario.underlay.file if scenario.underlay else None
    content = _content(folder, name) if name else None
    return scenario if content is None else scenario.changed(images={name: content})


def write_images(scenario: AnyScenario, folder: Path) -> AnyScenario:
    """Put the pictures in the folder. Returns the scenario with the names that they have there."""
    content = underlay_content(scenario)
    if scenario.underlay is None or content is None:
        return scenario
    for name in _possible_names(scenario.underlay.file, content):
        if _content(folder, name) == content:
            break
        if _is_free(folder, name):
            _write(folder / name, content)
            break
    return set_value(scenario, ("underlay", "file"), name)


def underlay_content(scenario: Scenario) -> bytes | None:
    return scenario.images.get(scenario.underlay.file) if scenario.underlay else None


def _possible_names(wish: str, content: bytes) -> Iterator[str]:
    yield wish
    stored = stored_name(wish, content)
    yield stored
    yield from (f"{number}-{stored}" for number in itertools.count(2))


def _is_free(folder: Path, name: str) -> bool:
    path = _inside(folder, name)
    if path is None or path.exists():
        return False
    # A missing scenario folder is left for the writing to report.
    return path.parent == folder.resolve() or path.parent.is_dir()


def _write(path: Path, content: bytes) -> None:
    try:
        write_atomically(path, content)
    except WriteError as error:
        raise WriteError(path, f"the scenario's picture {error.cause}") from None


def _inside(folder: Path, name: str) -> Path | None:
    """Only within the folder, so that a stranger's scenario cannot reach other files."""
    try:
        path = (folder / name).resolve()
    except (OSError, ValueError, RuntimeError):
        return None
    return path if path.is_relative_to(folder.resolve()) else None


def _content(folder: Path, name: str) -> bytes | None:
    path = _inside(folder, name)
    try:
        return read_bytes(path) if path and path.is_file() else None
    except (FileError, OSError):
        return None
