"""What an attack does beyond its own battle: to the rear, and for an ally who moves next."""

from collections.abc import Sequence

from engine.rulesets.conquest.board.units import Unit, without
from engine.rulesets.conquest.bots.estimate import forecast, worth_of
from engine.rulesets.conquest.bots.plan import Plan
from engine.rulesets.conquest.bots.sorties import Sortie
from engine.rulesets.conquest.bots.threats import Threats
from engine.rulesets.conquest.combat.engagement import loss_order
from engine.rulesets.conquest.combat.muster import muster


def cost_to_the_rear(plan: Plan, target: str, sorties: Sequence[Sortie], win: float) -> float:
    """Below zero where the attack relieves more than it uncovers."""
    leaving: dict[str, list[Unit]] = {}
    for asset in (asset for sortie in sorties for asset in sortie.assets):
        if asset.element == "land" and asset.area != target:
            leaving.setdefault(asset.area, []).append(asset.unit)
    going = {asset for sortie in sorties for asset in sortie.assets}
    outlook, cost = plan.outlook, 0.0
    for origin, units in leaving.items():
        if not outlook.threats.against(origin):
            continue
        staying = [asset.unit for asset in plan.assets[origin] if asset not in going]
        allies = [unit for unit in plan.settled(origin) if unit.power != plan.power]
        left = [*allies, *staying, *plan.recruits(origin)]
        # Whoever is left can always fall back, and give up only the ground.
        most = outlook.concern(origin)
        before = min(most, outlook.at_stake(origin, [*left, *units]))
        cost += win * (min(most, outlook.at_stake(origin, left, gone=target)) - before)
    return cost


class FollowUp:
    """The attack that an ally could make on an area before its owner moves again."""

    def __init__(self, plan: Plan, area: str) -> None:
        game, owner = plan.game, plan.game.owner(area)
        self._sides = game.options.die_sides
        self._prize = plan.outlook.worth(area)
        allies = _allies_before(plan, owner) if owner else []
        waves = Threats(game, owner, plan.outlook.doctrine).waves(area) if allies and owner else {}
        units = max((waves.get(ally, []) for ally in allies), key=len, default=[])
        self._battle = muster(game, units[0].power or "", area, units) if units else None

    def gain(self, damage: float) -> float:
        """What it adds to the ally's profit, to have destroyed this much of the defence."""
        return self._profit(damage) - self._profit(0)

    def _profit(self, damage: float) -> float:
        if self._battle is None:
            return 0
        lost = []
        for member in loss_order(self._battle.defenders):
            if (damage := damage - worth_of(member)) < 0:
                break
            lost.append(member)
        battle = self._battle._replace(defenders=without(self._battle.defenders, lost))
        outcome = forecast(battle, self._sides)
        return max(0, outcome.capture * self._prize + outcome.defender_loss - outcome.attacker_loss)


def _allies_before(plan: Plan, enemy: str) -> list[str]:
    steps = plan.game.scenario.steps_of_a_round()
    order = [power for power, phase in steps if phase == "combat_move"] * 2
    later = order[order.index(plan.power) + 1 :]
    between = later[: later.index(enemy)] if enemy in later else later
    friends = plan.board.friends[plan.power]
    return [power for power in between if power in friends and power != plan.power]
