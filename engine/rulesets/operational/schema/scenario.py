"""An operational scenario."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Self

from pydantic import Field

from engine.rulesets.operational.schema.board import Formation, Hex
from engine.rulesets.operational.schema.boxes import BOXES
from engine.rulesets.operational.schema.catalogues import (
    CitySymbol,
    Faction,
    Hexside,
    Industry,
    Nation,
    OperationalTerrain,
    SeaZone,
    Theatre,
)
from engine.rulesets.operational.schema.options import OperationalOptions
from engine.rulesets.operational.schema.points import Prices
from engine.rulesets.operational.schema.schedule import Calendar, Card, Reinforcement
from engine.rulesets.operational.schema.tables import (
    COMBAT_TABLE,
    WEATHER_TABLE,
    Column,
    WeatherRow,
)
from engine.rulesets.operational.schema.units import OperationalUnit
from model.schema.board import MAX_COUNT, Force
from model.schema.faces import Face
from model.schema.markers import Tabular
from model.schema.record import Id, Record, field
from model.schema.scenario import Scenario

PHASES = {
    "season": "Season start",
    "logistics": "Logistics",
    "special_movement": "Special movement",
    "combat": "Combat",
    "regular_movement": "Regular movement",
}
CAPTURED_GOVERNMENTS = "captured_governments"
MEASURES = {
    "objectives": "objectives",
    "supplied_objectives": "objectives that are supplied by rail or sea",
    "connected_objectives": "objectives with an overland line of communication",
    "steps_lost": "steps lost",
    "enemy_steps_lost": "enemy steps destroyed",
    CAPTURED_GOVERNMENTS: "captured governments",
    "collapsed_enemies": "collapsed enemy nations",
    "morale": "morale",
    "personnel": "personnel points",
    "equipment": "equipment points",
    "fuel": "fuel points",
    "offensive": "offensive points",
}

_TABLES = "Tables"


class OperationalScenario(Scenario):
    options: OperationalOptions = field(OperationalOptions(), "Rule options")
    calendar: Calendar = field(Calendar(), "Calendar")
    prices: Prices = field(Prices(), "Prices")
    combat_table: Annotated[tuple[Column, ...], Field(min_length=1), Tabular(turned=True)] = field(
        COMBAT_TABLE, "Combat results", "Its columns ascend.", group=_TABLES
    )
    weather_table: Annotated[tuple[WeatherRow, ...], Tabular()] = field(
        WEATHER_TABLE, "Weather", "One die is rolled for each turn.", group=_TABLES
    )
    reinforcements: Annotated[tuple[Reinforcement, ...], Tabular()] = field(
        (), "Reinforcements", group=_TABLES
    )
    powers: Mapping[Id, Faction] = field({}, "Factions", "They take their turns in this order.")
    nations: Mapping[Id, Nation] = field({}, "Nations", "A faction's first nation leads it.")
    terrains: Annotated[Mapping[Id, OperationalTerrain], Tabular()] = field({}, "Terrains")
    bases: Mapping[Id, CitySymbol] = field({}, "City symbols", "A hex with any is a city.")
    resources: Mapping[Id, Industry] = field({}, "Resources", "They yield points each season.")
    units: Mapping[Id, OperationalUnit] = field({}, "Unit types")
    link_types: Mapping[Id, Hexside] = field({}, "Hexside features")
    theatres: Mapping[Id, Theatre] = field({}, "Theatres")
    sea_zones: Mapping[Id, SeaZone] = field({}, "Sea zones")
    cards: Mapping[Id, Card] = field({}, "Cards")
    areas: Mapping[Id, Hex] = field({}, "Areas")
    forces: Mapping[Id, Formation] = field({}, "Forces")

    def measures(self) -> Mapping[str, str]:
        return MEASURES

    def phases(self) -> Mapping[str, str]:
        return PHASES

    def boxes(self) -> Mapping[str, str]:
        return {key: box.title for key, box in BOXES.items()}

    def for_a_new_map(self) -> Self:
        return self.changed(reinforcements=())

    def face_of(self, force: Force) -> Face:
        unit = self.units.get(force.unit)
        if unit is None or not isinstance(force, Formation):
            return Face()
        return Face(
            unit.figures(force.steps_lost, force.strength, force.is_hardened),
            unit.echelon,
            force.name,
            force.steps_lost > 0,
            self.colour_of(self.nation_of(force.power or "", force.unit, force.nation)),
        )

    def idle_fields_of(self, record: Record) -> tuple[str, ...]:
        if isinstance(record, Formation) and (unit := self.units.get(record.unit)):
            return (*record.idle_fields(), *record.idle_states(unit))
        return record.idle_fields()

    def sides_of(self, force: Force) -> tuple[Force, ...]:
        unit = self.units.get(force.unit)
        if unit is None or unit.kind not in ("combat", "air"):
            return (force,)
        steps = len(unit.steps) if unit.kind == "combat" else 2
        return tuple(force.changed(steps_lost=lost) for lost in range(steps))

    def later_forces(self) -> Iterator[Force]:
        yield from super().later_forces()
        for due in self.reinforcements:
            if due.unit:
                count = min(due.count * (due.last_turn - due.turn + 1), MAX_COUNT)
                yield Formation(
                    power=due.power, unit=due.unit, count=count, name=due.name, nation=due.nation
                )

    def nations_of(self, power: str) -> list[str]:
        """Its leader first. A faction without nations stands for one, under its own id."""
        return [key for key, nation in self.nations.items() if nation.power == power] or [power]

    def nation_of(self, power: str, unit: str, named: str | None = None) -> str:
        own = self.nations_of(power)
        usual = self.units[unit].nation if unit in self.units else None
        return next((nation for nation in (named, usual) if nation in own and nation), own[0])

    def colour_of(self, nation: str) -> str:
        return (self.nations[nation].colour or "") if nation in self.nations else ""

    def is_city(self, area: Hex) -> bool:
        terrain = self.terrains.get(area.terrain or "")
        return area.kind != "sea" and bool(area.bases or (terrain and terrain.is_city))

    def symbols_in(self, area: Hex) -> list[CitySymbol]:
        return [self.bases[base] for base in area.bases if base in self.bases]

    def is_passable(self, area: Hex) -> bool:
        terrain = self.terrains.get(area.terrain or "")
        return not (area.scenery or area.kind == "sea" or (terrain and terrain.is_barred))
