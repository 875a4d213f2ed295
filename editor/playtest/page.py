"""What the lab's pages share: a row of controls over a sheet that can be exported."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from editor import theme
from editor.playtest.exports import Paper
from editor.playtest.lab import Lab
from editor.playtest.settings import Settings
from editor.playtest.sheet import Sheet
from editor.widgets import button, framed, row, stacked_tightly


class Page(QWidget):
    export_wanted = Signal()

    def __init__(self, lab: Lab, settings: Settings, name: str) -> None:
        super().__init__()
        self.lab, self.settings = lab, settings
        self.sheet = Sheet(name)
        self.paper: Paper | None = None
        self.starters: list[QWidget] = []
        """They wait while games are being played."""
        self.export = button(
            "Export…", theme.icon("export-variant"), self.export_wanted.emit, "chip"
        )
        lab.games.busy_changed.connect(self.update_controls)
        lab.shelf_changed.connect(self.update_controls)

    def lay_out(self, *controls: QWidget | QLayout | None, above: QWidget | None = None) -> None:
        bar = framed(row(*controls, self.export, margin=6), "bar")
        page = stacked_tightly(*filter(None, [above]), bar, self.sheet)
        page.setStretchFactor(self.sheet, 1)
        self.setLayout(page)

    def papers(self) -> list[Paper]:
        return [self.paper] if self.paper else []

    def show_paper(self, paper: Paper) -> None:
        self.paper = paper
        self.sheet.show_sections(paper.sections)
        self.update_controls()

    def update_controls(self) -> None:
        for starter in self.starters:
            starter.setEnabled(not self.lab.games.is_busy)
        self.export.setEnabled(self.paper is not None)
