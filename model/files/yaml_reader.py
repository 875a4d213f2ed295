"""Parses YAML into plain data in which every scalar is text.

The schema decides what is a number or a switch, so `NO`, `0101` and `3:1` stay as written.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

import yaml

from model.files.errors import FileError

Plain: TypeAlias = "str | list[Plain] | dict[str, Plain] | None"
Place: TypeAlias = tuple[str | int, ...]

MAX_DEPTH = 40
MAX_VALUES = 600_000

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_MERGE_KEY = "<<"
_NO_BREAK_SPACE = re.compile(r"^ *(?:[\w.-]+:)?\xa0", re.MULTILINE)
_TAB_INDENT = re.compile(r"^\t+", re.MULTILINE)
_INDENTED_WITH_SPACES = re.compile(r"^\t* +\S", re.MULTILINE)
Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def parse(text: str, source: Path | str) -> Plain:
    return _Builder(source).build(_without_tabs(text))


def lines_of(text: str) -> dict[Place, int]:
    """Where each value starts, in the order of the text."""
    builder = _Builder("", lines={})
    builder.build(_without_tabs(text))
    return builder.lines or {}


def _without_tabs(text: str) -> str:
    """A file that is indented with tabs alone has only one meaning, though YAML forbids it."""
    if "\n\t" not in text or _INDENTED_WITH_SPACES.search(text):
        return text
    return _TAB_INDENT.sub(lambda tabs: "  " * len(tabs[0]), text)


def line_of(text: str, place: Place) -> int | None:
    """The line of the value at `place`, or of the nearest value that encloses it."""
    lines = lines_of(text)
    enclosing = (place[:length] for length in range(len(place), 0, -1))
    return next((lines[prefix] for prefix in enclosing if prefix in lines), None)


@dataclass
class _Open:
    """A list or mapping whose end has not been reached."""

    members: "list[Plain] | dict[str, Plain]"
    anchor: str | None
    values_before: int
    key: str | None = None
    merged: dict[str, Plain] = field(default_factory=dict)

    @property
    def step(self) -> str | int:
        return len(self.members) if isinstance(self.members, list) else self.key or ""


@dataclass
class _Builder:
    """Builds from parser events, without recursion, so that the limits apply as it goes."""

    source: Path | str
    lines: dict[Place, int] | None = None
    stack: list[_Open] = field(default_factory=list)
    anchors: dict[str, tuple[Plain, int]] = field(default_factory=dict)
    documents: list[Plain] = field(default_factory=list)
    values: int = 0
    line: int = 1

    def build(self, text: str) -> Plain:
        try:
            for event in yaml.parse(text, Loader=Loader):
                self.line = event.start_mark.line + 1 if event.start_mark else self.line
                self._take(event)
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error, text) from None
        except yaml.YAMLError as error:
            raise FileError(self.source, f"this is not YAML ({error})".splitlines()[0]) from None
        return self.documents[0] if self.documents else None

    def _syntax_error(self, error: yaml.MarkedYAMLError, text: str) -> FileError:
        line = error.problem_mark.line + 1 if error.problem_mark else self.line
        cause = f"this is not valid YAML: {error.problem}"
        if error.context and error.context_mark:
            cause += f" ({error.context} that starts on line {error.context_mark.line + 1})"
        if any(re.match(r" *\t", written) for written in text.splitlines()[line - 1 : line]):
            cause = "this line is indented with a tab, and others with spaces; use spaces"
        elif pasted := _NO_BREAK_SPACE.search(text):
            cause = "this line has a no-break space, as text from a web page may; type a plain one"
            line = text.count("\n", 0, pasted.end()) + 1
        return FileError(self.source, cause, line)

    def _refusal(self, cause: str) -> FileError:
        return FileError(self.source, cause, self.line)

    def _take(self, event: yaml.Event) -> None:
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in _NULLS and not self._awaits_key()
            self._count(1)
            self._add(None if is_null else event.value, event.anchor, 1)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._refusal(f"*{event.anchor} refers to no earlier &{event.anchor}")
            value, size = self.anchors[event.anchor]
            self._count(size)
            self._add(value, None, size)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._open(event)
        elif isinstance(event, yaml.CollectionEndEvent):
            self._close()

    def _awaits_key(self) -> bool:
        top = self.stack[-1] if self.stack else None
        return top is not None and isinstance(top.members, dict) and top.key is None

    def _count(self, values: int) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            raise self._refusal(f"the file holds more than the limit of {MAX_VALUES:,} values")

    def _note_line(self) -> None:
        if self.lines is not None:
            self.lines.setdefault(tuple(level.step for level in self.stack), self.line)

    def _open(self, event: yaml.CollectionStartEvent) -> None:
        if len(self.stack) >= MAX_DEPTH:
            raise self._refusal(f"values are nested deeper than the limit of {MAX_DEPTH}")
        self._note_line()
        is_list = isinstance(event, yaml.SequenceStartEvent)
        self.stack.append(_Open([] if is_list else {}, event.anchor, self.values))
        self._count(1)

    def _close(self) -> None:
        done = self.stack.pop()
        members = done.merged | done.members if isinstance(done.members, dict) else done.members
        self._add(members, done.anchor, self.values - done.values_before)

    def _add(self, value: Plain, anchor: str | None, size: int) -> None:
        if anchor:
            self.anchors[anchor] = (value, size)
        if not self.stack:
            if self.documents and value is not None:
                raise self._refusal("a second YAML document ends here; a file holds only one")
            self.documents.append(value)
            return
        top = self.stack[-1]
        if isinstance(top.members, list):
            self._note_line()
            top.members.append(value)
        elif top.key is None:
            top.key = self._checked_key(value, top.members)
            self._note_line()
        else:
            if top.key == _MERGE_KEY and isinstance(value, dict):
                top.merged |= value
            else:
                top.members[top.key] = value
            top.key = None

    def _checked_key(self, key: Plain, members: dict[str, Plain]) -> str:
        if not isinstance(key, str):
            raise self._refusal("a key must be plain text")
        if key in members:
            raise self._refusal(f"“{key}” appears twice here; rename or remove one of them")
        return key
