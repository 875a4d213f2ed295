"""Any value of a scenario in a few plain words, with names in place of ids."""

from collections.abc import Iterable, Mapping
from typing import Any

from model.schema.introspection import FieldType, describe_fields, humanise
from model.schema.markers import Blank, Ref
from model.schema.record import Record, Tagged, name_of
from model.schema.scenario import Scenario

_LONGEST_QUOTE = 60


def value_words(scenario: Scenario, field_type: FieldType, value: Any) -> str:
    if value is None:
        blank = field_type.marker(Blank)
        return blank.label[:1].lower() + blank.label[1:] if blank else "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Record):
        return _record_words(scenario, value)
    if isinstance(value, Mapping):
        key_type, member_type = field_type.parts
        return _listed(
            f"{key_words(scenario, key_type, key)} {value_words(scenario, member_type, member)}"
            for key, member in value.items()
        )
    if isinstance(value, tuple):
        parts = field_type.parts or (field_type,)
        return _listed(
            value_words(scenario, parts[index % len(parts)], member)
            for index, member in enumerate(value)
        )
    if isinstance(value, str):
        return _text_words(scenario, field_type, value)
    return f"{value:g}" if isinstance(value, float) else str(value)


def key_words(scenario: Scenario, key_type: FieldType, key: object) -> str:
    if ref := key_type.marker(Ref):
        holders = (scenario.collection(name) for name in ref.collections)
        return next((name_of(items, str(key)) for items in holders if key in items), str(key))
    return humanise(str(key)).lower() if key_type.form == "choice" else str(key)


def _text_words(scenario: Scenario, field_type: FieldType, text: str) -> str:
    if field_type.marker(Ref) or field_type.form == "choice":
        return key_words(scenario, field_type, text)
    line = " ".join(text.split())
    if len(line) > _LONGEST_QUOTE:
        line = line[:_LONGEST_QUOTE].rstrip() + "…"
    return f"“{line}”" if line else "empty"


def _record_words(scenario: Scenario, record: Record) -> str:
    settings = [
        f"{field.title.lower()} {value_words(scenario, field.type, getattr(record, name))}"
        for name, field in describe_fields(type(record)).items()
        if name in record.model_fields_set and not (name == "kind" and isinstance(record, Tagged))
    ]
    label = [record.label.lower()] if isinstance(record, Tagged) else []
    return f"({', '.join(label + settings) or 'as usual'})"


def _listed(words: Iterable[str]) -> str:
    return ", ".join(words) or "none"
