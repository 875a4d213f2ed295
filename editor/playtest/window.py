"""The playtest lab's own window, beside which the designer goes on editing."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSizePolicy, QTabWidget, QWidget

from editor import theme
from editor.playtest import exports
from editor.playtest.bid_page import BidPage
from editor.playtest.blocks import Link
from editor.playtest.compare_page import ComparePage
from editor.playtest.following import follow
from editor.playtest.games_page import GamesPage
from editor.playtest.lab import Lab
from editor.playtest.map_page import MapPage
from editor.playtest.page import Page
from editor.playtest.past_list import PastList
from editor.playtest.results_page import ResultsPage
from editor.playtest.settings import Settings
from editor.playtest.sweep_page import SweepPage
from editor.widgets import (
    button,
    column,
    framed,
    label,
    row,
    splitter,
    stacked_tightly,
    without_mnemonics,
)
from model.edits.items import unused_id

if TYPE_CHECKING:
    from editor.window import MainWindow

_FIRST_SIZE = QSize(1140, 760)
_SHARE_OF_SCREEN = 0.9
_LEFT_WIDTH = 236
_FOOT_HEIGHT = 34
_STALE = "Stale: the scenario has changed"


class LabWindow(QWidget):
    """Closing it only hides it. Its games go on until the document is closed."""

    def __init__(self, main: "MainWindow") -> None:
        # It has no parent, or it would lie over whatever a link shows in the editor.
        super().__init__()
        self._main = main
        self.lab = lab = Lab(main.document, self)
        self.settings = Settings(main.document.scenario)
        self.results = ResultsPage(lab, self.settings)
        self.map, self.games = MapPage(lab), GamesPage(lab)
        self.compare = ComparePage(lab, self.settings, self._choose_scenario)
        self.sweep, self.bid = SweepPage(lab, self.settings), BidPage(lab, self.settings)
        self._pages: tuple[Page, ...] = (self.results, self.compare, self.sweep, self.bid)
        self.past = PastList(lab)
        self.tabs = QTabWidget()
        self.message = label(wrap=True)
        self.ticker = button("", theme.icon("flask-outline"), self._come_forward, "link")
        """For the editor's status bar."""
        self.ticker.setAccessibleName("Playtest so far")
        self._doing = ""
        self._run = button("Run the playtest", theme.icon("play", theme.current().base), self.run)
        self._stale = button(
            f"{_STALE}. Compare", theme.icon("alert", theme.current().warning), self._compare
        )
        self._lay_out()
        self._connect()
        self.resize(_FIRST_SIZE.boundedTo(main.screen().availableSize() * _SHARE_OF_SCREEN))
        self._refresh()

    def _lay_out(self) -> None:
        titles = ("Results", "Heat maps", "Games", "Compare", "Sweep", "Bid")
        pages = (self.results, self.map, self.games, self.compare, self.sweep, self.bid)
        for page, title in zip(pages, titles, strict=True):
            self.tabs.addTab(page, title)
        self._run.setProperty("role", "primary")
        self._run.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        testers = button("Read testers’ replays…", theme.icon("account-group"), self._read, "chip")
        testers.setSizePolicy(self._run.sizePolicy())
        left = column(
            self.settings, self._run, label("Past runs", "heading"), self.past, testers, margin=10
        )
        left.setSpacing(8)
        self.tabs.setCornerWidget(self._stale)
        foot = row(self.message, self.lab.errands, self.lab.games)
        foot.setContentsMargins(10, 2, 6, 2)
        foot.setStretch(0, 1)
        self.message.setMinimumHeight(_FOOT_HEIGHT - 4)
        body = splitter(Qt.Orientation.Horizontal, (framed(left), _LEFT_WIDTH), (self.tabs, 0))
        whole = stacked_tightly(framed(column(body), "bar"), framed(foot))
        whole.setStretch(0, 1)
        self.setLayout(whole)

    def _connect(self) -> None:
        lab = self.lab
        for page in self._pages:
            page.sheet.followed.connect(self._follow)
            page.export_wanted.connect(functools.partial(self._export, page))
        self.map.view.followed.connect(self._follow)
        self.games.followed.connect(self._follow)
        lab.told.connect(self.message.setText)
        lab.advanced.connect(self._note_progress)
        for signal in (lab.shown_changed, lab.shelf_changed, lab.games.busy_changed):
            signal.connect(self._refresh)
        self.tabs.currentChanged.connect(self._refresh)
        self.past.clicked.connect(self._turn_to_results)
        QShortcut(QKeySequence("F6"), self, self._run.click)
        QShortcut(QKeySequence.StandardKey.Close, self, self.close)
        QShortcut(QKeySequence.StandardKey.Undo, self, lab.document.history.undo)

    def bring_up(self) -> None:
        """With results for the scenario as it is now, which are played for if there are none."""
        self._come_forward()
        self.lab.survey(self._see_to_results)

    def run(self) -> None:
        self.settings.follow(self.lab.document.scenario)
        self.lab.start(self.settings.plan())
        self._turn_to_results()

    def redraw(self) -> None:
        """In the colours of a new theme."""
        self.past.refill()
        for page in self._pages:
            page.sheet.redraw()

    def shut(self) -> None:
        self.lab.shut()
        self.close()
        self.ticker.deleteLater()
        self.deleteLater()

    def _come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def _see_to_results(self) -> None:
        lab = self.lab
        if lab.games.is_busy or lab.shown:
            return
        current = (
            run for run in lab.past if run.games and run.journal.heading.edition == lab.edition
        )
        if run := next(current, None):
            lab.open_past(run.journal)
        else:
            self.run()

    def _turn_to_results(self) -> None:
        if not self._shows_a_run:
            self.tabs.setCurrentWidget(self.results)

    @property
    def _shows_a_run(self) -> bool:
        return self.tabs.currentWidget() in (self.results, self.map, self.games)

    def _compare(self) -> None:
        if self.lab.shown and self.lab.shown.journal:
            self.compare.choose(self.lab.shown.journal.path)
        self.tabs.setCurrentWidget(self.compare)

    def _follow(self, link: Link) -> None:
        follow(self._main, self.lab, link)

    def _note_progress(self, doing: str) -> None:
        if doing != self._doing:
            self._doing = doing
            self._show_ticker()

    def _refresh(self) -> None:
        lab, scenario = self.lab, self.lab.document.scenario
        self.setWindowTitle(f"Playtest lab – {scenario.name}".replace("[*]", "[*][*]"))
        self.settings.follow(scenario)
        self._run.setEnabled(not lab.games.is_busy)
        self._stale.setVisible(lab.is_stale and self._shows_a_run)
        self._doing = self._doing if lab.games.is_busy else ""
        self._show_ticker()

    def _show_ticker(self) -> None:
        lab, parts = self.lab, [self._doing]
        if lab.shown and lab.shown.results.report.sides:
            scenario, rates = lab.shown.results.scenario, lab.shown.results.report.sides
            best = max(rates, key=lambda side: rates[side].rate)
            stale = " (stale)" if lab.is_stale else ""
            parts.insert(0, f"{scenario.side_name(best)} wins {rates[best].rate:.0%}{stale}")
        self.ticker.setText(without_mnemonics(" · ".join(filter(None, parts)) or "Playtest lab"))

    # Files.

    def _read(self) -> None:
        if folder := self._main.files.choose_folder("Choose the folder of testers’ replays", self):
            self.lab.read_testers(folder)
            self._turn_to_results()

    def _choose_scenario(self) -> Path | None:
        return self._main.files.choose_scenario("Choose the earlier version", self)

    def _export(self, page: Page) -> None:
        papers = page.papers()
        stem = unused_id((), papers[0].title)
        if path := self._main.files.choose_target("Export the report", exports.KINDS, stem, self):
            self.lab.errand(
                lambda progress: exports.export(papers, path, progress),
                lambda _: self.message.setText(f"Exported {path.name}."),
            )
