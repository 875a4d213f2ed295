"""Checks on the regions and their countries."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from engine.rulesets.influence.board.board import board_of
from engine.rulesets.influence.schema.scenario import InfluenceScenario
from engine.validation import fixes
from engine.validation.problem import Fix, Problem
from model.edits.values import set_value
from model.schema.record import name_of
from model.sentences import item_label, names, some_areas


def standing_refusal(scenario: InfluenceScenario, area: str) -> str | None:
    if area not in scenario.areas or area in board_of(scenario).region_of:
        return None
    return f"Armies stand in regions, and {name_of(scenario.areas, area)} is no country of one."


def problems(scenario: InfluenceScenario) -> Iterator[Problem]:
    if not scenario.regions:
        message = "There are no regions to compete for. Add some, or use Quick Set-up."
        yield Problem("warning", "no-regions", message, ("regions",))
        return
    for key in scenario.regions:
        yield from _region_problems(scenario, key)
    yield from _shared_countries(scenario)
    yield from _country_problems(scenario)
    for key, force in scenario.forces.items():
        if force.power is None:
            yield Problem(
                "warning",
                "armies-without-power",
                f"The force of {item_label(scenario, 'forces', key)} is left out of play. "
                "Give it a power.",
                ("forces", key),
                fix=fixes.delete("Delete the force", "forces", key),
            )


def _region_problems(scenario: InfluenceScenario, key: str) -> Iterator[Problem]:
    region, name, where = scenario.regions[key], name_of(scenario.regions, key), ("regions", key)
    countries = scenario.countries_of(key)
    if not countries:
        message = f"{name} has no country, so nobody can gain an ally there. Add some land."
        yield Problem("warning", "empty-region", message, (*where, "areas"))
    if not (region.permanent_slots or region.temporary_slots):
        message = f"{name} has no open slot, so no cube can be added there. Give it some."
        yield Problem("warning", "no-slots", message, where, countries)
    if len(region.temporary_cubes) > len(region.temporary_slots):
        kept = region.temporary_cubes[: len(region.temporary_slots)]
        yield Problem(
            "warning",
            "cubes-without-slots",
            f"{name} starts with more temporary cubes than it has temporary slots, and the last "
            "are left out. Add slots, or take cubes away.",
            (*where, "temporary_cubes"),
            countries,
            fix=fixes.change("Take them away", (*where, "temporary_cubes"), kept),
        )
    if (falling := tuple(sorted(region.bonuses, reverse=True))) != region.bonuses:
        yield Problem(
            "warning",
            "rising-bonuses",
            f"In {name} a lower place earns more than a higher one. List the highest bonus first.",
            (*where, "bonuses"),
            countries,
            fix=fixes.change("Sort the bonuses", (*where, "bonuses"), falling),
        )


def _shared_countries(scenario: InfluenceScenario) -> Iterator[Problem]:
    homes = defaultdict(list)
    for region, countries in board_of(scenario).countries.items():
        for country in countries:
            homes[country].append(region)
    for country, regions in homes.items():
        if len(regions) > 1:
            yield Problem(
                "error",
                "country-in-two-regions",
                f"{name_of(scenario.areas, country)} is in {names(scenario.regions, regions)}. "
                "A country belongs to one region: take it out of the others.",
                ("areas", country),
                (country,),
                fix=_keeping_in_first(scenario, country, regions),
            )


def _keeping_in_first(scenario: InfluenceScenario, country: str, regions: Sequence[str]) -> Fix:
    def kept(found_in: InfluenceScenario) -> InfluenceScenario:
        for region in regions[1:]:
            rest = tuple(key for key in found_in.regions[region].areas if key != country)
            found_in = set_value(found_in, ("regions", region, "areas"), rest)
        return found_in

    return Fix(f"Keep it in {name_of(scenario.regions, regions[0])}", kept)


def _country_problems(scenario: InfluenceScenario) -> Iterator[Problem]:
    region_of, areas = board_of(scenario).region_of, scenario.areas
    strays = [
        key
        for key, area in areas.items()
        if area.kind != "sea" and not area.scenery and key not in region_of
        if area.value or not area.owner
    ]
    if strays:
        yield Problem(
            "warning",
            "country-without-region",
            f"No region has {some_areas(scenario, strays)}, so nobody can ally there. Put such "
            "land in a region, make it scenery, or give it an owner and no value, as a homeland.",
            ("areas", strays[0]),
            tuple(strays),
        )
    if worthless := [key for key in region_of if not areas[key].value]:
        raised = {key: areas[key].changed(value=1) for key in worthless}
        yield Problem(
            "warning",
            "country-without-value",
            f"With a value of 0, {some_areas(scenario, worthless)} can be had for nothing, and can "
            "hold no base. Set a value.",
            ("areas", worthless[0]),
            tuple(worthless),
            fix=fixes.change("Set the value to 1", ("areas",), {**areas, **raised}),
        )
    for key in region_of:
        yield from _barred_problems(scenario, key)


def _barred_problems(scenario: InfluenceScenario, key: str) -> Iterator[Problem]:
    country, name = scenario.areas[key], name_of(scenario.areas, key)
    favoured = [each for each in country.barred if each in (country.owner, *country.base_rights)]
    if favoured:
        rest = tuple(each for each in country.barred if each not in favoured)
        yield Problem(
            "warning",
            "barred-friend",
            f"{name} never allies with {names(scenario.powers, favoured)}, yet is its ally or "
            "gives it base rights. Choose one or the other.",
            ("areas", key),
            (key,),
            fix=fixes.change("Lift the bar", ("areas", key, "barred"), rest),
        )
    elif (seats := scenario.seats()) and set(seats) <= set(country.barred):
        message = f"{name} bars every player, so it stays on offer for good. Lift a bar."
        yield Problem("warning", "bars-everyone", message, ("areas", key), (key,))
