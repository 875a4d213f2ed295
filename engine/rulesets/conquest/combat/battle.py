"""One battle, from the muster through its cycles to the outcome."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.play.steps import Action, Step
from engine.rulesets.conquest.board.position import Battle
from engine.rulesets.conquest.board.units import Unit, by_type
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.capture import capture
from engine.rulesets.conquest.combat.engagement import (
    is_decided,
    is_stalemate,
    next_cycle,
    volleys,
)
from engine.rulesets.conquest.combat.fire import Fire, current_battle, powers_of
from engine.rulesets.conquest.combat.muster import muster
from engine.rulesets.conquest.combat.raids import bomb, tagging_along
from engine.rulesets.conquest.combat.retreat import Escape, can_escape, retreat, retreats
from engine.rulesets.conquest.combat.stranded import rescue_stranded
from engine.rulesets.conquest.combat.surprise import PlanSurprise
from engine.rulesets.conquest.decisions import Cap, CappedMenu, Rule
from engine.rulesets.conquest.schema.special_rules import CombatModifier

_ONCE = Rule("retreat", "The attackers retreat all together, in one action.")


def attackers_in(game: War, power: str, area: str) -> list[Unit]:
    """The power's units there that would fight for it."""
    return [
        unit
        for unit in game.own_units(power, area)
        if unit.type in game.board.fighting_types and unit.mission not in ("raid", "escort")
        if not game.truce(power, area, unit.type)
    ]


@dataclass(frozen=True)
class BeginBattle(Step[War]):
    name = "begin_battle"
    power: str
    area: str

    def run(self, game: War) -> None:
        power, area = self.power, self.area
        attackers = attackers_in(game, power, area)
        enemies = game.enemy_units(power, area)
        defenders = game.defenders(power, area)
        if not defenders and not _draws_fire(game, attackers, enemies):
            _occupy(game, power, area, attackers)
            return
        attackers = _commit(game, area, attackers) + tagging_along(game, power, area)
        beaches = dict.fromkeys(unit.came_from for unit in attackers if unit.mission == "landing")
        landed = sum(unit.mission == "landing" for unit in attackers)
        bombarding: list[Unit] = []
        for sea in beaches if defenders else ():
            most = landed - len(bombarding) if game.options.bombard_limit else None
            bombarding += _bombard(game, power, sea, area, most)
        engagement = muster(game, power, area, attackers, bombarding)
        origins = tuple(dict.fromkeys(unit.came_from for unit in attackers if unit.came_from))
        game.position.battle = Battle(area, power, engagement, origins, amphibious=bool(beaches))
        game.mark_attacked(power, [game.owner(area), *(unit.power for unit in enemies)])
        game.note(
            ("surprise" if engagement.surprise else "battle")
            + ("" if powers_of(enemies) else "_neutral"),
            power=power,
            area=area,
            units=by_type(attackers),
            defenders=powers_of(enemies),
            against=by_type(enemies),
        )
        _note_modifiers(game, [*attackers, *enemies])
        dives = _escapes(game) if game.options.subs_dive_first else []
        game.push(*dives, *([PlanSurprise(power)] if engagement.surprise else []), Cycle())


def _note_modifiers(game: War, units: Sequence[Unit]) -> None:
    """Without them, the battle would puzzle an onlooker."""
    scenario = game.scenario
    for rule in scenario.special_rules.values():
        if isinstance(rule.effect, CombatModifier) and rule.covers_round(game.round):
            bound = rule.bound_powers(scenario)
            if any(
                each.power in bound and each.type in (rule.units or [each.type]) for each in units
            ):
                game.note("battle_rule", text=rule.sentence(scenario))


@dataclass(frozen=True)
class Cycle(Step[War]):
    name = "cycle"

    def run(self, game: War) -> None:
        game.push(*map(Fire, volleys(current_battle(game).engagement)), EndCycle())


@dataclass(frozen=True)
class EndCycle(Step[War]):
    name = "end_cycle"

    def run(self, game: War) -> None:
        battle = current_battle(game)
        bomb(game, battle)
        engagement = next_cycle(battle.engagement)
        game.position.battle = battle._replace(
            engagement=engagement, aircraft_may_leave=battle.engagement.surprise
        )
        game.push(*_escapes(game), PressOn(battle.attacker))


def _escapes(game: War) -> list[Step[War]]:
    engagement = current_battle(game).engagement
    slippery = dict.fromkeys(
        member.unit.power
        for member in engagement.attackers + engagement.defenders
        if can_escape(game, member.unit)
    )
    return [Escape(power) for power in slippery if power]


@dataclass(frozen=True)
class PressOn(CappedMenu):
    """After each cycle. If nobody can hit anything, the attacker must retreat where it can."""

    name = "press_on"
    rule = Rule(
        "retreat",
        "Attackers retreat together, to a friendly area that one of them came from and where all "
        "may stand. There is no retreat from a landing, and no fighting on if nobody can hit.",
    )
    closing = "Fight on"

    def prompt(self, game: War) -> str:
        return f"Fight on in {game.board.names[current_battle(game).area]}, or retreat."

    def may_stop(self, game: War) -> bool:
        return not is_stalemate(current_battle(game).engagement)

    def needs_answer(self, game: War) -> bool:
        ways = self.candidates(game)
        return len(ways) > 1 or (len(ways) == 1 and self.may_stop(game))

    def run(self, game: War) -> None:
        if is_decided(current_battle(game).engagement):
            _end_battle(game)
        elif self.may_stop(game):
            game.push(Cycle())
        elif ways := self.candidates(game):
            self.carry_out(game, ways[0])
        else:
            _end_battle(game)

    def candidates(self, game: War) -> list[Action]:
        return [] if is_decided(current_battle(game).engagement) else retreats(game)

    def caps(self, game: War, action: Action) -> Iterator[Cap]:
        yield Cap(1, _ONCE)

    def label(self, game: War, action: Action) -> str:
        if action.path:
            return f"Retreat to {game.board.names[action.path[-1]]}"
        return "Withdraw the aircraft"

    def carry_out(self, game: War, action: Action) -> None:
        retreat(game, action)
        game.push(self)


def _draws_fire(game: War, attackers: Sequence[Unit], enemies: Sequence[Unit]) -> bool:
    """Whether guns alone make a battle of it."""
    aircraft = game.board.aircraft_types
    flown_in = any(unit.type in aircraft or unit.mission == "airdrop" for unit in attackers)
    return flown_in and any(game.kind(unit).anti_air for unit in enemies)


def _commit(game: War, area: str, units: Sequence[Unit]) -> list[Unit]:
    """Whatever fights, aircraft apart, makes no non-combat move."""
    committed = []
    for unit in units:
        element = game.kind(unit).element
        mission = "engaged" if element == "sea" else unit.mission
        committed.append(unit if element == "air" else unit._replace(spent=True, mission=mission))
    game.exchange_units(area, units, committed)
    return committed


def _bombard(game: War, power: str, sea: str, shore: str, most: int | None) -> list[Unit]:
    ships = [
        ship
        for ship in game.own_units(power, sea)
        if ship.mission != "engaged" and (kind := game.kind(ship)).bombard and kind.element == "sea"
        if not game.truce(power, shore, ship.type)
    ]
    if most is not None:
        ships = sorted(ships, key=lambda ship: -game.kind(ship).bombard)[:most]
    return _commit(game, sea, ships)


def _occupy(game: War, power: str, area: str, victors: Sequence[Unit]) -> None:
    if any(unit.type not in game.board.aircraft_types for unit in victors):
        capture(game, power, area)


def _end_battle(game: War) -> None:
    battle = current_battle(game)
    game.position.battle = None
    attackers, defenders = battle.engagement.attackers, battle.engagement.defenders
    if attackers:
        outcome = "stand_off" if defenders else "battle_won"
    else:
        outcome = "battle_lost" if defenders else "battle_drawn"
    game.note(
        outcome,
        power=battle.attacker,
        area=battle.area,
        lost=by_type(battle.attacker_losses),
        killed=by_type(battle.defender_losses),
    )
    if not defenders:
        _occupy(game, battle.attacker, battle.area, [member.unit for member in attackers])
    if battle.area in game.board.seas:
        rescue_stranded(game, battle.area)
