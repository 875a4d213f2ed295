"""Checks on the events."""

from collections.abc import Iterator

from engine.registry import ruleset_of
from engine.validation import fixes
from engine.validation.possibility import can_hold, why_never
from engine.validation.problem import Problem
from model.schema import goals
from model.schema.record import name_of
from model.schema.scenario import Path, Scenario


def problems(scenario: Scenario) -> Iterator[Problem]:
    sides = scenario.playing_sides()
    for event_id, event in scenario.events.items():
        subject, where = f"The event “{name_of(scenario.events, event_id)}”", ("events", event_id)
        if not event.effects:
            message = f"{subject} does nothing. Give it an effect, or delete it."
            fix = fixes.delete("Delete the event", *where)
            yield Problem("warning", "event-without-effect", message, where, fix=fix)
        if sides and not can_hold(scenario, event.when, sides, event.check == "game_start"):
            message = f"{subject} can never happen: {why_never(scenario, event.when, sides)}"
            yield Problem("warning", "event-impossible", message, where)
        for place, effect in enumerate(event.effects):
            path = (*where, "effects", place)
            if lack := _lack(scenario, effect):
                code, complaint = lack
                fix = fixes.clear("Remove the effect", path)
                yield Problem("warning", code, f"{subject} {complaint}", path, fix=fix)
            elif isinstance(effect, goals.PlaceUnits):
                yield from _refused_units(scenario, effect, subject, path)


def _lack(scenario: Scenario, effect: goals.Effect) -> tuple[str, str] | None:
    """The code and the complaint for an effect that is not filled in."""
    match effect:
        case goals.PlaceUnits() if not effect.units:
            return "event-without-units", "has nothing to place. Choose some units."
        case goals.PlaceUnits() | goals.ChangeOwner() if _all_scenery(scenario, effect.areas):
            return "event-without-place", f"has no area in play for “{effect.label}”. Pick one."
        case goals.SwitchOption() if effect.option is None or effect.value is None:
            return "empty-effect", "switches nothing. Choose an option and its value."
        case goals.ChangeMoney(amount=0):
            return "empty-effect", "gives no money and takes none. Set an amount."
        case goals.ChangeStock() if not (effect.resource and effect.amount):
            return "empty-effect", "gives no resource and takes none. Choose one, and an amount."
        case goals.ShowMessage() if not effect.text.strip():
            return "empty-effect", "shows an empty message. Write one."
        case _:
            return None


def _all_scenery(scenario: Scenario, area_ids: tuple[str, ...]) -> bool:
    return all(key in scenario.areas and scenario.areas[key].scenery for key in area_ids)


def _refused_units(
    scenario: Scenario, effect: goals.PlaceUnits, subject: str, path: Path
) -> Iterator[Problem]:
    ruleset = ruleset_of(scenario)
    for area_id in (key for key in effect.areas if key in scenario.areas):
        for unit in (key for key in effect.units if key in scenario.units):
            is_scenery = scenario.areas[area_id].scenery
            refusal = (
                "It is scenery."
                if is_scenery
                else ruleset.standing_refusal(scenario, unit, area_id)
            )
            if refusal:
                yield Problem(
                    "warning",
                    "event-cannot-place",
                    f"{subject} cannot place {name_of(scenario.units, unit)} in "
                    f"{name_of(scenario.areas, area_id)}. {refusal} Choose another area or unit.",
                    path,
                    (area_id,),
                )
