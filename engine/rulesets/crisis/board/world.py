"""The state that every rule reads and changes, and what is remembered about it."""

import functools
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from engine.play.dice import Dice
from engine.play.game import Game
from engine.rulesets.crisis.board.board import board_of
from engine.rulesets.crisis.board.position import Card, Chit, Operation, Position, Unit
from engine.rulesets.crisis.schema.options import CrisisOptions
from engine.rulesets.crisis.schema.powers import Ideology, Standing
from engine.rulesets.crisis.schema.scenario import CrisisScenario
from engine.rulesets.crisis.schema.tables import Commitment
from model.schema.record import name_of

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Member = TypeVar("Member")

_NO_CREED = Ideology()

POLITICS, ROUTES, FORCES = range(3)
"""What a remembered answer may depend on. Each includes those before it.

POLITICS: control, bases, aid, alliances, wars and which powers are active.
ROUTES: also where the units are that block routes, and the logistics units.
FORCES: also where every other unit on the map is.
"""


class World(Game[CrisisScenario, Position]):
    """Copies share their memos until one of them changes, and takes new ones."""

    options: CrisisOptions

    def __init__(self, scenario: CrisisScenario, position: Position, dice: Dice) -> None:
        super().__init__(scenario, position, dice)
        self.board = board_of(scenario)
        self.memos: tuple[dict[Hashable, Any], ...] = ({}, {}, {})

    def use_options(self, switched: Mapping[str, str]) -> None:
        super().use_options(switched)
        self.forget(POLITICS)

    def forget(self, changed: int) -> None:
        self.memos = (*self.memos[:changed], *({} for _ in self.memos[changed:]))

    def afresh(self) -> Self:
        twin = self.copy()
        twin.forget(POLITICS)
        return twin

    def pick(self, choices: Sequence[Member]) -> Member:
        """One of them, by chance."""
        return choices[self.dice.roll(len(choices)) - 1] if len(choices) > 1 else choices[0]

    # Powers.

    def active_powers(self) -> list[str]:
        return [power for power in self.board.ideology if power in self.position.cards]

    def card(self, power: str) -> Card:
        return self.position.cards[power]

    def mark(self, power: str, **changes: Any) -> None:
        """Change the power's status card."""
        self.position.cards[power] = self.position.cards[power]._replace(**changes)

    def standing(self, power: str) -> Standing:
        return self.scenario.powers[power].levels[self.position.cards[power].commitment]

    def commitment(self, power: str) -> Commitment:
        return self.scenario.commitments[self.position.cards[power].commitment]

    def effectiveness(self, power: str) -> int:
        return max(1, self.standing(power).effectiveness - self.position.cards[power].weakness)

    def creed(self, power: str) -> Ideology:
        return self.scenario.sides.get(self.board.ideology[power], _NO_CREED)

    def is_aggressor(self, power: str) -> bool:
        return self.creed(power).aggressor

    def power_name(self, power: str) -> str:
        return name_of(self.scenario.powers, power)

    # The map.

    def set_control(self, area: str, power: str | None) -> None:
        self.position.control[area] = power
        self.forget(POLITICS)

    def units_in(self, area: str) -> tuple[Unit, ...]:
        return self.position.units.get(area, ())

    def put(self, area: str, unit: Unit) -> None:
        self.position.units[area] = (*self.units_in(area), unit)
        self._moved(unit)

    def lift(self, area: str, unit: Unit) -> None:
        if others := without(self.position.units[area], unit):
            self.position.units[area] = others
        else:
            del self.position.units[area]
        self._moved(unit)

    def _moved(self, unit: Unit) -> None:
        kind = self.board.kinds[unit.type]
        self.forget(ROUTES if kind.blocks or kind.role == "logistics" else FORCES)

    def to_pool(self, unit: Unit | Chit) -> None:
        """Return a counter that is nowhere else. Markers and minor armies need no keeping."""
        unit_type = unit.type if isinstance(unit, Unit) else unit.unit
        if unit.power and unit_type:
            pool = (*self.card(unit.power).pool, self.board.kinds[unit_type].plain)
            self.mark(unit.power, pool=tuple(sorted(pool)))

    def unit_name(self, unit_type: str) -> str:
        return name_of(self.scenario.units, unit_type)

    @property
    def operation(self) -> Operation:
        if self.position.operation is None:
            raise LookupError("No operation is under way.")
        return self.position.operation

    def amend(self, **changes: Any) -> None:
        """Change the operation that is under way."""
        self.position.operation = self.operation._replace(**changes)

    def owner(self, area: str) -> str | None:
        return self.position.control.get(area)

    def unit_counts(self, area: str) -> Iterator[tuple[str | None, str, int]]:
        return ((unit.power, unit.type, 1) for unit in self.units_in(area))


def remembered(
    depends_on: int,
) -> Callable[
    [Callable[Concatenate[World, Arguments], Result]],
    Callable[Concatenate[World, Arguments], Result],
]:
    """For a function of the world and positional arguments, whose result nobody changes."""

    def decorate(compute: Callable[..., Result]) -> Any:
        @functools.wraps(compute)
        def remembering(game: World, *arguments: Hashable) -> Result:
            memo, key = game.memos[depends_on], (compute, arguments)
            result: Result
            try:
                result = memo[key]
            except KeyError:
                result = memo[key] = compute(game, *arguments)
            return result

        return remembering

    return decorate


def without(members: tuple[Member, ...], member: Member) -> tuple[Member, ...]:
    """Less one that is equal to this."""
    index = members.index(member)
    return members[:index] + members[index + 1 :]


def distinct(members: Iterable[Member]) -> list[Member]:
    return list(dict.fromkeys(members))
