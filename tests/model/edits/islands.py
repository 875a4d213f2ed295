"""Scenarios with things to carry about."""

import math

from model.edits.areas import blank_map, draw_area, split_areas
from model.edits.forces import Place, add_units
from model.edits.items import add_item, change_id, new_item
from model.edits.links import give_type
from model.edits.values import set_value
from model.hexes.index import hex_index
from model.starts.hex_grid import HexLayout, hex_map

LAYOUTS = [
    HexLayout(orientation=orientation, stagger=stagger)
    for orientation in ("flat_top", "pointy_top")
    for stagger in ("first_shifted", "second_shifted")
]


def with_island(valley):
    """In the lake: Isle from x = 60 to 120 and Cape on to 160, both from y = 270 to 330."""
    scenario, isle = draw_area(valley, [(60, 270), (160, 270), (160, 330), (60, 330)], "land")
    scenario, (cape,) = split_areas(scenario, [isle], [(120, 260), (120, 340)])
    scenario = change_id(change_id(scenario, "areas", isle, "isle"), "areas", cape, "cape")
    for path, value in {
        ("areas", "isle", "name"): "Isle",
        ("areas", "isle", "owner"): "red",
        ("areas", "isle", "terrain"): "hills",
        ("areas", "isle", "label_at"): (70, 280),
        ("areas", "cape", "name"): "Cape",
    }.items():
        scenario = set_value(scenario, path, value)
    scenario, _ = add_units(scenario, "red", "walker", Place("isle"), 3)
    label = new_item(scenario, "labels", name="Dragons", at=(140, 315), size=10, angle=10)
    return give_type(add_item(scenario, "labels", label)[0], "isle", "cape", "ford")


def with_flower(valley, layout, middle=(3, 3)):
    """A grid, and the ids of seven hexes that are told apart by their stubbornness."""
    scenario = hex_map(blank_map(valley), "Hexes", layout.grid(12, 10))
    flower = flower_at(scenario, middle)
    for number, hex_id in enumerate(flower):
        marked = scenario.areas[hex_id].changed(stubbornness=number, owner="red")
        scenario = set_value(scenario, ("areas", hex_id), marked)
    scenario, _ = add_units(scenario, "red", "walker", Place(flower[1]))
    return give_type(scenario, flower[0], flower[2], "river"), flower


def flower_at(scenario, middle):
    """The middle hex, and then those round it, clockwise."""
    index = hex_index(scenario)
    x, y = index.lattice.centre(middle)

    def bearing(cell):
        across, down = index.lattice.centre(cell)
        return math.atan2(down - y + 1, across - x)

    petals = sorted(index.lattice.neighbours(middle), key=bearing)
    return [index.ids[cell] for cell in (middle, *petals)]


def stubbornness(scenario, hex_ids):
    return [scenario.areas[hex_id].stubbornness for hex_id in hex_ids]


def units_in(scenario, area_id):
    here = (force for key, force in scenario.forces.items() if scenario.area_of(key) == area_id)
    return sorted((force.unit, force.count) for force in here)


def linked(scenario):
    return {frozenset(link.between): link.types for link in scenario.links.values()}
