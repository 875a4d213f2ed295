"""What an operation comes to: conquest, capture or damage, and where the survivors go."""

from dataclasses import dataclass

from engine.play.steps import Step
from engine.rulesets.crisis.board.counters import gain
from engine.rulesets.crisis.board.occupation import room
from engine.rulesets.crisis.board.position import Fighter, Operation, Stray, Throw
from engine.rulesets.crisis.board.relations import cubes, enemies, friends
from engine.rulesets.crisis.board.routes import intact_resources
from engine.rulesets.crisis.board.world import POLITICS, World, without
from engine.rulesets.crisis.military.deployment import Regroup
from engine.rulesets.crisis.military.retreats import Retreats, destroy, evict
from engine.rulesets.crisis.military.targets import ON_LAND
from engine.rulesets.crisis.politics.civil_wars import end_if_a_faction_is_gone
from engine.rulesets.crisis.politics.control import take_control
from engine.rulesets.crisis.politics.stability import StabilityTest, SurrenderIfHomeless
from engine.rulesets.crisis.rolling import result, thrown


def has_prevailed(game: World, operation: Operation) -> bool:
    """Whether the attackers take the area or the base."""
    kinds = game.board.kinds
    if operation.repulsed or not operation.attackers:
        return False
    if operation.kind in ON_LAND:
        attack, defence = (
            any(kinds[each.unit.type].element == "land" for each in side)
            for side in (operation.attackers, operation.defenders)
        )
        return attack and not defence
    return operation.kind == "base_capture" and not operation.defenders


@dataclass(frozen=True)
class Aftermath(Step[World]):
    name = "aftermath"

    def run(self, game: World) -> None:
        operation = game.operation
        power, target = operation.power, operation.target
        is_won, later = has_prevailed(game, operation), list[Step[World]]()
        game.position.operation = None
        if is_won and operation.kind == "base_capture":
            _capture(game, operation)
        elif is_won:
            later += _conquer(game, operation)
        elif operation.kind == "bombing":
            _bomb(game, operation)
        else:
            is_raid = operation.kind in ("naval_raid", "sweep")
            kind = "raid_won" if is_raid and operation.has_won else "held"
            game.note(kind, power=power, area=target)
        for fighter in operation.defenders:
            _stand_down(game, operation, fighter, routed=is_won)
        for fighter in operation.attackers:
            if game.board.kinds[fighter.unit.type].element == "land":
                _march(game, fighter, target, is_won)
            else:
                _stand_down(game, operation, fighter, routed=False)
        end_if_a_faction_is_gone(game)
        winner = power if is_won else operation.commander if operation.kind in ON_LAND else None
        game.push(
            Retreats(),
            *([Regroup(winner, area=target)] if winner else []),
            *(StabilityTest(loser, "disaster") for loser in operation.disasters),
            *later,
        )
        if is_won:
            evict(game)


def _stand_down(game: World, operation: Operation, fighter: Fighter, routed: bool) -> None:
    unit, target = fighter.unit, operation.target
    if fighter.origin == target and not routed and (not unit.power or room(game, unit, target)):
        game.put(target, unit)
    elif game.board.kinds[unit.type].mobile:
        game.position.adrift += (Stray(unit, target, fighter.origin, routed),)
    else:
        destroy(game, target, unit)


def _march(game: World, fighter: Fighter, target: str, is_won: bool) -> None:
    """An attacking army stays in its conquest, or goes back."""
    unit = fighter.unit
    for area in (target, fighter.origin) if is_won else (fighter.origin,):
        if room(game, unit, area):
            game.put(area, unit)
            return
    game.position.adrift += (Stray(unit, fighter.origin),)


def _conquer(game: World, operation: Operation) -> list[Step[World]]:
    """Returns the tests that the loser owes."""
    power, target, position = operation.power, operation.target, game.position
    loser, original = game.owner(target), game.board.home_of.get(target)
    is_heartland = not game.board.areas[target].colony or bool(position.resources.get(target))
    is_a_blow = loser == original and loser in enemies(game, power) and is_heartland
    holder = original if original in friends(game, power) else power
    kind = "retakes" if original == power else "conquers" if holder == power else "liberates"
    game.note(kind, power=power, area=target, to=holder)
    take_control(game, power, target, holder)
    if not (loser and loser == original):
        return []
    blows = cubes(game, target) if is_a_blow else 0
    gain(game, power, "flag", "conquest", blows)
    test = StabilityTest(loser, f"loss of {game.board.name(target)}")
    return [SurrenderIfHomeless(loser), *[test] * blows]


def _capture(game: World, operation: Operation) -> None:
    power, target = operation.power, operation.target
    game.position.sea_bases[target] = power
    game.forget(POLITICS)
    game.note("captures", power=power, area=target)


def _bomb(game: World, operation: Operation) -> None:
    """Industry is hit first."""
    board, position, target = game.board, game.position, operation.target
    before = intact_resources(game, target)
    for fighter in operation.attackers:
        standing = intact_resources(game, target)
        if not (standing and board.kinds[fighter.unit.type].upgraded):
            continue
        die = result(thrown(game, Throw(operation.power, 1)))
        game.note("bombs", power=operation.power, roll=die, needed=game.options.bombing_roll)
        if die >= game.options.bombing_roll:
            resource = max(standing, key=board.industrial.__contains__)
            if resource in board.limited:
                position.resources[target] = without(position.resources[target], resource)
            else:
                position.damage += ((target, resource),)
            game.note("damaged", area=target, resource=resource)
    kind = "held" if intact_resources(game, target) == before else "raid_won"
    game.note(kind, power=operation.power, area=target)
