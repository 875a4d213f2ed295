"""Aircraft in the non-combat move: somewhere safe, and as useful as may be."""

from collections.abc import Iterator

from engine.rulesets.conquest.board.stowage import free_deck
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.bots.garrisons import (
    acceptable_risk,
    air_cover,
    can_land,
    is_vital,
    recruits,
)
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.movement.landing import Landings

_A_STACK = 4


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
    """Those that need a deck, then those that together can save something, then the rest."""
    for aircraft in _needing_a_deck(plan):
        _land(plan, aircraft)
    if any(plan.free("air")):
        _cover_what_is_threatened(plan)
    for aircraft in plan.free("air"):
        _land(plan, aircraft)


def _defenders(plan: Plan, area: str) -> list[Unit]:
    return [*plan.settled(area), *recruits(plan.game, plan.power, area)]


def _cover_what_is_threatened(plan: Plan) -> None:
    outlook, game = plan.outlook, plan.game
    occupied = (area for area in plan.board.lands if game.position.units[area])
    covers = {
        area: cover
        for area in occupied
        if (is_vital(outlook, area) or len(game.position.units[area]) >= _A_STACK)
        and game.is_friendly(plan.power, area)
        and (cover := air_cover(plan, area))
    }
    stakes = {area: outlook.at_stake(area, _defenders(plan, area)) for area in covers}
    for area in sorted(stakes, key=stakes.__getitem__, reverse=True):
        cover = [asset for asset in covers[area] if asset.free]
        if cover and stakes[area]:
            reserves = [[asset.unit] for asset in cover]
            risk = acceptable_risk(outlook, area)
            needed = outlook.threats.needed(area, _defenders(plan, area), reserves, risk)
            if needed is not None:
                plan.fly((asset, area) for asset in cover[:needed])


def _land(plan: Plan, aircraft: Asset) -> None:
    outlook = plan.outlook

    def appeal(area: str) -> float:
        saved = 0.0
        if outlook.threats.against(area):
            present = _defenders(plan, area)
            saved = outlook.at_stake(area, present) - outlook.at_stake(
                area, [*present, aircraft.unit]
            )
        return saved + outlook.flying.get(area, 0)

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
