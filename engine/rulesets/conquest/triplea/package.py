"""The files of one map, whether they lie in a folder or in a zip."""

import os
import zipfile
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath

import yaml

from model.files.disk import MAX_FILE_BYTES, MEGABYTE, decoded, read_bytes
from model.files.errors import FileError

MAX_FILES = 100_000
MAX_UNPACKED_BYTES = 2048 * MEGABYTE
POLYGONS = "polygons.txt"

_DEEPEST = 7
_GAME_DEPTH = 3
"""How many folders above a game's XML the polygons may lie."""
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


class Package:
    """Files are named by their path from the folder of the polygons, in any letter case."""

    def __init__(self, source: Path) -> None:
        self._zip: zipfile.ZipFile | None = None
        self.source = self._top = source
        if not source.exists():
            raise FileError(source, "there is no such file or folder")
        if source.suffix.lower() == ".xml" and source.is_file():
            self._top = _folder_of(source)
        if self._top.is_dir():
            found = _walk(self._top)
        else:
            self._zip = _opened(source)
            found = [name for name in self._zip.namelist() if not name.endswith(("/", "\\"))]
        paths = {name: PurePosixPath(name.replace("\\", "/")) for name in found}
        self._paths = {name: path for name, path in paths.items() if not _is_litter(path)}
        root = self._root()
        self.files = {
            str(path.relative_to(root)).lower(): name
            for name, path in self._paths.items()
            if path.is_relative_to(root)
        }

    def close(self) -> None:
        if self._zip:
            self._zip.close()

    def place(self, name: str) -> str:
        """For messages."""
        return str(self._top / self.files.get(name.lower(), name))

    def content(self, name: str) -> bytes | None:
        stored = self.files.get(name.lower())
        return None if stored is None else self._read(stored)

    def text(self, name: str) -> str:
        """Empty if there is no such file."""
        return decoded(self.content(name) or b"", self.place(name))

    def spelling(self, name: str) -> str:
        """The file's own name, in its own letter case."""
        return self._paths[self.files[name]].name

    def games(self) -> dict[str, str]:
        """By file name, where each game is stored."""
        if self._top != self.source:
            return {self.source.name: str(self.source.resolve())}
        found = {name: path for name, path in self._paths.items() if path.suffix.lower() == ".xml"}
        usual = [name for name, path in found.items() if "games" in str(path).lower().split("/")]
        if not found:
            raise FileError(self.source, "holds no game: there is no XML file in it")
        return {found[name].name: name for name in sorted(usual or found, key=str.lower)}

    def game(self, file_name: str) -> tuple[bytes, str]:
        """Its content, and its place for messages."""
        stored = self.games()[file_name]
        return self._read(stored), str(self._top / stored)

    def notes(self, file_name: str) -> str:
        wanted = f"{PurePosixPath(file_name).stem}.notes.html".lower()
        found = (name for name, path in self._paths.items() if path.name.lower() == wanted)
        return next((decoded(self._read(name), name) for name in found), "")

    def titles(self) -> dict[str, str]:
        """By file name, the titles that `map.yml` gives. TripleA remakes a faulty one too."""
        for name, path in self._paths.items():
            if path.name.lower() == "map.yml":
                try:
                    games = yaml.load(self._read(name), yaml.BaseLoader)["games"]
                    pairs = [(game["file_name"], game["game_name"]) for game in games]
                    return {file: title for file, title in pairs if isinstance(title, str)}
                except (yaml.YAMLError, LookupError, TypeError, RecursionError):
                    break
        return {}

    def _root(self) -> PurePosixPath:
        found = [path.parent for path in self._paths.values() if path.name.lower() == POLYGONS]
        if not found:
            raise FileError(self.source, f"is not a TripleA map: it has no {POLYGONS}")
        depth = min(len(path.parts) for path in found)
        shallowest = [path for path in found if len(path.parts) == depth]
        if len(shallowest) > 1:
            raise FileError(self.source, f"holds {len(shallowest)} maps. Choose the folder of one")
        return shallowest[0]

    def _read(self, stored: str) -> bytes:
        if self._zip is None:
            return read_bytes(self._top / stored)
        try:
            with self._zip.open(stored) as file:
                content = file.read(MAX_FILE_BYTES + 1)
        except _ZIP_FAULTS as error:
            raise FileError(self._top / stored, f"cannot be unpacked ({error})") from None
        if len(content) > MAX_FILE_BYTES:
            limit = MAX_FILE_BYTES // MEGABYTE
            raise FileError(self._top / stored, f"is larger than the limit of {limit} MB")
        return content


def _is_litter(path: PurePosixPath) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in path.parts)


def _folder_of(game: Path) -> Path:
    for folder in game.resolve().parents[:_GAME_DEPTH]:
        beside = (file.name.lower() for file in folder.glob("*"))
        if POLYGONS in beside:
            return (
                folder.parent
                if (folder.parent / "map.yml").is_file() and folder.name == "map"
                else folder
            )
        if (folder / "map" / POLYGONS).is_file():
            return folder
    raise FileError(game, f"has no {POLYGONS} beside or above it. Leave it in its map's folder")


def _walk(top: Path) -> list[str]:
    """Without links, which could lead out of the folder."""
    found: list[str] = []
    for folder, inner, files in os.walk(top):
        here = Path(folder)
        is_deep = len(here.relative_to(top).parts) >= _DEEPEST
        inner[:] = [] if is_deep else sorted(name for name in inner if not name.startswith("."))
        paths = (here / name for name in sorted(files))
        found += [
            path.relative_to(top).as_posix()
            for path in paths
            if path.is_file() and not path.is_symlink()
        ]
        if len(found) > MAX_FILES:
            raise FileError(top, f"holds more than the limit of {MAX_FILES:,} files")
    return found


def _opened(source: Path) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(source)
    except _ZIP_FAULTS:
        raise FileError(source, "is not a zip, or is damaged or cut off") from None
    if refusal := _refusal(archive.infolist()):
        archive.close()
        raise FileError(source, refusal)
    return archive


def _refusal(entries: list[zipfile.ZipInfo]) -> str | None:
    if len(entries) > MAX_FILES:
        return f"holds more than the limit of {MAX_FILES:,} files"
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        return f"would unpack to more than the limit of {MAX_UNPACKED_BYTES // MEGABYTE:,} MB"
    for entry in entries:
        path = PureWindowsPath(entry.filename)
        if path.anchor or ".." in path.parts:
            return f"the path “{entry.filename}” leads outside the zip"
    return None
