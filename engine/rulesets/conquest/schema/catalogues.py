"""What powers, terrains, bases, resources and link types mean in conquest."""

from collections.abc import Mapping
from typing import Annotated

from engine.rulesets.conquest.schema.limits import MAX_DIE, MAX_MONEY, MAX_MOVE, Price, TechnologyId
from model.schema.board import Count
from model.schema.catalogues import BaseType, LinkType, Power, Resource, Terrain
from model.schema.ids import PowerId, ResourceId, UnitId
from model.schema.markers import Blank
from model.schema.record import field


class ConquestPower(Power):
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
    lends_to: tuple[PowerId, ...] = field(
        (), "Lends to", "The allies to whom it may ship lend-lease cargoes.", group="Buying"
    )


class ConquestTerrain(Terrain):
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


class ConquestBase(BaseType):
    """A base belongs to whoever owns its area."""

    produces: bool = field(
        False, "Factory", "New units appear here, and ships in a sea beside it.", group="In play"
    )
    defence: int = field(
        0,
        "Adds to defence",
        "For units defending its area, except aircraft.",
        group="In play",
        least=0,
        most=MAX_DIE,
    )
    air_range: int = field(
        0,
        "Adds to range",
        "For friendly aircraft that take off here.",
        group="In play",
        least=0,
        most=MAX_MOVE,
    )
    cost: Annotated[int | None, Blank("Cannot be built")] = field(
        None, "Cost", "To build one during play.", group="In play", least=0, most=MAX_MONEY
    )

    def is_piece(self) -> bool:
        return self.produces


class ConquestResource(Resource):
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
        "Each one adds 1 a turn to its owner's stock, from which units can be paid for.",
        group="In play",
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
