"""Raids on money, with escorts where those pay, and the fighters that rise against them."""

from collections.abc import Sequence
from statistics import fmean

from engine.play.menu import DONE
from engine.play.steps import Action
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.estimate import worth_of
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.bots.sorties import Sorties
from engine.rulesets.conquest.combat.fire import current_battle
from engine.rulesets.conquest.combat.muster import defending
from engine.rulesets.conquest.combat.raids import is_raid_target
from engine.rulesets.conquest.combat.scramble import Scramble, grounded, interceptors
from engine.rulesets.conquest.economy.restraint import penalty

_TURNS_TO_EARN_A_PENALTY = 4


def mean_damage(game: War, area: str, dice: int) -> float:
    damage = dice * (game.options.die_sides + 1) / 2
    return min(damage, game.board.areas[area].value) if game.options.raid_cap else damage


def outweighs_penalty(game: War, power: str, gain_each_turn: float) -> bool:
    return gain_each_turn * _TURNS_TO_EARN_A_PENALTY > penalty(game, power)


def raid(plan: Plan, sorties: Sorties) -> None:
    """Idle bombers raid where they should cost the enemy more than its defences cost them."""
    game, types = plan.game, plan.moves.types
    if not any(types[asset.unit.type].raids for asset in plan.free("air")):
        return
    factories = [area for area in plan.board.lands if is_raid_target(game, plan.power, area)]
    for area in sorted(factories, key=plan.moves.gun_value):
        in_range = [sortie.asset for sortie in sorties.by_air(area)]
        raiders, gain = _raiders(plan, area, in_range)
        escorts, cost = _cover(plan, area, raiders, in_range) if raiders else ([], 0)
        if outweighs_penalty(game, plan.power, gain - cost):
            plan.fly(((asset, area) for asset in raiders), "raid")
            plan.fly(((asset, area) for asset in escorts), "escort")


def _flak(plan: Plan, aircraft: Asset, area: str) -> float:
    evades = plan.moves.types[aircraft.unit.type].evades_anti_air
    return 0 if evades else plan.moves.gun_value(area) / plan.game.options.die_sides


def _raiders(plan: Plan, area: str, in_range: Sequence[Asset]) -> tuple[list[Asset], float]:
    """Those that pay in spite of the guns, and what they should gain."""
    game, raiders, gain = plan.game, [], 0.0
    purse: float = game.position.money[game.owner(area) or ""]
    for asset in in_range:
        kind, flak = plan.moves.types[asset.unit.type], _flak(plan, asset, area)
        damage = (1 - flak) * min(purse, mean_damage(game, area, kind.dice))
        if kind.raids and damage > flak * asset.cost:
            purse -= damage
            gain += damage - flak * asset.cost
            raiders.append(asset)
    return raiders, gain


def _cover(
    plan: Plan, area: str, raiders: Sequence[Asset], in_range: Sequence[Asset]
) -> tuple[list[Asset], float]:
    """An escort for each interceptor or none, whichever costs less, and that cost."""
    options, types = plan.game.options, plan.moves.types
    enemies = len(interceptors(plan.game, plan.power, area)) if options.scramble else 0
    losses = sum(raider.cost for raider in raiders[:enemies])
    unescorted = losses * options.dogfight_value / options.die_sides
    fighters = [
        each for each in in_range if (kind := types[each.unit.type]).is_fighter and kind.attack
    ]
    # Equal numbers of fighters trade evenly, which leaves what the guns do to the escorts.
    escorted = sum(_flak(plan, escort, area) * escort.cost for escort in fighters[:enemies])
    if len(fighters) >= enemies and escorted < unescorted:
        return fighters[:enemies], escorted
    return [], unescorted


def scramble(game: War, decision: Scramble) -> Action:
    """Every fighter that may, if together they should destroy more than they lose."""
    battle = current_battle(game)
    raid, chance = battle.engagement, game.options.dogfight_value / game.options.die_sides
    fighters = raid.defenders + defending(game, battle.area, grounded(game))
    escorts = sum(member.value > 0 for member in raid.attackers)
    kills = min(chance * len(fighters), len(raid.attackers))
    losses = min(chance * escorts, len(fighters))
    if kills * fmean(map(worth_of, raid.attackers)) <= losses * fmean(map(worth_of, fighters)):
        return DONE
    return next(decision.options(game)).action
