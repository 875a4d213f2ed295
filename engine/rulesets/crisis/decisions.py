"""The form that every decision in crisis takes."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from engine.play import menu
from engine.play.steps import Action, Refusal
from engine.rulesets.crisis.board.world import World

DONE = menu.DONE
REJECT = Action("reject")
YES, NO = Action("yes"), Action("no")


@dataclass(frozen=True)
class Menu(menu.Menu[World]):
    """It lapses if its seat surrenders, and checks an answer without listing every action."""

    def resembling(self, game: World, action: Action) -> Iterable[Action]:
        """The actions among which this one would be. A long menu narrows them down."""
        return self.actions(game)

    def objection(self, game: World, action: Action) -> str:
        """Blank if there is nothing particular to say. The action's areas and unit type exist."""
        return ""

    def allows(self, game: World, action: Action) -> bool:
        return any(menu.covers(listed, action) for listed in self.resembling(game, action))

    def needs_answer(self, game: World) -> bool:
        return self.seat in game.position.cards and (
            self.asks_always or len(list(islice(self.actions(game), 2))) > 1
        )

    def run(self, game: World) -> None:
        if self.seat in game.position.cards:
            super().run(game)

    def answer(self, game: World, action: Action) -> None:
        is_known = all(area in game.board.areas for area in action.path) and (
            not action.item or action.item in game.board.kinds
        )
        if not (is_known and self.allows(game, action)):
            reason = self.objection(game, action) if is_known else ""
            raise Refusal(self.rule, reason or super().objection(game, action))
        self.perform(game, action)
