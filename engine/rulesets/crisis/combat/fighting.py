"""Air, naval and land combat: the rolls, the choice to retreat, and the losses."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.play.steps import Action, Step
from engine.rulesets.crisis.board.counters import gain
from engine.rulesets.crisis.board.position import Fighter, Stray, Unit
from engine.rulesets.crisis.board.world import World, distinct, without
from engine.rulesets.crisis.combat.aftermath import Aftermath
from engine.rulesets.crisis.combat.battle import (
    deciding_element,
    dice_of,
    is_walkover,
    losses,
    terms,
)
from engine.rulesets.crisis.combat.engagement import battle_of
from engine.rulesets.crisis.decisions import NO, YES, Menu
from engine.rulesets.crisis.military.retreats import destroy, havens
from engine.rulesets.crisis.rolling import in_words, result, roll, throw_of
from model.schema.catalogues import Element

COMBATS = {"air": "air combat", "sea": "naval combat", "land": "land combat"}


def fighting(game: World, attacking: bool, element: Element) -> list[Fighter]:
    kinds = game.board.kinds
    side = game.operation.side(attacking)
    return [each for each in side if kinds[each.unit.type].element == element]


def steps_of(game: World, fighters: Iterable[Fighter]) -> int:
    """How many losses they can absorb."""
    return sum(1 + game.board.kinds[each.unit.type].upgraded for each in fighters)


def _leader(game: World, attacking: bool) -> str | None:
    return game.operation.power if attacking else game.operation.commander


@dataclass(frozen=True)
class OpenFire(Step[World]):
    name = "open_fire"

    def run(self, game: World) -> None:
        elements: list[Element] = ["air", deciding_element(game.operation.kind)]
        game.push(*map(Combat, distinct(elements)), Aftermath())


@dataclass(frozen=True)
class Combat(Step[World]):
    name = "combat"
    element: Element

    def run(self, game: World) -> None:
        operation, element = game.operation, self.element
        battle = battle_of(game, operation)
        if element == "air":
            if not (battle.attack.air and battle.defence.air):
                return
        elif is_walkover(battle) or not operation.attackers:
            return
        throws = tuple(
            throw_of(_leader(game, attacking), *dice_of(battle, element, attacking))
            for attacking in (True, False)
        )
        roll(game, throws, CombatResult(element))


@dataclass(frozen=True)
class CombatResult(Step[World]):
    name = "combat_result"
    element: Element

    def run(self, game: World) -> None:
        element, (attack, defence) = self.element, game.position.throws
        battle = battle_of(game, game.operation)
        for attacking, throw in ((True, attack), (False, defence)):
            reasons = ", ".join(term.reason for term in terms(battle, element, attacking)[1:])
            game.note(
                "attack_roll" if attacking else "defence_roll",
                combat=COMBATS[element],
                rolls=list(throw.faces),
                roll=in_words(throw) + (f" ({reasons})" if reasons else ""),
            )
        owed = losses(result(attack), result(defence), game.options.tie_losses)
        is_tie, attacker_lost = result(attack) == result(defence), result(attack) < result(defence)
        game.note(
            "combat_tied" if is_tie else "combat_lost" if attacker_lost else "combat_won",
            combat=COMBATS[element],
            attack=result(attack),
            defence=result(defence),
        )
        if is_tie:
            game.push(*(_casualties(game, side, element, owed[0]) for side in (True, False)))
            return
        is_deciding = element == deciding_element(battle.kind)
        is_repulsed = attacker_lost and is_deciding
        game.amend(repulsed=is_repulsed, has_won=is_deciding and not attacker_lost)
        leader = _leader(game, attacker_lost)
        if not (leader and _can_retreat(game, attacker_lost, element)):
            _suffer(game, attacker_lost, element, max(owed), retreats=False)
        elif is_repulsed and battle.kind != "bombing":
            # They must withdraw in any case, so the retreat costs nothing.
            _suffer(game, True, element, max(owed), retreats=True)
        else:
            game.push(RetreatOrStand(leader, attacker_lost, element, max(owed)))


def _can_retreat(game: World, attacking: bool, element: Element) -> bool:
    target = game.operation.target
    return any(
        game.board.kinds[each.unit.type].mobile
        and (attacking or havens(game, Stray(each.unit, target, routed=True)))
        for each in fighting(game, attacking, element)
    )


@dataclass(frozen=True)
class RetreatOrStand(Menu):
    name = "retreat_or_stand"
    rule = "losses"
    attacking: bool
    element: Element
    owed: int

    def prompt(self, game: World) -> str:
        place = game.board.name(game.operation.target)
        return f"You have lost the {COMBATS[self.element]} in {place}. Retreat, to lose one less?"

    def actions(self, game: World) -> Iterable[Action]:
        return YES, NO

    def label(self, game: World, action: Action) -> str:
        if action == NO:
            return f"Stand and lose {self.owed}"
        return f"Retreat and lose {self.owed - 1 or 'nothing'}"

    def perform(self, game: World, action: Action) -> None:
        _suffer(game, self.attacking, self.element, self.owed, retreats=action == YES)


def _suffer(game: World, attacking: bool, element: Element, owed: int, retreats: bool) -> None:
    owed -= retreats
    fighters = fighting(game, attacking, element)
    losers = distinct(each.unit.power for each in fighters if each.unit.power)
    if element != "air" and losers and owed > steps_of(game, fighters):
        operation = game.operation
        game.note("disaster", losers=losers, area=operation.target)
        game.amend(disasters=(*operation.disasters, *losers))
        if winner := operation.defender if attacking else operation.power:
            gain(game, winner, "flag", "triumph")
    if retreats:
        game.push(FallBack(attacking, element))
    game.push(_casualties(game, attacking, element, owed))


def _casualties(game: World, attacking: bool, element: Element, owed: int) -> "TakeLosses":
    return TakeLosses(_leader(game, attacking) or "", attacking, element, owed)


@dataclass(frozen=True)
class TakeLosses(Menu):
    """A country that nobody chooses for has no seat."""

    name = "take_losses"
    rule = "losses"
    attacking: bool
    element: Element
    owed: int

    def prompt(self, game: World) -> str:
        more = f" There are {self.owed} to take." if self.owed > 1 else ""
        return f"Choose a loss in the {COMBATS[self.element]}.{more}"

    def actions(self, game: World) -> list[Action]:
        fighters = fighting(game, self.attacking, self.element) if self.owed else []
        units = distinct(each.unit for each in fighters)
        return [Action("lose", unit.type, detail=unit.power or "") for unit in units]

    def needs_answer(self, game: World) -> bool:
        fighters = fighting(game, self.attacking, self.element)
        return self.owed < steps_of(game, fighters) and super().needs_answer(game)

    def run(self, game: World) -> None:
        for action in self.actions(game)[:1]:
            self.perform(game, action)

    def label(self, game: World, action: Action) -> str:
        whose = f"{game.power_name(action.detail)}’s " * (action.detail not in ("", self.seat))
        deed = "Turn over" if game.board.kinds[action.item].upgraded else "Lose"
        return f"{deed} {whose}{game.unit_name(action.item)}"

    def perform(self, game: World, action: Action) -> None:
        operation, unit = game.operation, Unit(action.detail or None, action.item)
        side, kind = operation.side(self.attacking), game.board.kinds[unit.type]
        # Of units that are alike, supporters go first.
        fighter = next(each for each in reversed(side) if each.unit == unit)
        side, whose = without(side, fighter), "attacker" if self.attacking else "defender"
        if kind.upgraded:
            side += (fighter._replace(unit=Unit(unit.power, kind.plain)),)
            game.note("turned_over", power=unit.power, better=unit.type, plain=kind.plain)
        else:
            game.to_pool(unit)
            game.note(f"{whose}_loses", units={unit.type: 1}, area=operation.target)
        game.position.operation = operation.with_side(self.attacking, side)
        game.push(replace(self, owed=self.owed - 1))


@dataclass(frozen=True)
class FallBack(Step[World]):
    """Those that fought leave the battle. They find their places once it is over."""

    name = "fall_back"
    attacking: bool
    element: Element

    def run(self, game: World) -> None:
        operation, leaving = game.operation, fighting(game, self.attacking, self.element)
        if self.attacking and operation.repulsed and operation.kind != "bombing":
            return
        staying = tuple(each for each in operation.side(self.attacking) if each not in leaving)
        game.position.operation = operation.with_side(self.attacking, staying)
        for unit, origin, *_ in leaving:
            if game.board.kinds[unit.type].mobile:
                game.position.adrift += (Stray(unit, operation.target, origin, routed=True),)
            else:
                destroy(game, operation.target, unit)
