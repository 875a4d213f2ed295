"""What the standard bot thinks things are worth, in VP. It is the same for every seat."""

from typing import NamedTuple


class Tastes(NamedTuple):
    working_money: float = 45
    """How much money it wants at hand."""
    needed_money: float = 0.16
    spare_money: float = 0.04
    """For each unit, up to the working money and beyond it."""
    material: float = 0.4
    diplomacy: float = 0.8
    reserve: float = 0.9
    """For each of the first few in stock."""
    saved_for_growth: float = 0.45
    saved_for_prosperity: float = 0.8
    """The share of a level's or a step's worth that lies in having its price."""
    foresight: float = 1.0
    """How far it counts on the levels of growth after the next."""
    ally: float = 1.2
    ally_value: float = 0.5
    foothold: float = 0.8
    base_rights: float = 1.0
    exhaustion: float = 0.3
    """For each point of an ally's value."""
    envy: float = 0.25
    """What a VP to one rival takes from it."""
    lasting: float = 0.6
    """The share of a threat that is still there in the next round."""
    patience: float = 0.6
    """For each round to come, how much better an asset or an order must be to be used now."""
    upgrades: float = 1.0
