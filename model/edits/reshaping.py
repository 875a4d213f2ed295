"""Smoothing, roughening and simplifying borders, and subdividing areas."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal

import numpy as np

from model.edits.areas import badge_fields, inherited, reshaped
from model.edits.hex_moves import is_hex
from model.edits.items import add_item, new_item, unused_name
from model.edits.values import AnyScenario, EditError, set_value
from model.geometry import edits as geometry
from model.geometry import pens
from model.geometry.subdividing import NATURAL
from model.progress import Progress, unwatched
from model.schema.markers import Slider
from model.schema.record import Record, field, name_of
from model.schema.scenario import Scenario

MOST_PIECES = 60
_LAST_VARIATION = 999
_PERCENT = 100

Style = Literal["smooth", "roughen", "simplify"]
Variation = Annotated[
    int,
    field(1, "Variation", "Each number draws other borders.", least=1, most=_LAST_VARIATION),
]


class Reshaping(Record):
    style: Style = field("smooth", "Style")
    borders: Literal["of_the_selection", "within_the_selection", "of_the_whole_map"] = field(
        "of_the_selection", "Borders", "Within the selection, only those between selected areas."
    )
    strength: Annotated[int, Slider()] = field(50, "Strength", least=1, most=_PERCENT)
    seed: Variation = 1


class Subdivision(Record):
    pieces: Annotated[int, Slider()] = field(4, "Pieces", least=2, most=MOST_PIECES)
    roughness: Annotated[int, Slider()] = field(
        round(NATURAL * _PERCENT),
        "Roughness",
        "At 0 the borders are straight, as suits sea zones.",
        least=0,
        most=_PERCENT,
    )
    seed: Variation = 1


def reshape_borders(
    scenario: AnyScenario,
    area_ids: Sequence[str],
    settings: Reshaping,
    progress: Progress = unwatched,
) -> AnyScenario:
    if settings.borders == "of_the_whole_map":
        area_ids = list(scenario.shapes)
    _require_free_areas(scenario, area_ids)
    styles = {
        "smooth": pens.smooth,
        "roughen": pens.roughen(settings.seed),
        "simplify": pens.simplify,
    }
    edit = partial(
        geometry.reshape,
        area_ids=area_ids,
        pen=styles[settings.style],
        strength=settings.strength / _PERCENT,
        only_between=settings.borders == "within_the_selection",
        progress=progress,
    )
    after = reshaped(scenario, edit)
    if after is scenario:
        raise EditError("No border changes. Try more strength, or other borders.")
    return after


def subdivide_areas(
    scenario: AnyScenario,
    area_ids: Sequence[str],
    settings: Subdivision,
    progress: Progress = unwatched,
) -> tuple[AnyScenario, list[str]]:
    """The largest piece of each keeps the name and what stands there. Returns all the pieces."""
    _require_free_areas(scenario, area_ids)
    pieces = []
    for area_id in area_ids:
        scenario, new_ids = _with_namesakes(scenario, area_id, settings.pieces - 1)
        edit = partial(
            geometry.subdivide,
            area_id=area_id,
            new_ids=new_ids,
            seed=settings.seed,
            roughness=settings.roughness / _PERCENT,
            progress=progress,
        )
        scenario = inherited(reshaped(scenario, edit), area_id, new_ids)
        scenario = _with_badges_shared(scenario, [area_id, *new_ids])
        pieces += [area_id, *new_ids]
    return scenario, pieces


def _require_free_areas(scenario: Scenario, area_ids: Sequence[str]) -> None:
    if not area_ids:
        raise EditError("Select one or more areas first.")
    if any(is_hex(scenario, area_id) for area_id in area_ids):
        raise EditError("Hexes keep their shape. Select areas that are not part of the grid.")


def _with_namesakes(
    scenario: AnyScenario, area_id: str, count: int
) -> tuple[AnyScenario, list[str]]:
    new_ids = []
    # The pieces of “Area 1” are “Area 2” and so on, not “Area 1 1”.
    stem = re.sub(r"(?<=\D) \d+$", "", name_of(scenario.areas, area_id))
    for _ in range(count):
        name = unused_name(scenario, "areas", stem)
        scenario, new_id = add_item(scenario, "areas", new_item(scenario, "areas", name=name))
        new_ids.append(new_id)
    return scenario, new_ids


def _with_badges_shared(scenario: AnyScenario, piece_ids: list[str]) -> AnyScenario:
    """The first piece's numbers go to all by size, and add up to what they were."""
    whole = scenario.areas[piece_ids[0]]
    sizes = np.array([scenario.shapes[piece_id].area for piece_id in piece_ids])
    for name in badge_fields(whole):
        if total := getattr(whole, name):
            shares, rests = np.divmod(total * sizes / sizes.sum(), 1)
            shares[np.argsort(-rests)[: total - round(shares.sum())]] += 1
            for piece_id, share in zip(piece_ids, shares, strict=True):
                scenario = set_value(scenario, ("areas", piece_id, name), int(share))
    return scenario
