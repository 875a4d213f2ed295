"""Keeping a force pool at its limit."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.steps import Action
from engine.rulesets.crisis.board.counters import chits_of, force_pool, in_storage
from engine.rulesets.crisis.board.occupation import units_of
from engine.rulesets.crisis.board.position import Chit, Unit
from engine.rulesets.crisis.board.world import World, distinct, without
from engine.rulesets.crisis.decisions import Menu
from engine.rulesets.crisis.military.retreats import evict
from model.sentences import counted


@dataclass(frozen=True)
class AdjustPool(Menu):
    name = "adjust_pool"
    rule = "force pool limit"

    def gap(self, game: World) -> int:
        """How many counters it must add. Below zero, it must remove them."""
        gap = game.standing(self.seat).pool_limit - force_pool(game, self.seat).total()
        return min(gap, in_storage(game, self.seat).total()) if gap > 0 else gap

    def prompt(self, game: World) -> str:
        gap, most = self.gap(game), game.standing(self.seat).pool_limit
        task = "Add {} to it" if gap > 0 else "Remove {}, unbuilt ones first"
        return f"Your force pool limit is {most}. {task.format(counted(abs(gap), 'counter'))}."

    def actions(self, game: World) -> Iterator[Action]:
        seat, gap = self.seat, self.gap(game)
        if gap > 0:
            for unit, count in in_storage(game, seat).items():
                yield Action("add", unit, min(count, gap))
        elif gap and (unbuilt := game.card(seat).pool):
            for unit, count in Counter(unbuilt).items():
                yield Action("remove", unit, min(count, -gap))
        elif gap:
            for unit in distinct(chit.unit for chit in chits_of(game, seat) if chit.unit):
                yield Action("cancel", detail=unit)
            for area, placed in distinct(units_of(game, seat)):
                yield Action("disband", path=(area,), detail=placed.type)

    def label(self, game: World, action: Action) -> str:
        if action.item:
            return game.unit_name(action.item)
        place = f"in {game.board.name(action.path[0])}" if action.path else "that is not yet placed"
        return f"Disband {game.unit_name(action.detail)} {place}"

    def perform(self, game: World, action: Action) -> None:
        seat, pool = self.seat, Counter(game.card(self.seat).pool)
        game.push(self)
        if action.item:
            pool[action.item] += action.count if action.verb == "add" else -action.count
            game.mark(seat, pool=tuple(sorted(pool.elements())))
            game.note(f"pool_{action.verb}", power=seat, units={action.item: action.count})
            return
        game.note("disband", power=seat, units={action.detail: 1})
        if action.path:
            game.lift(action.path[0], Unit(seat, action.detail))
            evict(game)
        else:
            _cancel(game, seat, Chit("unit", seat, action.detail))


def _cancel(game: World, power: str, chit: Chit) -> None:
    position = game.position
    if chit in position.track:
        position.track = without(position.track, chit)
    elif chit in position.cup:
        position.cup = without(position.cup, chit)
    else:
        game.mark(power, reserve=None)
