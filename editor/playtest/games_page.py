"""The games of the run on show, any of which opens as a replay."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from editor import theme
from editor.playtest.blocks import Link
from editor.playtest.lab import Lab
from editor.playtest.sections import game_name, result_words, rule_words
from editor.playtest.settings import spin_box
from editor.widgets import button, column, label, row
from model.sentences import capitalised, joined

_COLUMNS = ("Game", "Result", "By", "Rounds", "Lead changes", "Remark")
_NUMBER_WIDTH = 90


class GamesPage(QWidget):
    followed = Signal(Link)

    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self._listed: object = None
        self._rows: list[QTreeWidgetItem] = []
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        self.list.setStyleSheet("QTreeView::item { padding: 2px 14px 2px 4px; }")
        self.list.setAccessibleName("List of games")
        self.list.setHeaderLabels(_COLUMNS)
        self.list.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._number = spin_box("Game number", 1, 1, 1)
        self._number.setFixedWidth(_NUMBER_WIDTH)
        self._watch = button("Watch", theme.icon("play"), self._open, "chip")
        self._note = label(role="muted")
        bar = row(label("Game"), self._number, self._watch, self._note, None, margin=6)
        self.setLayout(column(bar, self.list))
        self.list.currentItemChanged.connect(self._point_at)
        self.list.itemActivated.connect(self._open)
        lab.shown_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _open(self) -> None:
        self.followed.emit(Link("", game=self._number.value()))

    def _point_at(self, item: QTreeWidgetItem | None) -> None:
        if item:
            self._number.setValue(item.data(0, Qt.ItemDataRole.UserRole))

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        shown = self._lab.shown
        self._watch.setEnabled(bool(shown and shown.results.report.games))
        if shown is None or shown.origin is not self._listed:
            self._listed, self._rows = shown and shown.origin, []
            self.list.clear()
        if shown is None:
            return
        results = shown.results
        scenario, report = results.scenario, results.report
        self._number.setMaximum(max(1, report.games))
        is_cut = len(report.listed) < report.games
        self._note.setText(f"The first {len(report.listed):,} are listed." if is_cut else "")
        self.list.setSortingEnabled(False)
        for game in report.listed[len(self._rows) :]:
            item = QTreeWidgetItem()
            name = game_name(game, True) if results.is_by_testers else game.number
            words = result_words(scenario, game), rule_words(scenario, game.rule)
            for place, cell in enumerate((name, *words, game.rounds, game.lead_changes)):
                item.setData(place, Qt.ItemDataRole.DisplayRole, cell)
            item.setData(0, Qt.ItemDataRole.UserRole, game.number)
            self._rows.append(item)
            self.list.addTopLevelItem(item)
        for item, game in zip(self._rows, report.listed, strict=False):
            whys = [why for why, pick in report.picks.items() if pick.number == game.number]
            item.setText(len(_COLUMNS) - 1, game.error or capitalised(joined(whys)))
        self.list.setSortingEnabled(True)
