"""The wizard that makes a map from a box on the real world."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QComboBox, QToolButton

from editor import theme
from editor.forms.settings_form import SettingsForm
from editor.widgets import as_tooltip, button, icon_button, label, row
from editor.wizards.real_world_preview import Mode, RealWorldPreview
from editor.wizards.wizard import Job, Wizard
from editor.wizards.world_box import WorldBox
from model.geometry.shapes import Point
from model.schema.scenario import Scenario
from model.starts.places import FULL_TURN, PLACES
from model.starts.real_world.making import make_map, survey_for
from model.starts.real_world.settings import LensSettings, Retouching, Settings, Stroke

_AREAS_IN_THE_WORLD = 110
_MODES = {
    Mode.LOOK: ("Look", "cursor-default-outline", "Drag to pan, and turn the wheel to zoom."),
    Mode.BRUSH: (
        "Brush",
        "brush",
        "Drag from an area over provinces to give them to it. Hold Shift to start a new area.",
    ),
    Mode.MAGNIFY: (
        "Magnify",
        "magnify-plus-outline",
        "Click a crowded region. The sliders also adjust the latest lens.",
    ),
}


class RealWorldWizard(Wizard):
    title = "From the real world"
    blurb = "Pick any part of the globe, and get its areas and seas, named."

    def __init__(self) -> None:
        self.preview = RealWorldPreview()
        super().__init__(self.preview)
        self._history = [Retouching()]
        self._undone: list[Retouching] = []
        self.places = QComboBox(placeholderText="Your own box")
        self.places.setAccessibleName("Place")
        self.places.addItems(list(PLACES))
        self.places.setCurrentIndex(0)
        self.places.setMaxVisibleItems(len(PLACES))
        self.world = WorldBox()
        self.form = SettingsForm(Settings(), self.template)
        self.lens_form = SettingsForm(LensSettings(), self.template)
        self._hint = label(role="muted", wrap=True)
        self._undo = self._history_button("Undo", QKeySequence.StandardKey.Undo, self._step_back)
        self._redo = self._history_button("Redo", QKeySequence.StandardKey.Redo, self._step_on)
        self._lay_out()

        self.places.textActivated.connect(self._go_to)
        self.world.changed.connect(self._change_box)
        self.form.changed.connect(self._refresh)
        self.lens_form.changed.connect(self._adjust_lens)
        self.preview.brushed.connect(self._brush)
        self.preview.magnified.connect(self._magnify)
        self._set_mode(Mode.LOOK)
        self._adjust_lens()
        self._go_to(self.places.currentText())

    def job(self) -> Job:
        return partial(
            make_map, self.template, self.world.box, self.form.settings, self._retouching
        )

    def show_preview(self, scenario: Scenario) -> None:
        super().show_preview(scenario)
        lenses = self._retouching.lenses
        self.preview.set_survey(survey_for(self.world.box, self.form.settings, lenses))
        self.preview.lenses = lenses

    def handwork(self) -> str | None:
        if self._retouching.strokes or self._retouching.lenses:
            return "what you have brushed and magnified"
        return None

    @property
    def _retouching(self) -> Retouching:
        return self._history[-1]

    def _lay_out(self) -> None:
        recut = button("Recut the seas", theme.icon("waves"), self._recut, "chip")
        recut.setToolTip(as_tooltip("Try other borders between the sea zones."))
        group = QButtonGroup(self)
        chips = []
        for mode, (text, icon, _) in _MODES.items():
            chips.append(button(text, theme.icon(icon), partial(self._set_mode, mode), "chip"))
            chips[-1].setCheckable(True)
            group.addButton(chips[-1])
        chips[0].setChecked(True)
        for widget in (self.places, self.world, self.form):
            self.controls.addWidget(widget)
        self.controls.addLayout(row(None, recut))
        self.controls.addWidget(label("In the preview", "heading"))
        self.controls.addLayout(row(*chips, None, self._undo, self._redo))
        self.controls.addWidget(self._hint)
        self.controls.addWidget(self.lens_form)

    def _history_button(
        self, text: str, key: QKeySequence.StandardKey, step: Callable[[], None]
    ) -> QToolButton:
        keys = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
        made = icon_button(text.lower(), f"{text} ({keys})", step)
        made.setAccessibleName(text)
        shortcut = QShortcut(key, self, made.click)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        return made

    def _set_mode(self, mode: Mode) -> None:
        self.preview.set_mode(mode)
        self._hint.setText(_MODES[mode][-1])
        self.lens_form.setVisible(mode is Mode.MAGNIFY)

    def _go_to(self, place: str) -> None:
        """The number of areas follows the place, unless the designer has chosen one."""
        usual = Settings().land_areas
        if self.form.settings.land_areas in (usual, _AREAS_IN_THE_WORLD):
            west, _, east, _ = PLACES[place]
            self.form.change(land_areas=_AREAS_IN_THE_WORLD if east - west == FULL_TURN else usual)
        self.world.set_box(PLACES[place])
        self._change_box()

    def _change_box(self) -> None:
        """Lenses lie on the sheet and would land elsewhere. Strokes keep to their provinces."""
        boxes = list(PLACES.values())
        self.places.setCurrentIndex(boxes.index(self.world.box) if self.world.box in boxes else -1)
        self._history = list(dict.fromkeys(each._replace(lenses=()) for each in self._history))
        self._undone.clear()
        self.preview.set_survey(None)
        self.preview.fit()
        self._refresh()

    def _brush(self, stroke: Stroke) -> None:
        self._retouch(self._retouching._replace(strokes=(*self._retouching.strokes, stroke)))

    def _magnify(self, centre: Point) -> None:
        lens = self.lens_form.settings.lens_at(centre)
        self._retouch(self._retouching._replace(lenses=(*self._retouching.lenses, lens)))

    def _recut(self) -> None:
        self._retouch(self._retouching._replace(sea_seed=self._retouching.sea_seed + 1))

    def _adjust_lens(self) -> None:
        settings, lenses = self.lens_form.settings, self._retouching.lenses
        self.preview.lens_radius = settings.lens_at((0, 0)).radius
        if lenses:
            adjusted = (*lenses[:-1], settings.lens_at(lenses[-1].centre))
            self._history[-1] = self._retouching._replace(lenses=adjusted)
            self._refresh()

    def _retouch(self, retouching: Retouching) -> None:
        self._history.append(retouching)
        self._undone.clear()
        self._refresh()

    def _step_back(self) -> None:
        self._undone.append(self._history.pop())
        self._refresh()

    def _step_on(self) -> None:
        self._history.append(self._undone.pop())
        self._refresh()

    def _refresh(self) -> None:
        is_counted = self.form.settings.division == "similar_areas"
        self.form.hide_fields(() if is_counted else ("land_areas",))
        self._undo.setEnabled(len(self._history) > 1)
        self._redo.setEnabled(bool(self._undone))
        self.rebuild()
