"""The manual in a window of its own. It needs no network and no browser."""

import re
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QImage,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QTextBrowser, QWidget

import resources
from editor.widgets import column, framed, icon_button, named, row, splitter

_FRONT_PAGE = "README.md"
_LISTED_PAGE = re.compile(r"^\| \[(.+?)\]\((docs/[\w-]+\.md)\)", re.MULTILINE)
_UNKNOWN_KIND = QTextDocument.ResourceType.UnknownResource
_LIST_WIDTH, _PICTURE_WIDTH = 230, 760
_GAP, _CELL_PADDING, _PAGE_MARGIN = 8, 4, 20


def manual_folder() -> Path:
    """A wheel has it among the resources, and a checkout at its top."""
    packed = Path(resources.__file__).parent / "manual"
    return packed if (packed / _FRONT_PAGE).is_file() else packed.parent.parent


def open_manual(window: QWidget, page: str = "") -> None:
    manual = window.findChild(Manual) or Manual(window)
    if page:
        manual.turn_to(manual_folder() / "docs" / page)
    manual.show()
    manual.raise_()
    manual.activateWindow()


def _anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class _Page(QTextBrowser):
    _address = QUrl()

    @property
    def path(self) -> Path:
        return Path(self._address.toLocalFile())

    def doSetSource(
        self, name: QUrl | str, kind: QTextDocument.ResourceType = _UNKNOWN_KIND
    ) -> None:
        self._address = self._address.resolved(name)
        super().doSetSource(self._address, kind)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Pictures are shrunk to fit, which Markdown cannot ask for."""
        if kind != QTextDocument.ResourceType.ImageResource:
            return super().loadResource(kind, name)
        picture = QImage(self._address.resolved(name).toLocalFile())
        width = min(picture.width(), round(_PICTURE_WIDTH * self.devicePixelRatio()))
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(max(1, width / _PICTURE_WIDTH))
        return picture

    def tidy(self, source: QUrl) -> None:
        """Qt's Markdown is cramped, and gives headings no anchors."""
        self._address = source
        self.document().setDocumentMargin(_PAGE_MARGIN)
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                look = table.format()
                look.setCellPadding(_CELL_PADDING)
                look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                look.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
                look.setBottomMargin(_GAP)
                table.setFormat(look)
        block, wanted = self.document().begin(), None
        while block.isValid():
            if block.blockFormat().headingLevel():
                self._space_out(block)
                wanted = block if _anchor(block.text()) == source.fragment() else wanted
            block = block.next()
        if wanted:
            top = self.document().documentLayout().blockBoundingRect(wanted).top()
            self.verticalScrollBar().setValue(round(top))

    def _space_out(self, heading: QTextBlock) -> None:
        look = heading.blockFormat()
        look.setTopMargin(2 * _GAP)
        look.setBottomMargin(_GAP)
        QTextCursor(heading).setBlockFormat(look)


class Manual(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Wartable manual")
        self.resize(1080, 720)
        folder = manual_folder()
        listed = _LISTED_PAGE.findall((folder / _FRONT_PAGE).read_text(encoding="utf-8"))
        self._paths = [folder / _FRONT_PAGE, *(folder / path for _, path in listed)]
        self.contents = named(QListWidget(), "Contents")
        self.contents.setSpacing(2)
        self.contents.addItems(["Wartable", *(title for title, _ in listed)])
        self.search = named(QLineEdit(placeholderText="Search"), "Search the manual")
        self.search.setClearButtonEnabled(True)
        self.page = _Page(openExternalLinks=True)
        back = icon_button("arrow-left", "Back", self.page.backward)
        side = framed(column(row(back, self.search), self.contents, margin=6))
        across = Qt.Orientation.Horizontal
        self.setLayout(column(splitter(across, (side, _LIST_WIDTH), (self.page, 0))))
        self.contents.currentItemChanged.connect(self._choose)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._find_next)
        self.page.sourceChanged.connect(self._follow_page)
        self.turn_to(self._paths[0])

    def turn_to(self, path: Path) -> None:
        self.page.setSource(QUrl.fromLocalFile(path))

    def _choose(self, item: QListWidgetItem | None) -> None:
        path = self._paths[self.contents.row(item)] if item else None
        if path and path != self.page.path:
            self.turn_to(path)
            self._find_next()

    def _follow_page(self, source: QUrl) -> None:
        self.page.tidy(source)
        if (path := Path(source.toLocalFile())) in self._paths:
            self.contents.setCurrentRow(self._paths.index(path))

    def _filter(self, words: str) -> None:
        for place, path in enumerate(self._paths):
            text = " ".join(path.read_text(encoding="utf-8").lower().split())
            self.contents.item(place).setHidden(words.lower() not in text)

    def _find_next(self) -> None:
        if self.search.text() and not self.page.find(self.search.text()):
            self.page.moveCursor(QTextCursor.MoveOperation.Start)
            self.page.find(self.search.text())
