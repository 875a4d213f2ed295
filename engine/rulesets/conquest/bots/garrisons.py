"""Keeping enough troops where losing the ground would cost more than they do."""

from collections.abc import Sequence

from engine.rulesets.conquest.board.stowage import spare_decks
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.movement.landing import is_airfield


def acceptable_risk(outlook: Outlook, area: str) -> float:
    is_capital = area in outlook.board.capitals[outlook.power]
    return outlook.doctrine.capital_risk if is_capital else outlook.doctrine.usual_risk


def is_vital(outlook: Outlook, area: str) -> bool:
    is_capital = outlook.board.areas[area].capital_of is not None
    return is_capital or outlook.game.has_factory(area) or area in outlook.goals.keys


def keep_garrisons(plan: Plan) -> None:
    """In the combat move, hold back the troops that their areas cannot do without."""
    outlook = plan.outlook
    held = [area for area in plan.assets if plan.game.is_friendly(plan.power, area)]
    for area in sorted(held, key=outlook.concern, reverse=True):
        troops = sorted(plan.free("land", [area]), key=lambda asset: asset.cost)
        if not troops or not outlook.threats.against(area):
            continue
        kept = []
        if is_vital(outlook, area):
            returning = [asset.unit for asset in plan.free("air", [area])]
            kept = _garrison(plan, area, troops, returning)
        if not kept and len(troops) > 1 and not _can_be_relieved(plan, area):
            kept = _picket(plan, area, troops)
        for asset in kept:
            asset.free = False


def post_garrisons(plan: Plan) -> None:
    """In the non-combat move, bring troops and fighters to threatened land, the best first."""
    outlook, in_reach = plan.outlook, troops_in_reach(plan)
    friendly = (area for area in plan.board.lands if plan.game.is_friendly(plan.power, area))
    watched = (area for area in friendly if area in in_reach or is_vital(outlook, area))
    threatened = [area for area in watched if outlook.threats.against(area)]
    for area in sorted(threatened, key=outlook.concern, reverse=True):
        troops = [asset for asset in in_reach.get(area, ()) if asset.free]
        troops.sort(key=lambda asset: (asset.area != area, asset.cost))
        cover = air_cover(plan, area) if is_vital(outlook, area) else []
        gather(plan, _garrison(plan, area, troops + cover) or _picket(plan, area, troops), area)


def gather(plan: Plan, assets: Sequence[Asset], area: str) -> None:
    troops = (asset for asset in assets if asset.element == "land")
    plan.send((asset, plan.routes(asset.unit, asset.area)[area]) for asset in troops)
    plan.fly((asset, area) for asset in assets if asset.element == "air")


def troops_in_reach(plan: Plan) -> dict[str, list[Asset]]:
    in_reach: dict[str, list[Asset]] = {}
    for asset in plan.free("land"):
        for area in plan.routes(asset.unit, asset.area):
            in_reach.setdefault(area, []).append(asset)
    return in_reach


def air_cover(plan: Plan, area: str) -> list[Asset]:
    """The aircraft that could land there, and are no worse at defending than attacking."""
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


def _garrison(
    plan: Plan, area: str, assets: list[Asset], support: Sequence[Unit] = ()
) -> list[Asset]:
    """Those of the assets that the area needs, after what can be built there, if it is worth it."""
    outlook, recruits = plan.outlook, plan.recruits(area)
    reserves = [[unit] for unit in (*recruits, *(asset.unit for asset in assets))]
    present = [*plan.settled(area), *support]
    needed = outlook.threats.needed(area, present, reserves, acceptable_risk(outlook, area))
    is_capital = area in plan.board.capitals[plan.power]
    if needed is None and not is_capital:
        return []
    chosen = assets if needed is None else assets[: max(0, needed - len(recruits))]
    cost = sum(asset.cost for asset in chosen)
    if not is_capital and cost > outlook.doctrine.garrison_cost * outlook.concern(area):
        return []
    plan.promise(area, recruits[:needed])
    return chosen


def _can_be_relieved(plan: Plan, area: str) -> bool:
    behind = (other for other in plan.board.lands_beside[area] if plan.game.has_factory(other))
    return bool(plan.recruits(area)) or any(plan.free("land", behind))


def _picket(plan: Plan, area: str, troops: list[Asset]) -> list[Asset]:
    """One cheap unit, so that the area is not taken for nothing or blitzed through."""
    if any(unit.type in plan.board.fighting_types for unit in plan.settled(area)):
        return []
    cheapest = sorted(troops, key=lambda asset: asset.cost)[:1]
    return [asset for asset in cheapest if asset.cost < plan.outlook.worth(area)]
