"""Opens scenarios: a designer's files, the shipped scenarios and the templates."""

import difflib
from pathlib import Path

import scenarios
from engine.registry import find_schema
from model.files import scenario_file
from model.files.errors import FileError
from model.schema.scenario import Scenario

SHIPPED_FOLDER = Path(scenarios.__file__).parent


def _by_id(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def shipped() -> dict[str, Path]:
    return _by_id(SHIPPED_FOLDER)


def templates() -> dict[str, Path]:
    return _by_id(SHIPPED_FOLDER / "templates")


def locate(source: Path | str) -> Path:
    """The file meant by a path or, where there is no such file, by a shipped scenario's id."""
    path, known = Path(source), shipped()
    if path.is_file():
        return path
    if str(source).lower() in known:
        return known[str(source).lower()]
    if path.is_dir():
        raise FileError(source, "is a folder, not a scenario file")
    nearest = difflib.get_close_matches(str(source), known, n=1)
    hint = f"; did you mean {nearest[0]}?" if nearest else ""
    raise FileError(source, f"there is no such file or shipped scenario{hint}")


def load(source: Path | str) -> Scenario:
    """Read a scenario from a file, or a shipped one by its id. Raises FileError."""
    return scenario_file.read(locate(source), find_schema)
