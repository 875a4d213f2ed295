"""The tab in which each power's forces off the map are kept."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from editor.canvas.canvas import Canvas
from editor.forms.inputs import combo_box
from editor.item_icons import item_icon
from editor.panels.box_tree import BoxTree
from editor.widgets import column, label, row
from model.schema.record import name_of

_ADVICE = "Drag forces between the boxes and the map; with Shift, just one. + and − change a count."


class BoxesPanel(QWidget):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._document = document = canvas.document
        self.tree = BoxTree(canvas)
        self.tree.power = next(iter(document.scenario.powers), None)
        self._powers = combo_box("Whose boxes")
        self._powers.activated.connect(self._choose_power)
        advice = row(label(_ADVICE, "muted", wrap=True), margin=6)
        self.setLayout(column(row(self._powers, margin=6), self.tree, advice))
        document.changed.connect(self._refresh)
        document.selection_changed.connect(self._follow_selection)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_selection()

    def _choose_power(self) -> None:
        self.tree.power = self._powers.currentData()
        self._refresh()

    def _follow_selection(self) -> None:
        forces = self._document.scenario.forces
        powers = [forces[key].power for key in self._document.selected("forces") if key in forces]
        if powers and self.tree.power not in powers:
            self.tree.power = powers[0]
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        scenario = self._document.scenario
        powers = [*scenario.powers, None]
        if self.tree.power not in powers:
            self.tree.power = powers[0]
        self._powers.clear()
        for power in powers:
            boxed = (each for each in scenario.forces.values() if each.box and each.power == power)
            total = sum(force.count for force in boxed)
            name = name_of(scenario.powers, power) if power else "Nobody"
            text = f"{name} ({total:,})" if total else name
            self._powers.addItem(item_icon(scenario, "powers", power), text, power)
        self._powers.setCurrentIndex(powers.index(self.tree.power))
        self.tree.refresh()
