"""The start screen's choice of rules: one chip for each template."""

import functools
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from editor.background import Background
from editor.preferences import Preferences
from editor.widgets import FlowLayout, as_tooltip, button, column, label, without_mnemonics
from engine.library import Template, listed_templates
from engine.registry import failures, find_ruleset
from engine.ruleset import Ruleset
from model.schema.introspection import humanise

_PREFERENCE = "template"


def rules_name(template: Template, ruleset_title: str) -> str:
    return ruleset_title if template.is_alone else f"{ruleset_title}: {humanise(template.id)}"


class RulesChoice(QWidget):
    """Its chips go by ids until the rulesets have been loaded, so that it appears at once."""

    changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences, self._background = preferences, Background(self)
        templates, last = listed_templates(), preferences.text(_PREFERENCE)
        self.chosen = next((each for each in templates if each.id == last), templates[0])
        self.summary = label(" ", "muted", wrap=True)
        chips, group = FlowLayout(), QButtonGroup(self)
        chips.addWidget(label("Rules  ", "heading"))
        self._chips = {}
        for template in templates:
            name = rules_name(template, humanise(template.ruleset))
            chip = button(name, None, functools.partial(self._choose, template), "chip")
            chip.setAccessibleName(f"{humanise(template.id)} rules")
            chip.setCheckable(True)
            chip.setChecked(template == self.chosen)
            group.addButton(chip)
            chips.addWidget(chip)
            self._chips[template] = chip
        self.trouble = label(role="notice", wrap=True)
        self.trouble.hide()
        self.setLayout(column(chips, self.summary, self.trouble))

    def ruleset(self) -> Ruleset[Any]:
        """If the chosen one fails to load, the first that works is chosen instead."""
        if self.chosen.failure():
            working = (each for each in self._chips if not each.failure())
            self.chosen = next(working, self.chosen)
            self._chips[self.chosen].setChecked(True)
        return find_ruleset(self.chosen.ruleset)

    def showEvent(self, event: QShowEvent) -> None:
        self._background.run(failures, self._name)

    def _name(self, failed: Future[dict[str, str]]) -> None:
        unusable = filter(None, (template.failure() for template in self._chips))
        reasons = dict.fromkeys([*failed.result().values(), *unusable])
        self.trouble.setText("\n".join(f"Left out, as {reason}." for reason in reasons))
        self.trouble.setVisible(bool(reasons))
        for template, chip in self._chips.items():
            if template.failure():
                chip.setEnabled(False)
                continue
            ruleset = find_ruleset(template.ruleset)
            chip.setText(without_mnemonics(rules_name(template, ruleset.title)))
            chip.setToolTip(as_tooltip(ruleset.summary))
        self._describe()

    def _choose(self, template: Template) -> None:
        self.chosen = template
        self._preferences.set(_PREFERENCE, template.id)
        self._describe()

    def _describe(self) -> None:
        self.summary.setText(self.ruleset().summary)
        self.changed.emit()
