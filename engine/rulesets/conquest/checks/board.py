"""Checks on areas, canals and passages."""

from collections.abc import Iterator

from engine.rulesets.conquest.schema.board import ConquestLink
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.validation import fixes
from engine.validation.problem import Fix, Problem
from model.adjacency import neighbours
from model.schema.record import name_of
from model.sentences import item_label, names


def problems(scenario: ConquestScenario) -> Iterator[Problem]:
    for area_id, area in scenario.playable_areas().items():
        name, where = name_of(scenario.areas, area_id), ("areas", area_id)
        if area.kind == "mixed":
            message = f"{name} is both land and sea, which these rules cannot play. Choose one."
            fix = fixes.change(f"Make {name} land", (*where, "kind"), "land")
            yield Problem("error", "mixed-area", message, where, (area_id,), fix=fix)
        if area.kind == "sea" and (factories := scenario.factories_in(area_id)):
            message = f"The factory in {name} is at sea, where it builds nothing. Put it on land."
            others = tuple(base for base in area.bases if base not in factories)
            fix = fixes.change("Remove the factory", (*where, "bases"), others)
            yield Problem("warning", "factory-at-sea", message, where, (area_id,), fix=fix)
    yield from _passage_problems(scenario)
    for link_id, link in scenario.links.items():
        is_in_play = link.kind != "blocked" and scenario.areas.keys() >= {*link.between}
        if is_in_play and (problem := _canal_problem(scenario, link_id, link)):
            yield problem


def _passage_problems(scenario: ConquestScenario) -> Iterator[Problem]:
    flying = {key for key, unit in scenario.units.items() if unit.element == "air"}
    for type_id, link_type in scenario.link_types.items():
        if aircraft := [unit for unit in link_type.only_for if unit in flying]:
            where = ("link_types", type_id, "only_for")
            message = (
                f"{name_of(scenario.link_types, type_id)} is for "
                f"{names(scenario.units, aircraft)}, but aircraft never cross such a link. "
                "Choose only ships or land units."
            )
            others = tuple(unit for unit in link_type.only_for if unit not in flying)
            fix = fixes.change("Take the aircraft off", where, others) if others else None
            yield Problem("warning", "air-passage", message, where, fix=fix)


def _canal_problem(scenario: ConquestScenario, link_id: str, link: ConquestLink) -> Problem | None:
    label, where = item_label(scenario, "links", link_id), ("links", link_id)

    def warning(code: str, message: str, fix: Fix | None) -> Problem:
        return Problem("warning", code, message, where, tuple(dict.fromkeys(link.between)), fix=fix)

    if not scenario.is_canal(link):
        message = f"“{label}” has controlling areas but is no canal. Give it a canal's link type."
        return (
            warning("not-a-canal", message, _as_canal(scenario, link_id))
            if link.controlled_by
            else None
        )
    playable = scenario.playable_areas()
    seas = {end for end in link.between if end in playable and playable[end].kind == "sea"}
    if len(seas) < len(link.between):
        ends = "only one end" if seas else "neither end"
        message = f"The canal “{label}” has {ends} in a sea. Make it join two seas, or delete it."
        return warning("canal-end", message, fixes.delete("Delete the canal", "links", link_id))
    lands = tuple(
        area for area in link.controlled_by if area in playable and playable[area].kind != "sea"
    )
    if unfit := [
        area for area in link.controlled_by if area in scenario.areas and area not in lands
    ]:
        message = (
            f"The canal “{label}” is controlled by {names(scenario.areas, unfit)}, which no army "
            "can hold. Choose land that is in play."
        )
        fix = fixes.change("Keep only the land", (*where, "controlled_by"), lands)
        return warning("canal-control", message, fix)
    if not link.controlled_by:
        message = (
            f"Nothing controls the canal “{label}”, so it is always open. Set “Controlled by”."
        )
        return warning("canal-control", message, _controlled_by_its_banks(scenario, link_id))
    return None


def _as_canal(scenario: ConquestScenario, link_id: str) -> Fix | None:
    canal = next((key for key, kind in scenario.link_types.items() if kind.canal), None)
    types = (*scenario.links[link_id].types, canal)
    return fixes.change("Make it a canal", ("links", link_id, "types"), types) if canal else None


def _controlled_by_its_banks(scenario: ConquestScenario, link_id: str) -> Fix | None:
    first, second = (neighbours(scenario)[end] for end in scenario.links[link_id].between)
    banks = tuple(area for area in first if area in second and scenario.areas[area].kind == "land")
    label = f"Let {names(scenario.areas, banks)} control it"
    return fixes.change(label, ("links", link_id, "controlled_by"), banks) if banks else None
