"""Replays and saved games on disk: JSON Lines with a heading, each moment, and a position."""

import base64
import codecs
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import Base64Bytes, BaseModel, ValidationError

from engine.play.history import History, Moment
from engine.play.log import Phrase, check_details
from engine.play.saving import fingerprint
from engine.registry import find_schema
from model.files.art import art_fault
from model.files.disk import MAX_FILE_BYTES, MEGABYTE, read_bytes, write_atomically
from model.files.errors import FileError, WriteError
from model.files.records import ContentError
from model.files.scenario_file import from_data, to_data
from model.files.versions import NewerFormatError, Upgrade, upgraded, upgrades_due
from model.pictures import UNDERLAY, named_pictures
from model.schema.complaints import complaint
from model.schema.scenario import Scenario

UPGRADES: tuple[Upgrade, ...] = ()
"""Each is given every line of a file from its version. The scenario has versions of its own."""
SUFFIX = "jsonl"

_KIND = "wartable replay"
_SNIFFED_BYTES = 400
_DAMAGED = "this line is damaged or cut off"

AnyLine = TypeVar("AnyLine", bound=BaseModel)


class _Heading(BaseModel):
    format: int
    kind: Literal["wartable replay"]
    wartable: str
    seed: int
    max_rounds: int
    seats: dict[str, str]
    phrases: dict[str, Phrase]
    scenario: dict[str, Any]
    images: dict[str, Base64Bytes] = {}


class _Ending(BaseModel):
    position: dict[str, Any]
    fingerprint: str


@dataclass
class Replay:
    path: Path
    history: History
    seats: dict[str, str]
    line_numbers: list[int]
    """Of each moment."""
    position: dict[str, Any] | None = None
    """A saved game has one."""
    damage: FileError | None = None
    """Why the rest of the file could not be read."""

    def shortfall(self) -> str:
        """Where and why it stops, unless at the game's end or at a saved position."""
        if not self.damage and (self.history.result or self.position):
            return ""
        stop = f"The replay stops in {self.history.view_at(self.history.last).round_name}"
        if self.damage:
            return f"{stop}, at line {self.damage.line} of its file: {self.damage.cause}."
        return f"{stop}, after line {self.line_numbers[-1]} of its file, before the game's end."


def write_replay(
    path: Path, history: History, seats: Mapping[str, str], position: dict[str, Any] | None = None
) -> None:
    scenario, images = _with_its_art(history.scenario)
    heading = _Heading(
        format=len(UPGRADES) + 1,
        kind="wartable replay",
        wartable=version("wartable"),
        seed=history.seed,
        max_rounds=history.max_rounds,
        seats=dict(seats),
        phrases=history.phrases,
        scenario=to_data(scenario),
        images={name: base64.b64encode(content) for name, content in images.items()},
    )
    lines: list[BaseModel] = [heading, *history.moments]
    if position:
        lines.append(_Ending(position=position, fingerprint=fingerprint(position)))
    # In ASCII, so that neither a cut nor a mail program can change how the rest is read.
    plain = (line.model_dump(mode="json", exclude_defaults=True) for line in lines)
    text = "".join(f"{json.dumps(line, separators=(',', ':'))}\n" for line in plain)
    if len(text) > MAX_FILE_BYTES:
        limit = f"{MAX_FILE_BYTES // MEGABYTE} MB"
        raise WriteError(path, f"was not saved: with its pictures it is over the limit of {limit}")
    write_atomically(path, text.encode("ascii"))


def _with_its_art(scenario: Scenario) -> tuple[Scenario, dict[str, bytes]]:
    """A picture for tracing never shows in play, and stays behind."""
    underlay = scenario.underlay
    if underlay and not (underlay.use == "final_art" and underlay.file in scenario.images):
        scenario = scenario.changed(underlay=None)
    # A file that is no picture must not be passed on just because the scenario names it.
    return scenario, {
        name: scenario.images[name]
        for path, name in named_pictures(scenario).items()
        if name in scenario.images and (path == UNDERLAY or not art_fault(scenario.images[name]))
    }


def is_replay(path: Path) -> bool:
    """Whether the file is meant as one, sound or not."""
    try:
        with path.open("rb") as file:
            start = _decoded(file.read(_SNIFFED_BYTES)).lstrip()
    except OSError:
        return False
    return path.suffix.lower() == f".{SUFFIX}" or (start.startswith("{") and _KIND in start)


def read_replay(path: Path) -> Replay:
    """Reads as far as it can. Raises FileError only if not even the opening can be shown."""
    # Not splitlines, which also breaks at separators that may stand inside a name.
    text = _decoded(read_bytes(path)).replace("\r\n", "\n").replace("\r", "\n")
    numbered = enumerate(text.split("\n"), start=1)
    lines = {number: line for number, line in numbered if line.strip()}
    first = min(lines, default=1)
    replay, due = _begun(path, first, lines.pop(first, ""))
    try:
        for number, line in lines.items():
            _read_on(replay, number, line, due)
    except FileError as error:
        replay.damage = error
    if not replay.history.moments:
        raise replay.damage or FileError(path, "the replay is cut off before its opening", first)
    return replay


def _decoded(content: bytes) -> str:
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")


def _begun(path: Path, number: int, line: str) -> tuple[Replay, Sequence[Upgrade]]:
    data = _parsed(line)
    if data is None and _KIND in line[:_SNIFFED_BYTES]:
        raise FileError(path, f"{_DAMAGED}, and it holds the scenario", number)
    if data is None or data.get("kind") != _KIND:
        raise FileError(path, "this is not a Wartable replay", number)
    try:
        due = upgrades_due(data.get("format"), UPGRADES)
    except NewerFormatError as error:
        raise FileError(path, str(error), number) from None
    heading = _checked(_Heading, path, number, upgraded(data, due))
    try:
        scenario = from_data(heading.scenario, find_schema)
    except ContentError as error:
        raise FileError(path, f"its scenario cannot be read: {error}", number) from None
    if heading.images:
        scenario = scenario.changed(images=heading.images)
    history = History(scenario, heading.seed, heading.max_rounds, heading.phrases)
    return Replay(path, history, heading.seats, []), due


def _read_on(replay: Replay, number: int, line: str, due: Sequence[Upgrade]) -> None:
    path, data = replay.path, _parsed(line)
    if data is None:
        raise FileError(path, _DAMAGED, number)
    # The fingerprint is of the position as it was written.
    is_intact = "position" not in data or fingerprint(data["position"]) == data.get("fingerprint")
    data = upgraded(data, due)
    if replay.position or replay.history.result:
        raise FileError(path, "this line comes after the end of the game", number)
    if "position" in data:
        ending = _checked(_Ending, path, number, data)
        if not is_intact:
            raise FileError(path, "the saved position is damaged", number)
        replay.position = ending.position
        return
    moment = _checked(Moment, path, number, data)
    try:
        for entry in moment.log:
            check_details(entry)
        replay.history.append(moment)
    except (LookupError, ValueError, TypeError, AttributeError):
        raise FileError(path, "the log on this line is damaged", number) from None
    replay.line_numbers.append(number)


def _parsed(line: str) -> dict[str, Any] | None:
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None


def _checked(line_class: type[AnyLine], path: Path, number: int, data: object) -> AnyLine:
    try:
        return line_class.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = " > ".join(map(str, first["loc"])) or "this line"
        raise FileError(path, f"{place}: {complaint(first)}", number) from None
