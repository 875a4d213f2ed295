"""Drawing and erasing rivers, roads and the like, on many hexsides at once."""

from collections.abc import Iterable

from model.edits.items import new_item, unused_id
from model.edits.values import AnyScenario
from model.geometry.hexes import Side
from model.geometry.shapes import Pair, pair
from model.hexes.index import hex_index
from model.hexes.sides import side_id
from model.schema.board import Link
from model.schema.record import Item
from model.schema.scenario import Scenario


def draw_on_sides(scenario: AnyScenario, sides: Iterable[Side], link_type: str) -> AnyScenario:
    """A side keeps its one link, which gains the type. The grid's outer edge takes none."""
    link_ids = _link_ids(scenario)
    links: dict[str, Item] = dict(scenario.links)
    for ends in _ends(scenario, sides):
        if link_id := link_ids.get(ends):
            types = scenario.links[link_id].types
            if link_type not in types:
                links[link_id] = links[link_id].changed(types=sorted((*types, link_type)))
        else:
            link = new_item(scenario, "links", between=ends, kind="border", types=(link_type,))
            links[unused_id(links, side_id(*ends))] = link
    return _with_links(scenario, links)


def erase_from_sides(scenario: AnyScenario, sides: Iterable[Side], link_type: str) -> AnyScenario:
    """A link that is left with nothing to say goes too."""
    link_ids = _link_ids(scenario)
    links: dict[str, Item] = dict(scenario.links)
    for link_id in filter(None, map(link_ids.get, _ends(scenario, sides))):
        link = scenario.links[link_id]
        if link_type in link.types:
            kept = [other for other in link.types if other != link_type]
            links[link_id] = link = link.changed(types=kept)
            if _is_idle(link):
                del links[link_id]
    return _with_links(scenario, links)


def _is_idle(link: Link) -> bool:
    return link.kind == "border" and link.model_fields_set <= {"between", "kind"}


def _link_ids(scenario: Scenario) -> dict[Pair, str]:
    return {pair(*link.between): link_id for link_id, link in scenario.links.items()}


def _ends(scenario: Scenario, sides: Iterable[Side]) -> list[Pair]:
    """The two hexes of each side that has two, once."""
    index = hex_index(scenario)
    ids = index.ids if index else {}
    ends = (
        pair(ids[first], ids[second]) for first, second in sides if ids.keys() >= {first, second}
    )
    return list(dict.fromkeys(ends))


def _with_links(scenario: AnyScenario, links: dict[str, Item]) -> AnyScenario:
    return scenario if links == scenario.links else scenario.changed(links=links)
