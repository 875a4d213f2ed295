"""Joining areas, blocking their border, and giving types to what lies between them."""

from model.adjacency import link_between
from model.edits.items import add_item, delete_items, new_item
from model.edits.values import AnyScenario, EditError, set_value
from model.geometry.borders import borders
from model.geometry.shapes import pair
from model.schema.scenario import Scenario
from model.sentences import names


def join(scenario: AnyScenario, first: str, second: str) -> AnyScenario:
    link_id = link_between(scenario, first, second)
    is_blocked = link_id is not None and scenario.links[link_id].kind == "blocked"
    if is_blocked:
        scenario = unlink(scenario, first, second)
    if not _touch(scenario, first, second) and (is_blocked or link_id is None):
        return _with_link(scenario, first, second, kind="added")
    if not is_blocked:
        raise EditError(f"{names(scenario.areas, (first, second))} are adjacent already.")
    return scenario


def block(scenario: AnyScenario, first: str, second: str) -> AnyScenario:
    if not _touch(scenario, first, second):
        raise EditError(f"{names(scenario.areas, (first, second))} have no border to block.")
    return _with_link(scenario, first, second, kind="blocked", types=())


def give_type(scenario: AnyScenario, first: str, second: str, link_type: str) -> AnyScenario:
    """Types their border or, if they do not touch, joins them by a link of that type."""
    link_id = link_between(scenario, first, second)
    types = scenario.links[link_id].types if link_id else ()
    kind = "border" if _touch(scenario, first, second) else "added"
    all_types = tuple(dict.fromkeys((*types, link_type)))
    return _with_link(scenario, first, second, kind=kind, types=all_types)


def unlink(scenario: AnyScenario, first: str, second: str) -> AnyScenario:
    link_id = link_between(scenario, first, second)
    if link_id is None:
        raise EditError(f"There is no link between {names(scenario.areas, (first, second))}.")
    return delete_items(scenario, "links", {link_id})


def _touch(scenario: Scenario, first: str, second: str) -> bool:
    return pair(first, second) in borders(scenario.shapes, scenario.map.frame).lengths


def _with_link(scenario: AnyScenario, first: str, second: str, **values: object) -> AnyScenario:
    if link_id := link_between(scenario, first, second):
        return set_value(scenario, ("links", link_id), scenario.links[link_id].changed(**values))
    link = new_item(scenario, "links", between=(first, second), **values)
    return add_item(scenario, "links", link, f"{first}-{second}")[0]
