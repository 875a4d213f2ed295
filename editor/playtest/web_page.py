"""A report as one HTML file that needs nothing else: its charts and maps are inside it."""

import base64
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import NamedTuple

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage, QImageWriter

from editor.drawing import inks
from editor.drawing.paths import painting
from editor.export.pictures import start_qt
from editor.playtest import heat
from editor.playtest.blocks import Chart, Section
from editor.playtest.charts import Inks, svg_of
from editor.playtest.markup import rendered
from editor.playtest.sections import Results
from engine.playtest.statistics import quantile
from model.progress import Progress, unwatched

_MAP_WIDTH, _MAP_HEIGHT = 1640, 1500
_QUALITY = 85
_WIDEST = "DejaVu Sans"
"""Charts leave room for it, since a browser may have none of the narrower ones."""
_TYPEFACES = b"Lato, Calibri, Arial, sans-serif"


class Part(NamedTuple):
    title: str
    sections: Sequence[Section]
    results: Results | None = None
    """For its maps."""


class _Map(NamedTuple):
    title: str
    address: str
    legend: list[tuple[str, str]]


def web_page(parts: Sequence[Part], progress: Progress = unwatched) -> str:
    maps = [list(_maps(part.results, progress)) if part.results else [] for part in parts]
    progress(1, "Drawing the charts")
    return rendered(
        "page.html",
        title=parts[0].title,
        parts=list(zip(parts, maps, strict=True)),
        address_of=_chart_address,
        wartable=version("wartable"),
    )


def _address(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode('ascii')}"


def _chart_address(chart: Chart) -> str:
    drawn = svg_of(chart, Inks(typeface=_WIDEST))
    return _address("svg+xml", drawn.replace(f"'{_WIDEST}'".encode(), _TYPEFACES))


def _maps(results: Results, progress: Progress) -> Iterator[_Map]:
    scenario, report = results.scenario, results.report
    if not (report.lengths and scenario.shapes):
        return
    start_qt()
    typical = quantile(report.lengths, 0.5)
    rounds = sorted({max(1, typical // 3), max(1, 2 * typical // 3), max(report.lengths)})
    wanted = [(heat.BATTLES, 0), (heat.CAPTURES, 0), *((heat.HOLDERS, at) for at in rounds)]
    bare = heat.bare_picture(scenario)
    for place, (kind, at) in enumerate([*wanted, (heat.UNVISITED, 0)]):
        progress(place / (len(wanted) + 1), "Drawing the maps")
        title, shading, _ = heat.heat_map(scenario, report, kind, at)
        if not shading:
            continue
        picture, extent = bare.shaded(shading), bare.extent
        scale = min(_MAP_WIDTH / extent.width, _MAP_HEIGHT / extent.height)
        size = (max(1, round(side * scale)) for side in (extent.width, extent.height))
        image = QImage(next(size), next(size), QImage.Format.Format_RGB32)
        image.fill(QColor(inks.PAPER))
        with painting(image) as painter:
            painter.scale(scale, scale)
            painter.translate(-extent.left, -extent.top)
            picture.paint(painter, extent.rect, scale)
        legend = {shade.title: shade.colour for shade in shading.values()}
        yield _Map(title, _address("jpeg", _jpeg(image)), list(legend.items()))


def _jpeg(image: QImage) -> bytes:
    """A third of the size of a PNG, so that a report can be mailed."""
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(_QUALITY)
    writer.write(image)
    return bytes(buffer.data().data())
