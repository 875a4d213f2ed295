"""Where a power may put new units and bases."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.rulesets.conquest.board.stowage import spare_decks
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.board.war import UNLIMITED, War
from engine.rulesets.conquest.decisions import Cap, Rule, most_allowed, room_caps
from engine.rulesets.conquest.schema.costs import Costly

_WORTH_IMPROVING = 3

_TOO_NEW = Rule("placement", "The factory in {area} has not been yours since the turn began.")
_IDLE = Rule("captured factories", "The factory in {area} was captured, and produces nothing.")
_OUTPUT = Rule("factory limit", "The factory in {area} can place {most} more in this turn.")
_HOME_SHARE = Rule(
    "home share",
    "At most half of a turn's units appear outside the home country, so {most} more can now. "
    "Place units at home first.",
)
_HOSTILE_SEA = Rule("placement", "Enemy ships are in {area}.")
_NO_DECK = Rule("placement", "{area} has room for {most} new aircraft on carriers.")
_UNABLE = Rule("factories", "The bases in {area} can build {most} more {item} in this turn.")
_NO_SHIPYARD = Rule("shipyards", "{area} lacks the base that is needed for building ships.")
_UNFIT = Rule("building sites", "{area} lacks the coast or the terrain that {item} needs.")
_JUST_TAKEN = Rule("placement", "{area} has not been yours since the turn began.")
_ONE_EACH = Rule("placement", "{area} can hold only one {item}.")
_NOT_HERE = Rule("placement", "{item} may not appear in {area}.")
_CROWDED = Rule("placement", "{area} has room for {most} more {item}.")
_NOT_A_SITE = Rule("factory sites", "{area} is not one of your factory sites.")


def just_placed(power: str, unit_type: str) -> Unit:
    """Spent without having moved or fought, which no older unit is."""
    return Unit(power, unit_type, spent=True)


def factories_of(game: War, power: str) -> list[str]:
    """For a power that needs no factories, all its land."""
    anywhere = game.scenario.powers[power].musters != "at_factories"
    sites = game.board.areas if anywhere else game.position.factory_builders
    return [area for area in game.board.lands if area in sites and game.owner(area) == power]


def output(game: War, power: str, factory: str) -> int:
    """How many units the area's working factories can place in a turn."""
    return min(UNLIMITED, sum(_outputs(game, power, factory).values()))


def _musters_in(game: War, power: str, area: str) -> bool:
    """Whether the power may place units there as if it had a factory."""
    record = game.scenario.powers[power]
    if record.musters == "at_factories":
        return False
    old = [unit for unit in game.own_units(power, area) if unit != just_placed(power, unit.type)]
    return len(old) < (record.muster_limit or UNLIMITED)


def _working_bases(game: War, power: str, area: str) -> list[str]:
    turn = game.position.turns.get(power)
    built = turn.bases_built if turn else ()
    return [base for base in game.position.bases[area] if (area, base) not in built]


def _outputs(game: War, power: str, area: str) -> dict[str, int]:
    """By base type. What needs no base is under the empty id."""
    record, bases = game.board.areas[area], game.scenario.bases
    is_unlimited = record.owner == power and game.options.factory_limit == "new_and_captured"
    usual = max(1, record.value) if record.output is None else record.output
    if record.value >= _WORTH_IMPROVING:
        usual += sum(technology.output for technology in game.technologies_of(power))
    damage = game.position.factory_damage.get(area, 0)
    outputs = {"": UNLIMITED} if _musters_in(game, power, area) else {}
    for base in _working_bases(game, power, area):
        if bases[base].produces:
            most = UNLIMITED if is_unlimited and base in record.bases else usual
            most = bases[base].output or most
            outputs[base], damage = max(0, most - damage), max(0, damage - most)
    return outputs


def launches_ships(game: War, power: str, area: str) -> bool:
    bases = (game.scenario.bases[base] for base in _working_bases(game, power, area))
    return not game.board.needs_shipyards or any(base.shipyard for base in bases)


def spare_output(
    game: War, power: str, factories: Sequence[str], taken: Sequence[str], unit_type: str
) -> int:
    """How many of a type these areas can build, with the types in `taken` shared out to suit."""
    if not game.board.has_special_factories:
        return UNLIMITED
    outputs = {
        (area, base): most
        for area in factories
        for base, most in _outputs(game, power, area).items()
    }

    def builders(wanted: str) -> frozenset[tuple[str, str]]:
        is_ship = game.board.types[wanted].element == "sea"
        return frozenset(
            (area, base)
            for area, base in outputs
            if not base or wanted in (game.scenario.bases[base].builds or [wanted])
            if (not is_ship or launches_ships(game, power, area))
        )

    # Hall's theorem: no group of bases may be asked for more than it builds.
    demands = [(builders(each), count) for each, count in Counter(taken).items()]
    groups = {builders(unit_type)}
    for able, _ in demands:
        groups |= {group | able for group in groups}
    return min(
        sum(map(outputs.__getitem__, group))
        - sum(count for able, count in demands if able and able <= group)
        for group in groups
    )


def factory_caps(game: War, power: str, factory: str) -> Iterator[Cap]:
    turn, most = game.position.turns[power], output(game, power, factory)
    is_fresh = factory in turn.gained and game.scenario.powers[power].musters != "on_all_its_land"
    if is_fresh or not (most or factory in game.position.factory_damage):
        yield Cap(0, _TOO_NEW, factory)
    yield from _idle_caps(game, power, factory)
    yield Cap(most - turn.placed_at.count(factory), _OUTPUT, factory)


def _idle_caps(game: War, power: str, area: str) -> Iterator[Cap]:
    builder = game.position.factory_builders.get(area, power)
    if game.options.captured_factories_idle and builder != power:
        yield Cap(0, _IDLE, area)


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


def may_appear(game: War, kind: Costly, area: str) -> bool:
    is_rich = area in game.board.seas or game.board.areas[area].value >= kind.least_value
    return is_rich and area not in kind.never_in and area in (kind.only_in or [area])


def is_raised(game: War, unit_type: str) -> bool:
    kind = game.board.types[unit_type]
    return kind.raised > 0 and kind.element == "land"


def sources(game: War, power: str, unit_type: str) -> list[str]:
    """The areas from which the type might be placed."""
    if is_raised(game, unit_type):
        return [area for area in game.areas_of(power) if area not in game.board.seas]
    return factories_of(game, power)


def placement_caps(game: War, power: str, unit_type: str, factory: str, area: str) -> Iterator[Cap]:
    kind = game.board.types[unit_type]
    if not may_appear(game, kind, area):
        yield Cap(0, _NOT_HERE)
    if kind.most_in_area and kind.element == "land":
        present = sum(unit.type == unit_type for unit in game.position.units[area])
        yield Cap(kind.most_in_area - present, _CROWDED)
    if not is_raised(game, unit_type):
        yield from _built_caps(game, power, unit_type, factory, area)
        return
    if not game.held_all_turn(power, area):
        yield Cap(0, _JUST_TAKEN)
    yield Cap(kind.raised - game.position.turns[power].raised.count((area, unit_type)), _CROWDED)
    yield from room_caps(game, unit_type, area)


def _built_caps(game: War, power: str, unit_type: str, factory: str, area: str) -> Iterator[Cap]:
    yield from factory_caps(game, power, factory)
    if game.board.has_special_factories:
        if game.board.types[unit_type].element == "sea" and not launches_ships(
            game, power, factory
        ):
            yield Cap(0, _NO_SHIPYARD, factory)
        turn = game.position.turns[power]
        placed = zip(turn.placed_at, turn.placed_types, strict=True)
        taken = [each for place, each in placed if place == factory]
        yield Cap(spare_output(game, power, [factory], taken, unit_type), _UNABLE, factory)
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
            unit
            for unit in game.own_units(power, area)
            if game.options.place_fighters_on_old_carriers or unit == just_placed(power, unit.type)
        ]
        yield Cap(min(spare_decks(game.board.types, new), game.spare_decks(power, area)), _NO_DECK)


def site_caps(game: War, power: str, base: str, area: str) -> Iterator[Cap]:
    """For building a base on land that the power owns."""
    if not game.held_all_turn(power, area):
        yield Cap(0, _JUST_TAKEN)
    kind, record = game.scenario.bases[base], game.board.areas[area]
    is_covered = (
        kind.produces
        and not kind.builds
        and any(other.produces and not other.builds for other in game.bases_in(area))
    )
    yield Cap(0 if is_covered or base in game.position.bases[area] else 1, _ONE_EACH)
    if not may_appear(game, kind, area):
        yield Cap(0, _NOT_HERE)
    is_inland = kind.coastal and not game.board.seas_beside[area]
    if is_inland or (kind.terrains and record.terrain not in kind.terrains):
        yield Cap(0, _UNFIT)
    if kind.produces:
        yield from _idle_caps(game, power, area)
    is_site = power == record.owner or power in record.factory_site_for
    if kind.produces and game.options.factory_sites and not is_site:
        yield Cap(0, _NOT_A_SITE)


def building_sites(game: War, power: str, base: str) -> list[str]:
    own_land = (area for area in game.areas_of(power) if area not in game.board.seas)
    return [area for area in own_land if most_allowed(site_caps(game, power, base, area))]
