"""Where headquarters go, when they attack, and where new units appear."""

from itertools import islice

from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.bots.attacks import AttackPlan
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
_SLACK = 4
"""How far beyond its radius a source still counts for something."""
_CUTTING_RANGE = 16
"""An enemy this near may be across a city's railway before a headquarters there functions."""
_AT_A_SIEGE = 2
"""How much more supply matters to a unit before an objective that the enemy defends."""
_LEAST_PUNCH = 2
"""In average units near the enemy that attack mode would help."""


def _radii(desk: Desk, headquarters: Unit) -> tuple[int, int]:
    """For units on foot, and for motorised ones, whose radius attack mode doubles."""
    kind = desk.game.types[headquarters.type]
    doubled = 2 * kind.attack_radius * (kind.is_strategic and desk.outlook.is_offensive)
    return kind.balanced_radius, max(kind.balanced_radius, doubled)


def _usefulness(desk: Desk, headquarters: Unit, cities: list[str]) -> dict[str, float]:
    """The strength that it would supply from each city better than any other source does."""
    game, board, outlook = desk.game, desk.board, desk.outlook
    lines = Lines(game, desk.seat)
    others = [
        (each.hex, _radii(desk, each)) for each in lines.headquarters if each.id != headquarters.id
    ]
    for city in board.hexes(lines.supplied_cities):
        radius = board.cities[city].radius
        if radius and game.position.countdowns.get(city, 0) < RELOCATION_COUNTDOWN:
            others.append((city, (radius, radius)))
    units = [unit for unit in outlook.friends if outlook.enemy_distance[unit.hex] <= 4]
    places = board.bits(unit.hex for unit in units)
    sieges = board.ground.flood(board.bits(outlook.prizes) & outlook.front.bits, steps=2)
    needs = {
        unit: mean_factors(game, unit)[0] * (_AT_A_SIEGE if sieges & board.bit(unit.hex) else 1)
        for unit in units
    }

    def slack(source: str, radii: tuple[int, int]) -> dict[Unit, float]:
        """An advancing unit will soon be farther off, and a retreating one nearer."""
        rings = board.ground.rings(board.bit(source), ~outlook.front.bits)
        away = {
            area: distance
            for distance, ring in enumerate(islice(rings, max(radii) + _SLACK))
            for area in board.hexes(ring & places)
        }
        found = {}
        for unit in (each for each in units if each.hex in away):
            reach = radii[is_motorised(game, unit)] + _SLACK
            found[unit] = min(
                (reach - away[unit.hex]) / (reach if outlook.is_offensive else _SLACK), 1
            )
        return found

    served: dict[Unit, float] = {}
    for source, radii in others:
        for unit, share in slack(source, radii).items():
            served[unit] = max(served.get(unit, 0), share * 0.8)
    return {
        city: sum(
            needs[unit] * max(share - served.get(unit, 0), 0)
            for unit, share in slack(city, _radii(desk, headquarters)).items()
        )
        for city in cities
    }


def _is_behind_the_lines(desk: Desk, city: str) -> bool:
    """No enemy near it is closer to the side's ultimate sources, and so able to cut it off."""
    board, side = desk.board, desk.outlook.lines.side
    sources = board.capitals[side] | board.edges[side]
    near = board.ground.flood(board.bit(city), steps=_CUTTING_RANGE) & desk.outlook.front.bits
    return bool(board.ground.nearest(sources, near | board.bit(city)) & board.bit(city))


def _best_site(desk: Desk, headquarters: Unit, cities: list[str]) -> tuple[str, float]:
    """With what it gains over where the headquarters is."""
    outlook = desk.outlook
    distance, least = outlook.enemy_distance, _SAFE_DISTANCE[outlook.is_offensive]
    taken = {unit.hex for unit in desk.game.on_map("headquarters")}
    safe = [city for city in cities if distance[city] >= least and city not in taken]
    if not outlook.is_offensive:
        safe = [city for city in safe if _is_behind_the_lines(desk, city)] or safe
    near = [city for city in safe if distance[city] <= least + 7] or safe or cities
    useful = _usefulness(desk, headquarters, [*near, *filter(None, [headquarters.hex])])
    # A junction is harder to cut off than the end of a line.
    lines = {city: desk.board.railways.spread(desk.board.bit(city)).bit_count() for city in near}
    best = max(near, key=lambda city: useful[city] + lines[city] / 10 - distance[city] / 100)
    return best, useful[best] - 2.4 * useful.get(headquarters.hex, 0)


def _relocations(desk: Desk) -> Plan:
    """The greatest gain first, since each changes what the others are needed for."""
    outlook = desk.outlook
    staffs = desk.game.units_of(desk.seat, "headquarters")
    exposed = [
        unit
        for unit in staffs
        if not outlook.is_offensive and outlook.enemy_distance[unit.hex] <= 3
    ]
    waiting = [unit for unit in staffs if unit in exposed or not unit.countdown]
    while waiting:
        order = Relocate(desk.game, desk.seat)
        offers = [
            (unit, *_best_site(desk, unit, cities))
            for unit in waiting
            if (cities := desk.board.hexes(order.targets(unit)))
        ]
        worthwhile = [
            (gain, unit.id, site)
            for unit, site, gain in offers
            if unit in exposed or gain >= _LEAST_GAIN * outlook.corps
        ]
        if not worthwhile:
            return
        _, unit_id, site = max(worthwhile)
        yield order.action(desk.game.position.units[unit_id], site)
        waiting = [unit for unit in waiting if unit.id != unit_id]


def direct_headquarters(desk: Desk) -> Plan:
    outlook = desk.outlook
    if outlook.turns_left > RELOCATION_COUNTDOWN:
        yield from _relocations(desk)
    order_to_attack = EnterAttackMode(desk.game, desk.seat)
    prospects = {unit: _prospects(desk, unit) for unit in order_to_attack.able_units()}
    for unit in sorted(prospects, key=lambda each: -prospects[each][0]):
        strength, battles = prospects[unit]
        if not (outlook.is_offensive or _sees_a_counterstroke(desk, unit)):
            continue
        if strength >= (_LEAST_PUNCH * outlook.corps if any(order_to_attack.price) else 1):
            modes = order_to_attack.details(unit, "")
            yield order_to_attack.action(unit, detail=modes[-1] if battles <= 1 else modes[0])


def _sees_a_counterstroke(desk: Desk, headquarters: Unit) -> bool:
    """On the defensive, attack mode only shrinks the radius unless there will be a battle."""
    outlook, board = desk.outlook, desk.board
    radius = desk.game.types[headquarters.type].attack_radius
    near = outlook.lines.within(board.bit(headquarters.hex), radius)
    targets = board.ground.spread(near & desk.game.held_by(desk.seat)) & outlook.front.bits
    return bool(targets) and AttackPlan(outlook).would_attack(board.hexes(targets), bonus=1)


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
