"""What the decisions share: one statement of a rule both lists the options and refuses the rest."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal

from engine.play.menu import DONE, Menu
from engine.play.steps import Action, Decision, Option, Refusal
from engine.rulesets.operational.board.position import FINISHED, Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.schema.units import Kind
from engine.rulesets.operational.supply.lines import Lines

Shape = Literal["in_place", "to_hex", "hex_to_hex"]

NOT_OFFERED = "That is not one of the choices."


class Order(ABC):
    """One kind of action, as it stands for a seat in one position."""

    verb: ClassVar[str]
    rule: ClassVar[str]

    def __init__(self, game: War, seat: str) -> None:
        self.game, self.seat = game, seat
        self.board, self.position = game.board, game.position

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.game, self.seat)

    @abstractmethod
    def options(self) -> Iterator[Option]: ...

    def objection(self, action: Action) -> str:
        """Why the action is refused, or nothing."""
        return "" if any(option.action == action for option in self.options()) else NOT_OFFERED

    @abstractmethod
    def carry_out(self, action: Action) -> None: ...


class UnitOrder(Order):
    """An action whose item is one of the seat's counters. Each acts once in a step."""

    kinds: ClassVar[tuple[Kind, ...]] = ("combat",)
    boxes: ClassVar[tuple[str, ...]] = ("",)
    shape: ClassVar[Shape] = "in_place"
    """The path names no hex, the target, or the counter's own hex and the target."""
    out_of_reach: ClassVar[str] = "It cannot go there."
    lists_twins: ClassVar[bool] = True
    """Otherwise one option stands for all counters of a type and nation."""

    def is_in_force(self) -> bool:
        return True

    def unfit(self, unit: Unit) -> str:
        """Why it cannot do this anywhere."""
        return ""

    def targets(self, unit: Unit) -> int:
        return 0

    def barred(self, unit: Unit, area: str) -> str:
        """Why it cannot do this at one of its targets."""
        return ""

    def details(self, unit: Unit, area: str) -> Iterable[str]:
        return ("",)

    @abstractmethod
    def label(self, unit: Unit, area: str, detail: str) -> str: ...

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        """What `carry_out` does, unless an order needs the whole of the action's path."""

    def has_acted(self, unit: Unit) -> bool:
        return unit.id in self.position.spent

    def able_units(self) -> Iterator[Unit]:
        listed = set()
        for kind in self.kinds if self.is_in_force() else ():
            for box in self.boxes:
                for unit in self.game.units_of(self.seat, kind, box):
                    if (unit.type, unit.nation) in listed or self.has_acted(unit):
                        continue
                    if not self.unfit(unit):
                        if not self.lists_twins:
                            listed.add((unit.type, unit.nation))
                        yield unit

    def options(self) -> Iterator[Option]:
        for unit in self.able_units():
            areas = [""] if self.shape == "in_place" else self.board.hexes(self.targets(unit))
            for area in areas:
                if not (area and self.barred(unit, area)):
                    for detail in self.details(unit, area):
                        label = self.label(unit, area, detail)
                        yield Option(label, self.action(unit, area, detail))

    def action(self, unit: Unit, area: str = "", detail: str = "") -> Action:
        paths = {"in_place": (), "to_hex": (area,), "hex_to_hex": (unit.hex, area)}
        return Action(self.verb, unit.id, 1, paths[self.shape], detail)

    def objection(self, action: Action) -> str:
        unit = self.position.units.get(action.item)
        if not self.is_in_force():
            return "That rule is not in force."
        if (
            unit is None
            or unit.power != self.seat
            or unit.box not in self.boxes
            or self.game.kinds[unit.type] not in self.kinds
        ):
            return "You have no such unit to do that."
        if self.has_acted(unit):
            return f"{self.game.title(unit)} has already acted in this step."
        if action.count != 1 or not all(area in self.board.index for area in action.path):
            return NOT_OFFERED
        return self.unfit(unit) or self.misdirected(unit, action)

    def misdirected(self, unit: Unit, action: Action) -> str:
        area = action.path[-1] if action.path else ""
        if self.shape != "in_place":
            if not area or not self.targets(unit) & self.board.bit(area):
                return self.out_of_reach
            if reason := self.barred(unit, area):
                return reason
        is_offered = action.detail in self.details(unit, area)
        return (
            "" if is_offered and action == self.action(unit, area, action.detail) else NOT_OFFERED
        )

    def carry_out(self, action: Action) -> None:
        unit = self.position.units[action.item]
        self.position.spent[unit.id] = FINISHED
        self.perform(unit, action.path[-1] if action.path else "", action.detail)


@dataclass(frozen=True)
class Orders(Decision[War]):
    """A seat gives any number of orders, and then says that it is done."""

    orders: ClassVar[tuple[type[Order], ...]]
    question: ClassVar[str]
    closing: ClassVar[str]

    def prompt(self, game: War) -> str:
        return self.question

    def needs_answer(self, game: War) -> bool:
        return next(self._orders_on_offer(game), None) is not None

    def options(self, game: War) -> Iterator[Option]:
        yield from self._orders_on_offer(game)
        yield Option(self.closing, DONE)

    def order(self, game: War, verb: str) -> Order | None:
        return next((each(game, self.seat) for each in self.orders if each.verb == verb), None)

    def allows(self, game: War, action: Action) -> bool:
        order = self.order(game, action.verb)
        return order is not None and not order.objection(action)

    def answer(self, game: War, action: Action) -> None:
        if action == DONE:
            self.run(game)
            return
        order = self.order(game, action.verb)
        if order is None:
            raise Refusal("sequence of play", "That cannot be done in this step.")
        if reason := order.objection(action):
            raise Refusal(order.rule, reason)
        self.go_on(game)
        order.carry_out(action)

    def go_on(self, game: War) -> None:
        game.push(self)

    def run(self, game: War) -> None:
        game.position.spent = {}

    def _orders_on_offer(self, game: War) -> Iterator[Option]:
        for order in self.orders:
            yield from order(game, self.seat).options()


@dataclass(frozen=True)
class Pick(Menu[War]):
    """A menu that words each action as it lists it."""

    requirement: ClassVar[str]
    """What a refusal says."""

    @abstractmethod
    def options(self, game: War) -> Iterator[Option]: ...

    def actions(self, game: War) -> Iterator[Action]:
        return (option.action for option in self.options(game))

    def label(self, game: War, action: Action) -> str:
        return next(option.label for option in self.options(game) if option.action == action)

    def objection(self, game: War, action: Action) -> str:
        return self.requirement
