"""What can be asked about the odds of a battle, the answer, and a ruleset's part in giving it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from model.edits.values import AnyScenario

AnyBattle = TypeVar("AnyBattle")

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
    first_round: bool = False
    surprise: bool = False
    keep_land_unit: bool = False
    """The attacker loses its best land unit last, so as to capture the area."""


@dataclass(frozen=True)
class Prospects:
    """What one side can expect."""

    cost: float
    """The mean price of what it loses."""
    survivors: tuple[float, ...]
    """The chance of ending with no fighting units, with one, with two, and so on."""
    units_left: Mapping[str, float]
    """The mean number left of each type."""


@dataclass(frozen=True)
class Odds:
    """The chances in a fight to the end. `attacker`, `defender` and `neither` add up to 1."""

    attacker: float
    defender: float
    neither: float
    stand_off: float
    """The part of `defender` in which both sides are left, and neither can hit the other."""
    capture: float | None
    """None where there is nothing to capture."""
    attack: Prospects
    defence: Prospects
    samples: int = 0
    """How many battles were played, if there were too many ways to work them all out."""
    margin: float = 0.0
    """Each sampled chance is within this of the truth, 19 times in 20."""

    @property
    def exact(self) -> bool:
        return not self.samples


class Offer(NamedTuple):
    """What a question about a scenario may name, each as ids with their names."""

    attackers: Mapping[str, str]
    defenders: Mapping[str, str]
    bombarding: Mapping[str, str]
    """With every technology."""
    technologies: Mapping[str, str]


class Oddsmaker(ABC, Generic[AnyScenario, AnyBattle]):
    """Also asked about unfinished scenarios, in which any id may lead nowhere."""

    @abstractmethod
    def offer(self, scenario: AnyScenario) -> Offer: ...

    @abstractmethod
    def bombarding_types(self, scenario: AnyScenario, attack: Army) -> Collection[str]:
        """Those that can bombard with this army's technologies."""

    @abstractmethod
    def stage(self, scenario: AnyScenario, question: Question) -> AnyBattle:
        """The battle, of the kind that `Game.planned_battle` gives. Raises OddsError."""

    @abstractmethod
    def odds(self, battle: AnyBattle) -> Odds: ...
