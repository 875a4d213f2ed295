"""What conquest's decisions share: one statement of a rule both lists options and refuses."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from engine.play.menu import DONE
from engine.play.steps import Action, Decision, Option, Refusal
from engine.rulesets.conquest.board.standing import standing_refusal
from engine.rulesets.conquest.board.units import Unit, by_type
from engine.rulesets.conquest.board.war import UNLIMITED, War
from model.schema.record import name_of
from model.sentences import counted, unit_list


class Rule(NamedTuple):
    """In `reason`, {item} and {area} stand for names, and {most} for the highest count allowed."""

    name: str
    reason: str


class Cap(NamedTuple):
    """A rule that holds an action's count to `most`. With 0 it forbids the action."""

    most: int
    rule: Rule
    area: str = ""
    """The area concerned, if it is not the end of the action's path."""


STANDING = Rule("where a unit may stand", "{standing}")
ONE_GUN = Rule("one gun to an area", "{area} has room for only one gun.")
AT_LEAST_ONE = Rule("counts", "The count must be at least 1.")


def refusal(game: War, action: Action, cap: Cap) -> Refusal:
    scenario = game.scenario
    area = cap.area or (action.path[-1] if action.path else "")
    catalogue = scenario.bases if action.verb in ("buy_base", "build") else scenario.units
    reason = cap.rule.reason.format(
        item=name_of(catalogue, action.item),
        area=name_of(scenario.areas, area),
        most=max(cap.most, 0),
        standing=standing_refusal(scenario, action.item, area),
    )
    return Refusal(cap.rule.name, reason)


def most_allowed(caps: Iterable[Cap]) -> int:
    most = UNLIMITED
    for cap in caps:
        if cap.most <= 0:
            return 0
        most = min(most, cap.most)
    return most


def enforce(game: War, action: Action, caps: Iterable[Cap]) -> None:
    """Raise Refusal for the first cap that the action breaks. Later caps are not worked out."""
    if action.count < 1:
        raise refusal(game, action, Cap(0, AT_LEAST_ONE))
    for cap in caps:
        if action.count > cap.most:
            raise refusal(game, action, cap)


def room_caps(game: War, unit_type: str, area: str) -> Iterator[Cap]:
    """For any way of putting units down in an area."""
    if area not in game.board.standing[unit_type]:
        yield Cap(0, STANDING)
    yield Cap(game.gun_room(unit_type, area), ONE_GUN)


def truce_rule(game: War, power: str, area: str, unit_type: str) -> Rule | None:
    """The special rule that forbids this attack, in its own words."""
    scenario, key = game.scenario, game.truce(power, area, unit_type)
    if key is None:
        return None
    reason = scenario.special_rules[key].sentence(scenario).replace("{", "{{").replace("}", "}}")
    return Rule(name_of(scenario.special_rules, key), reason)


def truce_caps(game: War, power: str, area: str, unit_type: str) -> Iterator[Cap]:
    if rule := truce_rule(game, power, area, unit_type):
        yield Cap(0, rule)


def describe(game: War, unit: Unit, seat: str) -> str:
    """The unit's type, and what sets it apart from others of that type."""
    scenario = game.scenario
    notes = []
    if unit.power and unit.power != seat:
        notes.append(name_of(scenario.powers, unit.power))
    if unit.damage:
        notes.append(f"{counted(unit.damage, 'hit')} taken")
    if unit.cargo:
        notes.append(f"carrying {unit_list(scenario, by_type(unit.cargo))}")
    if unit.moves_left is not None and not unit.spent:
        notes.append(f"{counted(unit.moves_left, 'move')} left")
    name = name_of(scenario.units, unit.type)
    return f"{name} ({', '.join(notes)})" if notes else name


@dataclass(frozen=True)
class CappedMenu(Decision[War]):
    """A decision among a short list of actions. With nothing to choose, it runs by itself."""

    rule: ClassVar[Rule]
    """What an action that is not on the list is told."""
    closing: ClassVar[str | None] = None
    """The label of `DONE`, if the seat may stop. Stopping does what `run` does."""

    @abstractmethod
    def candidates(self, game: War) -> Iterable[Action]:
        """What might be done, each with a count of 1."""

    @abstractmethod
    def caps(self, game: War, action: Action) -> Iterable[Cap]:
        """The limits on one of the candidates."""

    @abstractmethod
    def label(self, game: War, action: Action) -> str: ...

    @abstractmethod
    def carry_out(self, game: War, action: Action) -> None:
        """Do it, and push whatever is to be asked next."""

    def may_stop(self, game: War) -> bool:
        return self.closing is not None

    def most(self, game: War, action: Action) -> int:
        return most_allowed(self.caps(game, action))

    def needs_answer(self, game: War) -> bool:
        return any(self.most(game, action) for action in self.candidates(game))

    def options(self, game: War) -> Iterator[Option]:
        for action in self.candidates(game):
            if most := self.most(game, action):
                yield Option(self.label(game, action), replace(action, count=most))
        if self.closing and self.may_stop(game):
            yield Option(self.closing, DONE)

    def answer(self, game: War, action: Action) -> None:
        if action == DONE and self.may_stop(game):
            self.run(game)
            return
        if replace(action, count=1) not in self.candidates(game):
            raise refusal(game, action, Cap(0, self.rule))
        enforce(game, action, self.caps(game, action))
        self.carry_out(game, action)
