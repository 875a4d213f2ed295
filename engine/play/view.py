"""What a seat sees, as plain data that can be drawn without knowing any rules."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from pydantic import Field

from model.caching import remember_by_identity
from model.schema.board import Force
from model.schema.faces import Face, Token
from model.schema.scenario import Scenario


class Piece(NamedTuple):
    """One counter on the map."""

    power: str | None
    unit: str
    number: int
    aboard: bool = False
    """It is carried by the nearest earlier piece in its area that is not aboard."""
    force: str = ""
    """The id of the force that it shows. In play, only where units are told apart."""
    face: Face | None = None
    """In play. While designing, the scenario gives the face of each force."""


class AreaView(NamedTuple):
    owner: str | None
    bases: tuple[str, ...] = ()
    pieces: tuple[Piece, ...] = ()
    tokens: tuple[Token, ...] = ()
    resources: tuple[tuple[str, int], ...] | None = None
    """Each with its amount, where they are no longer those of the scenario."""


class PanelRow(NamedTuple):
    """Its label, then its cells under the panel's columns, then its tokens and pieces."""

    label: str = ""
    cells: tuple[str, ...] = ()
    tokens: tuple[Token, ...] = ()
    pieces: tuple[Piece, ...] = ()
    power: str | None = None
    """Whose colour marks the row."""
    is_bold: bool = False
    tip: str = ""


class Panel(NamedTuple):
    """A card beside or on the map: a cup, a hand, a box of units, a score sheet, some odds."""

    title: str
    rows: tuple[PanelRow, ...] = ()
    columns: tuple[str, ...] = ()
    """The headings of the cells, if they need any."""
    is_urgent: bool = False
    """It comes to the front whenever it changes, as a score sheet should."""


class Table(NamedTuple):
    """Figures by power, such as money and income."""

    columns: tuple[str, ...]
    rows: Mapping[str, tuple[int | str, ...]]


class Goal(NamedTuple):
    """How near a side is to one victory rule."""

    rule: str
    side: str
    share: Annotated[float, Field(ge=0, le=1)]
    """1 once the rule's condition holds."""
    figures: str


@dataclass(frozen=True)
class View:
    areas: Mapping[str, AreaView]
    tracks: Table
    round_name: str
    turn: str | None = None
    """The power whose turn it is."""
    phase: str = ""
    remarks: tuple[str, ...] = ()
    """A line or two that must always be in sight, such as the weather."""
    panels: Mapping[str, Panel] = field(default_factory=dict)
    """Whatever lies on the table beside the map, by keys that last from view to view."""
    cards: Mapping[str, Panel] = field(default_factory=dict)
    """By region, the cards that lie on the map."""
    goals: tuple[Goal, ...] = ()
    """The engine works these out, and a ruleset leaves them empty."""


def set_up_view(scenario: Scenario) -> dict[str, AreaView]:
    """The map as designed, before any rule has run."""
    pieces = set_up_pieces(scenario.forces)
    return {
        area_id: AreaView(area.owner, area.bases, pieces.get(area_id, ()), area.tokens())
        for area_id, area in scenario.areas.items()
    }


def holdings(scenario: Scenario, areas: Mapping[str, AreaView]) -> Table:
    """The areas and the units of each power."""
    owned = Counter(shown.owner for shown in areas.values())
    units: Counter[str | None] = Counter()
    for shown in areas.values():
        for piece in shown.pieces:
            units[piece.power] += piece.number
    return Table(("Areas", "Units"), {key: (owned[key], units[key]) for key in scenario.powers})


@remember_by_identity
def set_up_pieces(forces: Mapping[str, Force]) -> Mapping[str, tuple[Piece, ...]]:
    """The counters of each area that has any."""
    cargo = defaultdict(list)
    for force_id, force in forces.items():
        cargo[force.aboard].append(force_id)
    pieces = defaultdict(list)
    waiting = [(force_id, forces[force_id].area) for force_id in reversed(cargo[None])]
    while waiting:
        force_id, area_id = waiting.pop()
        force = forces[force_id]
        aboard = force.aboard is not None
        pieces[area_id].append(Piece(force.power, force.unit, force.count, aboard, force_id))
        waiting.extend((cargo_id, area_id) for cargo_id in reversed(cargo[force_id]))
    return {area_id: tuple(found) for area_id, found in pieces.items() if area_id}
