"""Who is whose friend or enemy, and what each power controls, cares about and scores."""

from collections.abc import Mapping

from engine.rulesets.crisis.board.world import POLITICS, World, remembered
from model.geometry.shapes import pair

NEUTRAL_RESISTANCE = 1


def opposes(game: World, power: str, other: str) -> bool:
    return game.board.ideology[power] != game.board.ideology[other]


@remembered(POLITICS)
def enemies(game: World, power: str) -> tuple[str, ...]:
    wars = game.position.wars
    return tuple(other for other in game.board.ideology if pair(power, other) in wars)


def alliance(game: World, power: str) -> tuple[str, ...]:
    """The power and its allies."""
    return next((each for each in game.position.alliances if power in each), (power,))


@remembered(POLITICS)
def friends(game: World, power: str) -> tuple[str, ...]:
    """The power itself, and then its allies if they and it are belligerent."""
    allies = alliance(game, power) if enemies(game, power) else ()
    return (power, *(ally for ally in allies if ally != power and enemies(game, ally)))


def may_go_to_war(game: World, power: str, other: str) -> bool:
    return (
        other in game.position.cards
        and opposes(game, power, other)
        and other not in enemies(game, power)
        and pair(power, other) not in game.position.truces
    )


@remembered(POLITICS)
def _holdings(game: World) -> Mapping[str | None, list[str]]:
    held: dict[str | None, list[str]] = {power: [] for power in (None, *game.board.ideology)}
    control = game.position.control
    for area in game.board.lands:
        held[control[area]].append(area)
    return held


def controlled(game: World, power: str | None) -> list[str]:
    return _holdings(game)[power]


@remembered(POLITICS)
def friendly_lands(game: World, power: str) -> frozenset[str]:
    return frozenset().union(*(controlled(game, friend) for friend in friends(game, power)))


def base_owner(game: World, area: str) -> str | None:
    return game.position.sea_bases.get(area) or game.position.control.get(area)


@remembered(POLITICS)
def friendly_bases(game: World, power: str) -> frozenset[str]:
    own = friends(game, power)
    return frozenset(area for area in game.board.bases if base_owner(game, area) in own)


@remembered(POLITICS)
def ports(game: World, power: str) -> frozenset[str]:
    """The friendly ones."""
    board = game.board
    at_sea = friendly_bases(game, power) & board.naval_bases & board.seas
    return (friendly_lands(game, power) & board.coasts) | at_sea


@remembered(POLITICS)
def airfields(game: World, power: str) -> frozenset[str]:
    """The friendly ones."""
    return friendly_lands(game, power) | friendly_bases(game, power)


def is_country(game: World, area: str) -> bool:
    """A lost colony is one, and so is a home area with a neutral cube or no power left."""
    board = game.board
    original = board.home_of.get(area)
    if original is None:
        return area not in board.seas
    controller = game.position.control[area]
    return controller != original and (
        controller is None or board.areas[area].colony or original not in game.position.cards
    )


def is_ungarrisoned_country(game: World, area: str) -> bool:
    if not is_country(game, area):
        return False
    controller, kinds = game.position.control[area], game.board.kinds
    return controller is None or not any(
        unit.power == controller and kinds[unit.type].element == "land"
        for unit in game.units_in(area)
    )


def resistance(game: World, area: str) -> int:
    has_neutral_cube = area in game.board.home_of and game.position.control[area] is None
    return NEUTRAL_RESISTANCE if has_neutral_cube else game.board.areas[area].resistance


@remembered(POLITICS)
def own_interests(game: World, power: str) -> frozenset[str]:
    board, position = game.board, game.position
    held = controlled(game, power)
    found = set(held).union(*(board.adjacent[area] for area in held))
    for area in held:
        if board.home_of.get(area) == power:
            for sea in board.seas.intersection(board.adjacent[area]):
                found.update(shore for shore in board.adjacent[sea] if shore not in board.seas)
    found.update(aid.area for aid in position.aid if aid.power == power)
    found.update(sea for sea, owner in position.sea_bases.items() if owner == power)
    return frozenset(found)


@remembered(POLITICS)
def interests(game: World, power: str) -> frozenset[str]:
    return frozenset().union(*(own_interests(game, ally) for ally in alliance(game, power)))


def cubes(game: World, area: str) -> int:
    return game.board.areas[area].cubes_under(game.position.control[area])


@remembered(POLITICS)
def score(game: World, power: str) -> int:
    abroad = sum(cubes(game, area) for area in controlled(game, power))
    lost = sum(cubes(game, area) for area, home in game.board.home_of.items() if home == power)
    return abroad - lost + game.scenario.powers[power].extra_points


def ideology_score(game: World, ideology: str) -> int:
    return sum(score(game, power) for power, its in game.board.ideology.items() if its == ideology)
