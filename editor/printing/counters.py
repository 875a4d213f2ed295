"""Counter sheets. Each page of fronts is followed by its backs, mirrored to line up behind them."""

import itertools
from collections import Counter as Tally
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtGui import QPainter

from editor.drawing import inks
from editor.drawing.art import flag_of
from editor.drawing.boxes import Box
from editor.drawing.counters import counter_of, force_class
from editor.drawing.elements import Block, Element, Lettering, Plate, paint_fitted
from editor.drawing.emblems import flag_emblem, symbol
from editor.drawing.faces import full_print, stripe
from editor.drawing.fonts import one_line, text_width
from editor.drawing.tokens import chip_block, chip_of
from editor.printing.pages import Pages, rule, write
from editor.printing.settings import PAPERS, PrintSettings
from editor.printing.tiling import MARGIN
from engine.play.view import Piece
from engine.registry import ruleset_of
from model.progress import Progress
from model.schema.board import Force
from model.schema.faces import Token
from model.schema.record import name_of
from model.schema.scenario import Scenario

MOST_COUNTERS = 10_000
CONTROL_MARKERS = 10
"""For each power."""

_HEADING = 8
_MARK_GAP, _MARK_LENGTH = 1.0, 3.0
_BLEED = 0.8
_LONGEST_NAME = 22


class Cut(NamedTuple):
    """One piece of cardboard."""

    colour: str
    front: Block
    back: Block


def counter_count(scenario: Scenario, spares: int) -> int:
    units = sum(
        force.count * ((len(scenario.sides_of(force)) + 1) // 2)
        for force in _forces(scenario, spares)
    )
    return units + CONTROL_MARKERS * len(scenario.powers) + _tokens(scenario).total()


def sheet_shape(settings: PrintSettings) -> tuple[int, int]:
    """How many counters go across and down."""
    width, height = (side - 2 * (MARGIN + _MARK_LENGTH) for side in PAPERS[settings.paper])
    return int(width // settings.counter_size), int((height - _HEADING) // settings.counter_size)


def print_counters(
    pages: Pages, scenario: Scenario, settings: PrintSettings, progress: Progress
) -> None:
    columns, rows = sheet_shape(settings)
    cuts, paper = list(_cuts(scenario, settings.spares)), PAPERS[settings.paper]
    if cuts and pages.count % 2:
        write(
            pages.new(paper),
            "Blank, so that counters and their backs share a leaf.",
            MARGIN,
            MARGIN + 2,
        )
    for number, start in enumerate(range(0, len(cuts), columns * rows), start=1):
        progress(start / len(cuts), "Drawing counters")
        for is_back in (False, True):
            painter = pages.new(paper)
            side = "backs. Print on both sides, turning on the long edge" if is_back else "fronts"
            write(painter, one_line(scenario.name), paper[0] / 2, MARGIN + 1, 3.2, "bold", 0.5)
            write(
                painter,
                f"Counter sheet {number}, {side}",
                paper[0] / 2,
                MARGIN + 5,
                share_before=0.5,
            )
            _print_side(painter, cuts[start : start + columns * rows], settings, is_back)


def _print_side(
    painter: QPainter, cuts: Sequence[Cut], settings: PrintSettings, is_back: bool
) -> None:
    size, (columns, _) = settings.counter_size, sheet_shape(settings)
    left, top = (PAPERS[settings.paper][0] - columns * size) / 2, MARGIN + _MARK_LENGTH + _HEADING
    boxes = []
    for place in range(len(cuts)):
        row, column = divmod(place, columns)
        column = columns - 1 - column if is_back else column
        boxes.append(Box(0, 0, size, size).moved(left + column * size, top + row * size))
    for spread in (_BLEED, 0):
        for cut, box in zip(cuts, boxes, strict=True):
            Plate(box.grown(spread), 0, cut.colour).paint(painter)
    for cut, box in zip(cuts, boxes, strict=True):
        paint_fitted(painter, cut.back if is_back else cut.front, box.rect)
        # Two sides never quite line up, so only the fronts show where to cut.
        if not is_back:
            Plate(box, 0, "transparent", inks.mix(cut.colour, inks.INK, 0.5), 0.08).paint(painter)
    if is_back:
        return
    right, bottom = left + columns * size, boxes[-1].bottom
    near, far = _MARK_GAP, _MARK_GAP + _MARK_LENGTH
    for x in (left + column * size for column in range(columns + 1)):
        rule(painter, x, top - far, x, top - near)
        rule(painter, x, bottom + near, x, bottom + far)
    for y in (top + row * size for row in range(round((bottom - top) / size) + 1)):
        rule(painter, left - far, y, left - near, y)
        rule(painter, right + near, y, right + far, y)


def _forces(scenario: Scenario, spares: int) -> list[Force]:
    """Those that are set up, those that come later, and the spares."""
    forces = [*scenario.forces.values(), *scenario.later_forces()]
    forces = [force for force in forces if force.unit in scenario.units]
    kinds = dict.fromkeys((force.power, force.unit) for force in forces if force.power)
    if force_class(scenario).is_counted:
        neutral = {force.unit for force in forces} - {unit for _, unit in kinds}
        types = [key for key in scenario.units if key not in neutral]
        kinds |= dict.fromkeys(itertools.product(scenario.seats(), types))
    for power, unit in kinds if spares else ():
        spare = force_class(scenario)(power=power, unit=unit, count=spares)
        forces += [spare] if scenario.sides_of(spare)[0].unit == unit else []
    return forces


def starting_tokens(scenario: Scenario) -> list[tuple[str, Token]]:
    """Each with the name of its area or region. A slot is part of the board."""
    areas, cards = scenario.areas, ruleset_of(scenario).region_cards(scenario).values()
    placed = [(name_of(areas, key), token) for key in areas for token in areas[key].tokens()]
    placed += [(card.title, token) for card in cards for row in card.rows for token in row.tokens]
    return [(place, token) for place, token in placed if token.symbol != "slot"]


def _tokens(scenario: Scenario) -> Tally[Token]:
    return Tally(token for _, token in starting_tokens(scenario))


def _cuts(scenario: Scenario, spares: int) -> Iterator[Cut]:
    order = {key: place for place, key in enumerate(scenario.units)}
    forces = sorted(_forces(scenario, spares), key=lambda force: order[force.unit])
    for power in dict.fromkeys([*scenario.powers, *(force.power for force in forces)]):
        colour = inks.power_colour(scenario, power)
        for force in (force for force in forces if force.power == power):
            own = scenario.face_of(force).colour or colour
            sides = [_unit(scenario, side, own) for side in scenario.sides_of(force)]
            for front, back in itertools.zip_longest(sides[::2], sides[1::2]):
                yield from [Cut(own, front, back or _marker(scenario, power, own))] * force.count
        if power in scenario.powers:
            marker = _marker(scenario, power, colour)
            yield from [Cut(colour, marker, marker)] * CONTROL_MARKERS
    for token, count in _tokens(scenario).items():
        chip = chip_block(chip_of(scenario, token))
        picture = chip.at((0.5, 0.42), 0.56 / max(chip.height, chip.width * 0.7))
        block = Block(1, 1, (picture, _caption(token.title, inks.INK)))
        yield from [Cut(inks.PARCHMENT, block, block)] * count


def _unit(scenario: Scenario, force: Force, colour: str) -> Block:
    face = scenario.face_of(force)
    counter = counter_of(scenario, Piece(force.power, force.unit, 1, face=face))
    ink, elements = inks.ink_on(colour), list[Element](stripe(face))
    if counter.is_die_cut:
        elements += full_print(colour, counter.symbol, face)
    else:
        elements.append(symbol("units", counter.symbol, Box(0.16, 0.1, 0.84, 0.72), ink))
    if not face.figures:
        name = name_of(scenario.units, force.unit)
        elements.append(_caption(name, inks.INK if face.is_reduced else ink))
    return Block(1, 1, tuple(elements))


def _marker(scenario: Scenario, power: str | None, colour: str) -> Block:
    """A power's flag or roundel, which marks control and is the back of a one-sided counter."""
    ink, centre = inks.ink_on(colour), (0.5, 0.42)
    emblem: list[Element]
    if flag := flag_of(scenario, power):
        block = flag_emblem(flag)
        emblem = [block.at(centre, 0.6 / max(block.width, block.height))]
    else:
        rings = ((0.52, ink), (0.38, colour), (0.2, ink))
        emblem = [Plate(Box.around(centre, side, side), side / 2, fill) for side, fill in rings]
    name = name_of(scenario.powers, power) if power else "Neutral"
    return Block(1, 1, (*emblem, _caption(name, ink)))


def _caption(text: str, ink: str) -> Lettering:
    line = one_line(text)
    line = line if len(line) <= _LONGEST_NAME else line[: _LONGEST_NAME - 1] + "…"
    return Lettering(
        line, (0.5, 0.83), min(0.15, 0.86 / max(text_width(line, "bold"), 1)), "bold", ink
    )
