"""How the playtest lab measures a conquest game, and evens it out."""

from collections.abc import Mapping

from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.yardsticks import Yardsticks, shares
from model.edits.values import set_value


class ConquestYardsticks(Yardsticks[ConquestScenario]):
    tracks = ("Income",)
    purchases = frozenset({"buy"})
    triumphs = frozenset({"battle_won"})

    def prices(self, scenario: ConquestScenario) -> Mapping[str, int]:
        return {key: unit.cost for key, unit in scenario.units.items() if unit.cost is not None}

    def bid_step(self, scenario: ConquestScenario) -> int:
        return 2 * max(1, min(self.prices(scenario).values(), default=1))

    def with_bid(self, scenario: ConquestScenario, side: str, amount: int) -> ConquestScenario:
        for power, share in shares(scenario, side, amount).items():
            bid = scenario.powers[power].bid + share
            scenario = set_value(scenario, ("powers", power, "bid"), bid)
        return scenario
