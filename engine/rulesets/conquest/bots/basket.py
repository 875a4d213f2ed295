"""Purchases tried out on the bot's own copy of the game."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from engine.play.steps import Action
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.board.war import UNLIMITED, War
from engine.rulesets.conquest.economy.buying import Buy, goods
from engine.rulesets.conquest.economy.factories import output, spare_output, working_factories
from engine.rulesets.conquest.economy.prices import unit_price
from engine.rulesets.conquest.economy.upkeep import upkeep_of
from engine.rulesets.conquest.schema.costs import Costly
from engine.rulesets.conquest.schema.units import ConquestUnit

_SHARE_FOR_UPKEEP = 0.8
"""Of what a power collects, so that a small loss of land disbands nothing."""
_TURNS_OF_UPKEEP = 3
_TURNS_OF_STOCK = 1.5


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

    def set_aside(self, amount: int, resource: str | None = None) -> None:
        if resource:
            self.game.change_stock(self.power, resource, -amount)
        else:
            self.game.change_money(self.power, -amount)

    def extras(self, kind: Costly) -> float:
        """What its resources and upkeep add to its price, in money."""
        costs = sum(self._worth(key) * amount for key, amount in kind.resource_cost.items())
        dues = sum(self._worth(key) * amount for key, amount in kind.dues().items())
        return costs + _TURNS_OF_UPKEEP * dues

    def _worth(self, resource: str | None) -> float:
        """A resource that piles up unused is worth less and less."""
        if resource is None:
            return 1
        game, power = self.game, self.power
        ample = _TURNS_OF_STOCK * max(1, game.earnings(power, resource))
        plenty = max(1, game.stock(power, resource) / ample)
        return game.scenario.resources[resource].worth / plenty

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
        """Held to what the factories can build and the power can keep."""
        game, power = self.game, self.power
        most = self._decision.most(game, action)
        if not most or action.verb == "cash":
            return most
        if action.verb == "buy":
            ordered = game.position.ordered_units[power]
            most = min(most, spare_output(game, power, self.factories, ordered, action.item))
        if dues := goods(game, action).dues():
            owed = upkeep_of(game, power)
            for resource, each in dues.items():
                spare = (
                    math.ceil(_SHARE_FOR_UPKEEP * game.earnings(power, resource)) - owed[resource]
                )
                most = min(most, spare // each)
        return max(most, 0)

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
