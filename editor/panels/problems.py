"""Lists the problems, and leads to each one's place, fix and dismissal."""

import textwrap
from collections import defaultdict

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from editor import theme
from editor.canvas.problem_marks import severity_icon
from editor.checker import Checker
from editor.document import Document
from editor.widgets import as_tooltip, label, panel_heading, stacked_tightly
from engine.quick_setup import set_up_refusal
from engine.validation.problem import Problem, set_dismissed, subject_path
from model.edits.values import exists
from model.finding_tables import own_parts
from model.schema.scenario import item_classes
from model.sentences import counted, joined

MESSAGE, FIX, DISMISS = range(3)
_GROUPED_FROM = 3
_MOST_IN_A_GROUP = 200
_ICON_ROOM = 34
_LONGEST_FIX = 30


class _Entry(QTreeWidgetItem):
    def __init__(self, parent: QTreeWidgetItem, problem: Problem, dismissed: bool) -> None:
        super().__init__(parent)
        self.problem, self.dismissed = problem, dismissed
        colours = theme.current()
        self.setIcon(MESSAGE, severity_icon(problem.severity))
        self.setText(MESSAGE, problem.message)
        self.setToolTip(MESSAGE, as_tooltip(f"{problem.severity.title()} “{problem.code}”"))
        if problem.fix:
            self.setText(FIX, textwrap.shorten(problem.fix.label, _LONGEST_FIX, placeholder="…"))
            self.setToolTip(FIX, as_tooltip(problem.fix.label))
        if problem.severity != "error":
            self.setText(DISMISS, "Restore" if dismissed else "Dismiss")
            self.setToolTip(DISMISS, "Warn again" if dismissed else "Accept this as it is")
        for action in (FIX, DISMISS):
            self.setForeground(action, QColor(colours.accent))
        if dismissed:
            self.setForeground(MESSAGE, QColor(colours.muted))


class _Tree(QTreeWidget):
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()


class _WrappingDelegate(QStyledItemDelegate):
    """Makes each row tall enough for its whole message, which says what to do."""

    def __init__(self, tree: QTreeWidget) -> None:
        super().__init__(tree)
        self._tree = tree

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        indent = self._tree.indentation() * (2 if index.parent().isValid() else 1)
        room = QRect(0, 0, self._tree.columnWidth(MESSAGE) - indent - _ICON_ROOM, 0)
        text = self._tree.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(room.width(), text.height() + 8)


class ProblemsPanel(QWidget):
    chosen = Signal(object)
    """With the problem to show on the map."""
    fixed = Signal(str)
    """With what was done."""

    def __init__(self, document: Document, checker: Checker) -> None:
        super().__init__()
        self._document, self._checker = document, checker
        self._open_groups: set[str] = set()
        self.summary = label("Checking…", "muted")
        self._show_dismissed = QCheckBox()
        self._show_dismissed.toggled.connect(self._refresh)
        self.tree = _Tree(columnCount=3)
        self.tree.setHeaderHidden(True)
        self.tree.setWordWrap(True)
        self.tree.setIndentation(14)
        self.tree.setAccessibleName("Problems")
        self.tree.setItemDelegateForColumn(MESSAGE, _WrappingDelegate(self.tree))
        self.tree.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        header = self.tree.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(MESSAGE, QHeaderView.ResizeMode.Stretch)
        header.sectionResized.connect(self.tree.scheduleDelayedItemsLayout)
        self.tree.itemClicked.connect(self._clicked)
        self.tree.itemActivated.connect(lambda item: self._clicked(item, MESSAGE))
        heading = panel_heading("Problems", self.summary, None, self._show_dismissed)
        self.setLayout(stacked_tightly(heading, self.tree))
        self._show_dismissed.hide()
        checker.checked.connect(self._refresh)

    def _refresh(self) -> None:
        problems, dismissed = self._checker.problems, self._checker.dismissed
        severities = [problem.severity for problem in problems]
        counts = [counted(severities.count(each), each) for each in dict.fromkeys(severities)]
        advice = " Errors block play, but never saving." if "error" in severities else ""
        scenario = self._document.scenario
        is_bare = not (scenario.forces or any(area.owner for area in scenario.areas.values()))
        if not advice and is_bare and not set_up_refusal(scenario):
            advice = " Once the map is drawn, Quick Set-up (Q) can do the rest."
        self.summary.setText(f"{joined(counts)}.{advice}" if counts else "None. Ready to play.")
        self._show_dismissed.setText(f"Show {len(dismissed)} dismissed")
        self._show_dismissed.setVisible(bool(dismissed))
        scrolled = self.tree.verticalScrollBar().value()
        self.tree.clear()
        self._add_grouped(problems)
        for problem in dismissed if self._show_dismissed.isChecked() else ():
            _Entry(self.tree.invisibleRootItem(), problem, dismissed=True)
        self.tree.verticalScrollBar().setValue(scrolled)

    def _add_grouped(self, problems: list[Problem]) -> None:
        by_code = defaultdict(list)
        for problem in problems:
            by_code[problem.code].append(problem)
        for code, alike in by_code.items():
            parent = self.tree.invisibleRootItem()
            if len(alike) >= _GROUPED_FROM:
                parent = QTreeWidgetItem(parent, [f"{len(alike):,} like this: {alike[0].message}"])
                parent.setIcon(MESSAGE, severity_icon(alike[0].severity))
                parent.setData(MESSAGE, Qt.ItemDataRole.UserRole, code)
            for problem in alike[:_MOST_IN_A_GROUP]:
                _Entry(parent, problem, dismissed=False)
            parent.setExpanded(code in self._open_groups)

    def _clicked(self, item: QTreeWidgetItem, column: int) -> None:
        if not isinstance(item, _Entry):
            item.setExpanded(not item.isExpanded())
            code = item.data(MESSAGE, Qt.ItemDataRole.UserRole)
            (self._open_groups.add if item.isExpanded() else self._open_groups.discard)(code)
        elif column == MESSAGE or not item.text(column):
            self._go_to(item.problem)
        elif self._checker.is_current:
            self._act(item, column)

    def _act(self, entry: _Entry, column: int) -> None:
        problem, dismiss = entry.problem, not entry.dismissed
        if column == FIX and problem.fix:
            if self._document.edit(problem.fix.label, problem.fix.apply):
                self.fixed.emit(f"Done: {problem.fix.label}.")
        else:
            self._document.edit(
                "Dismiss a warning" if dismiss else "Restore a warning",
                lambda scenario: set_dismissed(scenario, problem, dismiss),
            )

    def _go_to(self, problem: Problem) -> None:
        scenario = self._document.scenario
        part = problem.where[:1]
        pages = (*item_classes(type(scenario)), *own_parts(type(scenario)), "options")
        is_listed = part and part[0] in pages
        subject = subject_path(scenario, problem) or (part if is_listed else ())
        if exists(scenario, subject):
            self._document.select(subject)
        self.chosen.emit(problem)
