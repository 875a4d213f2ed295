"""Keeping enough troops where losing the ground would cost more than they do."""

from engine.rulesets.conquest.board.stowage import spare_decks
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.decisions import most_allowed
from engine.rulesets.conquest.economy.factories import factory_caps
from engine.rulesets.conquest.movement.landing import is_airfield

CAPITAL_RISK = 0.1
USUAL_RISK = 0.35
_GARRISON_COST_PER_WORTH = 1.5


def acceptable_risk(outlook: Outlook, area: str) -> float:
    return CAPITAL_RISK if outlook.board.areas[area].capital_of else USUAL_RISK


def is_vital(outlook: Outlook, area: str) -> bool:
    return bool(outlook.board.areas[area].capital_of) or outlook.game.has_factory(area)


def keep_garrisons(plan: Plan) -> None:
    """In the combat move, hold back the troops that a vital area cannot do without."""
    outlook = plan.outlook
    for area in plan.assets:
        if area in plan.board.seas or not plan.game.is_friendly(plan.power, area):
            continue
        troops = sorted(plan.free("land", [area]), key=lambda asset: asset.cost)
        if not troops or not outlook.threats.against(area):
            continue
        kept = []
        if is_vital(outlook, area) or outlook.is_goal(area):
            kept = _garrison(plan, area, [each.unit for each in plan.free("air", [area])], troops)
        if not kept and len(troops) > 1 and not _can_be_relieved(plan, area):
            kept = _picket(plan, area, troops)
        for asset in kept:
            asset.free = False


def _can_be_relieved(plan: Plan, area: str) -> bool:
    if recruits(plan.game, plan.power, area):
        return True
    behind = (other for other in plan.board.lands_beside[area] if plan.game.has_factory(other))
    return any(plan.free("land", behind))


def _picket(plan: Plan, area: str, troops: list[Asset]) -> list[Asset]:
    """One cheap unit, so that the area is not taken for nothing or blitzed through."""
    picket = min(troops, key=lambda asset: asset.cost)
    is_empty = not any(unit.type in plan.board.fighting_types for unit in plan.settled(area))
    return [picket] if is_empty and picket.cost < plan.outlook.worth(area) else []


def post_garrisons(plan: Plan) -> None:
    """In the non-combat move, bring troops to threatened land, the most valuable first."""
    outlook = plan.outlook
    in_reach = troops_in_reach(plan)
    threatened = [area for area in in_reach if outlook.threats.against(area)]
    for area in sorted(threatened, key=outlook.worth, reverse=True):
        troops = [asset for asset in in_reach[area] if asset.free]
        troops.sort(key=lambda asset: (asset.area != area, asset.cost))
        if not troops:
            continue
        cover = air_cover(plan, area) if is_vital(outlook, area) else []
        chosen = _garrison(plan, area, [asset.unit for asset in cover], troops)
        chosen = chosen or _picket(plan, area, troops)
        plan.send((asset, plan.routes(asset.unit, asset.area)[area]) for asset in chosen)


def troops_in_reach(plan: Plan) -> dict[str, list[Asset]]:
    in_reach: dict[str, list[Asset]] = {}
    for asset in plan.free("land"):
        for area in plan.routes(asset.unit, asset.area):
            in_reach.setdefault(area, []).append(asset)
    return in_reach


def _garrison(plan: Plan, area: str, support: list[Unit], troops: list[Asset]) -> list[Asset]:
    outlook = plan.outlook
    present = [*plan.settled(area), *support, *recruits(plan.game, plan.power, area)]
    reserves = [[asset.unit] for asset in troops]
    needed = outlook.threats.needed(area, present, reserves, acceptable_risk(outlook, area))
    if area in plan.board.capitals[plan.power]:
        return troops[:needed]
    if needed is None:
        return []
    affordable = _GARRISON_COST_PER_WORTH * outlook.worth(area)
    return troops[:needed] if sum(asset.cost for asset in troops[:needed]) <= affordable else []


def recruits(game: War, power: str, area: str) -> list[Unit]:
    """What is on order that could be placed in the area to defend it."""
    if not game.has_factory(area) or game.owner(area) != power:
        return []
    board, ordered = game.board, game.position.ordered_units[power]
    ashore = [
        kind for kind in ordered if area in board.standing[kind] and kind in board.fighting_types
    ]
    return [Unit(power, kind) for kind in ashore[: most_allowed(factory_caps(game, power, area))]]


def air_cover(plan: Plan, area: str) -> list[Asset]:
    """The aircraft that could land there, and are better at defending than attacking."""
    moves, cover = plan.moves, []
    for asset in plan.free("air"):
        kind, reach = moves.types[asset.unit.type], moves.reach(asset.unit, asset.area)
        in_range = moves.air_distances(asset.area).get(area, reach + 1) <= reach
        if in_range and kind.defence >= kind.attack and can_land(plan, asset, area):
            cover.append(asset)
    return cover


def can_land(plan: Plan, aircraft: Asset, area: str) -> bool:
    unit_type = aircraft.unit.type
    if area not in plan.board.seas:
        return is_airfield(plan.game, plan.power, unit_type, area)
    if not plan.game.position.units[area] or area not in plan.board.standing[unit_type]:
        return False
    return spare_decks(plan.board.types, plan.settled(area)) > 0
