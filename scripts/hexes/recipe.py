"""What a hex map's recipe says. A place is (longitude, latitude), and a hex is its number."""

from pathlib import Path

import yaml
from pydantic import BaseModel

from model.starts.hex_grid import HexLayout
from model.starts.places import GeoBox
from scripts.boards.recipe import Place


class Cover(BaseModel, extra="forbid", frozen=True):
    """A terrain that the atlas lacks, such as a forest."""

    terrain: str
    outline: list[Place]
    share: float = 1
    """Of the hexes that it could cover. They are taken in clumps."""
    over: list[str] = []
    """The terrains that it covers, if not open ground."""


class HexRecipe(BaseModel, extra="forbid", frozen=True):
    box: GeoBox
    miles: float
    layout: HexLayout = HexLayout()
    closed: list[str] = []
    """Countries that are scenery."""
    cover: dict[str, Cover] = {}
    repainted: dict[str, list[str]] = {}
    """Hexes by the terrain that they must have, or "sea" or "closed"."""
    cities: dict[str, str] = {}
    rivers: list[str] = []
    """By their names in the atlas."""
    courses: dict[str, list[Place]] = {}
    """Rivers that the atlas lacks."""
    junctions: dict[str, Place] = {}
    railways: list[list[str]] = []
    """Each runs straight from stop to stop: cities, junctions or hexes."""


def read_hex_recipe(path: Path) -> HexRecipe:
    return HexRecipe.model_validate(yaml.safe_load(path.read_text(encoding="utf-8")))
