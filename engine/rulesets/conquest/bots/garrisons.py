"""Keeping enough troops where losing the ground would cost more than they do."""

from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.economy.factories import output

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
        is_own_land = area not in plan.board.seas and plan.game.is_friendly(plan.power, area)
        if is_own_land and (is_vital(outlook, area) or outlook.is_goal(area)):
            aircraft = [asset.unit for asset in plan.free("air", [area])]
            troops = sorted(plan.free("land", [area]), key=lambda asset: asset.cost)
            for asset in _garrison(plan, area, aircraft, troops):
                asset.free = False


def post_garrisons(plan: Plan) -> None:
    """In the non-combat move, bring troops to threatened land, the most valuable first."""
    outlook = plan.outlook
    in_reach = troops_in_reach(plan)
    threatened = [area for area in in_reach if outlook.threats.against(area)]
    for area in sorted(threatened, key=outlook.worth, reverse=True):
        troops = [asset for asset in in_reach[area] if asset.free]
        troops.sort(key=lambda asset: (asset.area != area, asset.cost))
        chosen = _garrison(plan, area, [], troops)
        if not chosen and troops and not plan.settled(area):
            picket = min(troops, key=lambda asset: asset.cost)
            chosen = [picket] if picket.cost < outlook.worth(area) else []
        plan.send((asset, plan.routes(asset.unit, asset.area)[area]) for asset in chosen)


def troops_in_reach(plan: Plan) -> dict[str, list[Asset]]:
    in_reach: dict[str, list[Asset]] = {}
    for asset in plan.free("land"):
        for area in plan.routes(asset.unit, asset.area):
            in_reach.setdefault(area, []).append(asset)
    return in_reach


def _garrison(plan: Plan, area: str, support: list[Unit], troops: list[Asset]) -> list[Asset]:
    outlook = plan.outlook
    present = [*plan.settled(area), *support, *_recruits(plan, area)]
    reserves = [[asset.unit] for asset in troops]
    needed = outlook.threats.needed(area, present, reserves, acceptable_risk(outlook, area))
    if area in plan.board.capitals[plan.power]:
        return troops[:needed]
    if needed is None:
        return []
    affordable = _GARRISON_COST_PER_WORTH * outlook.worth(area)
    return troops[:needed] if sum(asset.cost for asset in troops[:needed]) <= affordable else []


def _recruits(plan: Plan, area: str) -> list[Unit]:
    """What is on order, which would be placed in the capital if that needed it."""
    game, power = plan.game, plan.power
    if area not in plan.board.capitals[power] or not game.has_factory(area):
        return []
    ordered = game.position.ordered_units[power]
    ashore = [Unit(power, kind) for kind in ordered if area in plan.board.standing[kind]]
    return ashore[: output(game, power, area)]
