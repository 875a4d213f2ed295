"""Both sides of the battle on show, with their latest dice and their losses."""

from PySide6.QtWidgets import QFrame, QLabel, QLayout, QVBoxLayout

from editor import theme
from editor.play.steppers import pictured, piece_icon
from editor.widgets import FlowLayout, as_tooltip, column, empty_layout, framed, label, row, styled
from engine.play.battles import Army, BattleReport
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import names, unit_list

_DIE_PIXELS = 20
_PIPPED_FACES = range(1, 7)
_MOST_DICE_DRAWN = 24


class BattlePanel(QFrame):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self._scenario = scenario
        self.report: BattleReport | None = None
        self._lines = column(margin=8)
        self.setLayout(self._lines)
        self.setAccessibleName("Battle")
        styled(self, "bar").hide()

    def show_battle(self, report: BattleReport | None) -> None:
        if report == self.report:
            return
        self.report = report
        empty_layout(self._lines)
        self.setVisible(report is not None)
        if report is None:
            return
        armies = row()
        armies.addLayout(self._army("Attack", report.attackers), 1)
        armies.addLayout(self._army("Defence", report.defenders), 1)
        area = name_of(self._scenario.areas, report.area)
        self._lines.addWidget(label(f"Battle for {area}", "name", wrap=True))
        self._lines.addLayout(armies)
        if report.outcome:
            self._lines.addWidget(label(report.outcome, wrap=True))

    def _army(self, role: str, army: Army) -> QVBoxLayout:
        scenario = self._scenario
        powers = names(scenario.powers, army.powers)
        lines = column(label(f"{role}: {powers}" if powers else role, "muted", wrap=True))
        standing = FlowLayout()
        for unit, count in army.units.items():
            icon = piece_icon(scenario, next(iter(army.powers), None), unit)
            counter = framed(row(pictured(icon), label(str(max(0, count - army.lost[unit])))))
            counter.setToolTip(as_tooltip(name_of(scenario.units, unit)))
            standing.addWidget(counter)
        lines.addLayout(standing)
        if army.dice:
            lines.addLayout(_dice(army.dice))
        if army.lost:
            lines.addWidget(label(f"Lost {unit_list(scenario, army.lost)}", "muted", wrap=True))
        lines.addStretch(1)
        return lines


def _dice(dice: list[tuple[int, bool]]) -> QLayout:
    flow = FlowLayout(0)
    hits_first = sorted(dice, key=lambda die: (not die[1], die[0]))
    for roll, is_hit in hits_first[:_MOST_DICE_DRAWN]:
        flow.addWidget(_die(roll, is_hit))
    flow.addWidget(label(f" Hits: {sum(is_hit for _, is_hit in dice)}", "muted"))
    return flow


def _die(roll: int, is_hit: bool) -> QLabel:
    if roll not in _PIPPED_FACES:
        return label(f"{roll} ", "name" if is_hit else "muted")
    colours, die = theme.current(), QLabel()
    face = f"dice-{roll}" if is_hit else f"dice-{roll}-outline"
    die.setPixmap(theme.icon(face, colours.error if is_hit else colours.muted).pixmap(_DIE_PIXELS))
    die.setAccessibleName(f"{roll}, a {'hit' if is_hit else 'miss'}")
    return die
