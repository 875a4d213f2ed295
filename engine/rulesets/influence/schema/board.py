"""Countries, and the regions that group them."""

from collections.abc import Mapping
from typing import Annotated

from engine.rulesets.influence.schema.values import MOST, MOST_PIECES, Amount, Pieces
from model.schema.board import Area, Count, Region
from model.schema.faces import Token
from model.schema.ids import BaseId, PowerId, ResourceId, TerrainId
from model.schema.markers import Badge, Blank, Brush
from model.schema.record import field

INVESTMENT = "Investment"
MOST_VALUE = 9


class Country(Area):
    """An area is a country once it is in a region. Any other land is only drawn."""

    owner: Annotated[PowerId | None, Brush(), Blank("Nobody")] = field(
        None, "Owner", "The power whose ally it is at the start. Land in no region is its homeland."
    )
    terrain: Annotated[TerrainId | None, Brush()] = field(None, "Terrain", "No effect in play.")
    capital_of: PowerId | None = field(
        None, "Capital of", "No effect in play, unless a victory rule counts capitals."
    )
    value: Annotated[int, Badge(), Brush()] = field(
        0,
        "Value",
        "Its price in diplomacy, the discount that it gives, and the most armies that its base "
        "takes. An investment costs and returns more, the higher it is.",
        group="As a country",
        least=0,
        most=MOST_VALUE,
    )
    base_rights: Annotated[tuple[PowerId, ...], Brush()] = field(
        (), "Base rights", "The powers that may build a base here.", group="As a country"
    )
    barred: Annotated[tuple[PowerId, ...], Brush()] = field(
        (), "Never allies with", "These powers cannot take it as an ally.", group="As a country"
    )
    invested: bool = field(
        False, "Starts with an investment", "That of its owner.", group="As a country"
    )
    bases: Annotated[tuple[BaseId, ...], Brush()] = field(
        (), "Bases", "With any of them, its owner starts with a base here.", group="On the ground"
    )
    resources: Annotated[Mapping[ResourceId, Count], Brush()] = field(
        {}, "Resources", "Its ally gains these in every preparation.", group="On the ground"
    )

    def tokens(self) -> tuple[Token, ...]:
        return (Token(INVESTMENT, "investment", self.owner),) if self.invested else ()

    def idle_fields(self) -> tuple[str, ...]:
        is_land = self.kind != "sea" and not self.scenery
        return () if is_land else ("value", "base_rights", "barred", "invested")


class InfluenceRegion(Region):
    zone_of: tuple[PowerId, ...] = field(
        (), "Zone of interest of", "They may send armies here, and lose VP if threatened here."
    )
    engage_cost: int = field(4, "Engage cost", "In diplomacy.", least=0, most=MOST)
    bonuses: tuple[Amount, ...] = field(
        (8, 4, 2), "Majority bonuses", "The VP for most cubes, for second place, and so on."
    )
    permanent_slots: int = field(
        2,
        "Open permanent slots",
        "The region scores only once these are filled.",
        group="Slots",
        least=0,
        most=MOST_PIECES,
    )
    temporary_slots: tuple[Amount, ...] = field(
        (4, 3, 2, 1), "Temporary slots", "The VP that each pays, from the left.", group="Slots"
    )
    cubes: Mapping[PowerId, Pieces] = field(
        {}, "Permanent cubes", "They take up none of the open slots.", group="At the start"
    )
    local_cubes: int = field(
        0,
        "Local cubes",
        "They rank as another player.",
        group="At the start",
        least=0,
        most=MOST_PIECES,
    )
    temporary_cubes: tuple[PowerId, ...] = field(
        (), "Temporary cubes", "They fill the temporary slots from the left.", group="At the start"
    )
    weights: Mapping[PowerId, Amount] = field(
        {},
        "Draw for non-players",
        "How likely a non-player power is to put a cube here, against its other regions. "
        "One that is not listed has 1.",
        group="More",
    )
