"""The bot's answers to the short questions."""

from engine.play.menu import DONE
from engine.play.steps import Action, Decision
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.bots.geography import distances_to
from engine.rulesets.operational.bots.outlook import Outlook, is_motorised, mean_factors, step_worth
from engine.rulesets.operational.schema.schedule import Card


def pick(game: War, decision: Decision[War]) -> Action:
    outlook = Outlook(game, decision.seat)
    actions = [option.action for option in decision.options(game)]
    return max(actions, key=lambda action: _merit(outlook, action))


def _merit(outlook: Outlook, action: Action) -> float:
    game = outlook.game
    unit = game.position.units.get(action.item)
    if action == DONE:
        return 0
    match action.verb:
        case "lose" if unit:
            return -step_worth(game, unit) - 0.4 * (game.steps_left(unit) == 1)
        case "retreat":
            area = action.path[0]
            friends = area in game.stacks
            return outlook.cover(area) + outlook.ground_worth(area) + friends / 2
        case "advance":
            return _advance_merit(outlook, action)
        case "fight":
            # An early advance may cut off the retreat from a later battle.
            return -len(game.stacks.get(action.path[0], ()))
        case "fortify":
            area = action.path[0]
            return outlook.ground_worth(area) / (1 + outlook.enemy_distance[area])
        case "play":
            return _card_merit(outlook, game.scenario.cards[action.item])
        case "take":
            points, equipment = game.position.points[outlook.seat], int(action.item)
            fuel = game.scenario.powers[outlook.seat].lend_lease - equipment
            return min(points.equipment + equipment, 3 * (points.fuel + fuel))
        case _:
            return 1 + (game.types[unit.type].strike + game.types[unit.type].bomb if unit else 0)


def _advance_merit(outlook: Outlook, action: Action) -> float:
    game, board, end = outlook.game, outlook.board, action.path[-1]
    unit = game.position.units[action.item]
    if unit.hex in outlook.prizes and len(game.stacks[unit.hex]) == 1 and end not in outlook.prizes:
        return -1 if not outlook.is_offensive else 0.1
    taken = (area for area in action.path[1:] if not game.are_friends(unit.power, game.owner(area)))
    merit = sum(outlook.ground_worth(area) for area in taken if area in board.cities)
    if not outlook.is_offensive:
        return merit - 0.5
    motor = is_motorised(game, unit)
    goals = [
        key for key in sorted(outlook.prizes) if not game.are_friends(unit.power, game.owner(key))
    ]
    fields = [distances_to(board, goal, motor) for goal in goals]
    before, after = (min((field[area] for field in fields), default=0) for area in (unit.hex, end))
    return merit + 0.4 + (before - after) / 2 + mean_factors(game, unit)[1] / 50


def _card_merit(outlook: Outlook, card: Card) -> float:
    """In steps."""
    game = outlook.game
    in_contact = sum(unit.hex in outlook.front.zone for unit in outlook.friends)
    battles = in_contact / (3 if outlook.is_offensive else 12)
    improved = sum(
        kind == "improved" and game.are_friends(outlook.seat, game.owner(area))
        for area, kind in game.position.defences.items()
    )
    points = card.points
    return (
        0.01
        + points.personnel
        + (points.equipment + points.fuel + points.offensive) * 0.7
        + sum(count * game.full_steps(key) for key, count in card.units.items()) * 1.1
        + min(card.fortifies, improved) * 1.6
        + battles
        * (0.4 * card.shifts + 0.2 * card.free_attack_modes + 0.05 * card.overrun_modifier)
        + 2 * card.grounds_enemy_air
    )
