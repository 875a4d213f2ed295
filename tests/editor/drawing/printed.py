"""The toy ruleset with single counters, faces, tokens, region cards and overlays."""

from collections.abc import Mapping
from typing import ClassVar

from engine.overlay import Overlay, Shade
from engine.play.view import Panel, PanelRow
from model.adjacency import neighbours
from model.schema.board import Force
from model.schema.faces import Face, Token
from model.schema.record import Id, field, name_of
from tests.toy.ruleset import ToyArea, ToyScenario, ToyUnit


class PrintedArea(ToyArea):
    cubes: tuple[str, ...] = field((), "Cubes")
    chits: tuple[str, ...] = field((), "Chits")

    def tokens(self):
        cubes = (Token("Cube", "cube", power) for power in self.cubes)
        return (*cubes, *(Token(chit.title(), chit) for chit in self.chits))


class PrintedUnit(ToyUnit):
    factors: str = field("4-4", "Factors")


class PrintedForce(Force):
    is_counted: ClassVar[bool] = False
    reduced: bool = field(False, "Reduced")


class PrintedScenario(ToyScenario):
    areas: Mapping[Id, PrintedArea] = field({}, "Areas")
    units: Mapping[Id, PrintedUnit] = field({}, "Unit types")
    forces: Mapping[Id, PrintedForce] = field({}, "Forces")

    def face_of(self, force):
        return Face(self.units[force.unit].factors, "XXX", force.name, force.reduced)


def printed(scenario, **more):
    data = scenario.model_dump(exclude_unset=True, exclude={"shapes"})
    return PrintedScenario.model_validate(data | {"shapes": scenario.shapes} | more)


class Realm(Overlay):
    title = "Realm"
    shown_for = "power"

    def of_set_up(self, scenario, subject):
        owned = (key for key, area in scenario.areas.items() if area.owner == subject)
        return dict.fromkeys(owned, Shade("Owned", "#2e9e4f"))

    def of_game(self, game, subject):
        return self.of_set_up(game.scenario, subject)


class Reach(Realm):
    title = "Reach"
    shown_for = "force"

    def of_set_up(self, scenario, subject):
        near = neighbours(scenario)[scenario.area_of(subject)]
        return dict.fromkeys(near, Shade("One step", "#f2c230", "1"))


def region_cards(ruleset, scenario):
    def card(key, region):
        owners = filter(None, (scenario.areas[area].owner for area in region.areas))
        cubes = [Token("Cube", "cube", owner) for owner in sorted(set(owners))]
        slots = (*cubes, *(Token("Slot", "slot", text=text) for text in "321"))
        rows = PanelRow("Slots", tokens=slots), PanelRow("Majority", ("7 / 4 / 2",), tip="Points")
        return Panel(name_of(scenario.regions, key), rows)

    return {key: card(key, region) for key, region in scenario.regions.items()}
