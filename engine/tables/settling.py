"""Puts the forces of a table on the map: ships in a sea, and cargo aboard them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from pydantic import ValidationError

from engine.placing import place_for
from engine.registry import ruleset_of
from engine.tables.matching import Matcher, Question, distinct_labels
from model.adjacency import neighbours_of
from model.edits.forces import as_counters
from model.edits.items import delete_items, unused_id
from model.edits.values import EditError, set_value, with_part
from model.schema.board import Force
from model.schema.complaints import first_complaint
from model.schema.record import ID_PATTERN, name_of
from model.schema.scenario import Path, Scenario, item_classes

MAX_FORCES = 10_000

_BASES = "bases/"
_LONGEST_ID = 100


class Entry(NamedTuple):
    line: int
    id: str
    values: Mapping[Path, Any]
    """For a force that the scenario has under this id, only those that differ."""


def with_forces(
    matcher: Matcher, entries: Iterable[Entry], replacing: bool, boxes: bool
) -> Scenario:
    """If `replacing`, the powers that it names lose their other forces, in `boxes` too."""
    scenario, table = matcher.scenario, _Table(matcher, replacing)
    listed = list(entries)
    table.reserve(entry.id for entry in listed)
    for entry in listed:
        unit = entry.values.get(("unit",), "")
        if unit.startswith(_BASES):
            path = ("areas", entry.values["area",], "bases")
            bases = (*scenario.areas[path[1]].bases, unit.removeprefix(_BASES))
            scenario = set_value(scenario, path, tuple(dict.fromkeys(bases)))
        else:
            table.add(entry)
    gone = {
        key
        for key, force in scenario.forces.items()
        if force.power in table.powers and key not in table.forces and (boxes or not force.box)
    }
    scenario = set_value(scenario, ("forces",), {**scenario.forces, **table.forces})
    unloaded = {
        key: force.changed(aboard=None, area=scenario.area_of(key))
        for key, force in table.forces.items()
        if replacing and force.aboard in gone
    }
    scenario = set_value(scenario, ("forces",), {**scenario.forces, **unloaded})
    scenario = delete_items(scenario, "forces", gone) if replacing else scenario
    for key in table.forces:
        if key in scenario.forces and scenario.forces[key] != matcher.scenario.forces.get(key):
            scenario = _loaded(matcher, scenario, key)
    return scenario


class _Table:
    """A row takes over a force that is like it, so that ids, names and cargo are kept."""

    def __init__(self, matcher: Matcher, replacing: bool) -> None:
        self._matcher, self._scenario, self._replacing = matcher, matcher.scenario, replacing
        self.forces: dict[str, Force] = {}
        self.powers: set[str | None] = set()
        self._taken = set(self._scenario.forces)
        self._alike: defaultdict[object, list[str]] = defaultdict(list)

    def reserve(self, ids: Iterable[str]) -> None:
        named = set(ids)
        self._taken |= named
        for key, force in self._scenario.forces.items() if self._replacing else ():
            if key not in named:
                self._alike[force.power, force.unit, self._scenario.area_of(key), force.box].append(
                    key
                )

    def add(self, entry: Entry) -> None:
        values = dict(entry.values)
        old = self._scenario.forces.get(entry.id)
        is_empty = values.get(("count",)) == 0
        if old is None and not values.get(("unit",)):
            raise self._matcher.refusal("this row names no unit type", entry.line)
        try:
            force = self._made(old, values | ({("count",): 1} if is_empty else {}), entry.line)
            self.powers.add(force.power if force else values.get(("power",)))
            if force and not is_empty:
                self._keep(entry, force, values)
        except ValidationError as error:
            raise self._matcher.refusal(first_complaint(error), entry.line) from None
        if len(self.forces) > MAX_FORCES:
            raise self._matcher.refusal(f"more than the limit of {MAX_FORCES:,} forces", entry.line)

    def _made(self, old: Force | None, values: dict[Path, Any], line: int) -> Force | None:
        force: Any = old or item_classes(type(self._scenario))["forces"].model_validate(
            {"unit": values["unit",]}
        )
        places = [name for name in ("aboard", "box", "area") if values.get((name,))]
        for path, value in values.items():
            force = with_part(force, path, value)
        if places:
            force = force.changed(**{n: None for n in ("aboard", "box", "area") if n != places[0]})
        elif old and old.aboard and not (force.aboard or ("area",) in values):
            force = force.changed(area=self._matcher.scenario.forces.get(old.aboard, old).area)
        made: Force = force
        if not values.get(("area",)) or made.area is None:
            return made
        return made.changed(area=area) if (area := self._berth(made, made.area, line)) else None

    def _berth(self, force: Force, area: str, line: int) -> str:
        """A chart lists a ship under the land that it lies off."""
        scenario, ruleset = self._scenario, ruleset_of(self._scenario)
        unit = scenario.units.get(force.unit)
        if not (
            unit and unit.element == "sea" and ruleset.standing_refusal(scenario, force.unit, area)
        ):
            return area
        near = neighbours_of(scenario, area)
        seas = [key for key in near if not ruleset.standing_refusal(scenario, force.unit, key)]
        if len(seas) < 2:
            return seas[0] if seas else area
        own = [each for each in scenario.forces.values() if each.power == force.power]
        # First where a ship like it still lies, and then where most of its fleet does.
        seas.sort(
            key=lambda sea: (
                not self._alike[force.power, force.unit, sea, None],
                -sum(each.area == sea for each in own),
            )
        )
        whose = f" ({name_of(scenario.powers, force.power)})" if force.power else ""
        text = f"{name_of(scenario.units, force.unit)}{whose} off {name_of(scenario.areas, area)}"
        options = distinct_labels(self._matcher.names("areas"), seas)
        return self._matcher.ask(Question("Sea", text, line, options, seas[0]))

    def _keep(self, entry: Entry, force: Force, values: Mapping[Path, Any]) -> None:
        is_fit = re.fullmatch(ID_PATTERN, entry.id) and len(entry.id) <= _LONGEST_ID
        if is_fit and entry.id not in self.forces:
            self.forces[entry.id] = force
            return
        alike = self._alike[force.power, force.unit, force.area, force.box]
        for part in self._parts(force, list(alike)):
            if not alike:
                self.forces[self._new_id(part)] = part
                continue
            kept = self._scenario.forces[key := alike.pop(0)]
            for path in values.keys() - {("area",), ("aboard",), ("count",)}:
                kept = with_part(kept, path, values[path])
            self.forces[key] = kept.changed(count=part.count)

    def _parts(self, force: Force, keys: list[str]) -> Iterator[Force]:
        """As the like forces are parted, such as one fighter on land and two on carriers."""
        left = force.count
        is_single = not force.is_counted and force.box is None
        for key in keys if is_single else keys[:-1]:
            if share := min(left, self._scenario.forces[key].count):
                left -= share
                yield force.changed(count=share)
        if left:
            yield force.changed(count=left)

    def _new_id(self, force: Force) -> str:
        stem = unused_id((), f"{force.area or force.power or 'neutral'}-{force.unit}")
        self._taken.add(key := unused_id(self._taken, stem))
        return key


def _loaded(matcher: Matcher, scenario: Scenario, key: str) -> Scenario:
    """What may not stand where it is listed goes aboard a ship there, or stays as a problem."""
    force = scenario.forces[key]
    try:
        if force.area in scenario.areas and force.area:
            place = place_for(scenario, force.power, force.unit, force.area)
            scenario = set_value(scenario, ("forces", key), force.changed(**place._asdict()))
    except EditError as refusal:
        matcher.notes.append(f"{refusal} It is placed as listed, and shows among the problems.")
    try:
        return as_counters(scenario, key)
    except EditError as refusal:
        raise matcher.refusal(f"{name_of(scenario.units, force.unit)}: {refusal}") from None
