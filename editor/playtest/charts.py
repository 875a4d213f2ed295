"""Draws the lab's charts as SVG, for the window and for web pages alike."""

import functools
import io
import threading
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import resources
from editor.drawing.inks import INK, ink_on, mix
from editor.playtest.blocks import Chart, CountChart, CurveChart, RateChart

if TYPE_CHECKING:
    from matplotlib.axes import Axes

WIDTH = 400
"""In pixels, which the drawing calls points."""

_HEIGHT, _BAR_HEIGHT, _AXIS_HEIGHT = 240, 30, 62
_LONGEST_NAME, _LONGEST_TITLE = 24, 56
_DEEPENED = 0.3
_DASHES = ("-", (0, (5, 2)), (0, (1.5, 1)), (0, (6, 2, 1, 2)))
_drawing = threading.Lock()
"""matplotlib's settings are global."""


class Inks(NamedTuple):
    text: str = "#23272e"
    muted: str = "#666d77"
    line: str = "#d5d3cd"
    accent: str = "#1f66b3"
    typeface: str = "Lato"


@functools.lru_cache(maxsize=64)
def svg_of(chart: Chart, inks: Inks) -> bytes:
    """Its text stays text, so that whatever shows it finds the letters of any script."""
    with _drawing:
        matplotlib = _matplotlib()
        is_bars = isinstance(chart, RateChart)
        height = (
            _AXIS_HEIGHT + _BAR_HEIGHT * len(getattr(chart, "bars", ())) if is_bars else _HEIGHT
        )
        with matplotlib.rc_context(_style(inks)):
            figure = matplotlib.figure.Figure((WIDTH / 72, height / 72), layout="constrained")
            axes = figure.add_subplot()
            figure.suptitle(_short(chart.title, _LONGEST_TITLE), x=0.01, ha="left", weight="bold")
            match chart:
                case RateChart():
                    _draw_rates(axes, chart, inks)
                case CountChart():
                    _draw_counts(axes, chart, inks)
                case CurveChart():
                    _draw_curves(axes, chart, inks)
            drawn = io.BytesIO()
            figure.savefig(drawn, format="svg", transparent=True, metadata={"Date": None})
    return drawn.getvalue()


@functools.cache
def _matplotlib() -> Any:
    """Imported late, since that takes most of a second."""
    import matplotlib.figure
    import matplotlib.font_manager

    for path in (Path(resources.__file__).parent / "fonts").glob("*.ttf"):
        matplotlib.font_manager.fontManager.addfont(path)
    warnings.filterwarnings("ignore", "Glyph .* missing from")
    return matplotlib


def _style(inks: Inks) -> dict[str, object]:
    return {
        "svg.fonttype": "none",
        "svg.hashsalt": "wartable",
        "font.family": inks.typeface,
        "font.size": 12,
        "figure.titlesize": 13,
        "text.parse_math": False,
        "text.color": inks.text,
        "axes.edgecolor": inks.line,
        "axes.labelcolor": inks.muted,
        "axes.axisbelow": True,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.spines.left": False,
        "grid.color": inks.line,
        "grid.linewidth": 0.6,
        "xtick.color": inks.line,
        "xtick.labelcolor": inks.muted,
        "ytick.labelcolor": inks.muted,
        "ytick.major.size": 0,
        "legend.frameon": False,
    }


def _short(text: str, longest: int = _LONGEST_NAME) -> str:
    line = "".join(letter for letter in " ".join(text.split()) if letter.isprintable())
    return line if len(line) <= longest else f"{line[: longest - 1]}…"


def _percent(share: float, _place: object = None) -> str:
    return f"{share:.0%}"


def _draw_rates(axes: "Axes", chart: RateChart, inks: Inks) -> None:
    for place, bar in enumerate(chart.bars):
        axes.barh(place, bar.rate, height=0.62, color=bar.colour, alpha=0.7)
        axes.plot((bar.low, bar.high), (place, place), color=inks.text, linewidth=1.2, marker="|")
    axes.set_yticks(range(len(chart.bars)), [_short(bar.name) for bar in chart.bars])
    axes.tick_params(axis="y", labelcolor=inks.text)
    axes.set(xlim=(0, 1.005), ylim=(len(chart.bars) - 0.5, -0.5), xticks=(0, 0.25, 0.5, 0.75, 1))
    axes.xaxis.set_major_formatter(_percent)
    axes.grid(axis="x")
    if chart.fair is not None:
        axes.axvline(chart.fair, color=inks.muted, linewidth=1, linestyle="--")


def _draw_counts(axes: "Axes", chart: CountChart, inks: Inks) -> None:
    places, counts = zip(*chart.counts, strict=True)
    axes.bar(places, counts, width=0.82, color=inks.accent)
    axes.set(xlabel=chart.across, xlim=(max(0, min(places) - 2) + 0.4, max(places) + 1.6))
    axes.locator_params(integer=True, nbins=6, steps=[1, 2, 5, 10])
    axes.grid(axis="y")


def line_colour(colour: str, inks: Inks) -> str:
    """A pale colour is deepened on a light page, where a thin line of it would not show."""
    is_light, is_text_light = (ink_on(each) == INK for each in (colour, inks.text))
    return mix(colour, inks.text, _DEEPENED) if is_light and not is_text_light else colour


def _draw_curves(axes: "Axes", chart: CurveChart, inks: Inks) -> None:
    lines = []
    for place, series in enumerate(chart.series):
        at, low, middle, high = zip(*series.spots, strict=True)
        dashes, marker = _DASHES[place % len(_DASHES)], "o" if chart.of_rates else ""
        if chart.fitted is not None:
            axes.vlines(at, low, high, color=series.colour, linewidth=1.2, alpha=0.6)
            lines += axes.plot(at, middle, "o", color=series.colour)
            axes.plot(*zip(*chart.fitted, strict=True), color=series.colour, linewidth=2)
            continue
        ink = line_colour(series.colour, inks)
        lines += axes.plot(at, middle, color=ink, linestyle=dashes, marker=marker, lw=2)
        faint = 0.4 / max(2, len(chart.series))
        axes.fill_between(at, low, high, color=series.colour, alpha=faint, linewidth=0)
    is_whole = all(spot.at % 1 == 0 for series in chart.series for spot in series.spots)
    axes.locator_params(axis="x", integer=is_whole, nbins=8, steps=[1, 2, 5, 10])
    axes.set_xlabel(_short(chart.across, _LONGEST_TITLE))
    axes.grid(axis="y")
    if chart.of_rates:
        axes.set(ylim=(-0.03, 1.03), yticks=(0, 0.25, 0.5, 0.75, 1))
        axes.yaxis.set_major_formatter(_percent)
    else:
        axes.locator_params(axis="y", integer=True, nbins=5, steps=[1, 2, 5, 10])
        axes.set_ylim(bottom=min(0, *(spot.low for each in chart.series for spot in each.spots)))
        axes.margins(x=0)
    if chart.fair is not None:
        axes.axhline(chart.fair, color=inks.muted, linewidth=1, linestyle="--")
    names = [_short(series.name, 16) for series in chart.series]
    if chart.mark:
        lines.append(axes.axvline(chart.mark[1], color=inks.text, linewidth=1))
        names.append(chart.mark[0])
    axes.legend(
        *(lines, names),
        loc="lower left",
        bbox_to_anchor=(0, 1),
        ncols=3 if max(map(len, names)) > 9 else 4,
        borderaxespad=0,
        columnspacing=1.2,
        handlelength=1.6,
    )
