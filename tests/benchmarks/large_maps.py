"""Large conquest maps, furnished as a designer would: owners, terrain, names, forces, labels."""

import itertools
import math
import random

from engine.library import load, templates
from model.edits.areas import blank_map
from model.geometry.shapes import Frame
from model.hexes.numbering import printed_numbers
from model.hexes.sides import side_id
from model.starts.assembling import AreaDraft, assemble
from model.starts.borrowing import RAILWAY, RIVER, ROAD
from model.starts.hex_grid import HexLayout, hex_map
from tests.model.geometry.maps import wiggly_map

VERTICES_TO_AN_AREA = 306
SYLLABLES = ["al", "bor", "ca", "den", "es", "fal", "gor", "hol", "im", "kar", "lun", "mor"]
GROUNDS = ["plain", "plain", "forest", "hills", "mountains", "swamp"]
UNITS = ["infantry", "aa-gun", "fighter"]


def area_map(count):
    """Winding borders, a quarter sea, and a force in every other land area."""
    chance = random.Random(1)
    side = 110 * math.sqrt(count)
    frame = Frame(round(side * 1.6), round(side))
    drafts, names = [], _names(chance)
    for shape in wiggly_map(frame, count, count * VERTICES_TO_AN_AREA).values():
        ground, owner = _ground(shape.centroid.x / side, shape.centroid.y / side)
        if ground == "sea":
            drafts.append(AreaDraft(f"{next(names)} Sea", "sea", shape))
        else:
            fields = {"owner": owner, "value": chance.randint(1, 6)}
            drafts.append(AreaDraft(next(names), "land", shape, ground, fields))
    scenario = assemble(_template(), "Many areas", frame, drafts)
    return _furnished(scenario, chance, forces=len(_land(scenario)) // 2)


def hexes_map(columns, rows):
    """One counter to 20 hexes, a town to 100, and rivers, roads and rails on one side in 15."""
    chance = random.Random(1)
    grid = HexLayout().grid(columns, rows)
    numbers = printed_numbers(grid)
    grounds = {cell: _ground(cell[0] / rows * 0.87, cell[1] / rows) for cell in numbers}
    kinds = {cell: ground for cell, (ground, _) in grounds.items()}
    scenario = hex_map(_template(), "Many hexes", grid, kinds)
    land = [cell for cell in numbers if grounds[cell][0] != "sea"]
    areas, names = dict(scenario.areas), _names(chance)
    for cell in land:
        areas[numbers[cell]] = areas[numbers[cell]].changed(owner=grounds[cell][1])
    for cell in chance.sample(land, len(numbers) // 100):
        areas[numbers[cell]] = areas[numbers[cell]].changed(name=next(names), value=2)
    links = _ways(grid.lattice, numbers, land, chance)
    return _furnished(scenario.changed(areas=areas, links=links), chance, len(numbers) // 20)


def _ways(lattice, numbers, land, chance):
    types, dry = {}, set(land)
    while len(types) < len(numbers) // 5:
        start, kind = chance.choice(land), chance.choice([RIVER, ROAD, RAILWAY])
        end = start[0] + chance.randint(-12, 12), start[1] + chance.randint(-12, 12)
        if kind == RIVER:
            corners = (lattice.corner_at(lattice.centre(cell)) for cell in (start, end))
            path = lattice.corners_between(*corners)
            sides = map(lattice.side_between, path, path[1:])
        else:
            path = lattice.cells_between(start, end)
            sides = itertools.pairwise(path)
        for side in filter(dry.issuperset, sides):
            types.setdefault(tuple(sorted(map(numbers.get, side))), set()).add(kind)
    return {
        side_id(*ends): {"between": ends, "kind": "border", "types": sorted(kinds)}
        for ends, kinds in types.items()
    }


def _template():
    return blank_map(load(templates()["classic"]))


def _names(chance):
    words = ["".join(parts).title() for parts in itertools.product(SYLLABLES, repeat=3)]
    return iter(chance.sample(words, len(words)))


def _ground(x, y):
    """What lies at a place, and who owns it. Both come in broad, uneven patches."""
    height = math.sin(7 * x + 2 * math.sin(5 * y)) + math.cos(8 * y + math.sin(9 * x))
    relief = math.sin(31 * x + 3 * math.sin(23 * y)) + math.sin(37 * y + 2 * math.cos(19 * x))
    owner = "blue" if math.sin(5 * x + math.sin(11 * y)) > 0 else "orange"
    return "sea" if height < -0.7 else GROUNDS[int((relief + 2) * 1.49)], owner


def _land(scenario):
    return [key for key, area in scenario.areas.items() if area.kind == "land"]


def _furnished(scenario, chance, forces):
    areas, sheet = dict(scenario.areas), scenario.map
    manned = chance.sample(_land(scenario), forces)
    for power in scenario.powers:
        capital = next(key for key in manned if areas[key].owner == power)
        areas[capital] = areas[capital].changed(capital_of=power, bases=["factory"])
    return scenario.changed(
        areas=areas,
        forces={
            f"force-{key}": {
                "power": areas[key].owner,
                "unit": chance.choice(UNITS),
                "count": chance.randint(1, 9),
                "area": key,
            }
            for key in manned
        },
        labels={
            f"label-{number}": {
                "name": next(_names(chance)),
                "at": (chance.randrange(sheet.width), chance.randrange(sheet.height)),
                "size": sheet.width // 80,
                "angle": chance.randint(-30, 30),
                "style": "spaced_capitals",
            }
            for number in range(10)
        },
    )
