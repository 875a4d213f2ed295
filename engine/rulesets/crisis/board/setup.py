"""The position that a scenario sets up. The scenario may be unfinished."""

from collections import Counter
from collections.abc import Iterator

from engine.rulesets.crisis.board.board import Board, board_of
from engine.rulesets.crisis.board.position import Aid, Card, Chit, Position, Unit
from engine.rulesets.crisis.schema.catalogues import FACTIONS
from engine.rulesets.crisis.schema.scenario import CrisisScenario
from engine.rulesets.crisis.schema.tables import STABILITIES
from model.geometry.shapes import pair


def starting_position(scenario: CrisisScenario) -> Position:
    board, options = board_of(scenario), scenario.options
    areas = board.areas
    cards = {
        power: _card(scenario, board, power)
        for power, record in scenario.powers.items()
        if not record.surrendered and not _is_outside_the_theatres(scenario, board, power)
    }

    def active(power: str | None) -> str | None:
        return power if power in cards else None

    units = _units(scenario, board, cards)
    on_the_map = {unit.type for area in board.divided for unit in units.get(area, ())}
    is_global = options.war_status == "global_war"
    return Position(
        cards=cards,
        control={key: active(areas[key].owner) for key in board.lands},
        units=units,
        sea_bases={key: active(areas[key].base_owner) for key in board.bases if key in board.seas},
        resources={
            key: tuple(filter(scenario.resources.__contains__, Counter(found).elements()))
            for key in board.lands
            if (found := areas[key].resources)
        },
        damage=tuple(
            (key, resource)
            for key in board.lands
            for resource, count in areas[key].damaged.items()
            for _ in range(min(count, areas[key].resources.get(resource, 0)))
        ),
        favours={key: power for key in board.lands if (power := active(areas[key].favours))},
        civil_wars=tuple(
            key for key in board.lands if areas[key].civil_war and not areas[key].divided
        ),
        lands_divided=all(board.faction_markers.get(side) in on_the_map for side in FACTIONS),
        aid=tuple(
            Aid(key, given.faction, patron)
            for key in board.lands
            for given in areas[key].aid
            if (patron := active(given.power))
            for _ in range(given.count)
        ),
        alliances=_alliances(scenario, cards),
        wars=tuple(sorted({*_named_pairs(scenario, cards, "enemies")})),
        war_status=options.war_status,
        last_turn=min(options.turns(), options.global_war_turns) if is_global else options.turns(),
        surprised=tuple(side for side, record in scenario.sides.items() if record.surprised),
        intel=active(options.intel_holder) if options.intel else None,
        lots=tuple(cards),
        cup=tuple(chit for power in cards for chit in _in_the_cup(scenario, board, power)),
        track=tuple(chit for power in cards for chit in _boxed(scenario, board, power, "track")),
    )


def _is_outside_the_theatres(scenario: CrisisScenario, board: Board, power: str) -> bool:
    return bool(scenario.options.theatres) and not board.homes[power]


def _card(scenario: CrisisScenario, board: Board, power: str) -> Card:
    record = scenario.powers[power]
    unit_in_reserve = next(_boxed(scenario, board, power, "reserve"), None)
    return Card(
        commitment=record.commitment,
        instability=STABILITIES.index(record.stability),
        pool=tuple(sorted(chit.unit for chit in _boxed(scenario, board, power, "pool"))),
        reserve=Chit(record.reserve, power) if record.reserve else unit_in_reserve,
        failed_action=record.failed_action or "",
        failed_cubes=record.failed_cubes if record.failed_action else 0,
        extra_builds=record.extra_builds,
    )


def _boxed(scenario: CrisisScenario, board: Board, power: str, box: str) -> Iterator[Chit]:
    for force in scenario.forces.values():
        if force.box == box and force.power == power and force.unit in board.kinds:
            yield from [Chit("unit", power, board.kinds[force.unit].plain)] * force.count


def _in_the_cup(scenario: CrisisScenario, board: Board, power: str) -> Iterator[Chit]:
    record = scenario.powers[power]
    yield from [Chit("flag", power)] * record.flags_in_cup
    yield from [Chit("offensive", power)] * record.offensives_in_cup
    yield from _boxed(scenario, board, power, "cup")


def _units(
    scenario: CrisisScenario, board: Board, cards: dict[str, Card]
) -> dict[str, tuple[Unit, ...]]:
    units: dict[str, tuple[Unit, ...]] = {}
    for force in scenario.forces.values():
        if force.area and force.area in board.areas and force.unit in board.kinds:
            is_minor = board.kinds[force.unit].role == "minor_army"
            if is_minor or force.power in cards:
                unit = Unit(None if is_minor else force.power, force.unit)
                units[force.area] = units.get(force.area, ()) + (unit,) * force.count
    return units


def _named_pairs(
    scenario: CrisisScenario, cards: dict[str, Card], relation: str
) -> Iterator[tuple[str, str]]:
    for power in cards:
        for other in getattr(scenario.powers[power], relation):
            if other in cards and other != power:
                yield pair(power, other)


def _alliances(scenario: CrisisScenario, cards: dict[str, Card]) -> tuple[tuple[str, ...], ...]:
    alliances: tuple[tuple[str, ...], ...] = ()
    for first, second in _named_pairs(scenario, cards, "allies"):
        alliances = merged(alliances, first, second)
    return alliances


def merged(
    alliances: tuple[tuple[str, ...], ...], first: str, second: str
) -> tuple[tuple[str, ...], ...]:
    """The alliances once these two powers, each with its allies, are one."""
    joined = [each for each in alliances if first in each or second in each]
    members = tuple(sorted({first, second}.union(*joined)))
    return (*(each for each in alliances if each not in joined), members)
