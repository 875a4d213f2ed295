"""Attacks on a power's money: bombing raids and rockets."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.play.steps import Action, Step
from engine.rulesets.conquest.board.position import Battle
from engine.rulesets.conquest.board.units import Unit, by_type
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.engagement import volleys
from engine.rulesets.conquest.combat.fire import Fire, current_battle
from engine.rulesets.conquest.combat.muster import is_air_surprise, muster_raid
from engine.rulesets.conquest.combat.scramble import SoundAlarm
from engine.rulesets.conquest.decisions import Cap, CappedMenu, Rule, truce_caps
from engine.rulesets.conquest.economy.restraint import (
    penalty_notice,
    restraint_caps,
    strike_at_money,
)

_ONE_ROCKET = Rule("rockets", "Only one rocket is fired in a turn.")
_ONE_EACH = Rule("rockets", "In a turn, no area fires two rockets and no factory is hit by two.")


def is_raid_target(game: War, power: str, area: str) -> bool:
    return game.has_factory(area) and game.is_enemy_held(power, area)


def tagging_along(game: War, power: str, area: str) -> list[Unit]:
    """The raiders and escorts that go into the battle for the area, since it has a dogfight."""
    options, flying = game.options, game.board.aircraft_types
    if not (options.raid_tags_along and options.dogfight):
        return []
    is_dogfight = (
        any(unit.mission == "attack" for unit in game.own_units(power, area))
        and any(unit.type in flying for unit in game.defenders(power, area))
        and not is_air_surprise(game, power, area, game.own_units(power, area))
    )
    is_to_come = is_raid_target(game, power, area) and area not in game.position.turns[power].raided
    return _raid_party(game, power, area) if is_dogfight and is_to_come else []


def _raid_party(game: War, power: str, area: str) -> list[Unit]:
    return [unit for unit in game.own_units(power, area) if unit.mission in ("raid", "escort")]


@dataclass(frozen=True)
class BeginRaid(Step[War]):
    name = "begin_raid"
    power: str
    area: str

    def run(self, game: War) -> None:
        power, area = self.power, self.area
        if not is_raid_target(game, power, area) or tagging_along(game, power, area):
            return
        turn, raiders = game.position.turns[power], _raid_party(game, power, area)
        game.position.turns[power] = turn._replace(raided=(*turn.raided, area))
        engagement = muster_raid(game, power, area, raiders)
        game.position.battle = Battle(area, power, engagement)
        game.mark_attacked(power, [game.owner(area)])
        game.note("raid", power=power, area=area, units=by_type(raiders))
        flak = [volley for volley in volleys(engagement) if volley.stage == "anti_air"]
        game.push(*map(Fire, flak), *([SoundAlarm()] if game.options.scramble else []), DropBombs())


@dataclass(frozen=True)
class DropBombs(Step[War]):
    name = "drop_bombs"

    def run(self, game: War) -> None:
        battle = current_battle(game)
        game.position.battle = None
        power, area, lost = battle.attacker, battle.area, by_type(battle.attacker_losses)
        if battle.engagement.defenders or battle.defender_losses:
            killed = by_type(battle.defender_losses)
            game.note("intercepted", power=power, area=area, lost=lost, killed=killed)
        elif lost:
            game.note("shot_down", power=power, area=area, units=lost)
        bomb(game, battle)


def bomb(game: War, battle: Battle) -> None:
    """With any raiders that are left in it."""
    attackers = battle.engagement.attackers
    if dice := [member.dice for member in attackers if member.unit.mission == "raid"]:
        damage_factory(game, battle.area, dice, game.options.raid_cap)


@dataclass(frozen=True)
class FireRocket(CappedMenu):
    name = "fire_rocket"
    rule = Rule("rockets", "A rocket flies from a launcher to an enemy factory within its range.")
    closing = "Hold fire"
    fired: tuple[tuple[str, ...], ...] = ()
    """The origin and the target of each rocket so far."""

    def prompt(self, game: War) -> str:
        return "Fire a rocket at an enemy factory."

    def candidates(self, game: War) -> Iterator[Action]:
        types = game.types_of(self.seat)
        if not any(kind.rocket_range for kind in types.values()):
            return
        for area, units in game.forces_of(self.seat):
            if reach := max(types[unit.type].rocket_range for unit in units):
                for target, distance in game.board.distances(area, frozenset()).items():
                    if distance <= reach and is_raid_target(game, self.seat, target):
                        yield Action("rocket", path=(area, target))

    def caps(self, game: War, action: Action) -> Iterator[Cap]:
        yield Cap(1, _ONE_ROCKET if game.options.rockets == "one_a_turn" else _ONE_EACH)
        if any(not set(path).isdisjoint(action.path) for path in self.fired):
            yield Cap(0, _ONE_EACH)
        yield from restraint_caps(game, self.seat)
        units = game.own_units(self.seat, action.path[0])
        launcher = max(units, key=lambda unit: game.kind(unit).rocket_range)
        yield from truce_caps(game, self.seat, action.path[-1], launcher.type)

    def label(self, game: War, action: Action) -> str:
        origin, target = (game.board.names[area] for area in action.path)
        return f"Fire from {origin} at {target}{penalty_notice(game, self.seat)}"

    def carry_out(self, game: War, action: Action) -> None:
        origin, target = action.path
        game.mark_attacked(self.seat, [game.owner(target)])
        game.note("rocket", power=self.seat, origin=origin, area=target, path=[origin, target])
        strike_at_money(game, self.seat)
        damage_factory(game, target, [1], game.options.raid_cap)
        if game.options.rockets == "one_for_each_area":
            game.push(replace(self, fired=(*self.fired, action.path)))


def damage_factory(game: War, area: str, dice_of_each: list[int], is_capped: bool) -> None:
    victim = game.owner(area)
    throws = [game.roll(dice) for dice in dice_of_each]
    damages = [sum(throw) for throw in throws]
    if is_capped:
        damages = [min(damage, game.board.areas[area].value) for damage in damages]
    if not victim:
        return
    game.note("damage_dice", area=area, rolls=[roll for throw in throws for roll in throw])
    if game.options.raid_damage == "the_factory":
        damage = game.position.factory_damage
        damage[area] = min(damage.get(area, 0) + sum(damages), 2 * game.board.areas[area].value)
        game.note("factory_damage", power=victim, area=area, amount=damage[area])
    else:
        paid = min(sum(damages), game.position.money[victim])
        game.change_money(victim, -paid)
        game.note("damage", power=victim, area=area, amount=paid)
