"""An influence scenario."""

from collections.abc import Mapping
from typing import Annotated

from engine.rulesets.influence.schema.abilities import Ability
from engine.rulesets.influence.schema.board import Country, InfluenceRegion
from engine.rulesets.influence.schema.catalogues import (
    Army,
    Asset,
    Focus,
    Growth,
    Majority,
    Role,
    Stock,
)
from engine.rulesets.influence.schema.options import InfluenceOptions
from engine.rulesets.influence.schema.powers import InfluencePower
from model.schema.conditions import AllOf, Leads, Round
from model.schema.goals import VictoryRule
from model.schema.markers import Tabular
from model.schema.record import Id, field
from model.schema.scenario import Scenario

MEASURES = {
    "points": "VP",
    "first_places": "first places in the latest scoring",
    "cubes": "cubes",
    "money": "money",
    "allies": "allies",
    "armies": "armies on the map",
    "growth": "levels of growth",
    "prosperity": "steps of prosperity",
}
PHASES = {
    "preparation": "Preparation",
    "actions": "Actions",
    "returns": "Returns",
    "prosperity": "Prosperity",
    "threat": "Threat",
    "scoring": "Scoring",
}


class InfluenceScenario(Scenario):
    ADDS_TERRAIN = False

    options: InfluenceOptions = field(InfluenceOptions(), "Rule options")
    powers: Mapping[Id, InfluencePower] = field(
        {}, "Powers", "Those level in VP and money take their turns in this order."
    )
    resources: Mapping[Id, Stock] = field({}, "Resources")
    units: Mapping[Id, Army] = field({}, "Unit types")
    areas: Mapping[Id, Country] = field({}, "Areas")
    regions: Mapping[Id, InfluenceRegion] = field(
        {}, "Regions", "Groups of countries, in which cubes and armies stand."
    )
    abilities: Mapping[Id, Ability] = field({}, "Abilities", "Each power lists those that it has.")
    focuses: Mapping[Id, Focus] = field({}, "Focuses", "Each power chooses one every round.")
    assets: Mapping[Id, Asset] = field({}, "Strategic assets", "Each works once in a game.")
    majorities: Mapping[Id, Majority] = field({}, "Majority tokens", "They pay at each scoring.")
    growth: Annotated[tuple[Growth, ...], Tabular()] = field(
        (),
        "Growth levels",
        "Develop buys the next level. Rows of one level are different ways to pay for it.",
        group="Growth",
    )

    def measures(self) -> Mapping[str, str]:
        return MEASURES

    def phases(self) -> Mapping[str, str]:
        return PHASES

    def seats(self) -> list[str]:
        return [key for key, power in self.powers.items() if not power.non_player]

    def countries_of(self, region: str) -> tuple[str, ...]:
        """Its land that is in play."""
        return tuple(
            key
            for key in dict.fromkeys(self.regions[region].areas)
            if (area := self.areas.get(key)) and area.kind != "sea" and not area.scenery
        )

    def resource_used_as(self, role: Role) -> str | None:
        return next((key for key, stock in self.resources.items() if stock.role == role), None)

    def usual_victory(self) -> VictoryRule:
        """Most VP after the final scoring, with the tie-breaks."""
        ended = Round(value=max(self.options.last_round, 1))
        leads = Leads(measures=("points", "first_places", "cubes"), shared=True)
        return VictoryRule(name="Most VP", when=AllOf(of=(ended, leads)))
