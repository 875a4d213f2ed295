"""The choices that open a surprise attack."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.steps import Action
from engine.rulesets.conquest.board.units import alike, tag, without
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.engagement import Combatant
from engine.rulesets.conquest.combat.fire import current_battle, named_by
from engine.rulesets.conquest.decisions import Cap, CappedMenu, Rule, describe

HOLD_LANDING = Action("hold_landing")

_AVAILABLE = Rule("surprise", "That can be done with at most {most}.")


@dataclass(frozen=True)
class PlanSurprise(CappedMenu):
    name = "plan_surprise"
    rule = Rule("surprise", "Aim aircraft at a gun, hold back a landing, or attack.")
    closing = "Attack"

    def prompt(self, game: War) -> str:
        return f"Plan the surprise attack on {game.board.names[current_battle(game).area]}."

    def candidates(self, game: War) -> Iterator[Action]:
        if current_battle(game).engagement.guns:
            for unit, *_ in alike((member.unit for member in _free_aircraft(game)), self.seat):
                yield Action("aim_at_guns", unit.type, detail=tag(unit, self.seat))
        if _landing(game):
            yield HOLD_LANDING

    def caps(self, game: War, action: Action) -> Iterator[Cap]:
        yield Cap(len(self._named(game, action)) if action.item else 1, _AVAILABLE)

    def label(self, game: War, action: Action) -> str:
        if action == HOLD_LANDING:
            return "Hold the landing until after the air strike"
        return f"Aim {describe(game, self._named(game, action)[0].unit, self.seat)} at the guns"

    def carry_out(self, game: War, action: Action) -> None:
        battle = current_battle(game)
        attackers = battle.engagement.attackers
        if action == HOLD_LANDING:
            waiting = _landing(game)
            planned = battle.engagement._replace(
                attackers=without(attackers, waiting), waiting=waiting
            )
            game.note("hold_landing", power=self.seat, area=battle.area)
        else:
            chosen = self._named(game, action)[: action.count]
            aiming = (member._replace(aims_at_guns=True) for member in chosen)
            planned = battle.engagement._replace(attackers=(*without(attackers, chosen), *aiming))
        game.position.battle = battle._replace(engagement=planned)
        game.push(self)

    def _named(self, game: War, action: Action) -> list[Combatant]:
        return named_by(_free_aircraft(game), action, self.seat)


def _free_aircraft(game: War) -> list[Combatant]:
    attackers = current_battle(game).engagement.attackers
    return [member for member in attackers if member.element == "air" and not member.aims_at_guns]


def _landing(game: War) -> tuple[Combatant, ...]:
    attackers = current_battle(game).engagement.attackers
    return tuple(member for member in attackers if member.unit.mission == "landing")
