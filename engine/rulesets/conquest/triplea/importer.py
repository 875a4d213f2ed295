"""Import TripleA, as the editor and the command line meet it."""

import contextlib
import html
import re
from collections.abc import Mapping
from pathlib import Path

from engine.exchange import HEADINGS, Findings, Importer
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.triplea.package import Package
from model.files.disk import read_text
from model.files.errors import FileError
from model.progress import Progress
from model.sentences import counted

_TITLE = re.compile(r"""<info\s[^>]*?name\s*=\s*(["'])(.*?)\1""", re.IGNORECASE)
_LISTING = "map.yml"
_HEAD = 100_000


class TripleAImporter(Importer[ConquestScenario]):
    title = "TripleA"
    patterns = ("*.xml", "*.zip", _LISTING)

    def recognises(self, source: Path) -> bool:
        if source.name.lower() == _LISTING:
            # A scenario may have that name too.
            with contextlib.suppress(FileError):
                return "ruleset" not in read_text(source)
        return source.is_dir() or any(map(Path(source.name.lower()).match, self.patterns))

    def games(self, source: Path) -> Mapping[str, str]:
        with contextlib.closing(_package(source)) as package:
            titles = package.titles()
            return {name: titles.get(name) or _title(package, name) for name in package.games()}

    def read(self, source: Path, game: str, progress: Progress) -> ConquestScenario:
        # Here, so that playing a game does not wait for what only importing needs.
        from engine.rulesets.conquest.triplea.reading.scenario import read_scenario

        with contextlib.closing(_package(source)) as package:
            return read_scenario(package, game, progress)

    def findings(self, scenario: ConquestScenario) -> Findings:
        report = scenario.triplea.report if scenario.triplea else {}
        return {kind: text.splitlines() for kind, text in report.items()}


def caveats(scenario: ConquestScenario) -> list[str]:
    if not (kept := TripleAImporter().findings(scenario).get("kept")):
        return []
    return [
        "This scenario came from TripleA, and its import report has "
        f"{counted(len(kept), 'entry', 'entries')} under “{HEADINGS['kept']}”. "
        "The results may not hold for the game as TripleA plays it."
    ]


def _package(source: Path) -> Package:
    return Package(source.parent if source.name.lower() == _LISTING and source.exists() else source)


def _title(package: Package, name: str) -> str:
    match = _TITLE.search(package.game(name)[0][:_HEAD].decode(errors="replace"))
    return html.unescape(match[2]) if match else name
