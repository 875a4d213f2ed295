"""A decision among a short list of actions, in which the list is the whole rule."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar

from engine.play.steps import Action, AnyGame, Decision, Option, Refusal
from model.schema.introspection import humanise
from model.schema.record import name_of

DONE = Action("done")


@dataclass(frozen=True)
class Menu(Decision[AnyGame]):
    """Whatever it does not list is refused. With nothing to choose, it runs by itself."""

    rule: ClassVar[str]
    """What a refusal cites."""
    asks_always: ClassVar[bool] = False
    """Even for a single action, as when not asking would give a secret away."""

    @abstractmethod
    def actions(self, game: AnyGame) -> Iterable[Action]:
        """Each is legal with any count from 1 up to its own. Put DONE last."""

    def label(self, game: AnyGame, action: Action) -> str:
        """By default the verb and the areas, such as "Attack: North to South"."""
        places = " to ".join(name_of(game.scenario.areas, area) for area in action.path)
        return f"{humanise(action.verb)}: {places}" if places else humanise(action.verb)

    @abstractmethod
    def perform(self, game: AnyGame, action: Action) -> None:
        """Carry out a legal action."""

    def objection(self, game: AnyGame, action: Action) -> str:
        """Why an action is not listed. Any of its ids may lead nowhere."""
        return f"That is not one of the choices. {self.prompt(game)}"

    def needs_answer(self, game: AnyGame) -> bool:
        first = list(islice(self.actions(game), 1 if self.asks_always else 2))
        return bool(first) and (self.asks_always or len(first) > 1 or first[0].count > 1)

    def run(self, game: AnyGame) -> None:
        if only := next(iter(self.actions(game)), None):
            self.perform(game, only)

    def options(self, game: AnyGame) -> Iterator[Option]:
        return (Option(self.label(game, action), action) for action in self.actions(game))

    def answer(self, game: AnyGame, action: Action) -> None:
        if not any(covers(listed, action) for listed in self.actions(game)):
            raise Refusal(self.rule, self.objection(game, action))
        self.perform(game, action)


def covers(listed: Action, action: Action) -> bool:
    return (
        listed.item == action.item
        and listed.path == action.path
        and listed.verb == action.verb
        and listed.detail == action.detail
        and 1 <= action.count <= listed.count
    )
