"""Opens a scenario's file of any kind: whole, a variant or a pack."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from model.files import scenario_file, yaml_reader
from model.files.bases import MAX_BASES, find_base
from model.files.disk import read_text
from model.files.errors import FileError
from model.files.images import with_images_read
from model.files.limits import excess
from model.files.packs import is_pack, read_pack
from model.files.patches import patched
from model.files.records import ContentError, brought_up_to_date
from model.files.scenario_file import SchemaFinder, from_data
from model.pictures import with_images
from model.schema.scenario import Base, Scenario


def read_scenario(
    path: Path,
    find_schema: SchemaFinder,
    shipped: Mapping[str, Path],
    variants: tuple[Path, ...] = (),
) -> Scenario:
    """`variants` are those that led here, each an extension of the next. Raises FileError."""
    if is_pack(path):
        return read_pack(path, find_schema)
    text = read_text(path)
    data = yaml_reader.parse(text, path)
    heading = {key.lower(): value for key, value in data.items()} if isinstance(data, dict) else {}
    try:
        if "extends" not in heading:
            return with_images_read(from_data(data, find_schema), path.parent)
        folder = path.resolve().parent
        base_path, shipped_id = find_base(heading["extends"], folder, shipped)
        _refuse_endless((*variants, path.resolve()), base_path.resolve())
        try:
            base = read_scenario(base_path, find_schema, shipped, (*variants, path.resolve()))
        except FileError as error:
            raise ContentError(("extends",), f"its base does not open. {error}") from None
        variant, strays = patched(base, _up_to_date(heading, base))
    except ContentError as error:
        raise FileError(path, str(error), yaml_reader.line_of(text, error.place)) from None
    variant = with_images(with_images_read(variant, folder), base.images)
    return variant.model_copy(update={"extends": Base(base, base_path, shipped_id, strays)})


def _refuse_endless(variants: tuple[Path, ...], base: Path) -> None:
    if base in variants:
        circle = " extends ".join(each.name for each in (*variants[variants.index(base) :], base))
        raise ContentError(("extends",), f"the bases go round in a circle: {circle}")
    if len(variants) > MAX_BASES:
        raise ContentError(("extends",), f"there are more than {MAX_BASES} bases, each on the next")


def _up_to_date(data: dict[str, Any], base: Scenario) -> dict[str, Any]:
    if too_large := excess(data):
        raise ContentError(too_large[:1], too_large[1])
    ruleset = str(data.get("ruleset") or base.ruleset).lower()
    if ruleset != base.ruleset:
        cause = f"a variant keeps its base's rules, which are “{base.ruleset}”"
        raise ContentError(("ruleset",), cause)
    data = brought_up_to_date(data, "format", scenario_file.UPGRADES)
    return brought_up_to_date(data, "ruleset_format", type(base).UPGRADES)
