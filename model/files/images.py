"""The pictures that a scenario names, which lie in its own folder tree.

A snapshot holds their bytes, so they go wherever it goes: through undo, or to a new folder.
"""

import contextlib
import hashlib
import itertools
import re
from collections.abc import Container, Iterable, Iterator
from pathlib import Path, PurePosixPath, PureWindowsPath

from model.edits.items import unused_id
from model.edits.values import AnyScenario
from model.files.disk import read_bytes, read_text, write_atomically
from model.files.errors import FileError, WriteError
from model.pictures import named_pictures, used_images, with_images, with_pictures_renamed
from model.schema.scenario import Scenario

_FINGERPRINT_DIGITS = 8
_LONGEST_STEM = 50
_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".bmp", ".gif", ".tif", ".tiff", ".webp")
_STORED_NAME = re.compile(rf"(?<![\w./-])[\w.-]{{1,99}}-[0-9a-f]{{{_FINGERPRINT_DIGITS}}}\.\w+")


def stored_name(original: str, content: bytes) -> str:
    """A plain file name, made from the original and a fingerprint of the picture."""
    path = PurePosixPath(original)
    fingerprint = hashlib.sha256(content).hexdigest()[:_FINGERPRINT_DIGITS]
    stem = unused_id((), path.stem.removesuffix(f"-{fingerprint}")[:_LONGEST_STEM])
    suffix = path.suffix.lower() if _has_picture_suffix(original) else ""
    return f"{stem}-{fingerprint}{suffix}"


def with_images_read(scenario: AnyScenario, folder: Path) -> AnyScenario:
    """A picture that cannot be read is left out, for validation to report."""
    found = {name: _content(folder, name) for name in set(named_pictures(scenario).values())}
    return with_images(scenario, {name: each for name, each in found.items() if each is not None})


def write_images(scenario: AnyScenario, folder: Path, but: Container[str] = ()) -> AnyScenario:
    """Put the pictures in the folder. Returns the scenario with the names that they have there."""
    images = used_images(scenario).items()
    return with_pictures_renamed(
        scenario,
        {name: _stored_in(folder, name, content) for name, content in images if name not in but},
    )


def copies_named_in(path: Path) -> set[str]:
    """The pictures in a scenario file that seem, by their names, to be copies made by saving."""
    try:
        return set(_STORED_NAME.findall(read_text(path)))
    except FileError:
        return set()


def remove_unused_copies(folder: Path, names: Iterable[str]) -> None:
    """Spares any that has been retouched, or that a scenario in or just above the folder names."""
    with contextlib.suppress(FileError, OSError):
        copies = {name for name in names if _is_untouched_copy(folder, name)}
        homes = (folder.resolve(), folder.resolve().parent) if copies else ()
        for other in (file for home in homes for file in home.glob("*.[yY]*[mM][lL]*")):
            text = read_text(other)
            copies = {name for name in copies if name not in text}
        for name in copies:
            (folder / name).unlink()


def underlay_content(scenario: Scenario) -> bytes | None:
    return scenario.images.get(scenario.underlay.file) if scenario.underlay else None


def possible_names(wish: str, content: bytes) -> Iterator[str]:
    yield wish
    stored = stored_name(wish, content)
    yield stored
    yield from (f"{number}-{stored}" for number in itertools.count(2))


def _stored_in(folder: Path, wish: str, content: bytes) -> str:
    for name in possible_names(wish, content):
        if _content(folder, name) == content:
            break
        # A stranger must not choose the name of, say, a start-up script.
        if _is_free(folder, name) and (name != wish or _is_harmless(name, content)):
            _write(folder / name, content)
            break
    return name


def _has_picture_suffix(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES)


def _is_hidden(name: str) -> bool:
    return any(part.startswith(".") and part != ".." for part in PureWindowsPath(name).parts)


def _is_harmless(name: str, content: bytes) -> bool:
    return name == stored_name(name, content) or (
        _has_picture_suffix(name) and not _is_hidden(name)
    )


def _is_untouched_copy(folder: Path, name: str) -> bool:
    content = _content(folder, name)
    return content is not None and stored_name(name, content) == name


def _is_free(folder: Path, name: str) -> bool:
    path = inside(folder, name)
    if path is None or path.exists():
        return False
    # A missing scenario folder is left for the writing to report.
    return path.parent == folder.resolve() or path.parent.is_dir()


def _write(path: Path, content: bytes) -> None:
    try:
        write_atomically(path, content)
    except WriteError as error:
        raise WriteError(path, f"the scenario's picture {error.cause}") from None


def inside(folder: Path, name: str) -> Path | None:
    """Only within the folder, so that a stranger's scenario cannot reach other files."""
    if PureWindowsPath(name).drive.startswith("\\\\"):
        # On Windows, merely resolving it would call on that server.
        return None
    try:
        path = (folder / name).resolve()
    except (OSError, ValueError, RuntimeError):
        return None
    return path if path.is_relative_to(folder.resolve()) else None


def _content(folder: Path, name: str) -> bytes | None:
    """Nothing hidden is read: a scenario in the home folder could else get a key packed."""
    path = None if _is_hidden(name) else inside(folder, name)
    try:
        return read_bytes(path) if path and path.is_file() else None
    except (FileError, OSError):
        return None
