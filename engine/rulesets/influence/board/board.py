"""What play needs to look up in a scenario, worked out once."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.rulesets.influence.schema.abilities import Ability
from engine.rulesets.influence.schema.catalogues import Growth
from engine.rulesets.influence.schema.scenario import InfluenceScenario
from model.caching import remember_by_identity


class Board(NamedTuple):
    countries: Mapping[str, tuple[str, ...]]
    """By region."""
    region_of: Mapping[str, str]
    values: Mapping[str, int]
    zones: Mapping[str, tuple[str, ...]]
    """The regions of each power's zone of interest."""
    abilities: Mapping[str, Mapping[str, Ability]]
    """By power."""
    rivals: Mapping[str, tuple[str, ...]]
    """The powers whose threat counts against each power."""
    growth: tuple[Growth, ...]
    """For each level in turn, the way to it that pays the most VP."""
    diplomacy: str
    armies: str
    prosperity: str
    """The resources with these roles. A scenario that lacks one cannot be played."""


@remember_by_identity
def board_of(scenario: InfluenceScenario) -> Board:
    """The scenario may be unfinished."""
    countries = {region: scenario.countries_of(region) for region in scenario.regions}
    region_of = {country: region for region, members in countries.items() for country in members}
    abilities = {
        power_id: {
            key: scenario.abilities[key] for key in power.abilities if key in scenario.abilities
        }
        for power_id, power in scenario.powers.items()
    }
    best_ways = {each.level: each for each in sorted(scenario.growth, key=lambda way: way.points)}

    def are_friends(one: str, other: str) -> bool:
        pacts = (key for key, ability in abilities[one].items() if ability.effect == "pact")
        on_one_side = scenario.side_of(one) == scenario.side_of(other)
        return on_one_side or any(pact in abilities[other] for pact in pacts)

    return Board(
        countries,
        region_of,
        {country: scenario.areas[country].value for country in region_of},
        {
            power: tuple(key for key, region in scenario.regions.items() if power in region.zone_of)
            for power in scenario.powers
        },
        abilities,
        {
            power: tuple(other for other in scenario.powers if not are_friends(power, other))
            for power in scenario.powers
        },
        tuple(best_ways[level] for level in sorted(best_ways)),
        scenario.resource_used_as("diplomacy") or "",
        scenario.resource_used_as("armies") or "",
        scenario.resource_used_as("prosperity") or "",
    )
