"""A batch on disk, as JSON Lines: a heading, the scenario, and each game as it ends."""

import codecs
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import BinaryIO, Literal

from pydantic import AwareDatetime, BaseModel, ValidationError

from engine.playtest.observer import GameRecord
from engine.playtest.plan import Plan, edition_of, packed
from engine.registry import find_schema
from model.files.disk import MAX_FILE_BYTES, write_atomically
from model.files.errors import FileError, WriteError
from model.files.records import ContentError
from model.files.scenario_file import from_data
from model.schema.scenario import Scenario

JOURNAL_FORMAT = 1
SUFFIX = ".playtest"

_KIND = "wartable playtest"


class Heading(BaseModel, frozen=True):
    format: int
    kind: Literal["wartable playtest"]
    wartable: str
    started: AwareDatetime
    version: str
    edition: str
    plan: Plan

    @property
    def is_from_this_wartable(self) -> bool:
        """Under another, the same seeds may give other games."""
        return self.wartable == version("wartable")


class Journal:
    def __init__(self, path: Path) -> None:
        """Raises FileError unless the file is one."""
        self.path = path
        with self._opened() as file:
            self.heading = self._heading(file.readline(MAX_FILE_BYTES))

    @classmethod
    def begin(cls, path: Path, scenario: Scenario, plan: Plan) -> "Journal":
        heading = Heading(
            format=JOURNAL_FORMAT,
            kind="wartable playtest",
            wartable=version("wartable"),
            started=datetime.now(UTC),
            version=scenario.version,
            edition=edition_of(scenario),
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
        return is_same and heading.is_from_this_wartable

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
        for line in self._lines(b'{"plan"'):
            try:
                plan = _Aim.model_validate_json(line).plan
            except ValidationError:
                continue
        return plan

    def count(self) -> int:
        return sum(1 for _ in self._lines(b'{"number"'))

    def games(self) -> Iterator[GameRecord]:
        """A line that is damaged or cut off is passed over, and its game is played again."""
        for line in self._lines(b'{"number"'):
            try:
                yield GameRecord.model_validate_json(line)
            except ValidationError:
                continue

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

    def _heading(self, line: bytes) -> Heading:
        try:
            data = json.loads(line.removeprefix(codecs.BOM_UTF8))
        except (ValueError, RecursionError):
            data = None
        if not isinstance(data, dict) or data.get("kind") != _KIND:
            raise FileError(self.path, "this is not a Wartable playtest", 1)
        written = data.get("format")
        if isinstance(written, int) and written > JOURNAL_FORMAT:
            cause = f"it has version {written}, and this Wartable reads up to {JOURNAL_FORMAT}"
            raise FileError(self.path, f"{cause}. Update Wartable to open it", 1)
        try:
            return Heading.model_validate(data)
        except ValidationError:
            raise FileError(self.path, "its heading is damaged", 1) from None


class _Aim(BaseModel):
    plan: Plan
