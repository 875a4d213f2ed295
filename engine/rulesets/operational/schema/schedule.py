"""What happens when: the calendar, reinforcements and cards."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from engine.rulesets.operational.schema.catalogues import MAX_SHIFTS
from engine.rulesets.operational.schema.ids import NationId
from engine.rulesets.operational.schema.points import Points
from engine.rulesets.operational.schema.tables import MONTHS, Month
from engine.rulesets.operational.schema.units import MAX_SIDES
from model.schema.board import Count
from model.schema.ids import AreaId, EssentialPowerId, EssentialUnitId, UnitId
from model.schema.markers import Blank
from model.schema.record import Item, Record, field

MAX_TURNS = 999

_MONTHS_IN_A_SEASON = 3
_AT_ONCE, _THAT_TURN = "At once", "For that turn"


class Date(NamedTuple):
    year: int
    month: Month
    week: int

    @property
    def starts_season(self) -> bool:
        return self.week == 1 and MONTHS.index(self.month) % _MONTHS_IN_A_SEASON == 0

    def __str__(self) -> str:
        return f"{self.month.capitalize()} {self.year}, week {self.week}"


class Calendar(Record):
    year: int = field(1941, "First year", "Only printed.", least=1, most=9999)
    month: Month = field("june", "First month")
    week: int = field(1, "First week", "The turn of that month.", least=1, most=31)
    turns_per_month: int = field(4, "Turns in a month", least=1, most=31)
    turns: int = field(
        13,
        "Turns in the game",
        "If no victory rule has decided it by then, the game is cut off.",
        least=1,
        most=MAX_TURNS,
    )

    def date_of(self, turn: int) -> Date:
        months, week = divmod(self.week + max(turn, 1) - 2, self.turns_per_month)
        years, month = divmod(MONTHS.index(self.month) + months, len(MONTHS))
        return Date(self.year + years, MONTHS[month], week + 1)


class Reinforcement(Record):
    turn: int = field(2, "Turn", least=1, most=MAX_TURNS)
    until: Annotated[int | None, Blank("Once")] = field(
        None, "Every turn until", least=1, most=MAX_TURNS
    )
    power: EssentialPowerId | None = field(None, "Faction")
    unit: EssentialUnitId | None = field(None, "Unit type")
    count: int = field(1, "Count", least=1, most=99)
    steps_lost: int = field(0, "Steps lost", least=0, most=MAX_SIDES - 1)
    name: str = field("", "Name")
    nation: Annotated[NationId | None, Blank("That of its type")] = field(None, "Nation")
    area: Annotated[AreaId | None, Blank("Its owner's choice")] = field(
        None, "Enters at", "If it cannot, its owner chooses a supplied home city."
    )

    @property
    def last_turn(self) -> int:
        return max(self.turn, self.until or 0)


class Card(Item):
    noun = "card"
    power: Annotated[EssentialPowerId | None, Blank("Every faction")] = field(None, "Faction")
    is_opening: bool = field(False, "Opening card", "It is played in the first turn, unasked.")
    repeats: bool = field(False, "Repeats", "Otherwise a faction selects it only once in a game.")
    first_turn: int = field(1, "From turn", least=1, most=MAX_TURNS)
    points: Points = field(Points(), "Points", group=_AT_ONCE)
    units: Mapping[UnitId, Count] = field({}, "Free units", group=_AT_ONCE)
    fortifies: int = field(
        0, "Fortifies", "So many improved defences.", group=_AT_ONCE, least=0, most=99
    )
    grounds_enemy_air: bool = field(
        False, "Grounds enemy aircraft", "They all become Flown and damaged.", group=_AT_ONCE
    )
    shifts: int = field(
        0, "Shifts", "To the right, in all its attacks.", group=_THAT_TURN, least=0, most=MAX_SHIFTS
    )
    overrun_modifier: int = field(0, "Added to overrun rolls", group=_THAT_TURN, least=0, most=6)
    free_attack_modes: bool = field(False, "Attack modes are free", group=_THAT_TURN)

    def idle_fields(self) -> tuple[str, ...]:
        return ("repeats", "first_turn") if self.is_opening else ()
