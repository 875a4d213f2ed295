"""The pieces that a person has picked up, and what putting them down does."""

from collections.abc import Container
from typing import Any, TypeGuard

from PySide6.QtCore import QObject, Signal

from editor.drawing.tips import piece_tip
from editor.play.table import Table
from engine.play.choices import Choices, Party, Way
from engine.play.sitting import HUMAN
from engine.play.steps import Action, Option, Refusal
from engine.play.view import Piece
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
        """Where pieces were last picked up."""
        self.counts: dict[Party, int] = {}
        self.targets: set[str] = set()
        self.origins: set[str] = set()
        """Where there are pieces to pick up."""
        self._places: dict[str, list[Option]] = {}
        self._is_counted_out = False

    def follow_table(self) -> None:
        sitting = self._table.live
        is_asked = sitting and sitting.player == HUMAN and not self._table.must_change_viewer
        game = sitting.game if sitting and is_asked else None
        if game is not self._asked_in:
            self._asked_in = game
            self.choices = sitting.choices() if sitting and is_asked else None
            self._survey()
            self.pick_up(None)

    def _survey(self) -> None:
        self.origins, self._places = set(), {}
        if choices := self.choices:
            self.origins = {party.origin for party in choices.parties if party.origin}
            for option in choices.places():
                for area in choices.areas_of(option):
                    self._places.setdefault(area, []).append(option)

    @property
    def held_areas(self) -> set[str]:
        return {party.origin for party in self.counts if party.origin}

    @property
    def held_forces(self) -> set[str]:
        pieces = self.choices.pieces if self.choices else {}
        return {pieces[party].force for party in self.chosen if party in pieces}

    def areas_chosen_with(self, area: str | None) -> set[str]:
        """The whole region or country, where a click on this area would choose that."""
        options = self._places.get(area or "", ()) if self.origin is None else ()
        return {
            each for option in options if self.choices for each in self.choices.areas_of(option)
        }

    @property
    def chosen(self) -> dict[Party, int]:
        return {party: count for party, count in self.counts.items() if count}

    def pick_up(self, origin: str | None, item: str | None = None) -> None:
        """The area's pieces, or those of one type; without an area, all that wait off the map."""
        self.origin, self._is_counted_out = origin, False
        self._hold(self.choices.handful(origin, item) if self.choices else ())

    def grab(self, origin: str, item: str | None, counter: Piece | None) -> None:
        """Begin a drag, which keeps any numbers that have been chosen for this area."""
        if own := self._parties_of(counter):
            if not own & self.chosen.keys():
                self._pick_counter(origin, own)
        elif self._is_stuck(counter):
            self._refuse(counter)
        elif not (origin == self.origin and self._is_counted_out and self.chosen):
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
        self._hold(self.counts if is_wanted else (), self.held_areas)

    def set_count(self, party: Party, count: int) -> None:
        self.counts[party], self._is_counted_out = count, True
        self._find_targets()

    def click(self, area: str | None, counter: Piece | None = None) -> None:
        own = self._parties_of(counter)
        if area in self.targets and area:
            self.drop(area)
        elif own and area and own != self.chosen.keys():
            self._pick_counter(area, own)
        elif self._is_stuck(counter):
            self._refuse(counter)
        elif area in self.origins or area is None:
            self.pick_up(None if area == self.origin else area)
        elif self.counts:
            self.drop(area)

    def add(self, area: str | None, counter: Piece | None) -> None:
        """Take this counter too, or put it back. Without one, take the area's single counters."""
        pieces = self.choices.pieces if self.choices else {}
        here = {party for party in pieces if area and party.origin == area}
        if not here:
            self.click(area, counter)
            return
        held = {party for party in self.chosen if party.origin}
        own = self._parties_of(counter) or (set() if self._is_stuck(counter) else here)
        wanted = held - own if own <= held else held | own
        self.origin, self._is_counted_out = area if wanted else None, True
        self._hold(wanted, {party.origin for party in wanted})

    def _parties_of(self, counter: Piece | None) -> set[Party]:
        pieces = self.choices.pieces if self.choices and counter and counter.force else {}
        return {
            party for party, piece in pieces.items() if counter and piece.force == counter.force
        }

    def _pick_counter(self, area: str, own: set[Party]) -> None:
        self.origin, self._is_counted_out = area, False
        self._hold(own)

    def _is_stuck(self, counter: Piece | None) -> TypeGuard[Piece]:
        """Whether it is one of the seat's own that cannot move, while others of its kind can."""
        choices = self.choices
        if not (choices and choices.pieces and counter and counter.force):
            return False
        return counter.power == choices.seat and not self._parties_of(counter) and not self.origin

    def _refuse(self, counter: Piece) -> None:
        self.told.emit(f"This cannot act now: {piece_tip(self._table.history.scenario, counter)}.")

    def ways_to(self, area: str) -> list[Way]:
        """Raises Refusal."""
        if self.choices is None:
            return []
        if self.origin is None and area in self._places:
            return [Way(each.label, (each.action,)) for each in self._places[area]]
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

    def _hold(self, wanted: Container[Party], origins: Container[str | None] = ()) -> None:
        """List all that stands in these areas, or else where pieces were last picked up."""
        self.counts = {}
        if choices := self.choices:
            self.counts = {
                party: choices.party_size(party) if party in wanted else 0
                for party in choices.parties
                if party.origin in (origins or (self.origin,))
            }
        self._find_targets()
        self.asked.emit()

    def _find_targets(self) -> None:
        self.targets = set()
        if choices := self.choices:
            places = self._places if self.origin is None else ()
            self.targets = choices.targets(self.chosen).union(places)
        self.counted.emit()
