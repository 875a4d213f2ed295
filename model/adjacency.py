"""Which areas are next to which: the shared borders, amended by the scenario's links."""

from collections.abc import Mapping

from model.caching import remember_by_identity
from model.geometry.borders import bordering, borders
from model.geometry.shapes import Pair, pair
from model.schema.board import Link
from model.schema.scenario import Scenario


def _parts(scenario: Scenario, link: Link) -> bool:
    types = filter(None, map(scenario.link_types.get, link.types))
    return link.kind == "blocked" or any(kind.is_barrier() for kind in types)


@remember_by_identity
def adjacent_pairs(scenario: Scenario) -> list[Pair]:
    """Every pair of areas that is adjacent in play, once, in order."""
    pairs = set(borders(scenario.shapes, scenario.map.frame).lengths)
    links = scenario.links.values()
    pairs |= {pair(*link.between) for link in links if link.kind == "added"}
    pairs -= {pair(*link.between) for link in links if _parts(scenario, link)}
    playable = scenario.playable_areas()
    return sorted(
        (first, second)
        for first, second in pairs
        if first != second and first in playable and second in playable
    )


@remember_by_identity
def neighbours(scenario: Scenario) -> Mapping[str, tuple[str, ...]]:
    found: dict[str, list[str]] = {area_id: [] for area_id in scenario.playable_areas()}
    for first, second in adjacent_pairs(scenario):
        found[first].append(second)
        found[second].append(first)
    return {area_id: tuple(ids) for area_id, ids in found.items()}


def neighbours_of(scenario: Scenario, area_id: str) -> list[str]:
    """What `neighbours` says of one area, which on a large map is far quicker to find."""
    shapes, areas = scenario.shapes, scenario.areas
    found = set(bordering(shapes, scenario.map.frame, area_id) if area_id in shapes else ())
    links = [link for link in scenario.links.values() if area_id in link.between]
    found |= {end for link in links if link.kind == "added" for end in link.between}
    found -= {end for link in links if _parts(scenario, link) for end in link.between}
    playable = {key for key in (area_id, *found) if key in areas and not areas[key].scenery}
    return sorted(playable - {area_id}) if area_id in playable else []


def link_between(scenario: Scenario, first: str, second: str) -> str | None:
    """The id of the link that amends this pair, if there is one."""
    wanted = pair(first, second)
    matching = (key for key, link in scenario.links.items() if pair(*link.between) == wanted)
    return next(matching, None)
