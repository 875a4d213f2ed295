"""The form that every decision in crisis takes."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar

from engine.play.steps import Action, Decision, Option, Refusal
from engine.rulesets.crisis.board.world import World

DONE = Action("done")
REJECT = Action("reject")
YES, NO = Action("yes"), Action("no")


@dataclass(frozen=True)
class Menu(Decision[World]):
    """Whatever `actions` gives is legal, and nothing else. With only one, nobody is asked."""

    rule: ClassVar[str]

    @abstractmethod
    def actions(self, game: World) -> Iterable[Action]:
        """Each with its highest count."""

    @abstractmethod
    def label(self, game: World, action: Action) -> str: ...

    @abstractmethod
    def carry_out(self, game: World, action: Action) -> None: ...

    def resembling(self, game: World, action: Action) -> Iterable[Action]:
        """The actions among which this one would be. A long menu narrows them down."""
        return self.actions(game)

    def objection(self, game: World, action: Action) -> str:
        """Why an action that is not on the menu is not."""
        return ""

    def allows(self, game: World, action: Action) -> bool:
        return any(
            offered.verb == action.verb
            and (offered.item, offered.path, offered.detail)
            == (action.item, action.path, action.detail)
            and 1 <= action.count <= offered.count
            for offered in self.resembling(game, action)
        )

    def needs_answer(self, game: World) -> bool:
        return self.seat in game.position.cards and len(list(islice(self.actions(game), 2))) > 1

    def run(self, game: World) -> None:
        if self.seat in game.position.cards and (only := next(iter(self.actions(game)), None)):
            self.carry_out(game, only)

    def options(self, game: World) -> Iterator[Option]:
        return (Option(self.label(game, action), action) for action in self.actions(game))

    def answer(self, game: World, action: Action) -> None:
        is_known = all(area in game.board.areas for area in action.path) and (
            not action.item or action.item in game.board.kinds
        )
        if not (is_known and self.allows(game, action)):
            reason = self.objection(game, action) if is_known else ""
            raise Refusal(self.rule, reason or "That is not one of the choices here.")
        self.carry_out(game, action)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
