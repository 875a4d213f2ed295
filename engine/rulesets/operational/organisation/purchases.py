"""Spending points on steps, units, defences, aircraft and offensive points."""

import math
from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.play.steps import Action, Option
from engine.rulesets.operational.board.position import FINISHED, Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.orders import NOT_OFFERED, Order, Orders, UnitOrder
from engine.rulesets.operational.organisation.disbanding import OpenDisbanding, step_price
from engine.rulesets.operational.schema import boxes
from engine.rulesets.operational.schema.boxes import ARRIVING, CHANGE_BOX, FORCE_POOL, RESERVES
from engine.rulesets.operational.schema.points import Purse
from engine.rulesets.operational.supply.headquarters import RELOCATION_COUNTDOWN
from model.schema.record import name_of

_REPAIRS = "aircraft repairs"
_REPAIRED_SHARE = 10
_RAISED_STEPS = 2
_MOST_AT_ONCE = 99


class Purchase(UnitOrder):
    rule = "purchases"

    def is_in_force(self) -> bool:
        return self.game.options.purchases

    @abstractmethod
    def price(self, unit: Unit) -> Purse: ...

    @abstractmethod
    def is_for(self, unit: Unit) -> bool: ...

    def unfit(self, unit: Unit) -> str:
        if not self.is_for(unit):
            return f"That cannot be bought for {self.game.title(unit)}."
        if unit.supply != "supplied":
            return "It must be supplied."
        if self.game.types[unit.type].is_specialist and self.game.date.week != 1:
            return "Points are spent on specialists only in a month's first turn."
        price = self.price(unit)
        return "" if self.position.points[self.seat].covers(price) else f"That costs {price}."

    def carry_out(self, action: Action) -> None:
        self.game.gain(self.seat, self.price(self.position.units[action.item]), -1)
        super().carry_out(action)

    def whereabouts(self, unit: Unit) -> str:
        place = self.game.place_name(unit.hex) if unit.hex else "the reserves"
        return f"{self.game.described(unit)} in {place}"


class ReplaceStep(Purchase):
    verb, boxes = "replace", ("", RESERVES)

    def is_for(self, unit: Unit) -> bool:
        return unit.lost > 0

    def price(self, unit: Unit) -> Purse:
        return step_price(self.game, unit.type)

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Add a step to {self.whereabouts(unit)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        stronger = self.game.put(unit._replace(lost=unit.lost - 1))
        self.game.tell("replaced", stronger, units={unit.type: 1})


class Rebuild(Purchase):
    verb, kinds, boxes, lists_twins = "rebuild", ("combat", "headquarters"), (FORCE_POOL,), False

    def is_for(self, unit: Unit) -> bool:
        return not self.game.types[unit.type].raised_from

    def arriving(self, unit: Unit) -> Unit:
        if self.game.kinds[unit.type] == "headquarters":
            return unit._replace(box=ARRIVING, countdown=RELOCATION_COUNTDOWN)
        return unit._replace(box=ARRIVING, lost=len(self.game.types[unit.type].steps) - 1)

    def price(self, unit: Unit) -> Purse:
        if self.game.kinds[unit.type] == "headquarters":
            return self.game.scenario.prices.headquarters.purse
        return step_price(self.game, unit.type).times(self.game.steps_left(self.arriving(unit)))

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Rebuild {name_of(self.game.types, unit.type)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        self.game.tell("rebuilt", self.game.put(self.arriving(unit)), units={unit.type: 1})


class Swap(Purchase):
    """A unit on the map makes way for a greater one. The detail is that one's type."""

    @abstractmethod
    def becomes(self, unit_type: str) -> list[str]: ...

    @abstractmethod
    def sides_lost(self, unit_type: str) -> int: ...

    def is_for(self, unit: Unit) -> bool:
        return bool(self.becomes(unit.type))

    def details(self, unit: Unit, area: str) -> Iterator[str]:
        game = self.game
        for greater in self.becomes(unit.type):
            is_due = game.date.week == 1 or not game.types[greater].is_specialist
            fits = game.has_room(unit.hex, greater, without=(unit.id,))
            if is_due and fits and any(game.spares(self.seat, greater, FORCE_POOL)):
                yield greater

    def _greater(self, unit: Unit, unit_type: str) -> Unit:
        spare = next(self.game.spares(self.seat, unit_type, FORCE_POOL))
        return spare._replace(hex=unit.hex, box="", lost=self.sides_lost(unit_type))

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return (
            f"Make {self.game.described(self._greater(unit, detail))} of {self.whereabouts(unit)}"
        )

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        game, greater = self.game, self._greater(unit, detail)
        game.put_in_box(unit, CHANGE_BOX if self.verb == "restore" else FORCE_POOL)
        self.position.spent[greater.id] = FINISHED
        game.tell("raised", game.put(greater), former=game.title(unit), units={detail: 1})


class RaiseArmy(Swap):
    verb = "raise"

    def becomes(self, unit_type: str) -> list[str]:
        return [key for key, kind in self.game.types.items() if kind.raised_from == unit_type]

    def sides_lost(self, unit_type: str) -> int:
        lost = self.game.full_steps(unit_type) - _RAISED_STEPS
        return max(0, min(lost, len(self.game.types[unit_type].steps) - 1))

    def price(self, unit: Unit) -> Purse:
        return self.game.scenario.prices.raised_army.purse


class RestoreRemnant(Swap):
    verb = "restore"

    def becomes(self, unit_type: str) -> list[str]:
        return [key for key, kind in self.game.types.items() if kind.remnant == unit_type]

    def sides_lost(self, unit_type: str) -> int:
        return len(self.game.types[unit_type].steps) - 1

    def price(self, unit: Unit) -> Purse:
        return self.game.scenario.prices.remnant.purse


class Harden(Purchase):
    verb = "harden"

    def is_for(self, unit: Unit) -> bool:
        return self.game.types[unit.type].is_garrison and not unit.is_hardened

    def price(self, unit: Unit) -> Purse:
        return self.game.scenario.prices.hardening.purse

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Harden {self.whereabouts(unit)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        self.game.tell("hardened", self.game.put(unit._replace(is_hardened=True)))


class RepairAircraft(Purchase):
    verb, kinds, boxes, lists_twins = "repair", ("air",), (boxes.DESTROYED,), False

    def is_for(self, unit: Unit) -> bool:
        game = self.game
        fleet = sum(len(game.units_of(self.seat, "air", box)) for box in boxes.AIR_BOXES)
        return game.used(_REPAIRS) < math.ceil(fleet / _REPAIRED_SHARE)

    def price(self, unit: Unit) -> Purse:
        return self.game.scenario.prices.aircraft.purse

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Rebuild {name_of(self.game.types, unit.type)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        self.game.use(_REPAIRS)
        self.game.put(unit._replace(box=boxes.FLOWN, lost=1))
        self.game.tell("rebuilt", unit, units={unit.type: 1})


class Rebase(UnitOrder):
    verb, rule, kinds = "rebase", "air reserves", ("air",)
    boxes = (boxes.AVAILABLE, boxes.FLOWN)

    def is_in_force(self) -> bool:
        return self.game.options.special_missions

    def label(self, unit: Unit, area: str, detail: str) -> str:
        way = "out of" if unit.is_air_reserve else "into"
        return f"{self.game.title(unit)} {way} reserve"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        self.game.put(unit._replace(is_air_reserve=not unit.is_air_reserve))
        self.game.tell("rebased", unit, way="leaves" if unit.is_air_reserve else "joins")


class Entrench(Order):
    verb, rule = "entrench", "improved defences"

    @property
    def price(self) -> Purse:
        return self.game.scenario.prices.improved_defence.purse

    def sites(self) -> list[str]:
        game = self.game
        if not (game.options.purchases and self.position.points[self.seat].covers(self.price)):
            return []
        held = (unit.hex for unit in game.units_of(self.seat) if unit.supply == "supplied")
        return [area for area in dict.fromkeys(held) if area not in self.position.defences]

    def options(self) -> Iterator[Option]:
        for area in self.sites():
            label = f"Improve the defences of {self.game.place_name(area)}"
            yield Option(label, Action(self.verb, path=(area,)))

    def objection(self, action: Action) -> str:
        if any(action == Action(self.verb, path=(area,)) for area in self.sites()):
            return ""
        return f"A hex with a supplied unit and no defences is improved for {self.price}."

    def carry_out(self, action: Action) -> None:
        self.game.gain(self.seat, self.price, -1)
        self.position.defences[action.path[0]] = "improved"
        self.game.note("entrenched", power=self.seat, area=action.path[0])


class BuyOffensivePoints(Order):
    verb, rule = "buy_offensive", "offensive points"

    @property
    def price(self) -> Purse:
        return self.game.scenario.prices.offensive_point.purse

    def most(self) -> int:
        pairs = zip(self.position.points[self.seat], self.price, strict=True)
        most = min((int(own / due + 1e-9) for own, due in pairs if due), default=_MOST_AT_ONCE)
        left = _MOST_AT_ONCE - self.game.used(self.verb)
        return min(most, left) if self.game.options.purchases else 0

    def options(self) -> Iterator[Option]:
        if most := self.most():
            yield Option("Buy 1 OP", Action(self.verb, count=most))

    def objection(self, action: Action) -> str:
        if replace(action, count=1) != Action(self.verb) or action.count < 1:
            return NOT_OFFERED
        return "" if action.count <= self.most() else f"An offensive point costs {self.price}."

    def carry_out(self, action: Action) -> None:
        self.game.use(self.verb, action.count)
        self.game.gain(self.seat, Purse(offensive=1).plus(self.price, -1), action.count)
        self.game.note("offensive_points", power=self.seat, count=action.count)


@dataclass(frozen=True)
class MakePurchases(Orders):
    name = "make_purchases"
    orders = (
        *(BuyOffensivePoints, ReplaceStep, Rebuild, RepairAircraft, RestoreRemnant),
        *(RaiseArmy, Harden, Entrench, Rebase, OpenDisbanding),
    )
    closing = "Buy no more"

    def prompt(self, game: War) -> str:
        return f"You have {game.position.points[self.seat]} to spend."
