"""The buying phase. What is bought waits off the map until it is placed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.play.steps import Action
from engine.rulesets.conquest.board.units import Unit, with_cargo
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.decisions import Cap, CappedMenu, Rule
from engine.rulesets.conquest.economy.factories import (
    building_sites,
    is_raised,
    may_appear,
    outlets,
    sources,
    spare_output,
    working_factories,
)
from engine.rulesets.conquest.economy.prices import base_price, price_in_words, unit_price
from engine.rulesets.conquest.schema.costs import Costly
from model.schema.record import name_of

FREE_UNITS_A_TURN = 10

_EXILE = Rule("capitals", "A power whose capital is in enemy hands cannot buy.")
NOT_FOR_SALE = Rule("buying", "{item} is not for sale to this power.")
_MONEY = Rule("buying", "There is money for only {most} {item}.")
_FREE = Rule("buying", "Only {most} more {item} can be had for nothing in this turn.")
_STOCK = Rule("buying", "There are resources in stock for only {most} {item}.")
_LIMIT = Rule("unit limits", "The limit on {item} allows only {most} more.")
_NO_FACTORY = Rule("placement", "No factory of this power could place {item}.")
_NO_SITE = Rule("placement", "There are sites for only {most} more {item}.")
_MENDING = Rule("repairs", "{most} damage can be repaired in {area}, at 1 money each.")
_CASHING = Rule("lend-lease", "{most} {item} can be cashed in {area}.")


def supply_caps(game: War, power: str, unit_type: str) -> Iterator[Cap]:
    """What limits new units of a type, apart from money and a place to appear."""
    kind = game.scenario.units[unit_type]
    yield from _stock_caps(game, power, kind)
    if limit := game.scenario.powers[power].limits.get(unit_type, kind.limit):
        in_play = sum(
            unit.power == power and unit.type == unit_type
            for area in game.board.areas
            for unit in with_cargo(game.units_in(area))
        )
        ordered = game.position.ordered_units[power].count(unit_type)
        yield Cap(limit - in_play - ordered, _LIMIT)


def _base_caps(game: War, power: str, base: str) -> Iterator[Cap]:
    kind, position = game.scenario.bases[base], game.position
    yield from _stock_caps(game, power, kind)
    ordered = position.ordered_bases[power].count(base)
    if kind.limit:
        standing = sum(base in position.bases[area] for area in game.areas_of(power))
        yield Cap(kind.limit - standing - ordered, _LIMIT)
    yield Cap(len(building_sites(game, power, base)) - ordered, _NO_SITE)


def _stock_caps(game: War, power: str, kind: Costly) -> Iterator[Cap]:
    for resource, amount in kind.resource_cost.items():
        yield Cap(game.stock(power, resource) // amount, _STOCK)


def goods(game: War, action: Action) -> Costly:
    scenario = game.scenario
    return scenario.bases[action.item] if action.verb == "buy_base" else scenario.units[action.item]


def draw_stocks(game: War, power: str, kind: Costly, count: int) -> None:
    for resource, amount in kind.resource_cost.items():
        game.change_stock(power, resource, -amount * count)


def recruit(game: War, power: str) -> None:
    """The units that a power gets for nothing, as it begins to buy."""
    for unit_type, areas_each in game.scenario.powers[power].recruits.items():
        land = sum(area not in game.board.seas for area in game.areas_of(power))
        if count := land // areas_each:
            game.position.ordered_units[power] += (unit_type,) * count
            game.note("recruit", power=power, units={unit_type: count})


def _mend(game: War, power: str, area: str, amount: int) -> None:
    game.change_money(power, -amount)
    if left := game.position.factory_damage.pop(area) - amount:
        game.position.factory_damage[area] = left
    game.note("mend", power=power, area=area, amount=amount)


@dataclass(frozen=True)
class Buy(CappedMenu):
    name = "buy"
    rule = Rule("buying", "Buy a unit or a base. A cargo at home can be cashed, before buying.")
    closing = "Finish buying"
    has_bought: bool = False

    def prompt(self, game: War) -> str:
        return f"Buy units and bases, with {game.position.money[self.seat]} money."

    def candidates(self, game: War) -> Iterator[Action]:
        for unit_type in game.scenario.units:
            yield Action("buy", unit_type)
        for base in game.scenario.bases:
            yield Action("buy_base", base)
        for area in sorted(game.position.factory_damage):
            if game.owner(area) == self.seat:
                yield Action("mend", path=(area,))
        if self.has_bought:
            return
        for unit_type, kind in game.scenario.units.items():
            for area in game.board.lands if kind.loan else ():
                if area in game.board.homes[self.seat]:
                    yield Action("cash", unit_type, path=(area,))

    def caps(self, game: War, action: Action) -> Iterator[Cap]:
        if game.in_exile(self.seat):
            yield Cap(0, _EXILE)
        if action.verb == "mend":
            damage = game.position.factory_damage[action.path[0]]
            yield Cap(min(damage, game.position.money[self.seat]), _MENDING)
            return
        price = self._price(game, action)
        if price is None:
            yield Cap(0, NOT_FOR_SALE)
        elif action.verb == "cash":
            there = game.position.units[action.path[0]]
            yield Cap(there.count(Unit(self.seat, action.item)), _CASHING)
        else:
            if price:
                yield Cap(game.position.money[self.seat] // price, _MONEY)
            if action.verb == "buy":
                yield from self._unit_caps(game, action.item, is_free=not price)
            else:
                yield from _base_caps(game, self.seat, action.item)

    def label(self, game: War, action: Action) -> str:
        if action.verb == "mend":
            return f"Repair the factory in {game.board.names[action.path[0]]} for 1"
        scenario, price = game.scenario, self._price(game, action)
        name = name_of(scenario.bases if action.verb == "buy_base" else scenario.units, action.item)
        if action.verb == "cash":
            return f"Cash {name} in {game.board.names[action.path[0]]} for {price}"
        return f"Buy {name} for {self._bill(game, action)}"

    def _bill(self, game: War, action: Action) -> str:
        """Money alone is a bare number."""
        money = (self._price(game, action) or 0) * action.count
        costs = goods(game, action).resource_cost
        amounts: dict[str | None, int] = {key: each * action.count for key, each in costs.items()}
        return price_in_words(game.scenario, {None: money} | amounts) if costs else str(money)

    def carry_out(self, game: War, action: Action) -> None:
        position, power, item, count = game.position, self.seat, action.item, action.count
        if action.verb == "mend":
            _mend(game, power, action.path[0], count)
            game.push(self)
            return
        total = (self._price(game, action) or 0) * count
        if action.verb == "cash":
            game.remove_units(action.path[0], [Unit(power, item)] * count)
            game.change_money(power, total)
            game.note("cash", power=power, units={item: count}, area=action.path[0], amount=total)
            game.push(self)
            return
        game.change_money(power, -total)
        draw_stocks(game, power, goods(game, action), count)
        bill = self._bill(game, action)
        if action.verb == "buy":
            position.ordered_units[power] += (item,) * count
            game.note("buy", power=power, units={item: count}, amount=total, bill=bill)
        else:
            position.ordered_bases[power] += (item,) * count
            game.note("buy_base", power=power, base=item, count=count, amount=total, bill=bill)
        game.push(replace(self, has_bought=True))

    def _price(self, game: War, action: Action) -> int | None:
        price_of = base_price if action.verb == "buy_base" else unit_price
        return price_of(game, self.seat, action.item)

    def _unit_caps(self, game: War, unit_type: str, is_free: bool) -> Iterator[Cap]:
        power, kind = self.seat, game.scenario.units[unit_type]
        ordered = game.position.ordered_units[power].count(unit_type)
        if is_free and not kind.resource_cost:
            yield Cap(FREE_UNITS_A_TURN - ordered, _FREE)
        yield from supply_caps(game, power, unit_type)
        factories = [
            area
            for area in working_factories(game, power)
            if spare_output(game, power, [area], (), unit_type)
        ]
        places = (area for factory in factories for area in outlets(game, unit_type, factory))
        sites = sources(game, power, unit_type) if is_raised(game, unit_type) else places
        allowed = (area for area in sites if may_appear(game, kind, area))
        if game.board.standing[unit_type].isdisjoint(allowed):
            yield Cap(0, _NO_FACTORY)
