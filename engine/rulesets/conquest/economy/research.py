"""The research phase."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.steps import Action
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.decisions import Cap, Menu, Rule

RESEARCH = Action("research")

_EXILE = Rule("capitals", "A power whose capital is in enemy hands cannot research.")
_MONEY = Rule("research", "There is money for only {most} dice.")


@dataclass(frozen=True)
class Research(Menu):
    name = "research"
    rule = Rule("research", "Buy research dice, all at once, or go without.")
    closing = "No research"

    def prompt(self, game: War) -> str:
        return f"Buy research dice, at {game.options.research_cost} each."

    def candidates(self, game: War) -> list[Action]:
        return [RESEARCH] if game.options.research and self._has_more_to_learn(game) else []

    def caps(self, game: War, action: Action) -> Iterator[Cap]:
        if game.in_exile(self.seat):
            yield Cap(0, _EXILE)
        yield Cap(game.position.money[self.seat] // game.options.research_cost, _MONEY)

    def label(self, game: War, action: Action) -> str:
        return "Roll research dice"

    def carry_out(self, game: War, action: Action) -> None:
        cost = action.count * game.options.research_cost
        game.change_money(self.seat, -cost)
        rolls = game.roll(action.count)
        game.note("research", power=self.seat, amount=cost, rolls=rolls)
        for _ in range(rolls.count(game.options.die_sides)):
            if self._has_more_to_learn(game):
                self._break_through(game)

    def _has_more_to_learn(self, game: War) -> bool:
        return len(game.position.technologies[self.seat]) < len(game.scenario.technologies)

    def _break_through(self, game: War) -> None:
        table, known = list(game.scenario.technologies), game.position.technologies[self.seat]
        while (technology := table[game.dice.roll(len(table)) - 1]) in known:
            pass
        game.position.technologies[self.seat] = (*known, technology)
        game.note("breakthrough", power=self.seat, technology=technology)
