"""Finds the variants of a file, and works out what saving it would mean for each."""

import contextlib
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from model.differences import differences, same_shape
from model.edits.values import EditError
from model.files.disk import read_text
from model.files.errors import FileError
from model.files.patches import patch_between
from model.schema.scenario import Scenario
from model.sentences import names
from model.variants.editing import rebased
from model.variants.succession import succession

Loader = Callable[[Path], Scenario]

_EXTENDS = re.compile(r"""^["']?extends["']?\s*:(.*)""", re.IGNORECASE | re.MULTILINE)


class Carry(NamedTuple):
    """A variant whose file must change to keep up with its base."""

    path: Path
    scenario: Scenario
    causes: list[str]
    """What has happened in its base."""
    effects: list[str]


def named_base(path: Path) -> str:
    """What follows “extends”, found without the wait of parsing. Raises FileError."""
    line = _EXTENDS.search(read_text(path))
    return line[1] if line else ""


def variants_of(path: Path, load: Loader) -> Iterator[tuple[Path, Scenario]]:
    """Those that open, in its folder and the one above."""
    path = path.resolve()
    folders = dict.fromkeys((path.parent, path.parent.parent))
    for other in (each for folder in folders for each in sorted(folder.glob("*.[yY]*[mM][lL]"))):
        variant = None
        with contextlib.suppress(FileError):
            if other.is_file() and (named := named_base(other)) and path.suffix in named:
                variant = load(other)
        if variant and variant.extends and variant.extends.path == path and not other.is_symlink():
            yield other, variant


def carries(path: Path, scenario: Scenario, load: Loader) -> list[Carry]:
    """Before `scenario` is saved to `path`. A variant comes ahead of its own variants."""
    found = []
    for other, variant in variants_of(path, load):
        assert variant.extends
        earlier = variant.extends.scenario
        if earlier.ruleset != scenario.ruleset or not (changes := succession(earlier, scenario)):
            continue
        with contextlib.suppress(EditError):
            carried, left_alone = rebased(variant, scenario), rebased(variant, scenario, False)
            effects = [each.text for each in differences(left_alone, carried)]
            effects += _clashes(variant, scenario)
            if effects or patch_between(earlier, variant) != patch_between(scenario, carried):
                effects = effects or ["Its changes to what has gone are dropped."]
                found.append(Carry(other, carried, changes.sentences(), effects))
            found += carries(other, carried, load)
    return found


def _clashes(variant: Scenario, base: Scenario) -> list[str]:
    assert variant.extends
    old = variant.extends.scenario.shapes
    redrawn = [
        key
        for key, shape in variant.shapes.items()
        if key in old
        and key in base.shapes
        and not same_shape(old[key], shape)
        and not same_shape(old[key], base.shapes[key])
        and not same_shape(shape, base.shapes[key])
    ]
    if not redrawn:
        return []
    return [f"It keeps its own outline of {names(variant.areas, redrawn)}, which may now overlap."]
