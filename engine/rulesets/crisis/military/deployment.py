"""Moving units without attacking: deployment, and regrouping after a combat."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from engine.play.steps import Action
from engine.rulesets.crisis.board.occupation import room, stations, units_of
from engine.rulesets.crisis.board.position import Chit, Unit
from engine.rulesets.crisis.board.relations import airfields, ports
from engine.rulesets.crisis.board.routes import deployable, in_range
from engine.rulesets.crisis.board.world import World, distinct
from engine.rulesets.crisis.decisions import DONE, Menu
from engine.rulesets.crisis.military.retreats import evict


@dataclass(frozen=True)
class Movement(Menu):
    """Each unit moves once."""

    arrived: tuple[tuple[str, str], ...] = ()
    """The area and type of each that has."""

    @abstractmethod
    def reach(self, game: World, unit_type: str, origin: str) -> Collection[str]:
        """Where it could go, were there room."""

    def unmoved(self, game: World, area: str, unit_type: str) -> int:
        there = game.units_in(area).count(Unit(self.seat, unit_type))
        return there - self.arrived.count((area, unit_type))

    def moves(self, game: World, unit_type: str, origin: str, to: str = "") -> Iterator[Action]:
        ready = self.unmoved(game, origin, unit_type)
        if ready > 0 and game.board.kinds[unit_type].mobile:
            reach = self.reach(game, unit_type, origin)
            for area in ([to] if to in reach else []) if to else sorted(reach):
                if area != origin and (free := room(game, Unit(self.seat, unit_type), area)):
                    yield Action("move", unit_type, min(ready, free), (origin, area))

    def others(self, game: World) -> Iterator[Action]:
        yield DONE

    def actions(self, game: World) -> Iterator[Action]:
        for area, unit in distinct(units_of(game, self.seat)):
            yield from self.moves(game, unit.type, area)
        yield from self.others(game)

    def resembling(self, game: World, action: Action) -> Iterable[Action]:
        if action.item and len(action.path) == 2:
            return self.moves(game, action.item, *action.path)
        return [DONE] if action == DONE else self.others(game)

    def label(self, game: World, action: Action) -> str:
        if action == DONE:
            return "Done"
        return f"{game.unit_name(action.item)} to {game.board.name(action.path[1])}"

    def objection(self, game: World, action: Action) -> str:
        if not (action.item and action.path):
            return ""
        origin, target = action.path[0], action.path[-1]
        unit, place = game.unit_name(action.item), game.board.name(target)
        if self.unmoved(game, origin, action.item) < action.count:
            return "Each unit moves once."
        if target not in stations(game, self.seat, action.item):
            return f"{unit} may not stop in {place}: it needs a friendly area, port or base."
        if room(game, Unit(self.seat, action.item), target) < action.count:
            return f"{place} is at its occupation limit."
        return f"{unit} has no open way to {place}."

    def perform(self, game: World, action: Action) -> None:
        if action == DONE:
            return
        (origin, target), unit = action.path, Unit(self.seat, action.item)
        for _ in range(action.count):
            game.lift(origin, unit)
            game.put(target, unit)
        moved = {unit.type: action.count}
        game.note(self.name, power=self.seat, units=moved, path=[origin, target], to=target)
        game.push(replace(self, arrived=self.arrived + ((target, unit.type),) * action.count))


@dataclass(frozen=True)
class Deploy(Movement):
    name = "deploy"
    rule = "deployment"

    def prompt(self, game: World) -> str:
        return "Deploy: move any of your units, any distance."

    def reach(self, game: World, unit_type: str, origin: str) -> Collection[str]:
        return deployable(game, self.seat, game.board.kinds[unit_type], origin)

    def others(self, game: World) -> Iterator[Action]:
        for area, unit in distinct(units_of(game, self.seat)):
            if not game.board.kinds[unit.type].mobile:
                yield Action("withdraw", path=(area,), detail=unit.type)
        yield DONE

    def label(self, game: World, action: Action) -> str:
        if action.verb == "withdraw":
            return f"{game.unit_name(action.detail)} in {game.board.name(action.path[0])}"
        return super().label(game, action)

    def perform(self, game: World, action: Action) -> None:
        if action.verb != "withdraw":
            super().perform(game, action)
            return
        game.lift(action.path[0], Unit(self.seat, action.detail))
        game.position.cup += (Chit("unit", self.seat, action.detail),)
        game.note("withdraws", power=self.seat, units={action.detail: 1}, area=action.path[0])
        game.push(self)
        evict(game)


@dataclass(frozen=True)
class Regroup(Movement):
    name = "regroup"
    rule = "regrouping"
    area: str = ""

    def prompt(self, game: World) -> str:
        return f"Regroup: you may move units into or out of {game.board.name(self.area)}."

    def reach(self, game: World, unit_type: str, origin: str) -> Collection[str]:
        kind, seat = game.board.kinds[unit_type], self.seat
        near: Collection[str] = game.board.by_land[origin]
        if kind.element != "land":
            homes = ports(game, seat) if kind.element == "sea" else airfields(game, seat)
            near = homes.intersection(in_range(game, seat, kind, origin, kind.range))
        return near if origin == self.area else [self.area] * (self.area in near)
