"""How a ruleset reads and writes the files of other programs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import ClassVar, Generic, Literal, NamedTuple, TypeAlias

from model.edits.values import AnyScenario
from model.progress import Progress

Kind = Literal["mistake", "kept", "changed", "left_out", "played"]

HEADINGS: Mapping[Kind, str] = {
    "mistake": "Likely mistakes in the map",
    "kept": "Kept, but not played",
    "changed": "Changed on the way in",
    "left_out": "Left behind",
    "played": "Played",
}

Findings: TypeAlias = Mapping[Kind, Sequence[str]]
Artist: TypeAlias = Callable[[str, str, str | None], bytes]
"""Draws an item as a small square PNG. It takes the collection, the id and the owning power."""


class Renaming(NamedTuple):
    """A name that the other program cannot hold."""

    collection: str
    id: str
    name: str
    offered: str


Names: TypeAlias = Mapping[tuple[str, str], str]
"""By collection and id, the names to write in place of those that are offered."""


class ExportPlan(NamedTuple):
    losses: Sequence[str]
    """What the other program cannot express, in sentences."""
    renamings: Sequence[Renaming]


class ExchangeError(Exception):
    """Says why the scenario cannot be exported as it is, or with the names given."""


class Importer(ABC, Generic[AnyScenario]):
    """Its methods raise FileError."""

    title: ClassVar[str]
    """The other program's name."""
    patterns: ClassVar[tuple[str, ...]]
    """For the file dialog, such as *.zip."""

    @abstractmethod
    def recognises(self, source: Path) -> bool:
        """Quickly, by the name alone. The source may be a folder."""

    @abstractmethod
    def games(self, source: Path) -> Mapping[str, str]:
        """The title of each game in the source, by its file's name. There is at least one."""

    @abstractmethod
    def read(self, source: Path, game: str, progress: Progress) -> AnyScenario: ...

    @abstractmethod
    def findings(self, scenario: AnyScenario) -> Findings:
        """The import report, which travels with the scenario. Empty if this did not read it."""


class Exporter(ABC, Generic[AnyScenario]):
    """Writes a folder, or a zip where the target is named so."""

    title: ClassVar[str]
    advice: ClassVar[str] = ""
    """What to do with an export."""

    @abstractmethod
    def plan(self, scenario: AnyScenario, names: Names) -> ExportPlan:
        """What to tell the designer before anything is written. Raises ExchangeError."""

    @abstractmethod
    def files(
        self, scenario: AnyScenario, name: str, names: Names, artist: Artist, progress: Progress
    ) -> Mapping[str, bytes]:
        """By path within the folder, which will be called `name`."""
