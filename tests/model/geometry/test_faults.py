"""Finding and mending faults in shapes."""

import random

import pytest
from shapely import MultiPolygon, Polygon, box
from shapely.affinity import translate

from model.geometry.borders import borders
from model.geometry.faults import find_faults
from model.geometry.repairs import repair
from tests.model.geometry.maps import (
    BOW_TIE,
    SHEET,
    assert_sound,
    island_in_sea,
    two_squares,
    wiggly_map,
)

WEST, EAST = two_squares().values()

FAULTY = {
    "bow tie": ({"tie": Polygon(BOW_TIE)}, "invalid", ("tie",)),
    "no ground": ({"west": WEST, "flat": Polygon([(0, 0), (5, 5), (9, 9)])}, "invalid", ("flat",)),
    "overlap": ({"a": box(150, 150, 230, 230), "west": WEST}, "overlap", ("west", "a")),
    "wholly inside": ({"isle": box(140, 140, 160, 160), "sea": WEST}, "overlap", ("sea", "isle")),
    "twice drawn": ({"west": WEST, "copy": WEST}, "overlap", ("west", "copy")),
    "hole": ({"sea": island_in_sea()["sea"]}, "gap", ("sea",)),
    "crack": ({"west": WEST, "east": translate(EAST, 0.25)}, "gap", {"west", "east"}),
    "finest crack": ({"west": WEST, "east": box(200.01, 100, 300, 200)}, "gap", {"west", "east"}),
    "crack at the edge": ({"a": box(0.2, 100, 50, 200)}, "gap", ("a",)),
    "sliver": ({"west": WEST, "strip": box(200, 100, 200.3, 200)}, "sliver", ("strip",)),
    "stray part": ({"a": MultiPolygon([WEST, box(5, 5, 5.2, 50)])}, "sliver", ("a",)),
    "over the edge": ({"a": box(950, 100, 1050, 200)}, "off_sheet", ("a",)),
    "beyond the edge": ({"west": WEST, "a": box(-90, 0, -10, 50)}, "off_sheet", ("a",)),
}


@pytest.mark.parametrize(("shapes", "kind", "areas"), FAULTY.values(), ids=FAULTY)
def test_each_fault_is_found_and_its_repair_leaves_a_sound_map(shapes, kind, areas):
    [fault] = find_faults(shapes, SHEET)
    assert (fault.kind, type(areas)(fault.areas)) == (kind, areas)
    mended = repair(shapes, SHEET, fault)
    assert_sound(mended)
    assert find_faults(mended, SHEET) == ()


@pytest.mark.parametrize(
    "shapes",
    [
        {},
        two_squares(),
        island_in_sea(),
        {"west": WEST, "apart": translate(EAST, 5)},
        {"west": WEST, "corner": box(200, 200, 250, 250)},
        {"a": Polygon([(0, 0), (30, 10), (0, 10)]), "b": Polygon([(0, 0), (10, 0), (10, 3.34)])},
        {"fjord": WEST.difference(box(150, 90, 150.2, 150))},
        wiggly_map(SHEET, areas=20, vertices=2000),
    ],
)
def test_unfinished_and_finished_maps_have_no_faults(shapes):
    assert find_faults(shapes, SHEET) == ()


def test_a_crossing_is_marked_where_it_is():
    assert find_faults({"tie": Polygon(BOW_TIE)}, SHEET)[0].at == (5, 5)


@pytest.mark.parametrize("case", ["wholly inside", "crack", "finest crack"])
def test_mended_areas_become_neighbours(case):
    shapes = FAULTY[case][0]
    mended = repair(shapes, SHEET, find_faults(shapes, SHEET)[0])
    assert list(borders(mended, SHEET).lengths) == [tuple(sorted(shapes))]


def test_a_sliver_goes_to_its_neighbour():
    shapes = FAULTY["sliver"][0]
    mended = repair(shapes, SHEET, find_faults(shapes, SHEET)[0])
    assert mended["west"].equals(box(100, 100, 200.3, 200))


@pytest.mark.parametrize("seed", range(3))
def test_a_badly_shaken_map_can_be_mended_one_fault_at_a_time(seed):
    shake = random.Random(seed)
    shapes = {
        area_id: translate(shape, shake.randint(-3, 3), shake.randint(-3, 3))
        for area_id, shape in wiggly_map(SHEET, areas=5, vertices=60, seed=seed).items()
    }
    assert find_faults(shapes, SHEET)
    for _ in range(100):
        if faults := find_faults(shapes, SHEET):
            shapes = repair(shapes, SHEET, faults[0])
    assert find_faults(shapes, SHEET) == ()
