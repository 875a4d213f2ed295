"""What bears on a battle in a position: strengths, shifts and support."""

import math
from collections.abc import Iterator, Sequence

from engine.rulesets.operational.board.position import Battle, Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.combat.engagement import Engagement, Shift, Strength
from engine.rulesets.operational.schema.board import Defences
from engine.rulesets.operational.supply.headquarters import attack_bonus
from engine.rulesets.operational.supply.lines import Lines
from model.schema.record import name_of

DEFENCE_SHIFTS: dict[Defences, int] = {"improved": 1, "fortified": 2}


def strength_of(game: War, unit: Unit, factor: int) -> Strength:
    kind = game.types[unit.type]
    draws = kind.untried if kind.untried and unit.strength is None else (unit.strength,)
    return tuple(kind.factors(unit.lost, each, unit.is_hardened)[factor] for each in draws)


def attack_share(is_heavy: bool, is_hard_city: bool, is_supplied: bool) -> float:
    return (0.5 if is_heavy and is_hard_city else 1) * (1 if is_supplied else 0.5)


def attack_strength(game: War, unit: Unit, area: str) -> Strength:
    city = game.board.cities.get(area)
    is_hard = city is not None and city.is_hard
    share = attack_share(game.types[unit.type].is_heavy, is_hard, unit.supply == "supplied")
    return tuple(each * share for each in strength_of(game, unit, 0))


def defence_strengths(game: War, area: str) -> tuple[Strength, ...]:
    return tuple(strength_of(game, unit, 1) for unit in game.stack_in(area))


def ground_shifts(game: War, area: str) -> Iterator[Shift]:
    """Those that hold against any attacker."""
    if shifts := game.board.terrain[area].shifts:
        yield Shift(
            name_of(game.scenario.terrains, game.scenario.areas[area].terrain or ""), -shifts
        )
    if (city := game.board.cities.get(area)) and city.is_hard:
        yield Shift("Hard city", -1)
    if defences := game.position.defences.get(area):
        yield Shift(f"{defences.capitalize()} defence", -DEFENCE_SHIFTS[defences])


def faction_shifts(game: War, power: str, area: str) -> Iterator[Shift]:
    is_cold = game.weather_at(area) == "extreme_cold" and game.options.cold_shifts
    if is_cold and game.scenario.powers[power].unready_for_winter:
        yield Shift("Extreme cold", -game.options.cold_shifts)
    for card in game.cards_of(power):
        if card.shifts:
            yield Shift(card.name or "Card", card.shifts)


def river_shifts(game: War, area: str, attackers: Sequence[Unit]) -> int:
    crossings = game.board.crossings[area]
    return min((crossings[unit.hex].shifts for unit in attackers), default=0)


def attackers_of(game: War, battle: Battle) -> list[Unit]:
    beside = game.board.crossings[battle.hex]
    return [unit for unit in game.named(battle.attackers) if unit.hex in beside]


def support_dice(game: War, battle: Battle, power: str, for_attack: bool) -> int:
    aircraft = [
        key
        for mission in game.position.missions
        if (mission.kind, mission.hex) == ("support", battle.hex)
        for key in mission.aircraft
    ]

    def strike(unit_ids: Sequence[str]) -> int:
        units = game.named(unit_ids)
        own = (each for each in units if game.are_friends(power, each.power) == for_attack)
        return sum(game.types[unit.type].strike for unit in own)

    from_the_air = strike(aircraft)
    if game.weather_at(battle.hex) != "clear":
        from_the_air = math.ceil(from_the_air / 2)
    return from_the_air + strike(battle.fleets)


def engagement(game: War, power: str, battle: Battle) -> Engagement:
    area, attackers = battle.hex, attackers_of(game, battle)
    bonus = attack_bonus(Lines(game, power), battle) if battle.bonus is None else battle.bonus
    shifts = (
        *ground_shifts(game, area),
        Shift("River", -river_shifts(game, area, attackers)),
        Shift("Headquarters", bonus),
        *faction_shifts(game, power, area),
    )
    return Engagement(
        game.scenario.combat_table,
        game.options,
        tuple(attack_strength(game, unit, area) for unit in attackers),
        defence_strengths(game, area),
        tuple(shift for shift in shifts if shift.columns),
        support_dice(game, battle, power, for_attack=True),
        support_dice(game, battle, power, for_attack=False),
        any((each.kind, each.hex) == ("drop", area) for each in game.position.missions),
    )
