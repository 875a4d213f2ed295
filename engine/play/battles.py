"""A battle as the log tells it, so that a replay shows it as play does."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.play.history import Line

Die = tuple[int, bool | None]


@dataclass
class Army:
    powers: list[str]
    units: Counter[str]
    """As the battle began."""
    lost: Counter[str] = field(default_factory=Counter)
    dice: list[Die] = field(default_factory=list)
    """Its latest rolls, each with whether it hit, if dice hit or miss under these rules."""
    gun_dice: list[Die] = field(default_factory=list)
    """What its guns rolled against aircraft."""


@dataclass
class BattleReport:
    area: str
    moment: int
    """The one in which it began."""
    attackers: Army
    defenders: Army
    notes: list[str] = field(default_factory=list)
    outcome: str = ""


def latest_battle(lines: Sequence[Line]) -> BattleReport | None:
    """The last battle in these lines of one turn, unless the map has been marked since."""
    told = [index for index, line in enumerate(lines) if line.phrase.mark == "battle"]
    if not told:
        return None
    opening, *later = lines[told[-1] :]
    details = opening.entry.details
    report = BattleReport(
        opening.area or "",
        opening.moment,
        Army([details["power"]] if "power" in details else [], Counter(details.get("units", {}))),
        Army(list(details.get("defenders", ())), Counter(details.get("against", {}))),
    )
    last_to_roll: Army | None = None
    for line in later:
        details, part = line.entry.details, line.phrase.part
        army = report.attackers if part.startswith("attack") else report.defenders
        if part == "gun_dice":
            army.gun_dice += _dice(line)
        elif part.endswith("dice"):
            earlier = army.dice if army is last_to_roll else []
            army.dice, last_to_roll = earlier + _dice(line), army
        elif part.endswith("losses"):
            army.lost.update(details.get("units", {}))
        elif part == "note":
            report.notes.append(line.text)
        elif part == "outcome":
            report.outcome = line.text
        elif line.phrase.mark and report.outcome:
            return None
    return report


def _dice(line: Line) -> list[Die]:
    details = line.entry.details
    rolls = details.get("rolls", ())
    if "needs" not in details:
        return [(roll, None) for roll in rolls]
    return [(roll, roll <= need) for roll, need in zip(rolls, details["needs"], strict=False)]
