"""Exporting in the window: what will be lost, which names must change, and where it goes."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from editor.exchange.artist import draw_item
from editor.exchange.report import list_view, show_lists
from editor.jobs import JobBar, job_buttons
from editor.keeping.questions import ask
from editor.widgets import Scroller, column, framed, label, named, row
from engine.exchange import Exporter, ExportPlan
from model.edits.items import unused_id
from model.files.bundles import bundle_name, is_occupied, write_bundle
from model.progress import Progress
from model.schema.scenario import Scenario

if TYPE_CHECKING:
    from editor.file_commands import FileCommands

_REPLACE = "Replace its files"
_MOST_NAMES_SHOWN = 300


class ExchangeDialog(QDialog):
    exported = Signal(Path)

    def __init__(
        self, parent: QWidget, files: "FileCommands", exporter: Exporter[Any], scenario: Scenario
    ) -> None:
        super().__init__(parent)
        self._files, self._exporter, self._scenario = files, exporter, scenario
        self._stem = unused_id((), scenario.name).replace("-", "_")
        self._names: dict[tuple[str, str], QLineEdit] = {}
        self._is_planned = False
        self.setWindowTitle(f"Export to {exporter.title}")
        self._losses = list_view("What is lost")
        self._renaming = label(f"{exporter.title} cannot hold these names", "heading")
        self._scroller = Scroller()
        self._trouble = named(label(role="name", wrap=True), "Trouble")
        self._jobs = JobBar()
        self._jobs.refused.connect(self._trouble.setText)
        self._jobs.busy_changed.connect(self._follow_jobs)
        buttons = job_buttons()
        role = QDialogButtonBox.ButtonRole.ActionRole
        self._starters = [
            buttons.addButton(text, role) for text in ("Export a folder…", "Export a zip…")
        ]
        self._starters[0].clicked.connect(self._export_folder)
        self._starters[1].clicked.connect(self._export_zip)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self._jobs.cancel)
        self.finished.connect(self.deleteLater)
        parts = (self._losses, self._renaming, self._scroller, self._trouble)
        layout = column(*parts, row(self._jobs, None), buttons, margin=14)
        layout.setSpacing(10)
        layout.setStretch(0, 3)
        layout.setStretch(2, 2)
        self.setLayout(layout)
        self.resize(680, 540)
        self._renaming.hide()
        self._scroller.hide()
        self._jobs.run(lambda _: exporter.plan(scenario, {}), self._show_plan)

    def _show_plan(self, plan: ExportPlan) -> None:
        title = self._exporter.title
        whole = {"Nothing is lost": [f"{title} can express all of this scenario's rules."]}
        show_lists(
            self._losses, {f"What {title} cannot express": plan.losses} if plan.losses else whole
        )
        form = QFormLayout()
        for each in plan.renamings[:_MOST_NAMES_SHOWN]:
            editor = named(QLineEdit(each.offered), f"New name for {each.name}")
            self._names[each.collection, each.id] = editor
            form.addRow(label(each.name), editor)
        if unseen := plan.renamings[_MOST_NAMES_SHOWN:]:
            form.addRow(label(f"{len(unseen):,} more are given safe names too.", "muted"))
        self._scroller.show_page(page := framed(form))
        self._scroller.setMaximumHeight(page.sizeHint().height() + 4)
        self._renaming.setVisible(bool(plan.renamings))
        self._scroller.setVisible(bool(plan.renamings))
        self._is_planned = True
        self._follow_jobs()

    def _follow_jobs(self) -> None:
        for starter in self._starters:
            starter.setEnabled(self._is_planned and not self._jobs.is_busy)

    def _export_zip(self) -> None:
        kinds = {"Zip archive (*.zip)": "zip"}
        if target := self._files.choose_target(self.windowTitle(), kinds, self._stem, self):
            self._write(target)

    def _export_folder(self) -> None:
        home = self._files.choose_folder(f"Choose where to make the folder {self._stem}", self)
        if home is None:
            return
        target = home / self._stem
        question = (
            f"{target} exists already. Files that the export does not write stay as they are."
        )
        if (
            not is_occupied(target)
            or ask(self, "The folder exists", question, _REPLACE) == _REPLACE
        ):
            self._write(target)

    def _write(self, target: Path) -> None:
        exporter, scenario = self._exporter, self._scenario
        names = {key: editor.text() for key, editor in self._names.items()}

        def job(progress: Progress) -> Path:
            artist = functools.partial(draw_item, scenario)
            files = exporter.files(scenario, bundle_name(target), names, artist, progress)
            progress(0.97, "Writing the files")
            write_bundle(target, files)
            return target

        self._trouble.clear()
        self._jobs.run(job, self._finish)

    def _finish(self, target: Path) -> None:
        self.accept()
        self.exported.emit(target)
