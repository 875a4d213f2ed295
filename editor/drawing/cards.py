"""The boxes that are printed on the map for its regions."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

from editor.drawing import inks
from editor.drawing.boxes import Box
from editor.drawing.caching import Same, cached_per_thread
from editor.drawing.counters import Counter, counter_of, tile
from editor.drawing.elements import (
    Block,
    Element,
    Placed,
    Plate,
    Stroke,
    column,
    row,
    scaled,
    text_block,
    wrapped,
)
from editor.drawing.fonts import one_line
from editor.drawing.paths import path_of
from editor.drawing.rooms import Room
from editor.drawing.subject import Subject
from editor.drawing.survey import Survey
from editor.drawing.tints import region_colours
from editor.drawing.tokens import Chip, chip_block, chip_of
from engine.play.view import Panel, PanelRow
from model.geometry.shapes import Point

_UNITS_ACROSS_THE_SHEET = 54
_TEXT, _TITLE = 0.52, 0.64
_PADDING, _GAP, _HEAD, _ROW = 0.26, 0.26, 0.92, 0.8
_WIDEST_THINGS = 6.2
_NARROWEST = 4.4
_CORNER = 0.2
_USUAL_SIZE = 7.4, 5.9
"""Room is found for a card of this size, so that none jumps about as its rows change."""
_SHRINKINGS = (1, 0.75, 0.5)
_SEA_CELLS = 20_000
_FURTHEST = 14
"""From the middle of its region, in the card's units."""


class Card(NamedTuple):
    placed: Placed
    rows: tuple[tuple[float, PanelRow], ...]
    """Each with where its top lies on the map."""

    def row_at(self, point: Point) -> PanelRow | None:
        return next((each for top, each in reversed(self.rows) if top <= point[1]), None)


class _Line(NamedTuple):
    label: str
    cells: tuple[str, ...]
    chips: tuple[Chip, ...] = ()
    counters: tuple[Counter, ...] = ()
    colour: str = ""
    is_bold: bool = False


def cards_of(subject: Subject) -> dict[str, Card]:
    if not (subject.cards and subject.look.shows("labels")):
        return {}
    sheet, colours = subject.sheet, region_colours(subject.scenario)
    unit = max(sheet.width, sheet.height) / _UNITS_ACROSS_THE_SHEET
    cards = {}
    for key, centre in _centres(subject, unit).items():
        panel = subject.cards[key]
        block, tops = _printed(panel.title, colours[key], _lines(subject, panel))
        free = (
            max(0, side - own * unit)
            for side, own in (
                (sheet.width, block.width + _GAP),
                (sheet.height, block.height + _GAP),
            )
        )
        placed = block.at(Box.around(sheet.centre, *free).nearest_to(centre), unit)
        own_tops = (placed.box.top + top * unit for top in tops[bool(panel.columns) :])
        cards[key] = Card(placed, tuple(zip(own_tops, panel.rows, strict=True)))
    return cards


def _lines(subject: Subject, panel: Panel) -> tuple[_Line, ...]:
    scenario = subject.scenario
    lines = (
        _Line(
            each.label,
            tuple(each.cells),
            tuple(chip_of(scenario, token) for token in each.tokens),
            tuple(counter_of(scenario, piece) for piece in each.pieces),
            inks.power_colour(scenario, each.power) if each.power else "",
            each.is_bold,
        )
        for each in panel.rows
    )
    return (*([_Line("", tuple(panel.columns))] if panel.columns else []), *lines)


@cached_per_thread(256)
def _printed(title: str, colour: str, lines: tuple[_Line, ...]) -> tuple[Block, list[float]]:
    """The card, and how far down it each line begins."""
    table = [_parts(line) for line in lines]
    # A label that stands alone may run on over the columns.
    shared = [parts for parts in table if len(parts) > 1]
    label_width = max((parts[0].width for parts in shared), default=0)
    most_cells = max((len(line.cells) for line in lines), default=0)
    cell_widths = [
        max(
            parts[1 + place].width
            for line, parts in zip(lines, table, strict=True)
            if place < len(line.cells)
        )
        for place in range(most_cells)
    ]
    deep = inks.mix(colour, inks.INK, 0.42)
    heading = text_block(one_line(title), _TITLE, "bold", inks.WHITE)
    placed, tops, top = [], [], _HEAD + _PADDING / 2
    for line, parts in zip(lines, table, strict=True):
        height = max(_ROW, *(part.height + 0.12 for part in parts))
        columns = [label_width, *cell_widths[: len(line.cells)]]
        left = _PADDING
        for place, part in enumerate(parts):
            placed.append(part.at((left + part.width / 2, top + height / 2)))
            taken = columns[place] if place < len(columns) else 0
            left += taken + _GAP if taken else 0
        tops.append(top)
        top += height
    width = max(
        _NARROWEST, heading.width + 2 * _PADDING, *(each.box.right + _PADDING for each in placed)
    )
    box = Box(0, 0, width, top + _PADDING / 2)
    rule = inks.mix(colour, inks.PAPER, 0.6)
    elements: tuple[Element, ...] = (
        Plate(box.moved(0.05, 0.08), _CORNER, inks.translucent(inks.INK, 0.25)),
        Plate(box, _CORNER, deep),
        Plate(
            box.grown(-0.06)._replace(top=_HEAD), _CORNER - 0.06, inks.mix(colour, inks.WHITE, 0.9)
        ),
        heading.at((width / 2, _HEAD / 2 + 0.02)),
        *(Stroke(((_PADDING, y), (width - _PADDING, y)), rule, 0.025) for y in tops[1:]),
        *placed,
    )
    return Block(box.width, box.height, elements), tops


def _parts(line: _Line) -> list[Block]:
    """The label, each cell, and then any tokens and counters as one block."""
    label = text_block(one_line(line.label), _TEXT, "bold" if line.is_bold else "regular", inks.INK)
    if line.colour:
        label = row([scaled(chip_block(Chip("disc", line.colour, "")), 0.6), label], 0.1)
    cells = [text_block(one_line(cell), _TEXT, "bold", inks.INK) for cell in line.cells]
    things = [
        *map(chip_block, line.chips),
        *(scaled(tile(each, each.piece.number), 0.74) for each in line.counters),
    ]
    heap = [column(wrapped(things, _WIDEST_THINGS, 0.06), 0.06, flush_left=True)] if things else []
    return [label, *cells, *heap]


def _centres(subject: Subject, unit: float) -> Mapping[str, Point]:
    scenario = subject.scenario
    regions = tuple(
        (key, region.card_at, tuple(filter(subject.is_drawn, region.areas)))
        for key, region in scenario.regions.items()
        if key in subject.cards
    )
    if all(chosen for _, chosen, _ in regions):
        return {key: chosen for key, chosen, _ in regions if chosen}
    land = tuple(
        key for key, area in scenario.areas.items() if area.kind != "sea" and key in subject.survey
    )
    return _found_places(Same(subject.survey), subject.sheet, land, regions, unit)


@cached_per_thread(4)
def _found_places(
    snapshot: Same[Survey],
    sheet: Box,
    land: tuple[str, ...],
    regions: tuple[tuple[str, Point | None, tuple[str, ...]], ...],
    unit: float,
) -> Mapping[str, Point]:
    """At sea near its region if there is room, or else over the region itself."""
    survey = snapshot.value
    water = path_of(survey.shapes[key] for key in land)
    water.addRect(sheet.rect)
    whole = path_of([])
    whole.addRect(sheet.rect)
    sea, anywhere = (Room([path], sheet, _SEA_CELLS) for path in (water, whole))
    width, height = (side * unit for side in _USUAL_SIZE)
    places = {key: chosen for key, chosen, _ in regions if chosen}
    for key, _, areas in (region for region in regions if region[0] not in places):
        near = _middle(survey, areas) or sheet.centre
        reach = Box.around(near, 2 * _FURTHEST * unit, 2 * _FURTHEST * unit)
        finds = (
            sea.find(
                width * share,
                height * share,
                near,
                _taken(places, width * (2 - share), height * (2 - share)),
            )
            for share in _SHRINKINGS
        )
        found = next((box for box in finds if box and box.meets(reach)), None)
        found = found or anywhere.find(width, height, near, _taken(places, width, height))
        places[key] = found.centre if found else near
    return places


def _taken(places: Mapping[str, Point], width: float, height: float) -> list[Box]:
    return [Box.around(centre, width, height) for centre in places.values()]


def _middle(survey: Survey, areas: Sequence[str]) -> Point | None:
    """The median, which neither a far island nor a seam can drag off the region."""
    if not areas:
        return None
    across, down = zip(*(survey.figure(key).middle for key in areas), strict=True)
    return median(across), median(down)
