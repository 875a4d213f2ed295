"""Giving things pictures of the designer's own, and taking them away."""

from collections.abc import Iterable

from model.edits.values import AnyScenario, EditError, set_value
from model.files.art import MAX_BYTES_OF_ALL_ART
from model.files.disk import MEGABYTE
from model.files.images import possible_names, stored_name
from model.pictures import (
    UNDERLAY,
    named_pictures,
    used_images,
    with_images,
    with_pictures_renamed,
)
from model.schema.scenario import Path, Scenario


def with_picture(
    scenario: AnyScenario, fields: Iterable[Path], original_name: str, content: bytes
) -> AnyScenario:
    name = _name_in(scenario, stored_name(original_name, content), content)
    for path in fields:
        scenario = set_value(scenario, path, name)
    return _within_limit(with_images(scenario, {name: content}))


def without_picture(scenario: AnyScenario, fields: Iterable[Path]) -> AnyScenario:
    for path in fields:
        scenario = set_value(scenario, path, "")
    return with_images(scenario)


def with_names_free_in(scenario: Scenario, copied: AnyScenario) -> AnyScenario:
    """The copied items, with any picture renamed whose name means another in the scenario."""
    images = used_images(copied).items()
    return with_pictures_renamed(
        copied, {name: _name_in(scenario, name, content) for name, content in images}
    )


def with_pictures_of(scenario: AnyScenario, copied: Scenario) -> AnyScenario:
    return _within_limit(with_images(scenario, copied.images)) if copied.images else scenario


def _name_in(scenario: Scenario, wish: str, content: bytes) -> str:
    held = used_images(scenario)
    return next(
        name for name in possible_names(wish, content) if held.get(name, content) == content
    )


def _within_limit(scenario: AnyScenario) -> AnyScenario:
    art = {name for path, name in named_pictures(scenario).items() if path != UNDERLAY}
    if sum(len(scenario.images.get(name, b"")) for name in art) > MAX_BYTES_OF_ALL_ART:
        raise EditError(
            f"The scenario's pictures would come to more than {MAX_BYTES_OF_ALL_ART // MEGABYTE} "
            "MB. Use smaller ones: 256 pixels across is enough for a counter."
        )
    return scenario
