"""The choices offered when a picture is exported."""

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from editor.dialogs.export import ExportDialog
from editor.drawing.look import Look


@pytest.fixture
def parent(qapp):
    return QWidget()


def test_a_png_is_as_wide_as_chosen(parent, valley, tmp_path):
    dialog = ExportDialog(parent, valley, tmp_path / "map.png", Look())
    dialog.findChild(QSpinBox).setValue(750)
    dialog.job()()
    assert QImage(tmp_path / "map.png").width() == 750


@pytest.mark.parametrize("hidden", [frozenset(), frozenset(["counters"])])
def test_the_counters_start_as_on_screen_and_can_be_switched(parent, valley, tmp_path, hidden):
    dialog = ExportDialog(parent, valley, tmp_path / "map.svg", Look(hidden))
    dialog.findChild(QCheckBox).click()
    dialog.job()()
    assert ("Walker" in (tmp_path / "map.svg").read_text(encoding="utf-8")) == bool(hidden)
