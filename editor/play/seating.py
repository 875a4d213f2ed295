"""The briefing, and the choice of who plays each seat."""

import random

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QGridLayout,
    QVBoxLayout,
    QWidget,
)

from editor.item_icons import item_icon
from editor.play.steppers import pictured
from editor.widgets import Scroller, column, framed, label, row
from engine.play import briefing
from engine.play.bots import DEFAULT_BOT
from engine.play.sitting import BY_FILE, HUMAN, Seats
from engine.registry import ruleset_of
from model.schema.record import name_of
from model.schema.scenario import Scenario

_SIZE = QSize(940, 560)
_LARGEST_SEED = 999_999_999
_LARGEST_EXACT = 2**53
_PEOPLE = {HUMAN: "Human", BY_FILE: "Human, by file"}


def seed_box(seed: int) -> QDoubleSpinBox:
    """A playtest's seeds are too long for a box of whole numbers."""
    shown = min(abs(seed), _LARGEST_EXACT)
    box = QDoubleSpinBox(decimals=0, maximum=max(_LARGEST_SEED, shown), value=shown)
    box.setKeyboardTracking(False)
    box.setAccessibleName("Seed")
    box.setToolTip("The same seed rolls the same dice.")
    return box


class SeatingDialog(QDialog):
    """Without `seats` it begins a game, and so offers a seed too."""

    def __init__(self, parent: QWidget, scenario: Scenario, seats: Seats | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Choose seats")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.seed = seed_box(random.randint(1, _LARGEST_SEED))
        self._pickers: dict[str, QComboBox] = {}
        first_human = dict.fromkeys(scenario.seats()[:1], HUMAN)
        by_file = "“By file” is someone elsewhere, to whom you send the saved game."
        side = column(
            label("Who plays?", "title"),
            self._seat_grid(scenario, first_human if seats is None else seats),
            label(f"Seats can change hands at any time. {by_file}", "muted", wrap=True),
            None,
        )
        side.setSpacing(10)
        if seats is None:
            side.addLayout(row(label("Seed", "muted"), self.seed, None))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        role = QDialogButtonBox.ButtonRole.AcceptRole
        buttons.addButton("Start" if seats is None else "Play on", role).setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        side.addWidget(buttons)
        reading = Scroller()
        reading.show_page(framed(_briefing(scenario)))
        page = row(margin=18)
        page.setSpacing(24)
        page.addWidget(reading, 3)
        page.addLayout(side, 2)
        self.setLayout(page)
        self.resize(_SIZE)

    @property
    def seats(self) -> dict[str, str]:
        return {seat: picker.currentData() for seat, picker in self._pickers.items()}

    def _seat_grid(self, scenario: Scenario, seats: Seats) -> QGridLayout:
        players = _PEOPLE | {bot: f"Bot: {bot}" for bot in ruleset_of(scenario).all_bots()}
        grid = QGridLayout()
        grid.setColumnStretch(3, 1)
        for line, seat in enumerate(scenario.seats()):
            name, power = name_of(scenario.powers, seat), scenario.powers[seat]
            picker = self._pickers[seat] = QComboBox()
            picker.setAccessibleName(name)
            for player, words in players.items():
                picker.addItem(words, player)
            seated = seats[seat] if seats.get(seat) in players else DEFAULT_BOT
            picker.setCurrentIndex(picker.findData(seated))
            side = label(scenario.side_name(power.side) if power.side else "", "muted")
            swatch = pictured(item_icon(scenario, "powers", seat))
            for place, widget in enumerate((swatch, label(name, "name"), side, picker)):
                grid.addWidget(widget, line, place)
        return grid


def _briefing(scenario: Scenario) -> QVBoxLayout:
    page = column(label(scenario.name, "title", wrap=True))
    page.setSpacing(6)
    for text, role in (
        (briefing.byline(scenario), "muted"),
        (scenario.briefing or scenario.description, ""),
    ):
        if text:
            page.addWidget(label(text, role, wrap=True))
    lists = {"Goals": briefing.goals(scenario), "Special rules": briefing.special_rules(scenario)}
    for heading, sentences in lists.items():
        if sentences:
            page.addWidget(label(heading, "heading"))
        for sentence in sentences:
            bullet = label("•")
            bullet.setAlignment(Qt.AlignmentFlag.AlignTop)
            point = row(bullet)
            point.addWidget(label(sentence, wrap=True), 1)
            page.addLayout(point)
    page.addStretch(1)
    return page
