"""Every number in a scenario that a designer may set, each with a label in words."""

import difflib
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from model.edits.values import EditError
from model.schema.introspection import FieldType, describe_fields
from model.schema.markers import Hidden
from model.schema.record import Record, Tagged
from model.schema.scenario import Path, Scenario, item_classes
from model.sentences import capitalised, item_label
from model.value_words import key_words

_ONLY_DRAWN = ("map", "labels")
_LISTED_LAST = ("forces", "areas", "links")
_USUAL_STEPS = 2
_FIGURE = r"[-+]?\d{1,9}(?:\.\d{1,6})?"
_VALUES = re.compile(rf"({_FIGURE})(?:\.\.({_FIGURE})(?:/({_FIGURE}))?)?")

MOST_VALUES = 25


class Number(NamedTuple):
    path: Path
    label: str
    value: float | None
    """None if it is left blank."""
    type: FieldType

    @property
    def address(self) -> str:
        return ".".join(map(str, self.path))

    def values_nearby(self) -> list[float]:
        """A handful round its present value, within its limits."""
        value = self.value or 0
        is_fine = self.type.form == "number" and value
        step = float(f"{abs(value) / 4:.1g}") if is_fine else max(1, round(abs(value) / 4))
        step = 5 if self.value is None and (self.type.limit("le") or 0) > 100 else step
        least, most = self.type.limit("ge"), self.type.limit("le")
        around = (
            round(value + at * step, 6) for at in range(-2 * _USUAL_STEPS, 2 * _USUAL_STEPS + 1)
        )
        allowed = [
            each
            for each in around
            if (least is None or each >= least) and (most is None or each <= most)
        ]
        return sorted(sorted(allowed, key=lambda each: abs(each - value))[: 2 * _USUAL_STEPS + 1])


def numbers_in(scenario: Scenario) -> Iterator[Number]:
    fields, collections = describe_fields(type(scenario)), item_classes(type(scenario))
    for name in sorted(fields, key=lambda name: name in _LISTED_LAST):
        field, value = fields[name], getattr(scenario, name)
        if name in _ONLY_DRAWN or field.type.marker(Hidden) is not None:
            continue
        if name not in collections:
            yield from _within(scenario, (name,), field.title, (), field.type, value)
            continue
        for key, item in value.items():
            title = f"{capitalised(item.noun)} {' '.join(item_label(scenario, name, key).split())}"
            yield from _within(scenario, (name, key), title, (), field.type.parts[1], item)


def number_at(scenario: Scenario, address: str | Path) -> Number:
    """By its path, or by that written with dots. Raises EditError if it leads to no number."""
    wanted = address.strip() if isinstance(address, str) else ".".join(map(str, address))
    known = {number.address.casefold(): number for number in numbers_in(scenario)}
    if wanted.casefold() in known:
        return known[wanted.casefold()]
    nearest = difflib.get_close_matches(wanted.casefold(), known, n=1)
    hint = f" Did you mean {known[nearest[0]].address}?" if nearest else ""
    raise EditError(f"The scenario has no number at “{wanted}”.{hint}")


def read_values(text: str) -> list[float]:
    """Such as "4, 5, 6", "4..8" or "0 to 40 by 10". Raises EditError."""
    tidy = re.sub(r" ?(?:by|step) ?", "/", " ".join(text.lower().replace("−", "-").split()))
    tidy = re.sub(r" ?(?:\.\.\.?|…|–|to) ?|(?<=\d)-(?=\d)", "..", tidy)
    values: set[float] = set()
    for part in filter(None, re.split(r"[,; ]", tidy)):
        if not (found := _VALUES.fullmatch(part)) or float(found[3] or 1) <= 0:
            raise EditError("Write the values as “4, 5, 6”, “4..8” or “0..40 by 10”.")
        first, last = sorted((float(found[1]), float(found[2] or found[1])))
        step = float(found[3] or 1)
        count = min(MOST_VALUES, int((last - first) / step + 1e-9)) + 1
        values.update(round(first + place * step, 6) for place in range(count))
    if not 2 <= len(values) <= MOST_VALUES:
        raise EditError(f"Give from 2 to {MOST_VALUES} different values.")
    return sorted(values)


def _within(
    scenario: Scenario, path: Path, title: str, words: tuple[str, ...], held: FieldType, value: Any
) -> Iterator[Number]:
    if held.form in ("integer", "number"):
        yield Number(path, f"{title}: {', '.join(words)}" if words else title, value, held)
        return
    for step, word, member_type, member in _members(scenario, held, value):
        further = (*words, word) if word else words
        yield from _within(scenario, (*path, step), title, further, member_type, member)


def _members(
    scenario: Scenario, held: FieldType, value: Any
) -> Iterator[tuple[str | int, str, FieldType, Any]]:
    if isinstance(value, Record):
        idle = value.idle_fields()
        kind = f"{value.label.lower()}, " if isinstance(value, Tagged) else ""
        for name, field in describe_fields(type(value)).items():
            if name not in idle and not field.type.marker(Hidden):
                is_plain = field.type.form in ("integer", "number")
                title = field.title if field.title[1:2].isupper() else field.title.lower()
                is_frame = name in ("when", "of", "effects")
                word = "" if is_frame else f"{kind if is_plain else ''}{title}"
                yield name, word, field.type, getattr(value, name)
    elif held.form == "mapping" and isinstance(value, Mapping):
        for key, member in value.items():
            yield key, key_words(scenario, held.parts[0], key), held.parts[1], member
    elif held.form in ("list", "fixed") and value:
        for index, member in enumerate(value):
            word = f"no. {index + 1}" if len(value) > 1 else ""
            yield index, word, held.parts[index % len(held.parts)], member
