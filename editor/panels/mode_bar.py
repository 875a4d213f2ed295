"""The strip above the map: the active tool and its modes, and how the map is shown."""

import functools
from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QFrame

from editor import theme
from editor.canvas.canvas import Canvas
from editor.panels.look_menus import offer_colourings, offer_layers
from editor.panels.overlay_picker import OverlayPicker
from editor.tools.tool import Mode
from editor.widgets import FlowLayout, button, empty_layout, label, menu_button, row, styled
from engine.overlay import Overlay, Shading

_BAR_HEIGHT = 36


class ModeBar(QFrame):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        styled(self, "bar")
        self._canvas = canvas
        self._title = label(role="name")
        self._flow = FlowLayout()
        layout = row(self._title, margin=4)
        layout.setContentsMargins(10, 4, 10, 4)
        layout.setSpacing(10)
        layout.addLayout(self._flow, 1)
        self.overlays = OverlayPicker(canvas, lambda: canvas.document.scenario, self._overlay_job)
        layout.addWidget(self.overlays)
        for text, icon, fill in (
            ("Colours", "palette-outline", offer_colourings),
            ("Layers", "layers-outline", offer_layers),
        ):
            offer = functools.partial(fill, canvas=canvas)
            layout.addWidget(menu_button(text, theme.icon(icon, theme.current().muted), offer))
        self.setLayout(layout)
        self.setMinimumHeight(_BAR_HEIGHT)
        self._shown: object = None
        canvas.tool_changed.connect(self._refresh)
        canvas.document.changed.connect(self._refresh)
        canvas.document.changed.connect(self._follow_selection)
        canvas.document.changed.connect(self.overlays.refresh)
        canvas.document.selection_changed.connect(self._follow_selection)

    def _overlay_job(self, overlay: Overlay[Any, Any], subject: str) -> Callable[[], Shading]:
        return functools.partial(overlay.of_set_up, self._canvas.document.scenario, subject)

    def _follow_selection(self) -> None:
        """A power, or the power of a force, or the owner of an area."""
        document = self._canvas.document
        scenario = document.scenario
        forces = [key for key in document.selected("forces") if key in scenario.forces]
        powers = [
            *document.selected("powers"),
            *(scenario.forces[key].power for key in forces),
            *(
                scenario.areas[key].owner
                for key in document.selected("areas")[:1]
                if key in scenario.areas
            ),
        ]
        self.overlays.follow(next(iter(powers), None), next(iter(forces), None))

    def _refresh(self) -> None:
        tool = self._canvas.tool
        modes = tool.modes()
        shown = (tool, [(mode.text, mode.is_current) for mode in modes])
        if shown == self._shown:
            return
        self._shown = shown
        self._title.setText(tool.title)
        empty_layout(self._flow)
        for mode in modes:
            chip = button(mode.text, mode.icon, functools.partial(self._choose, mode), "chip")
            chip.setCheckable(True)
            chip.setChecked(mode.is_current)
            self._flow.addWidget(chip)

    def _choose(self, mode: Mode) -> None:
        mode.choose()
        self._shown = None
        self._refresh()
        self._canvas.setFocus()
