"""Works out how a later version split, merged, renamed and deleted the items of an earlier one."""

from collections.abc import Mapping
from dataclasses import dataclass

import shapely

from model.edits.areas import combined, inherited
from model.edits.items import change_id, delete_items, redirect, taken_ids
from model.edits.values import AnyScenario, set_value
from model.geometry.pieces import healthy
from model.schema.record import name_of
from model.schema.scenario import Scenario, item_classes
from model.sentences import item_label

Key = tuple[str, str]
"""A collection, and an id in it."""

_MOST_OF_IT = 0.5


@dataclass(frozen=True)
class Succession:
    before: Scenario
    after: Scenario
    renamed: Mapping[Key, str]
    merged: Mapping[str, str]
    """Each area that has gone, with the one that took its ground."""
    split: Mapping[str, str]
    """Each new area, with the one that it was cut from."""
    deleted: tuple[Key, ...]

    def __bool__(self) -> bool:
        return bool(self.renamed or self.merged or self.split or self.deleted)

    def sentences(self) -> list[str]:
        """Forces and links, which come and go with their areas, are not told."""
        old, new = self.before.areas, self.after.areas
        return [
            *(f"{name_of(new, a)} was cut from {name_of(old, b)}." for a, b in self.split.items()),
            *(
                f"{name_of(old, a)} was merged into {name_of(new, b)}."
                for a, b in self.merged.items()
            ),
            *(f"The id “{key}” became “{to}”." for (_, key), to in self.renamed.items()),
            *(
                f"{item_label(self.before, name, key)} was deleted."
                for name, key in self.deleted
                if name not in ("forces", "links")
            ),
        ]

    def followed_by(self, scenario: AnyScenario) -> AnyScenario:
        """The same changes, made to another version. No border is moved."""
        for (name, key), new_id in self.renamed.items():
            if key in scenario.collection(name) and new_id not in taken_ids(scenario, name):
                scenario = change_id(scenario, name, key, new_id)
        for key, heir in self.merged.items():
            if key in scenario.areas and heir in scenario.areas:
                both = combined([scenario.areas[heir], scenario.areas[key]])
                scenario = redirect(
                    set_value(scenario, ("areas", heir), both), "areas", [key], heir
                )
        for piece, parent in self.split.items():
            if parent in scenario.areas and piece not in scenario.areas:
                scenario = set_value(scenario, ("areas", piece), self._bare(piece, scenario))
                scenario = inherited(scenario, parent, [piece])
        gone = [*self.deleted, *(("areas", key) for key in self.merged)]
        for name in dict(gone):
            scenario = delete_items(scenario, name, {key for each, key in gone if each == name})
        return scenario

    def _bare(self, piece: str, scenario: Scenario) -> object:
        return item_classes(type(scenario))["areas"](name=self.after.areas[piece].name)


def succession(before: Scenario, after: Scenario, only: str | None = None) -> Succession:
    """In every collection, or in `only` one."""
    renamed: dict[Key, str] = {}
    gone: list[Key] = []
    for name in [only] if only else item_classes(type(before)):
        old, new = before.collection(name), after.collection(name)
        fresh = {key: new[key] for key in new if key not in old}
        for key in (key for key in old if key not in new):
            if twin := _twin(before, after, name, key, fresh):
                renamed[name, key] = twin
                del fresh[twin]
            else:
                gone.append((name, key))
    old_ids = {to: key for (name, key), to in renamed.items() if name == "areas"}
    merged = _holders([key for name, key in gone if name == "areas"], before, after)
    pieces = [key for key in after.areas if key not in before.areas and key not in old_ids]
    split = _holders(pieces, after, before)
    deleted = tuple((name, key) for name, key in gone if name != "areas" or key not in merged)
    return Succession(before, after, renamed, merged, split, deleted)


def _twin(
    before: Scenario, after: Scenario, name: str, key: str, fresh: Mapping[str, object]
) -> str | None:
    """A new item that is the old one under another id."""
    item = before.collection(name)[key]
    if name == "areas" and key in before.shapes:
        return next((each for each in fresh if after.shapes.get(each) == before.shapes[key]), None)
    return next((each for each in fresh if fresh[each] == item), None)


def _holders(area_ids: list[str], own: Scenario, other: Scenario) -> dict[str, str]:
    """For each area, the one of both versions that has most of its ground in the other."""
    if not area_ids or own.grid != other.grid:
        return {}
    keys = [key for key in other.shapes if key in other.areas and key in own.areas]
    tree = shapely.STRtree([other.shapes[key] for key in keys])
    holders = {}
    for area_id in (key for key in area_ids if key in own.shapes):
        shape = healthy(own.shapes[area_id])
        for key in (keys[index] for index in tree.query(shape)):
            is_alike = (own.areas[area_id].kind == "sea") == (other.areas[key].kind == "sea")
            shared = shape.intersection(healthy(other.shapes[key])).area if is_alike else 0
            if shared > _MOST_OF_IT * shape.area:
                holders[area_id] = key
    return holders
