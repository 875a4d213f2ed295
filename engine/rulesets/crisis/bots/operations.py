"""Choosing an operation, and the units and actions to put into it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from engine.rulesets.crisis.board.occupation import units_of
from engine.rulesets.crisis.board.position import Fighter, Operation
from engine.rulesets.crisis.board.relations import enemies, friendly_lands, is_ungarrisoned_country
from engine.rulesets.crisis.board.world import World, distinct
from engine.rulesets.crisis.bots.outlook import FLAG, prize, quarry, turns_left
from engine.rulesets.crisis.bots.posts import guard_need
from engine.rulesets.crisis.combat.battle import Battle
from engine.rulesets.crisis.combat.engagement import battle_of, foreseen
from engine.rulesets.crisis.military.staging import origin_price
from engine.rulesets.crisis.military.targets import (
    KINDS,
    ON_LAND,
    Plan,
    battle_room,
    can_lead,
    is_aimed_at,
    plans_at,
    price,
    recruits,
    striking_range,
    supporters,
)
from engine.rulesets.crisis.odds.chances import chances
from engine.rulesets.crisis.politics.control import watching

ACTION = 0.22
"""What a military action would be worth if spent on something else."""
_STEP, _SHIP, _DISASTER = 0.45, 0.6, 0.8
_NEW_WAR = 0.7
_BASE, _CLEAR_SKY = 0.55, 0.3
_MOST_WEIGHED = 3
"""Of the attacks on land, and as many of the raids."""


class Design(NamedTuple):
    value: float
    """Less the actions spent beyond the first."""
    operation: Operation

    @property
    def plan(self) -> Plan:
        return Plan(self.operation.kind, self.operation.target, self.operation.victim)


def best_design(
    game: World, power: str, actions: int, victim: str = "", floor: float = -math.inf
) -> Design | None:
    """After a declaration of war, against that victim. It skips any that cannot beat `floor`."""
    plans = [
        plan
        for plan in _plans(game, power, actions, () if victim else quarry(game, power))
        if not victim or is_aimed_at(game, plan, victim)
    ]
    plans.sort(key=lambda plan: -_promise(game, power, plan))
    best = None
    on_land = [plan for plan in plans if plan.kind in ON_LAND]
    raids = [plan for plan in plans if plan.kind not in ON_LAND]
    for plan in on_land[:_MOST_WEIGHED] + raids[:_MOST_WEIGHED]:
        operation = Operation(plan.kind, power, plan.target, plan.victim)
        if _ceiling(game, operation) <= max(floor, best.value if best else floor):
            continue
        found = design(game, operation, actions - price(plan.kind))
        if found and (best is None or found.value > best.value):
            best = found
    return best


def _plans(game: World, power: str, actions: int, victims: tuple[str, ...]) -> Iterator[Plan]:
    kinds, own = game.board.kinds, distinct(units_of(game, power))
    held = friendly_lands(game, power)
    has_foes = enemies(game, power) or (victims and game.is_aggressor(power))
    for kind in KINDS:
        if price(kind) > actions or not (has_foes or kind in (*ON_LAND, "base_capture")):
            continue
        if kind == "base_capture" and not (has_foes or None in game.position.sea_bases.values()):
            continue
        reached = (
            area
            for origin, unit in own
            if can_lead(kinds[unit.type], kind)
            for area in striking_range(game, power, kinds[unit.type], origin, kind)
        )
        for area in distinct(area for area in reached if area not in held):
            for plan in plans_at(game, power, kind, area):
                if plan.victim is None or plan.victim in victims:
                    yield plan


def _ceiling(game: World, operation: Operation) -> float:
    """About the most that it could be worth."""
    target = operation.target
    guards = sum(bool(unit.power) for unit in game.units_in(target))
    toll = FLAG * len(watching(game, operation.power, target)) * (1 + (operation.kind in ON_LAND))
    toll += _NEW_WAR * bool(operation.victim) + ACTION * (price(operation.kind) - 1)
    return 0.85 * _aim(game, operation) + 0.25 * guards - toll


def _promise(game: World, power: str, plan: Plan) -> float:
    """A first guess, to choose which are worth working out."""
    if plan.kind not in ON_LAND:
        return _aim(game, Operation(plan.kind, power, plan.target)) - _NEW_WAR * bool(plan.victim)
    worth = prize(game, power, plan.target) - 2 * FLAG * len(watching(game, power, plan.target))
    guards = len(game.units_in(plan.target)) + (plan.target in game.board.adverse)
    return worth / (1 + 0.4 * guards)


def design(game: World, operation: Operation, spare: int) -> Design | None:
    """Adds attackers for as long as that pays, then all support, then augmentation."""
    stacks = sorted(
        recruits(game, operation),
        key=lambda each: (each.extended, -game.board.kinds[each.unit.type].upgraded),
    )
    if not stacks:
        return None
    appraise = _Appraiser(game, operation, stacks[0])
    best, is_growing = None, True
    while is_growing:
        is_growing, base = False, operation
        cost = _further_origins(game, base)
        for fighter in stacks:
            further = cost + origin_price(game, base, fighter)
            if further <= spare and _may_join(game, base, fighter):
                trial = base._replace(attackers=(*base.attackers, fighter))
                found = appraise(trial, spare - further)
                found = found._replace(value=found.value - ACTION * further)
                if best is None or found.value > best.value:
                    best, operation, is_growing = found, trial, True
    return best


def _further_origins(game: World, operation: Operation) -> int:
    origins = {each.origin for each in operation.attackers}
    return max(0, len(origins) - 1) * game.options.origin_cost


def _may_join(game: World, operation: Operation, fighter: Fighter) -> bool:
    unit, origin, joined = fighter.unit, fighter.origin, operation.attackers
    if operation.kind == "invasion" and joined and joined[0].origin != origin:
        return False
    gone = sum((each.unit, each.origin) == (unit, origin) for each in joined)
    berth = game.board.kinds[unit.type].berth
    return game.units_in(origin).count(unit) > gone and (
        battle_room(game, operation, operation.power, berth) > 0
    )


class _Appraiser:
    """Values sets of attackers for one operation, with the support that both sides would give."""

    def __init__(self, game: World, operation: Operation, anyone: Fighter) -> None:
        self.game, power, target = game, operation.power, operation.target
        self.helpers = list(supporters(game, operation, power))
        met = foreseen(game, operation._replace(attackers=(anyone,)))
        for fighter in list(supporters(game, met, met.commander)) if met.commander else ():
            berth = game.board.kinds[fighter.unit.type].berth
            for _ in range(game.units_in(fighter.origin).count(fighter.unit)):
                # The defenders are still on the map, and must not be counted twice.
                coming = met._replace(
                    defenders=tuple(f for f in met.defenders if f.origin != target)
                )
                if (
                    fighter.origin != target
                    and battle_room(game, coming, met.commander or "", berth) > 0
                ):
                    met = met._replace(defenders=(*met.defenders, fighter))
        self.met = met
        self.aim = _aim(game, operation)
        provoked = len(watching(game, power, target))
        self.toll = FLAG * provoked + _NEW_WAR * bool(operation.victim)
        self.toll += ACTION * (price(operation.kind) - 1)
        self.aim -= FLAG * provoked * (operation.kind in ON_LAND)

    def __call__(self, operation: Operation, spare: int) -> Design:
        game = self.game
        exposure = self._exposure(operation)
        for fighter in self.helpers:
            while _may_join(game, operation, fighter):
                operation = operation._replace(attackers=(*operation.attackers, fighter))
        battle = battle_of(game, self.met._replace(attackers=operation.attackers))
        best = None
        for bonus in range(spare + 1):
            boosted = battle._replace(attack=battle.attack._replace(augmented=bonus))
            value = self._value(boosted, exposure) - ACTION * bonus
            if best and value <= best[0]:
                break
            best = value, bonus
        value, bonus = best or (0, 0)
        return Design(value - self.toll, operation._replace(augmented=bonus))

    def _exposure(self, operation: Operation) -> float:
        """The danger to the areas that a conquest would leave without an army."""
        if operation.kind not in ON_LAND:
            return 0
        game, kinds, total = self.game, self.game.board.kinds, 0.0
        for origin in distinct(each.origin for each in operation.attackers):
            there = sum(
                kinds[unit.type].element == "land" for unit in game.units_in(origin) if unit.power
            )
            if there <= sum(each.origin == origin for each in operation.attackers):
                total += guard_need(game, operation.power, origin, ignoring=operation.target)
        return 0.6 * total

    def _value(self, battle: Battle, exposure: float) -> float:
        found, step = chances(battle), _SHIP if battle.kind == "naval_raid" else _STEP
        # A beaten garrison often retreats rather than take its losses.
        taken = found.clean_win + found.clean_tie + 0.15 * (found.win - found.clean_win)
        is_a_power = self.met.defender is not None
        harm = found.defence_losses * (1 if is_a_power else 0.3) - found.attack_losses
        success = found.win if battle.kind == "bombing" else taken
        return success * (self.aim - exposure) + step * harm - _DISASTER * found.disaster


def _aim(game: World, operation: Operation) -> float:
    power, target = operation.power, operation.target
    if operation.kind in ON_LAND:
        is_cheap = is_ungarrisoned_country(game, target) and not game.units_in(target)
        return prize(game, power, target) + 0.05 * is_cheap
    if operation.kind == "bombing":
        controller = game.owner(target)
        rate = game.commitment(controller).builds if controller else 0
        return (0.4 + 0.2 * rate) * bool(turns_left(game))
    if operation.kind == "base_capture":
        return _BASE if enemies(game, power) else ACTION
    if operation.kind == "sweep":
        return _CLEAR_SKY
    # Ships at sea cut lines of communications, and bar invasions.
    return 0.5 if target in game.board.seas else 0.1
