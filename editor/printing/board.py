"""The board at true scale: as one poster, or as pages to cut and join."""

import textwrap

from PySide6.QtGui import QPainter

from editor.drawing import inks
from editor.drawing.boxes import Box
from editor.drawing.elements import Lettering, Plate
from editor.drawing.look import USUAL_LOOK, Look
from editor.drawing.paths import restoring
from editor.drawing.sizes import natural_unit
from editor.export.poster import Poster
from editor.printing.pages import Pages, rule, write
from editor.printing.settings import BOARD_WIDTHS, PAPERS, PrintSettings
from editor.printing.tiling import MARGIN, OVERLAP, Tile, tiling
from model.progress import Progress
from model.schema.scenario import Scenario

MOST_PAGES = 300
LONGEST_POSTER = 5080
"""The most that a PDF reader is bound to show."""

_MM_PER_COUNTER = 9
_WIDTH_STEP, _LEAST_SHARE = 10, 0.85
_HEX_PIXELS = 80
"""A hex is drawn with the detail that it has at this size on a screen."""
_MARK_GAP, _MARK_LENGTH = 1.0, 5.0
_RULER = 50
_LONGEST_TITLE = 36
_JOINING = (
    "Print these pages one-sided at 100%, or “actual size”, and check the ruler on one.",
    "Cut off each page's left and top edge between its cut marks.",
    f"Lay it on its neighbours, up to their dashed marks. The pages overlap by {OVERLAP:g} mm.",
)


class Board:
    def __init__(
        self, scenario: Scenario, settings: PrintSettings, look: Look = USUAL_LOOK
    ) -> None:
        self._settings = settings
        self._poster = Poster(scenario, look.with_layer("counters", settings.shows_set_up))
        if scenario.grid:
            self._scale = settings.hex_size / scenario.grid.size
            self._detail = _HEX_PIXELS / scenario.grid.size
        else:
            self._scale = (settings.board_width or self._usual_width(scenario)) / scenario.map.width
            self._detail = self._poster.natural_scale
        self.map_width = scenario.map.width * self._scale
        self.size = self._poster.box.width * self._scale, self._poster.box.height * self._scale
        self.tiling = tiling(self.size, PAPERS[settings.paper])

    def _usual_width(self, scenario: Scenario) -> float:
        """Wide enough to read, or a little less where that saves paper."""
        sheet, box = scenario.map, self._poster.box
        full = round(sheet.width / natural_unit(sheet.frame) * _MM_PER_COUNTER / _WIDTH_STEP)
        widths = [step * _WIDTH_STEP for step in range(full, int(full * _LEAST_SHARE), -1)]

        def pages(width: float) -> int:
            size = box.width * width / sheet.width, box.height * width / sheet.width
            return tiling(size, PAPERS[self._settings.paper]).page_count

        return max(min(widths, key=pages, default=0), BOARD_WIDTHS[0])

    def refusal(self) -> str | None:
        if self._settings.is_poster and max(self.size) > LONGEST_POSTER:
            return f"A poster can be at most {LONGEST_POSTER:,} mm long. Print the board smaller."
        if not self._settings.is_poster and (count := self.tiling.page_count) > MOST_PAGES:
            return f"The board would take {count:,} pages, and the limit is {MOST_PAGES}."
        return None

    def print(self, pages: Pages, progress: Progress) -> None:
        if self._settings.is_poster:
            progress(0, "Drawing the board")
            self._poster.paint(pages.new(self.size), self._scale, self._detail)
            return
        if self.tiling.page_count > 1:
            self._print_key(pages.new(self.tiling.page))
        for number, tile in enumerate(self.tiling.tiles()):
            progress(number / self.tiling.page_count, "Drawing the board")
            self._print_tile(pages.new(self.tiling.page), tile)

    def _window(self, tile: Tile) -> Box:
        return (
            Box(0, 0, *self.tiling.printed).moved(tile.left, tile.top).within(Box(0, 0, *self.size))
        )

    def _print_tile(self, painter: QPainter, tile: Tile) -> None:
        window, (width, height) = self._window(tile), self.tiling.page
        with restoring(painter):
            painter.translate(MARGIN - tile.left, MARGIN - tile.top)
            painter.setClipRect(window.rect)
            self._poster.paint(painter, self._scale, self._detail, window)
        printed = window.moved(MARGIN - tile.left, MARGIN - tile.top)
        _marks(painter, printed, [printed.left], [printed.top])
        joins_right, joins_below = (
            tile.column + 1 < self.tiling.columns,
            tile.row + 1 < self.tiling.rows,
        )
        _marks(
            painter,
            printed,
            [printed.right] * (not joins_right),
            [printed.bottom] * (not joins_below),
        )
        across, down = (
            [printed.right - OVERLAP] * joins_right,
            [printed.bottom - OVERLAP] * joins_below,
        )
        _marks(painter, printed, across, down, dashed=True)
        foot = height - MARGIN + _MARK_LENGTH - _MARK_GAP
        write(painter, tile.label, MARGIN + 3, foot, 4, "bold")
        title = textwrap.shorten(self._poster.title, _LONGEST_TITLE, placeholder="…")
        write(painter, title, MARGIN + 14, foot)
        _ruler(painter, width - 2 * MARGIN - OVERLAP - _RULER, foot)

    def _print_key(self, painter: QPainter) -> None:
        """The whole board, small, with the place of each page."""
        width, height = self.tiling.printed
        size = f"{self.size[0]:,.0f} × {self.size[1]:,.0f} mm"
        write(
            painter,
            f"The board: {self.tiling.page_count} pages, {size}",
            MARGIN,
            MARGIN + 4,
            6,
            "bold",
        )
        for number, line in enumerate(_JOINING, start=1):
            write(painter, f"{number}. {line}", MARGIN, MARGIN + 8 + 5.5 * number, 3.5)
        top = MARGIN + 32
        shrink = min(width / self.size[0], (height + MARGIN - top) / self.size[1], 1)
        painter.translate(MARGIN, top)
        self._poster.paint_ground(painter, self._scale * shrink)
        for tile in self.tiling.tiles():
            box = Box(*(edge * shrink for edge in self._window(tile)))
            Plate(box, 0, inks.translucent(inks.WHITE, 0.15), inks.INK, 0.2).paint(painter)
            size_of_label = min(6, self.tiling.printed[0] * shrink / 3)
            Lettering(tile.label, box.centre, size_of_label, "bold", inks.INK, inks.WHITE).paint(
                painter
            )


def _marks(
    painter: QPainter, box: Box, across: list[float], down: list[float], dashed: bool = False
) -> None:
    """In the margins, in line with these places."""
    near, far = _MARK_GAP, _MARK_GAP + _MARK_LENGTH
    for x in across:
        rule(painter, x, box.top - far, x, box.top - near, dashed=dashed)
        rule(painter, x, box.bottom + near, x, box.bottom + far, dashed=dashed)
    for y in down:
        rule(painter, box.left - far, y, box.left - near, y, dashed=dashed)
        rule(painter, box.right + near, y, box.right + far, y, dashed=dashed)


def _ruler(painter: QPainter, left: float, y: float) -> None:
    write(painter, f"{_RULER} mm", left - 2, y, share_before=1)
    rule(painter, left, y + 1, left + _RULER, y + 1)
    for step in range(0, _RULER + 1, 10):
        rule(painter, left + step, y - 1, left + step, y + 1)
