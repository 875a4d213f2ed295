"""The combat results table and the weather table."""

from typing import Annotated, Literal, get_args

from engine.rulesets.operational.schema.ids import EssentialTheatreId
from model.schema.markers import Blank
from model.schema.record import Record, field

Result = Literal["AL", "NE", "EX", "DR", "DL", "DE", "BT"]
Weather = Literal["clear", "overcast", "mud", "snow", "extreme_cold"]
Month = Literal[
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
]
MONTHS: tuple[Month, ...] = get_args(Month)
RESULTS: tuple[Result, ...] = get_args(Result)
RESULT_NAMES: dict[Result, str] = {
    "AL": "attacker loses a step",
    "NE": "no effect",
    "EX": "exchange",
    "DR": "defender retreats",
    "DL": "defender loses a step, retreats",
    "DE": "defender eliminated",
    "BT": "breakthrough",
}


class Column(Record):
    attack: int = field(1, "Attack", "The odds are attack to defence.", least=1, most=99)
    defence: int = field(1, "Defence", least=1, most=99)
    results: tuple[Result, Result, Result, Result, Result, Result] = field(
        ("NE",) * 6,
        "Die",
        "; ".join(f"{result}: {name}" for result, name in RESULT_NAMES.items()) + ".",
    )

    @property
    def title(self) -> str:
        return f"{self.attack}:{self.defence}"


class WeatherRow(Record):
    month: Month = field("january", "Month")
    theatre: Annotated[EssentialTheatreId | None, Blank("Any other")] = field(None, "Theatre")
    rolls: tuple[Weather, Weather, Weather, Weather, Weather, Weather] = field(
        ("clear",) * 6, "Die"
    )


def _column(attack: int, defence: int, results: str) -> Column:
    return Column.model_validate({"attack": attack, "defence": defence, "results": results.split()})


def _row(month: Month, **faces: int) -> WeatherRow:
    rolls = [weather for weather, count in faces.items() for _ in range(count)]
    return WeatherRow.model_validate({"month": month, "rolls": rolls})


COMBAT_TABLE = (
    _column(1, 2, "AL AL AL AL NE EX"),
    _column(1, 1, "AL AL NE NE EX DR"),
    _column(3, 2, "AL NE EX EX DR DR"),
    _column(2, 1, "NE EX EX DR DR DL"),
    _column(3, 1, "EX EX DR DR DL DE"),
    _column(4, 1, "EX DR DL DL DE BT"),
    _column(5, 1, "DR DL DL DE DE BT"),
    _column(6, 1, "DL DL DE DE BT BT"),
    _column(7, 1, "DE DE BT BT BT BT"),
)
WEATHER_TABLE = (
    _row("january", snow=4, extreme_cold=2),
    _row("february", snow=4, extreme_cold=2),
    _row("march", snow=3, mud=3),
    _row("april", mud=4, overcast=2),
    *(_row(month, clear=6) for month in MONTHS[4:8]),
    _row("september", clear=4, overcast=2),
    _row("october", clear=1, overcast=1, mud=4),
    _row("november", overcast=1, mud=2, snow=3),
    _row("december", snow=4, extreme_cold=2),
)
