"""Turns units on the map into the rosters that the rules of fire read."""

from collections.abc import Sequence

from engine.rulesets.conquest.board.units import Unit, with_cargo
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.engagement import Combatant, Engagement, Roster
from engine.rulesets.conquest.schema.limits import MAX_MONEY


def muster(
    game: War, power: str, area: str, attackers: Sequence[Unit], bombarding: Sequence[Unit] = ()
) -> Engagement:
    """The battle that these units would fight in the area, wherever they stand now."""
    fighting = game.board.fighting_types
    enemies = game.enemy_units(power, area)
    has_aircraft = any(unit.type in game.board.aircraft_types for unit in attackers)
    return battlefield(game, area)._replace(
        attackers=attacking(game, area, attackers),
        defenders=defending(game, area, [unit for unit in enemies if unit.type in fighting]),
        guns=_guns(game, area, [unit for unit in enemies if unit.type not in fighting]),
        bombarding=tuple(
            Combatant(ship, "sea", game.kind(ship).bombard, _cost(game, ship))
            for ship in bombarding
            if not _is_idle(game, ship)
        ),
        surprise=has_aircraft and game.opens_with(game.options.surprise_powers, power),
    )


def battlefield(game: War, area: str) -> Engagement:
    """The rules of a battle there, with nobody in it yet."""
    options = game.options
    has_dogfights = options.dogfight and area not in game.board.seas
    return Engagement(
        (),
        (),
        bombard_victims_fire=options.bombard_victims_fire,
        guns_pick_victims=options.aa_victim == "die_for_each_aircraft",
        air_opening_fire=options.air_opening_fire,
        dogfight_value=options.dogfight_value if has_dogfights else 0,
        low_luck=options.low_luck,
    )


def muster_raid(game: War, power: str, area: str, raiders: Sequence[Unit]) -> Engagement:
    """Raiders and their escorts meet the guns, and then only such fighters as scramble."""
    return battlefield(game, area)._replace(
        attackers=attacking(game, area, raiders),
        guns=_guns(game, area, game.enemy_units(power, area)),
        air_opening_fire=False,
        dogfight_value=0,
    )


def muster_missile(game: War, launcher: Unit, area: str) -> Engagement:
    """One shot, with no reply."""
    kind = game.kind(launcher)
    missile = Combatant(launcher, kind.element, kind.missile_attack, _cost(game, launcher))
    defenders = defending(game, area, game.defenders(launcher.power, area))
    return Engagement((), defenders, bombarding=(missile,))


def attacking(game: War, area: str, units: Sequence[Unit]) -> Roster:
    terrain = game.board.terrains.get(area)
    modifier = terrain.attack if terrain else 0
    combatants = {unit: _attacker(game, unit, modifier) for unit in dict.fromkeys(units)}
    return tuple(combatants[unit] for unit in units)


def defending(game: War, area: str, units: Sequence[Unit]) -> Roster:
    terrain = game.board.terrains.get(area)
    modifier = (terrain.defence if terrain else 0) + sum(
        base.defence for base in game.bases_in(area)
    )
    at_sea = area in game.board.seas
    combatants = {unit: _defender(game, unit, modifier, at_sea) for unit in dict.fromkeys(units)}
    return tuple(combatants[unit] for unit in units)


def _guns(game: War, area: str, units: Sequence[Unit]) -> Roster:
    return defending(game, area, [unit for unit in units if game.kind(unit).anti_air])


def _attacker(game: War, unit: Unit, modifier: int) -> Combatant:
    kind = game.kind(unit)
    flies = kind.element == "air" or unit.mission == "airdrop"
    is_raider = unit.mission == "raid"
    return Combatant(
        unit,
        kind.element,
        0 if is_raider else _value(game, unit, kind.attack, modifier),
        _cost(game, unit),
        dice=kind.dice,
        strikes_first=kind.strikes_first,
        hits_aircraft=kind.hits_aircraft,
        fears_guns=flies and not kind.evades_anti_air,
        spare_hits=kind.hits - 1,
        supports=kind.supports,
        takes_support=kind.takes_support,
        hunts_submarines=kind.hunts_submarines,
        is_bomber=kind.raids,
        tags_along=is_raider,
    )


def _defender(game: War, unit: Unit, modifier: int, at_sea: bool) -> Combatant:
    kind = game.kind(unit)
    return Combatant(
        unit,
        kind.element,
        _value(game, unit, kind.defence, modifier),
        _cost(game, unit),
        strikes_first=kind.strikes_first and game.options.sub_opening_fire == "both_sides",
        hits_aircraft=kind.hits_aircraft,
        anti_air=0 if _is_idle(game, unit) else kind.anti_air,
        answers_surprise=at_sea and kind.element == "air",
        spare_hits=kind.hits - 1,
        hunts_submarines=kind.hunts_submarines,
        is_bomber=kind.raids,
    )


def _value(game: War, unit: Unit, printed: int, modifier: int) -> int:
    if printed == 0 or _is_idle(game, unit):
        return 0
    return printed if unit.type in game.board.aircraft_types else max(1, printed + modifier)


def _is_idle(game: War, unit: Unit) -> bool:
    options = game.options
    return unit.type in options.idle_units and game.opens_with(options.idle_powers, unit.power)


def _cost(game: War, unit: Unit) -> int:
    """With its cargo. What cannot be bought again counts as dearer than anything that can."""
    scenario = game.scenario
    prices = (
        scenario.list_price(part.power, part.type) if part.power else scenario.units[part.type].cost
        for part in with_cargo([unit])
    )
    return sum(MAX_MONEY if price is None else price for price in prices)
