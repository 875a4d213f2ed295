"""Both sides of the battle on show, with their latest dice and their losses."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QLabel, QLayout, QVBoxLayout

from editor import theme
from editor.play.steppers import pictured, type_icon
from editor.play.table import Table
from editor.widgets import FlowLayout, as_tooltip, column, empty_layout, framed, label, row, styled
from engine.play.battles import Army, BattleReport, Die, latest_battle
from engine.play.view import Piece
from model.schema.record import name_of
from model.sentences import names, unit_list

_DIE_PIXELS = 20
_PIPPED_FACES = range(1, 7)
_MOST_DICE_DRAWN = 24
_VERDICTS = {True: ", a hit", False: ", a miss", None: ""}


class BattlePanel(QFrame):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table, self._scenario = table, table.history.scenario
        self.report: BattleReport | None = None
        self._lines = column(margin=8)
        self.setLayout(self._lines)
        self.setAccessibleName("Battle")
        styled(self, "bar").hide()

    def show_table(self) -> None:
        history, report = self._table.history, latest_battle(self._table.lines_of_the_turn())
        if report == self.report:
            return
        self.report = report
        empty_layout(self._lines)
        self.setVisible(report is not None)
        if report is None:
            return
        eve = max(0, report.moment - 1)
        field = history.view_at(eve).areas.get(report.area)
        pieces = field.pieces if field else ()
        armies = row()
        armies.addLayout(self._army("Attack", report.attackers, pieces), 1)
        armies.addLayout(self._army("Defence", report.defenders, pieces), 1)
        area = name_of(self._scenario.areas, report.area)
        self._lines.addWidget(label(f"Battle for {area}", "name", wrap=True))
        self._lines.addLayout(armies)
        for told in report.notes:
            self._lines.addWidget(label(told, "muted", wrap=True))
        if report.outcome:
            self._lines.addWidget(label(report.outcome, wrap=True))

    def _army(self, role: str, army: Army, pieces: Sequence[Piece]) -> QVBoxLayout:
        scenario = self._scenario
        powers = names(scenario.powers, army.powers)
        lines = column(label(f"{role}: {powers}" if powers else role, "muted", wrap=True))
        standing = FlowLayout()
        for unit, count in army.units.items():
            icons = [self._counter(owner, unit) for owner in _owners(army, unit, pieces)]
            counter = framed(row(*icons, label(str(max(0, count - army.lost[unit])))))
            counter.setToolTip(as_tooltip(name_of(scenario.units, unit)))
            standing.addWidget(counter)
        lines.addLayout(standing)
        if army.gun_dice:
            lines.addLayout(_dice(army.gun_dice, "Anti-aircraft hits"))
        if army.dice:
            lines.addLayout(_dice(army.dice, "Hits"))
        if army.lost:
            lines.addWidget(label(f"Lost {unit_list(scenario, army.lost)}", "muted", wrap=True))
        lines.addStretch(1)
        return lines

    def _counter(self, power: str | None, unit: str) -> QLabel:
        scenario = self._scenario
        counter = pictured(type_icon(scenario, power, unit))
        owner = name_of(scenario.powers, power) if power else "Neutral"
        counter.setAccessibleName(f"{owner} {name_of(scenario.units, unit)}")
        return counter


def _owners(army: Army, unit: str, pieces: Sequence[Piece]) -> Sequence[str | None]:
    """The log counts allies' units together, so their colours come from the map."""
    present = {piece.power for piece in pieces if piece.unit == unit}
    return [power for power in army.powers if power in present] or [next(iter(army.powers), None)]


def _dice(dice: list[Die], title: str) -> QLayout:
    flow = FlowLayout(0)
    hits_first = sorted(dice, key=lambda die: (not die[1], die[0]))
    for roll, is_hit in hits_first[:_MOST_DICE_DRAWN]:
        flow.addWidget(_die(roll, is_hit))
    if hits := [is_hit for _, is_hit in dice if is_hit is not None]:
        flow.addWidget(label(f" {title}: {sum(hits)}", "muted"))
    return flow


def _die(roll: int, is_hit: bool | None) -> QLabel:
    if roll not in _PIPPED_FACES:
        return label(f"{roll} ", "name" if is_hit else "muted")
    colours, die = theme.current(), QLabel()
    face = f"dice-{roll}" if is_hit else f"dice-{roll}-outline"
    die.setPixmap(theme.icon(face, colours.error if is_hit else colours.muted).pixmap(_DIE_PIXELS))
    die.setAccessibleName(f"{roll}{_VERDICTS[is_hit]}")
    return die
