"""What the atlas does not know: historic regions, English names and the courses of straits."""

import math
from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict

from model.geometry.shapes import Point

_FILE = Path(__file__).with_suffix(".yaml")


class Gazetteer(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    english: dict[str, str]
    """What a board would print for a name in the atlas."""
    regions: dict[str, dict[str, list[float]]]
    """By country, each region's longitudes and latitudes in turn. Land goes to the nearest."""
    overseas: frozenset[str]
    """The regions that lie so far from their country that they count as countries."""
    unions: dict[str, list[str]]
    """Groups of countries, regions and earlier unions."""
    outposts: dict[str, Point]
    """Specks without a town that have mattered in war."""
    straits: dict[str, list[Point]]

    def in_english(self, name: str) -> str:
        return self.english.get(name, name)

    def regions_at(self, country: str, place: Point) -> tuple[str, ...]:
        """The region of the country that a place is in, if any, and the unions that hold it."""
        longitude, latitude = place
        squeeze = math.cos(math.radians(latitude))
        distances = [
            (math.hypot(((x - longitude + 180) % 360 - 180) * squeeze, y - latitude), region)
            for region, marks in self.regions.get(country, {}).items()
            for x, y in zip(marks[::2], marks[1::2], strict=True)
        ]
        found = [min(distances)[1]] if distances else []
        nations = [] if self.overseas.intersection(found) else [country]
        return (*found, *unions_of(*nations, *found))


@cache
def unions_of(*names: str) -> tuple[str, ...]:
    found = list(names)
    for union, members in gazetteer().unions.items():
        if not set(found).isdisjoint(members):
            found.append(union)
    return tuple(found[len(names) :])


@cache
def gazetteer() -> Gazetteer:
    return Gazetteer.model_validate(yaml.safe_load(_FILE.read_text(encoding="utf-8")))
