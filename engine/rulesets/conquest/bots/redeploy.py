"""The non-combat move: garrisons, then fleets, then reserves to the front, then aircraft."""

from engine.play.steps import Action
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.airfields import bring_aircraft_down
from engine.rulesets.conquest.bots.fleets import move_fleets
from engine.rulesets.conquest.bots.garrisons import post_garrisons, troops_in_reach
from engine.rulesets.conquest.bots.plan import Plan

_TOLERATED_EXPOSURE = 0.1
"""As a share of what the troops cost."""


def plan_redeployment(game: War, power: str) -> list[Action]:
    plan = Plan(game, power, combat=False)
    post_garrisons(plan)
    move_fleets(plan)
    _march_reserves(plan)
    bring_aircraft_down(plan)
    return plan.actions


def _march_reserves(plan: Plan) -> None:
    """Each troop goes as far forward as it can stand, together with all that can join it there."""
    pull, threats = plan.outlook.marching, plan.outlook.threats
    in_reach = troops_in_reach(plan)
    for area in sorted(in_reach, key=lambda area: pull.get(area, 0), reverse=True):
        troops = [asset for asset in in_reach[area] if asset.free]
        # Among equally good places, a troop stays where it is.
        troops = [
            asset
            for asset in troops
            if asset.area == area or pull.get(area, 0) != pull.get(asset.area, 0)
        ]
        if not troops:
            continue
        exposure = 0.0
        if threats.against(area):
            present = plan.settled(area)
            together = threats.exposure(area, [*present, *(asset.unit for asset in troops)])
            exposure = together - threats.exposure(area, present)
        if exposure <= _TOLERATED_EXPOSURE * sum(asset.cost for asset in troops):
            plan.send((asset, plan.routes(asset.unit, asset.area)[area]) for asset in troops)
