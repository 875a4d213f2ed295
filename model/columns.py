"""Lays a record, a tuple or a single value out as the columns of a table."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from model.schema.introspection import FieldDescription, FieldType, describe_fields
from model.schema.markers import Hidden
from model.schema.record import REQUIRED, Record, Tagged
from model.schema.scenario import Path

_PLAIN_FORMS = ("text", "integer", "number", "switch", "choice")
_LAST_GROUPS = ("More", "Notes")


class Column(NamedTuple):
    steps: Path
    """The way from a row's value to the cell's."""
    title: str
    tip: str
    type: FieldType
    default: object = REQUIRED
    """What an empty cell stands for."""


def is_last_group(group: str) -> bool:
    return group in _LAST_GROUPS


def shown_fields(record_class: type[Record]) -> list[FieldDescription]:
    """In the order of the form: by heading, with the name first."""
    groups: defaultdict[str, list[FieldDescription]] = defaultdict(list, {"": []})
    for field in describe_fields(record_class).values():
        is_tag = field.name == "kind" and issubclass(record_class, Tagged)
        if not is_tag and not field.type.marker(Hidden) and field.type.form != "opaque":
            groups[field.group].append(field)
    order = [group for group in groups if group not in _LAST_GROUPS] + list(_LAST_GROUPS)
    return [field for group in order for field in groups[group]]


def field_column(record_class: type[Record], name: str) -> Column:
    field, info = describe_fields(record_class)[name], record_class.model_fields[name]
    default = REQUIRED if info.is_required() else info.get_default(call_default_factory=True)
    return Column((name,), field.title, field.tip, field.type, default)


def columns_of(row_type: FieldType, title: str = "") -> list[Column]:
    """Whatever fits in a cell. `title` heads a row that is one value."""
    whole = Column((), title if _fits(row_type) else "", "", row_type)
    return [column for column in _leaves(whole) if _fits(column.type)]


def is_flat(row_type: FieldType) -> bool:
    """Whether its columns hold all of it."""
    return all(_fits(column.type) for column in _leaves(Column((), "", "", row_type)))


def _fits(field_type: FieldType) -> bool:
    if field_type.form == "mapping":
        return field_type.parts[1].form == "integer"
    return (field_type.parts[0] if field_type.form == "list" else field_type).form in _PLAIN_FORMS


def _leaves(whole: Column, is_alone: bool = False) -> Iterator[Column]:
    """The places of a row's only tuple need no title but their numbers."""
    kind, steps = whole.type, whole.steps
    if kind.form == "fixed" and not kind.optional:
        for place, part in enumerate(kind.parts):
            default = whole.default[place] if isinstance(whole.default, tuple) else REQUIRED
            title = f"{'' if is_alone else whole.title} {place + 1}".strip()
            tip = f"{whole.title}. {whole.tip}".strip(". ") if is_alone else whole.tip
            yield from _leaves(Column((*steps, place), title, tip, part, default))
    elif len(kind.classes) == 1 and not kind.optional:
        fields = shown_fields(kind.classes[0])
        tuples = sum(field.type.form == "fixed" for field in fields)
        for field in fields:
            inner = field_column(kind.classes[0], field.name)
            title = f"{whole.title}: {inner.title}" if whole.title else inner.title
            is_terse = not steps and tuples == 1 and len(fields) <= 2
            yield from _leaves(inner._replace(steps=(*steps, field.name), title=title), is_terse)
    else:
        yield whole
