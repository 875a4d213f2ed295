"""What is to be drawn: a scenario, the state of its areas, and a look."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from editor.drawing.boxes import Box
from editor.drawing.look import Look
from editor.drawing.survey import survey_of
from engine.overlay import Shading
from engine.play.view import AreaView, Panel, Piece, set_up_pieces
from engine.registry import ruleset_of
from model.caching import remember_by_identity
from model.changes import Sieve, changed_keys
from model.schema.board import Area
from model.schema.faces import Face
from model.schema.scenario import Scenario

_pinned = Sieve[Area](lambda area: area.label_at or area.counters_at)


class AreaViews(Mapping[str, AreaView]):
    """Every area as a game shows it, or else as it is set up. A game may leave out scenery."""

    def __init__(self, scenario: Scenario, played: Mapping[str, AreaView] | None) -> None:
        self._scenario = scenario
        self._in_play = played is not None
        self.played = played or {}

    def __getitem__(self, area_id: str) -> AreaView:
        area = self._scenario.areas[area_id]
        return self.played.get(area_id) or AreaView(
            area.owner, area.bases, self.pieces.get(area_id, ()), area.tokens()
        )

    def __iter__(self) -> Iterator[str]:
        return iter(self._scenario.areas)

    def __len__(self) -> int:
        return len(self._scenario.areas)

    @cached_property
    def pieces(self) -> Mapping[str, tuple[Piece, ...]]:
        """Of the areas that have any."""
        if self._in_play:
            return {key: view.pieces for key, view in self.played.items() if view.pieces}
        has_faces = type(self._scenario).face_of is not Scenario.face_of
        return _faced_pieces(self._scenario) if has_faces else set_up_pieces(self._scenario.forces)


def face_of(scenario: Scenario, piece: Piece) -> Face:
    force = scenario.forces.get(piece.force)
    return piece.face or (scenario.face_of(force) if force else Face())


@remember_by_identity
def _faced_pieces(scenario: Scenario) -> Mapping[str, tuple[Piece, ...]]:
    """A face may depend on anything in the scenario, so it is compared along with its piece."""
    return {
        area_id: tuple(piece._replace(face=face_of(scenario, piece)) for piece in pieces)
        for area_id, pieces in set_up_pieces(scenario.forces).items()
    }


@remember_by_identity
def _set_up_cards(scenario: Scenario) -> Mapping[str, Panel]:
    return ruleset_of(scenario).region_cards(scenario)


class Subject:
    def __init__(
        self,
        scenario: Scenario,
        played: Mapping[str, AreaView] | None,
        look: Look,
        cards: Mapping[str, Panel] | None,
        shading: Shading,
    ) -> None:
        self.scenario = scenario
        self.views = AreaViews(scenario, played)
        self.look = look
        if cards is None:
            cards = _set_up_cards(scenario) if scenario.regions else {}
        self.cards = {key: card for key, card in cards.items() if key in scenario.regions}
        self.shading = shading
        self.survey = survey_of(scenario.shapes)
        self.frame = scenario.map.frame
        self.has_art = bool(scenario.underlay and scenario.underlay.use == "final_art")
        self.sheet = Box(0, 0, self.frame.width, self.frame.height)

    def is_drawn(self, area_id: str) -> bool:
        return area_id in self.scenario.areas and area_id in self.survey

    def resources_of(self, area_id: str) -> tuple[tuple[str, int], ...]:
        left = self.views.played[area_id].resources if area_id in self.views.played else None
        return tuple(self.scenario.areas[area_id].resources.items()) if left is None else left

    @cached_property
    def pinned(self) -> list[str]:
        """The areas whose name or counters the designer has put in a certain place."""
        return sorted(filter(self.is_drawn, _pinned(self.scenario.areas)))

    def areas_changed_since(self, earlier: "Subject") -> frozenset[str]:
        """Those whose record, shape, owner, pieces or shade may be different."""
        return (
            changed_keys(earlier.scenario.areas, self.scenario.areas)
            | changed_keys(earlier.scenario.shapes, self.scenario.shapes)
            | _unequal(earlier.views.played, self.views.played)
            | _unequal(earlier.views.pieces, self.views.pieces)
            | _unequal(earlier.shading, self.shading)
        )


def _unequal(before: Mapping[str, object], after: Mapping[str, object]) -> set[str]:
    keys = () if before is after else {*before, *after}
    return {key for key in keys if before.get(key) != after.get(key)}
