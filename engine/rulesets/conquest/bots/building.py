"""Where a new base would earn its price."""

from engine.rulesets.conquest.board.board import spread
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.economy.factories import (
    building_sites,
    launches_ships,
    output,
    working_factories,
)

_LEAST_OUTPUT = 2
_SHORT_MARCH = 3
_UNIT_COST = 5
"""Roughly what a power likes to spend on a unit, for telling whether its factories suffice."""
_WORTH_OF_A_PIP = 1
_WORTH_OF_RANGE = 2
_WORTH_OF_A_REPAIR = 4


def best_site(outlook: Outlook, base: str, price: int, must_build: bool) -> str | None:
    """With `must_build`, the best there is, even if it is not worth the price."""
    sites = building_sites(outlook.game, outlook.power, base)
    kind = outlook.game.scenario.bases[base]
    if kind.shipyard and (ports := _first_shipyard(outlook, sites, kind.produces)):
        merits = ports
    elif kind.produces:
        merits = _factory_merits(outlook, sites)
    else:
        merits = {area: _benefit(outlook, base, area) - price for area in sites}
    best = max(merits, key=merits.__getitem__, default=None)
    return best if best and (must_build or merits[best] > 0) else None


def _first_shipyard(outlook: Outlook, sites: list[str], produces: bool) -> dict[str, float]:
    """A power that can launch no ship wants a yard, where its ships would be of most use."""
    game, beaches = outlook.game, outlook.beaches
    if any(launches_ships(game, outlook.power, area) for area in game.areas_of(outlook.power)):
        return {}
    return {
        area: pull
        for area in sites
        if produces or game.has_factory(area)
        if (pull := max((beaches.get(sea, 0) for sea in game.board.seas_beside[area]), default=0))
    }


def _factory_merits(outlook: Outlook, sites: list[str]) -> dict[str, float]:
    """A factory pays where it spares troops a voyage or a long march, or if more output is due."""
    game, power, board = outlook.game, outlook.power, outlook.board
    factories = working_factories(game, power)
    total_output = sum(output(game, power, factory) for factory in factories)
    needs_output = total_output * _UNIT_COST < game.income(power)
    marches = spread(factories, board.lands_beside.__getitem__)
    abroad = sum(output(game, power, area) for area in factories if area not in board.homes[power])
    share_is_used = game.options.home_share and 2 * abroad * _UNIT_COST >= game.income(power)
    main_front = max(outlook.front.values(), default=0)
    merits: dict[str, float] = dict.fromkeys(sites, 0)
    for area in sites:
        value = board.areas[area].value
        is_forward = outlook.front.get(area, 0) > outlook.doctrine.forward_site * main_front
        is_remote = is_forward and marches.get(area, _SHORT_MARCH + 1) > _SHORT_MARCH
        if share_is_used and area not in board.homes[power]:
            continue
        if not factories or needs_output or (is_remote and value >= _LEAST_OUTPUT):
            danger = outlook.threats.danger(area, game.friendly_units(power, area)).win
            if not factories or danger <= outlook.doctrine.usual_risk / 2:
                merits[area] = (1 + value) * (1 + outlook.front.get(area, 0)) * (2 - danger)
    return merits


def _benefit(outlook: Outlook, base: str, area: str) -> float:
    game, record = outlook.game, outlook.game.scenario.bases[base]
    units = game.friendly_units(outlook.power, area)
    aircraft = sum(unit.type in outlook.board.aircraft_types for unit in units)
    benefit = _WORTH_OF_RANGE * record.air_range * aircraft
    ships = [
        unit for sea in game.board.seas_beside[area] for unit in game.own_units(outlook.power, sea)
    ]
    benefit += _WORTH_OF_A_PIP * (
        record.land_range * (len(units) - aircraft) + record.sea_range * len(ships)
    )
    if record.repairs:
        benefit += _WORTH_OF_A_REPAIR * sum(unit.damage for unit in (*units, *ships))
    if record.defence and outlook.threats.against(area):
        benefit += _WORTH_OF_A_PIP * record.defence * (len(units) - aircraft)
    return benefit
