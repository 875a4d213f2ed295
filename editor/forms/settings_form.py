"""A generated form for settings that are not part of the scenario, such as a wizard's."""

from collections.abc import Callable, Collection, Hashable
from typing import Generic

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from editor.forms.binding import Binding
from editor.forms.record_form import RecordForm
from editor.widgets import column
from model.schema.introspection import FieldType
from model.schema.record import AnyRecord
from model.schema.scenario import Scenario


class SettingsForm(QWidget, Generic[AnyRecord]):
    """Pickers in it list the items of `scenario`."""

    changed = Signal()

    def __init__(self, settings: AnyRecord, scenario: Scenario) -> None:
        super().__init__()
        self.root = settings
        self.scenario = scenario
        record_type = FieldType("record", classes=(type(settings),))
        self.form = RecordForm(Binding(self, None, ((),), record_type, ""))
        self.setLayout(column(self.form))
        self.form.refresh()

    @property
    def settings(self) -> AnyRecord:
        return self.root

    def change(self, **changes: object) -> None:
        self.edit("", lambda settings: settings.changed(**changes))

    def hide_fields(self, names: Collection[str]) -> None:
        """Hide those that have no effect with the present choices, and show the rest."""
        self.form.hide_fields(names)

    def edit(
        self, label: str, edit: Callable[[AnyRecord], AnyRecord], gesture: Hashable = None
    ) -> bool:
        before, self.root = self.root, edit(self.root)
        self.form.refresh()
        if self.root != before:
            self.changed.emit()
        return True
