"""A board is traced into its own areas, however it was drawn, and they fit together exactly."""

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PySide6.QtGui import QColor

from editor.drawing.paths import painting
from editor.image_files import pixels_of
from model.geometry.borders import borders
from model.geometry.edits import GeometryError
from model.geometry.faults import find_faults
from model.geometry.tracing import tracer
from model.geometry.tracing.components import patches
from model.geometry.tracing.tracer import TraceSettings, trace
from model.progress import Cancelled
from tests.model.geometry.tracing.boards import (
    COUNTRIES,
    PAPER,
    TRUTH,
    WATER,
    as_jpeg,
    double_lined,
    drawn,
    lettered,
    matched_kinds,
    scanned,
    with_gap,
)

pytestmark = pytest.mark.usefixtures("qapp")

TRUE_KINDS = [kind for _, kind in TRUTH]
STYLES = {
    "hairlines": lambda: drawn(line=1, smooth=False),
    "anti-aliased lines": lambda: drawn(line=0.7),
    "broad lines": lambda: drawn(line=8),
    "double lines": double_lined,
    "JPEG noise": lambda: as_jpeg(drawn(), 35),
    "lettering": lambda: lettered(drawn()),
    "a gap of one pixel": lambda: with_gap(drawn(line=1, smooth=False), 1),
    "all at once": lambda: as_jpeg(with_gap(lettered(drawn()), 1), 60),
    "light on dark": lambda: drawn(["#33362a"] * 6, ["#0e1c38"] * 2, "#f0f0f0", 5),
    "coloured countries": lambda: drawn(COUNTRIES),
    "fills without lines": lambda: drawn(COUNTRIES, [WATER, "#8fb0cc"], line=0),
    "fills in a JPEG": lambda: as_jpeg(drawn(COUNTRIES, [WATER, "#86a4bd"], line=0), 70),
    "transparent land": lambda: drawn(["transparent"] * 6, ["transparent", WATER]),
}


def traced(image, **settings):
    return trace(pixels_of(image), TraceSettings(**settings))


def shapes_of(tracing):
    return {str(place): area.shape for place, area in enumerate(tracing.areas)}


def assert_fits_together(tracing):
    shapes, frame = shapes_of(tracing), tracing.frame
    assert not find_faults(shapes, frame)
    assert shapely.coverage_is_valid(list(shapes.values()))
    assert shapely.area(list(shapes.values())).sum() == pytest.approx(frame.width * frame.height)


@pytest.mark.parametrize("style", STYLES)
def test_every_area_is_found_and_no_other(style):
    tracing = traced(STYLES[style]())
    assert all(matched_kinds(tracing))
    assert len(tracing.areas) == len(TRUTH)
    assert_fits_together(tracing)


@pytest.mark.parametrize("style", [style for style in STYLES if style != "transparent land"])
def test_the_sea_is_told_by_its_colour(style):
    assert matched_kinds(traced(STYLES[style]())) == TRUE_KINDS


def test_a_scan_with_uneven_light_tint_and_grain():
    tracing = trace(scanned(lettered(drawn())), TraceSettings())
    assert matched_kinds(tracing) == TRUE_KINDS
    assert len(tracing.areas) == len(TRUTH)


def test_white_lines_on_nothing_are_seen():
    assert all(matched_kinds(traced(drawn(["transparent"] * 6, ["transparent"] * 2, "white"))))


def test_areas_across_a_crossing_of_lines_are_not_neighbours():
    def neighbours(shapes):
        return len(borders(shapes, tracing.frame).lengths)

    tracing = traced(drawn(line=4))
    truth = {str(place): shape for place, (shape, _) in enumerate(TRUTH)}
    assert neighbours(shapes_of(tracing)) == neighbours(truth)


def test_a_straight_border_has_few_vertices():
    tracing = traced(drawn())
    assert max(shapely.get_num_coordinates(area.shape.exterior) for area in tracing.areas) < 25


def test_a_lower_threshold_finds_faint_lines():
    faint = drawn(ink="#ebe6d7", line=2)
    assert not all(matched_kinds(traced(faint)))
    assert all(matched_kinds(traced(faint, threshold=6)))


@pytest.mark.parametrize("gap", [2, 3, 8, 20])
def test_gap_closing_closes_gaps_up_to_its_size(gap):
    assert len(traced(with_gap(drawn(), gap), gap=gap).areas) == len(TRUTH)
    assert len(traced(with_gap(drawn(), gap + 3), gap=gap).areas) == len(TRUTH) - 1


def test_gap_closing_does_not_cut_an_isthmus():
    pixels = np.zeros((3, 200, 300), np.uint8) + np.uint8([60, 110, 200])[:, None, None]
    pixels[:, 50:150, 20:120] = pixels[:, 50:150, 180:280] = pixels[:, 98:101, 120:180] = 250
    assert sorted(area.kind for area in trace(pixels, TraceSettings(gap=10)).areas) == [
        "land",
        "sea",
    ]


def test_what_is_under_the_smallest_area_joins_its_surroundings():
    tracing = traced(drawn(), smallest=4000)
    assert len(tracing.areas) == len(TRUTH) - 1
    assert tracing.kind_at((450, 310)) == "sea"


@pytest.mark.parametrize(
    ("padding", "shade"), [(((0, 0), (0, 60)), 0), (((30, 30), (30, 30)), 255)]
)
def test_a_black_strip_or_a_paper_surround_is_margin(padding, shade):
    pixels = np.pad(pixels_of(drawn(line=4)), ((0, 0), *padding), constant_values=shade)
    tracing = trace(pixels, TraceSettings())
    assert tracing.kind_at((tracing.frame.width - 5, 200)) == "margin"
    assert sorted(area.kind for area in tracing.areas) == sorted([*TRUE_KINDS, "margin"])


def test_a_very_large_picture_is_traced_in_its_own_pixels(monkeypatch):
    monkeypatch.setattr(tracer, "_MOST_PIXELS", 300_000)
    tracing = traced(drawn().scaled(1201, 801))
    assert matched_kinds(tracing, scale=2) == TRUE_KINDS
    assert_fits_together(tracing)


def blank():
    return drawn([PAPER] * 6, [PAPER] * 2, line=0)


def open_line():
    with painting(image := blank()) as painter:
        painter.fillRect(100, 200, 300, 2, QColor("black"))
    return image


@pytest.mark.parametrize(
    "pixels",
    [
        lambda: pixels_of(blank()),
        lambda: pixels_of(lettered(blank())),
        lambda: pixels_of(open_line()),
        lambda: scanned(blank()),
        lambda: np.zeros((3, 200, 200), np.uint8),
        lambda: np.random.default_rng(1).integers(0, 256, (3, 300, 300), np.uint8),
    ],
    ids=["blank", "only words", "an open line", "a scan of nothing", "black", "noise"],
)
def test_a_picture_without_borders_is_refused(pixels):
    with pytest.raises(GeometryError, match="No borders were found"):
        trace(pixels(), TraceSettings())


def test_a_tiny_picture_is_refused():
    with pytest.raises(GeometryError, match="too small"):
        traced(drawn().scaled(60, 40))


def test_far_too_many_areas_are_refused():
    pixels = np.full((3, 800, 800), 255, np.uint8)
    pixels[:, ::10] = pixels[:, :, ::10] = 0
    with pytest.raises(GeometryError, match="6,400 areas"):
        trace(pixels, TraceSettings(smallest=20, gap=2))


def test_tracing_can_be_stopped():
    def stop(share, doing):
        if share > 0.2:
            raise Cancelled

    with pytest.raises(Cancelled):
        trace(pixels_of(drawn()), TraceSettings(), stop)


@pytest.mark.parametrize("seed", range(12))
def test_any_clutter_gives_areas_that_fit_together(seed):
    random = np.random.default_rng(seed)
    pixels = np.full((3, 200, 260), 255, np.uint8)
    for top, left, height, width in random.integers((-20, -20, 1, 1), (200, 260, 60, 60), (150, 4)):
        patch = np.s_[:, max(top, 0) : top + height, max(left, 0) : left + width]
        pixels[patch] = random.integers(0, 256, (3, 1, 1))
    assert_fits_together(trace(pixels, TraceSettings(smallest=20, gap=2)))


@given(arrays(bool, st.tuples(st.integers(1, 9), st.integers(1, 9)), fill=st.nothing()))
def test_patches_agree_with_a_union_of_squares(mask):
    rows, columns = mask.nonzero()
    whole = shapely.union_all(shapely.box(columns, rows, columns + 1, rows + 1))
    sizes = np.bincount(patches(mask).ravel())[1:]
    assert sorted(sizes) == sorted(shapely.area(shapely.get_parts(whole)))
