"""The non-combat move: garrisons, fleets, airlifts, reserves to the front, and then aircraft."""

from engine.play.steps import Action
from engine.rulesets.conquest.bots.airfields import bring_aircraft_down
from engine.rulesets.conquest.bots.airlifts import airlift_troops
from engine.rulesets.conquest.bots.fleets import move_fleets
from engine.rulesets.conquest.bots.garrisons import (
    air_cover,
    gather,
    is_vital,
    post_garrisons,
    troops_in_reach,
)
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.plan import Asset, Plan


def plan_redeployment(outlook: Outlook) -> list[Action]:
    plan = Plan(outlook, combat=False)
    post_garrisons(plan)
    move_fleets(plan)
    airlift_troops(plan)
    _march_reserves(plan)
    bring_aircraft_down(plan)
    return plan.actions


def _march_reserves(plan: Plan) -> None:
    """Each troop goes as far forward as it can stand, together with all that can join it there."""
    outlook, in_reach = plan.outlook, troops_in_reach(plan)

    def appeal(area: str) -> tuple[float, bool, int]:
        present = len(plan.game.position.units[area])
        return outlook.marching.get(area, 0), is_vital(outlook, area), present

    for area in sorted(in_reach, key=appeal, reverse=True):
        troops = [asset for asset in in_reach[area] if asset.free]
        if not outlook.marching.get(area):
            troops = [asset for asset in troops if asset.area == area]
        if troops:
            _advance(plan, troops, area)


def _advance(plan: Plan, troops: list[Asset], area: str) -> None:
    """With recruits and air cover if it takes them to stand there, and otherwise not at all."""
    threats = plan.outlook.threats
    if not threats.against(area):
        gather(plan, troops, area)
        return
    present = plan.settled(area)
    tolerated = threats.exposure(area, present)
    tolerated += plan.outlook.doctrine.tolerated_exposure * sum(asset.cost for asset in troops)
    recruits, covered = plan.recruits(area), troops + air_cover(plan, area)
    for assets, built in ((troops, []), (troops, recruits), (covered, recruits)):
        together = [*present, *built, *(asset.unit for asset in assets)]
        if threats.exposure(area, together) <= tolerated:
            plan.promise(area, built)
            gather(plan, assets, area)
            return
