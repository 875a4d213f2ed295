"""Copied items as a small scenario of their own, and that as the text on the clipboard."""

from base64 import b64decode, b64encode
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from model.edits.carrying import Group
from model.edits.items import delete_items
from model.edits.transforms import lift_areas, links_among
from model.edits.values import AnyScenario, EditError
from model.files import scenario_file, yaml_reader, yaml_writer
from model.files.disk import MAX_FILE_BYTES, MEGABYTE
from model.files.errors import FileError
from model.files.records import ContentError
from model.pictures import with_images
from model.references import references
from model.schema.markers import Ref
from model.schema.scenario import FORMAT, Scenario, item_classes

MARK = "wartable_clipboard"
VERSION = 1

_ON_THE_MAP = frozenset({"areas", "regions", "links", "labels", "forces"})
"""An item of these is copied when it is chosen or stands on a chosen area, not for being named."""

_NOT_OURS = "The clipboard holds nothing from Wartable. Select something and copy it first."


class Fragment(NamedTuple):
    content: Scenario
    """The chosen items, with what stands on them and the catalogue items that they need."""
    collection: str
    ids: Sequence[str]


def copy_items(scenario: Scenario, collection: str, ids: Sequence[str]) -> Fragment:
    taken: dict[str, set[str]] = {name: set() for name in item_classes(type(scenario))}
    taken[collection] |= set(ids)
    if collection == "areas":
        group = Group(scenario, ids)
        ids = group.ids
        taken["areas"], taken["labels"] = set(ids), set(group.label_ids)
        taken["links"] = set(links_among(scenario, group.shapes))
        taken["forces"] = {
            key for key, force in scenario.forces.items() if force.area in group.shapes
        }
    _add_cargo(scenario, taken["forces"])
    _add_catalogue_items(scenario, taken)
    collections = {
        name: {key: item for key, item in scenario.collection(name).items() if key in keys}
        for name, keys in taken.items()
        if keys
    }
    shapes = {key: scenario.shapes[key] for key in ids if collection == "areas"}
    heading = {
        "format": FORMAT,
        "ruleset": scenario.ruleset,
        "ruleset_format": scenario.ruleset_format,
    }
    sheet = {"map": scenario.map, "grid": scenario.grid, "shapes": shapes} if shapes else {}
    content = type(scenario).model_validate(heading).changed(**collections, **sheet)
    return Fragment(with_images(content, scenario.images), collection, ids)


def cut_items(scenario: AnyScenario, collection: str, ids: Collection[str]) -> AnyScenario:
    """The scenario without what `copy_items` takes."""
    if collection == "areas":
        return lift_areas(scenario, ids)
    return delete_items(scenario, collection, ids)


def _add_cargo(scenario: Scenario, force_ids: set[str]) -> None:
    forces = scenario.forces
    while cargo := {key for key in forces if forces[key].aboard in force_ids} - force_ids:
        force_ids |= cargo


def _add_catalogue_items(scenario: Scenario, taken: dict[str, set[str]]) -> None:
    waiting = [scenario.collection(name)[key] for name, keys in taken.items() for key in keys]
    while waiting:
        for _, item_id, marker, _ in references(waiting.pop()):
            for name in set(marker.collections) - _ON_THE_MAP if isinstance(marker, Ref) else ():
                if item_id in scenario.collection(name) and item_id not in taken[name]:
                    taken[name].add(item_id)
                    waiting.append(scenario.collection(name)[item_id])


def to_text(fragment: Fragment) -> str:
    copied = {fragment.collection: list(fragment.ids)}
    data = {MARK: VERSION, "copied": copied, "from": scenario_file.to_data(fragment.content)}
    images = {name: b64encode(each).decode() for name, each in fragment.content.images.items()}
    return yaml_writer.dump(data | ({"images": images} if images else {}))


def from_text(text: str, into: Scenario) -> Fragment:
    """Read it as warily as a file, to be pasted into this scenario."""
    if not text.lstrip().startswith(f"{MARK}:"):
        raise EditError(_NOT_OURS)
    if len(text) > MAX_FILE_BYTES:
        raise EditError(
            f"The clipboard holds more than {MAX_FILE_BYTES // MEGABYTE} MB. Copy less."
        )

    def own_schema(ruleset: str) -> type[Scenario]:
        if ruleset != into.ruleset:
            raise EditError(
                f"That was copied under the “{ruleset}” rules, and this scenario uses "
                f"“{into.ruleset}”. Paste it into a scenario with the same rules."
            )
        return type(into)

    try:
        data = yaml_reader.parse(text, "the clipboard")
        if not isinstance(data, dict):
            raise EditError(_NOT_OURS)
        if data.get(MARK) != str(VERSION):
            raise EditError("That was copied in another version of Wartable. Use the same in both.")
        content = scenario_file.from_data(data.get("from"), own_schema)
        return _fragment(with_images(content, _images(data.get("images", {}))), data.get("copied"))
    except FileError as error:
        raise _damaged(error.cause) from None
    except ContentError as error:
        raise _damaged(str(error)) from None
    except UnicodeError:
        raise _damaged("it is not proper text") from None


def _images(written: Any) -> dict[str, bytes]:
    try:
        return {name: b64decode(text, validate=True) for name, text in written.items()}
    except (AttributeError, TypeError, ValueError):
        raise _damaged("its pictures cannot be read") from None


def _fragment(content: Scenario, copied: object) -> Fragment:
    for collection in item_classes(type(content)):
        ids = copied.get(collection) if isinstance(copied, dict) else None
        items = content.collection(collection)
        if (
            isinstance(ids, list)
            and ids
            and all(isinstance(key, str) and key in items for key in ids)
        ):
            return Fragment(content, collection, list(dict.fromkeys(ids)))
    raise _damaged("it does not say what was copied")


def _damaged(cause: str) -> EditError:
    return EditError(f"What is on the clipboard is damaged ({cause}). Copy it again.")
