"""Turns units on the map into the rosters that the rules of fire read."""

from collections.abc import Callable, Sequence

from engine.rulesets.conquest.board.units import Unit, with_cargo
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.engagement import Combatant, Engagement, Lift, Roster
from engine.rulesets.conquest.schema.limits import MAX_MONEY
from engine.rulesets.conquest.schema.special_rules import AirSurprise, CombatModifier, Surprise
from engine.rulesets.conquest.schema.units import ConquestUnit

_REMEMBERED = 2000


def muster(
    game: War, power: str, area: str, attackers: Sequence[Unit], bombarding: Sequence[Unit] = ()
) -> Engagement:
    """The battle that these units would fight in the area, wherever they stand now."""
    fighting = game.board.fighting_types
    enemies = game.enemy_units(power, area)
    return battlefield(game, area)._replace(
        attackers=attacking(game, area, attackers),
        defenders=defending(game, area, [unit for unit in enemies if unit.type in fighting]),
        guns=_guns(game, area, [unit for unit in enemies if unit.type not in fighting]),
        bombarding=tuple(
            Combatant(ship, "sea", game.kind(ship).bombard, _cost(game, ship))
            for ship in bombarding
            if not _is_idle(game, ship, area)
        ),
        surprise=is_air_surprise(game, power, area, attackers),
    )


def is_air_surprise(game: War, power: str, area: str, attackers: Sequence[Unit]) -> bool:
    flying = {unit.type for unit in attackers} & game.board.aircraft_types
    return any(game.special(AirSurprise, power, area, unit_type) for unit_type in flying)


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
        aircraft_need_hunter=options.subs_hide_from_aircraft and area in game.board.seas,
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
    return _roster(game, area, units, modifier, _attacker)


def defending(game: War, area: str, units: Sequence[Unit]) -> Roster:
    terrain = game.board.terrains.get(area)
    modifier = (terrain.defence if terrain else 0) + sum(
        base.defence for base in game.bases_in(area)
    )
    return _roster(game, area, units, modifier, _defender)


def _roster(
    game: War,
    area: str,
    units: Sequence[Unit],
    modifier: int,
    make: Callable[[War, Unit, str, int], Combatant],
) -> Roster:
    """Like units are one object, so that the bots' estimates can know rosters by identity."""
    board, position = game.board, game.position
    ground = (modifier, board.areas[area].terrain, area in board.seas)
    rules = (game.options.sub_opening_fire, *position.technologies.values())
    if len(board.combatants) > _REMEMBERED:
        board.combatants.clear()
    known = board.combatants.setdefault((make, ground, rules), {})
    if len(known) > _REMEMBERED:
        known = board.combatants[make, ground, rules] = {}
    if game.position.in_force and _has_battle_rules(game):
        known = {}
    return tuple(
        [
            known.get(unit) or known.setdefault(unit, make(game, unit, area, modifier))
            for unit in units
        ]
    )


def _has_battle_rules(game: War) -> bool:
    """They may depend on the very area and on who is in it."""
    effects = (game.board.scopes[rule].effect for rule, _ in game.position.in_force)
    return any(isinstance(effect, CombatModifier | Surprise) for effect in effects)


def _guns(game: War, area: str, units: Sequence[Unit]) -> Roster:
    return defending(game, area, [unit for unit in units if game.kind(unit).anti_air])


def _attacker(game: War, unit: Unit, area: str, modifier: int) -> Combatant:
    kind = game.kind(unit)
    flies = kind.element == "air" or unit.mission == "airdrop"
    is_raider = unit.mission == "raid"
    return Combatant(
        unit,
        kind.element,
        0 if is_raider else _value(game, unit, area, modifier, defends=False),
        _cost(game, unit),
        dice=kind.dice,
        strikes_first=kind.strikes_first,
        hits_aircraft=kind.hits_aircraft,
        fears_guns=flies and not kind.evades_anti_air,
        spare_hits=kind.hits - 1 - unit.damage,
        lifts=() if is_raider or not kind.support else _lifts(kind, defends=False),
        ambushes=bool(game.special(Surprise, unit.power, area, unit.type)),
        hunts_submarines=kind.hunts_submarines,
        is_bomber=kind.raids,
        tags_along=is_raider,
        falls_last=game.options.transports_last and kind.is_transport,
        hides=game.options.subs_hide_from_aircraft and kind.escapes,
    )


def _defender(game: War, unit: Unit, area: str, modifier: int) -> Combatant:
    kind = game.kind(unit)
    is_mutual = game.options.sub_opening_fire == "both_sides"
    return Combatant(
        unit,
        kind.element,
        _value(game, unit, area, modifier, defends=True),
        _cost(game, unit),
        dice=kind.defence_dice,
        strikes_first=kind.defends_first or (kind.strikes_first and is_mutual),
        hits_aircraft=kind.hits_aircraft,
        anti_air=0 if kind.anti_air and _is_idle(game, unit, area) else kind.anti_air,
        answers_surprise=area in game.board.seas and kind.element == "air",
        spare_hits=kind.hits - 1 - unit.damage,
        lifts=_lifts(kind, defends=True) if kind.support else (),
        hunts_submarines=kind.hunts_submarines,
        is_bomber=kind.raids,
        falls_last=game.options.transports_last and kind.is_transport,
        hides=game.options.subs_hide_from_aircraft and kind.escapes,
    )


def _lifts(kind: ConquestUnit, defends: bool) -> tuple[Lift, ...]:
    lifts = (
        Lift(support.defence if defends else support.attack, support.count, support.units)
        for support in kind.support
    )
    return tuple(lift for lift in lifts if lift.bonus)


def _value(game: War, unit: Unit, area: str, ground: int, defends: bool) -> int:
    """`ground` is what the terrain and the bases give to all but aircraft."""
    kind = game.kind(unit)
    value = kind.defence if defends else kind.attack
    if not value:
        return 0
    value += 0 if kind.element == "air" else ground
    value += kind.landing_bonus if unit.mission == "landing" and kind.element == "land" else 0
    if bonuses := kind.terrain_defence if defends else kind.terrain_attack:
        value += bonuses.get(game.board.areas[area].terrain or "", 0)
    for effect, _ in game.special(CombatModifier, unit.power, area, unit.type):
        if effect.idle:
            return 0
        value += effect.defence if defends else effect.attack
    return max(1, value)


def _is_idle(game: War, unit: Unit, area: str) -> bool:
    return any(
        effect.idle for effect, _ in game.special(CombatModifier, unit.power, area, unit.type)
    )


def _cost(game: War, unit: Unit) -> int:
    """With its cargo. What cannot be bought again counts as dearer than anything that can."""
    scenario, total = game.scenario, 0
    for part in with_cargo([unit]):
        kind = scenario.units[part.type]
        price = scenario.list_price(part.power, part.type) if part.power else kind.cost
        total += MAX_MONEY if price is None else price
        total += scenario.resource_worth(kind) if kind.resource_cost else 0
    return total
