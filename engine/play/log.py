"""What happened in a game. It is kept as data, and put into words only for display."""

import string
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import capitalised, joined, names

Weight = Literal["round", "turn", "major", "minor", "detail"]
Mark = Literal["", "move", "attack", "battle", "wipe"]
BattlePart = Literal[
    "",
    "attack_dice",
    "defence_dice",
    "gun_dice",
    "attack_losses",
    "defence_losses",
    "note",
    "outcome",
]


class LogEntry(NamedTuple):
    kind: str
    details: Mapping[str, Any]
    """Only what JSON can hold. `power`, `area` and `path` tie the entry to the map.

    With `secret`, only that seat may read it while the game goes on.
    """


class _KnownDetails(BaseModel, strict=True):
    power: str | None = None
    secret: str | None = None
    area: str | None = None
    path: list[str] = []
    defenders: list[str] = []
    units: dict[str, int] = {}
    against: dict[str, int] = {}
    rolls: list[int] = []
    needs: list[int] = []


def check_details(entry: LogEntry) -> None:
    """For an entry from JSON. Raises ValueError if a detail that the table reads is misshapen."""
    _KnownDetails.model_validate(entry.details)


class Phrase(NamedTuple):
    """How entries of one kind read. A replay carries these, so showing it needs no rules.

    In the template, `{owner:powers}` gives the name of the id or ids in the detail `owner`, from
    that collection of the scenario. `{lost:units}` also takes counts by id, `{rolls:dice}`
    lists numbers, and a plain `{amount}` is shown as it is.
    """

    template: str
    weight: Weight = "minor"
    mark: Mark = ""
    """What the map shows for it: an arrow along `path`, a battle in `area`, or neither any more.

    A battle opens with the `power` and `units` that attack, and its `defenders` and whom it is
    `against`.
    """
    part: BattlePart = ""
    """What it adds to that battle: `rolls`, which hit at or below any `needs`; lost `units`; or
    its own text, as a note or the outcome."""
    reveals: bool = False
    """Whether something hidden has been seen, so that it cannot be undone."""
    is_news: bool = False
    """A person who plays its `power` is told it over the map, as the log may run on past it."""


CORE_PHRASES: Mapping[str, Phrase] = {
    "round": Phrase("{name}", "round"),
    "event": Phrase("Event: {event:events}.", "major"),
    "message": Phrase("{text}", "major"),
    "event_die": Phrase("The die shows {roll}: {area:areas}.", "minor"),
    "event_units": Phrase("{power:powers} gets {units:units} in {area:areas}.", "major"),
    "event_no_room": Phrase("{units:units} cannot be placed in {area:areas}.", "major"),
    "event_owner": Phrase("{area:areas} passes to {power:powers}.", "major"),
    "event_gain": Phrase("{power:powers} gains {amount} money.", "major"),
    "event_loss": Phrase("{power:powers} loses {amount} money.", "major"),
    "event_stock_gain": Phrase("{power:powers} gains {amount} {resource:resources}.", "major"),
    "event_stock_loss": Phrase("{power:powers} loses {amount} {resource:resources}.", "major"),
    "event_option": Phrase("The rules change: {change}.", "major"),
    "victory": Phrase("Victory for {winners:sides}: {rule:victory}.", "round"),
    "draw": Phrase("The game is drawn: {rule:victory}.", "round"),
    "last_standing": Phrase("Victory for {winners:sides}, the last side standing.", "round"),
    "none_standing": Phrase("The game is drawn: every side has been eliminated.", "round"),
    "limit": Phrase("The game is cut off after round {round}, undecided.", "round"),
    "resignation": Phrase("Resignation by {sides:sides}.", "major"),
    "correction_add_units": Phrase(
        "Correction: {power:powers} gets {units:units} in {area:areas}.", "major"
    ),
    "correction_remove_units": Phrase(
        "Correction: {power:powers} loses {units:units} in {area:areas}.", "major"
    ),
    "correction_set_owner": Phrase("Correction: {area:areas} passes to {power:powers}.", "major"),
    "correction_give_money": Phrase("Correction: {power:powers} gains {amount} money.", "major"),
    "correction_take_money": Phrase("Correction: {power:powers} loses {amount} money.", "major"),
}


class Narrator(string.Formatter):
    """Puts log entries into words, with the names that the scenario gives."""

    def __init__(self, scenario: Scenario, phrases: Mapping[str, Phrase]) -> None:
        self.scenario = scenario
        self.phrases = phrases

    def text(self, entry: LogEntry) -> str:
        return capitalised(self.vformat(self.phrases[entry.kind].template, (), entry.details))

    def get_field(self, field_name: str, args: Any, kwargs: Mapping[str, Any]) -> tuple[Any, str]:
        # No attribute or index look-ups: a replay's templates come from a file.
        return kwargs[field_name], field_name

    def format_field(self, value: Any, format_spec: str) -> str:
        if not format_spec:
            return str(value)
        if format_spec == "dice":
            return " ".join(map(str, value))
        if format_spec == "sides":
            return joined([self.scenario.side_name(side) for side in value])
        if not value:
            return "nobody" if format_spec == "powers" else "nothing"
        items = self.scenario.collection(format_spec)
        if isinstance(value, Mapping):
            return joined([f"{count} {name_of(items, key)}" for key, count in value.items()])
        return name_of(items, value) if isinstance(value, str) else names(items, value)
