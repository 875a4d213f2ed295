"""Finds rulesets through their entry points."""

import functools
import hashlib
import inspect
import re
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from engine.ruleset import Ruleset
from model.schema.scenario import Scenario

ENTRY_POINT_GROUP = "wartable.rulesets"


@functools.cache
def find_ruleset(ruleset_id: str) -> Ruleset[Any]:
    """Raises LookupError, saying why, for one that is missing or fails to load."""
    installed = entry_points(group=ENTRY_POINT_GROUP)
    if ruleset_id not in installed.names:
        names = ", ".join(sorted(installed.names)) or "none"
        raise LookupError(f"the ruleset “{ruleset_id}” is not installed (installed: {names})")
    entry = installed[ruleset_id]
    try:
        ruleset = entry.load()()
    except Exception as error:
        cause = f"{entry.value} raised {type(error).__name__}: {error}"
        raise LookupError(f"the ruleset “{ruleset_id}” failed to load ({cause})") from error
    if not isinstance(ruleset, Ruleset):
        cause = f"{entry.value} is not a Ruleset"
        raise LookupError(f"the ruleset “{ruleset_id}” failed to load ({cause})")
    return ruleset


@functools.cache
def code_edition(ruleset_id: str) -> str:
    """Changes with the ruleset's source, since a version number may stay as it was."""
    ruleset_class = type(find_ruleset(ruleset_id))
    source = Path(inspect.getfile(ruleset_class))
    is_in_package = "." in ruleset_class.__module__ or source.stem == "__init__"
    digest = hashlib.sha256()
    for path in sorted(source.parent.rglob("*.py")) if is_in_package else [source]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def failure_of(ruleset_id: str) -> str | None:
    """Why the ruleset cannot be used, or None if it can."""
    try:
        find_ruleset(ruleset_id)
    except LookupError as error:
        return str(error)
    return None


def failures() -> dict[str, str]:
    """By id, why each installed ruleset that fails to load does so."""
    return {name: why for name in _installed() if (why := failure_of(name))}


def working_rulesets() -> list[str]:
    return [name for name in _installed() if not failure_of(name)]


def _installed() -> list[str]:
    return sorted(entry_points(group=ENTRY_POINT_GROUP).names)


@functools.cache
def plug_in_templates() -> dict[Path, str]:
    """With its ruleset, each `templates/ID.yaml` or `ID-….yaml` in a ruleset's top package.

    Nothing is imported to find them.
    """
    found = {}
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda each: each.name):
        package = re.split(r"[.:]", entry.value)[0].strip()
        spec = find_spec(package) if package.isidentifier() else None
        for folder in (spec and spec.submodule_search_locations) or ():
            for path in sorted(Path(folder, "templates").glob("*.yaml")):
                if f"{path.stem}-".startswith(f"{entry.name}-"):
                    found[path] = entry.name
    return found


def find_schema(ruleset_id: str) -> type[Scenario]:
    schema: type[Scenario] = find_ruleset(ruleset_id).schema
    return schema


def ruleset_of(scenario: Scenario) -> Ruleset[Any]:
    return find_ruleset(scenario.ruleset)
