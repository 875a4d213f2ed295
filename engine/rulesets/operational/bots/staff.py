"""Where headquarters go, when they attack, and where new units appear."""

from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.bots.desk import Desk, Plan
from engine.rulesets.operational.bots.outlook import is_motorised, mean_factors, punch
from engine.rulesets.operational.organisation.arrivals import Place
from engine.rulesets.operational.supply.headquarters import (
    RELOCATION_COUNTDOWN,
    EnterAttackMode,
    Relocate,
)
from engine.rulesets.operational.supply.lines import Lines

_LEAST_GAIN = 1.5
"""In average units that a relocation would supply."""
_SAFE_DISTANCE = {True: 2, False: 6}
"""From the enemy, on the offensive and otherwise."""
_LEAST_PUNCH = 2
"""In average units near the enemy that attack mode would help."""


def _usefulness(desk: Desk, headquarters: Unit, cities: list[str]) -> dict[str, float]:
    """The strength that it would supply from each city better than any other source does."""
    game, board, outlook = desk.game, desk.board, desk.outlook
    lines = Lines(game, desk.seat)
    others = [
        (each.hex, game.types[each.type].balanced_radius)
        for each in lines.headquarters
        if each.id != headquarters.id
    ]
    for city in board.hexes(lines.supplied_cities):
        if game.position.countdowns.get(city, 0) < RELOCATION_COUNTDOWN:
            others.append((city, board.cities[city].radius or 0))
    units = [unit for unit in outlook.friends if outlook.enemy_distance[unit.hex] <= 4]
    places = board.bits(unit.hex for unit in units)

    def slack(source: str, radius: int) -> dict[str, float]:
        """An advancing unit will soon be farther off, and a retreating one nearer."""
        found: dict[str, float] = {}
        for distance, ring in enumerate(board.ground.rings(board.bit(source), ~outlook.front.bits)):
            if distance > radius + 3:
                break
            share = (radius + 4 - distance) / (radius + 4 if outlook.is_offensive else 4)
            share = min(share, 1)
            found.update(dict.fromkeys(board.hexes(ring & places), share))
        return found

    served: dict[str, float] = {}
    for source, radius in others:
        for area, share in slack(source, radius).items() if radius else ():
            served[area] = max(served.get(area, 0), share * 0.8)
    useful = {}
    for city in cities:
        shares = slack(city, game.types[headquarters.type].balanced_radius)
        useful[city] = sum(
            mean_factors(game, unit)[0] * max(shares[unit.hex] - served.get(unit.hex, 0), 0)
            for unit in units
            if unit.hex in shares
        )
    return useful


def _best_site(desk: Desk, headquarters: Unit, cities: list[str]) -> tuple[str, float]:
    """With what it gains over where the headquarters is."""
    outlook = desk.outlook
    distance, least = outlook.enemy_distance, _SAFE_DISTANCE[outlook.is_offensive]
    taken = {unit.hex for unit in desk.game.on_map("headquarters")}
    safe = [city for city in cities if distance[city] >= least and city not in taken]
    near = [city for city in safe if distance[city] <= least + 7] or safe or cities
    useful = _usefulness(desk, headquarters, [*near, *filter(None, [headquarters.hex])])
    best = max(near, key=lambda city: useful[city] - distance[city] / 100)
    return best, useful[best] - 1.6 * useful.get(headquarters.hex, 0)


def direct_headquarters(desk: Desk) -> Plan:
    outlook = desk.outlook
    for unit in desk.game.units_of(desk.seat, "headquarters"):
        order = Relocate(desk.game, desk.seat)
        cities = desk.board.hexes(order.targets(unit))
        is_exposed = not outlook.is_offensive and outlook.enemy_distance[unit.hex] <= 3
        if (
            cities
            and outlook.turns_left > RELOCATION_COUNTDOWN
            and (is_exposed or not unit.countdown)
        ):
            best, gain = _best_site(desk, unit, cities)
            if is_exposed or gain >= _LEAST_GAIN * outlook.corps:
                yield order.action(unit, best)
    order_to_attack = EnterAttackMode(desk.game, desk.seat)
    prospects = {unit: _prospects(desk, unit) for unit in order_to_attack.able_units()}
    for unit in sorted(prospects, key=lambda each: -prospects[each][0]):
        strength, battles = prospects[unit]
        if strength >= (_LEAST_PUNCH * outlook.corps if any(order_to_attack.price) else 1):
            modes = order_to_attack.details(unit, "")
            yield order_to_attack.action(unit, detail=modes[-1] if battles <= 1 else modes[0])


def _prospects(desk: Desk, headquarters: Unit) -> tuple[float, int]:
    """The strength that attack mode would help, and the enemy stacks that it could reach."""
    game, board, outlook = desk.game, desk.board, desk.outlook
    radius, here = game.types[headquarters.type].attack_radius, board.bit(headquarters.hex)
    near = outlook.lines.within(here, radius)
    beyond = outlook.lines.within(here, 2 * radius, True) & ~near
    strength = 0.0
    for unit in outlook.friends:
        distance, motor = outlook.enemy_distance[unit.hex], is_motorised(game, unit)
        if near & board.bit(unit.hex) and distance <= 1 + 2 * (motor and outlook.is_offensive):
            strength += punch(game, unit)
        elif motor and outlook.is_offensive and beyond & board.bit(unit.hex):
            strength += mean_factors(game, unit)[0]
    return strength, (board.ground.spread(near) & outlook.front.bits).bit_count()


def place_arrivals(desk: Desk) -> Plan:
    outlook = desk.outlook
    waiting = list(Place(desk.game, desk.seat).able_units())
    for unit in sorted(waiting, key=lambda each: -mean_factors(desk.game, each)[1]):
        game = desk.game
        order, kind = Place(game, desk.seat), game.kinds[unit.type]
        sites = [
            area for area in desk.board.hexes(order.targets(unit)) if not order.barred(unit, area)
        ]
        if not sites:
            continue
        if kind == "headquarters":
            best = _best_site(desk, unit, sites)[0]
        elif kind == "partisan_detachment" or game.is_partisan(unit):
            best = _hideout(desk, sites)
        elif kind == "combat":
            best = min(sites, key=lambda at: _lack_of_need(desk, at))
        else:
            best = max(sites, key=outlook.enemy_distance.__getitem__)
        yield order.action(unit, best)


def _lack_of_need(desk: Desk, city: str) -> float:
    outlook, stack = desk.outlook, desk.game.stack_in(city)
    distance = outlook.enemy_distance[city]
    if city in outlook.prizes:
        return distance - 4 + 2 * len(stack)
    return abs(distance - 3) + 3 + 2 * len(stack)


def _hideout(desk: Desk, sites: list[str]) -> str:
    """Beside a city that the enemy holds, on a railway if there is one."""
    board = desk.board
    nearest = board.sky.nearest(desk.outlook.lines.hostile, board.bits(sites))
    found = board.hexes(nearest & board.railways.members or nearest) or sites
    return max(found, key=lambda at: (at not in desk.game.stacks, desk.outlook.enemy_distance[at]))
