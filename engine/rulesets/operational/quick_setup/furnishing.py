"""Gives factions that have only land their armies, points and a way to win."""

import math
from collections.abc import Callable, Iterator, Mapping

from engine.play.dice import Dice
from engine.rulesets.operational.air.flying import is_fighter, strike_of
from engine.rulesets.operational.board.board import Board
from engine.rulesets.operational.board.setup import starting_position
from engine.rulesets.operational.game import OperationalGame
from engine.rulesets.operational.quick_setup.network import with_cities, with_railways
from engine.rulesets.operational.schema.board import Formation
from engine.rulesets.operational.schema.boxes import AVAILABLE, FORCE_POOL
from engine.rulesets.operational.schema.points import Points
from engine.rulesets.operational.schema.scenario import OperationalScenario
from engine.rulesets.operational.schema.units import OperationalUnit
from engine.rulesets.operational.supply.lines import Lines
from model.edits.items import delete_items, unused_id
from model.edits.values import EditError
from model.schema.conditions import AllOf, CapitalsHeld, Leads, Round
from model.schema.goals import VictoryRule
from model.starts.territories.realms import Realm

TURNS = 12
_FEWEST_CORPS, _MOST_CORPS = 3, 30
_CORPS_PER_ARMOURED, _CORPS_PER_HEADQUARTERS, _CORPS_PER_WING = 3, 10, 5
_EXPOSED = 3
"""A headquarters this near to the border has a corps with it."""

Placing = tuple[str, dict[str, object]]


def furnish(scenario: OperationalScenario, realms: Mapping[str, Realm]) -> OperationalScenario:
    # These were for factions that have gone.
    for collection in ("nations", "cards"):
        scenario = delete_items(scenario, collection, scenario.collection(collection))
    for realm in realms.values():
        if not scenario.is_passable(scenario.areas[realm.lands[0]]):
            raise EditError("A capital would lie in barred terrain. Choose other capitals.")
    scenario = with_railways(with_cities(scenario.changed(reinforcements=()), realms), realms)
    game = OperationalGame(scenario, starting_position(scenario), Dice(0))
    borders = {
        power: _border(game.board, scenario, power, realm) for power, realm in realms.items()
    }
    longest = max(border.bit_count() for border in borders.values())
    corps = min(max(math.ceil(longest / 2), _FEWEST_CORPS), _MOST_CORPS)
    forces: dict[str, Formation] = {}
    powers = dict(scenario.powers)
    for power, realm in realms.items():
        due = round(corps * realm.share)
        for unit, place in _army(game, power, realm, borders[power], due):
            force = Formation.model_validate({"power": power, "unit": unit, **place})
            forces[unused_id(forces, f"{power}-{unit}")] = force
        staffs = math.ceil(due / _CORPS_PER_HEADQUARTERS)
        powers[power] = powers[power].changed(
            points=Points(personnel=1, equipment=1, fuel=1, offensive=2 * staffs),
            income=Points(personnel=math.ceil(due / 6), equipment=staffs, fuel=staffs / 2),
            air_recovery=2 * math.ceil(due / _CORPS_PER_WING),
        )
    return scenario.changed(
        forces=forces,
        powers=powers,
        calendar=scenario.calendar.changed(turns=TURNS),
        victory=_victory_rules(scenario),
    )


def _border(board: Board, scenario: OperationalScenario, power: str, realm: Realm) -> int:
    """Its hexes that are nearest to an enemy's."""
    side, land = scenario.side_of(power), board.bits(realm.lands) & board.land
    hostile = board.where(lambda area: area.owner and scenario.side_of(area.owner) != side)
    near = board.ground.nearest(hostile, land) or board.sky.nearest(hostile, land) or land
    outside = board.land & ~board.where(lambda area: scenario.side_of(area.owner or "") == side)
    return land & board.ground.spread(outside) & board.ground.flood(near, steps=3) or near


def _best(scenario: OperationalScenario, test: Callable[[OperationalUnit], object]) -> str | None:
    able = [key for key, kind in scenario.units.items() if test(kind)]
    return max(able, key=lambda key: _merit(scenario.units[key]), default=None)


def _merit(kind: OperationalUnit) -> float:
    return kind.steps[0].attack + kind.air_strength + kind.strike + kind.is_strategic


def _is_corps(kind: OperationalUnit) -> bool:
    is_regular = not (kind.is_garrison or kind.is_partisan or kind.assembled_from or kind.remnant)
    return kind.kind == "combat" and kind.size == "medium" and is_regular


def _army(
    game: OperationalGame, power: str, realm: Realm, border: int, corps: int
) -> Iterator[Placing]:
    scenario, board = game.scenario, game.board
    infantry = _best(scenario, lambda kind: _is_corps(kind) and kind.mobility == "leg") or _best(
        scenario, lambda kind: kind.kind == "combat" and kind.steps[0].movement
    )
    if infantry is None:
        raise EditError("Quick set-up needs a type of ground unit that can move. Add one first.")
    armour = _best(scenario, lambda kind: _is_corps(kind) and kind.mobility == "motorised")
    land = board.bits(realm.lands) & Lines(game, power).supplied()
    # A unit on the border itself would cut the railways on the far side.
    rings = [ring & land for ring in board.ground.rings(border, board.bits(realm.lands))]
    rows = [board.hexes(ring) for ring in (*rings[1:], rings[0]) if ring] or [realm.lands[:1]]
    staff = _best(scenario, lambda kind: kind.kind == "headquarters")
    seats = _staff_seats(game, power, realm, border, corps) if staff else []
    exposed = board.ground.flood(border, steps=_EXPOSED)
    taken = list(dict.fromkeys((realm.lands[0], *board.hexes(board.bits(seats) & exposed))))
    for number, city in enumerate(taken, 1):
        yield infantry, {"area": city, "name": str(number)}
    wanted = [infantry] * (corps - len(taken)) + [armour or infantry] * math.ceil(
        corps / _CORPS_PER_ARMOURED
    )
    for unit in wanted:
        free = next(
            (found for row in rows if (found := [key for key in row if key not in taken])), None
        )
        if free:
            *_, farthest = (
                ring for ring in board.sky.rings(board.bits(taken)) if ring & board.bits(free)
            )
            taken.append(board.hexes(farthest & board.bits(free))[0])
            yield unit, {"area": taken[-1], "name": str(len(taken))}
    yield infantry, {"box": FORCE_POOL, "count": math.ceil(corps / 3)}
    if staff:
        for city in seats:
            yield staff, {"area": city}
    fighter = _best(scenario, lambda kind: kind.kind == "air" and is_fighter(kind))
    for wing in (fighter, _best(scenario, lambda kind: kind.kind == "air" and strike_of(kind))):
        if wing:
            yield wing, {"box": AVAILABLE, "count": math.ceil(corps / _CORPS_PER_WING)}


def _staff_seats(
    game: OperationalGame, power: str, realm: Realm, border: int, corps: int
) -> list[str]:
    """The supplied cities nearest to the border, and only then those on it."""
    board = game.board
    cities = Lines(game, power).supplied_cities & board.bits(realm.lands)
    forward = [key for ring in board.sky.rings(border) for key in board.hexes(ring & cities)]
    forward.sort(key=lambda key: bool(border & board.bit(key)))
    return forward[: math.ceil(corps / _CORPS_PER_HEADQUARTERS)]


def _victory_rules(scenario: OperationalScenario) -> dict[str, VictoryRule]:
    sides = [scenario.powers_of(side) for side in scenario.playing_sides()]
    capitals = CapitalsHeld(value=len(scenario.powers) - min(map(len, sides)))
    lead = Leads(measures=("objectives", "enemy_steps_lost"))
    return {
        "conquest": VictoryRule(name="Conquest", when=capitals),
        "objectives": VictoryRule(
            name="Most objectives", when=AllOf(of=(Round(value=TURNS), lead))
        ),
        "stalemate": VictoryRule(name="Stalemate", result="draw", when=Round(value=TURNS)),
    }
