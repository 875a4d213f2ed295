"""Cities for every faction, and railways between them."""

from collections.abc import Mapping
from itertools import cycle, pairwise
from random import Random

from engine.rulesets.operational.board.board import Board
from engine.rulesets.operational.schema.scenario import OperationalScenario
from model.edits.hex_sides import draw_on_sides
from model.edits.items import add_item, new_item
from model.hexes.index import hex_index
from model.schema.record import name_of
from model.starts.default_names import has_own_name
from model.starts.generated.names import TONGUES, Namer
from model.starts.territories.realms import Realm

CITY_SPACING = 4
"""No hex of a realm is farther than this from one of its supply cities."""
_LEAST_SPACING, _FRONTIER_DEPTH = 2, 2
_LONGEST_CROSSING = 2 * CITY_SPACING + 1


def with_cities(scenario: OperationalScenario, realms: Mapping[str, Realm]) -> OperationalScenario:
    """Every realm gets as many objectives as the one with fewest cities."""
    depot = next(
        (
            key
            for key, base in scenario.bases.items()
            if base.is_supply_city and base.radius > CITY_SPACING
        ),
        None,
    )
    if depot is None:
        made = new_item(
            scenario,
            "bases",
            name="Supply city",
            symbol="city",
            is_supply_city=True,
            radius=6,
            countdown=4,
        )
        scenario, depot = add_item(scenario, "bases", made)
    board = Board(scenario)
    chosen = [_sites(board, realm) for realm in realms.values()]
    scenario = _with_towns(scenario, chosen)
    each_gets = min(map(len, chosen))
    ports = board.major_ports | board.naval_bases
    areas = {
        key: area.changed(
            city=name_of(scenario.areas, key) if ports & board.bit(key) else "", home=None
        )
        if area.city or area.home or ports & board.bit(key)
        else area
        for key, area in scenario.areas.items()
    }
    for sites in chosen:
        for rank, key in enumerate(sites):
            area = areas[key]
            bases = area.bases if depot in area.bases else (*area.bases, depot)
            city = name_of(scenario.areas, key) if rank < each_gets else area.city
            areas[key] = area.changed(bases=bases, city=city, countdown=0)
    return scenario.changed(areas=areas)


def _with_towns(scenario: OperationalScenario, chosen: list[list[str]]) -> OperationalScenario:
    """Sites in open country become cities, with names in a tongue for each realm."""
    town = next((key for key, kind in scenario.terrains.items() if kind.is_city), None)
    namer, areas = Namer(Random(repr(chosen))), dict(scenario.areas)
    for sites, tongue in zip(chosen, cycle(TONGUES), strict=False):
        for key in sites:
            area = areas[key]
            name = area.name if has_own_name(area) else namer.name(tongue)
            areas[key] = area.changed(name=name, terrain=town or area.terrain)
    return scenario.changed(areas=areas)


def _sites(board: Board, realm: Realm) -> list[str]:
    """The capital, then cities that the map already has, then open ground far from them all.

    New cities keep out of the enemy's first reach, if the realm is deep enough.
    """
    land = board.bits(realm.lands) & board.land
    sites: list[str] = []
    unserved = land
    towns = [key for key in realm.lands if key in board.cities]
    for key in (realm.lands[0], *towns):
        if unserved & board.bit(key):
            sites.append(key)
            unserved &= ~board.ground.flood(board.bit(key), land, CITY_SPACING - 1)
    frontier = board.ground.flood(board.land & ~land, steps=_FRONTIER_DEPTH)
    while far := land & ~board.ground.flood(board.bits(sites), land, CITY_SPACING):
        serving = board.ground.flood(far, land, CITY_SPACING) & ~board.bits(sites)
        apart = ~board.ground.flood(board.bits(sites), land, _LEAST_SPACING)
        fit = serving & apart & ~frontier or far
        nearest = board.ground.nearest(board.bits(sites), fit & far, land) if fit & far else 0
        sites.append(
            max(
                board.hexes(nearest or fit),
                key=lambda at: (
                    board.ground.flood(board.bit(at), land, CITY_SPACING) & far
                ).bit_count(),
            )
        )
    return sites


def with_railways(
    scenario: OperationalScenario, realms: Mapping[str, Realm]
) -> OperationalScenario:
    """Each realm's cities are joined on its own land, and each to a foreign one nearby."""
    railway = next(
        (key for key, kind in scenario.link_types.items() if kind.route == "railway"), None
    )
    if railway is None:
        made = new_item(scenario, "link_types", name="Railway", style="dashes", route="railway")
        scenario, railway = add_item(scenario, "link_types", made)
    board, index = Board(scenario), hex_index(scenario)
    ways: list[list[str]] = []
    for realm in realms.values():
        land = board.bits(realm.lands) & board.land
        joined = board.railways.flood(board.bit(realm.lands[0]), land)
        for city in (key for key in realm.lands if board.supply_cities & board.bit(key)):
            if not joined & board.bit(city) and (way := _way(board, city, joined, land)):
                ways.append(way)
                joined |= board.railways.flood(board.bits(way), land)
    for realm in realms.values():
        land = board.bits(realm.lands)
        for city in board.hexes(board.supply_cities & land):
            near = board.ground.flood(board.bit(city), steps=_LONGEST_CROSSING)
            for other in board.hexes(
                board.ground.nearest(board.bit(city), board.supply_cities & near & ~land)
            )[:1]:
                if not board.railways.flood(board.bit(city), steps=_LONGEST_CROSSING) & board.bit(
                    other
                ):
                    first, second = sorted((city, other))
                    ways.append(_way(board, first, board.bit(second), board.land))
    cells = {key: cell for cell, key in index.ids.items()} if index else {}
    sides = [
        (cells[a], cells[b]) for way in ways for a, b in pairwise(way) if a in cells and b in cells
    ]
    return draw_on_sides(scenario, sides, railway)


def _way(board: Board, start: str, goals: int, allowed: int) -> list[str]:
    """By the fewest hexes, and the easiest ground among those."""
    rings = []
    for ring in board.ground.rings(goals, allowed):
        if ring & board.bit(start):
            break
        rings.append(ring)
    else:
        return []
    way = [start]
    for ring in reversed(rings):
        steps = (key for key in board.crossings[way[-1]] if ring & board.bit(key))
        way.append(min(steps, key=lambda key: board.terrain[key].motorised_cost))
    return way
