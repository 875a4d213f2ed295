"""Aircraft in the non-combat move: somewhere safe, and as useful as may be."""

from collections.abc import Iterator

from engine.rulesets.conquest.board.stowage import free_deck
from engine.rulesets.conquest.bots.garrisons import (
    can_land,
)
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.movement.landing import Landings


def _needing_a_deck(plan: Plan) -> list[Asset]:
    """Those with the least range first."""
    landings, moves = Landings(plan.moves), plan.moves
    reaches = {asset: moves.reach(asset.unit, asset.area) for asset in plan.free("air")}
    return [
        asset
        for asset in sorted(reaches, key=reaches.__getitem__)
        if not landings.reaches_land(asset.unit.type, asset.area, reaches[asset])
    ]


def _in_range(plan: Plan, aircraft: Asset) -> Iterator[str]:
    reach = plan.moves.reach(aircraft.unit, aircraft.area)
    for area, distance in plan.moves.air_distances(aircraft.area).items():
        if distance > reach:
            return
        yield area


def carrier_rendezvous(plan: Plan) -> dict[Asset, list[str]]:
    """For each carrier that aircraft depend on, the seas where they can all reach it."""
    types = plan.moves.types
    decks = {ship: free_deck(types, ship.unit) for ship in plan.free("sea")}
    rendezvous: dict[Asset, list[str]] = {}
    for aircraft in _needing_a_deck(plan) if any(decks.values()) else ():
        in_range = list(_in_range(plan, aircraft))
        for carrier in (ship for ship, room in decks.items() if room > 0):
            seas = rendezvous.get(carrier) or plan.routes(carrier.unit, carrier.area)
            if shared := [sea for sea in seas if sea in in_range]:
                rendezvous[carrier] = shared
                decks[carrier] -= 1
                break
    return rendezvous


def bring_aircraft_down(plan: Plan) -> None:
    for aircraft in dict.fromkeys([*_needing_a_deck(plan), *plan.free("air")]):
        _land(plan, aircraft)


def _land(plan: Plan, aircraft: Asset) -> None:
    outlook = plan.outlook

    def appeal(area: str) -> float:
        saved = 0.0
        if outlook.threats.against(area):
            present = [*plan.settled(area), *plan.recruits(area)]
            saved = outlook.at_stake(area, present) - outlook.at_stake(
                area, [*present, aircraft.unit]
            )
        return saved + outlook.doctrine.lure_for_aircraft * outlook.flying.get(area, 0)

    places = [area for area in _in_range(plan, aircraft) if can_land(plan, aircraft, area)]
    places.sort(
        key=lambda area: (area in plan.board.seas, outlook.flying.get(area, 0)), reverse=True
    )
    # Far from the enemy there is nothing to save, so the first safe airfield ends the search.
    for count, area in enumerate(places, start=1):
        if area not in plan.board.seas and not outlook.threats.against(area):
            del places[count:]
            break
    if places:
        plan.fly([(aircraft, max(places, key=appeal))])
