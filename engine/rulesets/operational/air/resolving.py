"""Dogfights, flak, bombing and deliveries."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from engine.play.menu import DONE
from engine.play.steps import Action, Option, Step
from engine.rulesets.operational.air.flying import BOMBING, MISSION_NAMES, raid_strength, turn_back
from engine.rulesets.operational.board.position import Mission, Unit
from engine.rulesets.operational.board.war import DIE, War
from engine.rulesets.operational.capture import enter
from engine.rulesets.operational.orders import Pick
from engine.rulesets.operational.schema.board import SupplyState
from engine.rulesets.operational.schema.options import Target
from engine.rulesets.operational.schema.tables import Weather
from engine.rulesets.operational.weather import INCLEMENT

Effect = Literal["missed", "aborted", "damaged", "destroyed"]

_MULTIPLIERS: dict[Target, int] = {"soft": 3, "average": 2, "hard": 1}
_BUILDS = {"ordinary": 0, "tough": -1, "vulnerable": 1}
_HIGHEST_DAMAGE_VALUE = 5
_BOMBED_PORT_COUNTDOWN = 3


def damage_value(strength: float, target: Target, weather: Weather) -> int:
    value = min(math.ceil(strength * _MULTIPLIERS[target]), _HIGHEST_DAMAGE_VALUE)
    return value if weather == "clear" else math.ceil(value / 2)


def raid_value(game: War, mission: Mission) -> int:
    strength = sum(
        raid_strength(game, each, mission.kind, mission.hex, mission.at_night)
        for each in game.named(mission.aircraft)
    )
    target = getattr(game.options, f"{mission.kind}_target")
    return damage_value(strength, target, game.weather_at(mission.hex))


def _fire(game: War, area: str, firer: Unit, target: Unit) -> Effect:
    rules, prey = game.options, game.types[target.type]
    strength = game.types[firer.type].air_strength
    if not strength:
        return "missed"
    roll = game.dice.roll(DIE)
    score = roll + strength - (prey.air_strength or rules.unrated_strength) + _BUILDS[prey.build]
    effects: tuple[tuple[int, Effect], ...] = (
        (rules.destroy_score, "destroyed"),
        (rules.damage_score, "damaged"),
        (rules.abort_score, "aborted"),
    )
    effect: Effect = next((effect for least, effect in effects if score >= least), "missed")
    game.tell("dogfight", firer, area=area, target=game.title(target), roll=roll, effect=effect)
    return effect


def _suffer(game: War, index: int, unit: Unit, effect: Effect) -> None:
    if effect != "missed":
        turn_back(game, index, unit, effect == "damaged", effect == "destroyed")


@dataclass(frozen=True)
class FlyMissions(Step[War]):
    name = "fly_missions"

    def run(self, game: War) -> None:
        missions = range(len(game.position.missions))
        game.push(*map(Dogfight, missions), *map(Approach, missions))


@dataclass(frozen=True)
class Dogfight(Step[War]):
    name = "dogfight"
    index: int

    def run(self, game: War) -> None:
        mission = game.position.missions[self.index]
        interceptors = game.named(mission.interceptors)
        for escort in game.named([mission.escort]) if interceptors else ():
            at_escort = _fire(game, mission.hex, interceptors[0], escort)
            _suffer(
                game, self.index, interceptors[0], _fire(game, mission.hex, escort, interceptors[0])
            )
            _suffer(game, self.index, escort, at_escort)
        flying = game.named(game.position.missions[self.index].interceptors)
        game.push(*(Aim(unit.power, self.index, unit.id) for unit in flying))


@dataclass(frozen=True)
class Aim(Pick):
    name = "aim"
    rule, requirement = "dogfights", "An interceptor fires at one of the mission's aircraft."
    index: int
    interceptor: str

    def prompt(self, game: War) -> str:
        place = game.place_name(game.position.missions[self.index].hex)
        return f"Choose the aircraft at which your interceptor fires over {place}."

    def options(self, game: War) -> Iterator[Option]:
        aircraft = game.named(game.position.missions[self.index].aircraft)
        for unit in {unit.type: unit for unit in aircraft}.values():
            yield Option(game.described(unit), Action("aim", unit.id))

    def perform(self, game: War, action: Action) -> None:
        units, area = game.position.units, game.position.missions[self.index].hex
        target = units[action.item]
        _suffer(game, self.index, target, _fire(game, area, units[self.interceptor], target))


@dataclass(frozen=True)
class Approach(Step[War]):
    name = "approach"
    index: int

    def run(self, game: War) -> None:
        mission = game.position.missions[self.index]
        holder = game.owner(mission.hex)
        if mission.aircraft:
            game.push(Arrive(self.index))
            if mission.kind in BOMBING and holder in game.scenario.seats() and holder:
                game.push(Flak(holder, self.index))


@dataclass(frozen=True)
class Flak(Pick):
    """A faction is asked only when it has too few shots for all the raids to come."""

    name = "flak"
    rule, requirement = "flak", "Fire at one of the mission's aircraft, or hold your fire."
    index: int

    def prompt(self, game: War) -> str:
        mission = game.position.missions[self.index]
        raid = f"{MISSION_NAMES[mission.kind]} at {game.place_name(mission.hex)}"
        return f"Fire flak at the {raid}? Shots left in this turn: {self._shots(game)}."

    def _shots(self, game: War) -> int:
        return game.scenario.powers[self.seat].air_defence - game.used(f"flak {self.seat}")

    def options(self, game: War) -> Iterator[Option]:
        missions, shots = game.position.missions[self.index :], self._shots(game)
        if shots > 0:
            for unit in {unit.type: unit for unit in game.named(missions[0].aircraft)}.values():
                yield Option(f"Fire at {game.described(unit)}", Action("flak", unit.id))
            if shots < sum(each.kind in BOMBING and bool(each.aircraft) for each in missions):
                yield Option("Hold fire", DONE)

    def perform(self, game: War, action: Action) -> None:
        if action == DONE:
            return
        game.use(f"flak {self.seat}")
        unit, roll = game.position.units[action.item], game.dice.roll(DIE)
        effect: Effect = "aborted" if roll >= game.options.flak_abort_roll else "missed"
        effect = "damaged" if roll >= game.options.flak_damage_roll else effect
        area = game.position.missions[self.index].hex
        game.tell("flak", unit, area=area, roll=roll, effect=effect)
        _suffer(game, self.index, unit, effect)


@dataclass(frozen=True)
class Arrive(Step[War]):
    """Close support and paradrops wait for their battle."""

    name = "arrive"
    index: int

    def run(self, game: War) -> None:
        mission = game.position.missions[self.index]
        if mission.kind in BOMBING and mission.aircraft:
            self._bomb(game, mission)
        elif mission.kind == "supply":
            for unit in game.stack_in(mission.hex):
                state: SupplyState = "out_of_supply" if unit.supply == "isolated" else "supplied"
                game.put(unit._replace(supply=state))
            game.note("air_supply", power=mission.power, area=mission.hex)
        elif mission.kind == "airlift":
            for unit in game.named(mission.cargo):
                if game.may_stop(unit, mission.hex):
                    game.tell("airlift", unit, area=mission.hex, path=[unit.hex, mission.hex])
                    enter(game, unit, (mission.hex,))

    def _bomb(self, game: War, mission: Mission) -> None:
        position, area, aircraft = game.position, mission.hex, game.named(mission.aircraft)
        weather, value = game.weather_at(area), raid_value(game, mission)
        roll = game.dice.roll(DIE)
        hits = roll if roll <= value else 0
        name = MISSION_NAMES[mission.kind]
        game.note(
            "raid", power=mission.power, area=area, mission=name, value=value, roll=roll, hits=hits
        )
        if victim := game.owner(area):
            game.record_attack(mission.power, victim)
        if roll == DIE and weather in INCLEMENT:
            game.tell("hazard", aircraft[0], area=area)
            turn_back(game, self.index, aircraft[0], is_damaged=True)
        if hits and mission.kind == "airfield" and victim:
            position.suppressions[victim] = position.suppressions.get(victim, 0) + hits
        elif hits and mission.kind == "anchorage":
            position.countdowns[area] = max(
                position.countdowns.get(area, 0), _BOMBED_PORT_COUNTDOWN
            )
        elif hits:
            position.hits[area] = position.hits.get(area, 0) + hits
