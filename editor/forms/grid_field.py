"""The editor for a table within a form."""

from editor.forms.binding import MIXED, Binding, FieldEditor
from editor.tables.cell_view import ROW_HEIGHT
from editor.tables.grid import Grid
from editor.widgets import column, framed, icon_button, label, row

_MOST_ROWS_SHOWN = 12
_FRAME = 2


class GridEditor(FieldEditor):
    wide = True

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self.grid = Grid(binding)
        self.grid.setTabKeyNavigation(False)
        self.grid.horizontalScrollBar().rangeChanged.connect(self._fit_height)
        buttons = row(self.grid.buttons, None)
        if (enlarge := binding.enlarge) and len(binding.paths) == 1:
            large = icon_button("arrow-expand", "Open it large", lambda: enlarge(binding.paths[0]))
            large.setAccessibleName(f"Open {binding.title} large")
            buttons.addWidget(large)
        self._card = framed(column(self.grid, margin=_FRAME), "card")
        self._whole = framed(column(self._card, buttons))
        self._differs = label("Differs between the selected items.", "muted", True)
        self.setLayout(column(self._whole, self._differs))

    def refresh(self) -> None:
        is_mixed = self.binding.value() is MIXED
        self._whole.setHidden(is_mixed)
        self._differs.setHidden(not is_mixed)
        self.grid.refresh()
        self._card.setHidden(not self.grid.rows.line_count())
        self._fit_height()

    def _fit_height(self) -> None:
        header, bar = self.grid.horizontalHeader(), self.grid.horizontalScrollBar()
        height = min(self.grid.rows.rowCount(), _MOST_ROWS_SHOWN) * ROW_HEIGHT
        height += 0 if header.isHidden() else header.sizeHint().height()
        self.grid.setFixedHeight(height + (bar.sizeHint().height() if bar.maximum() else 0))
