"""What a move or an air mission would come to."""

from collections.abc import Iterator

from engine.odds import percent
from engine.play.steps import Action
from engine.play.view import PanelRow
from engine.rulesets.operational.air.flying import BOMBING, find_mission
from engine.rulesets.operational.air.resolving import raid_value
from engine.rulesets.operational.board.war import DIE, War
from engine.rulesets.operational.movement.marching import is_special
from engine.rulesets.operational.movement.reach import allowance, march
from engine.rulesets.operational.supply.lines import Lines


def journey_rows(before: War, after: War, action: Action) -> Iterator[PanelRow]:
    unit, arrived = before.position.units[action.item], after.position.units[action.item]
    if action.verb == "move":
        special = is_special(before)
        points = allowance(before, unit, special)
        spent = min(march(before, unit, action.path, special)[0], points)
        yield PanelRow("Movement points", (f"{spent} of {points}",))
    if arrived.hex in after.front(unit.power).zone:
        yield PanelRow("Zone of control", ("Enemy",))
    state = Lines(after, unit.power).state_of(arrived)
    supply = state.replace("_", " ").capitalize()
    yield PanelRow("Supply, as things stand", (supply,), is_bold=state != "supplied")


def flight_rows(after: War, power: str, action: Action) -> Iterator[PanelRow]:
    """Of a bombing mission, with all the aircraft that it then has."""
    index = find_mission(after, action.verb, action.path[-1], power)
    if action.verb in BOMBING and index is not None:
        value = raid_value(after, after.position.missions[index])
        yield PanelRow("Damage value", (str(value),))
        yield PanelRow("It hits, if it gets through", (percent(value / DIE),), is_bold=True)
