"""The choices within a battle."""

import math
from collections.abc import Container

from engine.play.menu import DONE
from engine.play.steps import Action
from engine.rulesets.conquest.board.units import tag
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.estimate import Forecast, forecast, worth_of
from engine.rulesets.conquest.bots.goals import is_last_chance, rivals_about_to_win
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.raiding import mean_damage, outweighs_penalty
from engine.rulesets.conquest.combat.battle import PressOn
from engine.rulesets.conquest.combat.engagement import Combatant
from engine.rulesets.conquest.combat.fire import ChooseLosses, current_battle
from engine.rulesets.conquest.combat.raids import FireRocket
from engine.rulesets.conquest.combat.retreat import Escape
from engine.rulesets.conquest.combat.surprise import HOLD_LANDING, PlanSurprise
from engine.rulesets.conquest.economy.restraint import penalty

_WINNING = 0.7
_LOSING = 0.35
_SHARE_OF_WORTH_AT_STAKE = 0.6


def _prospects(game: War) -> Forecast:
    return forecast(current_battle(game).engagement, game.options.die_sides)


def choose_losses(outlook: Outlook, decision: ChooseLosses) -> Action:
    """The cheapest, but an attacker keeps its landings afloat and one unit to take the ground."""
    battle, exposed = current_battle(outlook.game), decision.exposed(outlook.game)
    if decision.seat == battle.attacker:
        exposed.sort(key=lambda member: any(unit.unloads_in for unit in member.unit.cargo))
        troops = [member for member in exposed if member.element == "land"]
        if troops and len(troops) <= decision.hits and _is_worth_an_aircraft(outlook, exposed):
            exposed.remove(troops[-1])
            exposed.append(troops[-1])
    lost = [(member.unit.type, tag(member.unit, decision.seat)) for member in exposed]
    unit_type, detail = lost[0]
    return Action("lose", unit_type, lost[: decision.hits].count(lost[0]), detail=detail)


def _is_worth_an_aircraft(outlook: Outlook, exposed: list[Combatant]) -> bool:
    battle = current_battle(outlook.game)
    aircraft = [worth_of(member) for member in exposed if member.element == "air"]
    return bool(aircraft) and _SHARE_OF_WORTH_AT_STAKE * outlook.worth(battle.area) > min(aircraft)


def press_on(outlook: Outlook, decision: PressOn, sacrifices: Container[str]) -> Action:
    game = outlook.game
    battle, prospects = current_battle(game), _prospects(game)
    if decision.may_stop(game):
        if prospects.capture >= _WINNING or battle.area in sacrifices:
            return DONE
        if is_last_chance(
            game, outlook.goals, rivals_about_to_win(game, decision.seat), battle.area
        ):
            return DONE
        stake = 0 if battle.area in game.board.seas else outlook.worth(battle.area)
        prize = prospects.capture * _SHARE_OF_WORTH_AT_STAKE * stake
        if prize + prospects.defender_loss >= prospects.attacker_loss:
            return DONE
    return max(decision.candidates(game), key=lambda way: _shelter(game, decision.seat, way))


def _shelter(game: War, power: str, way: Action) -> int:
    return len(game.friendly_units(power, way.path[-1])) if way.path else -1


def escape(game: War, decision: Escape) -> Action:
    win = _prospects(game).win
    if (win if decision.seat == current_battle(game).attacker else 1 - win) > _LOSING:
        return DONE
    ways = [option.action for option in decision.options(game)]
    return max(ways, key=lambda way: _shelter(game, decision.seat, way))


def plan_surprise(game: War, decision: PlanSurprise) -> Action:
    """Landings always wait. Aircraft aim at the guns once there are enough for the defenders."""
    ways = [option.action for option in decision.options(game)]
    engagement = current_battle(game).engagement
    if HOLD_LANDING in ways:
        return HOLD_LANDING
    strike = [
        each for each in engagement.attackers if each.element == "air" and not each.aims_at_guns
    ]
    hits = sum(member.value * member.dice for member in strike) / game.options.die_sides
    spare = math.floor(hits) > len(engagement.defenders)
    return Action(ways[0].verb, ways[0].item, detail=ways[0].detail) if spare else DONE


def fire_rocket(game: War, decision: FireRocket) -> Action:
    def damage(shot: Action) -> float:
        target = shot.path[-1]
        return min(mean_damage(game, target, 1), game.position.money[game.owner(target) or ""])

    best = max(
        (shot for shot in decision.candidates(game) if decision.most(game, shot)), key=damage
    )
    is_free = not penalty(game, decision.seat)
    return best if is_free or outweighs_penalty(game, decision.seat, damage(best)) else DONE
