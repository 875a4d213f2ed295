"""Units that must go somewhere else: after a combat, or on losing their right to stay."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from engine.play.steps import Action, Step
from engine.rulesets.crisis.board.board import distances
from engine.rulesets.crisis.board.occupation import first_misplaced, room
from engine.rulesets.crisis.board.position import Stray, Unit
from engine.rulesets.crisis.board.relations import airfields, ports
from engine.rulesets.crisis.board.routes import in_range, sailable
from engine.rulesets.crisis.board.world import World, distinct, without
from engine.rulesets.crisis.decisions import DONE, Menu


def evict(game: World) -> None:
    """Call this after any change that may have cost a unit its place."""
    position = game.position
    before = len(position.adrift)
    for area in sorted(position.units):
        while unit := first_misplaced(game, area):
            game.lift(area, unit)
            if game.board.kinds[unit.type].mobile:
                position.adrift += (Stray(unit, area),)
            else:
                destroy(game, area, unit)
    if len(position.adrift) > before:
        game.push(Retreats())


def destroy(game: World, area: str, unit: Unit) -> None:
    """Of a unit that has already left the map."""
    game.to_pool(unit)
    kind = "destroyed" if unit.power else "minor_destroyed"
    game.note(kind, power=unit.power, units={unit.type: 1}, area=area)


def havens(game: World, stray: Stray) -> list[str]:
    """Where it may go, the nearest first."""
    board, unit, area = game.board, stray.unit, stray.area
    kind, power = board.kinds[unit.type], unit.power or ""
    homes = ports(game, power) if kind.element == "sea" else airfields(game, power)

    def takes(there: str) -> bool:
        return (
            there in homes and not (stray.routed and there == area) and room(game, unit, there) > 0
        )

    def nearest(away: Mapping[str, int]) -> list[str]:
        least = next((away[there] for there in away if takes(there)), None)
        return [there for there in away if away[there] == least and takes(there)]

    if kind.element == "land":
        beside = list(filter(takes, board.by_land[area]))
        return beside if beside or stray.routed else nearest(board.flying_range(area, 0))
    near = list(filter(takes, in_range(game, power, kind, area, kind.range)))
    if not near and kind.element == "sea":
        near = nearest(distances(board.by_sea, [area], sailable(game, power)))
    return near or nearest(board.flying_range(area, 0))


def _send(game: World, stray: Stray, haven: str | None) -> None:
    game.position.adrift = without(game.position.adrift, stray)
    unit = stray.unit
    if haven is None:
        destroy(game, stray.area, unit)
        return
    game.put(haven, unit)
    if haven != stray.area:
        kind = "returns" if stray.home and not stray.routed else "retreats"
        game.note(kind, power=unit.power, units={unit.type: 1}, path=[stray.area, haven], to=haven)


@dataclass(frozen=True)
class Retreats(Step[World]):
    """Sends off those that have no choice, and asks about the others."""

    name = "retreats"

    def run(self, game: World) -> None:
        for stray in game.position.adrift:
            if len(found := havens(game, stray)) > 1:
                game.push(Retreat(stray.unit.power or ""), self)
                return
            _send(game, stray, found[0] if found else None)


@dataclass(frozen=True)
class Retreat(Menu):
    name = "retreat"
    rule = "retreat"
    asks_always = True

    def strays(self, game: World) -> list[Stray]:
        return [stray for stray in game.position.adrift if stray.unit.power == self.seat]

    def prompt(self, game: World) -> str:
        first = self.strays(game)[0]
        if first.home and not first.routed:
            return f"Bring your ships and aircraft back from {game.board.name(first.area)}."
        return f"Retreat from {game.board.name(first.area)}."

    def actions(self, game: World) -> Iterator[Action]:
        yield from distinct(
            Action("retreat", stray.unit.type, path=(stray.area, haven))
            for stray in self.strays(game)
            for haven in havens(game, stray)
        )
        yield DONE

    def resembling(self, game: World, action: Action) -> Iterator[Action]:
        return iter([DONE]) if action == DONE else self.actions(game)

    def label(self, game: World, action: Action) -> str:
        if action != DONE:
            return f"{game.unit_name(action.item)} to {game.board.name(action.path[1])}"
        came_from_afar = all(stray.home not in ("", stray.area) for stray in self.strays(game))
        return "Back where they came from" if came_from_afar else "To the nearest place"

    def objection(self, game: World, action: Action) -> str:
        return "It must go to a friendly area with room: in range if it can, or else the nearest."

    def perform(self, game: World, action: Action) -> None:
        for stray in self.strays(game):
            found = havens(game, stray)
            if action == DONE:
                _send(game, stray, stray.home if stray.home in found else next(iter(found), None))
            elif (stray.unit.type, stray.area) == (action.item, action.path[0]) and (
                action.path[1] in found
            ):
                _send(game, stray, action.path[1])
                return
