"""The sequence of play is a stack of small steps, held as data so that it can be saved."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

if TYPE_CHECKING:
    from engine.play.game import Game

AnyGame = TypeVar("AnyGame", bound="Game[Any, Any]", contravariant=True)


@dataclass(frozen=True, slots=True)
class Action:
    """One small answer to a decision: buy 3 of a type, move these along this path, lose 2."""

    verb: str
    item: str = ""
    """What it is done to, such as a unit type."""
    count: int = 1
    path: tuple[str, ...] = ()
    """The areas concerned: one for a target, and several for a route, origin first."""
    detail: str = ""
    """Whatever else the ruleset needs to tell this action from a similar one."""


class Option(NamedTuple):
    """A legal action. It stays legal with any count from `least` up to its own."""

    label: str
    action: Action
    least: int = 1


class Refusal(Exception):
    """An illegal action, with the rule that it breaks."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} (Rule: {self.rule})"


@dataclass(frozen=True)
class Step(ABC, Generic[AnyGame]):
    """Runs by itself, and may push further steps. Its fields are plain values and ids."""

    name: ClassVar[str]
    """What a saved game calls this step. It never changes, and no other step has it."""

    @abstractmethod
    def run(self, game: AnyGame) -> None: ...


@dataclass(frozen=True)
class Decision(Step[AnyGame]):
    """Asks one seat to choose. To be asked again after an answer, it pushes itself back."""

    seat: str

    def needs_answer(self, game: AnyGame) -> bool:
        """If not, nobody is asked and `run` is called instead."""
        return True

    def run(self, game: AnyGame) -> None:
        """What happens when there is nothing to choose."""

    @abstractmethod
    def prompt(self, game: AnyGame) -> str: ...

    @abstractmethod
    def options(self, game: AnyGame) -> Iterator[Option]:
        """At least one, made lazily. Each brings the game nearer its end."""

    @abstractmethod
    def answer(self, game: AnyGame, action: Action) -> None:
        """Carry out the action, or raise Refusal before anything has changed."""
