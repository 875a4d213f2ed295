"""Aircraft in the non-combat move: somewhere safe, and as useful as may be."""

from collections.abc import Iterator

from engine.rulesets.conquest.board.stowage import free_deck, spare_decks
from engine.rulesets.conquest.bots.garrisons import acceptable_risk, is_vital
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.movement.landing import Landings, is_airfield

_AIRFIELD_RISK = 0.2
_URGENT = 1000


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
        places = [area for area in _in_range(plan, aircraft) if _can_land(plan, aircraft, area)]
        if places:
            plan.fly([(aircraft, _best_place(plan, aircraft, places))])


def _can_land(plan: Plan, aircraft: Asset, area: str) -> bool:
    unit_type = aircraft.unit.type
    if area not in plan.board.seas:
        return is_airfield(plan.game, plan.power, unit_type, area)
    if not plan.game.position.units[area] or area not in plan.board.standing[unit_type]:
        return False
    return spare_decks(plan.board.types, plan.settled(area)) > 0


def _best_place(plan: Plan, aircraft: Asset, places: list[str]) -> str:
    outlook, threats = plan.outlook, plan.outlook.threats
    kind = plan.moves.types[aircraft.unit.type]

    def risk(area: str) -> float:
        if not threats.against(area):
            return 0
        return threats.danger(area, [*plan.settled(area), aircraft.unit]).win

    def is_needed(area: str) -> bool:
        if area in plan.board.seas:
            return bool(threats.against(area))
        if kind.defence < kind.attack or not is_vital(outlook, area):
            return False
        danger = threats.danger(area, plan.settled(area)).win
        return danger > acceptable_risk(outlook, area)

    def is_fit(area: str) -> bool:
        if not is_needed(area):
            return risk(area) <= _AIRFIELD_RISK
        return area in plan.board.capitals[plan.power] or risk(area) <= 1 - _AIRFIELD_RISK

    def appeal(area: str) -> float:
        need = _URGENT * outlook.worth(area) if is_needed(area) else 0
        return need + outlook.flying.get(area, 0)

    ranked = sorted(places, key=appeal, reverse=True)
    return next(filter(is_fit, ranked), None) or min(ranked, key=risk)
