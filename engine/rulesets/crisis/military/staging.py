"""Putting an operation together: attackers, augmentation, surprise and both sides' support."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.play.steps import Action, Step
from engine.rulesets.crisis.board.counters import gain, wake
from engine.rulesets.crisis.board.position import Fighter, Operation
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.combat.engagement import candidate_defenders, engaged
from engine.rulesets.crisis.combat.fighting import OpenFire
from engine.rulesets.crisis.decisions import DONE, Menu
from engine.rulesets.crisis.military.targets import NAMES, battle_room, recruits, supporters
from engine.rulesets.crisis.politics.control import provoke, watching
from engine.rulesets.crisis.politics.wars import start_war
from model.sentences import counted

AUGMENT = Action("augment")


def action_of(fighter: Fighter, target: str, count: int = 1) -> Action:
    verb, (power, unit_type) = "activate" if fighter.activated else "support", fighter.unit
    return Action(verb, unit_type, count, (fighter.origin, target), power or "")


def origin_price(game: World, operation: Operation, fighter: Fighter) -> int:
    """What activating it costs, beyond the operation itself."""
    origins = {each.origin for each in operation.attackers if each.activated}
    is_further = fighter.activated and origins and fighter.origin not in origins
    return game.options.origin_cost if is_further else 0


@dataclass(frozen=True)
class Enlist(Menu):
    """Brings units into the operation, on the seat's side."""

    def fighters(self, game: World) -> Iterable[Fighter]:
        return supporters(game, game.operation, self.seat)

    def others(self, game: World) -> Iterator[Action]:
        yield DONE

    def actions(self, game: World) -> Iterator[Action]:
        operation = game.operation
        for fighter in self.fighters(game):
            count = game.units_in(fighter.origin).count(fighter.unit)
            if fighter.origin != operation.target:
                berth = game.board.kinds[fighter.unit.type].berth
                count = min(count, battle_room(game, operation, self.seat, berth))
            yield action_of(fighter, operation.target, count)
        yield from self.others(game)

    def resembling(self, game: World, action: Action) -> Iterable[Action]:
        return self.actions(game) if action.item else self.others(game)

    def label(self, game: World, action: Action) -> str:
        unit, origin = game.unit_name(action.item), game.board.name(action.path[0])
        return f"{'Attack' if action.verb == 'activate' else 'Support'} with {unit} from {origin}"

    def objection(self, game: World, action: Action) -> str:
        if action.path and action.path[-1] != game.operation.target:
            return f"The operation is against {game.board.name(game.operation.target)}."
        return "It must be in range and within the occupation limit, and each area costs an action."

    def enlist(self, game: World, action: Action) -> None:
        operation, target = game.operation, game.operation.target
        fighter = next(
            each for each in self.fighters(game) if action_of(each, target, action.count) == action
        )
        game.position.actions -= origin_price(game, operation, fighter)
        for _ in range(action.count):
            game.lift(fighter.origin, fighter.unit)
        is_attacking = self.seat == operation.power
        side = operation.side(is_attacking) + (fighter,) * action.count
        game.position.operation = operation.with_side(is_attacking, side)
        game.note(
            "advances" if fighter.activated else "supports",
            power=fighter.unit.power,
            units={action.item: action.count},
            path=list(action.path),
            origin=fighter.origin,
        )
        game.push(self)


@dataclass(frozen=True)
class Muster(Enlist):
    name = "muster"
    rule = "operations"

    def prompt(self, game: World) -> str:
        operation, spare = game.operation, game.position.actions
        return (
            f"Choose the units for your {NAMES[operation.kind]} against "
            f"{game.board.name(operation.target)}."
            + f" You have {counted(spare, 'action')} to spare."
            * bool(spare)
        )

    def needs_answer(self, game: World) -> bool:
        """Only a lone unit goes unasked. The launch never does, so that the odds can be seen."""
        if game.operation.attackers:
            return True
        return sum(action.count for action in self.actions(game)) > 1

    def fighters(self, game: World) -> Iterator[Fighter]:
        operation, free = game.operation, set()
        for fighter in recruits(game, operation):
            cost = origin_price(game, operation, fighter)
            if cost <= game.position.actions:
                yield fighter
            if not cost:
                free.add((fighter.unit, fighter.origin))
        for fighter in supporters(game, operation, self.seat) if operation.attackers else ():
            if (fighter.unit, fighter.origin) not in free:
                yield fighter

    def others(self, game: World) -> Iterator[Action]:
        if game.operation.attackers:
            if game.position.actions:
                yield AUGMENT
            yield DONE

    def label(self, game: World, action: Action) -> str:
        if action.item:
            return super().label(game, action)
        return "Augment: +1 for an action" if action == AUGMENT else "Attack"

    def perform(self, game: World, action: Action) -> None:
        operation = game.operation
        if action.item:
            self.enlist(game, action)
        elif action == AUGMENT:
            game.position.actions -= 1
            game.amend(augmented=operation.augmented + 1)
            game.push(self)
        else:
            _launch(game, operation)


def _launch(game: World, operation: Operation) -> None:
    power, victim = operation.power, operation.victim
    kind = "surprise_attack" if victim else "operation"
    game.note(kind, power=power, area=operation.target, what=NAMES[operation.kind], victim=victim)
    provoke(game, power, watching(game, power, operation.target))
    game.push(Engage())
    if victim:
        gain(game, victim, "flag", "surprise attack")
        start_war(game, power, victim)


@dataclass(frozen=True)
class Engage(Step[World]):
    """The defenders leave the map for the operation."""

    name = "engage"

    def run(self, game: World) -> None:
        position = game.position
        candidates = candidate_defenders(game, game.operation)
        operation = engaged(game, game.operation, game.pick(candidates))
        for fighter in operation.defenders:
            game.lift(operation.target, fighter.unit)
        position.operation = operation
        if operation.victim and operation.surprised:
            position.surprised += (game.board.ideology[operation.victim],)
        game.push(OpenBattle())
        if operation.commander:
            game.record_attack(operation.power, operation.commander)
            wake(game, "trouble", (operation.commander,))
            game.push(Support(operation.commander))


@dataclass(frozen=True)
class Support(Enlist):
    name = "support"
    rule = "support"

    def prompt(self, game: World) -> str:
        operation = game.operation
        return (
            f"{game.power_name(operation.power)} attacks {game.board.name(operation.target)}. "
            "You may support the defence from next door."
        )

    def label(self, game: World, action: Action) -> str:
        return super().label(game, action) if action.item else "Fight"

    def perform(self, game: World, action: Action) -> None:
        if action.item:
            self.enlist(game, action)


@dataclass(frozen=True)
class OpenBattle(Step[World]):
    name = "open_battle"

    def run(self, game: World) -> None:
        operation = game.operation
        game.note(
            "battle",
            power=operation.power,
            area=operation.target,
            units=dict(Counter(each.unit.type for each in operation.attackers)),
            against=dict(Counter(each.unit.type for each in operation.defenders)),
            defenders=[operation.commander] if operation.commander else [],
        )
        if operation.augmented:
            game.note("augmented", power=operation.power, bonus=operation.augmented)
        game.push(OpenFire())
