"""Saving a base: its splits, merges and deletions go into its variants, after a preview."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from editor.keeping.home_file import kept_in_backups
from editor.widgets import column, label, named
from engine import library
from model.files.errors import FileError
from model.files.scenario_file import save
from model.schema.scenario import Scenario
from model.sentences import counted
from model.variants.family import Carry, carries

_SIZE = (620, 420)
_MOST_LINES = 200
UPDATE, LEAVE = "Update the variants", "Leave them as they are"


def agree_on_carries(
    parent: QWidget, path: Path, scenario: Scenario, but: Path | None = None
) -> list[Carry] | None:
    """The variants to write once the scenario is saved to `path`, or None to cancel the save."""
    found = [each for each in carries(path, scenario, library.load) if each.path != but]
    if not found:
        return []
    dialog = QDialog(parent)
    dialog.setWindowTitle("Variants of this scenario")
    preview = named(QPlainTextEdit("\n\n".join(map(_described, found)), readOnly=True), "Preview")
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    buttons.addButton(UPDATE, QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
    buttons.addButton(LEAVE, QDialogButtonBox.ButtonRole.AcceptRole).clicked.connect(found.clear)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    heading = f"Saving {path.name} affects {counted(len(found), 'variant')}."
    advice = "Each file that is updated goes to the backups first."
    layout = column(
        label(heading, "name", True), preview, label(advice, "muted"), buttons, margin=14
    )
    layout.setSpacing(10)
    dialog.setLayout(layout)
    dialog.resize(*_SIZE)
    is_agreed = dialog.exec()
    dialog.deleteLater()
    return found if is_agreed else None


def _described(carry: Carry) -> str:
    def listed(lines: Sequence[str]) -> list[str]:
        more = [f"… and {len(lines) - _MOST_LINES:,} more."] if len(lines) > _MOST_LINES else []
        return [f"      {line}" for line in (*lines[:_MOST_LINES], *more)]

    title = f"{carry.scenario.name} ({carry.path.name})"
    parts = (
        "   In its base:",
        *listed(carry.causes),
        "   So in the variant:",
        *listed(carry.effects),
    )
    return "\n".join([title, *parts])


def back_up_all(found: Sequence[Carry]) -> None:
    """While their bases are still as they were."""
    for carry in found:
        kept_in_backups(carry.path, {})


def write_all(found: Sequence[Carry]) -> list[FileError]:
    failures = []
    for carry in found:
        try:
            save(carry.scenario, carry.path)
        except FileError as error:
            failures.append(error)
    return failures
