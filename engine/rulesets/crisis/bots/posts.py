"""Where a power wants its units: what the first and each further one would be worth there."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from engine.rulesets.crisis.board.occupation import stations, units_of
from engine.rulesets.crisis.board.relations import (
    enemies,
    friendly_lands,
    is_country,
    opposes,
    ports,
)
from engine.rulesets.crisis.board.routes import blockaded, production_sites, supplied
from engine.rulesets.crisis.board.world import POLITICS, World, remembered
from engine.rulesets.crisis.bots.outlook import FLAG, armies, awaited_units, prize, quarry, stake
from engine.rulesets.crisis.military.targets import INVASION_ACTIONS, beaches, is_open
from engine.rulesets.crisis.politics.control import watching

Wants = Mapping[str, tuple[float, float]]

_IN_THE_WAY = 0.5


class Landing(NamedTuple):
    value: float
    port: str
    seas: tuple[str, ...]


def _danger(game: World, power: str, other: str, area: str) -> float:
    """How likely an army of the other power is to attack the area."""
    if not opposes(game, power, other):
        return 0
    if other in enemies(game, power):
        return 1
    if is_country(game, area):
        return 0.6 if game.is_aggressor(other) else 0.35
    is_ready = game.commitment(other).actions > 1
    return (0.6 if is_ready else 0.3) * (1 if game.is_aggressor(other) else 0.5)


@remembered(POLITICS)
def _shores(game: World, power: str) -> Mapping[str, tuple[str, ...]]:
    """The seas in which its fleets could sit, by each coast that they could invade from them."""
    board, found = game.board, defaultdict(list)
    near = board.seas.intersection(
        sea for port in ports(game, power) for sea in (port, *board.adjacent[port])
    )
    for sea in sorted(near):
        for coast in board.adjacent[sea]:
            found[coast].append(sea)
    return {coast: tuple(seas) for coast, seas in found.items()}


def _invaders(game: World, power: str, area: str) -> Iterator[tuple[float, tuple[str, ...]]]:
    """For each power that could land in a home area: the danger, and the seas that it needs."""
    if area in game.board.coasts and area in game.board.homes[power]:
        for other, shores in _rival_shores(game, power):
            if area in shores and game.commitment(other).actions >= INVASION_ACTIONS:
                yield _danger(game, power, other, area), shores[area]


@remembered(POLITICS)
def _rival_shores(game: World, power: str) -> list[tuple[str, Mapping[str, tuple[str, ...]]]]:
    rivals = (other for other in game.active_powers() if opposes(game, power, other))
    return [(other, _shores(game, other)) for other in rivals]


def guard_need(game: World, power: str, area: str, ignoring: str = "") -> float:
    """What it costs to leave the area empty."""
    standing, menace, hostile = armies(game), 0.0, enemies(game, power)
    for there in game.board.by_land[area]:
        holder = game.position.control[there]
        if there == ignoring or not holder or not opposes(game, power, holder):
            continue
        # Armies can be brought up to any border.
        menace += 0.4 * _danger(game, power, holder, area) ** 2
        for other, steps in standing.get(there, ()):
            menace += _danger(game, power, other, area) * (0.75 + 0.25 * steps)
    menace += 0.4 * max((danger for danger, _ in _invaders(game, power, area)), default=0)
    if hostile and game.board.areas[area].capital_of == power:
        menace += 0.15
    return stake(game, area) * 0.45 * min(menace, 2) ** 0.5 if menace else 0


@remembered(POLITICS)
def _open_targets(game: World, power: str) -> tuple[set[str], set[str]]:
    """The foreign areas beside friendly land, and the others that its fleets could reach."""
    board, control = game.board, game.position.control
    by_land = {there for area in friendly_lands(game, power) for there in board.by_land[area]}
    foreign = {
        area
        for area in by_land | _shores(game, power).keys() - board.seas
        if not (holder := control[area]) or opposes(game, power, holder)
    }
    return foreign & by_land, foreign - by_land


class Posts:
    def __init__(self, game: World, power: str) -> None:
        self.game, self.power = game, power
        self.lands = sorted(friendly_lands(game, power))

    @cached_property
    def targets(self) -> Mapping[str, float]:
        """What an attack on each area promises, roughly."""
        game, power, found = self.game, self.power, {}
        kinds, victims = game.board.kinds, quarry(game, power)
        by_land, by_sea = _open_targets(game, power)
        can_invade = game.commitment(power).actions >= INVASION_ACTIONS
        for area in sorted(by_land | by_sea if can_invade else by_land):
            is_free = is_open(game, power, "campaign", area)
            if is_free or game.owner(area) in victims:
                guards = sum(kinds[unit.type].element == "land" for unit in game.units_in(area))
                ease = 0.7 / (1 + 0.45 * guards + 0.4 * (area in game.board.adverse))
                toll = 1.5 * FLAG * len(watching(game, power, area)) if is_free else 0
                found[area] = max(0, prize(game, power, area) - toll) * ease
        return found

    @cached_property
    def landing(self) -> Landing | None:
        """The best invasion that its fleets could make possible."""
        game, power, board = self.game, self.power, self.game.board
        if game.commitment(power).actions < INVASION_ACTIONS:
            return None
        fleets = [u.type for _, u in units_of(game, power) if board.kinds[u.type].role == "fleet"]
        if not fleets:
            return None
        seas = (stations(game, power, fleets[0]) & board.seas) - blockaded(game, power)
        quays = (ports(game, power) & supplied(game, power)) - board.seas
        best = None
        for target, value in self.targets.items():
            if (best and value <= best.value) or not quays.isdisjoint(board.by_land[target]):
                continue
            routes: list[tuple[str, ...]] = [
                (sea,) for sea in board.adjacent[target] if sea in seas
            ]
            if len(fleets) > 1:
                routes += [
                    (far, near)
                    for (near, *_) in routes
                    for far in board.adjacent[near]
                    if far in seas
                ]
            for route in routes:
                for port in (port for port in board.adjacent[route[0]] if port in quays):
                    is_manned = any(owner == power for owner, _ in armies(game).get(port, ()))
                    worth = value * (0.8 - 0.1 * len(route) + 0.05 * is_manned)
                    worth *= 0.7 if port in board.restricted else 1
                    if best is None or worth > best.value:
                        best = Landing(worth, port, route)
        return best

    @cached_property
    def guards(self) -> Mapping[str, float]:
        game, power = self.game, self.power
        needs = {area: guard_need(game, power, area) for area in self.lands}
        for origin, standing in armies(game).items():
            if standing[0][0] in enemies(game, power):
                for area in filter(needs.__contains__, beaches(game, standing[0][0], origin)):
                    needs[area] = max(needs[area], 0.3 * stake(game, area))
        return {
            area: need * (1 if game.owner(area) == power else 0.7) for area, need in needs.items()
        }

    @cached_property
    def for_armies(self) -> Wants:
        game, found = self.game, {}
        lines, landing, kinds = supplied(game, self.power), self.landing, game.board.kinds
        targets, guards = self.targets, self.guards
        for area in self.lands:
            beside = [targets[to] for to in game.board.by_land[area] if to in targets]
            attack = 0.85 * max(beside) + 0.15 * sum(beside) if beside else 0
            attack *= 1 if area in lines else 0.6
            if landing and landing.port == area:
                attack = max(attack, landing.value) + 0.1
            guard = guards[area]
            if guard and any(
                unit.power != self.power and kinds[unit.type].element == "land"
                for unit in game.units_in(area)
            ):
                guard *= 0.7
            # New units need room at the production sites.
            spacious = 0 if area in game.board.sites[self.power] or area not in lines else 0.1
            found[area] = (attack + guard + spacious, 0.5 * attack + 0.45 * guard + spacious)
        return found

    def _with_room(self, role: str, wants: Wants) -> Wants:
        """A unit at a production site is in the way, if a new one will find no room."""
        game, power = self.game, self.power
        awaited = awaited_units(game, power, role)
        sites = [site for site in production_sites(game, power) if site in wants] if awaited else []
        cleared = sorted(sites, key=lambda site: wants[site][1])[:awaited]
        return {**wants, **{site: (wants[site][0], -_IN_THE_WAY) for site in cleared}}

    @cached_property
    def screens(self) -> Mapping[str, float]:
        """The seas in which a ship would bar an invasion of its home areas."""
        game, found = self.game, defaultdict[str, float](float)
        for area in game.board.homes[self.power]:
            for danger, seas in _invaders(game, self.power, area) if area in self.guards else ():
                for sea in seas:
                    found[sea] = max(found[sea], 0.15 * danger * stake(game, area) / len(seas))
        return found

    @cached_property
    def for_fleets(self) -> Wants:
        """In ports near the enemy's ships, and on the way to a landing."""
        game, power, board = self.game, self.power, self.game.board
        found: dict[str, tuple[float, float]] = dict.fromkeys(ports(game, power), (0.05, 0.05))
        foes = (*enemies(game, power), *quarry(game, power))
        prey = {
            area
            for area, units in game.position.units.items()
            if any(u.power in foes and board.kinds[u.type].element == "sea" for u in units)
        }
        prey.update(sea for sea, owner in game.position.sea_bases.items() if owner in foes)
        for port in found if prey else ():
            near = board.offshore[port]
            if any(area in near or not near.isdisjoint(board.adjacent[area]) for area in prey):
                found[port] = (0.25, 0.28) if not near.isdisjoint(prey) else (0.15, 0.17)
        found |= {sea: (value, 0.0) for sea, value in self.screens.items() if value > 0.25}
        if landing := self.landing:
            found |= {
                sea: (self.screens.get(sea, 0.3) + landing.value, 0.0) for sea in landing.seas
            }
        return found

    @cached_property
    def for_submarines(self) -> Wants:
        """In the seas off the enemy's production sites."""
        game, found = self.game, defaultdict(float, self.screens)
        for foe in enemies(game, self.power):
            for site in game.board.sites[foe]:
                for sea in game.board.seas.intersection(game.board.adjacent[site]):
                    found[sea] += 0.2
        return {sea: (value, 0.0) for sea, value in found.items()}

    def for_aircraft(self, deployed: World) -> Wants:
        """They support the battles in and next to the areas in which the armies will stand."""
        kinds, sites = deployed.board.kinds, deployed.board.sites[self.power]
        return {
            area: (0.45 * first + 0.05 * (area not in sites), 0.2 * first)
            if any(kinds[unit.type].element == "land" for unit in deployed.units_in(area))
            else (0.1 * first, 0.0)
            for area, (first, _) in self.for_armies.items()
        }

    def wants(self, role: str, deployed: World) -> Wants:
        if role == "air_force":
            return self._with_room(role, self.for_aircraft(deployed))
        if role == "army":
            return self._with_room(role, self.for_armies)
        return self.for_fleets if role == "fleet" else self.for_submarines
