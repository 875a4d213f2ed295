"""Shows sections in the window, as a page that can be read, scrolled and copied from."""

from collections.abc import Sequence
from concurrent.futures import Future

from PySide6.QtCore import QByteArray, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QImage, QResizeEvent, QShowEvent, QTextDocument
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QTextBrowser

from editor import theme
from editor.background import Background
from editor.drawing.paths import painting
from editor.playtest.blocks import Chart, Charts, Grid, Link, Section, Words
from editor.playtest.charts import WIDTH, Inks, svg_of
from editor.playtest.markup import rendered

_MARGIN = 14
_CELL_PADDING = 22
_ROOM_FOR_A_LINK = 50


class Sheet(QTextBrowser):
    """Charts are drawn in the background, and only while it is in sight."""

    followed = Signal(Link)

    def __init__(self, name: str) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(name)
        self.links: list[Link] = []
        self._wanted: Sequence[Section] = ()
        self._shown: Sequence[Section] = ()
        self._images: dict[Chart, QImage] = {}
        self._is_due = self._is_drawing = False
        self._background = Background(self)
        self._width = 0
        self._resized = QTimer(self, singleShot=True, interval=0)
        self._resized.timeout.connect(self._lay_out)
        self.anchorClicked.connect(self._follow)

    @property
    def is_current(self) -> bool:
        return not (self._is_due or self._is_drawing)

    def show_sections(self, sections: Sequence[Section]) -> None:
        self._wanted = sections
        self.redraw()

    def say(self, text: str) -> None:
        self.show_sections([Section("", (Words(text, "note"),))])

    def redraw(self) -> None:
        self._is_due = True
        if self._is_drawing or not self.isVisible():
            return
        self._is_due, self._is_drawing = False, True
        colours, sections = theme.current(), self._wanted
        inks = Inks(colours.text, colours.muted, colours.line, colours.accent)
        blocks = (block for section in sections for block in section.blocks)
        charts = [chart for block in blocks if isinstance(block, Charts) for chart in block.charts]
        self._background.run(
            lambda: {chart: svg_of(chart, inks) for chart in charts},
            lambda drawn: self._finish(sections, drawn),
        )

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._is_due:
            self.redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # Not at once, since laying out can itself bring a scroll bar and so a new size.
        if self.width() != self._width:
            self._width = self.width()
            self._resized.start()

    def _finish(self, sections: Sequence[Section], drawn: Future[dict[Chart, bytes]]) -> None:
        self._is_drawing = False
        self._images = {chart: self._image(svg) for chart, svg in drawn.result().items()}
        self._shown = sections
        self._lay_out()
        if self._is_due:
            self.redraw()

    def _image(self, svg: bytes) -> QImage:
        renderer, ratio = QSvgRenderer(QByteArray(svg)), self.devicePixelRatioF()
        size = (renderer.viewBoxF().size() * ratio).toSize()
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with painting(image) as painter:
            renderer.render(painter)
        image.setDevicePixelRatio(ratio)
        return image

    def _lay_out(self) -> None:
        self.links = []
        names = {chart: f"chart:{place}" for place, chart in enumerate(self._images)}
        text = rendered(
            "sheet.html",
            sections=self._shown,
            theme=theme.current(),
            width=WIDTH,
            name_of=names.__getitem__,
            href_of=self._href_of,
            fits_beside=self._fits_beside_a_chart,
        )
        scrolled, page = self.verticalScrollBar().value(), self.document()
        page.setDocumentMargin(_MARGIN)
        for chart, image in self._images.items():
            page.addResource(QTextDocument.ResourceType.ImageResource, QUrl(names[chart]), image)
        self.setHtml(text)
        page.size()  # Lays all of it out, without which the scroll bar is too short.
        self.verticalScrollBar().setValue(scrolled)

    def _href_of(self, link: Link) -> str:
        self.links.append(link)
        return f"link:{len(self.links) - 1}"

    def _follow(self, address: QUrl) -> None:
        self.followed.emit(self.links[int(address.path())])

    def _fits_beside_a_chart(self, grid: Grid) -> bool:
        measure = self.fontMetrics().horizontalAdvance
        columns = zip(grid.columns, *(row.cells for row in grid.rows), strict=False)
        needed = sum(max(map(measure, column)) + _CELL_PADDING for column in columns)
        needed += _ROOM_FOR_A_LINK * any(row.link for row in grid.rows)
        return bool(grid.columns) and WIDTH + needed + 4 * _MARGIN < self.width()
