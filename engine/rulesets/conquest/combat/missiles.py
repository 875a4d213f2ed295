"""Missiles, fired before the battles at units or at a factory's money."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.play.steps import Action, Step
from engine.rulesets.conquest.board.position import Battle
from engine.rulesets.conquest.board.units import Unit, by_type
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.engagement import Volley
from engine.rulesets.conquest.combat.fire import Fire, current_battle, powers_of, roll_to_hit
from engine.rulesets.conquest.combat.muster import muster_missile
from engine.rulesets.conquest.combat.raids import damage_factory, is_raid_target
from engine.rulesets.conquest.combat.stranded import rescue_stranded
from engine.rulesets.conquest.decisions import Cap, CappedMenu, Rule, truce_caps
from engine.rulesets.conquest.economy.restraint import (
    penalty_notice,
    restraint_caps,
    strike_at_money,
)
from model.schema.record import name_of
from model.sentences import names

AT_UNITS, AT_FACTORY = "missile", "missile_at_factory"

_ONE_AT_A_TIME = Rule("missiles", "Missiles are fired one at a time.")
_ONE_EACH = Rule("missiles", "Only one {item} a turn may fire at the factory in {area}.")


def launchers(game: War, power: str, area: str) -> list[Unit]:
    """A ship may have sailed first. Anything else that fires makes no move in that turn."""
    ready = [
        unit
        for unit in game.own_units(power, area)
        if game.kind(unit).missile_range and not unit.mission
        if not unit.spent or game.kind(unit).element == "sea"
    ]
    return ready if ready and not game.enemy_units(power, area) else []


def interception_value(game: War, power: str, launcher_type: str, target: str) -> int:
    """The roll at or below which guns stop such a missile."""
    return game.gun_value(power, target) if game.board.types[launcher_type].cruise_missile else 0


@dataclass(frozen=True)
class FireMissile(CappedMenu):
    name = "fire_missile"
    rule = Rule(
        "missiles",
        "Each launcher fires once, from an area with no enemy in it, at enemy units or an enemy "
        "factory within its range.",
    )
    closing = "Hold fire"
    factories_hit: tuple[tuple[str, str], ...] = ()
    """The type of launcher and the target, for each missile at a factory so far."""

    def prompt(self, game: War) -> str:
        launchers = [key for key, kind in game.board.types.items() if kind.missile_range]
        return (
            f"Fire missiles from {names(game.scenario.units, launchers, 'or')}. "
            "A launcher that fires neither fights nor moves on in this turn."
        )

    def candidates(self, game: War) -> Iterator[Action]:
        if not any(kind.missile_range for kind in game.board.types.values()):
            return
        for area, _ in game.forces_of(self.seat):
            for unit_type in by_type(launchers(game, self.seat, area)):
                yield from self.shots(game, unit_type, area)

    def shots(self, game: War, unit_type: str, origin: str) -> Iterator[Action]:
        kind = game.board.types[unit_type]
        for target, distance in game.board.distances(origin, frozenset()).items():
            if distance > kind.missile_range:
                return
            if kind.missile_attack and game.defenders(self.seat, target):
                yield Action(AT_UNITS, unit_type, path=(origin, target))
            if distance and is_raid_target(game, self.seat, target):
                yield Action(AT_FACTORY, unit_type, path=(origin, target))

    def caps(self, game: War, action: Action) -> Iterator[Cap]:
        yield Cap(1, _ONE_AT_A_TIME)
        yield from truce_caps(game, self.seat, action.path[-1], action.item)
        if action.verb == AT_FACTORY:
            if (action.item, action.path[-1]) in self.factories_hit:
                yield Cap(0, _ONE_EACH)
            yield from restraint_caps(game, self.seat)

    def label(self, game: War, action: Action) -> str:
        origin, target = (game.board.names[area] for area in action.path)
        fire = f"Fire from {name_of(game.scenario.units, action.item)} in {origin} at the"
        if action.verb == AT_UNITS:
            return f"{fire} units in {target}"
        return f"{fire} factory in {target}{penalty_notice(game, self.seat)}"

    def carry_out(self, game: War, action: Action) -> None:
        power, (origin, target) = self.seat, action.path
        launcher = next(unit for unit in launchers(game, power, origin) if unit.type == action.item)
        game.exchange_units(origin, [launcher], [launcher._replace(spent=True, mission="engaged")])
        enemies = game.enemy_units(power, target)
        game.mark_attacked(power, [game.owner(target), *powers_of(enemies)])
        units, path = {action.item: 1}, list(action.path)
        game.note(action.verb, power=power, units=units, origin=origin, area=target, path=path)
        hit_now = ((action.item, target),) if action.verb == AT_FACTORY else ()
        game.push(replace(self, factories_hit=self.factories_hit + hit_now))
        if hit_now:
            strike_at_money(game, power)
        guns = interception_value(game, power, action.item, target)
        if guns and roll_to_hit(game, "anti_air", target, [guns]):
            game.note("missile_stopped", area=target)
        elif hit_now:
            damage_factory(game, target, [1], is_capped=True)
        else:
            game.position.battle = Battle(target, power, muster_missile(game, launcher, target))
            game.push(Fire(Volley("missile", "anything")), EndStrike())


@dataclass(frozen=True)
class EndStrike(Step[War]):
    name = "end_strike"

    def run(self, game: War) -> None:
        battle = current_battle(game)
        game.position.battle = None
        game.note("missile_result", area=battle.area, units=by_type(battle.defender_losses))
        if battle.area in game.board.seas:
            rescue_stranded(game, battle.area)
