"""The PDF, measured as Poppler draws it."""

import re
import shutil
import subprocess

import numpy as np
import pytest
from PySide6.QtGui import QImage

from editor.image_files import pixels_of
from editor.printing.counters import counter_count
from editor.printing.kit import export_pdf
from editor.printing.settings import PAPERS, PrintSettings
from editor.printing.tiling import MARGIN, OVERLAP, tiling
from editor.printing.words import scenario_sheet
from engine.library import load, templates
from engine.registry import find_schema
from model.files.errors import FileError
from model.files.scenario_file import from_text

PER_MM = 5
HEXES = """
format: 1
ruleset: toy
map: {width: 1200, height: 1400}
grid: {columns: 16, rows: 16, size: 80}
terrains: {ice: {colour: '#2040ff'}}
areas: {'0202': {terrain: ice}, '0207': {terrain: ice}}
"""

needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="Poppler is not installed")


@pytest.fixture
def path(tmp_path, qapp):
    return tmp_path / "kit.pdf"


@pytest.fixture
def hexes():
    return from_text(HEXES, "hexes", find_schema)


def page(path, number):
    pages = ["-f", str(number), "-l", str(number)]
    command = ["pdftoppm", "-r", str(PER_MM * 25.4), *pages, path]
    image = QImage.fromData(subprocess.run(command, capture_output=True, check=True).stdout)
    return np.dstack(pixels_of(image)).astype(int)


def words(path, *options):
    found = subprocess.run(["pdftotext", *options, path, "-"], capture_output=True, check=True)
    return " ".join(found.stdout.decode().split())


def page_sizes(path):
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", path.read_bytes())
    return [sorted(float(side) * 25.4 / 72 for side in box) for box in boxes]


@needs_poppler
@pytest.mark.parametrize("paper", PAPERS)
def test_u24_a_board_is_paged_both_ways_with_overlap_and_cut_marks_at_true_scale(
    hexes, path, paper
):
    assert export_pdf(hexes, path, PrintSettings(("board",), paper)) == 1 + 2 * 2
    assert page_sizes(path) == [pytest.approx(PAPERS[paper], abs=0.2)] * 5
    first, right, below = (page(path, number) for number in (2, 3, 4))
    is_ice = first[..., 2] > first[..., 0] + 10
    rows = np.nonzero(is_ice[: 200 * PER_MM])[0]
    upper, lower = rows[rows < rows.mean()], rows[rows > rows.mean()]
    assert (lower.mean() - upper.mean()) / 5 / PER_MM == pytest.approx(19, abs=0.05)

    edge, lap = int(MARGIN * PER_MM), int(OVERLAP * PER_MM)
    across, down = (round((side - MARGIN - OVERLAP) * PER_MM) for side in PAPERS[paper])
    for strip, again in (
        (first[edge:down, across : across + lap], right[edge:down, edge : edge + lap]),
        (first[down : down + lap, edge:across], below[edge : edge + lap, edge:across]),
    ):
        assert (
            np.corrcoef(strip[2:-2, 2:-2].mean(2).flat, again[2:-2, 2:-2].mean(2).flat)[0, 1] > 0.7
        )
    in_the_margin = first[6 * PER_MM].min(axis=1) < 200
    assert {round(x / PER_MM) for x in np.nonzero(in_the_margin)[0]} >= {MARGIN}


@pytest.mark.parametrize("board", [(50, 50), (190, 277), (191, 278), (1000, 620)])
def test_the_pages_cover_the_board_and_none_is_spare(board):
    pages = tiling(board, PAPERS["a4"])
    *_, last = pages.tiles()
    for start, printed, length in zip((last.left, last.top), pages.printed, board, strict=True):
        assert start + OVERLAP < length <= start + printed


def test_a_poster_is_one_page_of_vectors(valley, path):
    export_pdf(valley, path, PrintSettings(("board",), is_poster=True, board_width=900))
    ((_, width),) = page_sizes(path)
    assert 900 < width < 1000
    assert b"/Subtype /Image" not in path.read_bytes()


@needs_poppler
def test_each_back_lies_behind_its_front(path):
    export_pdf(load("minsk-pocket"), path, PrintSettings(("counters",), spares=0))

    def centres(number, text):
        boxes = words(path, "-bbox", "-f", number, "-l", number)
        found = re.findall(rf'xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" \S+>{text}<', boxes)
        return sorted(((float(left) + float(right)) / 2, float(y)) for left, y, right in found)

    fronts, backs = centres("1", "12-10-6"), centres("2", "6-5-6")
    assert len(fronts) == 4
    assert np.array([(595.3 - x, y) for x, y in reversed(backs)]) == pytest.approx(
        np.array(fronts), abs=3
    )


@needs_poppler
def test_the_sheet_and_cards_say_the_rules_and_the_set_up(valley, path):
    export_pdf(valley, path, PrintSettings(("sheet", "cards")))
    said = words(path, "-layout")
    for expected in ("victory goes to a side if it holds", "West 2", "Lake, aboard Boat 1"):
        assert expected in said


def test_the_counters_are_the_set_up_the_spares_and_the_markers(valley):
    assert counter_count(valley, spares=0) == 4 + 2 * 10
    assert counter_count(valley, spares=3) == 4 + 2 * 10 + 2 * 2 * 3


@pytest.mark.parametrize("template", templates())
def test_every_ruleset_prints(template, path):
    settings = PrintSettings(board_width=150, hex_size=8)
    assert export_pdf(load(templates()[template]), path, settings) == len(page_sizes(path)) >= 5


def test_too_many_pages_are_refused_and_nothing_is_written(valley, path):
    with pytest.raises(FileError, match="and the limit is 300"):
        export_pdf(valley, path, PrintSettings(board_width=5000))
    assert not path.exists()


def test_the_sheet_has_the_charts_that_play_needs_and_says_no_rule_twice():
    def said(name):
        return " ".join(re.sub("<.*?>", " ", "".join(scenario_sheet(load(name)))).split())

    pocket, sea = said("minsk-pocket"), said("mare-nostrum")
    assert re.search(r"Combat results Attack( \d)+ Defence( \d)+ Die 1", pocket)
    assert re.search(r"Terrains .* Swamp \d", pocket)
    assert "Gives support" in sea
    assert sea.count("The peace of Lutatius") == 1
