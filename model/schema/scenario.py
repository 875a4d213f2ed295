"""The scenario: one immutable snapshot of everything that a designer sets."""

import functools
import pathlib
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, ClassVar, Self, TypeAlias

from pydantic import Field, InstanceOf, PlainSerializer, PlainValidator, StrictBytes
from pydantic.json_schema import SkipJsonSchema
from shapely import MultiPolygon, Polygon

from model.geometry.shapes import Shape, from_wkt, to_wkt
from model.schema.board import Area, Force, Label, Link, Region, Sheet, Underlay
from model.schema.catalogues import BaseType, LinkType, Power, Resource, Side, Terrain, UnitType
from model.schema.faces import Face
from model.schema.goals import Event, PlaceUnits, VictoryRule
from model.schema.grid import Grid
from model.schema.ids import AreaId
from model.schema.introspection import describe_fields
from model.schema.markers import Hidden
from model.schema.record import (
    REQUIRED,
    Annotatable,
    Id,
    Item,
    Paragraphs,
    Record,
    field,
    name_of,
)

FORMAT = 1

Path: TypeAlias = tuple[str | int, ...]
"""The way from a scenario to one of its parts, such as ("areas", "karelia", "owner")."""


def _read_shape(value: object) -> Shape:
    if isinstance(value, Polygon | MultiPolygon):
        return value
    if isinstance(value, str):
        return from_wkt(value)
    raise ValueError("a shape is written as text, such as POLYGON ((0 0, 90 0, 90 60, 0 0))")


StoredShape: TypeAlias = Annotated[
    Shape, PlainValidator(_read_shape), PlainSerializer(to_wkt, return_type=str)
]


class Base:
    """What a variant extends, as it was when the variant was read."""

    def __init__(
        self,
        scenario: "Scenario",
        path: pathlib.Path,
        shipped_id: str = "",
        strays: tuple[Path, ...] = (),
    ) -> None:
        self.scenario = scenario
        self.path = path.resolve()
        self.shipped_id = shipped_id
        self.strays = strays
        """The items that the variant's file changes, but that the base does not have."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Base) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.path)

    def holding(self, scenario: "Scenario") -> "Base":
        return Base(scenario, self.path, self.shipped_id)

    def lineage(self) -> list["Base"]:
        """This base, its own base, and so on."""
        return [self, *(self.scenario.extends.lineage() if self.scenario.extends else ())]


class Options(Record):
    """The switches and numbers of a ruleset."""


class Scenario(Annotatable):
    """A ruleset subclasses this, narrowing the collections whose items it extends."""

    UPGRADES: ClassVar[tuple[Callable[[dict[str, Any]], dict[str, Any]], ...]] = ()
    """Each takes a file's plain data from one `ruleset_format` to the next, starting from 1."""
    ADDS_TERRAIN: ClassVar[bool] = True
    """Whether a new map may bring terrains that its template lacks, or takes the next best."""

    format: Annotated[int, Hidden()] = field(REQUIRED, "Format version", least=1)
    ruleset: Annotated[str, Hidden()] = field(REQUIRED, "Ruleset")
    ruleset_format: Annotated[int, Hidden()] = field(1, "Ruleset format version", least=1)
    name: str = field("Untitled", "Name")
    description: Paragraphs = field("", "Description", "Shown on the start screen.")
    author: str = field("", "Author")
    version: str = field("", "Version", "Your own number or date. Replays carry it.")
    briefing: Paragraphs = field("", "Briefing", "Players read this as they choose seats.")
    opens_to_play: bool = field(
        False, "Opens into choosing seats", "For testers: opening the file offers a game at once."
    )
    map: Sheet = field(Sheet(), "Map")
    grid: Annotated[Grid | None, Hidden()] = field(None, "Hex grid")
    underlay: Annotated[Underlay | None, Hidden()] = field(None, "Picture under the map")
    options: Options = field(Options(), "Rule options")
    sides: Mapping[Id, Side] = field({}, "Sides")
    powers: Mapping[Id, Power] = field({}, "Powers", "They take their turns in this order.")
    terrains: Mapping[Id, Terrain] = field({}, "Terrains")
    bases: Mapping[Id, BaseType] = field({}, "Base types")
    resources: Mapping[Id, Resource] = field({}, "Resources")
    units: Mapping[Id, UnitType] = field({}, "Unit types")
    link_types: Mapping[Id, LinkType] = field({}, "Link types")
    areas: Mapping[Id, Area] = field({}, "Areas")
    regions: Mapping[Id, Region] = field({}, "Regions", "Named groups of areas.")
    links: Mapping[Id, Link] = field(
        {}, "Links", "Only the exceptions: areas that share a border are adjacent already."
    )
    labels: Mapping[Id, Label] = field({}, "Labels", "Free text on the map.")
    forces: Mapping[Id, Force] = field({}, "Forces")
    victory: Mapping[Id, VictoryRule] = field(
        {}, "Victory rules", "They are tried in this order, and the first that holds ends the game."
    )
    events: Mapping[Id, Event] = field({}, "Events")
    shapes: Annotated[Mapping[AreaId, StoredShape], Hidden()] = field({}, "Shapes")
    images: Annotated[Mapping[str, StrictBytes], Hidden()] = Field(
        default={}, exclude=True, repr=False
    )
    """The content of each picture file that the scenario names. They are saved beside it."""
    extends: Annotated[InstanceOf[Base] | None, Hidden(), SkipJsonSchema()] = Field(
        default=None, exclude=True, repr=False
    )
    """A variant is whole in memory. Only its file leaves out what the base says."""

    def measures(self) -> Mapping[str, str]:
        """What the ruleset can count for a condition, each as it reads after “has 3 …”."""
        return {}

    def phases(self) -> Mapping[str, str]:
        """The phases at whose start an event can happen, each with its title."""
        return {}

    def boxes(self) -> Mapping[str, str]:
        """The places off the map in which each power can keep forces, each with its title."""
        return {}

    def idle_fields_of(self, record: Record) -> tuple[str, ...]:
        """With those that the rest of the scenario leaves idle, as a force's type may."""
        return record.idle_fields()

    def face_of(self, force: Force) -> Face:
        """What its counter shows as set up. Any of its ids may lead nowhere."""
        return Face()

    def sides_of(self, force: Force) -> tuple[Force, ...]:
        """For printing: the force as each side of its counter shows it, the front first."""
        return (force,)

    def later_forces(self) -> Iterator[Force]:
        """For printing: those that are due to arrive in play, without their places."""
        force_class: Any = item_classes(type(self))["forces"]
        for effect in (each for event in self.events.values() for each in event.effects):
            if isinstance(effect, PlaceUnits):
                for unit, count in effect.units.items():
                    yield force_class(power=effect.power, unit=unit, count=count)

    def for_a_new_map(self) -> Self:
        """Without the ruleset's own values that were set to suit a map that has gone."""
        return self

    def collection(self, name: str) -> Mapping[str, Item]:
        items: Mapping[str, Item] = getattr(self, name)
        return items

    def playable_areas(self) -> dict[str, Area]:
        return {area_id: area for area_id, area in self.areas.items() if not area.scenery}

    def side_of(self, side_or_power: str) -> str:
        """A power without a side is its own."""
        power = self.powers.get(side_or_power)
        return power.side if power and power.side else side_or_power

    def seats(self) -> list[str]:
        """The powers that a person or a bot plays. The rules run any others, which cannot win."""
        return list(self.powers)

    def playing_sides(self) -> list[str]:
        return list(dict.fromkeys(map(self.side_of, self.seats())))

    def powers_of(self, side_or_power: str) -> list[str]:
        return [power for power in self.powers if side_or_power in (power, self.side_of(power))]

    def side_name(self, side_or_power: str) -> str:
        return name_of(self.sides if side_or_power in self.sides else self.powers, side_or_power)

    def area_of(self, force_id: str) -> str | None:
        """Where a force stands, following whatever it is aboard."""
        seen = set()
        while force_id in self.forces and force_id not in seen:
            seen.add(force_id)
            force = self.forces[force_id]
            if force.aboard is None:
                return force.area
            force_id = force.aboard
        return None


@functools.cache
def item_classes(schema: type[Scenario]) -> Mapping[str, type[Item]]:
    """Each collection of the schema, with the class of its items."""
    return {
        name: item_class
        for name, described in describe_fields(schema).items()
        if described.type.form == "mapping"
        for item_class in described.type.parts[1].classes
        if issubclass(item_class, Item)
    }
