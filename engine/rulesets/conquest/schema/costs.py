"""What units and bases alike cost to buy and to keep, apart from their price in money."""

from collections.abc import Mapping
from typing import Annotated

from engine.rulesets.conquest.schema.imported import Traceable
from engine.rulesets.conquest.schema.limits import MAX_MONEY
from model.schema.board import MAX_COUNT, Count
from model.schema.ids import AreaId, PowerId, ResourceId
from model.schema.markers import Blank
from model.schema.record import field

TERMS_OF_SALE = ("resource_cost", "only_for", "limit", "only_in", "never_in", "least_value")


class Costly(Traceable):
    resource_cost: Mapping[ResourceId, Count] = field(
        {},
        "Also costs",
        "Paid from the buyer's stock of each resource. For these alone, set the cost to 0.",
        group="Buying",
    )
    only_for: tuple[PowerId, ...] = field(
        (), "Only sold to", "With none chosen, every power can buy it.", group="Buying"
    )
    limit: Annotated[int | None, Blank("No limit")] = field(
        None,
        "Limit for each power",
        "A power cannot buy more while it has this many, counting those on order.",
        group="Buying",
        least=1,
        most=MAX_COUNT,
    )
    only_in: tuple[AreaId, ...] = field(
        (), "Only appears in", "With none chosen, any area will do.", group="Buying"
    )
    never_in: tuple[AreaId, ...] = field((), "Never appears in", group="Buying")
    least_value: int = field(
        0,
        "Needs land worth",
        "On land, it appears only in an area of at least this value.",
        group="Buying",
        least=0,
        most=MAX_MONEY,
    )
    upkeep: int = field(
        0,
        "Money each turn",
        "Paid just after collecting. The rule options say what happens if it cannot be.",
        group="Upkeep",
        least=0,
        most=MAX_MONEY,
    )
    resource_upkeep: Mapping[ResourceId, Count] = field({}, "Resources each turn", group="Upkeep")

    def is_sold_to(self, power: str | None) -> bool:
        return not self.only_for or power in self.only_for

    def dues(self) -> dict[str | None, int]:
        """Its upkeep by resource. None stands for money."""
        amounts = [(None, self.upkeep), *self.resource_upkeep.items()]
        return {resource: amount for resource, amount in amounts if amount}
