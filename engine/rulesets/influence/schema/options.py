"""The numbers of the influence rules."""

from typing import Annotated, Any, Literal

from engine.rulesets.influence.schema.values import (
    CARDS,
    MOST,
    MOST_PIECES,
    Card,
    FocusId,
    RoundNumber,
)
from model.schema.markers import Blank
from model.schema.record import field
from model.schema.scenario import Options

ARMY_DIE = 40

_ROUNDS, _ACTIONS, _AFTERMATH = "Rounds and cards", "Actions", "Aftermath"
_ENDING, _NON_PLAYERS = "Final scoring", "Non-player powers"


def _number(usual: int, title: str, group: str, tip: str = "", most: int = MOST) -> Any:
    return field(usual, title, tip, group=group, least=0, most=most)


class InfluenceOptions(Options):
    scoring_rounds: tuple[RoundNumber, ...] = field(
        (3, 6), "Scoring rounds", "The last of them has the final scoring.", group=_ROUNDS
    )
    opening_order: Literal["fewest_points_first", "as_listed"] = field(
        "fewest_points_first",
        "Order in round 1",
        "Later it is always fewest VP first, then least money, then as the powers are listed.",
        group=_ROUNDS,
    )
    opening_focus: Annotated[FocusId | None, Blank("None")] = field(
        None, "Focus in round 1", group=_ROUNDS
    )
    turns: int = field(4, "Turns a round", group=_ROUNDS, least=1, most=MOST_PIECES)
    hand_size: int = field(6, "Cards in a hand", group=_ROUNDS, least=1, most=MOST_PIECES)
    card_money: int = _number(10, "Money for a spent card", _ROUNDS)
    leftover_money: int = _number(3, "Money for a leftover card", _ROUNDS)
    executive_orders: bool = field(
        False,
        "Executive orders",
        "Once in the game, each power may spend any card for an action that the order lists.",
        group=_ROUNDS,
    )
    order_actions: tuple[Card, ...] = field(CARDS, "An order lists", group=_ROUNDS)

    countries_offered: int = _number(2, "Countries on offer", _ACTIONS, "In each region.")
    permanent_points: int = _number(1, "VP for a permanent slot", _ACTIONS)
    engage_tokens: int = _number(3, "Engage tokens", _ACTIONS, "For each power.")
    allies_per_unit: int = field(
        2,
        "Allies for each unit traded",
        "A power trades up to its allies divided by this, rounded up, of each type.",
        group=_ACTIONS,
        least=1,
        most=MOST,
    )
    invest_cost: int = _number(5, "Cost of investing", _ACTIONS)
    invest_cost_per_value: int = _number(5, "And for each point of value", _ACTIONS)
    reinforcements: int = _number(1, "Armies gained by reinforcing", _ACTIONS)
    army_moves: int = _number(2, "Armies then moved", _ACTIONS, most=MOST_PIECES)
    army_cost: int = _number(5, "Cost of moving an army", _ACTIONS, "To a new base, too.")
    base_cost: int = _number(5, "Cost of a base", _ACTIONS)
    develop_types: int = _number(3, "Types produced by developing", _ACTIONS)

    returns_per_value: int = _number(2, "Returns for each point of value", _AFTERMATH)
    engage_money: int = _number(5, "Engage token: money for each ally", _AFTERMATH)
    engage_defence: int = _number(2, "Engage token: defence for each ally", _AFTERMATH)
    threat_loss: int = _number(2, "VP lost to each threat", _AFTERMATH)
    cube_points: int = _number(1, "VP for each cube", _AFTERMATH, "In a region that scores.")

    asset_points: int = _number(2, "VP for an unused asset", _ENDING)
    order_points: int = _number(3, "VP for an unused order", _ENDING)

    non_player_cubes: int = _number(2, "Cubes a round", _NON_PLAYERS, most=MOST_PIECES)
    non_player_armies: int = _number(
        17, f"Chances in {ARMY_DIE} of an army", _NON_PLAYERS, "With each cube.", ARMY_DIE
    )

    @property
    def last_round(self) -> int:
        return max(self.scoring_rounds, default=0)
