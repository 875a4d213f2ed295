"""Bids, research, purchases, battles and placements, with prices, defaults and warnings."""

from collections import Counter

from engine.play.choices import Budget, Choices, Party, Row
from engine.play.menu import DONE
from engine.play.steps import Action
from engine.rulesets.conquest.board.units import Unit, tag
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.fire import ChooseLosses, current_battle
from engine.rulesets.conquest.decisions import describe
from engine.rulesets.conquest.economy.bids import SpendBid
from engine.rulesets.conquest.economy.buying import goods
from engine.rulesets.conquest.economy.prices import base_price, price_in_words, unit_price
from model.schema.record import name_of

_MONEY = ""
"""A currency that no resource can have for its id."""


class Spending(Choices[War]):
    def budgets(self) -> dict[str, Budget]:
        game, resources = self.game, self.scenario.resources
        needed = {key for row in self.rows() for key in row.price}
        return {_MONEY: Budget(game.position.money[self.seat], "money")} | {
            key: Budget(game.stock(self.seat, key), name_of(resources, key))
            for key in resources
            if key in needed
        }


class ResearchChoices(Spending):
    def rows(self) -> list[Row]:
        price = self.game.options.research_cost
        dice = (option.action for option in self.options if option.action != DONE)
        return [Row("Research dice", action, {_MONEY: price}) for action in dice]

    def hint(self) -> str:
        top_face = self.game.options.die_sides
        return f"Each {top_face} wins a technology. What you keep buys units next."


class BuyChoices(Spending):
    def rows(self) -> list[Row]:
        actions = (option.action for option in self.options)
        return [self._row(action) for action in actions if action.item and not action.path]

    def party_of(self, action: Action) -> None:
        """Cashing a cargo is a button, since nothing moves."""

    def hint(self) -> str:
        return "The figures are attack / defence / move. You place new units later in the turn."

    def warning(self, actions: tuple[Action, ...]) -> str:
        if DONE not in actions:
            return ""
        rows = self.rows()
        bought = (action for action in actions if action != DONE)
        spent = sum(self._row(each).price[_MONEY] * each.count for each in bought)
        left = self.budgets()[_MONEY].amount - spent
        could_buy = any(0 < row.price[_MONEY] <= left for row in rows)
        return f"You still have {left} money. It is kept for your next turn." if could_buy else ""

    def _row(self, action: Action) -> Row:
        game, scenario = self.game, self.game.scenario
        is_base, bought = action.verb == "buy_base", goods(game, action)
        money = (base_price if is_base else unit_price)(game, self.seat, action.item) or 0
        costs = {_MONEY: money, **bought.resource_cost}
        tip = f"Upkeep: {price_in_words(scenario, dues)} a turn." if (dues := bought.dues()) else ""
        if is_base:
            return Row(name_of(scenario.bases, action.item), action, costs, tip=tip)
        kind = game.kind(Unit(self.seat, action.item))
        figures = f"{kind.attack} / {kind.defence} / {kind.move}"
        return Row(name_of(scenario.units, action.item), action, costs, figures=figures, tip=tip)


class BattleChoices(Choices[War]):
    """Whether to fight on, between two cycles."""

    def hint(self) -> str:
        return ""

    def contested_area(self) -> str:
        return current_battle(self.game).area


class LossChoices(Choices[War]):
    def __init__(self, game: War, losses: ChooseLosses) -> None:
        super().__init__(game)
        self._losses = losses

    def rows(self) -> list[Row]:
        units = [target.unit for target in self._losses.exposed(self.game)]
        keys = [(unit.type, tag(unit, self.seat)) for unit in units]
        named, by_default = dict(zip(keys, units, strict=True)), Counter(keys[: self._losses.hits])
        return [
            Row(
                describe(self.game, named[key], self.seat),
                option.action,
                {"hits": 1},
                by_default[key],
            )
            for option in self.options
            if (key := (option.action.item, option.action.detail)) in named
        ]

    def budgets(self) -> dict[str, Budget]:
        return {"hits": Budget(self._losses.hits, "hits", is_exact=True)}


class PlaceChoices(Choices[War]):
    def party_of(self, action: Action) -> Party | None:
        """Boarding a new carrier is a button."""
        return Party(None, action.item) if action.path and action.verb != "board" else None

    def party_size(self, party: Party) -> int:
        position = self.game.position
        ordered = position.ordered_units[self.seat] + position.ordered_bases[self.seat]
        return ordered.count(party.item)

    def hint(self) -> str:
        return "Click a lit area to place all of these that can stand there."

    def warning(self, actions: tuple[Action, ...]) -> str:
        if DONE not in actions or self.game.options.unplaced_units == "kept":
            return ""
        return "What you have not placed will be lost."


class BidChoices(Choices[War]):
    def __init__(self, game: War, bid: SpendBid) -> None:
        super().__init__(game)
        self._bid = bid

    def party_name(self, party: Party) -> str:
        return f"{super().party_name(party)}, {self._bid.price(self.game, party.item)} each"

    def hint(self) -> str:
        return "Choose a type and how many, and then click a lit area."
