"""The form that says how games are to be played, in a run and in every study."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSpinBox, QWidget

from editor.forms.inputs import combo_box, form_input
from editor.widgets import as_tooltip, label
from engine.play.bots import DEFAULT_BOT
from engine.play.game import DEFAULT_MAX_ROUNDS
from engine.playtest.plan import DEFAULT_GAMES, MOST_GAMES, Plan
from engine.registry import ruleset_of
from model.schema.scenario import Scenario

_BY_SIDE = "By side"
_LARGEST_SEED = 2**31 - 1
_MOST_ROUNDS = 9999
_WIDEST_LABEL = 90


def spin_box(name: str, least: int, most: int, value: int, tip: str = "") -> QSpinBox:
    box = form_input(QSpinBox(minimum=least, maximum=most), name)
    box.setValue(value)
    box.setToolTip(as_tooltip(tip))
    return box


class Settings(QWidget):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self._offered = list(ruleset_of(scenario).all_bots())
        self.games = spin_box("Games", 1, MOST_GAMES, DEFAULT_GAMES, "The most that are played.")
        self._within = spin_box(
            "Stop within", 0, 50, 0, "Stop early once every win rate is known this closely."
        )
        self._within.setSpecialValueText("play them all")
        self._within.setPrefix("± ")
        self._within.setSuffix(" points")
        self._bot = self._bot_picker("Bots")
        self._bot.addItem(_BY_SIDE)
        self._by_side: dict[str, QComboBox] = {}
        self._names: dict[str, str] = {}
        self._rounds = spin_box(
            "Round limit", 1, _MOST_ROUNDS, DEFAULT_MAX_ROUNDS, "A longer game is cut off."
        )
        self._seed = spin_box("Seed", 0, _LARGEST_SEED, 0, "The same seed gives the same games.")
        self._rotate = QCheckBox("Take turns to move first")
        self._rotate.setToolTip(
            as_tooltip("Each game is opened by the next seat, where the rules have a fixed order.")
        )
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        for box in (self.games, self._within, self._rounds, self._seed, self._bot):
            self._form.addRow(label(box.accessibleName()), box)
        self._form.addRow(self._rotate)
        self._bot.currentTextChanged.connect(self._offer_sides)
        self.follow(scenario)

    def follow(self, scenario: Scenario) -> None:
        names = {side: scenario.side_name(side) for side in scenario.playing_sides()}
        if names == self._names:
            return
        for picker in self._by_side.values():
            self._form.removeRow(picker)
        self._names, self._by_side = names, {}
        for side, name in names.items():
            picker = self._by_side[side] = self._bot_picker(f"Bot for {name}")
            title = label(name, "muted")
            title.setMaximumWidth(_WIDEST_LABEL)
            self._form.insertRow(self._form.rowCount() - 1, title, picker)
        self._offer_sides()

    def plan(self) -> Plan:
        by_side = {side: picker.currentText() for side, picker in self._by_side.items()}
        return Plan(
            games=self.games.value(),
            seed=self._seed.value(),
            bots=by_side if self._is_by_side else {"": self._bot.currentText()},
            max_rounds=self._rounds.value(),
            within=self._within.value() or None,
            rotate_first=self._rotate.isChecked(),
        )

    @property
    def _is_by_side(self) -> bool:
        return self._bot.currentIndex() == len(self._offered)

    def _bot_picker(self, name: str) -> QComboBox:
        picker = combo_box(name)
        picker.addItems(self._offered)
        picker.setCurrentText(DEFAULT_BOT)
        return picker

    def _offer_sides(self) -> None:
        for picker in self._by_side.values():
            self._form.setRowVisible(picker, self._is_by_side)
