"""Everything that the rules change, as plain values and ids."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from engine.rulesets.operational.schema.board import Defences, SupplyState
from engine.rulesets.operational.schema.points import Purse
from engine.rulesets.operational.schema.tables import Weather

Mode = Literal["balanced", "broad", "narrow", "single"]
"""Of a headquarters. An operational one attacks in the last."""
MissionKind = Literal["support", "airfield", "anchorage", "industry", "supply", "airlift", "drop"]

FINISHED = 999
"""The movement points spent by a unit that can do no more in this step."""


class Unit(NamedTuple):
    """A counter: on the map if it has a hex, and otherwise in its box."""

    id: str
    power: str
    type: str
    nation: str
    name: str = ""
    hex: str = ""
    box: str = ""
    lost: int = 0
    """Sides of its counter. An air unit that has lost one is damaged."""
    strength: int | None = None
    """Of an untried type. It is not drawn until it is needed, so nobody can know it."""
    supply: SupplyState = "supplied"
    countdown: int = 0
    mode: Mode = "balanced"
    is_hardened: bool = False
    is_air_reserve: bool = False


class Battle(NamedTuple):
    hex: str
    attackers: tuple[str, ...] = ()
    focus: str = ""
    """The headquarters that spends its one bonus here."""
    bonus: int | None = None
    """Shifts from headquarters, fixed once all battles are declared."""
    fleets: tuple[str, ...] = ()


class Mission(NamedTuple):
    kind: MissionKind
    hex: str
    power: str
    aircraft: tuple[str, ...] = ()
    cargo: tuple[str, ...] = ()
    """For an airlift or a drop: the unit aboard each aircraft."""
    escort: str = ""
    interceptors: tuple[str, ...] = ()
    at_night: bool = False


class Evacuation(NamedTuple):
    power: str
    hex: str
    seasons_left: int


@dataclass
class Position:
    """Every value is immutable or a flat dictionary of such, so a copy is quick."""

    units: dict[str, Unit] = field(default_factory=dict)
    units_made: int = 0
    points: dict[str, Purse] = field(default_factory=dict)
    owners: dict[str, str | None] = field(default_factory=dict)
    """Only of the hexes that have changed hands."""
    countdowns: dict[str, int] = field(default_factory=dict)
    defences: dict[str, Defences] = field(default_factory=dict)
    weather: dict[str, Weather] = field(default_factory=dict)
    """By theatre. The main one is ""."""
    steps_lost: dict[str, int] = field(default_factory=dict)
    suppressions: dict[str, int] = field(default_factory=dict)

    acting: str | None = None
    phase: str = ""
    spent: dict[str, int] = field(default_factory=dict)
    """The units that have done something in this step, with the movement points that it took."""
    used: dict[str, int] = field(default_factory=dict)
    """Of what is rationed in a player turn, such as rail capacity."""
    battles: dict[str, Battle] = field(default_factory=dict)
    missions: tuple[Mission, ...] = ()

    cards_played: tuple[tuple[str, str], ...] = ()
    """Each with the faction that played it."""
    cards_in_force: tuple[str, ...] = ()
    """For the acting faction."""
    fleets_used: tuple[str, ...] = ()
    cuts: dict[str, str] = field(default_factory=dict)
    """Rail hexes, each with the faction whose partisans cut it."""
    hits: dict[str, int] = field(default_factory=dict)
    ruined: dict[str, int] = field(default_factory=dict)
    """Bombed hexes, with the seasons of output that they have yet to lose."""
    retooling: tuple[str, ...] = ()
    evacuations: tuple[Evacuation, ...] = ()
    morale: dict[str, int] = field(default_factory=dict)
    casualties: dict[str, int] = field(default_factory=dict)
    """By nation, the steps that have not yet cost morale."""
    collapsed: tuple[str, ...] = ()
    evacuated_governments: tuple[str, ...] = ()
    captured_governments: dict[str, int] = field(default_factory=dict)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = {
            name: value.copy() if type(value) is dict else value
            for name, value in self.__dict__.items()
        }
        return twin
