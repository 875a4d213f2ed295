"""Building corps up into armies, and splitting them again."""

from collections.abc import Iterator
from itertools import combinations

from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.combat.losses import components
from engine.rulesets.operational.orders import UnitOrder
from engine.rulesets.operational.schema.board import SupplyState
from engine.rulesets.operational.schema.boxes import CHANGE_BOX, FORCE_POOL
from model.schema.record import name_of
from model.sentences import joined

_WORST_FIRST: tuple[SupplyState, ...] = ("isolated", "out_of_supply", "supplied")


class Reform(UnitOrder):
    """It comes before the units move, and they may move afterwards."""

    rule = "building up and breaking down"

    def is_in_force(self) -> bool:
        return any(kind.assembled_from for kind in self.game.types.values())

    def is_settled(self, area: str) -> bool:
        return bool(self.game.used(f"reform {area}"))

    def settle(self, unit: Unit, area: str) -> None:
        self.game.use(f"reform {area}")
        del self.position.spent[unit.id]


class Combine(Reform):
    """The item is the army in the change box, and the detail is the hex of its corps."""

    verb, boxes, lists_twins = "combine", (CHANGE_BOX,), False

    def unfit(self, unit: Unit) -> str:
        return (
            "" if self.game.types[unit.type].assembled_from else "It is not assembled from corps."
        )

    def corps_for(self, army: Unit, area: str) -> tuple[Unit, ...]:
        game = self.game
        fresh = [
            unit
            for unit in game.stack_in(area)
            if unit.power == self.seat and not (unit.lost or self.has_acted(unit))
        ]
        for recipe in game.types[army.type].assembled_from:
            for corps in combinations(fresh, len(recipe.units)):
                is_match = sorted(unit.type for unit in corps) == sorted(recipe.units)
                if is_match and game.has_room(area, army.type, without=[unit.id for unit in corps]):
                    return corps
        return ()

    def details(self, unit: Unit, area: str) -> Iterator[str]:
        for place in sorted(key for key, stack in self.game.stacks.items() if len(stack) > 1):
            if not self.is_settled(place) and self.corps_for(unit, place):
                yield place

    def label(self, unit: Unit, area: str, detail: str) -> str:
        return f"Form {self.game.described(unit)} in {self.game.place_name(detail)}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        game, corps = self.game, self.corps_for(unit, detail)
        self.settle(unit, detail)
        supply = min((each.supply for each in corps), key=_WORST_FIRST.index)
        for each in corps:
            game.put_in_box(each, CHANGE_BOX)
        army = game.put(unit._replace(hex=detail, box="", lost=0, supply=supply))
        game.tell("combine", army, parts=joined([game.title(each) for each in corps]))


class Split(Reform):
    """The detail numbers the set of corps."""

    verb = "split"

    def unfit(self, unit: Unit) -> str:
        return "Units here have been re-formed in this turn." if self.is_settled(unit.hex) else ""

    def _parts(self, army: Unit, detail: str) -> list[Unit]:
        recipe = self.game.types[army.type].assembled_from[int(detail)]
        return components(self.game, self.seat, recipe.units)

    def details(self, unit: Unit, area: str) -> Iterator[str]:
        for number in map(str, range(len(self.game.types[unit.type].assembled_from))):
            kept = [part.type for part in self._parts(unit, number)][: self.game.steps_left(unit)]
            if kept and self.game.has_room(unit.hex, *kept, without=(unit.id,)):
                yield number

    def label(self, unit: Unit, area: str, detail: str) -> str:
        game = self.game
        parts = joined([name_of(game.types, part.type) for part in self._parts(unit, detail)])
        return f"Split {game.title(unit)} in {game.place_name(unit.hex)} into {parts}"

    def perform(self, unit: Unit, area: str, detail: str) -> None:
        game, parts, steps = self.game, self._parts(unit, detail), self.game.steps_left(unit)
        self.settle(unit, unit.hex)
        game.put_in_box(unit, CHANGE_BOX)
        for part in parts[steps:]:
            game.put_in_box(part, FORCE_POOL)
        kept = parts[:steps]
        spare_steps = steps - len(kept)
        for part in kept:
            sides = len(game.types[part.type].steps)
            extra = min(spare_steps, sides - 1)
            spare_steps -= extra
            game.put(
                part._replace(hex=unit.hex, box="", lost=sides - 1 - extra, supply=unit.supply)
            )
        game.tell("split", unit, parts=joined([game.title(part) for part in kept]))
