"""The key to the colours and symbols that a scenario's map uses."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from editor.drawing import emblems, inks
from editor.drawing.contents import badges_of
from editor.drawing.elements import Block, column, joined, row, scaled, text_block
from editor.drawing.fonts import one_line
from editor.drawing.ground import owner_tint
from editor.drawing.links import ADDED, BLOCKED, Course, Look, link_elements, looks_of
from editor.drawing.picture import MapPicture
from editor.drawing.symbols import swatch
from model.schema.record import Item
from model.schema.scenario import Scenario

Kind = TypeVar("Kind", bound=Item)

ROW_HEIGHT = 0.8
_SAMPLE_WIDTH = 1.1
_SWATCH_SIZE = 0.6
_TEXT_SIZE = 0.48
_COLUMN_GAP = 0.5


def legend_entries(picture: MapPicture) -> list[tuple[str, Block]]:
    """What each sample means, and the sample."""
    return [*_colours(picture), *_holdings(picture), *_links(picture.scenario)]


def legend_columns(picture: MapPicture, rows: int) -> Block | None:
    """The legend in even columns of at most `rows` entries, or None if there is nothing to say."""
    lines = [_line(*entry) for entry in legend_entries(picture)]
    if not lines:
        return None
    rows = math.ceil(len(lines) / math.ceil(len(lines) / rows))
    columns = [
        column(lines[start : start + rows], 0, flush_left=True)
        for start in range(0, len(lines), rows)
    ]
    return row(
        [Block(each.width, rows * ROW_HEIGHT, each.elements) for each in columns], _COLUMN_GAP
    )


def _line(meaning: str, sample: Block) -> Block:
    cell = joined(_SAMPLE_WIDTH, ROW_HEIGHT, [sample.at((_SAMPLE_WIDTH / 2, ROW_HEIGHT / 2))])
    return row([cell, text_block(one_line(meaning), _TEXT_SIZE, "regular", inks.INK)], 0.1)


def _used(catalogue: Mapping[str, Kind], ids: Iterable[str | None]) -> list[tuple[str, Kind]]:
    used = set(ids)
    return [(item.name or key, item) for key, item in catalogue.items() if key in used]


def _colours(picture: MapPicture) -> Iterator[tuple[str, Block]]:
    scenario, views = picture.scenario, picture.areas.values()
    present = [view.owner for view in views] + [
        piece.power for view in views for piece in view.pieces
    ]
    for name, power in _used(scenario.powers, present):
        land, counter = swatch(owner_tint(power.colour)), swatch(power.colour)
        both = joined(1, 1, [land.at((0.5, 0.5)), counter.at((0.5, 0.5), 0.5)])
        yield name, scaled(both, _SWATCH_SIZE)
    for name, terrain in _used(
        scenario.terrains, (area.terrain for area in scenario.areas.values())
    ):
        yield name, scaled(swatch(terrain.colour, terrain.pattern), _SWATCH_SIZE)


def _holdings(picture: MapPicture) -> Iterator[tuple[str, Block]]:
    scenario, areas = picture.scenario, picture.scenario.areas.values()
    for title in dict.fromkeys(title for area in areas for title in badges_of(area)):
        yield title, emblems.value_badge("2")
    if any(area.capital_of for area in areas):
        yield "Capital", emblems.capital_emblem(inks.NOBODY)
    if any(area.city for area in areas):
        yield "Victory city", emblems.city_emblem()
    for name, base in _used(
        scenario.bases, (key for view in picture.areas.values() for key in view.bases)
    ):
        yield name, emblems.base_emblem(base.symbol)
    for name, resource in _used(
        scenario.resources, (key for area in areas for key in area.resources)
    ):
        yield name, emblems.resource_emblem(resource.symbol, resource.colour)


def _links(scenario: Scenario) -> Iterator[tuple[str, Block]]:
    links = scenario.links.values()
    typed = (key for link in links if link.kind != "blocked" for key in link.types)
    for name, link_type in _used(scenario.link_types, typed):
        yield name, _link_sample(Look(link_type.style, link_type.colour))
    looks = {look for link in links for look in looks_of(scenario, link)}
    for meaning, look in (("Link", ADDED), ("Blocked border", BLOCKED)):
        if look in looks:
            yield meaning, _link_sample(look)


def _link_sample(look: Look) -> Block:
    ends = (0.1, ROW_HEIGHT / 2), (0.9, ROW_HEIGHT / 2)
    return Block(1, ROW_HEIGHT, tuple(link_elements(look, Course(*ends, border=(ends,)), 1)))
