"""Where a power may put new units and bases."""

from collections.abc import Iterator

from engine.rulesets.conquest.board.stowage import spare_decks
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.board.war import UNLIMITED, War
from engine.rulesets.conquest.decisions import Cap, Rule, most_allowed, room_caps

_TOO_NEW = Rule("placement", "The factory in {area} has not been yours since the turn began.")
_IDLE = Rule("captured factories", "The factory in {area} was captured, and produces nothing.")
_OUTPUT = Rule("factory limit", "The factory in {area} can place {most} more in this turn.")
_HOME_SHARE = Rule(
    "home share",
    "At most half of a turn's units appear outside the home country, so {most} more can now. "
    "Place units at home first.",
)
_HOSTILE_SEA = Rule("placement", "Enemy ships are in {area}.")
_NO_DECK = Rule("placement", "{area} has room for {most} new aircraft on your new carriers.")
_JUST_TAKEN = Rule("placement", "{area} has not been yours since the turn began.")
_ONE_EACH = Rule("placement", "{area} can hold only one {item}.")
_NOT_A_SITE = Rule("factory sites", "{area} is not one of your factory sites.")


def just_placed(power: str, unit_type: str) -> Unit:
    """Spent without having moved or fought, which no older unit is."""
    return Unit(power, unit_type, spent=True)


def factories_of(game: War, power: str) -> list[str]:
    builders = game.position.factory_builders
    return [area for area in game.board.lands if area in builders and game.owner(area) == power]


def output(game: War, power: str, factory: str) -> int:
    """How many units the factory can place in a turn."""
    record = game.board.areas[factory]
    is_original = record.owner == power and bool(game.scenario.factories_in(factory))
    if is_original and game.options.factory_limit == "new_and_captured":
        return UNLIMITED
    return max(1, record.value)


def factory_caps(game: War, power: str, factory: str) -> Iterator[Cap]:
    turn = game.position.turns[power]
    if factory in turn.gained or factory in turn.factories_built:
        yield Cap(0, _TOO_NEW, factory)
    if game.options.captured_factories_idle and game.position.factory_builders[factory] != power:
        yield Cap(0, _IDLE, factory)
    yield Cap(output(game, power, factory) - turn.placed_at.count(factory), _OUTPUT, factory)


def working_factories(game: War, power: str) -> list[str]:
    factories = factories_of(game, power)
    return [area for area in factories if most_allowed(factory_caps(game, power, area))]


def outlets(game: War, unit_type: str, factory: str) -> list[str]:
    """The areas in which the factory might put the type down."""
    element, seas = game.board.types[unit_type].element, game.board.seas_beside[factory]
    if element == "sea":
        return list(seas)
    on_carriers = element == "air" and game.options.place_fighters_on_new_carriers
    return [factory, *seas] if on_carriers else [factory]


def placement_caps(game: War, power: str, unit_type: str, factory: str, area: str) -> Iterator[Cap]:
    yield from factory_caps(game, power, factory)
    yield from room_caps(game, unit_type, area)
    home = game.board.homes[power]
    if game.options.home_share and factory not in home:
        placed_at = game.position.turns[power].placed_at
        yield Cap(sum(1 if place in home else -1 for place in placed_at), _HOME_SHARE)
    if area == factory:
        return
    if game.enemy_units(power, area) and not game.options.place_in_hostile_sea:
        yield Cap(0, _HOSTILE_SEA)
    if unit_type in game.board.aircraft_types:
        new = [
            unit for unit in game.own_units(power, area) if unit == just_placed(power, unit.type)
        ]
        yield Cap(min(spare_decks(game.board.types, new), game.spare_decks(power, area)), _NO_DECK)


def site_caps(game: War, power: str, base: str, area: str) -> Iterator[Cap]:
    """For building a base on land that the power owns."""
    if not game.held_all_turn(power, area):
        yield Cap(0, _JUST_TAKEN)
    produces = game.scenario.bases[base].produces
    is_there = game.has_factory(area) if produces else base in game.position.bases[area]
    yield Cap(0 if is_there else 1, _ONE_EACH)
    record = game.board.areas[area]
    is_site = power == record.owner or power in record.factory_site_for
    if produces and game.options.factory_sites and not is_site:
        yield Cap(0, _NOT_A_SITE)


def building_sites(game: War, power: str, base: str) -> list[str]:
    own_land = (area for area in game.areas_of(power) if area not in game.board.seas)
    return [area for area in own_land if most_allowed(site_caps(game, power, base, area))]
