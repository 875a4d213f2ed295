"""What a designer chooses for a map of the real world."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from model.geometry.shapes import Point
from model.schema.markers import Blank, Slider
from model.schema.record import Record, field

MOST_SEA_ZONES = 200

Division: TypeAlias = Literal["similar_areas", "countries", "provinces"]


class Settings(Record):
    division: Division = field(
        "similar_areas",
        "Divide into",
        "Similar areas group small countries and cut large ones. Whatever is too small for its "
        "counters joins a neighbour: magnify it to keep it apart.",
        group="Land",
    )
    land_areas: Annotated[int, Slider()] = field(
        47, "Land areas", "About this many.", group="Land", least=2, most=300
    )
    island_size: Annotated[int, Slider()] = field(
        36,
        "Enlarge islands",
        "Small islands grow to about this width, where there is room. A counter is 30 wide.",
        group="Land",
        least=0,
        most=80,
    )
    speck_size: Annotated[int, Slider()] = field(
        22,
        "Drop specks",
        "Islands narrower than this are left out, unless they stand alone in the sea.",
        group="Land",
        least=0,
        most=80,
    )
    terrain: bool = field(
        True, "Suggest terrain", "Mark the mountains and the deserts.", group="Land"
    )
    sea_zones: Annotated[int | None, Blank("To suit the land")] = field(
        None,
        "Sea zones",
        "Each separate sea gets at least one.",
        group="Sea",
        least=1,
        most=MOST_SEA_ZONES,
    )


class LensSettings(Record):
    strength: Annotated[int, Slider()] = field(
        170, "Strength %", "How large the middle becomes.", least=110, most=400
    )
    radius: Annotated[int, Slider()] = field(
        12, "Radius %", "How much of the sheet the lens covers.", least=3, most=40
    )

    def lens_at(self, centre: Point) -> "Lens":
        return Lens(centre, self.radius / 100, self.strength / 100)


class Lens(NamedTuple):
    """Magnifies one part of the sheet, and squeezes what lies round it."""

    centre: Point
    """In shares of the sheet's width and height."""
    radius: float
    """As a share of the sheet's longer side."""
    strength: float
    """How many times wider the middle becomes."""


class Stroke(NamedTuple):
    """Gives plots to the area that holds the plot `start`, or to an area of their own."""

    start: int | None
    plots: frozenset[int]


class Retouching(NamedTuple):
    """What the designer has done by hand in the preview."""

    lenses: tuple[Lens, ...] = ()
    strokes: tuple[Stroke, ...] = ()
    sea_seed: int = 0
