"""What money and stocks are worth to one seat, with so much of the game to go."""

from collections.abc import Mapping
from functools import cached_property

from engine.rulesets.influence.board.world import Price, World
from engine.rulesets.influence.bots.memory import Memory
from engine.rulesets.influence.bots.tastes import Tastes
from engine.rulesets.influence.schema.catalogues import Growth

_MONEY_A_TURN = 14
_NEEDED = {"commodity": 5, "diplomacy": 7, "armies": 3}
_RESALE = 0.7
_LATER = 0.8
"""What the step or level after the next is worth, against the next."""
_PART_OF_A_PRICE = 0.6
_ROUNDS_WITHOUT_SCORING = 3


class Purse:
    """Each further unit of anything is worth no more than the last, but for whole prices."""

    def __init__(self, game: World, seat: str, tastes: Tastes, memory: Memory) -> None:
        self._game, self._seat, self._tastes = game, seat, tastes
        self._player = game.player(seat)
        position, rules = game.position, game.options
        is_ending = game.round <= rules.last_round
        self.rounds_left = rules.last_round - game.round if is_ending else _ROUNDS_WITHOUT_SCORING
        """After this one."""
        is_acting = position.phase in ("preparation", "actions")
        self.turns_this_round = rules.turns - position.turn if is_acting else 0
        self.turns_left = self.turns_this_round + self.rounds_left * rules.turns
        self._wanted = min(tastes.working_money, _MONEY_A_TURN * self.turns_left)
        self._time = min(1, self.turns_left / rules.turns)
        stage = (
            game.round,
            self._time,
            position.phase,
            self._player.prosperity,
            self._player.growth,
        )
        self._margins: dict[str, list[float]] = memory.notes("margins", stage)

    def money(self, change: float, earlier: float = 0) -> float:
        """After an earlier change that has not been made yet."""
        tastes, held = self._tastes, self._player.money + earlier
        wanted, after = self._wanted, held + change
        needed = (after if after < wanted else wanted) - (held if held < wanted else wanted)
        return needed * tastes.needed_money + (change - needed) * tastes.spare_money

    def later_money(self, amount: float) -> float:
        tastes = self._tastes
        return amount * (tastes.spare_money + tastes.needed_money * (self.rounds_left > 1)) / 2

    def stock(self, resource: str, change: int) -> float:
        """Surplus is sold."""
        held = self._player.stock[resource]
        margins = self._margins.get(resource) or self.margins(resource)
        if change <= 0:
            return -sum(margins[held + change : held])
        kind = self._game.scenario.resources[resource]
        surplus = held + change - kind.cap
        sold = self.money(surplus * kind.import_price) if surplus > 0 else 0
        return sum(margins[held : held + change]) + sold

    def cost(self, price: Price) -> float:
        goods = sum(self.stock(key, -amount) for key, amount in price.resources.items())
        return -self.money(-price.money) - goods

    def margins(self, resource: str) -> list[float]:
        """The worth of the first unit in stock, of the second, and so on to the cap."""
        if resource not in self._margins:
            kind, tastes = self._game.scenario.resources[resource], self._tastes
            time = self._time
            uses = self._for_prosperity() if resource == self._game.board.prosperity else []
            if resource in self.saved_for_growth:
                uses += self._for_growth(resource)
            if kind.role in ("diplomacy", "armies"):
                each = tastes.diplomacy if kind.role == "diplomacy" else tastes.reserve
                uses += [each * time] * _NEEDED[kind.role]
            elif kind.is_primary:
                uses += [tastes.material * min(1, self.rounds_left + time / 2)] * _NEEDED[
                    "commodity"
                ]
            resale = kind.export_price * tastes.spare_money * _RESALE if kind.export_price else 0.3
            floor = resale * time
            uses = [max(each, floor) for each in uses] + [floor] * kind.cap
            self._margins[resource] = uses[: kind.cap]
        return self._margins[resource]

    def _for_prosperity(self) -> list[float]:
        game, uses = self._game, []
        steps = game.scenario.powers[self._seat].prosperity[self._player.prosperity :]
        chances = self.rounds_left + (game.position.phase not in ("threat", "scoring"))
        share = self._tastes.saved_for_prosperity
        for step in steps[:chances]:
            uses += _spread(share * (step.points + self.later_money(step.money)), step.cost)
            share *= _LATER
        return uses

    def _for_growth(self, resource: str) -> list[float]:
        uses: list[float] = []
        share = self._tastes.saved_for_growth
        for offer, worth in self._growth[:2]:
            uses += _spread(share * worth, offer.resources.get(resource, 0))
            share *= _LATER
        return uses

    @cached_property
    def saved_for_growth(self) -> list[str]:
        """The commodities that the next level takes. To spend them on it is no loss."""
        needed, kinds = (
            self._growth[0][0].resources if self._growth else (),
            self._game.scenario.resources,
        )
        return [key for key in needed if kinds[key].role == "commodity"]

    def growth_premium(self) -> float:
        """What the next level is worth beyond its own VP, for bringing better ones nearer."""
        return self._growth[0][1] - self._growth[0][0].points if self._growth else 0

    @cached_property
    def _growth(self) -> list[tuple[Growth, float]]:
        """The best way to each level in reach. It sees about one card a round for them."""
        first, chances = self._player.growth + 1, self.rounds_left + 1
        offers = self._game.board.growth[first - 1 : first - 1 + chances]
        foresight, found = self._tastes.foresight, []
        for place, offer in enumerate(offers):
            mean = sum(each.points for each in offers[place:]) / (len(offers) - place)
            found.append((offer, offer.points + foresight * max(0, mean - offer.points)))
        return found

    def best_production(self, resource: str, most: int, each: Price) -> tuple[float, int]:
        """The gain, and the number of units that gives it."""
        best = (0.0, 0)
        for count in range(1, most + 1) if any(each) else (most,):
            gain = self.stock(resource, count) + self.money(-each.money * count)
            for key, amount in each.resources.items():
                gain += self.stock(key, -amount * count)
            best = max(best, (gain, count))
        return best

    def usual_worth(self, resources: Mapping[str, int]) -> float:
        """Of units that come later, when the stock may stand anywhere."""
        return sum(
            amount * sum(margins) / len(margins)
            for key, amount in resources.items()
            if (margins := self.margins(key))
        )


def _spread(worth: float, units: int) -> list[float]:
    """The unit that completes a price counts for most."""
    if not units:
        return []
    each = worth * _PART_OF_A_PRICE / units
    return [*[each] * (units - 1), worth - each * (units - 1)]
