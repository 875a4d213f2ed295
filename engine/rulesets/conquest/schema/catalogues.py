"""What powers, terrains, bases, resources and link types mean in conquest."""

from collections.abc import Mapping
from typing import Annotated, Literal

from engine.rulesets.conquest.schema.costs import TERMS_OF_SALE, Costly
from engine.rulesets.conquest.schema.imported import Traceable
from engine.rulesets.conquest.schema.limits import (
    MAX_DIE,
    MAX_MONEY,
    MAX_MOVE,
    Limit,
    Price,
    TechnologyId,
)
from model.schema.board import MAX_COUNT, Count
from model.schema.catalogues import BaseType, LinkType, Power, Resource, Terrain
from model.schema.ids import PowerId, ResourceId, TerrainId, UnitId
from model.schema.markers import Blank
from model.schema.record import field


class ConquestPower(Traceable, Power):
    money: Annotated[int | None, Blank("Its income")] = field(
        None, "Starting money", group="At the start", least=0, most=MAX_MONEY
    )
    bid: int = field(
        0,
        "Bid",
        "Extra money, to even out a game. Before anyone moves, the power may spend it on units "
        "that appear at once in its own areas. It keeps the rest.",
        group="At the start",
        least=0,
        most=MAX_MONEY,
    )
    stocks: Mapping[ResourceId, Count] = field({}, "Starting stocks", group="At the start")
    technologies: tuple[TechnologyId, ...] = field((), "Technologies known", group="At the start")
    prices: Mapping[UnitId, Price] = field(
        {},
        "Own prices",
        "These replace the usual cost, even of a type that is not for sale to others.",
        group="Buying",
    )
    limits: Mapping[UnitId, Limit] = field(
        {},
        "Own limits",
        "The most that it may have of a type, in place of the usual limit. With 0 it buys none.",
        group="Buying",
    )
    lends_to: tuple[PowerId, ...] = field(
        (), "Lends to", "The allies to whom it may ship lend-lease cargoes.", group="Buying"
    )
    capitals_needed: int = field(
        1,
        "Capitals it needs",
        "With fewer of its own it neither buys nor collects. It never needs more than it has.",
        group="Capitals",
        least=0,
        most=MAX_COUNT,
    )
    burns_its_money: bool = field(
        False, "Burns its money", "The captor of its capital gets none of it.", group="Capitals"
    )
    recruits: Mapping[UnitId, Count] = field(
        {},
        "Areas for a free unit",
        "As it begins to buy, it gets one unit of the type for each so many land areas it holds.",
        group="Without factories",
    )
    musters: Literal["at_factories", "on_land_held_all_turn", "on_all_its_land"] = field(
        "at_factories", "New units appear", group="Without factories"
    )
    muster_limit: Annotated[int | None, Blank("No limit")] = field(
        None,
        "Not where it has",
        "No unit appears without a factory in an area that already holds this many of its units.",
        group="Without factories",
        least=1,
        most=MAX_COUNT,
    )

    def idle_fields(self) -> tuple[str, ...]:
        limit = ("muster_limit",) if self.musters == "at_factories" else ()
        return (*super().idle_fields(), *limit)


class ConquestTerrain(Traceable, Terrain):
    attack: int = field(
        0,
        "Adds to attack",
        "For units attacking here, except aircraft. A value never falls below 1 or rises from 0.",
        group="In play",
        least=-MAX_DIE,
        most=MAX_DIE,
    )
    defence: int = field(
        0,
        "Adds to defence",
        "For units defending here, except aircraft. A value never falls below 1 or rises from 0.",
        group="In play",
        least=-MAX_DIE,
        most=MAX_DIE,
    )
    stops_blitz: bool = field(
        False, "Stops a blitz", "Whatever captures this area stops in it.", group="In play"
    )
    barred: tuple[UnitId, ...] = field(
        (), "Barred to", "These types never stand here. Aircraft still fly over.", group="In play"
    )


class ConquestBase(Costly, BaseType):
    """A base belongs to whoever owns its area."""

    cost: Annotated[int | None, Blank("Cannot be built")] = field(
        None, "Cost", "In money, to build one during play.", least=0, most=MAX_MONEY
    )
    defence: int = field(
        0,
        "Adds to defence",
        "For units defending its area, except aircraft.",
        least=0,
        most=MAX_DIE,
    )
    repairs: bool = field(
        False,
        "Repairs",
        "Where damage lasts, friendly units here and ships beside it are mended as their turn "
        "begins.",
    )
    when_captured: Literal["changes_hands", "is_razed"] = field(
        "changes_hands", "If its area falls it"
    )
    produces: bool = field(
        False, "Factory", "New units appear here, and ships in a sea beside it.", group="Production"
    )
    builds: tuple[UnitId, ...] = field(
        (), "Only builds", "With none chosen, it builds every type.", group="Production"
    )
    output: Annotated[int | None, Blank("As the rule options say")] = field(
        None, "Units a turn", group="Production", least=1, most=MAX_COUNT
    )
    shipyard: bool = field(
        False,
        "Needed for ships",
        "Once any base type has this, a factory launches ships only if such a base is in its area.",
        group="Production",
    )
    land_range: int = field(
        0, "Land units", "That start here.", group="Adds to range", least=0, most=MAX_MOVE
    )
    sea_range: int = field(
        0, "Ships", "That start in a sea beside it.", group="Adds to range", least=0, most=MAX_MOVE
    )
    air_range: int = field(
        0, "Aircraft", "That take off here.", group="Adds to range", least=0, most=MAX_MOVE
    )
    coastal: bool = field(False, "Built only on a coast", group="Buying")
    terrains: tuple[TerrainId, ...] = field(
        (), "Built only in", "With none chosen, any terrain will do.", group="Buying"
    )

    def idle_fields(self) -> tuple[str, ...]:
        building = (*TERMS_OF_SALE, "coastal", "terrains") if self.cost is None else ()
        return (*building, *(() if self.produces else ("builds", "output")))

    def is_piece(self) -> bool:
        return self.produces


class ConquestResource(Traceable, Resource):
    income: int = field(
        0,
        "Adds to income",
        "Money each turn, for each one in an area that a power owns.",
        group="In play",
        least=0,
        most=MAX_MONEY,
    )
    stocked: bool = field(
        False,
        "Yields a stock",
        "Each one adds 1 a turn to its owner's stock, from which units and bases are paid for.",
        group="In play",
    )
    worth: int = field(
        2,
        "Worth in money",
        "For comparing prices: in totals, fighting values, the order of losses and by the bots.",
        group="In play",
        least=0,
        most=MAX_MONEY,
    )


class ConquestLinkType(LinkType):
    canal: bool = field(
        False,
        "Canal",
        "Ships pass only if their side has held the link's controlling areas since the turn began.",
        group="In play",
    )
    only_for: tuple[UnitId, ...] = field(
        (),
        "Only for",
        "Only these ships or land units cross. For all others, and for aircraft and missiles, "
        "the two areas are not adjacent.",
        group="In play",
    )
