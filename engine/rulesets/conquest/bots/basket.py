"""Purchases tried out on the bot's own copy of the game."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from engine.play.steps import Action
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.board.war import UNLIMITED, War
from engine.rulesets.conquest.economy.buying import Buy
from engine.rulesets.conquest.economy.factories import output, working_factories
from engine.rulesets.conquest.economy.prices import unit_price
from engine.rulesets.conquest.schema.units import ConquestUnit


class Basket:
    def __init__(self, game: War, decision: Buy) -> None:
        self.game = game
        self.power = decision.seat
        self.types = game.types_of(self.power)
        self.factories = working_factories(game, self.power)
        self.slots = self._output() - len(game.position.ordered_units[self.power])
        """How many more units the factories can place."""
        troops = (kind for kind in self.types.values() if kind.element == "land" and kind.fights)
        self.troop_berths = min((kind.berths for kind in troops if kind.berths), default=1)
        """What the smallest troop fills aboard a ship."""
        self._decision = decision
        self._chosen: Counter[Action] = Counter()

    def _output(self) -> int:
        game, home = self.game, self.game.board.homes[self.power]
        outputs = {factory: output(game, self.power, factory) for factory in self.factories}
        at_home = sum(outputs[factory] for factory in outputs if factory in home)
        return min(sum(outputs.values()), 2 * at_home if game.options.home_share else UNLIMITED)

    @property
    def money(self) -> int:
        return self.game.position.money[self.power]

    def set_aside(self, amount: int) -> None:
        self.game.change_money(self.power, -amount)

    def price(self, unit_type: str) -> int:
        return unit_price(self.game, self.power, unit_type) or 0

    def on_sale(self, wanted: Callable[[ConquestUnit], object]) -> list[str]:
        """Whether or not they can be afforded now."""
        return [
            unit_type
            for unit_type, kind in self.types.items()
            if wanted(kind) and unit_price(self.game, self.power, unit_type) is not None
        ]

    def most(self, action: Action) -> int:
        return self._decision.most(self.game, action)

    def take(self, action: Action) -> int:
        """As many as are allowed, up to the action's count. Returns how many."""
        count = min(
            action.count, self.most(action), self.slots if action.verb == "buy" else UNLIMITED
        )
        if count > 0:
            self._decision.carry_out(self.game, replace(action, count=count))
            self._chosen[replace(action, count=1)] += count
            self.slots -= count if action.verb == "buy" else 0
        return max(count, 0)

    def buy_first(self, unit_types: Iterable[str], count: int = 1) -> list[Unit]:
        """Buy the first of these types that can be had."""
        for unit_type in unit_types:
            if bought := self.take(Action("buy", unit_type, count)):
                return [Unit(self.power, unit_type)] * bought
        return []

    def actions(self) -> list[Action]:
        return [replace(action, count=count) for action, count in self._chosen.items()]
