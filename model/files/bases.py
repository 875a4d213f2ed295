"""How a variant's file names its base, which is shipped or lies in the variant's folder tree."""

import difflib
from collections.abc import Mapping
from pathlib import Path

from model.edits.values import AnyScenario
from model.files.errors import WriteError
from model.files.images import inside, stored_name, write_images
from model.files.records import ContentError
from model.pictures import used_images, with_pictures_renamed
from model.schema.scenario import Base

MAX_BASES = 10
"""Of a variant of a variant, and so on."""


def find_base(reference: object, folder: Path, shipped: Mapping[str, Path]) -> tuple[Path, str]:
    """Its file, and its id if it is shipped. Raises ContentError."""
    if not isinstance(reference, str) or not reference.strip():
        raise ContentError(("extends",), "name one file, or the id of a shipped scenario")
    name = reference.strip().replace("\\", "/")
    if name.lower() in shipped:
        return shipped[name.lower()], name.lower()
    path = inside(folder, name)
    if path is None:
        cause = f"“{name}” lies outside this file's folder. Put the base beside its variant"
        raise ContentError(("extends",), cause)
    if _is_file(path):
        return path, ""
    nearest = difflib.get_close_matches(name, [*shipped, *(p.name for p in folder.glob("*.yaml"))])
    hint = f"Did you mean “{nearest[0]}”?" if nearest else "Put it beside this file"
    cause = f"the base “{name}” is neither shipped nor in this file's folder. {hint}"
    raise ContentError(("extends",), cause)


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def reference_to(base: Base, path: Path) -> str:
    """What a variant at `path` writes after “extends”. Raises WriteError."""
    if any(path.resolve() == each.path for each in base.lineage()):
        raise WriteError(path, "is this variant's own base. Choose another file")
    if len(base.lineage()) > MAX_BASES:
        raise WriteError(path, f"would rest on more than {MAX_BASES} bases. Flatten one")
    if base.shipped_id:
        return base.shipped_id
    folder = path.resolve().parent
    if not base.path.is_relative_to(folder):
        raise WriteError(
            path,
            f"would not find its base, {base.path}. Save a variant in its base's folder or in one "
            "above that, or flatten it first",
        )
    if not base.path.is_file():
        raise WriteError(
            path, f"would not open, as its base {base.path} has gone. Flatten it first"
        )
    relative = base.path.relative_to(folder)
    # Without a suffix it might be taken for a shipped scenario's id.
    return relative.as_posix() if relative.suffix else f"./{relative.as_posix()}"


def with_pictures_written(scenario: AnyScenario, path: Path) -> AnyScenario:
    """As `write_images`, but those that a variant has from its base stay with the base."""
    if scenario.extends is None:
        return write_images(scenario, path.parent)
    reference_to(scenario.extends, path)
    inherited = scenario.extends.scenario.images
    clashing = {
        name: stored_name(name, content)
        for name, content in used_images(scenario).items()
        if inherited.get(name, content) != content
    }
    return write_images(with_pictures_renamed(scenario, clashing), path.parent, inherited)
