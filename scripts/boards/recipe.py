"""What a board recipe says. A place is (longitude, latitude); a point is (x, y) on the sheet."""

from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict

from model.geometry.shapes import Pair, Point

Place = tuple[float, float]
Holding = str | dict[str, list[str]]
"""A whole country, or some provinces of one. A named province outranks its country."""

INHERITED = ("pins", "zooms", "sketches", "straits")


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Transfer(Part):
    """Moves a border where no province has one: what `giver` holds in the outline changes hands."""

    giver: str | list[str]
    taker: str | None
    """None leaves the land off the board."""
    outline: list[Place]
    islands_only: bool = False
    """Take the islands that lie wholly in the outline, and cut nothing."""


class Pin(Part):
    """Fixes a place to a point. The world stretches smoothly between the pins."""

    place: Place
    at: Point


class Zoom(Part):
    """Lifts a territory off the stretched world, and sets it down enlarged and true to shape."""

    within: tuple[Place, Place] = ((-180, -90), (360, 90))
    """The south-west and north-east corners of a box round the islands to keep."""
    at: Point
    scale: float
    """Map units to a degree."""
    swell: float = 0
    """Map units added all round, to give thin islands some body."""
    channels: list[list[Place]] = []
    """Courses dug after swelling, to keep islands apart."""


class Strait(Part):
    """A channel dug wide enough to see."""

    width: float
    course: list[Place]


class SeaBorder(Part):
    """A line across the water. It ends on another line, at the sheet's edge or inland."""

    shore: Pair | None = None
    """Two territories: the line starts from where their border meets the coast."""
    line: list[Point]


class Recipe(Part):
    west: float
    """The longitude at which the world is cut open."""
    land: dict[str, list[Holding]]
    transfers: list[Transfer] = []
    detail: float = 0.03
    """Degrees. Finer wiggles are dropped. A magnified board needs less, or neighbours overlap."""
    pins: dict[str, Pin]
    zooms: dict[str, Zoom] = {}
    sketches: dict[str, list[list[Point]]] = {}
    """Outlines of land too small for the atlas. Their corners are rounded off."""
    straits: dict[str, Strait] = {}
    corners: dict[str, Place] = {}
    """Where four territories meet at a point, so that those opposite are not neighbours."""
    sea_borders: list[SeaBorder]
    seas: dict[str, list[Point]]
    """A point in each piece of each sea."""


def read_recipe(path: Path) -> Recipe:
    """A recipe that `extends` another starts from its layout. An entry of null drops one."""
    sections = yaml.safe_load(path.read_text(encoding="utf-8"))
    if "extends" in sections:
        base = read_recipe(path.with_name(sections.pop("extends")))
        for section in INHERITED:
            entries = getattr(base, section) | sections.get(section, {})
            sections[section] = {key: entry for key, entry in entries.items() if entry is not None}
    return Recipe.model_validate(sections)
