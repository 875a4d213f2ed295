"""How the playtest lab measures a crisis game, and evens it out."""

from collections.abc import Mapping

from engine.rulesets.crisis.schema.scenario import CrisisScenario
from engine.yardsticks import Yardsticks, shares
from model.edits.values import set_value


class CrisisYardsticks(Yardsticks[CrisisScenario]):
    tracks = ("Score", "Resources")
    purchases = frozenset({"builds", "lays_down"})
    triumphs = frozenset({"conquers", "retakes", "liberates", "captures", "raid_won"})
    currency = "victory points"

    def prices(self, scenario: CrisisScenario) -> Mapping[str, int]:
        in_a_mix = {unit for power in scenario.powers.values() for unit in power.mix}
        return {key: unit.cost for key, unit in scenario.units.items() if key in in_a_mix}

    def bid_step(self, scenario: CrisisScenario) -> int:
        return 1

    def with_bid(self, scenario: CrisisScenario, side: str, amount: int) -> CrisisScenario:
        """Builds would be no use, with the force pools so small at first."""
        for power, share in shares(scenario, side, amount).items():
            points = scenario.powers[power].extra_points + share
            scenario = set_value(scenario, ("powers", power, "extra_points"), points)
        return scenario
