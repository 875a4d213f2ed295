"""The optional rules, and the numbers in the rules that a designer may change."""

from typing import Any, Literal

from model.schema.record import field
from model.schema.scenario import Options

Target = Literal["soft", "average", "hard"]

_OPTIONAL, _MOVING, _SUPPLY = "Optional rules", "Movement", "Supply"
_COMBAT, _AIR, _CAMPAIGN = "Combat", "Air", "Campaign"
_NEVER = 7
_NUMBERS_OF = {
    "naval": ("units_shipped", "fleet_countdown"),
    "partisans": ("partisan_roll",),
    "strategic_bombing": ("industry_target", "destroyed_seasons", "devastated_seasons"),
    "morale": ("steps_per_morale", "objective_morale", "capital_morale", "season_morale"),
    "special_missions": ("reserve_range",),
}


def _switch(title: str, tip: str) -> Any:
    return field(False, title, tip, group=_OPTIONAL)


def _number(default: int, title: str, tip: str, group: str, least: int = 0) -> Any:
    return field(default, title, tip, group=group, least=least, most=99)


def _roll(default: int, title: str, tip: str, group: str) -> Any:
    return field(default, title, f"{tip} With {_NEVER}, never.", group=group, least=1, most=_NEVER)


class OperationalOptions(Options):
    purchases: bool = field(
        True,
        "Purchases",
        "Whether factions may buy steps, units and offensive points, and disband.",
    )

    reserves: bool = _switch(
        "Theatre reserves", "Units leave and enter the map through strategic headquarters."
    )
    special_missions: bool = _switch(
        "Special air missions", "Half-range bombing, night missions and air reserves."
    )
    air_transport: bool = _switch("Air transport", "Air supply, airlifts and paradrops.")
    naval: bool = _switch(
        "Naval rules", "Naval bases open sea zones, units go by sea, and fleets support battles."
    )
    partisans: bool = _switch(
        "Partisans", "Detachments cut railways, and partisan units live off their homeland."
    )
    cards: bool = _switch("Cards", "Each faction selects one of its cards every month.")
    seasons: bool = _switch(
        "Seasonal economy", "Cities yield points every season, in place of the income per turn."
    )
    factory_capture: bool = _switch(
        "Retooling and evacuation", "Captured factories retool and yield half, or are evacuated."
    )
    strategic_bombing: bool = _switch(
        "Strategic bombing", "Bombers can ruin a season's output of factories and oil fields."
    )
    morale: bool = _switch("National morale", "A nation collapses when its morale is gone.")
    government: bool = _switch("Governments", "A government can be evacuated, or captured.")
    theatres: bool = _switch(
        "Theatres", "Each theatre rolls its own weather, and a slow one rests every other turn."
    )

    road_cost: int = _number(1, "Road or rail hexside", "The whole cost of entry.", _MOVING, 1)
    rail_distance: int = _number(20, "Rail move", "The most hexes that it covers.", _MOVING, 1)
    half_special_move: int = field(
        50,
        "Special move of cavalry, %",
        "And of semi-motorised units. Rounded up.",
        group=_MOVING,
        least=0,
        most=100,
    )
    overrun_cost: int = _number(1, "Overrun cost", "Besides the cost of entry.", _MOVING)
    overrun_roll: int = _roll(2, "Least overrun roll", "However weak the target is.", _MOVING)

    isolated_movement: Literal["one", "one_less"] = field(
        "one", "Isolated units move", "One point, or one less than usual.", group=_SUPPLY
    )
    attrition_roll: int = field(
        3,
        "Attrition up to",
        "A unit that stays isolated loses a step on this roll or less.",
        group=_SUPPLY,
        least=0,
        most=6,
    )

    support_roll: int = _roll(5, "Support shifts on", "A roll that gives a shift.", _COMBAT)
    half_support_roll: int = _roll(4, "Half a shift on", "A roll that gives half.", _COMBAT)
    cold_shifts: int = _number(
        1, "Extreme cold", "Shifts against attackers who are unready for winter.", _COMBAT
    )
    abandoned_distance: int = _number(
        3, "Abandoned defences", "Empty ones are lost when farther from the enemy.", _COMBAT
    )
    refund: int = field(
        50, "Demobilising returns, %", "Of the unit's price.", group=_COMBAT, least=0, most=100
    )

    short_range: int = _number(6, "Short range", "In hexes.", _AIR, 1)
    medium_range: int = _number(10, "Medium range", "In hexes.", _AIR, 1)
    long_range: int = _number(16, "Long range", "In hexes.", _AIR, 1)
    extreme_range: int = _number(24, "Extreme range", "In hexes.", _AIR, 1)
    reserve_range: int = field(
        50, "Range of air reserves, %", "Rounded up.", group=_AIR, least=1, most=100
    )
    unrated_strength: int = _number(2, "Unrated aircraft", "Their strength as targets.", _AIR)
    abort_score: int = _number(4, "A dogfight aborts on", "Die plus differential.", _AIR)
    damage_score: int = _number(6, "A dogfight damages on", "Die plus differential.", _AIR)
    destroy_score: int = _number(8, "A dogfight destroys on", "Die plus differential.", _AIR)
    flak_abort_roll: int = _roll(5, "Flak aborts on", "Or more.", _AIR)
    flak_damage_roll: int = _roll(6, "Flak damages on", "Or more.", _AIR)
    airfield_target: Target = field("soft", "Airfields are", group=_AIR)
    anchorage_target: Target = field("hard", "Anchorages are", group=_AIR)
    industry_target: Target = field("average", "Factories and oil are", group=_AIR)

    units_shipped: int = _number(1, "Units shipped", "By each sea zone in a turn.", _CAMPAIGN)
    fleet_countdown: int = field(
        3, "Fleet countdown", "After its port has fallen.", group=_CAMPAIGN, least=0, most=4
    )
    partisan_roll: int = _roll(5, "Partisans cut a railway on", "Or more.", _CAMPAIGN)
    destroyed_seasons: int = _number(1, "Destroyed for", "Seasons, after 3 to 5 hits.", _CAMPAIGN)
    devastated_seasons: int = _number(2, "Devastated for", "Seasons, after 6 hits.", _CAMPAIGN)
    steps_per_morale: int = _number(
        3, "Steps to a morale point", "A nation loses a point for so many.", _CAMPAIGN, 1
    )
    objective_morale: int = _number(3, "Morale for an objective", "Taken or lost.", _CAMPAIGN)
    capital_morale: int = _number(10, "Morale for the capital", "Lost with it.", _CAMPAIGN)
    season_morale: int = _number(2, "Morale each season", "Gained by every nation.", _CAMPAIGN)

    def idle_fields(self) -> tuple[str, ...]:
        switched_off = (rule for rule in _NUMBERS_OF if not getattr(self, rule))
        return tuple(number for rule in switched_off for number in _NUMBERS_OF[rule])
