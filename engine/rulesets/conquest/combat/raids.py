"""Attacks on a power's money: bombing raids and rockets."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.steps import Action, Step
from engine.rulesets.conquest.board.position import Battle
from engine.rulesets.conquest.board.units import by_type
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.engagement import volleys
from engine.rulesets.conquest.combat.fire import Fire, current_battle
from engine.rulesets.conquest.combat.muster import muster_raid
from engine.rulesets.conquest.decisions import Cap, Menu, Rule

_ONE_ROCKET = Rule("rockets", "Only one rocket is fired in a turn.")


def is_raid_target(game: War, power: str, area: str) -> bool:
    return game.has_factory(area) and game.is_enemy_held(power, area)


@dataclass(frozen=True)
class BeginRaid(Step[War]):
    name = "begin_raid"
    power: str
    area: str

    def run(self, game: War) -> None:
        power, area = self.power, self.area
        if not is_raid_target(game, power, area):
            return
        raiders = [unit for unit in game.own_units(power, area) if unit.mission == "raid"]
        engagement = muster_raid(game, power, area, raiders)
        game.position.battle = Battle(area, power, engagement)
        game.mark_attacked([game.owner(area)])
        game.note("raid", power=power, area=area, units=by_type(raiders))
        flak = [volley for volley in volleys(engagement) if volley.stage == "anti_air"]
        game.push(*map(Fire, flak), DropBombs())


@dataclass(frozen=True)
class DropBombs(Step[War]):
    name = "drop_bombs"

    def run(self, game: War) -> None:
        battle = current_battle(game)
        game.position.battle = None
        if battle.attacker_losses:
            lost = by_type(battle.attacker_losses)
            game.note("shot_down", power=battle.attacker, area=battle.area, units=lost)
        if survivors := battle.engagement.attackers:
            _damage(game, battle.area, [raider.dice for raider in survivors])


@dataclass(frozen=True)
class FireRocket(Menu):
    name = "fire_rocket"
    rule = Rule("rockets", "A rocket flies from a launcher to an enemy factory within its range.")
    closing = "Hold fire"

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
        yield Cap(1, _ONE_ROCKET)

    def label(self, game: War, action: Action) -> str:
        origin, target = (game.board.names[area] for area in action.path)
        return f"Fire from {origin} at {target}"

    def carry_out(self, game: War, action: Action) -> None:
        origin, target = action.path
        game.mark_attacked([game.owner(target)])
        game.note("rocket", power=self.seat, origin=origin, area=target, path=[origin, target])
        _damage(game, target, [1])


def _damage(game: War, area: str, dice_of_each: list[int]) -> None:
    victim = game.owner(area)
    throws = [game.roll(dice) for dice in dice_of_each]
    damages = [sum(throw) for throw in throws]
    if game.options.raid_cap:
        damages = [min(damage, game.board.areas[area].value) for damage in damages]
    if victim:
        paid = min(sum(damages), game.position.money[victim])
        game.change_money(victim, -paid)
        game.note("damage_dice", area=area, rolls=[roll for throw in throws for roll in throw])
        game.note("damage", power=victim, area=area, amount=paid)
