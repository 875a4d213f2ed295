"""Sweeps any number in the document."""

from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem

from editor import theme
from editor.forms.inputs import form_input
from editor.playtest.exports import sweep_paper
from editor.playtest.lab import Lab
from editor.playtest.page import Page
from editor.playtest.settings import Settings
from editor.widgets import button, column, framed, label
from engine.playtest.sweeping import Sweep, sweep
from model.edits.values import EditError
from model.numbers import Number, numbers_in, read_values
from model.schema.scenario import Scenario

_MOST_LISTED = 200
_LIST_HEIGHT = 118
_ADVICE = (
    "Choose a number, such as a cost, an income or the size of a force, and some values for it. "
    "Each value is played on the same seeds, with the settings on the left."
)


class SweepPage(Page):
    def __init__(self, lab: Lab, settings: Settings) -> None:
        super().__init__(lab, settings, "Swept values")
        self._numbers: list[Number] = []
        self._listed: list[Number] = []
        self._chosen: Number | None = None
        self._indexed: Scenario | None = None
        self._search = form_input(QLineEdit(clearButtonEnabled=True), "Find a number")
        self._search.setPlaceholderText("Find a number: tank cost, money, victory…")
        self.list = QTreeWidget(columnCount=2)
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setAccessibleName("Numbers")
        self.list.setFixedHeight(_LIST_HEIGHT)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._values = form_input(QLineEdit(placeholderText="4, 5, 6 or 0..40 by 10"), "Values")
        self._start = button("Sweep", theme.icon("chart-line"), self._sweep, "chip")
        self.starters = [self._start]
        picker = column(self._search, self.list, margin=6)
        picker.setContentsMargins(6, 6, 6, 0)
        self.lay_out(label("Values"), self._values, self._start, above=framed(picker))
        self._search.textChanged.connect(self._list)
        self._values.returnPressed.connect(self._start.click)
        self.list.itemSelectionChanged.connect(self._choose)
        lab.shelf_changed.connect(self._index)
        self.sheet.say(_ADVICE)

    def showEvent(self, event: object) -> None:
        self._index()
        self._list()

    def update_controls(self) -> None:
        super().update_controls()
        self._start.setEnabled(self._start.isEnabled() and self._chosen is not None)

    def _index(self) -> None:
        scenario = self.lab.document.scenario

        def note(numbers: list[Number]) -> None:
            self._numbers, self._indexed = numbers, scenario
            self._list()

        if self.isVisible() and scenario is not self._indexed:
            self.lab.in_background(lambda: list(numbers_in(scenario)), note)

    def _list(self) -> None:
        """Those of whatever is selected in the editor come first."""
        words, selected = self._search.text().casefold().split(), set(self.lab.document.selection)
        found = [
            each for each in self._numbers if all(map(each.label.casefold().__contains__, words))
        ]
        found.sort(key=lambda number: number.path[:2] not in selected)
        self._listed, chosen = found[:_MOST_LISTED], self._chosen
        self.list.blockSignals(True)
        self.list.clear()
        self._chosen = None
        for number in self._listed:
            value = "not set" if number.value is None else f"{number.value:g}"
            item = QTreeWidgetItem(self.list, [number.label, value])
            if chosen and number.path == chosen.path:
                self._chosen = number
                self.list.setCurrentItem(item)
        if len(found) > len(self._listed):
            rest = f"Type some words to find the other {len(found) - len(self._listed):,}."
            QTreeWidgetItem(self.list, [rest]).setDisabled(True)
        self.list.blockSignals(False)
        if words and self._chosen is None and (first := self.list.topLevelItem(0)):
            self.list.setCurrentItem(first)
        self.update_controls()

    def _choose(self) -> None:
        for item in self.list.selectedItems():
            self._chosen = self._listed[self.list.indexOfTopLevelItem(item)]
            self._values.setText(", ".join(f"{value:g}" for value in self._chosen.values_nearby()))
        self.update_controls()

    def _sweep(self) -> None:
        scenario, number, plan = self.lab.document.scenario, self._chosen, self.settings.plan()
        if number is None:
            return
        try:
            values = read_values(self._values.text())
        except EditError as error:
            self.lab.told.emit(str(error))
            return

        def show(so_far: Sweep) -> None:
            self.lab.call(lambda: self.show_paper(sweep_paper(scenario, so_far)))

        self.lab.study(
            lambda workers, progress: sweep(
                scenario, number, values, plan, workers, progress, show
            ),
            lambda _: None,
        )
