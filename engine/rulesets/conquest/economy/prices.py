"""What a power pays for units and bases, after its technologies."""

from engine.rulesets.conquest.board.war import War


def unit_price(game: War, power: str, unit_type: str) -> int | None:
    """None if it is not for sale to this power."""
    scenario = game.scenario
    price = scenario.list_price(power, unit_type)
    if scenario.units[unit_type].loan:
        return price if scenario.powers[power].lends_to else None
    return _discounted(game, power, price, unit_type)


def base_price(game: War, power: str, base: str) -> int | None:
    return _discounted(game, power, game.scenario.bases[base].cost, None)


def _discounted(game: War, power: str, price: int | None, unit_type: str | None) -> int | None:
    if not price:
        return price
    known = (game.scenario.technologies[name] for name in game.position.technologies[power])
    applying = (tech for tech in known if not tech.units or unit_type in tech.units)
    return max(1, price - sum(tech.discount for tech in applying))
