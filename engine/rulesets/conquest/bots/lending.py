"""When lend-lease is worth the berths that it takes."""

from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.bots.voyages import transports
from engine.rulesets.conquest.economy.factories import factories_of
from engine.rulesets.conquest.economy.lend_lease import borrower_in

_LONGEST_RUN = 2
"""In seas. Farther than that, a ship is better used for troops."""


def deliveries(outlook: Outlook) -> list[str]:
    """The shores where a cargo would reach a borrower that has a front of its own to feed."""
    game, lender = outlook.game, outlook.power
    return [
        area
        for borrower in game.scenario.powers[lender].lends_to
        for area in game.areas_of(borrower)
        if area in outlook.front
        and game.board.seas_beside[area]
        and borrower_in(game, lender, area)
    ]


def ships_for_loans(plan: Plan) -> list[Asset]:
    """Those that carry a cargo, and one for each port where cargoes wait."""
    types = plan.moves.types
    if not plan.game.scenario.powers[plan.power].lends_to or not deliveries(plan.outlook):
        return []
    ships = transports(plan)
    reserved = [ship for ship in ships if any(types[unit.type].loan for unit in ship.unit.cargo)]
    for port, assets in plan.assets.items():
        if any(types[asset.unit.type].loan for asset in assets):
            seas = plan.board.seas_beside[port]
            empty = (ship for ship in ships if not ship.unit.cargo)
            reserved += [ship for ship in empty if plan.routes(ship.unit, ship.area).keys() & seas][
                :1
            ]
    return reserved


def loan_pays(outlook: Outlook, factory: str) -> bool:
    """Whether a borrower close by is poorer than the lender, and has its factories threatened."""
    game, board = outlook.game, outlook.board
    for shore in deliveries(outlook):
        borrower = game.owner(shore) or ""
        runs = (
            board.sea_distances(port).get(sea, _LONGEST_RUN + 1)
            for port in board.seas_beside[factory]
            for sea in board.seas_beside[shore]
        )
        if (
            min(runs, default=_LONGEST_RUN + 1) <= _LONGEST_RUN
            and game.income(borrower) < game.income(outlook.power)
            and any(map(outlook.threats.against, factories_of(game, borrower)))
        ):
            return True
    return False
