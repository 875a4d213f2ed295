"""Spending military actions, and the choices that a battle brings."""

from engine.play.steps import Action
from engine.rulesets.crisis.board.relations import enemies, opposes
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.bots.deploying import planned_moves
from engine.rulesets.crisis.bots.economy import shopping_list
from engine.rulesets.crisis.bots.operations import Design, best_design
from engine.rulesets.crisis.bots.outlook import FLAG, prize, will_find_room
from engine.rulesets.crisis.combat.fighting import RetreatOrStand, TakeLosses, fighting, steps_of
from engine.rulesets.crisis.decisions import DONE, NO, YES
from engine.rulesets.crisis.military.deployment import Deploy
from engine.rulesets.crisis.military.offensives import DEPLOY, INTEL, action_for
from engine.rulesets.crisis.military.staging import AUGMENT, action_of
from engine.rulesets.crisis.politics.civil_wars import aid_to, clients, rival_of, theatre_of
from engine.rulesets.crisis.politics.control import watching

Orders = tuple[float, list[Action]]

_IDLE = 0.02
_CLEARLY_GOOD = 0.7
"""An operation worth this is made without weighing a deployment."""
_DEPLOYMENT_SHARE = 0.4
_BUILD_SHARE, _CRAMPED = 0.55, 0.15
_INTEL = 0.2


def muster_orders(found: Design) -> list[Action]:
    operation = found.operation
    units = [action_of(fighter, operation.target) for fighter in operation.attackers]
    return [*units, *[AUGMENT] * operation.augmented, DONE]


def best_orders(game: World, power: str, actions: int) -> Orders:
    """The best use of the next action or actions, with the answers that follow from it."""
    choices: list[Orders] = [(_IDLE, [DONE])]
    if found := best_design(game, power, actions, floor=_IDLE):
        choices.append((found.value, [action_for(found.plan), *muster_orders(found)]))
    if max(value for value, _ in choices) < _CLEARLY_GOOD:
        moves = planned_moves(game, Deploy(power))
        choices.append((_DEPLOYMENT_SHARE * moves.gain, [DEPLOY, *moves.actions, DONE]))
    for count in range(1, min(actions, 2) + 1) if enemies(game, power) else ():
        worth, units = shopping_list(game, power, count * game.options.builds_per_action)
        share = (
            _BUILD_SHARE if all(will_find_room(game, power, each) for each in units) else _CRAMPED
        )
        choices.append((share * worth / count, [Action("build", detail=str(count))]))
    choices += _interventions(game, power)
    if game.options.intel and game.position.intel != power:
        choices.append((_INTEL, [INTEL]))
    return max(choices, key=lambda choice: choice[0])


def _interventions(game: World, power: str) -> list[Orders]:
    """It backs a faction that no rival backs, until that faction has the most aid."""
    found = []
    for area, faction in clients(game, power):
        areas = theatre_of(game, area)
        ours, theirs = aid_to(game, faction, areas), aid_to(game, rival_of(faction), areas)
        is_rivals = any(aid.power != power for aid in ours)
        is_friends = any(not opposes(game, power, aid.power) for aid in theirs)
        if not (is_rivals or is_friends) and len(ours) <= len(theirs):
            share = 0.12 if len(areas) > 1 else 0.35
            value = share * prize(game, power, area) - FLAG * len(watching(game, power, area))
            found.append((value, [Action("intervene", path=(area,), detail=faction)]))
    return found


def retreat_or_stand(game: World, decision: RetreatOrStand) -> Action:
    own = fighting(game, decision.attacking, decision.element)
    left = steps_of(game, own) - decision.owed
    if left <= 0:
        return YES
    if decision.element == "air":
        others = fighting(game, not decision.attacking, "air")
        is_bombing = decision.attacking and game.operation.kind == "bombing"
        return NO if is_bombing or min(left, len(own)) >= len(others) else YES
    return YES if game.operation.kind == "naval_raid" else NO


def cheapest_loss(game: World, decision: TakeLosses) -> Action:
    order = ("minor_army", "submarine", "army", "air_force", "fleet", "fortress")
    keeps_numbers = decision.element == "air" and game.operation.kind != "bombing"

    def cost(action: Action) -> tuple[int, bool]:
        kind = game.board.kinds[action.item]
        return order.index(kind.role), kind.upgraded != (keeps_numbers or kind.role == "fleet")

    return min(decision.actions(game), key=cost)
