"""The heat maps of the run on show."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QSlider, QWidget

from editor.canvas.map_view import MapView
from editor.playtest import heat
from editor.playtest.blocks import Link
from editor.playtest.lab import Lab
from editor.widgets import button, column, label, row
from engine.playtest.statistics import quantile
from model.geometry.picking import index_of
from model.geometry.shapes import Point
from model.schema.record import name_of
from model.schema.scenario import Scenario

_SLIDER_WIDTH = 180


class HeatView(MapView):
    followed = Signal(Link)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Heat map")
        self.tips: Mapping[str, str] = {}

    def tips_at(self, point: Point) -> list[str]:
        area = self._area_at(point)
        if area is None:
            return []
        name = name_of(self.picture.scenario.areas, area)
        return [name, self.tips.get(area, "None"), "Double-click to go there in the editor."]

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if area := self._area_at(self.to_map(event.position())):
            self.followed.emit(Link("", (("areas", area),)))

    def _area_at(self, point: Point) -> str | None:
        scenario = self.picture.scenario
        return index_of(scenario.shapes, scenario.map.frame).area_at(point)


class MapPage(QWidget):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self._drawn: Scenario | None = None
        self._is_kind_chosen = self._is_round_chosen = False
        self.view = HeatView()
        self._kinds = QButtonGroup(self)
        titles = heat.titles(lab.document.scenario)
        self._order = list(titles)
        for place, title in enumerate(titles.values()):
            chip = button(title, role="chip")
            chip.setCheckable(True)
            chip.setChecked(not place)
            self._kinds.addButton(chip, place)
        self._round = QSlider(Qt.Orientation.Horizontal)
        self._round.setAccessibleName("After round")
        self._round.setPageStep(1)
        self._round.setFixedWidth(_SLIDER_WIDTH)
        self._round_words = label(role="muted")
        bar = row(*self._kinds.buttons(), None, self._round_words, self._round, margin=6)
        page = column(bar)
        page.addWidget(self.view, 1)
        page.setSpacing(0)
        self.setLayout(page)
        self._kinds.idClicked.connect(self._choose_kind)
        self._round.valueChanged.connect(self._choose_round)
        lab.shown_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _choose_kind(self) -> None:
        self._is_kind_chosen = True
        self._refresh()

    def _choose_round(self) -> None:
        self._is_round_chosen = True
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        shown = self._lab.shown
        if shown and not self._is_kind_chosen:  # Some rules have no battles.
            first = heat.BATTLES if shown.results.report.heat.battles else heat.CAPTURES
            self._kinds.button(self._order.index(first)).setChecked(True)
        kind = self._order[self._kinds.checkedId()]
        scenario = shown.results.scenario if shown else self._lab.document.scenario
        if scenario is not self._drawn:
            self._drawn = scenario
            self.view.set_picture(heat.bare_picture(scenario))
        found = heat.HeatMap("No game has been played to its end yet", {}, {})
        if shown and (report := shown.results.report).lengths:
            self._round.blockSignals(True)
            self._round.setMaximum(max(report.lengths))
            if not self._is_round_chosen:
                self._round.setValue(quantile(report.lengths, 0.5))
            self._round.blockSignals(False)
            found = heat.heat_map(scenario, report, kind, self._round.value())
        self._round_words.setText(f"After round {self._round.value()}")
        for widget in (self._round, self._round_words):
            widget.setVisible(kind == heat.HOLDERS)
        self.view.tips = found.tips
        self.view.set_shading(found.shading, found.title)
