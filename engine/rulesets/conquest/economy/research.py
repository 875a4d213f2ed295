"""The research phase."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.play.steps import Action
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.decisions import Cap, Menu, Rule
from model.schema.record import name_of

RESEARCH = Action("research")

_EXILE = Rule("capitals", "A power whose capital is in enemy hands cannot research.")
_ONE_GOAL = Rule("research", "Name the goal first, and then buy dice.")
_MONEY = Rule("research", "There is money for only {most} dice.")


@dataclass(frozen=True)
class Research(Menu):
    name = "research"
    rule = Rule(
        "research",
        "Buy research dice, all at once, or go without. Name a goal first if asked.",
    )
    closing = "No research"
    goal: str = ""
    """The technology that has been named, under rules that ask for one."""

    def needs_goal(self, game: War) -> bool:
        return game.options.named_research and not self.goal

    def prompt(self, game: War) -> str:
        if self.needs_goal(game):
            return "Name a technology to research."
        goal = self.goal and f" for {name_of(game.scenario.technologies, self.goal)}"
        return f"Buy research dice{goal}, at {game.options.research_cost} each."

    def candidates(self, game: War) -> list[Action]:
        unknown = self._unknown(game) if game.options.research else []
        if self.needs_goal(game):
            return [Action("name_goal", detail=technology) for technology in unknown]
        return [RESEARCH] if unknown else []

    def caps(self, game: War, action: Action) -> Iterator[Cap]:
        if game.in_exile(self.seat):
            yield Cap(0, _EXILE)
        yield Cap(game.position.money[self.seat] // game.options.research_cost, _MONEY)
        if self.needs_goal(game):
            yield Cap(1, _ONE_GOAL)

    def label(self, game: War, action: Action) -> str:
        return name_of(game.scenario.technologies, action.detail) or "Roll research dice"

    def carry_out(self, game: War, action: Action) -> None:
        if self.needs_goal(game):
            game.push(replace(self, goal=action.detail))
            return
        cost = action.count * game.options.research_cost
        game.change_money(self.seat, -cost)
        rolls = game.roll(action.count)
        game.note("research", power=self.seat, amount=cost, rolls=rolls)
        successes = rolls.count(game.options.die_sides)
        for _ in range(min(successes, 1 if self.goal else len(self._unknown(game)))):
            technology = self.goal or self._roll_for_technology(game)
            game.position.technologies[self.seat] += (technology,)
            game.note("breakthrough", power=self.seat, technology=technology)

    def _unknown(self, game: War) -> list[str]:
        known = game.position.technologies[self.seat]
        return [technology for technology in game.scenario.technologies if technology not in known]

    def _roll_for_technology(self, game: War) -> str:
        table, known = list(game.scenario.technologies), game.position.technologies[self.seat]
        while (technology := table[game.dice.roll(len(table)) - 1]) in known:
            pass
        return technology
