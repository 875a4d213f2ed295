"""Aircraft and paratroops in the air, and the guns that they pass."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.play.steps import Step
from engine.rulesets.conquest.board.units import Mission, Unit, by_type, with_cargo
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.capture import capture
from engine.rulesets.conquest.combat.fire import roll_to_hit
from engine.rulesets.conquest.combat.muster import is_air_surprise
from engine.rulesets.conquest.combat.raids import is_raid_target
from engine.rulesets.conquest.decisions import Cap, Rule, room_caps, truce_caps, truce_rule
from engine.rulesets.conquest.economy.restraint import restraint_caps, strike_at_money
from engine.rulesets.conquest.movement.airlift import deplane, passenger_caps
from engine.rulesets.conquest.movement.landing import Landings, is_airfield
from engine.rulesets.conquest.movement.moves import (
    IMPASSABLE,
    NO_ENTRY,
    PEACEFUL,
    RANGE,
    UNPAID_TOLL,
    Moves,
    Path,
)

_NO_TARGET = Rule("aircraft", "{area} holds no enemy for {item} to attack.")
_NO_RETURN = Rule("aircraft", "Only {most} of those could land again after reaching {area}.")
_NO_AIRFIELD = Rule(
    "aircraft", "{item} lands only where its side has held the ground since the turn began."
)
_NO_DECK = Rule("carriers", "Carriers in or near {area} have room for only {most}.")
_NO_RAID = Rule("raids", "Only a raiding type can raid, in the combat move, at an enemy factory.")
_NO_ESCORT = Rule(
    "escorts", "Where fighters may scramble, a fighter can escort a raid that has been ordered."
)
_NO_DROP = Rule("paratroops", "Paratroops fly from land to land, instead of any other move.")


def sky_caps(
    moves: Moves, unit_type: str, path: Path, reach: int, toll_on_arrival: int = 0
) -> Iterator[Cap]:
    """For the areas flown over, short of the last."""
    if len(path) - 1 > reach:
        yield Cap(0, RANGE)
    money = moves.game.position.money[moves.power] - toll_on_arrival
    for area in _passed(path):
        if area not in moves.closed_skies:
            continue
        money -= moves.toll(area, on_foot=False)
        if moves.game.neutral_rule(area) == "impassable":
            yield Cap(0, IMPASSABLE, area)
        elif not moves.combat:
            yield Cap(0, PEACEFUL, area)
        elif truce := truce_rule(moves.game, moves.power, area, unit_type):
            yield Cap(0, truce, area)
        elif money < 0:
            yield Cap(0, UNPAID_TOLL, area)


def arrival_caps(
    moves: Moves, landings: Landings, flight: Sequence[Unit], path: Path, mission: Mission
) -> Iterator[Cap]:
    """Each flight of the combat move ends in an attack, and each other in a landing."""
    game, power, unit_type, area = moves.game, moves.power, flight[0].type, path[-1]
    if game.is_barred(power, area, unit_type):
        yield Cap(0, NO_ENTRY)
    if mission == "raid" and not may_raid(moves, unit_type, area):
        yield Cap(0, _NO_RAID)
    elif mission == "escort" and not may_escort(moves, unit_type, area):
        yield Cap(0, _NO_ESCORT)
    elif moves.combat:
        yield from truce_caps(game, power, area, unit_type)
        if mission == "raid":
            yield from restraint_caps(game, power)
        if mission == "attack" and not game.enemy_units(power, area):
            yield Cap(0, _NO_TARGET)
        if game.neutral_rule(area) == "impassable":
            yield Cap(0, IMPASSABLE)
        left = moves.reach(flight[0], path[0]) - len(path) + 1
        yield Cap(landings.room(flight, path[0], area, left), _NO_RETURN)
    else:
        yield from room_caps(game, unit_type, area)
        yield from passenger_caps(moves, flight[0], area)
        if area in moves.board.seas:
            yield Cap(landings.room(flight, path[0], area, 0), _NO_DECK)
        elif not is_airfield(game, power, unit_type, area):
            yield Cap(0, _NO_AIRFIELD)


def may_raid(moves: Moves, unit_type: str, area: str) -> bool:
    kind = moves.types[unit_type]
    is_raider = kind.raids and kind.element == "air"
    return moves.combat and is_raider and is_raid_target(moves.game, moves.power, area)


def may_escort(moves: Moves, unit_type: str, area: str) -> bool:
    kind, game = moves.types[unit_type], moves.game
    if not (moves.combat and game.options.scramble and kind.is_fighter and kind.attack):
        return False
    return area in game.position.turns[moves.power].raids_ordered


def drop_range(moves: Moves, unit: Unit) -> int:
    kind = moves.types[unit.type]
    return kind.airdrop if kind.element == "land" and unit.moves_left is None else 0


def airdrop_caps(moves: Moves, unit: Unit, path: Path) -> Iterator[Cap]:
    reach = drop_range(moves, unit)
    if not reach:
        yield Cap(0, _NO_DROP)
    if rule := moves.barrier(unit.type, path[-2], path[-1]):
        yield Cap(0, rule)
    yield from room_caps(moves.game, unit.type, path[-1])
    yield from sky_caps(moves, unit.type, path, reach, moves.toll(path[-1], on_foot=True))


def fly(moves: Moves, units: Sequence[Unit], path: Path, mission: Mission) -> None:
    """Aircraft fly once in each of the two moves, and paratroops once in the turn."""
    game, first = moves.game, units[0]
    if moves.combat and mission != "airdrop":
        left = moves.reach(first, path[0]) - len(path) + 1
        flown = first.rested()._replace(moves_left=left, mission=mission)
    else:
        kept: Mission = mission if moves.combat else ""
        flown = first.rested()._replace(moves_left=0, spent=True, mission=kept)
    game.remove_units(path[0], units)
    game.add_units(path[-1], [flown] * len(units))
    for area in _passed(path):
        if game.neutral_rule(area) == "toll" and not game.enemy_units(moves.power, area):
            moves.pay_toll(area, on_foot=False)
            capture(game, moves.power, area)
    if mission == "raid":
        _declare_raid(game, moves.power, path[-1])
    if mission == "airdrop":
        moves.pay_toll(path[-1], on_foot=True)
    guns = tuple((area, value) for area in _passed(path) if (value := moves.gun_value(area)))
    if guns and _is_fired_on(moves, flown, path[-1]):
        game.push(Overflight(guns, flown, len(units), path[-1]))
    else:
        deplane(game, path[-1], [flown] * len(units))


def _declare_raid(game: War, power: str, area: str) -> None:
    turn = game.position.turns[power]
    game.position.turns[power] = turn._replace(raids_ordered=(*turn.raids_ordered, area))
    strike_at_money(game, power)


def _passed(path: Path) -> list[str]:
    """Once each, and not the last, whose guns fire in the battle."""
    return [area for area in dict.fromkeys(path[1:-1]) if area != path[-1]]


def _is_fired_on(moves: Moves, flown: Unit, target: str) -> bool:
    game = moves.game
    if moves.types[flown.type].evades_anti_air or game.options.aa_overflight == "neither_move":
        return False
    if not moves.combat:
        return game.options.aa_overflight == "both_moves"
    return flown.mission != "attack" or not is_air_surprise(game, moves.power, target, [flown])


@dataclass(frozen=True)
class Overflight(Step[War]):
    """Each gun on the way fires at a flight, which stands at its destination already."""

    name = "overflight"
    guns: tuple[tuple[str, int], ...]
    unit: Unit
    count: int
    destination: str

    def run(self, game: War) -> None:
        flying = self.count
        for area, value in self.guns:
            if not flying:
                return
            if hits := roll_to_hit(game, "anti_air", area, [value] * flying):
                flying -= hits
                game.remove_units(self.destination, [self.unit] * hits)
                units = by_type(with_cargo([self.unit] * hits))
                game.note("shot_down", power=self.unit.power, area=area, units=units)
        deplane(game, self.destination, [self.unit] * flying)
