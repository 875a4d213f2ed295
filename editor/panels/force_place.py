"""The inspector's line that says where the selected forces are, and sends them elsewhere."""

from PySide6.QtWidgets import QWidget

from editor import theme
from editor.document import Document
from editor.force_moves import offer_boxes, send_forces
from editor.forms.binding import AreaPicker
from editor.widgets import FlowLayout, button, menu_button
from engine.placing import place_for


class ForcePlace(QWidget):
    def __init__(self, document: Document, picker: AreaPicker) -> None:
        super().__init__()
        self._document = document
        buttons = FlowLayout()
        to_map = button("Move to an area", theme.icon("crosshairs-gps"), role="chip")
        to_map.setCheckable(True)
        picker.pick_areas(to_map, self._send_to_area, many=False)
        buttons.addWidget(to_map)
        if document.scenario.boxes():
            icon = theme.icon("tray-arrow-down")
            buttons.addWidget(
                menu_button("Move to a box", icon, lambda menu: offer_boxes(menu, document), "chip")
            )
        self.setLayout(buttons)

    def _send_to_area(self, area_id: str) -> None:
        send_forces(
            self._document,
            self._document.selected("forces"),
            lambda scenario, force: place_for(scenario, force.power, force.unit, area_id),
        )
