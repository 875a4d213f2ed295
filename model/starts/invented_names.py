"""Gives made-up names to the areas that still bear the ones that they were made with."""

from functools import partial
from random import Random

from model.edits.hex_moves import is_hex
from model.edits.values import AnyScenario, EditError, set_value
from model.starts.default_names import has_own_name
from model.starts.generated.names import COASTAL_WATERS, TONGUES, Namer

_NAMES_IN_A_TONGUE = 250
MOST_NAMES = _NAMES_IN_A_TONGUE * len(TONGUES)


def with_invented_names(scenario: AnyScenario, seed: int) -> AnyScenario:
    """In one tongue, which the seed picks, for as long as its words last."""
    waiting = [
        (key, area)
        for key, area in scenario.playable_areas().items()
        if not has_own_name(area) and not is_hex(scenario, key)
    ]
    if not waiting:
        raise EditError("Every area has a name or a hex number already.")
    if len(waiting) > MOST_NAMES:
        raise EditError(f"Names can be invented for at most {MOST_NAMES:,} areas.")
    namer, areas = Namer(Random(seed)), dict(scenario.areas)
    taken = {area.name for area in areas.values()}
    for place, (key, area) in enumerate(waiting):
        tongue = TONGUES[(seed + place // _NAMES_IN_A_TONGUE) % len(TONGUES)]
        forms = COASTAL_WATERS if area.kind == "sea" else ("{}",)
        names = iter(partial(namer.name, tongue, forms), None)
        areas[key] = area.changed(name=next(name for name in names if name not in taken))
    return set_value(scenario, ("areas",), areas)
