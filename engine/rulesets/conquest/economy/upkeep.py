"""What units and bases cost each turn, and what becomes of those that go unpaid."""

from collections import Counter

from engine.rulesets.conquest.board.units import Unit, by_type, with_cargo, without
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.retreat import surface
from engine.rulesets.conquest.combat.stranded import rescue_stranded
from engine.rulesets.conquest.economy.prices import price_in_words
from engine.rulesets.conquest.schema.costs import Costly

Purse = Counter[str | None]
"""Amounts by resource. None stands for money."""


def upkeep_of(game: War, power: str) -> Purse:
    """For all that the power has on the map or on order."""
    scenario, position = game.scenario, game.position
    units = [*(unit.type for _, unit in _troops(game, power)), *position.ordered_units[power]]
    bases = [*(base for _, base in _bases(game, power)), *position.ordered_bases[power]]
    total: Purse = Counter()
    for unit in units:
        total.update(scenario.units[unit].dues())
    for base in bases:
        total.update(scenario.bases[base].dues())
    return total


def pay_upkeep(game: War, power: str) -> None:
    """Bases are paid for first, and then units, the dearest first."""
    scenario, purse = game.scenario, _Payments(game, power)
    surface(game)
    derelict = [each for each in _bases(game, power) if not purse.pay(scenario.bases[each[1]])]
    troops = sorted(_troops(game, power), key=lambda each: -_price(game, power, each[1].type))
    unpaid = [each for each in troops if not purse.pay(scenario.units[each[1].type])]
    for resource, amount in purse.paid.items():
        if resource:
            game.change_stock(power, resource, -amount)
        else:
            game.change_money(power, -amount)
    if purse.paid.total():
        game.note("upkeep", power=power, bill=price_in_words(scenario, purse.paid))
    for area, base in derelict:
        game.remove_base(area, base)
        game.note("derelict", power=power, area=area, base=base)
    for area in dict.fromkeys(area for area, _ in unpaid):
        _disband(game, power, area, [unit for place, unit in unpaid if place == area])


class _Payments:
    def __init__(self, game: War, power: str) -> None:
        self._is_forgiven = game.options.unpaid_upkeep == "is_forgiven"
        self._left: Purse = Counter({None: game.position.money[power]})
        self._left.update(game.position.stocks[power])
        self.paid: Purse = Counter()

    def pay(self, kind: Costly) -> bool:
        """Returns whether it may stay."""
        dues = Counter(kind.dues())
        if not (self._is_forgiven or dues <= self._left):
            return False
        self.paid += dues & self._left
        self._left -= dues
        return True


def _troops(game: War, power: str) -> list[tuple[str, Unit]]:
    everywhere = ((area, with_cargo(game.units_in(area))) for area in game.board.areas)
    return [(area, unit) for area, units in everywhere for unit in units if unit.power == power]


def _bases(game: War, power: str) -> list[tuple[str, str]]:
    return [(area, base) for area in game.areas_of(power) for base in game.position.bases[area]]


def _price(game: War, power: str, unit_type: str) -> int:
    scenario, kind = game.scenario, game.board.types[unit_type]
    return (scenario.list_price(power, unit_type) or kind.cost or 0) + scenario.resource_worth(kind)


def _disband(game: War, power: str, area: str, unpaid: list[Unit]) -> None:
    """Passengers go with their ship."""
    before = game.position.units[area]
    leaving = Counter(unpaid)

    def stays(unit: Unit) -> bool:
        leaving[unit] -= 1
        return leaving[unit] < 0

    after = tuple(
        unit._replace(cargo=tuple(filter(stays, unit.cargo))) for unit in filter(stays, before)
    )
    game.position.units[area] = after
    gone = without(*([Unit(u.power, u.type) for u in with_cargo(each)] for each in (before, after)))
    game.note("disband", power=power, area=area, units=by_type(gone))
    if area in game.board.seas:
        rescue_stranded(game, area)
