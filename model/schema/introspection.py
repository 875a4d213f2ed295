"""Reads a record's annotations into a small tree, for the reference walker and for forms."""

import functools
import types
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic.fields import FieldInfo

from model.schema.record import Record

Marker = TypeVar("Marker")
Form = Literal[
    "text", "integer", "number", "switch", "choice", "record", "list", "fixed", "mapping", "opaque"
]

_SCALARS: Mapping[object, Form] = {str: "text", int: "integer", float: "number", bool: "switch"}


@dataclass(frozen=True)
class FieldType:
    form: Form
    optional: bool = False
    markers: tuple[object, ...] = ()
    values: tuple[str, ...] = ()
    """For a choice: what it may be."""
    classes: tuple[type[Record], ...] = ()
    """For a record: its class, or each member of its union."""
    parts: tuple["FieldType", ...] = ()
    """A list's item; a mapping's key and value; each place of a fixed-length tuple."""

    def marker(self, kind: type[Marker]) -> Marker | None:
        return next((marker for marker in self.markers if isinstance(marker, kind)), None)

    def limit(self, bound: Literal["ge", "le"]) -> float | None:
        limits = (getattr(marker, bound, None) for marker in self.markers)
        return next((limit for limit in limits if limit is not None), None)


@dataclass(frozen=True)
class FieldDescription:
    name: str
    title: str
    tip: str
    group: str
    type: FieldType


@functools.cache
def describe_fields(record_class: type[Record]) -> Mapping[str, FieldDescription]:
    # pydantic may not have resolved a recursive annotation yet.
    hints = get_type_hints(record_class, include_extras=True)
    descriptions = {}
    for name, info in record_class.model_fields.items():
        extra = info.json_schema_extra if isinstance(info.json_schema_extra, dict) else {}
        descriptions[name] = FieldDescription(
            name=name,
            title=info.title or humanise(name),
            tip=info.description or "",
            group=str(extra.get("group", "")),
            type=_marked(_describe(hints[name]), tuple(info.metadata)),
        )
    return descriptions


def humanise(identifier: str) -> str:
    words = identifier.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


def labelled_values(choice: FieldType) -> dict[str, str]:
    return {value: humanise(value) for value in choice.values}


def _marked(described: FieldType, markers: tuple[object, ...]) -> FieldType:
    flattened = tuple(
        part
        for marker in markers
        for part in (marker.metadata if isinstance(marker, FieldInfo) else (marker,))
    )
    return replace(described, markers=described.markers + flattened)


def _describe(annotation: object) -> FieldType:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _marked(_describe(arguments[0]), arguments[1:])
    if origin in (Union, types.UnionType):
        return _describe_union(arguments)
    if origin is Literal:
        return FieldType("choice", values=arguments)
    if origin is tuple and arguments[-1] is ...:
        return FieldType("list", parts=(_describe(arguments[0]),))
    if origin is tuple:
        return FieldType("fixed", parts=tuple(map(_describe, arguments)))
    if origin in (Mapping, dict):
        return FieldType("mapping", parts=tuple(map(_describe, arguments)))
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return FieldType("record", classes=(annotation,))
    return FieldType(_SCALARS.get(annotation, "opaque"))


def _describe_union(arguments: tuple[object, ...]) -> FieldType:
    members = [_describe(argument) for argument in arguments if argument is not types.NoneType]
    optional = len(members) < len(arguments)
    if len(members) == 1:
        return replace(members[0], optional=optional)
    if all(member.form == "record" for member in members):
        classes = tuple(record_class for member in members for record_class in member.classes)
        return FieldType("record", optional, classes=classes)
    return FieldType("opaque", optional)
