"""Lines of communications, and where units can get to."""

from collections.abc import Iterator, Mapping

from engine.rulesets.crisis.board.board import Kind, distances
from engine.rulesets.crisis.board.relations import enemies, friendly_lands, friends, ports
from engine.rulesets.crisis.board.world import POLITICS, ROUTES, World, remembered, without


def production_sites(game: World, power: str) -> list[str]:
    return [area for area in game.board.sites[power] if game.position.control[area] == power]


@remembered(ROUTES)
def _presence(game: World) -> Mapping[tuple[str | None, bool], set[str]]:
    """Where each power has units that block (True) and logistics (False)."""
    found: dict[tuple[str | None, bool], set[str]] = {}
    kinds = game.board.kinds
    for area, units in game.position.units.items():
        for power, unit_type in units:
            kind = kinds[unit_type]
            if kind.blocks or kind.role == "logistics":
                found.setdefault((power, kind.blocks), set()).add(area)
    return found


@remembered(ROUTES)
def blockaded(game: World, power: str) -> frozenset[str]:
    """Where there are enemy naval units or strategic air forces."""
    return frozenset().union(
        *(_presence(game).get((enemy, True), ()) for enemy in enemies(game, power))
    )


@remembered(ROUTES)
def depots(game: World, power: str) -> frozenset[str]:
    """Where there are friendly logistics units."""
    present = _presence(game)
    return frozenset().union(*(present.get((friend, False), ()) for friend in friends(game, power)))


@remembered(POLITICS)
def open_ground(game: World, power: str) -> frozenset[str]:
    """Friendly land, and mixed areas that are not the enemy's."""
    hostile, control = enemies(game, power), game.position.control
    mixed = {area for area in game.board.mixed if control[area] not in hostile}
    return friendly_lands(game, power) | mixed


@remembered(POLITICS)
def home_waters(game: World, power: str) -> frozenset[str]:
    """The seas within two areas of a friendly port."""
    board = game.board
    return board.seas & frozenset().union(*(board.offshore[port] for port in ports(game, power)))


@remembered(ROUTES)
def _conduits(game: World, power: str) -> tuple[frozenset[str], frozenset[str]]:
    """The areas that a line of communications may enter, and those that it may pass through."""
    board = game.board
    entered = open_ground(game, power) | (home_waters(game, power) - blockaded(game, power))
    dead_ends = (board.restricted - board.mixed - depots(game, power)) | board.terminals
    return entered, entered - dead_ends


def line_lengths(game: World, power: str, sites: list[str]) -> dict[str, int]:
    """From these sites, with the areas just beyond the end of a line."""
    return distances(game.board.adjacent, sites, _conduits(game, power)[1])


@remembered(ROUTES)
def within_touch(game: World, power: str) -> frozenset[str]:
    """The areas that a line of communications would reach if they were friendly."""
    return frozenset(line_lengths(game, power, production_sites(game, power)))


@remembered(ROUTES)
def supplied(game: World, power: str) -> frozenset[str]:
    """The areas to which the power has a line of communications."""
    return within_touch(game, power) & _conduits(game, power)[0]


def intact_resources(game: World, area: str) -> tuple[str, ...]:
    found = game.position.resources.get(area, ())
    for place, resource in game.position.damage:
        if place == area and resource in found:
            found = without(found, resource)
    return found


def reachable_resources(game: World, power: str) -> Iterator[tuple[str, str]]:
    """Each undamaged resource that the power controls and has a line to, after its area."""
    position = game.position
    for area in sorted(position.resources):
        if position.control[area] == power and area in supplied(game, power):
            yield from ((area, resource) for resource in intact_resources(game, area))


@remembered(ROUTES)
def sailable(game: World, power: str) -> frozenset[str]:
    """The areas that naval movement may pass through."""
    return (open_ground(game, power) | game.board.seas) - blockaded(game, power)


@remembered(ROUTES)
def sailing_range(game: World, power: str, origin: str, most: int) -> Mapping[str, int]:
    return distances(game.board.by_sea, [origin], sailable(game, power), most)


def in_range(game: World, power: str, kind: Kind, origin: str, most: int) -> Mapping[str, int]:
    """How far off each area is that a ship or an air force could attack from there."""
    if kind.element == "air":
        return game.board.flying_range(origin, most)
    return sailing_range(game, power, origin, most)


@remembered(POLITICS)
def _covered(game: World, power: str, most: int) -> frozenset[str]:
    """Within this range of a friendly port."""
    board = game.board
    return frozenset(distances(board.by_sea, ports(game, power), board.waters, most))


@remembered(ROUTES)
def deployable(game: World, power: str, kind: Kind, origin: str) -> frozenset[str]:
    """Every area that the unit can pass through in a deployment."""
    board, ground = game.board, open_ground(game, power)
    reach = kind.range if kind.element == "sea" else board.convoy_range
    lanes = sailable(game, power) & _covered(game, power, reach)
    found, queue = {origin}, [origin]
    for here in queue:
        onward = lanes.intersection(board.by_sea[here])
        if kind.element == "land":
            onward |= ground.intersection(board.by_land[here])
        elif kind.element == "air":
            # Aircraft hop over any one sea, but go from sea to sea only as ships do.
            onward = onward if here in lanes or here == origin else frozenset()
            onward |= ground.intersection(board.by_air[here])
            if here not in board.seas:
                onward |= board.seas.intersection(board.by_air[here])
        onward -= found
        found |= onward
        queue += onward
    return frozenset(found)
