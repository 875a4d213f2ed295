"""What aircraft can reach and do, and what becomes of them."""

import math

from engine.rulesets.operational.board.position import Mission, MissionKind, Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.schema.boxes import DESTROYED
from engine.rulesets.operational.schema.units import OperationalUnit
from engine.rulesets.operational.weather import WINTRY

PACKET = 2
BOMBING: tuple[MissionKind, ...] = ("airfield", "anchorage", "industry")
MISSION_NAMES: dict[str, str] = {
    "support": "close support",
    "airfield": "airfield attack",
    "anchorage": "port bombing",
    "industry": "strategic bombing",
    "supply": "air supply",
    "airlift": "airlift",
    "drop": "paradrop",
}


def is_fighter(kind: OperationalUnit) -> bool:
    return kind.air_class in ("fighter", "fighter_bomber")


def strike_of(kind: OperationalUnit) -> int:
    return 0 if kind.air_class in ("fighter", "heavy_bomber", "transport") else kind.strike


def air_bases(game: War, power: str) -> int:
    return game.cities_of(power)[0] & ~game.front(power).zone_bits


def range_of(game: War, unit: Unit) -> int:
    hexes: int = getattr(game.options, f"{game.types[unit.type].range}_range")
    is_held_back = unit.is_air_reserve and game.options.special_missions
    return math.ceil(hexes * game.options.reserve_range / 100) if is_held_back else hexes


def raid_strength(game: War, unit: Unit, kind: MissionKind, area: str, at_night: bool) -> float:
    board, model = game.board, game.types[unit.type]
    bombs = model.bomb
    if game.options.special_missions and (model.air_class == "heavy_bomber" or bombs == 0.5):
        near = board.sky.flood(air_bases(game, unit.power), steps=range_of(game, unit) // 2)
        bombs *= 2 if near & board.bit(area) else 1
    if at_night:
        return bombs / 2
    can_strike = kind == "airfield" and game.weather_at(area) not in WINTRY
    return max(bombs, strike_of(model) if can_strike else 0)


def find_mission(
    game: War, kind: str, area: str, power: str, is_friendly: bool = True
) -> int | None:
    for index, mission in enumerate(game.position.missions):
        is_same = mission.kind == kind and mission.hex == area
        if is_same and game.are_friends(power, mission.power) == is_friendly:
            return index
    return None


def set_mission(game: War, index: int | None, mission: Mission) -> None:
    missions = game.position.missions
    at = len(missions) if index is None else index
    game.position.missions = (*missions[:at], mission, *missions[at + 1 :])


def turn_back(game: War, index: int, unit: Unit, is_damaged: bool, is_lost: bool = False) -> None:
    """Take an aircraft out of a mission. Its cargo stays where it was."""
    mission = game.position.missions[index]
    pairs = zip(mission.aircraft, mission.cargo, strict=False)
    set_mission(
        game,
        index,
        mission._replace(
            aircraft=tuple(key for key in mission.aircraft if key != unit.id),
            cargo=tuple(cargo for key, cargo in pairs if key != unit.id),
            escort="" if mission.escort == unit.id else mission.escort,
            interceptors=tuple(key for key in mission.interceptors if key != unit.id),
        ),
    )
    if is_damaged or is_lost:
        game.put(unit._replace(lost=1, box=DESTROYED if is_lost else unit.box))
