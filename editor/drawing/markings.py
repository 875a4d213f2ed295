"""Everything that is printed over the ground. Only the part that is looked at is laid out."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, Self

from editor.drawing.art import all_art
from editor.drawing.boxes import Box, box_array, places_meeting
from editor.drawing.elements import Placed
from editor.drawing.labels import Inscription, inscription_of
from editor.drawing.links import Drawn, link_marks
from editor.drawing.subject import Subject
from model.geometry.segments import Coordinates

BLEED = 0.2
"""How far shadows, halos and accents may stray from a marking's box, in counters."""


class Mark(NamedTuple):
    placed: Placed
    area: str | None = None
    """Whose name, symbols or counters it shows. None for a link, label, card or leader line."""


class Markings(ABC):
    """The layout at one zoom. Links, labels and cards stay put; the rest finds a place."""

    def __init__(
        self, subject: Subject, unit: float, links: Iterable[Drawn], cards: Sequence[Placed]
    ) -> None:
        self._subject = subject
        self.unit = unit
        """The size of a counter, in map units."""
        self._links = links
        self._cards = cards

    def prepare(self, window: Box) -> Iterator[None]:
        """Do in small steps the work that `within` would do at once."""
        return iter(())

    def within(self, window: Box) -> list[Mark]:
        """From the bottom up."""
        window = window.grown(BLEED * self.unit)
        fixtures = [self._fixtures[place] for place in places_meeting(self._fixture_boxes, window)]
        return fixtures + [mark for mark in self._near(window) if mark.placed.box.meets(window)]

    @abstractmethod
    def of_area(self, area_id: str) -> list[Placed]: ...

    def changes_since(self, earlier: Self, areas: Collection[str]) -> list[Box]:
        """Where what `earlier` has shown is now different, given which areas may have changed."""
        if self._style() != earlier._style():
            return [Box.everywhere()]
        changed = [*set(self._fixtures) ^ set(earlier._fixtures), *self._changed(earlier, areas)]
        return [mark.placed.box.grown(BLEED * self.unit) for mark in changed]

    @abstractmethod
    def _near(self, window: Box) -> Iterable[Mark]:
        """The marks of areas, at least those that reach into the window."""

    @abstractmethod
    def _changed(self, earlier: Self, areas: Collection[str]) -> Iterable[Mark]:
        """The marks of areas that have come or gone."""

    def _style(self) -> object:
        """Where this is equal, an area's markings look different only if that area has changed."""
        scenario = self._subject.scenario
        return (
            self._subject.look.hidden,
            self._subject.has_art,
            type(scenario),
            scenario.grid,
            all_art(scenario),
            {key: power.colour for key, power in scenario.powers.items()},
            {key: unit.symbol for key, unit in scenario.units.items()},
            {key: base.symbol for key, base in scenario.bases.items()},
            {key: (each.symbol, each.colour) for key, each in scenario.resources.items()},
        )

    @cached_property
    def _link_marks(self) -> list[Placed]:
        return link_marks(self._subject, self._links, self.unit)

    @cached_property
    def _inscriptions(self) -> list[Inscription]:
        labels = self._subject.scenario.labels if self._subject.look.shows("labels") else {}
        return [inscription_of(label) for label in labels.values()]

    @cached_property
    def _fixtures(self) -> list[Mark]:
        labels = (inscription.placed for inscription in self._inscriptions)
        return [Mark(placed) for placed in (*self._link_marks, *labels, *self._cards)]

    @cached_property
    def _fixture_boxes(self) -> Coordinates:
        return box_array(mark.placed.box for mark in self._fixtures)
