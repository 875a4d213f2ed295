"""What differs between any two scenarios, in words and by place on the map."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import shapely

from model.geometry.shapes import GRID, Shape, pair
from model.schema.board import Area, Force, Link, Region
from model.schema.goals import Event, VictoryRule
from model.schema.introspection import FieldType, describe_fields
from model.schema.markers import LongText, Picture, Ref
from model.schema.record import Item, Record, name_of
from model.schema.scenario import Path, Scenario, item_classes
from model.sentences import capitalised, item_label, item_sentence, joined, names
from model.value_words import key_words, value_words

Kind = Literal["added", "removed", "changed", "reordered"]

_GENERAL = "Scenario"
_NOT_COMPARED = ("format", "ruleset_format", "images", "shapes", "extends", "dismissed")
IN_NO_ORDER = ("areas", "links", "labels", "forces", "regions")


class Difference(NamedTuple):
    kind: Kind
    topic: str
    """The heading under which it is listed, such as "Forces"."""
    text: str
    path: Path
    """Where it is in the later scenario, or for something removed, in the earlier one."""
    areas: tuple[str, ...] = ()
    earlier: Any = None
    """The value that was there."""


def differences(before: Scenario, after: Scenario) -> list[Difference]:
    """In the order of the scenario's parts. Empty if the two are alike in all but layout."""
    return list(_Comparison(before, after).everything())


def by_topic(found: Iterable[Difference]) -> dict[str, list[Difference]]:
    topics: dict[str, list[Difference]] = {}
    for each in found:
        topics.setdefault(each.topic, []).append(each)
    return topics


def as_text(found: Iterable[Difference]) -> str:
    return "".join(
        f"{topic}\n" + "".join(f"  {each.text}\n" for each in members)
        for topic, members in by_topic(found).items()
    )


def same_shape(first: Shape | None, second: Shape | None) -> bool:
    """Whichever corner each outline starts from."""
    if first is second or first is None or second is None:
        return first is second
    return first == second or first.normalize() == second.normalize()


def _same_outline(first: Shape | None, second: Shape | None) -> bool:
    """Splitting an area puts a corner on its neighbour's side, which redraws nothing."""
    if first is None or second is None or first == second:
        return first == second
    ours, theirs = ({*map(tuple, shapely.get_coordinates(each))} for each in (first, second))
    if not (ours < theirs or theirs < ours):
        return same_shape(first, second)
    return bool(shapely.hausdorff_distance(first, second) <= GRID)


def _ended(text: str) -> str:
    return text if text.endswith(".") else f"{text}."


@dataclass(frozen=True)
class _Comparison:
    before: Scenario
    after: Scenario

    def everything(self) -> Iterator[Difference]:
        collections = item_classes(type(self.after))
        for name, field in describe_fields(type(self.after)).items():
            if name in _NOT_COMPARED or name not in type(self.before).model_fields:
                continue
            old, new = getattr(self.before, name), getattr(self.after, name)
            if name in collections:
                yield from self._collection(name, field.title, old, new)
            else:
                is_part = isinstance(old, Record) and isinstance(new, Record)
                topic, label = (field.title, "") if is_part else (_GENERAL, field.title)
                for path, text, earlier in self._values((name,), label, field.type, old, new):
                    yield Difference("changed", topic, f"{capitalised(text)}.", path, (), earlier)
            if name == "areas":
                yield from self._redrawn(field.title)

    def _collection(
        self, name: str, topic: str, old: Mapping[str, Item], new: Mapping[str, Item]
    ) -> Iterator[Difference]:
        if old is new:
            return
        partners = self._partners(name, old, new)
        for key, item in new.items():
            if key not in partners:
                yield _whole("added", topic, self.after, name, key)
            elif item is not old[partners[key]]:
                yield from self._item(name, topic, partners[key], key)
        kept = set(partners.values())
        yield from (_whole("removed", topic, self.before, name, k) for k in old if k not in kept)
        order = [partners[key] for key in new if key in partners]
        if name not in IN_NO_ORDER and order != [key for key in old if key in kept]:
            text = f"The order is now {names(new, new)}."
            yield Difference("reordered", topic, text, (name,), (), tuple(old))

    def _partners(
        self, name: str, old: Mapping[str, Item], new: Mapping[str, Item]
    ) -> dict[str, str]:
        """For each later item, the earlier one. The ids of forces and links mean little."""
        partners: dict[str, str] = {}
        for identity in _IDENTITIES.get(name, (_by_id,)):
            taken, free = set(partners.values()), defaultdict(list)
            for key in reversed([key for key in old if key not in taken]):
                free[identity(self.before, key)].append(key)
            for key in new:
                if key not in partners and (alike := free.get(identity(self.after, key))):
                    partners[key] = alike.pop()
        return partners

    def _item(self, name: str, topic: str, old_id: str, new_id: str) -> Iterator[Difference]:
        old, new = self.before.collection(name)[old_id], self.after.collection(name)[new_id]
        if old == new:
            return
        label = " ".join(item_label(self.before, name, old_id).split())
        areas = _areas(self.before, name, old_id) + _areas(self.after, name, new_id)
        areas = tuple(dict.fromkeys(areas))
        if isinstance(new, VictoryRule | Event):
            was, now = item_sentence(self.before, old), item_sentence(self.after, new)
            if was != now and _as_set(old) != _as_set(new):
                text = f"{label}: now “{now}” It was “{was}”"
                yield Difference("changed", topic, text, (name, new_id), areas, old)
                return
        is_in_place = isinstance(new, Force) and (
            _place(self.before, old_id) == _place(self.after, new_id)
        )
        for path, text, earlier in self._fields((name, new_id), "", old, new):
            if not (is_in_place and path[2] == "aboard"):
                yield Difference("changed", topic, _ended(f"{label}: {text}"), path, areas, earlier)

    def _fields(
        self, path: Path, label: str, old: Record, new: Record
    ) -> Iterator[tuple[Path, str, Any]]:
        for name, field in describe_fields(type(new)).items():
            if name in type(old).model_fields and name not in _NOT_COMPARED:
                title = field.title if field.title[1:2].isupper() else _lowered(field.title)
                yield from self._values(
                    (*path, name),
                    f"{label}, {title}" if label else title,
                    field.type,
                    getattr(old, name),
                    getattr(new, name),
                )

    def _values(
        self, path: Path, label: str, field_type: FieldType, old: Any, new: Any
    ) -> Iterator[tuple[Path, str, Any]]:
        if old == new:
            if field_type.marker(Picture) and self._is_retouched(new):
                yield path, f"{label}: the picture “{new}” differs", old
        elif isinstance(old, Record) and isinstance(new, Record) and _is_like(old, new):
            yield from self._fields(path, label, old, new)
        elif isinstance(old, Mapping) and isinstance(new, Mapping):
            key_type, member_type = field_type.parts
            for key in {**old, **new}:
                title = f"{label}, {key_words(self.after, key_type, key)}"
                yield from self._values(
                    (*path, key), title, member_type, old.get(key), new.get(key)
                )
        elif _are_rows(old, new):
            for index, (was, now) in enumerate(zip(old, new, strict=True)):
                row = f"{label}, row {index + 1}"
                yield from self._values((*path, index), row, field_type.parts[0], was, now)
        else:
            yield path, f"{label} {self._change(field_type, old, new)}", old

    def _is_retouched(self, name: str) -> bool:
        old, new = self.before.images.get(name), self.after.images.get(name)
        return old is not None and new is not None and old != new

    def _change(self, field_type: FieldType, old: Any, new: Any) -> str:
        if field_type.marker(LongText) and old and new:
            return "reworded"
        names = field_type.parts[0].marker(Ref) if field_type.form == "list" else None
        if names and old and new:
            member = field_type.parts[0]
            gained = [key_words(self.after, member, key) for key in new if key not in old]
            lost = [key_words(self.before, member, key) for key in old if key not in new]
            moves = (("now with", gained), ("now without", lost))
            if gained or lost:
                return ", and ".join(f"{verb} {joined(words)}" for verb, words in moves if words)
        was = value_words(self.before, field_type, old)
        return f"{was} → {value_words(self.after, field_type, new)}"

    def _redrawn(self, topic: str) -> Iterator[Difference]:
        old, new = self.before.shapes, self.after.shapes
        for key in self.after.areas if old is not new else ():
            if key in self.before.areas and not _same_outline(old.get(key), new.get(key)):
                text = f"{name_of(self.after.areas, key)}: redrawn."
                yield Difference("changed", topic, text, ("shapes", key), (key,), old.get(key))


def _whole(kind: Kind, topic: str, scenario: Scenario, name: str, key: str) -> Difference:
    item = scenario.collection(name)[key]
    label = " ".join(item_label(scenario, name, key).split())
    noun = "" if isinstance(item, Force) else f"the {item.noun} "
    reading = f" {item_sentence(scenario, item)}" if isinstance(item, VictoryRule | Event) else ""
    text = _ended(f"{kind.capitalize()} {noun}{label}") + reading
    earlier = item if kind == "removed" else None
    return Difference(kind, topic, text, (name, key), _areas(scenario, name, key), earlier)


def _areas(scenario: Scenario, name: str, key: str) -> tuple[str, ...]:
    match scenario.collection(name)[key]:
        case Area():
            return (key,)
        case Force():
            return tuple(filter(None, [scenario.area_of(key)]))
        case Link(between=ends):
            return ends
        case Region(areas=members):
            return members
    return ()


def _as_set(record: Record) -> object:
    return record.model_dump(exclude_defaults=True)


def _is_like(old: Record, new: Record) -> bool:
    """Two rulesets' options are alike enough to compare, but two kinds of condition are not."""
    return getattr(old, "label", None) == getattr(new, "label", None)


def _are_rows(old: object, new: object) -> bool:
    if not (isinstance(old, tuple) and isinstance(new, tuple)) or len(old) != len(new):
        return False
    return all(isinstance(row, Record) for row in old)


def _lowered(title: str) -> str:
    return title[:1].lower() + title[1:]


def _by_id(scenario: Scenario, key: str) -> Hashable:
    return key


def _place(scenario: Scenario, key: str) -> Hashable:
    force = scenario.forces[key]
    carrier = scenario.forces.get(force.aboard or "")
    return scenario.area_of(key), force.box, carrier and carrier.unit


def _stack(scenario: Scenario, key: str) -> Hashable:
    force = scenario.forces[key]
    return force.power, force.unit, force.name, _place(scenario, key)


def _same_force(scenario: Scenario, key: str) -> Hashable:
    return key, scenario.forces[key].unit, scenario.forces[key].power


_IDENTITIES: Mapping[str, tuple[Callable[[Scenario, str], Hashable], ...]] = {
    "forces": (
        lambda scenario, key: (key, _stack(scenario, key)),
        lambda scenario, key: (_stack(scenario, key), scenario.forces[key].count),
        _stack,
        _same_force,
    ),
    "links": (lambda scenario, key: pair(*scenario.links[key].between),),
}
