"""A batch on disk, as JSON Lines: a heading, the scenario, and each game as it ends."""

import codecs
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import BinaryIO, Literal, TypeVar

from pydantic import AwareDatetime, BaseModel, ValidationError

from engine.playtest.observer import GameRecord
from engine.playtest.plan import Plan, edition_of, packed
from engine.registry import code_edition, find_schema
from model.files.disk import MAX_FILE_BYTES, write_atomically
from model.files.errors import FileError, WriteError
from model.files.records import ContentError
from model.files.scenario_file import from_data
from model.files.versions import NewerFormatError, Upgrade, upgraded, upgrades_due
from model.schema.scenario import Scenario

UPGRADES: tuple[Upgrade, ...] = ()
"""Each is given every line of a file from its version, but the scenario, which has its own."""
SUFFIX = ".playtest"

_KIND = "wartable playtest"

AnyLine = TypeVar("AnyLine", bound=BaseModel)


class Heading(BaseModel, frozen=True):
    format: int
    kind: Literal["wartable playtest"]
    wartable: str
    started: AwareDatetime
    version: str
    edition: str
    rules: str
    """A fingerprint of the code of the rules and their bots."""
    plan: Plan

    def has_todays_rules(self, scenario: Scenario) -> bool:
        """Under others, the same seeds may give other games."""
        return self.rules == code_edition(scenario.ruleset)


class Journal:
    def __init__(self, path: Path) -> None:
        """Raises FileError unless the file is one."""
        self.path = path
        with self._opened() as file:
            self.heading, self._due = self._heading(file.readline(MAX_FILE_BYTES))

    @classmethod
    def begin(cls, path: Path, scenario: Scenario, plan: Plan) -> "Journal":
        heading = Heading(
            format=len(UPGRADES) + 1,
            kind="wartable playtest",
            wartable=version("wartable"),
            started=datetime.now(UTC),
            version=scenario.version,
            edition=edition_of(scenario),
            rules=code_edition(scenario.ruleset),
            plan=plan,
        )
        write_atomically(path, f"{heading.model_dump_json()}\n{packed(scenario)}\n".encode())
        return cls(path)

    @property
    def crash_folder(self) -> Path:
        return self.path.with_name(f"{self.path.stem}-crashes")

    def is_for(self, scenario: Scenario, plan: Plan) -> bool:
        """Whether its games are the very ones that this plan would play."""
        heading = self.heading
        alike = heading.plan.but(games=plan.games, within=plan.within, patience=plan.patience)
        is_same = alike == plan and heading.edition == edition_of(scenario)
        return is_same and not self._due and heading.has_todays_rules(scenario)

    def aim_for(self, plan: Plan) -> None:
        """Note that more or fewer games are now wanted."""
        if plan != self.plan():
            self._append(json.dumps({"plan": plan.model_dump(mode="json")}))

    def scenario(self) -> Scenario:
        with self._opened() as file:
            file.readline(MAX_FILE_BYTES)
            line = file.readline(MAX_FILE_BYTES)
        try:
            return from_data(json.loads(line), find_schema)
        except (ContentError, ValueError, RecursionError) as error:
            raise FileError(self.path, f"its scenario cannot be read: {error}", 2) from None

    def plan(self) -> Plan:
        """The latest."""
        plan = self.heading.plan
        for aim in self._read(b'{"plan"', _Aim):
            plan = aim.plan
        return plan

    def count(self) -> int:
        return sum(1 for _ in self._lines(b'{"number"'))

    def games(self) -> Iterator[GameRecord]:
        """A line that is damaged or cut off is passed over, and its game is played again."""
        return self._read(b'{"number"', GameRecord)

    def add(self, game: GameRecord) -> None:
        self._append(game.model_dump_json(exclude_defaults=True))

    def _append(self, line: str) -> None:
        try:
            with self.path.open("r+b") as file:
                file.seek(-1, os.SEEK_END)
                mending = "" if file.read(1) == b"\n" else "\n"
                file.write(f"{mending}{line}\n".encode())
        except OSError as error:
            raise WriteError(self.path, f"cannot be written ({error.strerror})") from None

    def _read(self, start: bytes, line_class: type[AnyLine]) -> Iterator[AnyLine]:
        for line in self._lines(start):
            try:
                yield line_class.model_validate(upgraded(json.loads(line), self._due))
            except (ValueError, RecursionError):
                continue

    def _lines(self, start: bytes) -> Iterator[bytes]:
        with self._opened() as file:
            while line := file.readline(MAX_FILE_BYTES):
                if line.startswith(start):
                    yield line

    @contextmanager
    def _opened(self) -> Iterator[BinaryIO]:
        try:
            with self.path.open("rb") as file:
                yield file
        except OSError as error:
            raise FileError(self.path, f"cannot be read ({error.strerror})") from None

    def _heading(self, line: bytes) -> tuple[Heading, Sequence[Upgrade]]:
        try:
            data = json.loads(line.removeprefix(codecs.BOM_UTF8))
        except (ValueError, RecursionError):
            data = None
        if not isinstance(data, dict) or data.get("kind") != _KIND:
            raise FileError(self.path, "this is not a Wartable playtest", 1)
        try:
            due = upgrades_due(data.get("format"), UPGRADES)
            return Heading.model_validate(upgraded(data, due)), due
        except NewerFormatError as error:
            raise FileError(self.path, str(error), 1) from None
        except ValidationError:
            raise FileError(self.path, "its heading is damaged", 1) from None


class _Aim(BaseModel):
    plan: Plan
