"""Finds the template's own terrain or link type for what a maker of maps has drawn."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from model.edits.items import add_item, new_item
from model.edits.values import AnyScenario
from model.schema.catalogues import Pattern
from model.schema.record import Item

RIVER, ROAD, RAILWAY = "river", "road", "railway"


class _Ground(NamedTuple):
    names: tuple[str, ...]
    """What templates call it. A new terrain takes the first."""
    colour: str
    next_best: Pattern | None


_GROUNDS: Mapping[Pattern, _Ground] = {
    "plain": _Ground(("plains", "clear", "open"), "#d5d2a8", None),
    "hills": _Ground(("hills", "rough"), "#c9bd96", "plain"),
    "mountains": _Ground(("mountains", "mountain", "adverse"), "#b5a794", "hills"),
    "forest": _Ground(("forest", "woods"), "#9db58a", "plain"),
    "desert": _Ground(("desert",), "#e6d5a3", "plain"),
    "swamp": _Ground(("marsh", "swamp"), "#a3b8a8", "forest"),
    "snow": _Ground(("tundra",), "#dfe5e4", "plain"),
    "city": _Ground(("city", "town"), "#c4b8b0", "plain"),
}
_WAYS = {
    RIVER: (("river",), "#3f7fb5", "border"),
    ROAD: (("road",), "#9a6a3a", "line"),
    RAILWAY: (("railway", "rail", "railroad"), "#3b3a36", "dashes"),
}
_ONLY_DRAWN = "Only drawn on the map. As it comes, it has no effect in play."


def _called(items: Mapping[str, Item], names: Sequence[str]) -> str | None:
    found = (
        key for name in names for key, item in items.items() if name in (key, item.name.casefold())
    )
    return next(found, None)


def terrain_like(scenario: AnyScenario, ground: Pattern) -> tuple[AnyScenario, str | None]:
    """By name, or else by pattern. One that it lacks is added, or gives way to the next best."""
    names, colour, next_best = _GROUNDS[ground]
    if named := _called(scenario.terrains, names):
        return scenario, named
    for terrain_id, terrain in scenario.terrains.items():
        # Any terrain may be left unpatterned, the sea included.
        if terrain.pattern == ground and ground != "plain":
            return scenario, terrain_id
    if not scenario.ADDS_TERRAIN:
        return terrain_like(scenario, next_best) if next_best else (scenario, None)
    made = new_item(scenario, "terrains", name=names[0].title(), colour=colour, pattern=ground)
    return add_item(scenario, "terrains", made)


def link_type_like(scenario: AnyScenario, way: str) -> tuple[AnyScenario, str]:
    """By name alone, since a style says nothing of the rules. One that it lacks is added."""
    names, colour, style = _WAYS[way]
    if named := _called(scenario.link_types, names):
        return scenario, named
    made = new_item(
        scenario, "link_types", name=way.title(), colour=colour, style=style, notes=_ONLY_DRAWN
    )
    return add_item(scenario, "link_types", made)
