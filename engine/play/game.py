"""A game in progress. A ruleset subclasses it with its own position and rules."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from engine.play.dice import Dice
from engine.play.log import LogEntry
from engine.play.steps import Action, Decision, Refusal, Step
from engine.play.view import AreaView, Piece, View, holdings
from model.edits.values import AnyScenario

DEFAULT_MAX_ROUNDS = 50
CUT_OFF = "limit"
RESIGNATION = "resignation"
ELIMINATION = "elimination"


class Position(Protocol):
    """A dataclass of plain values and ids: everything that the rules change."""

    def copy(self) -> Self:
        """Bots copy at every decision, so a large game does well to write a quicker one."""
        return copy.deepcopy(self)


AnyPosition = TypeVar("AnyPosition", bound=Position)


class Outcome(NamedTuple):
    winners: tuple[str, ...]
    """Sides. There are none in a draw, or in a game that was cut off."""
    rule: str | None
    """The id of a victory rule, RESIGNATION, ELIMINATION, or None if the game was cut off."""


class Game(ABC, Generic[AnyScenario, AnyPosition]):
    """Anything else that a subclass holds, such as a compiled board, is fixed and shared."""

    def __init__(self, scenario: AnyScenario, position: AnyPosition, dice: Dice) -> None:
        self.scenario = scenario
        self.position = position
        self.dice = dice
        self.stack: list[Step[Any]] = []
        self.round = 0
        self.max_rounds = DEFAULT_MAX_ROUNDS
        self.fired_events: tuple[str, ...] = ()
        self.options: Any = scenario.options
        """Those in force. A ruleset declares their type, and reads no others in play."""
        self.switched_options: Mapping[str, str] = {}
        """The options that events have changed, as text."""
        self.attacks: tuple[tuple[str, str], ...] = ()
        """Each power that has attacked another, with that other."""
        self.resigned: tuple[str, ...] = ()
        """Sides that can no longer win."""
        self.eliminated: tuple[str, ...] = ()
        """Powers that a ruleset has put out. The last side with a power left wins."""
        self.streaks: Mapping[str, int] = {}
        """The rounds for which each `HeldFor` condition has held. See `conditions.streak`."""
        self.outcome: Outcome | None = None
        self.log: list[LogEntry] = []
        """What has happened since the last action began."""

    # The loop.

    @property
    def decision(self) -> Decision[Any] | None:
        """What is being asked, or None once the game is over."""
        top = self.stack[-1] if self.stack else None
        return top if isinstance(top, Decision) else None

    def push(self, *steps: Step[Any]) -> None:
        """Have these steps run next, in the order given."""
        self.stack.extend(reversed(steps))

    def note(self, kind: str, /, **details: object) -> None:
        self.log.append(LogEntry(kind, details))

    def record_attack(self, attacker: str, victim: str) -> None:
        """A ruleset calls this for every attack between powers, so that conditions can ask."""
        if (attacker, victim) not in self.attacks:
            self.attacks += ((attacker, victim),)

    def contenders(self) -> list[str]:
        """The sides that can still win."""
        scenario = self.scenario
        left = (
            scenario.side_of(power) for power in scenario.powers if power not in self.eliminated
        )
        return [side for side in dict.fromkeys(left) if side not in self.resigned]

    def end(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.stack.clear()

    def advance(self) -> None:
        """Run steps until a seat must decide or the game is over."""
        while self.stack:
            step = self.stack[-1]
            if isinstance(step, Decision) and step.needs_answer(self):
                return
            self.stack.pop().run(self)

    def apply(self, action: Action) -> None:
        """Answer the decision and play on to the next. A refused action changes nothing."""
        decision = self.decision
        if decision is None:
            raise Refusal("sequence of play", "The game is over.")
        earlier_log, earlier_rolls = self.log, self.dice.rolled
        self.log, self.dice.rolled = [], []
        self.stack.pop()
        try:
            decision.answer(self, action)
        except Refusal:
            self.stack.append(decision)
            self.log, self.dice.rolled = earlier_log, earlier_rolls
            raise
        self.advance()

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.position = self.position.copy()
        twin.dice = self.dice.copy()
        twin.stack = list(self.stack)
        twin.log = []
        return twin

    def seen_by(self, seat: str) -> Self:
        """The seat's own copy. A ruleset with secrets extends this; "" is an onlooker."""
        twin = self.copy()
        twin.dice = Dice(0)
        return twin

    def use_options(self, switched: Mapping[str, str]) -> None:
        """Play on with these options changed. A ruleset extends this to compile them."""
        self.switched_options = switched
        usual = self.scenario.options
        self.options = usual.changed(**switched) if switched else usual

    # What a ruleset supplies.

    @abstractmethod
    def round_steps(self) -> Sequence[Step[Any]]:
        """The steps of the round that is starting, with a `Checkpoint` after each turn."""

    def round_name(self) -> str:
        return f"Round {self.round}"

    def view(self, seat: str | None = None) -> View:
        """What the seat sees; without one, what an onlooker sees. Here: owners and units."""
        areas = {
            key: AreaView(
                self.owner(key), area.bases, tuple(Piece(*each) for each in self.unit_counts(key))
            )
            for key, area in self.scenario.playable_areas().items()
        }
        turn = self.decision.seat if self.decision else None
        return View(areas, holdings(self.scenario, areas), self.round_name(), turn)

    def broken_invariants(self) -> Iterator[str]:
        """Whatever is true now and never should be. The conformance test asks."""
        return iter(())

    def planned_battle(self, area: str) -> object | None:
        """The battle that the moves so far would bring about there, for working out its odds."""
        return None

    # What conditions read.

    @abstractmethod
    def owner(self, area: str) -> str | None: ...

    def income(self, power: str) -> int:
        return 0

    @abstractmethod
    def unit_counts(self, area: str) -> Iterable[tuple[str | None, str, int]]:
        """(power, unit type, count) for everything in the area, cargo included."""

    def stock(self, power: str, resource: str) -> int:
        return 0

    def measure(self, power: str, measure: str) -> int:
        """One of the scenario's `measures`."""
        return 0

    def side_measure(self, who: str, measure: str) -> int:
        """For a side or a power. A ruleset extends this for measures that do not add up."""
        return sum(self.measure(power, measure) for power in self.scenario.powers_of(who))

    # What events do.

    @abstractmethod
    def place_units(self, power: str | None, area: str, units: Mapping[str, int]) -> dict[str, int]:
        """Place those of the units that may stand there, and return them."""

    @abstractmethod
    def change_owner(self, area: str, power: str | None) -> None: ...

    def change_money(self, power: str, amount: int) -> None:
        """A ruleset that has money extends this. None falls below zero."""

    def change_stock(self, power: str, resource: str, amount: int) -> None:
        """A ruleset that keeps stocks extends this and `stock`. None falls below zero."""
