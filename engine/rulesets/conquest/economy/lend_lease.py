"""Cargoes of money that one power ships to an ally."""

from engine.play.steps import Action
from engine.rulesets.conquest.board.war import War


def borrower_in(game: War, lender: str, area: str) -> str | None:
    """Who would be paid for a cargo that the lender unloaded there."""
    owner = game.owner(area)
    if owner is None or owner == lender or owner not in game.scenario.powers[lender].lends_to:
        return None
    takes_delivery = area in game.board.homes[owner] or game.has_factory(area)
    return owner if takes_delivery and not game.in_exile(owner) else None


def may_unload(game: War, lender: str, area: str) -> bool:
    return area in game.board.homes[lender] or borrower_in(game, lender, area) is not None


def deliver(game: War, lender: str, borrower: str, unloading: Action) -> None:
    amount = game.board.types[unloading.item].loan * unloading.count
    game.change_money(borrower, amount)
    game.note("loan", power=lender, borrower=borrower, amount=amount, area=unloading.path[-1])
