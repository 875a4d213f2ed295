"""What can be asked about the odds of a battle, the answer, and a ruleset's part in giving it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, TypeVar

from model.edits.values import AnyScenario
from model.schema.record import name_of

AnyBattle = TypeVar("AnyBattle")
Favours = Literal["attacker", "defender", "neither"]

MAX_UNITS = 1_000
"""On one side of a question."""


class OddsError(ValueError):
    """The battle cannot be set up as it was asked for."""


@dataclass(frozen=True)
class Army:
    units: Mapping[str, int] = field(default_factory=dict)
    power: str | None = None
    """It lends its prices, its starting technologies and its first-round rules."""
    technologies: tuple[str, ...] = ()
    """Besides the power's own."""
    losses: tuple[str, ...] = ()
    """Unit types to lose first, in order. The rest follow in the ruleset's order."""


@dataclass(frozen=True)
class Question:
    """A battle, by the ids of a scenario."""

    attack: Army = Army()
    defence: Army = Army()
    bombarding: Mapping[str, int] = field(default_factory=dict)
    area: str | None = None
    """Where on the map it is, if anywhere. Its terrain and bases count only as given below."""
    at_sea: bool = False
    terrain: str | None = None
    bases: tuple[str, ...] = ()
    circumstances: Mapping[str, int] = field(default_factory=dict)
    """By the keys of the offer. A switch is 1 or 0. `stage` is given them all, within range."""


@dataclass(frozen=True)
class Prospects:
    """What one side can expect."""

    cost: float
    """The mean price of what it loses."""
    survivors: tuple[float, ...]
    """The chance of ending with no fighting units, with one, with two, and so on."""
    units_left: Mapping[str, float]
    """The mean number left of each type."""


class Ending(NamedTuple):
    """One way in which a battle can turn out."""

    name: str
    chance: float
    favours: Favours
    is_part: bool = False
    """It is a part of the ending before it, as a capture is of a win."""


@dataclass(frozen=True)
class Odds:
    """A ruleset may subclass this, to add keys to the JSON."""

    endings: tuple[Ending, ...]
    """In the order to show them. Those that are not parts add up to 1."""
    workings: tuple[tuple[str, str], ...] = ()
    """How the chances come about, line by line, such as ("Column", "3:1")."""
    attack: Prospects | None = None
    defence: Prospects | None = None
    """For a fight to the end: both, or neither."""
    samples: int = 0
    """How many battles were played, if there were too many ways to work them all out."""
    margin: float = 0.0
    """Each sampled chance is within this of the truth, 19 times in 20."""

    @property
    def attacker(self) -> float:
        return self._chance("attacker")

    @property
    def defender(self) -> float:
        return self._chance("defender")

    @property
    def neither(self) -> float:
        return self._chance("neither")

    @property
    def exact(self) -> bool:
        return not self.samples

    def _chance(self, side: Favours) -> float:
        return sum(end.chance for end in self.endings if end.favours == side and not end.is_part)


class Circumstance(NamedTuple):
    """A switch or, with a wider range, a number that bears on a battle."""

    title: str
    """Also what is typed on the command line, so it says whose it is: "Attacker's support"."""
    tip: str = ""
    most: int = 1
    least: int = 0
    usual: int = 0

    @property
    def is_switch(self) -> bool:
        return (self.least, self.most) == (0, 1)


class Offer(NamedTuple):
    """What a question about a scenario may name. Nothing else is shown or accepted."""

    attackers: Mapping[str, str]
    """Unit types, as ids with their names."""
    defenders: Mapping[str, str]
    circumstances: Mapping[str, Circumstance] = {}
    bombarding: Mapping[str, str] = {}
    """With every technology."""
    technologies: Mapping[str, str] = {}
    has_terrain: bool = True
    has_loss_order: bool = False


class Oddsmaker(ABC, Generic[AnyScenario, AnyBattle]):
    """Also asked about unfinished scenarios, in which any id may lead nowhere."""

    def offer(self, scenario: AnyScenario) -> Offer:
        """By default every unit type, on either side, and nothing else."""
        names = {unit: name_of(scenario.units, unit) for unit in scenario.units}
        return Offer(names, names, has_terrain=False)

    def bombarding_types(self, scenario: AnyScenario, attack: Army) -> Collection[str]:
        """Those that can bombard with this army's technologies."""
        return ()

    def at_set_up(self, scenario: AnyScenario, question: Question) -> Mapping[str, int]:
        """The circumstances of this attack on `question.area`, were it made as the game begins."""
        return {}

    @abstractmethod
    def stage(self, scenario: AnyScenario, question: Question) -> AnyBattle:
        """The battle, of the kind that `Game.planned_battle` gives. Raises OddsError."""

    @abstractmethod
    def odds(self, battle: AnyBattle) -> Odds: ...
