"""Says, between cycles, whether a battle is over and who fires next."""

from engine.rulesets.conquest.combat.engagement import Volley, is_decided, is_stalemate, volleys
from engine.rulesets.conquest.odds.halves import Half, Sides


class Referee:
    def __init__(self) -> None:
        self._cycles: dict[tuple[Half, Half], tuple[Volley, ...]] = {}

    def first_cycle(self, sides: Sides) -> tuple[Volley, ...]:
        """It is always fought, since guns fire even where nobody else defends."""
        return tuple(volleys(sides.engagement()))

    def next_cycle(self, sides: Sides) -> tuple[Volley, ...]:
        """Empty if the battle is over."""
        kinds = (sides.attack.kinds, sides.defence.kinds)
        cycle = self._cycles.get(kinds)
        if cycle is None:
            engagement = Sides(*kinds).engagement()
            is_over = is_decided(engagement) or is_stalemate(engagement)
            cycle = self._cycles[kinds] = () if is_over else tuple(volleys(engagement))
        return cycle
