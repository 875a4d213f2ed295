"""The markings of a hex map, each of which has its fixed place in the hex."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, Self

from editor.drawing import inks
from editor.drawing.boxes import Box
from editor.drawing.caching import PER_AREA, cached_per_thread
from editor.drawing.contents import Contents, Holdings, contents_of, forms_of, lesser_emblems
from editor.drawing.counters import Counter, blank, pile, spread_out, stacked
from editor.drawing.elements import Block, Placed, column, row, text_block
from editor.drawing.figures import Figure
from editor.drawing.inside import SPACING
from editor.drawing.markings import Mark, Markings
from editor.drawing.outside import leader
from editor.drawing.sizes import HexGauge
from editor.drawing.subject import Subject
from editor.drawing.ways import ways_of
from model.changes import Sieve
from model.geometry.shapes import Point
from model.hexes.index import hex_labels
from model.schema.board import Area

_COUNTER, _COUNTERS = 0.64, 0.72
"""The side of one counter, and of the square that several share, in hexes."""
_SINGLES = 0.66, 0.78
"""The same, for counters that lie in a pile."""
_FLANK, _FLANK_EMBLEM, _FLANK_ROOM = 0.45, 0.36, (0.34, 0.7)
"""How far beside the middle the symbols stand, their unit, and their room, in hexes."""
_NUMBER_SIZE, _NUMBER_HEIGHT = 0.115, 0.42
_NUMBER_INK = inks.translucent(inks.INK, 0.48)
_WIDEST_HEADING = 5.0
"""In heading units. A longer one is shrunk, so that none reaches far from its hex."""
_ASIDE = 0.35
"""How far a heading may slide to clear the counters next door, in its own widths."""
_UNNOTICED, _MOST_COVERED = 0.03, 0.2
"""The share of a heading under counters at which it looks elsewhere, and at which it is dropped."""
_FACES_FROM_PX, _SYMBOLS_FROM_PX, _NUMBERS_FROM_PX, _SPREAD_FROM_PX = 17, 32, 52, 100
"""How large a hex is on the screen before each kind of detail appears."""

_named = Sieve[Area](lambda area: area.name or area.city or area.capital_of)


class _Wishes(NamedTuple):
    """What a hex would show. Its heading gives way to any weightier one that it would touch."""

    headings: tuple[Placed, ...] = ()
    """The places that its heading could take, the best first."""
    counters: Placed | None = None
    weight: tuple[bool, bool, bool] = (False, False, False)
    flanks: tuple[Placed, ...] = ()
    """The symbols that would otherwise lie under the counters."""


class HexMarkings(Markings):
    def __init__(self, subject: Subject, gauge: HexGauge, cards: Sequence[Placed]) -> None:
        super().__init__(subject, gauge.unit, ways_of(subject).others, cards)
        self._gauge = gauge
        self._named = _named(subject.scenario.areas)
        self._wished: dict[str, _Wishes] = {}
        self._placed: dict[str, Placed | None] = {}

    def of_area(self, area_id: str) -> list[Placed]:
        _, counters, _, flanks = self._wishes(area_id)
        heading = self._heading_of(area_id)
        headings = self._headings(heading.box) if heading else ()
        own = [mark.placed for mark in headings if mark.area == area_id]
        return [*own, *filter(None, [counters]), *flanks]

    def _near(self, window: Box) -> Iterable[Mark]:
        wished = {area_id: self._wishes(area_id) for area_id in self._candidates(window)}
        counters = [Mark(each.counters, key) for key, each in wished.items() if each.counters]
        flanks = [Mark(placed, key) for key, each in wished.items() for placed in each.flanks]
        marks = [*self._headings(window), *counters, *flanks]
        return [*self._numbers(window), *self._leaders(), *marks]

    def _changed(self, earlier: Self, areas: Collection[str]) -> Iterator[Mark]:
        yield from set(self._leaders()) ^ set(earlier._leaders())
        for area_id in areas:
            both = self._wishes(area_id), earlier._wishes(area_id)
            if both[0] != both[1]:
                shown = [
                    placed
                    for headings, counters, _, flanks in both
                    for placed in filter(None, (*headings, counters, *flanks))
                ]
                yield from map(Mark, shown)
                # A heading that moves aside may in turn hide or free another.
                near = Box.of_boxes([placed.box for placed in shown]).grown(
                    _WIDEST_HEADING * self.unit + self._gauge.size
                )
                yield from set(self._headings(near)) ^ set(earlier._headings(near))
            for each in (self, earlier):
                if self._subject.survey is not earlier._subject.survey:
                    for box in each._subject.survey.part_boxes(area_id):
                        yield from each._numbers(box)

    def _wishes(self, area_id: str) -> _Wishes:
        subject = self._subject
        if area_id not in self._wished:
            is_bare = self._is_bare(area_id) or not subject.is_drawn(area_id)
            self._wished[area_id] = (
                _Wishes()
                if is_bare
                else _wishes(
                    subject.survey.figure(area_id), contents_of(subject, area_id), self._gauge
                )
            )
        return self._wished[area_id]

    def _heading_of(self, area_id: str) -> Placed | None:
        """Where the counters of other hexes leave it legible, if anywhere."""
        places = self._wishes(area_id).headings
        if places and area_id not in self._placed:
            around = Box.of_boxes([place.box for place in places])
            manned = self._subject.views.pieces
            near = (key for key in self._candidates(around) if key in manned and key != area_id)
            others = map(self._wishes, near)
            stacks = [each.counters.box for each in others if each.counters]
            covered = [max(place.box.share_under(stacks), _UNNOTICED) for place in places]
            best = places[covered.index(min(covered))]
            self._placed[area_id] = best if min(covered) <= _MOST_COVERED else None
        return self._placed.get(area_id)

    def _is_bare(self, area_id: str) -> bool:
        return not (
            self._gauge.pixels >= _SYMBOLS_FROM_PX
            or area_id in self._named
            or area_id in self._subject.views.pieces
        )

    def _candidates(self, window: Box) -> list[str]:
        """The hexes whose markings may reach into the window."""
        near = self._subject.survey.within(window.grown(_WIDEST_HEADING / 2 * self.unit))
        if self._gauge.pixels < _SYMBOLS_FROM_PX:
            named, manned = self._named, self._subject.views.pieces
            near = [key for key in near if key in named or key in manned]
        return list(dict.fromkeys([*near, *self._subject.pinned]))

    def _headings(self, window: Box) -> list[Mark]:
        # Only a named hex can hide another's heading, so the rest matter only close by.
        afar = self._subject.survey.within(window.grown(2 * _WIDEST_HEADING * self.unit))
        near = self._candidates(window.grown(self._gauge.size))
        wanted = [
            (self._wishes(area_id).weight, area_id, heading)
            for area_id in {*near, *filter(self._named.__contains__, afar)}
            if (heading := self._heading_of(area_id))
        ]
        named = [entry for entry in wanted if any(entry[0])]
        return [
            Mark(heading, area_id)
            for weight, area_id, heading in sorted(wanted, key=lambda entry: entry[:2])
            if heading.box.meets(window)
            and not any(
                rival.box.meets(heading.box) and (heft, rival_id) > (weight, area_id)
                for heft, rival_id, rival in named
            )
        ]

    def _leaders(self) -> list[Mark]:
        return [
            Mark(line)
            for area_id in self._subject.pinned
            for placed in self.of_area(area_id)
            for line in leader(self._subject.survey.figure(area_id), placed, self.unit)
        ]

    def _numbers(self, window: Box) -> list[Mark]:
        subject = self._subject
        if self._gauge.pixels < _NUMBERS_FROM_PX or not subject.look.shows("hex_numbers"):
            return []
        numbers = hex_labels(subject.scenario)
        return [
            Mark(_number(subject.survey.figure(key), numbers[key], self._gauge.size))
            for key in subject.survey.within(window)
            if key in numbers
        ]


@cached_per_thread(PER_AREA)
def _number(figure: Figure, number: str, size: float) -> Placed:
    x, y = figure.box.centre
    block = text_block(number, _NUMBER_SIZE, "regular", _NUMBER_INK)
    return block.at((x, y - _NUMBER_HEIGHT * size), size)


@cached_per_thread(PER_AREA)
def _wishes(figure: Figure, contents: Contents, gauge: HexGauge) -> _Wishes:
    holdings = contents.holdings
    weight = bool(holdings.capital_colour), bool(holdings.city), bool(contents.name.text)
    counters = None
    if contents.counters:
        block = _counter_block(contents.counters, gauge.pixels)
        one, all_told = _SINGLES if contents.counters[0].is_single else (_COUNTER, _COUNTERS)
        size = min(one, all_told / max(block.width, block.height)) * gauge.size
        counters = block.at(contents.counters_at or figure.middle, size)
    under_counters = bool(counters and not contents.counters_at)
    is_covered = under_counters and not contents.label_at
    flanks: tuple[Placed, ...] = ()
    if is_covered or gauge.pixels < _SYMBOLS_FROM_PX:
        flanks = _flanks(figure, holdings, gauge)
        bare = holdings._replace(values=(), base_symbols=(), resources=(), chips=())
        contents = contents._replace(holdings=bare)
    heading = _heading(contents, is_covered)
    if heading is None:
        return _Wishes((), counters, flanks=flanks)
    unit = gauge.unit * min(1, _WIDEST_HEADING / heading.width)
    if not any(weight):
        unit = min(unit, _COUNTERS * gauge.size / heading.width)
    spots = [contents.label_at or figure.middle]
    extent = heading.width * unit, heading.height * unit
    if counters and is_covered:
        spots = _spots_round(counters.box, figure.middle[0], *extent)
    elif any(weight) and not contents.label_at:
        x, y = figure.middle
        spots += [(x + slide * extent[0], y) for slide in (-_ASIDE, _ASIDE)]
    return _Wishes(tuple(heading.at(spot, unit) for spot in spots), counters, weight, flanks)


def _spots_round(counters: Box, x: float, width: float, height: float) -> list[Point]:
    rows = counters.bottom + height / 2, counters.top - height / 2
    return [(x + slide * width, y) for slide in (0, -_ASIDE, _ASIDE) for y in rows]


def _flanks(figure: Figure, holdings: Holdings, gauge: HexGauge) -> tuple[Placed, ...]:
    blocks = lesser_emblems(holdings) if gauge.pixels >= _SYMBOLS_FROM_PX else []
    (x, y), (widest, tallest) = figure.middle, _FLANK_ROOM
    sides = {side: column(own, 0.02) for side, own in ((-1, blocks[::2]), (1, blocks[1::2])) if own}
    return tuple(
        block.at(
            (x + side * _FLANK * gauge.size, y),
            min(_FLANK_EMBLEM, widest / block.width, tallest / block.height) * gauge.size,
        )
        for side, block in sides.items()
    )


def _heading(contents: Contents, in_one_line: bool) -> Block | None:
    holdings = contents.holdings
    if contents.name.text and holdings.city in ("", contents.name.text):
        holdings = holdings._replace(city=holdings.city and " ")
    forms = forms_of(contents._replace(holdings=holdings, counters=()), crowded=False)
    parts = [choices[0] for choices in (forms.holdings, forms.name) if choices]
    if not parts:
        return None
    return row(parts, SPACING) if in_one_line else column(parts, 0)


def _counter_block(counters: tuple[Counter, ...], pixels: float) -> Block:
    if pixels < _FACES_FROM_PX:
        return blank(counters[0])
    if counters[0].is_single:
        return pile(counters)
    blocks = spread_out(counters) if pixels >= _SPREAD_FROM_PX else stacked(counters)
    return min(blocks, key=lambda block: max(block.width, block.height))
