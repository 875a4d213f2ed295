"""Opens scenarios: a designer's files, the shipped scenarios and the templates."""

import difflib
import itertools
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import scenarios
from engine.registry import failure_of, find_schema, plug_in_templates
from model.files.errors import FileError
from model.files.opening import read_scenario
from model.schema.scenario import Base, Scenario

SHIPPED_FOLDER = Path(scenarios.__file__).parent
_HEADING_LINES = 30


def _by_id(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def shipped() -> dict[str, Path]:
    return _by_id(SHIPPED_FOLDER)


def shipped_in_order() -> list[tuple[str, Path]]:
    """By ruleset, the smallest first, and each variant after its base. None is loaded."""
    paths = shipped()

    def place(key: str) -> tuple[str, int, str]:
        base = paths.get(_heading_value(paths[key], "extends"), paths[key])
        return _heading_value(base, "ruleset"), base.stat().st_size, key

    return [(key, paths[key]) for key in sorted(paths, key=place)]


def templates() -> dict[str, Path]:
    outside = {path.stem: path for path in plug_in_templates()}
    own = _by_id(SHIPPED_FOLDER / "templates")
    return own | {key: path for key, path in outside.items() if key not in own}


class Template(NamedTuple):
    id: str
    ruleset: str
    path: Path
    is_alone: bool
    """Whether its ruleset has no other."""

    def failure(self) -> str | None:
        """Why it cannot be used, or None if it can. Only a plug-in's is read to find out."""
        if why := failure_of(self.ruleset):
            return why
        try:
            if self.path in plug_in_templates():
                load(self.path)
        except FileError as error:
            return f"the template “{self.id}” cannot be read ({error})"
        return None


def listed_templates() -> list[Template]:
    """By ruleset, and without loading any."""
    paths = templates()
    outside = plug_in_templates()
    rulesets = {key: outside.get(path) or ruleset_named_in(path) for key, path in paths.items()}
    counts = Counter(rulesets.values())
    return [
        Template(key, rulesets[key], paths[key], counts[rulesets[key]] == 1)
        for key in sorted(paths, key=rulesets.__getitem__)
    ]


def ruleset_named_in(path: Path) -> str:
    return _heading_value(path, "ruleset")


def _heading_value(path: Path, key: str) -> str:
    """Shipped files are as saving writes them, so it is on one of the first lines, alone."""
    with path.open(encoding="utf-8") as lines:
        heading = itertools.islice(lines, _HEADING_LINES)
        return next((line.split()[1] for line in heading if line.startswith(f"{key}:")), "")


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
    return read_scenario(locate(source), find_schema, shipped())


def as_base(source: Path | str) -> Base:
    """A scenario, for a variant to extend. Raises FileError."""
    path = locate(source)
    ids = (key for key, each in shipped().items() if each.resolve() == path.resolve())
    return Base(load(path), path, next(ids, ""))
