"""The position as designed, before any card is dealt."""

from engine.rulesets.influence.board.board import board_of
from engine.rulesets.influence.board.position import LOCAL, Arena, Player, Position
from engine.rulesets.influence.schema.scenario import InfluenceScenario


def starting_position(scenario: InfluenceScenario) -> Position:
    region_of = board_of(scenario).region_of
    return Position(
        {seat: _starting_player(scenario, seat) for seat in scenario.seats()},
        starting_arenas(scenario),
        {
            key: area.owner
            for key, area in scenario.playable_areas().items()
            if key not in region_of
        },
        tuple(scenario.seats()),
    )


def starting_arenas(scenario: InfluenceScenario) -> dict[str, Arena]:
    """The scenario may be unfinished."""
    board, seats, powers = board_of(scenario), scenario.seats(), scenario.powers
    arenas = {}
    for key, region in scenario.regions.items():
        own = [
            power for power in region.cubes if power in powers for _ in range(region.cubes[power])
        ]
        temporary = tuple(power for power in region.temporary_cubes if power in powers)
        arenas[key] = Arena(
            (*own, *[LOCAL] * region.local_cubes),
            region.permanent_slots,
            temporary[: len(region.temporary_slots)],
            {},
            pile=tuple(
                each for each in board.countries[key] if scenario.areas[each].owner not in seats
            ),
        )
    for force in scenario.forces.values():
        place = board.region_of.get(force.area or "")
        if place and force.power and force.power in powers:
            arenas[place] = arenas[place].with_armies(force.power, force.count)
    return arenas


def starting_allies(scenario: InfluenceScenario, power: str) -> tuple[str, ...]:
    return tuple(key for key in board_of(scenario).region_of if scenario.areas[key].owner == power)


def starting_points(scenario: InfluenceScenario, seat: str) -> int:
    power, absent = scenario.powers[seat], sum(each.non_player for each in scenario.powers.values())
    return power.points + absent * power.points_per_non_player


def _starting_player(scenario: InfluenceScenario, seat: str) -> Player:
    power, allies = scenario.powers[seat], starting_allies(scenario, seat)
    production = {
        key: power.production[key].start if key in power.production else 0
        for key in scenario.resources
    }
    return Player(
        starting_points(scenario, seat),
        power.money,
        {key: min(amount, scenario.resources[key].cap) for key, amount in production.items()},
        production,
        power.deck.cards(),
        focus=scenario.options.opening_focus or "",
        allies=allies,
        investments=tuple(key for key in allies if scenario.areas[key].invested),
        bases=tuple(key for key in allies if scenario.areas[key].bases),
        assets=tuple(
            key for key, asset in scenario.assets.items() if seat in (asset.powers or (seat,))
        ),
    )
