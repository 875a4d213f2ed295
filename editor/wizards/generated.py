"""The wizard for a fictional world."""

import functools
import random

from editor import theme
from editor.forms.settings_form import SettingsForm
from editor.widgets import button, label, row
from editor.wizards.wizard import Job, Wizard
from model.starts.generated.settings import MOST_SEEDS, WorldSettings
from model.starts.generated.world import generate

_NO_SEAM = "A symmetric world cannot wrap east to west. For that, set Symmetry to None."


class GeneratedWizard(Wizard):
    title = "Generated world"
    blurb = "A fictional world with terrain, names and resources, symmetric if you like."

    def __init__(self) -> None:
        super().__init__()
        self.form = SettingsForm(WorldSettings(), self.template)
        self.form.changed.connect(self._follow_settings)
        another = button("Another world", theme.icon("dice-multiple"), self._reseed, "chip")
        self.seam_note = label(_NO_SEAM, "muted", wrap=True)
        self.controls.addWidget(self.form)
        self.controls.addWidget(self.seam_note)
        self.controls.addSpacing(8)
        self.controls.addLayout(row(None, another))
        self._follow_settings()

    def job(self) -> Job:
        return functools.partial(generate, self.template, self.form.settings)

    def _follow_settings(self) -> None:
        self.seam_note.setVisible("wraps" in self.form.settings.idle_fields())
        self.rebuild()

    def _reseed(self) -> None:
        step = random.randint(1, MOST_SEEDS)
        self.form.change(seed=(self.form.settings.seed + step) % (MOST_SEEDS + 1))
