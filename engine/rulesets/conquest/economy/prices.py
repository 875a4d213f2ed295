"""What a power pays for units and bases, after its technologies."""

from collections.abc import Mapping

from engine.rulesets.conquest.board.war import War
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import joined


def unit_price(game: War, power: str, unit_type: str) -> int | None:
    """None if it is not for sale to this power."""
    scenario = game.scenario
    price = scenario.list_price(power, unit_type)
    if scenario.units[unit_type].loan:
        return price if scenario.powers[power].lends_to else None
    return _discounted(game, power, price, unit_type)


def base_price(game: War, power: str, base: str) -> int | None:
    kind = game.scenario.bases[base]
    return _discounted(game, power, kind.cost if kind.is_sold_to(power) else None, None)


def price_in_words(scenario: Scenario, amounts: Mapping[str | None, int]) -> str:
    """By resource, where None stands for money."""
    words = [
        f"{amount} {name_of(scenario.resources, resource) if resource else 'money'}"
        for resource, amount in amounts.items()
        if amount
    ]
    return joined(words) or "nothing"


def _discounted(game: War, power: str, price: int | None, unit_type: str | None) -> int | None:
    if not price:
        return price
    known = game.technologies_of(power)
    price -= sum(tech.discounts.get(unit_type or "", 0) for tech in known)
    applying = (tech for tech in known if not tech.units or unit_type in tech.units)
    return max(1, price - sum(tech.discount for tech in applying))
