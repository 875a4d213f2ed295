"""Retreats and advances."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from engine.play.menu import DONE
from engine.play.steps import Action, Option
from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.board.standing import is_legal_stack
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.capture import enter
from engine.rulesets.operational.combat.losses import shatter
from engine.rulesets.operational.orders import Pick
from engine.rulesets.operational.supply.lines import Lines

_RETREAT_LENGTH = 2


def open_to_retreat(lines: Lines, is_heavy: bool) -> int:
    front = lines.front
    zone = front.heavy_zone_bits if is_heavy else front.zone_bits
    barred = front.bits | lines.hostile | zone & ~lines.game.held_by(lines.power)
    return lines.board.land & ~barred


def retreat_ends(game: War, unit: Unit) -> list[str]:
    board, here, lines = game.board, game.board.bit(unit.hex), Lines(game, unit.power)
    allowed = open_to_retreat(lines, game.types[unit.type].is_heavy)
    if game.is_partisan(unit):
        allowed &= game.home_of(unit)
    for ring in islice(board.ground.rings(here, allowed), _RETREAT_LENGTH, None):
        if ends := board.bits(area for area in board.hexes(ring) if game.has_room(area, unit.type)):
            sources = lines.sources & ~here
            return board.hexes(board.ground.nearest(sources, ends, ~lines.front.bits) or ends)
    return []


@dataclass(frozen=True)
class Retreat(Pick):
    """Unit by unit, until the hex is empty of all that must go."""

    name = "retreat"
    rule = "retreats"
    requirement = "A unit retreats two hexes, to an open hex that is nearest to a source of supply."
    hex: str

    def unit(self, game: War) -> Unit | None:
        return next((unit for unit in game.stack_in(self.hex) if not unit.is_hardened), None)

    def prompt(self, game: War) -> str:
        unit = self.unit(game)
        return f"Retreat {game.described(unit) if unit else ''} from {game.place_name(self.hex)}."

    def options(self, game: War) -> Iterator[Option]:
        if unit := self.unit(game):
            for area in retreat_ends(game, unit):
                yield Option(f"Retreat to {game.place_name(area)}", Action("retreat", path=(area,)))

    def run(self, game: War) -> None:
        if only := next(self.options(game), None):
            self.perform(game, only.action)
        elif unit := self.unit(game):
            game.tell("no_retreat", unit)
            shatter(game, unit)
            game.push(self)

    def perform(self, game: War, action: Action) -> None:
        if unit := self.unit(game):
            game.tell("retreat", unit, area=action.path[0], path=[self.hex, *action.path])
            enter(game, unit, action.path)
            game.push(self)


@dataclass(frozen=True)
class Advance(Pick):
    name = "advance"
    rule = "advance after combat"
    requirement = (
        "One attacker may enter the vacated hex. After a breakthrough a full stack may, and "
        "motorised units one hex more."
    )
    hex: str
    attackers: tuple[str, ...]
    is_breakthrough: bool
    advanced: tuple[str, ...] = ()

    def prompt(self, game: War) -> str:
        place = game.place_name(self.hex)
        if self.is_breakthrough:
            return (
                f"Breakthrough! A stack may advance into {place}, and motorised units one hex more."
            )
        return f"One attacker may advance into {place}."

    def options(self, game: War) -> Iterator[Option]:
        for unit in game.named(self.attackers):
            if self._may_advance(game, unit):
                for path in self._paths(game, unit):
                    if game.may_stop(unit, path[-1]):
                        label = f"Advance {game.title(unit)} to {game.place_name(path[-1])}"
                        yield Option(label, Action("advance", unit.id, path=path))
        yield Option("Stay where they are", DONE)

    def _may_advance(self, game: War, unit: Unit) -> bool:
        kind = game.types[unit.type]
        if unit.id in self.advanced or not unit.hex or kind.is_garrison:
            return False
        sizes = [game.types[each.type].size for each in game.named(self.advanced)]
        return game.may_enter(unit, self.hex) and is_legal_stack([*sizes, kind.size])

    def _paths(self, game: War, unit: Unit) -> Iterator[tuple[str, ...]]:
        yield unit.hex, self.hex
        if self.is_breakthrough and game.types[unit.type].mobility == "motorised":
            for beyond in game.board.crossings[self.hex]:
                if beyond != unit.hex:
                    yield unit.hex, self.hex, beyond

    def perform(self, game: War, action: Action) -> None:
        if action != DONE:
            unit = game.position.units[action.item]
            game.tell("advance", unit, area=action.path[-1], path=list(action.path))
            enter(game, unit, action.path[1:])
            if self.is_breakthrough:
                game.push(replace(self, advanced=(*self.advanced, unit.id)))
