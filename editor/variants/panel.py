"""Under the inspector of a variant: its base, and how the selection differs from that."""

import functools
import textwrap
from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QFrame

from editor import theme
from editor.canvas.canvas import Canvas
from editor.variants.comparer import Comparer, base_of
from editor.widgets import as_tooltip, button, column, empty_layout, icon_button, label, row, styled
from model.differences import Difference
from model.sentences import counted
from model.variants.editing import is_map_edit

_MOST_SHOWN = 4
_LONGEST_LINE = 110


class VariantPanel(QFrame):
    def __init__(self, canvas: Canvas, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        styled(self, "foot")
        self.setAccessibleName("Variant")
        self._canvas, self._document = canvas, canvas.document
        self.comparer = Comparer(canvas.document, base_of, self)
        self._title = label(role="name", wrap=True)
        self._all = button(
            "Differences",
            theme.icon("compare-horizontal", theme.current().accent),
            actions["differences"].trigger,
            "link",
        )
        self._marks = QCheckBox("Mark on the map")
        self._marks.setChecked(True)
        self._apply = button(
            "Apply the map edits to the base", None, actions["apply_to_base"].trigger, "chip"
        )
        self._lines = column()
        buttons = row(self._all, None, self._marks)
        self.setLayout(column(self._lines, self._apply, self._title, buttons, margin=10))
        self.comparer.compared.connect(self._refresh)
        self._marks.toggled.connect(self._refresh)
        self._document.selection_changed.connect(self._list_selected)
        self._refresh()

    def _refresh(self) -> None:
        base, found = self._document.scenario.extends, self.comparer.found
        self.setHidden(base is None)
        marked = found if self._marks.isChecked() else []
        self._canvas.mark_areas({area for each in marked for area in each.areas})
        if base:
            self._title.setText(f"Variant of {base.scenario.name}")
            self._title.setToolTip(
                as_tooltip("It is shipped." if base.shipped_id else str(base.path))
            )
            self._all.setText(counted(len(found), "difference"))
            self._apply.setVisible(not base.shipped_id and any(map(is_map_edit, found)))
            self._list_selected()

    def _list_selected(self) -> None:
        empty_layout(self._lines)
        if not self.comparer.found:
            return
        chosen, areas = set(self._document.selection), set(self._document.selected("areas"))

        def concerns(each: Difference) -> bool:
            is_selected = not chosen.isdisjoint((each.path[:1], each.path[:2]))
            return is_selected or not areas.isdisjoint(each.areas)

        own = list(filter(concerns, self.comparer.found))
        for each in own[:_MOST_SHOWN]:
            text = label(textwrap.shorten(each.text, _LONGEST_LINE, placeholder="…"), wrap=True)
            text.setToolTip(as_tooltip(each.text))
            tip = "Revert all map edits" if is_map_edit(each) else "Revert to the base"
            revert = icon_button("restore", tip, functools.partial(self.comparer.revert, each))
            line = row(text, revert)
            line.setStretch(0, 1)
            self._lines.addLayout(line)
        if len(own) > _MOST_SHOWN:
            self._lines.addWidget(label(f"… and {len(own) - _MOST_SHOWN:,} more here.", "muted"))
        if own:
            self._lines.addSpacing(6)
