"""Small maps for the painter's tests, and ways to look at what was painted."""

from typing import get_args

import numpy as np
import shapely
from PySide6.QtGui import QImage

from editor.drawing.paths import painting
from editor.drawing.symbols import symbol_names
from model.geometry.hexes import hexagons
from model.hexes.numbering import printed_numbers
from model.schema.catalogues import LinkType, Pattern
from model.schema.grid import Grid
from tests.toy.ruleset import ToyScenario

LINK_STYLES = get_args(LinkType.model_fields["style"].annotation)
AWKWARD_NAMES = ["Łódź", "東京", "A&B <1>/;"]
UNITS = symbol_names("units")


def scene(shapes, areas=None, *, wrap_x=False, **more):
    """A sheet 1000 by 600, whose areas are plain land unless `areas` says otherwise."""
    data = {
        "format": 1,
        "ruleset": "toy",
        "map": {"width": 1000, "height": 600, "wrap_x": wrap_x},
        "powers": {"red": {"colour": "#b5463f"}, "blue": {"colour": "#3f6fae"}},
        "terrains": {pattern: {"pattern": pattern} for pattern in get_args(Pattern)},
        "units": {unit: {"symbol": unit} for unit in UNITS},
        "link_types": {style: {"style": style} for style in LINK_STYLES},
        "areas": {area_id: {} for area_id in shapes} | (areas or {}),
        "shapes": shapes,
    }
    return ToyScenario.model_validate(data | more)


def army(area, types, power="red"):
    return {
        f"{area}-{unit}": {"power": power, "unit": unit, "count": place + 1, "area": area}
        for place, unit in enumerate(UNITS[:types])
    }


def archipelago(**more):
    """A C, a ring, a tiny island with twelve types of unit and a mainland, in one sea."""
    land = {
        "crescent": shapely.box(40, 40, 340, 340) - shapely.box(150, 130, 400, 250),
        "atoll": shapely.Point(560, 190).buffer(165) - shapely.Point(560, 190).buffer(60),
        "speck": shapely.Point(850, 200).buffer(7),
        "west": shapely.box(100, 420, 400, 560),
        "east": shapely.box(400, 420, 700, 560),
    }
    sea = shapely.box(0, 0, 1000, 600) - shapely.union_all(list(land.values()))
    areas = {
        "sea": {"name": "The Sound", "kind": "sea"},
        "crescent": {"name": "Crescent Island", "owner": "red", "capital_of": "red"},
        "atoll": {"name": "Atoll", "owner": "blue", "stubbornness": 4, "terrain": "forest"},
        "speck": {"name": "Speck", "owner": "red", "stubbornness": 1},
        "west": {"name": "West", "owner": "red", "city": "Westport", "terrain": "mountains"},
        "east": {"name": "East", "owner": "blue", "terrain": "swamp"},
    }
    ferry = {
        "ferry": {"power": "blue", "unit": "transport", "area": "sea"},
        "rider": {"power": "blue", "unit": "cavalry", "count": 2, "aboard": "ferry"},
    }
    forces = army("crescent", 4) | army("atoll", 3, "blue") | army("speck", 12) | ferry
    return scene({"sea": sea} | land, areas, **{"forces": forces} | more)


def hexes(areas=None, **more):
    """Twelve columns and six rows of hexes 80 across."""
    grid = Grid(columns=12, rows=6, left=20, top=20)
    shapes = dict(zip(printed_numbers(grid).values(), hexagons(grid.lattice), strict=True))
    return scene(shapes, areas, grid=grid, **more)


def rendered(picture, scale=1.0, paint=None):
    """The whole sheet, painted by the picture itself or by `paint`."""
    sheet = picture.sheet
    size = round(sheet.width * scale), round(sheet.height * scale)
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill("white")
    with painting(image) as painter:
        painter.scale(scale, scale)
        if paint:
            paint(painter)
        else:
            picture.paint(painter, sheet.rect, scale)
    return image


def pixels(image):
    """Rows of columns of red, green and blue."""
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    flat = np.frombuffer(bytes(image.constBits()), np.uint8)
    return flat.reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def differing(first, second):
    """Where two images differ visibly, as rows of columns."""
    return np.abs(pixels(first) - pixels(second)).max(axis=2) > 24
