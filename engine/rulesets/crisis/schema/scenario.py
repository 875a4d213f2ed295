"""A crisis scenario, with its tables and the victory rules that usually end it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated

from engine.rulesets.crisis.schema.board import CrisisArea
from engine.rulesets.crisis.schema.catalogues import (
    CrisisBase,
    CrisisLinkType,
    CrisisResource,
    CrisisTerrain,
    CrisisUnit,
)
from engine.rulesets.crisis.schema.options import CrisisOptions
from engine.rulesets.crisis.schema.powers import CrisisPower, Ideology
from engine.rulesets.crisis.schema.tables import (
    COMMITMENTS,
    CRISIS_TABLE,
    Commitment,
    CrisisRow,
    Level,
)
from model.schema.board import Area, Force
from model.schema.conditions import AllOf, Leads, Measure
from model.schema.faces import Face
from model.schema.goals import VictoryRule
from model.schema.markers import Tabular
from model.schema.record import Id, field
from model.schema.scenario import Scenario

PHASES = {"production": "Production", "action": "Action phase", "end": "End phase"}
BOXES = {"pool": "Force pool", "cup": "Action cup", "reserve": "Reserve", "track": "Turn track"}
MEASURES = {
    "score": "victory points",
    "turns_left": "turns left to play",
    "commitment": "levels of commitment",
    "instability": "levels of stability lost",
    "enemies": "enemies",
    "surrendered": "surrendered powers",
}

_LAST_TURN = Measure(measure="turns_left", compare="at_most", value=0)
VICTORY_RULES = {
    "highest-score": VictoryRule(
        name="Highest score", when=AllOf(of=(_LAST_TURN, Leads(measures=("score",))))
    ),
    "level-scores": VictoryRule(name="Level scores", result="draw", when=_LAST_TURN),
}


class CrisisScenario(Scenario):
    ADDS_TERRAIN = False

    options: CrisisOptions = field(CrisisOptions(), "Rule options")
    sides: Mapping[Id, Ideology] = field(
        {}, "Ideologies", "At equal effectiveness, earlier ones trump first and produce last."
    )
    powers: Mapping[Id, CrisisPower] = field({}, "Powers")
    terrains: Mapping[Id, CrisisTerrain] = field({}, "Terrains")
    bases: Mapping[Id, CrisisBase] = field({}, "Base types")
    resources: Mapping[Id, CrisisResource] = field({}, "Resources")
    units: Mapping[Id, CrisisUnit] = field({}, "Unit types")
    link_types: Mapping[Id, CrisisLinkType] = field({}, "Link types")
    areas: Mapping[Id, CrisisArea] = field({}, "Areas")
    commitments: Annotated[Mapping[Level, Commitment], Tabular()] = field(
        COMMITMENTS, "Commitment table", group="Tables"
    )
    crisis_table: Annotated[tuple[CrisisRow, ...], Tabular()] = field(
        CRISIS_TABLE,
        "Crisis table",
        "Each event strikes one of those that it can, by chance.",
        group="Tables",
    )

    def measures(self) -> Mapping[str, str]:
        return MEASURES

    def phases(self) -> Mapping[str, str]:
        return PHASES

    def boxes(self) -> Mapping[str, str]:
        return BOXES

    def face_of(self, force: Force) -> Face:
        return self.face_of_type(force.unit)

    def sides_of(self, force: Force) -> tuple[Force, ...]:
        front = self._front_of(force.unit)
        backs = [key for key, unit in self.units.items() if unit.upgrade_of == front]
        return tuple(force.changed(unit=unit) for unit in (front, *backs[:1]))

    def later_forces(self) -> Iterator[Force]:
        yield from super().later_forces()
        for key, power in self.powers.items():
            left = Counter(power.mix)
            for force in self.forces.values():
                left[self._front_of(force.unit)] -= force.count * (force.power == key)
            yield from (Force(power=key, unit=unit, count=count) for unit, count in (+left).items())

    def _front_of(self, unit: str) -> str:
        record = self.units.get(unit)
        front = record.upgrade_of if record else None
        return front if front and front in self.units else unit

    def face_of_type(self, unit: str) -> Face:
        record = self.units.get(unit)
        return Face(colour=record.colour) if record and record.role == "minor_army" else Face()

    def playable_areas(self) -> dict[str, Area]:
        areas = super().playable_areas()
        theatres = [self.regions[key] for key in self.options.theatres if key in self.regions]
        in_play = {area for theatre in theatres for area in theatre.areas}
        return {key: area for key, area in areas.items() if key in in_play} if theatres else areas
