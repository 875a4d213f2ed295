"""The pieces that a person has picked up, and what putting them down does."""

from collections.abc import Container
from typing import Any

from PySide6.QtCore import QObject, Signal

from editor.play.table import Table
from engine.play.choices import Choices, Party, Way
from engine.play.sitting import HUMAN
from engine.play.steps import Action, Refusal
from model.schema.record import name_of


class Hand(QObject):
    asked = Signal()
    """Another decision is being put, or none, or other pieces have been picked up."""
    counted = Signal()
    told = Signal(str)
    """Why something could not be done."""
    torn = Signal(list)
    """The same drop can mean any of these ways."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table = table
        self._asked_in: object = None
        self.choices: Choices[Any] | None = None
        self.origin: str | None = None
        self.counts: dict[Party, int] = {}
        self.targets: set[str] = set()
        self._is_counted_out = False

    def follow_table(self) -> None:
        sitting = self._table.live
        is_asked = sitting and sitting.player == HUMAN and not self._table.must_change_viewer
        game = sitting.game if sitting and is_asked else None
        if game is not self._asked_in:
            self._asked_in = game
            self.choices = sitting.choices() if sitting and is_asked else None
            self.pick_up(None)

    @property
    def origins(self) -> set[str]:
        parties = self.choices.parties if self.choices else {}
        return {party.origin for party in parties if party.origin}

    @property
    def chosen(self) -> dict[Party, int]:
        return {party: count for party, count in self.counts.items() if count}

    def pick_up(self, origin: str | None, item: str | None = None) -> None:
        """The area's pieces, or those of one type; without an area, all that wait off the map."""
        self.origin, self._is_counted_out = origin, False
        self._hold(self.choices.handful(origin, item) if self.choices else ())

    def grab(self, origin: str, item: str | None) -> None:
        """Begin a drag, which keeps any numbers that have been chosen for this area."""
        if not (origin == self.origin and self._is_counted_out and self.chosen):
            self.pick_up(origin, item)
            self._refuse_others_than(item)

    def _refuse_others_than(self, item: str | None) -> None:
        """A counter that cannot move must not send others, though a ship may send passengers."""
        units = self._table.history.scenario.units
        if item is None or item not in units or units[item].element == "sea":
            return
        if all(party.item != item for party in self.chosen):
            self.pick_up(None)
            self.told.emit(f"{name_of(units, item)} cannot move now.")

    def choose_all(self, is_wanted: bool) -> None:
        self._is_counted_out = True
        self._hold(self.counts if is_wanted else ())

    def set_count(self, party: Party, count: int) -> None:
        self.counts[party], self._is_counted_out = count, True
        self._find_targets()

    def click(self, area: str | None) -> None:
        if area in self.targets and area:
            self.drop(area)
        elif area in self.origins or area is None:
            self.pick_up(None if area == self.origin else area)
        elif self.counts:
            self.drop(area)

    def ways_to(self, area: str) -> list[Way]:
        """Raises Refusal."""
        if self.choices is None:
            return []
        places = (each for each in self.choices.places() if each.action.path[-1] == area)
        if self.origin is None and (ways := [Way(each.label, (each.action,)) for each in places]):
            return ways
        return self.choices.ways(self.chosen, area) if self.chosen else []

    def drop(self, area: str) -> None:
        try:
            ways = self.ways_to(area)
        except Refusal as refusal:
            self.told.emit(str(refusal))
            return
        if len(ways) > 1:
            self.torn.emit(ways)
        elif ways:
            self.take(ways[0])
        else:
            self.told.emit("Choose at least one piece first.")

    def take(self, way: Way) -> None:
        self.told.emit(way.remark)
        is_placing = self.origin is None and bool(self.chosen)
        self.play(way.actions)
        if is_placing:
            self._table.hold()

    def play(self, actions: tuple[Action, ...]) -> None:
        try:
            self._table.change(lambda sitting: sitting.play(actions))
        except Refusal as refusal:
            self.told.emit(str(refusal))

    def _hold(self, wanted: Container[Party]) -> None:
        self.counts = {}
        if choices := self.choices:
            self.counts = {
                party: choices.party_size(party) if party in wanted else 0
                for party in choices.parties
                if party.origin == self.origin
            }
        self._find_targets()
        self.asked.emit()

    def _find_targets(self) -> None:
        self.targets = set()
        if choices := self.choices:
            places = choices.places() if self.origin is None else []
            self.targets = choices.targets(self.chosen) | {each.action.path[-1] for each in places}
        self.counted.emit()
