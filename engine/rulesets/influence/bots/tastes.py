"""What the standard bot thinks things are worth, in VP. It is the same for every seat.

The figures were fitted to the scores of games between bots whose tastes varied at random.
"""

from typing import NamedTuple


class Tastes(NamedTuple):
    working_money: float = 48
    """How much money it wants at hand."""
    needed_money: float = 0.14
    spare_money: float = 0.045
    """For each unit, up to the working money and beyond it."""
    material: float = 0.17
    diplomacy: float = 0.52
    reserve: float = 1.45
    """For each of the first few in stock."""
    saved_for_growth: float = 0.15
    saved_for_prosperity: float = 1.1
    """The share of a level's or a step's worth that lies in having its price."""
    foresight: float = 0.3
    """How far it counts on the levels of growth after the next."""
    ally: float = 1.35
    ally_value: float = 0.4
    foothold: float = 0.85
    base_rights: float = 1.3
    exhaustion: float = 0.17
    """For each point of an ally's value."""
    caution: float = 0.95
    """How much it doubts that open permanent slots will be filled."""
    envy: float = 0.32
    """What a VP to one rival takes from it."""
    lasting: float = 0.6
    """The share of a threat that is still there in the next round."""
    patience: float = 0.65
    """For each round to come, how much better an asset or an order must be to be used now."""
    upgrades: float = 0.9
