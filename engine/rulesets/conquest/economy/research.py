"""The research phase."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.play.steps import Action
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.decisions import Cap, CappedMenu, Rule
from model.schema.record import name_of

RESEARCH = Action("research")

_EXILE = Rule("capitals", "A power whose capital is in enemy hands cannot research.")
_ONE_GOAL = Rule("research", "Name the goal first, and then buy dice.")
_MONEY = Rule("research", "There is money for only {most} dice.")


@dataclass(frozen=True)
class Research(CappedMenu):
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
        kept = game.position.research_dice.get(self.seat)
        rolled = f" You also roll the {kept} that you have kept." if kept else ""
        return f"Buy research dice{goal}, at {game.options.research_cost} each.{rolled}"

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
        rolls = game.roll(action.count + game.position.research_dice.get(self.seat, 0))
        game.note("research", power=self.seat, amount=cost, rolls=rolls)
        self._settle(game, rolls)

    def run(self, game: War) -> None:
        kept = game.position.research_dice.get(self.seat, 0)
        if kept and game.options.research and not game.in_exile(self.seat):
            rolls = game.roll(kept)
            game.note("research_again", power=self.seat, rolls=rolls)
            self._settle(game, rolls)

    def _settle(self, game: War, rolls: list[int]) -> None:
        successes = rolls.count(game.options.die_sides)
        keeps = game.options.research_dice_kept and not game.options.named_research
        game.position.research_dice.pop(self.seat, None)
        if keeps and not successes:
            game.position.research_dice[self.seat] = len(rolls)
        most = min(len(self._unknown(game)), 1 if self.goal or keeps else successes)
        for _ in range(min(successes, most)):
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
