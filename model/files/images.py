"""The pictures that a scenario names, which lie in its own folder tree.

A snapshot holds their bytes, so they go wherever it goes: through undo, or to a new folder.
"""

import hashlib
from pathlib import Path, PurePosixPath

from model.edits.items import unused_id
from model.edits.values import AnyScenario, set_value
from model.files.disk import read_bytes, write_atomically
from model.files.errors import FileError, WriteError
from model.schema.scenario import Scenario


def stored_name(original: str, content: bytes) -> str:
    """A file name that no different picture will have."""
    path = PurePosixPath(original)
    return f"{unused_id((), path.stem)}-{hashlib.sha256(content).hexdigest()[:8]}{path.suffix}"


def with_images_read(scenario: AnyScenario, folder: Path) -> AnyScenario:
    """A picture that cannot be read is left out, for validation to report."""
    name = scenario.underlay.file if scenario.underlay else None
    content = _content(folder, name) if name else None
    return scenario if content is None else scenario.changed(images={name: content})


def write_images(scenario: AnyScenario, folder: Path) -> AnyScenario:
    """Put the pictures in the folder. Returns the scenario with the names that they have there."""
    if scenario.underlay is None or scenario.underlay.file not in scenario.images:
        return scenario
    name = scenario.underlay.file
    content = scenario.images[name]
    if _content(folder, name) == content:
        return scenario
    path = _inside(folder, name)
    if path is None or path.exists() or not path.parent.is_dir():
        name = stored_name(name, content)
        path = folder / name
    try:
        write_atomically(path, content)
    except WriteError as error:
        raise WriteError(path, f"the scenario's picture {error.cause}") from None
    return set_value(scenario, ("underlay", "file"), name)


def underlay_content(scenario: Scenario) -> bytes | None:
    return scenario.images.get(scenario.underlay.file) if scenario.underlay else None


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
