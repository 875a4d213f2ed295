"""A bid: extra money, which may be spent on units before anyone moves."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.play.steps import Action
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.decisions import Cap, CappedMenu, Rule, room_caps
from engine.rulesets.conquest.economy.buying import NOT_FOR_SALE, draw_stocks, supply_caps
from engine.rulesets.conquest.economy.prices import unit_price
from model.schema.record import name_of

_MONEY = Rule("bids", "What is left of the bid pays for only {most} {item}.")
_NO_DECK = Rule("bids", "Carriers in {area} have room for only {most}.")


@dataclass(frozen=True)
class SpendBid(CappedMenu):
    name = "spend_bid"
    rule = Rule(
        "bids",
        "A bid's units appear on land that you own, or in a sea that is beside it or holds a ship "
        "of yours. No enemy may be there.",
    )
    closing = "Keep the rest as money"
    left: int

    def prompt(self, game: War) -> str:
        return f"Add units to your set-up, with {self.left} of your bid."

    def areas(self, game: War) -> list[str]:
        board, power = game.board, self.seat
        lands = [area for area in game.areas_of(power) if area not in board.seas]
        coasts = (sea for land in lands for sea in board.seas_beside[land])
        fleets = (area for area, _ in game.forces_of(power) if area in board.seas)
        areas = dict.fromkeys([*lands, *coasts, *fleets])
        return [area for area in areas if not game.enemy_units(power, area)]

    def price(self, game: War, unit_type: str) -> int | None:
        """Even a free type costs 1 here, so that a bid comes to an end."""
        price = unit_price(game, self.seat, unit_type)
        return None if price is None else max(1, price)

    def candidates(self, game: War) -> Iterator[Action]:
        for area in self.areas(game):
            for unit_type in game.scenario.units:
                yield Action("bid", unit_type, path=(area,))

    def caps(self, game: War, action: Action) -> Iterator[Cap]:
        unit_type, area = action.item, action.path[0]
        price = self.price(game, unit_type)
        yield Cap(self.left // price, _MONEY) if price else Cap(0, NOT_FOR_SALE)
        yield from room_caps(game, unit_type, area)
        if unit_type in game.board.aircraft_types and area in game.board.seas:
            yield Cap(game.spare_decks(self.seat, area), _NO_DECK)
        yield from supply_caps(game, self.seat, unit_type)

    def label(self, game: War, action: Action) -> str:
        name, area = name_of(game.scenario.units, action.item), game.board.names[action.path[0]]
        return f"Add {name} in {area} for {self.price(game, action.item)}"

    def carry_out(self, game: War, action: Action) -> None:
        power, unit_type, count, area = self.seat, action.item, action.count, action.path[0]
        cost = count * (self.price(game, unit_type) or 0)
        draw_stocks(game, power, game.scenario.units[unit_type], count)
        game.add_units(area, [Unit(power, unit_type)] * count)
        game.note("bid", power=power, units={unit_type: count}, area=area, amount=cost)
        game.push(replace(self, left=self.left - cost))

    def run(self, game: War) -> None:
        if self.left:
            game.change_money(self.seat, self.left)
            game.note("bid_kept", power=self.seat, amount=self.left)
