"""A battle that is about to be fought, and the order in which each side will take its losses."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.rulesets.conquest.combat.engagement import Combatant, Engagement, loss_order


class LossPolicy(NamedTuple):
    first: tuple[str, ...] = ()
    """Unit types to lose before any other, in order."""
    keeps_land_unit: bool = False

    def order(self, exposed: Sequence[Combatant]) -> list[Combatant]:
        ordered = loss_order(exposed)
        if self.first:
            ranks = {unit_type: rank for rank, unit_type in enumerate(dict.fromkeys(self.first))}
            ordered.sort(key=lambda member: ranks.get(member.unit.type, len(ranks)))
        if self.keeps_land_unit:
            troops = [at for at, member in enumerate(ordered) if member.element == "land"]
            ordered += [ordered.pop(at) for at in troops[-1:]]
        return ordered


class BattlePlan(NamedTuple):
    engagement: Engagement
    die_sides: int
    can_be_captured: bool
    attack_losses: LossPolicy = LossPolicy()
    defence_losses: LossPolicy = LossPolicy()
