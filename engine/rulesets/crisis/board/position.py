"""Everything that the rules change. All but the dictionaries is immutable, so copies are cheap."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from engine.rulesets.crisis.schema.catalogues import Faction
from engine.rulesets.crisis.schema.tables import Level, WarStatus

ChitKind = Literal["flag", "offensive", "unit", "resource", "home_front", "crisis", "civil_war"]
OperationKind = Literal["campaign", "invasion", "naval_raid", "base_capture", "sweep", "bombing"]


class Unit(NamedTuple):
    power: str | None
    type: str


class Chit(NamedTuple):
    """A counter off the map."""

    kind: ChitKind
    power: str | None = None
    unit: str = ""


class Aid(NamedTuple):
    area: str
    faction: Faction
    power: str


class Card(NamedTuple):
    """A power's status card."""

    commitment: Level
    instability: int
    """0 while it is steady."""
    pool: tuple[str, ...]
    """Its unbuilt counters."""
    reserve: Chit | None = None
    failed_action: str = ""
    failed_cubes: int = 0
    extra_builds: int = 0
    increases: int = 0
    """Of commitment, in this turn."""
    weakness: int = 0
    """Effectiveness lost for this turn."""
    waiting_for: str = ""
    """It is not asked to trump until this happens."""


class Throw(NamedTuple):
    power: str | None
    dice: int
    modifier: int = 0
    faces: tuple[int, ...] = ()


class Fighter(NamedTuple):
    """A unit that has left the map for an operation."""

    unit: Unit
    origin: str
    activated: bool = False
    extended: bool = False


class Operation(NamedTuple):
    kind: OperationKind
    power: str
    target: str
    victim: str | None = None
    """The power with which a surprise attack starts a war."""
    is_launched: bool = False
    defender: str | None = None
    """None while a country defends itself."""
    commander: str | None = None
    """Who chooses for the defence."""
    surprised: bool = False
    attackers: tuple[Fighter, ...] = ()
    defenders: tuple[Fighter, ...] = ()
    augmented: int = 0
    attack_unsupplied: bool = False
    defence_unsupplied: bool = False
    repulsed: bool = False
    """The attackers have lost the deciding combat."""
    has_won: bool = False
    """They have won it."""
    disasters: tuple[str, ...] = ()
    """The powers that will test their stability afterwards."""

    def side(self, attacking: bool) -> tuple[Fighter, ...]:
        return self.attackers if attacking else self.defenders

    def with_side(self, attacking: bool, fighters: tuple[Fighter, ...]) -> Self:
        return self._replace(attackers=fighters) if attacking else self._replace(defenders=fighters)


class Stray(NamedTuple):
    """A unit that has left the map, and must find somewhere to go."""

    unit: Unit
    area: str
    home: str = ""
    """Where it came from, and goes unless its owner says otherwise."""
    routed: bool = False
    """It retreats from a combat: it cannot stay, and an army goes one area or dies."""


@dataclass
class Position:
    cards: dict[str, Card]
    """Of the powers that have not surrendered."""
    control: dict[str, str | None]
    """Of every land and mixed area."""
    units: dict[str, tuple[Unit, ...]]
    """Of the areas that have any."""
    sea_bases: dict[str, str | None]
    resources: dict[str, tuple[str, ...]]
    """Damaged ones included."""
    damage: tuple[tuple[str, str], ...] = ()
    """An area and a resource for each marker."""
    favours: dict[str, str] = field(default_factory=dict)
    """The winner markers, by area."""
    civil_wars: tuple[str, ...] = ()
    lands_divided: bool = False
    aid: tuple[Aid, ...] = ()
    alliances: tuple[tuple[str, ...], ...] = ()
    wars: tuple[tuple[str, str], ...] = ()
    truces: tuple[tuple[str, str], ...] = ()
    war_status: WarStatus = "peace"
    last_turn: int = 0
    surprised: tuple[str, ...] = ()
    """The ideologies that are immune."""
    intel: str | None = None
    preferences_used: tuple[int, ...] = ()
    """The rows of the crisis table that have caused a civil war."""
    phase: str = ""
    acting: str | None = None
    """The power that is producing, or whose counter is being played."""
    lots: tuple[str, ...] = ()
    """The powers in this turn's order of chance, for ties within an ideology."""
    cup: tuple[Chit, ...] = ()
    fresh: tuple[Chit, ...] = ()
    """Those in the cup that were gained just now, and may still go to a reserve."""
    track: tuple[Chit, ...] = ()
    in_hand: Chit | None = None
    """Drawn, and not yet played or rejected."""
    last_played: Chit | None = None
    throws: tuple[Throw, ...] = ()
    actions: int = 0
    """The military actions that the acting power has left."""
    operation: Operation | None = None
    adrift: tuple[Stray, ...] = ()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.cards = self.cards.copy()
        twin.control = self.control.copy()
        twin.units = self.units.copy()
        twin.sea_bases = self.sea_bases.copy()
        twin.resources = self.resources.copy()
        twin.favours = self.favours.copy()
        return twin
