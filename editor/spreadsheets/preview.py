"""The preview of an import: what unknown names were taken for, and what would change."""

import functools
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QPlainTextEdit,
    QWidget,
)

from editor.document import Document
from editor.jobs import JobBar, job_buttons
from editor.widgets import Scroller, column, framed, label, named, row
from engine.tables.matching import LEAVE_OUT, Answers, Question
from engine.tables.reading import Outcome
from model.differences import as_text, differences
from model.progress import Progress
from model.sentences import counted

Reader = Callable[[Answers, bool, Progress], Outcome]

_SIZE = (1040, 620)
_MOST_LINES = 500
_UNKNOWN = "Not recognised"
_TOPICS = {
    "Column": "Columns",
    "Power": "Whose are they?",
    "Sea": "Which sea is each ship in?",
}


class ImportPreview(QDialog):
    def __init__(self, parent: QWidget, document: Document, title: str, read: Reader) -> None:
        super().__init__(parent)
        self._document, self._before, self._read = document, document.scenario, read
        self._answers: dict[tuple[str, str], str] = {}
        self._outcome: Outcome | None = None
        self._asked: list[Question] = []
        self.setWindowTitle(title)
        self._heading = label("Reading…", "title", wrap=True)
        self._state = named(label(role="muted", wrap=True), "State")
        self._questions = Scroller()
        self._left = framed(column(label("What the names mean", "heading"), self._questions))
        self.changes = named(QPlainTextEdit(readOnly=True), "Changes")
        self._replace = QCheckBox("These powers have no other forces")
        self._replace.setChecked(True)
        self._jobs = JobBar()
        buttons = job_buttons()
        self._import = buttons.addButton("Import", QDialogButtonBox.ButtonRole.AcceptRole)
        self._import.setDefault(True)
        panes = row(self._left, framed(column(label("What will change", "heading"), self.changes)))
        panes.setSpacing(14)
        panes.setStretch(0, 1)
        panes.setStretch(1, 1)
        layout = column(self._heading, self._state, margin=14)
        layout.addLayout(panes, 1)
        layout.addLayout(row(self._replace, self._jobs, None, buttons))
        layout.setSpacing(8)
        self.setLayout(layout)
        self.resize(*_SIZE)
        self._left.hide()
        self._replace.hide()
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._replace.toggled.connect(self._start)
        self._jobs.refused.connect(self._refuse)
        self.accepted.connect(self._commit)
        self.finished.connect(self._jobs.cancel)
        self.finished.connect(self.deleteLater)
        self._start()

    @property
    def is_busy(self) -> bool:
        return self._jobs.is_busy

    def _start(self) -> None:
        answers, replacing = dict(self._answers), self._replace.isChecked()
        before, read = self._before, self._read

        def job(progress: Progress) -> tuple[Outcome, str]:
            outcome = read(answers, replacing, progress)
            found = differences(before, outcome.scenario)
            more = f"… and {len(found) - _MOST_LINES:,} more." if len(found) > _MOST_LINES else ""
            return outcome, as_text(found[:_MOST_LINES]) + more

        self._import.setEnabled(False)
        self._jobs.run(job, lambda result: self._show(*result))

    def _refuse(self, reason: str) -> None:
        self._heading.setText("This cannot be imported")
        self._state.setText("Nothing has been changed.")
        self.changes.setPlainText(reason)

    def _show(self, outcome: Outcome, changes: str) -> None:
        self._outcome = outcome
        self._heading.setText(outcome.title)
        self._replace.setVisible(outcome.has_forces)
        notes = "".join(f"{note}\n" for note in outcome.notes)
        self.changes.setPlainText(f"{notes}\n{changes or 'Nothing.'}".lstrip())
        if list(outcome.questions) != self._asked:
            self._ask(list(outcome.questions))
        open_ones = sum(self._answers.get(each.key, each.guess) is None for each in self._asked)
        if open_ones:
            self._state.setText(
                f"Choose what is meant by {counted(open_ones, 'name')} under “{_UNKNOWN}”."
            )
        else:
            guesses = "Check what was guessed. " if self._asked else ""
            self._state.setText(f"{guesses}The import is one step, which can be undone.")
        self._import.setEnabled(not open_ones)

    def _ask(self, questions: list[Question]) -> None:
        self._asked = questions
        self._left.setVisible(bool(questions))
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        topics: dict[str, list[Question]] = {}
        for each in questions:
            topic = _TOPICS.get(each.topic, f"{each.topic}s")
            topics.setdefault(_UNKNOWN if each.guess is None else topic, []).append(each)
        for topic in sorted(topics, key=lambda topic: topic != _UNKNOWN):
            grid.addWidget(label(topic, "name"), grid.rowCount(), 0, 1, 2)
            for each in topics[topic]:
                line = grid.rowCount()
                grid.addWidget(label(each.text, wrap=True), line, 0)
                grid.addWidget(self._picker(each), line, 1)
        scrolled = self._questions.verticalScrollBar().value()
        self._questions.show_page(framed(column(grid, None, margin=6)))
        self._questions.verticalScrollBar().setValue(scrolled)

    def _picker(self, question: Question) -> QComboBox:
        picker = named(_Picker(), question.text)
        picker.setPlaceholderText(f"Choose the {question.topic.lower()}…")
        picker.addItem("Leave it out", LEAVE_OUT)
        for key, text in question.options.items():
            picker.addItem(text, key)
        answer = self._answers.get(question.key, question.guess)
        picker.setCurrentIndex(-1 if answer is None else picker.findData(answer))
        picker.activated.connect(functools.partial(self._answer, question, picker))
        return picker

    def _answer(self, question: Question, picker: QComboBox, place: int) -> None:
        self._answers[question.key] = picker.itemData(place)
        self._start()

    def _commit(self) -> None:
        if self._document.scenario is not self._before:
            self._document.refused.emit("The scenario changed meanwhile. Import it again.")
        elif outcome := self._outcome:
            self._document.edit("Import", lambda _: outcome.scenario)


class _Picker(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the list must not change an answer."""
        event.ignore()
