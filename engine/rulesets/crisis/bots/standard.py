"""The standard bot, which plays for its ideology's score."""

import random
from collections.abc import Mapping

from engine.play.bots import Bot
from engine.play.steps import Action, Decision
from engine.rulesets.crisis.board.position import Chit
from engine.rulesets.crisis.board.relations import enemies
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.bots import economy, orders, statecraft
from engine.rulesets.crisis.bots.deploying import planned_moves
from engine.rulesets.crisis.bots.operations import best_design, design
from engine.rulesets.crisis.combat.fighting import RetreatOrStand, TakeLosses
from engine.rulesets.crisis.decisions import DONE, NO, YES, Menu
from engine.rulesets.crisis.military.deployment import Deploy, Regroup
from engine.rulesets.crisis.military.offensives import MilitaryAction, action_for
from engine.rulesets.crisis.military.retreats import Retreat
from engine.rulesets.crisis.military.staging import Muster
from engine.rulesets.crisis.politics.diplomacy import FreeDiplomacy
from engine.rulesets.crisis.politics.flags import AnswerAlliance, PlayFlag
from engine.rulesets.crisis.politics.wars import AnswerArmistice, JoinWar
from engine.rulesets.crisis.rolling import Reroll, passed, result
from engine.rulesets.crisis.turn.cup import CRISIS, Redraw, Trump, crises_left
from engine.rulesets.crisis.turn.placing import PlaceUnit, PlayUpgrade, places_for, upgradable
from engine.rulesets.crisis.turn.pools import AdjustPool
from engine.rulesets.crisis.turn.production import Construct, Convert, FillReserve

_SEQUELS: Mapping[type[Menu], tuple[type[Menu], ...]] = {MilitaryAction: (Muster, Deploy)}


class StandardBot(Bot[World]):
    def __init__(self, seat: str, chance: random.Random) -> None:
        super().__init__(seat, chance)
        self._planned: list[Action] = []
        """The rest of its answers to a decision that asks again and again."""
        self._planned_for: tuple[type[Menu], ...] = ()
        self._planned_on: tuple[int, str | None] = (0, None)

    def choose(self, game: World, decision: Decision[World]) -> Action:
        assert isinstance(decision, Menu)
        occasion = game.round, game.position.acting
        is_same = isinstance(decision, self._planned_for) and occasion == self._planned_on
        if not (self._planned and is_same):
            self._planned, self._planned_on = _answers(game, decision), occasion
            self._planned_for = _SEQUELS.get(type(decision), (type(decision),))
        while self._planned:
            if decision.allows(game, action := self._planned.pop(0)):
                return action
        return DONE if decision.allows(game, DONE) else next(iter(decision.actions(game)))


def _answers(game: World, decision: Menu) -> list[Action]:
    seat = decision.seat
    match decision:
        case Trump():
            return [_trump(game, seat)]
        case FillReserve():
            return [_reserve(game, decision)]
        case PlayFlag():
            return [statecraft.flag_action(game, decision)]
        case MilitaryAction(victim=""):
            return orders.best_orders(game, seat, game.position.actions)[1]
        case MilitaryAction():
            found = best_design(game, seat, game.position.actions, decision.victim)
            return [action_for(found.plan), *orders.muster_orders(found)] if found else []
        case Muster() if not game.operation.attackers:
            found = design(game, game.operation, game.position.actions)
            return orders.muster_orders(found) if found else []
        case Deploy():
            return [*planned_moves(game, decision).actions, DONE]
        case Regroup():
            return [*planned_moves(game, decision, ("army", "air_force")).actions, DONE]
        case Retreat() | Muster():
            return [DONE]
        case Convert():
            return economy.conversion(game, decision)
        case Construct():
            _, units = economy.shopping_list(game, seat, decision.builds)
            return [Action("build", units[0], units.count(units[0]))] if units else [DONE]
        case AdjustPool():
            return [economy.pool_change(game, decision)]
        case PlaceUnit():
            return [economy.placement(game, decision)]
        case PlayUpgrade():
            return [economy.upgrade(game, decision)]
        case RetreatOrStand():
            return [orders.retreat_or_stand(game, decision)]
        case TakeLosses():
            return [orders.cheapest_loss(game, decision)]
    return [_reply(game, decision)]


def _reply(game: World, decision: Menu) -> Action:
    seat = decision.seat
    match decision:
        case AnswerAlliance():
            return YES
        case JoinWar():
            return YES if statecraft.joins_war(game, seat) else NO
        case AnswerArmistice():
            return YES if statecraft.accepts_armistice(game, seat, decision.offerer) else NO
        case FreeDiplomacy():
            return max(
                decision.actions(game),
                key=lambda each: (
                    statecraft.diplomacy_worth(game, seat, each.path[0]) if each.path else 0
                ),
            )
        case Reroll():
            return _reroll(game, seat)
        case Redraw():
            has_more = Chit("offensive", seat) in game.position.cup
            return (
                YES
                if game.position.in_hand == CRISIS and not crises_left(game) and has_more
                else NO
            )
    # It supports every defence with all that it can.
    return next(iter(decision.actions(game)))


def _trump(game: World, power: str) -> Action:
    """A unit waits for room and, in peace, an offensive for the units that are still in the cup."""
    reserve = game.card(power).reserve
    if reserve and reserve.unit and not _has_a_place(game, power, reserve.unit):
        return NO
    is_early = crises_left(game) > 1 and not enemies(game, power)
    is_offensive = game.card(power).reserve == Chit("offensive", power)
    if is_early and is_offensive and any(c.power == power and c.unit for c in game.position.cup):
        return Action("wait", detail="crisis")
    return YES


def _has_a_place(game: World, power: str, unit: str) -> bool:
    is_upgrade = game.board.kinds[unit].role == "upgrade"
    return bool(upgradable(game, power) if is_upgrade else places_for(game, power, unit))


def _reserve(game: World, decision: FillReserve) -> Action:
    is_fighting = enemies(game, decision.seat) and game.card(decision.seat).instability < 2
    order = ("offensive", "unit", "flag") if is_fighting else ("flag", "unit", "offensive")
    return min(decision.actions(game), key=lambda action: (*order, "done").index(action.verb))


def _reroll(game: World, power: str) -> Action:
    throws = game.position.throws
    if len(throws) == 1:
        return NO if passed(game) else Action("reroll", detail="0")
    own = int(throws[1].power == power)
    is_routed = result(throws[1 - own]) >= 2 * result(throws[own])
    return Action("reroll", detail=str(own)) if is_routed else NO
