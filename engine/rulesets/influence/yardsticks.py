"""How the playtest lab measures and evens out an influence game."""

from engine.rulesets.influence.schema.scenario import InfluenceScenario
from engine.rulesets.influence.schema.values import MOST
from engine.yardsticks import Yardsticks, shares
from model.edits.values import set_value


class InfluenceYardsticks(Yardsticks[InfluenceScenario]):
    tracks = ("VP", "Money", "Allies")
    currency = "VP"

    def open_areas(self, scenario: InfluenceScenario) -> list[str]:
        """Land in no region is a homeland, which nobody contests."""
        contested = {area for region in scenario.regions.values() for area in region.areas}
        return [area for area in scenario.playable_areas() if area in contested]

    def bid_step(self, scenario: InfluenceScenario) -> int:
        return 2

    def with_bid(self, scenario: InfluenceScenario, side: str, amount: int) -> InfluenceScenario:
        for power, share in shares(scenario, side, amount).items():
            points = min(scenario.powers[power].points + share, MOST)
            scenario = set_value(scenario, ("powers", power, "points"), points)
        return scenario

    def with_first(self, scenario: InfluenceScenario, place: int) -> InfluenceScenario:
        """In round 1. After that, whoever is behind moves first."""
        turned = super().with_first(scenario, place)
        return set_value(turned, ("options", "opening_order"), "as_listed")
