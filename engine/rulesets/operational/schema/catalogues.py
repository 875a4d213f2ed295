"""Factions and their nations, terrain, city symbols, hexside features and zones."""

from typing import Annotated, Literal

from engine.rulesets.operational.schema.points import Points
from model.schema.catalogues import BaseType, LinkType, Power, Resource, Terrain
from model.schema.ids import AreaId, PowerId
from model.schema.markers import Blank
from model.schema.record import Item, Rgb, field

MAX_COUNTDOWN = 4
MAX_SHIFTS = 9

Anchorage = Literal["none", "minor_port", "major_port", "naval_base"]
NationSize = Literal["large", "medium", "small"]

_LOGISTICS, _CAMPAIGN = "Logistics", "Optional rules"


class Faction(Power):
    points: Points = field(Points(), "Opening points")
    income: Points = field(
        Points(), "Income per turn", "From the second turn on, unless the economy is seasonal."
    )
    rail_capacity: int = field(
        3, "Rail capacity", "A Major Heavy unit uses two.", group=_LOGISTICS, least=0, most=99
    )
    air_recovery: int = field(
        5, "Air recovery", "Points in each turn.", group=_LOGISTICS, least=0, most=99
    )
    air_defence: int = field(
        2,
        "Air defence",
        "How often it may fire flak in a turn.",
        group=_LOGISTICS,
        least=0,
        most=99,
    )
    unready_for_winter: bool = field(
        False,
        "Unready for winter",
        "Snow halves its air recovery, and extreme cold hampers its attacks.",
        group=_LOGISTICS,
    )
    season_income: Points = field(
        Points(), "Off-map income per season", "In a seasonal economy.", group=_CAMPAIGN
    )
    lend_lease: int = field(
        0,
        "Lend-Lease",
        "Points in each season of a seasonal economy, taken as equipment or fuel.",
        group=_CAMPAIGN,
        least=0,
        most=99,
    )
    evacuates_factories: bool = field(
        False,
        "Evacuates factories",
        "With retooling and evacuation, they leave when captured or isolated.",
        group=_CAMPAIGN,
    )
    refuge: Annotated[AreaId | None, Blank("Off the map")] = field(
        None, "Government's refuge", "Where it goes when it is evacuated.", group=_CAMPAIGN
    )


class Nation(Item):
    """A faction's first nation leads it. A faction without any counts as one large nation."""

    noun = "nation"
    power: PowerId | None = field(None, "Faction")
    size: NationSize = field(
        "small",
        "Size",
        "Motorised units double the attack radius of a medium nation's operational headquarters.",
    )
    morale: int = field(10, "Morale", "With national morale.", least=1, most=999)
    colour: Annotated[Rgb | None, Blank("Its faction's")] = field(None, "Counter colour")


class OperationalTerrain(Terrain):
    leg_cost: int = field(1, "Leg cost", "For cavalry too.", least=1, most=20)
    motorised_cost: int = field(1, "Motorised cost", least=1, most=20)
    shifts: int = field(0, "Shifts", "Columns to the left.", least=0, most=MAX_SHIFTS)
    allows_overrun: bool = field(True, "Overruns", "A unit here can be overrun.")
    is_city: bool = field(False, "City", "A hex with any city symbol is a city too.")
    is_mountain: bool = field(
        False, "Mountain", "In snow it costs no more, and passes supply only by road or rail."
    )
    is_barred: bool = field(False, "Barred", "No unit or line enters it, as with a lake.")


class CitySymbol(BaseType):
    """A hex that has any is a city."""

    is_hard: bool = field(False, "Hard city", "One shift to the left, and Heavy attackers halved.")
    is_supply_city: bool = field(False, "Supply city", "A source of supply.")
    anchorage: Anchorage = field("none", "Anchorage", "A source of supply, which can trace by sea.")
    radius: int = field(0, "Supply radius", "In hexes.", least=0, most=99)
    countdown: int = field(
        0, "Countdown when captured", "The hex takes its longest.", least=0, most=MAX_COUNTDOWN
    )

    def idle_fields(self) -> tuple[str, ...]:
        return () if self.is_supply_city or self.anchorage != "none" else ("radius", "countdown")


class Industry(Resource):
    """An icon such as a factory or an oil field. It counts only in a seasonal economy."""

    yields: Points = field(Points(), "Yield per season", "For each supplied icon.")
    home_only: bool = field(False, "Only at home", "It yields nothing to a conqueror.")
    is_factory: bool = field(False, "Factory", "It retools or is evacuated, under that rule.")
    can_be_bombed: bool = field(False, "Can be bombed", "With strategic bombing.")


class Hexside(LinkType):
    route: Literal["none", "road", "railway"] = field(
        "none", "Carries", "Along either, entering a hex has one low cost, whatever its terrain."
    )
    crossing_cost: int = field(0, "Cost to cross", "Besides that of the hex.", least=0, most=20)
    shifts: int = field(
        0, "Shifts", "To the left, if every attacker crosses one.", least=0, most=MAX_SHIFTS
    )
    is_impassable: bool = field(False, "Impassable", "No unit, zone or line crosses it.")


class Theatre(Item):
    noun = "theatre"
    is_slow: bool = field(False, "Slow", "Its units neither move nor attack in even turns.")


class SeaZone(Item):
    """Sea hexes outside any zone form one for each body of water."""

    noun = "sea zone"
