"""How the playtest lab measures an operational game, and evens it out."""

import math
from collections import Counter
from collections.abc import Mapping

from engine.rulesets.operational.schema.scenario import OperationalScenario
from engine.rulesets.operational.schema.schedule import Reinforcement
from engine.yardsticks import Yardsticks, shares


class OperationalYardsticks(Yardsticks[OperationalScenario]):
    """A bid is in units, since points buy nothing where purchases are off or the pool is empty."""

    tracks = ("Objectives", "Units", "Steps lost")
    purchases = frozenset({"rebuilt", "raised", "replaced"})
    contests = frozenset({"overrun", "overrun_fails"})
    triumphs = frozenset({"overrun", "hex_cleared"})
    currency = "extra units"

    def prices(self, scenario: OperationalScenario) -> Mapping[str, int]:
        """Of a step, in points of any kind."""
        prices = scenario.prices
        by_kind = {"headquarters": prices.headquarters, "air": prices.aircraft}
        found = {}
        for key, unit in scenario.units.items() if scenario.options.purchases else ():
            step = prices.heavy_step if unit.is_heavy else prices.light_step
            if price := step if unit.kind == "combat" else by_kind.get(unit.kind):
                found[key] = math.ceil(sum(price.purse))
        return found

    def bid_step(self, scenario: OperationalScenario) -> int:
        return 1

    def with_bid(
        self, scenario: OperationalScenario, side: str, amount: int
    ) -> OperationalScenario:
        """Of each faction's commonest type, as reinforcements in the first turn."""
        extra = []
        for power, share in shares(scenario, side, amount).items():
            types = Counter(
                force.unit
                for force in scenario.forces.values()
                if force.power == power
                and force.area
                and scenario.units[force.unit].kind == "combat"
            )
            for unit, _ in types.most_common(1):
                extra += [Reinforcement(turn=1, power=power, unit=unit)] * share
        return scenario.changed(reinforcements=(*scenario.reinforcements, *extra))
