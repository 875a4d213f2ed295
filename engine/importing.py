"""Finds the importer for a file among the installed rulesets, and the game that is meant."""

from collections.abc import Mapping
from importlib.metadata import entry_points
from pathlib import Path, PureWindowsPath
from typing import Any

from engine.exchange import Findings, Importer
from engine.registry import ENTRY_POINT_GROUP, failure_of, find_ruleset, ruleset_of
from model.files.errors import FileError
from model.schema.scenario import Scenario


def importers() -> list[Importer[Any]]:
    working = (
        name for name in sorted(entry_points(group=ENTRY_POINT_GROUP).names) if not failure_of(name)
    )
    return [importer for name in working for importer in find_ruleset(name).importers]


def importer_for(source: Path) -> Importer[Any] | None:
    return next((each for each in importers() if each.recognises(source)), None)


def findings_of(scenario: Scenario) -> Findings:
    """Its import report, which is empty if it was not imported."""
    reports = (importer.findings(scenario) for importer in ruleset_of(scenario).importers)
    return next(filter(None, reports), {})


def chosen_game(source: Path, games: Mapping[str, str], wish: str | None) -> str:
    """By its file's name or its title, in any letter case."""
    if wish is None and len(games) == 1:
        return next(iter(games))
    wanted = {(wish or "").casefold(), PureWindowsPath(wish or "").name.casefold()}
    for name, title in games.items():
        if not wanted.isdisjoint(each.casefold() for each in (name, Path(name).stem, title)):
            return name
    trouble = f"has no game “{wish}”" if wish else f"holds {len(games)} games"
    listing = "".join(f"\n  {name}  ({title})" for name, title in games.items())
    raise FileError(source, f"{trouble}. Choose one with --game:{listing}")
