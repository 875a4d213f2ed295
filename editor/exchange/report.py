"""Lists of findings under headings: the import report, and what an export cannot hold."""

import html
from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QWidget

from editor.widgets import column, label, named
from engine.exchange import HEADINGS, Findings

_ADVICE = (
    "What is kept but not played has no effect here, and goes back out in an export. "
    "File > Import Report shows this again."
)


def list_view(name: str) -> QTextBrowser:
    view = named(QTextBrowser(), name)
    view.document().setDocumentMargin(12)
    view.document().setIndentWidth(18)
    return view


def show_lists(view: QTextBrowser, lists: Mapping[str, Sequence[str]]) -> None:
    view.setHtml(
        "".join(
            f"<h3>{html.escape(heading)}</h3><ul>"
            + "".join(f'<li style="margin-bottom: 3px">{html.escape(line)}</li>' for line in lines)
            + "</ul>"
            for heading, lines in lists.items()
        )
    )


class ImportReport(QDialog):
    def __init__(self, parent: QWidget, name: str, findings: Findings) -> None:
        super().__init__(parent)
        self.setWindowTitle("Import report")
        view = list_view("Findings")
        show_lists(
            view, {title: findings[kind] for kind, title in HEADINGS.items() if kind in findings}
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self.deleteLater)
        heading, advice = label(name, "title", wrap=True), label(_ADVICE, "muted", wrap=True)
        layout = column(heading, view, advice, buttons, margin=14)
        layout.setSpacing(10)
        self.setLayout(layout)
        self.resize(720, 600)
