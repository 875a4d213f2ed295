"""Launching missions, escorts and interceptors, and calling on fleets."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from engine.rulesets.operational.air import flying
from engine.rulesets.operational.air.flying import MISSION_NAMES, PACKET, find_mission, set_mission
from engine.rulesets.operational.board.position import Mission, MissionKind, Unit
from engine.rulesets.operational.board.waters import waters_of
from engine.rulesets.operational.campaign.industry import icons_in
from engine.rulesets.operational.orders import Orders, Shape, UnitOrder
from engine.rulesets.operational.schema.boxes import AVAILABLE, FLOWN, TRANSPORT
from engine.rulesets.operational.schema.units import Kind
from engine.rulesets.operational.weather import INCLEMENT, WINTRY

NIGHT = "night"


class Sortie(UnitOrder):
    rule, boxes = "air missions", (AVAILABLE,)
    kinds: ClassVar[tuple[Kind, ...]] = ("air",)
    shape: ClassVar[Shape] = "to_hex"
    out_of_reach = "There is no such target there within range of your air bases."

    @cached_property
    def bases(self) -> int:
        return flying.air_bases(self.game, self.seat)

    def in_range(self, unit: Unit) -> int:
        return self.board.sky.flood(self.bases, steps=flying.range_of(self.game, unit))

    def own_battles(self) -> int:
        """Those in which the seat attacks or defends."""
        game, is_attacker = self.game, self.seat == self.position.acting
        return self.board.bits(
            area
            for area in self.position.battles
            if is_attacker
            or any(game.are_friends(self.seat, each.power) for each in game.stack_in(area))
        )


class Fly(Sortie):
    """Starts a mission of its kind over a hex, or joins the one that is there."""

    mission: ClassVar[MissionKind]

    def flying_to(self, area: str) -> Mission | None:
        index = find_mission(self.game, self.mission, area, self.seat)
        return None if index is None else self.position.missions[index]

    def barred(self, unit: Unit, area: str) -> str:
        mission = self.flying_to(area)
        return (
            "A mission has two aircraft at most."
            if mission and len(mission.aircraft) >= PACKET
            else ""
        )

    def label(self, unit: Unit, area: str, detail: str) -> str:
        cargo = self.position.units.get(detail) if self.mission in ("airlift", "drop") else None
        extra = f" of {self.game.title(cargo)}" if cargo else " by night" * bool(detail)
        return f"{MISSION_NAMES[self.mission].capitalize()}{extra} at {self.game.place_name(area)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        game, is_bombing = self.game, self.mission in flying.BOMBING
        mission = self.flying_to(area) or Mission(self.mission, area, self.seat)
        joined = mission._replace(
            aircraft=(*mission.aircraft, unit.id),
            cargo=(*mission.cargo, detail) if detail and not is_bombing else (),
            at_night=is_bombing and bool(detail),
        )
        set_mission(game, find_mission(game, self.mission, area, self.seat), joined)
        game.put(unit._replace(box=FLOWN))
        game.tell("sortie", unit, area=area, mission=MISSION_NAMES[self.mission])


class Support(Fly):
    verb = mission = "support"

    def unfit(self, unit: Unit) -> str:
        kind = self.game.types[unit.type]
        if not flying.strike_of(kind):
            return "It has no strike strength."
        is_attack = self.seat == self.position.acting
        return "" if is_attack or kind.supports_defence else "Only red strike supports a defence."

    def targets(self, unit: Unit) -> int:
        battles = self.own_battles()
        return battles and battles & self.in_range(unit) & ~self.game.under(*WINTRY)


class Raid(Fly):
    def unfit(self, unit: Unit) -> str:
        kind = self.game.types[unit.type]
        can_strike = self.mission == "airfield" and flying.strike_of(kind)
        return "" if kind.bomb or can_strike else "It carries no bombs."

    def details(self, unit: Unit, area: str) -> Iterator[str]:
        game, mission = self.game, self.flying_to(area)
        may_fly_late = game.options.special_missions and game.types[unit.type].flies_at_night
        for at_night in (False, True) if may_fly_late else (False,):
            is_in_step = mission is None or mission.at_night == at_night
            if is_in_step and flying.raid_strength(game, unit, self.mission, area, at_night):
                yield NIGHT if at_night else ""


class RaidAirfield(Raid):
    verb = mission = "airfield"

    @cached_property
    def enemy_bases(self) -> int:
        found = 0
        for enemy in self.game.enemies_of(self.seat):
            found |= flying.air_bases(self.game, enemy)
        return found

    def targets(self, unit: Unit) -> int:
        return self.enemy_bases & self.in_range(unit)


class BombPort(Raid):
    verb = mission = "anchorage"

    def targets(self, unit: Unit) -> int:
        return self.board.anchorages & self.lines.hostile & self.in_range(unit)


class BombIndustry(Raid):
    verb = mission = "industry"

    def is_in_force(self) -> bool:
        return self.game.options.strategic_bombing

    def targets(self, unit: Unit) -> int:
        game, enemies = self.game, self.game.enemies_of(self.seat)
        return self.in_range(unit) & self.board.bits(
            area
            for area in self.board.industry
            if game.owner(area) in enemies
            and any(game.scenario.resources[key].can_be_bombed for key in icons_in(game, area))
        )


class Carry(Fly):
    rule = "air transport"

    def is_in_force(self) -> bool:
        return self.game.options.air_transport

    def unfit(self, unit: Unit) -> str:
        return "" if self.game.types[unit.type].carries_cargo else "It carries no cargo."

    def is_booked(self, cargo: Unit) -> bool:
        return any(cargo.id in mission.cargo for mission in self.position.missions)


class AirSupply(Carry):
    verb = mission = "supply"

    def targets(self, unit: Unit) -> int:
        needy = (each.hex for each in self.game.units_of(self.seat) if each.supply != "supplied")
        return self.board.bits(needy) & self.in_range(unit) & ~self.game.under("mud")


class Airlift(Carry):
    """The detail is the unit to be carried."""

    verb = mission = "airlift"

    @cached_property
    def _passengers(self) -> list[Unit]:
        game, busy = self.game, self.position.battles.values()
        fields = self.bases & ~game.under(*INCLEMENT)
        return [
            unit
            for unit in game.units_of(self.seat)
            if (kind := game.types[unit.type]).size == "small"
            and (kind.is_air_mobile or kind.is_airborne)
            and fields & self.board.bit(unit.hex)
            and not (unit.is_hardened or self.is_booked(unit))
            and all(unit.id not in battle.attackers for battle in busy)
        ]

    def targets(self, unit: Unit) -> int:
        return self.lines.own & ~self.game.under(*INCLEMENT) if self._passengers else 0

    def details(self, unit: Unit, area: str) -> Iterator[str]:
        near = self.board.sky.flood(self.board.bit(area), steps=flying.range_of(self.game, unit))
        for cargo in self._passengers:
            if (
                cargo.hex != area
                and near & self.board.bit(cargo.hex)
                and self.game.may_stop(cargo, area)
            ):
                yield cargo.id


class Paradrop(Carry):
    """The detail is the unit to be dropped."""

    verb = mission = "drop"

    def targets(self, unit: Unit) -> int:
        return self.own_battles() & self.in_range(unit) & ~self.game.under(*INCLEMENT)

    def details(self, unit: Unit, area: str) -> Iterator[str]:
        for cargo in self.game.units_of(self.seat, box=TRANSPORT):
            if not (cargo.countdown or self.is_booked(cargo)):
                yield cargo.id


class Escort(Sortie):
    """The detail is the kind of mission."""

    verb = "escort"
    out_of_reach = "No mission within its range can take it."
    is_friendly: ClassVar[bool] = True

    def unfit(self, unit: Unit) -> str:
        is_fighter = flying.is_fighter(self.game.types[unit.type])
        return "" if is_fighter else "Only fighters and fighter-bombers escort and intercept."

    def has_place(self, mission: Mission) -> bool:
        return not mission.escort

    def _missions(self, unit: Unit) -> list[Mission]:
        return [
            mission
            for mission in self.position.missions
            if self.game.are_friends(self.seat, mission.power) == self.is_friendly
            and self.has_place(mission)
            and (not mission.at_night or self.game.types[unit.type].flies_at_night)
        ]

    def targets(self, unit: Unit) -> int:
        hexes = self.board.bits(mission.hex for mission in self._missions(unit))
        return hexes and hexes & self.in_range(unit)

    def details(self, unit: Unit, area: str) -> list[str]:
        return list(dict.fromkeys(each.kind for each in self._missions(unit) if each.hex == area))

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return (
            f"{self.verb.capitalize()} the {MISSION_NAMES[detail]} at {self.game.place_name(area)}"
        )

    def joined(self, mission: Mission, unit: Unit) -> Mission:
        return mission._replace(escort=unit.id)

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        mission = next(
            each for each in self._missions(unit) if (each.kind, each.hex) == (detail, area)
        )
        set_mission(self.game, self.position.missions.index(mission), self.joined(mission, unit))
        self.game.put(unit._replace(box=FLOWN))
        self.game.tell(self.verb, unit, area=area, mission=MISSION_NAMES[detail])


class Intercept(Escort):
    verb, is_friendly = "intercept", False

    def has_place(self, mission: Mission) -> bool:
        return len(mission.interceptors) < PACKET

    def joined(self, mission: Mission, unit: Unit) -> Mission:
        return mission._replace(interceptors=(*mission.interceptors, unit.id))


class Bombard(Sortie):
    verb, rule, kinds, boxes, shape = "bombard", "naval rules", ("sea",), ("",), "hex_to_hex"
    out_of_reach = "A fleet supports one of your battles on the coast of its own sea zone."

    def is_in_force(self) -> bool:
        return self.game.options.naval

    def unfit(self, unit: Unit) -> str:
        if unit.countdown or unit.id in self.position.fleets_used:
            return "It is not ready, or has supported a battle in this turn."
        if not self.board.anchorages & self.board.bit(unit.hex):
            return "It is not in an anchorage."
        return "" if self.game.types[unit.type].strike else "It has no strike strength."

    def targets(self, unit: Unit) -> int:
        waters = waters_of(self.board)
        water = waters.water_at(unit.hex)
        return self.own_battles() & (water | waters.lanes.spread(water) | self.board.bit(unit.hex))

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Support the battle for {self.game.place_name(area)} with {self.game.title(unit)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        battle = self.position.battles[area]
        self.position.battles[area] = battle._replace(fleets=(*battle.fleets, unit.id))
        self.position.fleets_used += (unit.id,)
        self.game.tell("bombard", unit, area=area)


@dataclass(frozen=True)
class LaunchMissions(Orders):
    name = "launch_missions"
    orders = (
        *(Support, Escort, Bombard, RaidAirfield, BombPort, BombIndustry),
        *(AirSupply, Airlift, Paradrop),
    )
    question = "Send aircraft to support your attacks or on other missions, and give them escorts."
    closing = "Launch no more"


@dataclass(frozen=True)
class AnswerMissions(Orders):
    name = "answer_missions"
    orders = (Intercept, Support, Escort, Bombard)
    question = "Intercept the enemy's missions, and support your defenders."
    closing = "Launch no more"


@dataclass(frozen=True)
class InterceptSupport(Orders):
    name = "intercept_support"
    orders = (Intercept,)
    question = "Intercept the aircraft that support the defenders."
    closing = "Launch no more"
