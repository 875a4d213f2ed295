"""The list of past runs and of testers' games."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from editor import theme
from editor.playtest.lab import Lab, PastRun
from engine.playtest.testers import TesterGroup
from model.sentences import counted, joined


def run_words(run: PastRun) -> tuple[str, str]:
    """When it was played, and what."""
    heading = run.journal.heading
    version = f", version {heading.version}" if heading.version else ""
    bots = joined(list(dict.fromkeys(heading.plan.bots.values())))
    when = f"{run.started.day} {run.started:%b %H:%M}"
    return f"{when}{version}", f"{counted(run.games, 'game')}, {bots}"


class PastList(QTreeWidget):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setAccessibleName("Past runs")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._lab = lab
        self._entries: list[PastRun | TesterGroup] = []
        lab.shelf_changed.connect(self.refill)
        lab.shown_changed.connect(self.refill)
        self.itemSelectionChanged.connect(self._open)

    def refill(self) -> None:
        lab, scrolled = self._lab, self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        self._entries = [*lab.testers.groups, *lab.past]
        for entry in self._entries:
            if isinstance(entry, TesterGroup):
                self._add_group(entry)
            else:
                self._add_run(entry)
        self.blockSignals(False)
        self.verticalScrollBar().setValue(scrolled)

    def _add_group(self, group: TesterGroup) -> None:
        source, shown = group.report.source, self._lab.shown
        is_other = source.scenario != self._lab.document.scenario.name
        subject = source.scenario if is_other else f"version {source.version or source.edition}"
        lines = f"Testers, {subject}", counted(group.report.games, "game")
        self._add(lines, "account-group", source.edition, bool(shown and shown.origin is group))

    def _add_run(self, run: PastRun) -> None:
        shown = self._lab.shown
        is_shown = bool(shown and shown.journal and shown.journal.path == run.journal.path)
        if shown and is_shown:
            run = run._replace(games=shown.results.report.games)
        self._add(run_words(run), "robot-outline", run.journal.heading.edition, is_shown)

    def _add(self, lines: tuple[str, str], icon: str, edition: str, is_shown: bool) -> None:
        is_stale, muted = edition != self._lab.edition, theme.current().muted
        item = QTreeWidgetItem(self, [f"{lines[0]}\n{lines[1]}{' · stale' if is_stale else ''}"])
        item.setIcon(0, theme.icon(icon, muted if is_stale else None))
        if is_stale:
            item.setForeground(0, QColor(muted))
        if is_shown:
            self.setCurrentItem(item)

    def _open(self) -> None:
        for item in self.selectedItems():
            entry = self._entries[self.indexOfTopLevelItem(item)]
            if isinstance(entry, TesterGroup):
                self._lab.open_group(entry)
            else:
                self._lab.open_past(entry.journal)
