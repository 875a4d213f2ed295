"""The toy ruleset with tables, boxes off the map, single counters and a report."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from engine.play.view import Panel, PanelRow
from engine.report import Report
from engine.validation.problem import Problem
from model.edits.values import EditError
from model.schema.board import Force
from model.schema.catalogues import Power
from model.schema.faces import Face
from model.schema.ids import AreaId, EssentialUnitId
from model.schema.markers import Tabular
from model.schema.record import REQUIRED, Id, Record, field
from model.starts.territories.wishes import SetUpTerms
from tests.toy.ruleset import ToyRuleset, ToyScenario, ToyUnit

Result = Literal["lose", "hold", "win"]


class OddsColumn(Record):
    odds: str = field("1:1", "Odds")
    results: tuple[Result, Result, Result] = field(("hold", "hold", "hold"), "Result by die")


class Arrival(Record):
    turn: int = field(1, "Turn", "When it comes.", least=1, most=9)
    unit: EssentialUnitId = field(REQUIRED, "Unit type")
    area: AreaId | None = field(None, "Where")
    tired: bool = field(False, "Tired")


class Step(Record):
    cost: int = field(1, "Cost", least=0, most=20)


class Wings(Record):
    reach: int = field(2, "Reach", least=1, most=9)


class CampaignPower(Power):
    track: Annotated[tuple[Step, Step], Tabular()] = field((Step(), Step(cost=2)), "Track")


class CampaignUnit(ToyUnit):
    factors: tuple[int, int] = field((1, 1), "Factors")
    wings: Wings | None = field(None, "Flies")


class Formation(Force):
    is_counted = False
    name: str = field("", "Formation")
    reduced: bool = field(False, "Reduced")


class CampaignScenario(ToyScenario):
    ADDS_TERRAIN = False
    powers: Mapping[Id, CampaignPower] = field({}, "Powers")
    units: Mapping[Id, CampaignUnit] = field({}, "Unit types")
    forces: Mapping[Id, Formation] = field({}, "Forces")
    combat: Annotated[tuple[OddsColumn, ...], Tabular(turned=True)] = field(
        (OddsColumn(), OddsColumn(odds="2:1", results=("hold", "win", "win"))), "Combat table"
    )
    arrivals: Annotated[tuple[Arrival, ...], Tabular()] = field((), "Arrivals")
    seasons: Annotated[Mapping[Literal["dry", "wet", "cold"], Step], Tabular()] = field(
        {"dry": Step(), "wet": Step(cost=3)}, "Seasons"
    )

    def boxes(self):
        return {"pool": "Pool", "reserve": "Reserve"}

    def face_of(self, force):
        return Face(caption=force.name, is_reduced=force.reduced)


def _strengths(scenario, progress):
    if not scenario.units:
        raise EditError("Add a unit type first.")
    progress(0.5, "Weighing")
    rows = (PanelRow(unit.name, (str(sum(unit.factors)),)) for unit in scenario.units.values())
    return Panel("Strengths", tuple(rows), ("Strength",))


class CampaignRuleset(ToyRuleset):
    title = "Campaign"
    schema = CampaignScenario
    reports: ClassVar = {"strengths": Report("Strengths", "Its factors, added up.", _strengths)}
    set_up_terms = SetUpTerms(most_powers=2, teams=True, most_neutral=0, advice="No frills.")

    def furnish(self, scenario, realms):
        return scenario.changed(name="Furnished")

    def box_refusal(self, scenario, unit, box):
        return "Boats are never in reserve." if (unit, box) == ("boat", "reserve") else None

    def problems(self, scenario):
        for at, arrival in enumerate(scenario.arrivals):
            if arrival.area is None:
                yield Problem("warning", "lost", "An arrival is lost.", ("arrivals", at, "area"))
