"""Each launcher fires where it should cost the enemy most, unless it has better things to do."""

from statistics import fmean

from engine.play.menu import DONE
from engine.play.steps import Action
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.estimate import worth_of
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.raiding import outweighs_penalty
from engine.rulesets.conquest.combat.missiles import (
    AT_FACTORY,
    FireMissile,
    interception_value,
    launchers,
)
from engine.rulesets.conquest.combat.muster import defending

_BONUS_FOR_SOFTENING_AN_ATTACK = 2


def fire_missile(outlook: Outlook, decision: FireMissile) -> Action:
    game, power = outlook.game, decision.seat
    for area, _ in game.forces_of(power):
        for launcher in dict.fromkeys(launchers(game, power, area)):
            shots = decision.shots(game, launcher.type, area)
            gains = {shot: _gain(game, power, shot) for shot in shots if decision.most(game, shot)}
            best = max(gains, key=gains.__getitem__, default=None)
            if best and gains[best] > 0 and _can_be_spared(outlook, launcher, area):
                return best
    return DONE


def _gain(game: War, power: str, shot: Action) -> float:
    target, sides = shot.path[-1], game.options.die_sides
    arrives = 1 - interception_value(game, power, shot.item, target) / sides
    if shot.verb == AT_FACTORY:
        most = min(game.board.areas[target].value, game.position.money[game.owner(target) or ""])
        gain = arrives * fmean(min(roll, most) for roll in range(1, sides + 1))
        return gain if outweighs_penalty(game, power, gain) else 0
    victims = defending(game, target, list(dict.fromkeys(game.defenders(power, target))))
    if any(victim.spare_hits for victim in victims):
        return 0
    hits = arrives * min(1, game.board.types[shot.item].missile_attack / sides)
    bonus = _BONUS_FOR_SOFTENING_AN_ATTACK if game.own_units(power, target) else 1
    return hits * bonus * min(map(worth_of, victims))


def _can_be_spared(outlook: Outlook, launcher: Unit, area: str) -> bool:
    """A ship is kept to bombard for a landing, to sail with a convoy, or to get out of danger."""
    game, power = outlook.game, outlook.power
    if area not in game.board.seas:
        return True
    fleet = game.own_units(power, area)
    shores = (shore for ship in fleet for shore in ship.unloads_in)
    if game.kind(launcher).bombard and any(game.defenders(power, shore) for shore in shores):
        return False
    if launcher.spent:
        return True
    if any(game.kind(ship).hold and not ship.spent for ship in fleet):
        return False
    danger = outlook.threats.danger(area, game.friendly_units(power, area))
    return danger.win <= outlook.doctrine.fleet_risk
