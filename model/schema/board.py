"""The map and what stands on it: areas, regions, links and forces."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self, TypeAlias

from pydantic import Field

from model.geometry.shapes import MAX_COORDINATE, Frame, Point
from model.schema.faces import Token
from model.schema.ids import (
    AreaId,
    BaseId,
    EssentialAreaId,
    EssentialForceId,
    EssentialPowerId,
    EssentialUnitId,
    LinkTypeId,
    PowerId,
    ResourceId,
    TerrainId,
)
from model.schema.markers import Blank, Brush, Choices, Hidden, Picture, Slider
from model.schema.record import REQUIRED, Item, Paragraphs, Record, Rgb, field

if TYPE_CHECKING:
    from model.schema.scenario import Scenario

MAX_COUNT = 9_999
SMALLEST_SHEET = 100

Count: TypeAlias = Annotated[int, Field(ge=1, le=MAX_COUNT)]
AreaKind = Literal["land", "sea", "mixed"]


class Sheet(Record):
    width: int = field(1600, "Width", least=SMALLEST_SHEET, most=MAX_COORDINATE)
    height: int = field(1000, "Height", least=SMALLEST_SHEET, most=MAX_COORDINATE)
    wrap_x: bool = field(False, "Wraps east to west", "The left and right edges meet.")
    wrap_y: bool = field(False, "Wraps north to south", "The top and bottom edges meet.")

    @property
    def frame(self) -> Frame:
        return Frame(self.width, self.height, self.wrap_x, self.wrap_y)


class Underlay(Record):
    """A picture that lies under the areas: to trace over, or as the map's own art."""

    file: Annotated[str, Hidden(), Picture()] = field(
        REQUIRED, "File", "Relative to the scenario's folder, and within it."
    )
    opacity: Annotated[int, Slider()] = field(60, "Opacity %", least=0, most=100)
    use: Literal["tracing", "final_art"] = field(
        "tracing",
        "Used for",
        "A picture for tracing shows only while designing. Final art replaces the map's own "
        "colours, in play and in exports too.",
    )
    left: float = field(0, "Left", least=-MAX_COORDINATE, most=MAX_COORDINATE)
    top: float = field(0, "Top", least=-MAX_COORDINATE, most=MAX_COORDINATE)
    width: float = field(1600, "Width", least=1, most=MAX_COORDINATE)
    height: float = field(1000, "Height", least=1, most=MAX_COORDINATE)


class Label(Item):
    """Free text on the map. It has no effect in play."""

    noun = "label"
    name: Paragraphs = field("", "Text", "Only printed on the map. No effect in play.")
    at: Annotated[Point, Hidden()] = field((0, 0), "Position")
    size: int = field(28, "Size", "The height of a line, in map units.", least=2, most=2000)
    angle: Annotated[int, Slider()] = field(0, "Angle", least=-180, most=180)
    style: Literal["plain", "italic", "bold", "spaced_capitals"] = field("plain", "Style")
    colour: Rgb = field("#3b3a36", "Colour")


class Area(Item):
    noun = "area"
    kind: Annotated[AreaKind, Brush()] = field(
        "land", "Land or sea", "A mixed area is both land and sea."
    )
    owner: Annotated[PowerId | None, Brush(), Blank("Nobody")] = field(None, "Owner")
    terrain: Annotated[TerrainId | None, Brush()] = field(None, "Terrain")
    capital_of: PowerId | None = field(None, "Capital of")
    city: str = field("", "Victory city", "Name a city here, and victory rules can count it.")
    bases: Annotated[tuple[BaseId, ...], Brush()] = field((), "Bases", group="On the ground")
    resources: Annotated[Mapping[ResourceId, Count], Brush()] = field(
        {}, "Resources", group="On the ground"
    )
    tags: tuple[str, ...] = field(
        (), "Tags", "Words by which a victory rule or event can pick areas.", group="More"
    )
    scenery: bool = field(False, "Scenery", "Drawn, but never entered.", group="More")
    label_at: Annotated[Point | None, Hidden()] = field(None, "Name position")
    counters_at: Annotated[Point | None, Hidden()] = field(None, "Counter position")

    def tokens(self) -> tuple[Token, ...]:
        """What the ruleset's own fields put on the map at the start, such as cubes."""
        return ()

    def as_city(self, name: str) -> Self:
        """What a hex becomes where the atlas has a city."""
        return self.changed(name=name)


class Region(Item):
    noun = "region"
    areas: tuple[AreaId, ...] = field((), "Areas")
    card_at: Annotated[Point | None, Hidden()] = field(None, "Card position")


class Link(Item):
    """An exception to the rule that areas are adjacent exactly where they share a border."""

    noun = "link"
    between: tuple[EssentialAreaId, EssentialAreaId] = field(REQUIRED, "Between")
    kind: Literal["added", "blocked", "border"] = field(
        "added",
        "Kind",
        "Added: joins areas that do not touch. Blocked: closes their border. "
        "Border: gives types to their border.",
    )
    types: tuple[LinkTypeId, ...] = field((), "Types")


def _boxes(scenario: "Scenario", force: object) -> Mapping[str, str]:
    return scenario.boxes()


class Force(Item):
    """Units of one type: in an area, aboard another force, or in a box off the map."""

    noun = "force"
    is_counted: ClassVar[bool] = True
    """Otherwise each unit on the map is a force and a counter of its own."""
    name: Annotated[str, Hidden()] = field("", "Name")
    power: Annotated[EssentialPowerId | None, Blank("Nobody")] = field(None, "Power")
    unit: EssentialUnitId = field(REQUIRED, "Unit type")
    count: Count = field(1, "Count")
    area: Annotated[EssentialAreaId | None, Hidden()] = field(None, "Area")
    aboard: Annotated[EssentialForceId | None, Hidden()] = field(None, "Aboard")
    box: Annotated[str | None, Choices(_boxes), Hidden()] = field(None, "Off the map in")

    @property
    def is_single(self) -> bool:
        """Whether it is one counter that never joins its like. In a box, all are counted."""
        return not self.is_counted and self.box is None and self.count == 1

    def idle_fields(self) -> tuple[str, ...]:
        return ("count",) if self.is_single else ()
