import numpy as np
import pytest

from model.edits.values import EditError
from model.hexes.index import hex_index
from model.starts.hex_atlas import KM_PER_MILE, AtlasHexes, atlas_hex_map, suited_to
from model.starts.hex_scan import fit_scan
from model.starts.places import PLACES
from tests.model.hexes.grids import (
    FROM_ZERO,
    LAYOUTS,
    TEMPLATE,
    assert_round_trips,
    ends_of,
    groups,
    in_every_layout,
    map_problems,
    sides_with,
)

RUSSIA = (18, 44.06, 45.16, 61)
NILE = (28, -4, 42, 33)
SKEW = np.array([[0.98, 0.07], [-0.03, 1.05]])


def over_atlas(box, layout=LAYOUTS[0], **settings):
    return atlas_hex_map(TEMPLATE, "Test", box, layout, AtlasHexes(**settings))


def named(scenario):
    cells = hex_index(scenario).cells
    return {area.name: cells[key] for key, area in scenario.areas.items() if area.name}


@pytest.fixture(scope="module")
def russia():
    return over_atlas(RUSSIA, LAYOUTS[0].changed(numbering=FROM_ZERO))


def test_a_grid_over_the_atlas_has_real_cities_coasts_and_mountains(russia):
    assert (russia.grid.columns, russia.grid.rows) == (45, 40)
    cities = {"Moscow": (32, 12), "Kiev": (20, 24), "Minsk": (15, 16), "Odessa": (21, 33)}
    assert named(russia).items() >= cities.items()
    baltic, black_sea, ladoga, carpathians = (
        russia.areas[number] for number in ("0308", "2137", "2100", "1129")
    )
    assert {baltic.kind, black_sea.kind, ladoga.kind} == {"sea"}
    assert carpathians.terrain == "mountains"
    assert map_problems(russia) == []
    assert_round_trips(russia)


def test_the_dnieper_runs_unbroken_from_smolensk_past_kiev_to_the_sea(russia):
    index, cities = hex_index(russia), named(russia)
    rivers = groups(ends_of(index.lattice, sides_with(russia, "river")))
    (dnieper,) = (river for river in rivers if river & {*index.lattice.corners(cities["Kiev"])})
    banks = {cell for corner in dnieper for cell in index.lattice.cells_round(corner)}
    assert cities["Smolensk"] in banks
    assert any(russia.areas[index.ids[cell]].kind == "sea" for cell in banks if cell[1] > 30)


def test_railways_join_the_cities_over_land(russia):
    network, cities = max(groups(sides_with(russia, "railway")), key=len), named(russia)
    assert network >= {cities[name] for name in ("Warsaw", "Moscow", "Riga", "Odessa", "Rostov")}
    assert {0, 44} <= {column for column, _ in network}
    assert {russia.areas[hex_index(russia).ids[cell]].kind for cell in network} == {"land"}


def test_miles_and_kilometres_give_the_same_map():
    in_miles = over_atlas(NILE, LAYOUTS[3], scale=100)
    in_km = over_atlas(NILE, LAYOUTS[3], scale=100 * KM_PER_MILE, unit="kilometres")
    assert (in_km.areas, in_km.links) == (in_miles.areas, in_miles.links)


@pytest.mark.parametrize(
    ("switch", "shows"),
    [
        ("coast", lambda scenario: scenario.areas["0101"].kind == "sea"),
        ("lakes", lambda scenario: scenario.areas["0524"].kind == "sea"),
        ("mountains", lambda scenario: "mountains" in {a.terrain for a in scenario.areas.values()}),
        ("deserts", lambda scenario: "desert" in {a.terrain for a in scenario.areas.values()}),
        ("rivers", lambda scenario: sides_with(scenario, "river")),
        ("railways", lambda scenario: sides_with(scenario, "railway")),
        ("cities", named),
    ],
)
def test_each_layer_of_the_atlas_can_be_left_out(switch, shows):
    assert shows(over_atlas(NILE, scale=100))
    assert not shows(over_atlas(NILE, scale=100, **{switch: False}))


def test_a_grid_may_cross_the_date_line():
    scenario = over_atlas(PLACES["Pacific"], scale=300)
    assert {"Tokyo", "Los Angeles"} <= named(scenario).keys()


@pytest.mark.parametrize("box", [(-40, -40, -30, -30), (10, 22, 11, 23), (0, 80, 30, 84)])
def test_empty_places_give_sound_maps(box):
    assert map_problems(over_atlas(box, scale=200)) == []


def test_the_suggested_scale_suits_every_place_and_too_fine_a_one_is_refused():
    scales = {name: suited_to(AtlasHexes(), box).scale for name, box in PLACES.items()}
    assert scales["Western Front"] < scales["Europe"] < scales["The whole world"]
    with pytest.raises(EditError, match="at most 50,000"):
        over_atlas(PLACES["Europe"], scale=1)


def scanned(lattice, cell):
    return tuple(np.array(lattice.centre(cell)) @ SKEW + (60, 15))


@in_every_layout
def test_a_skewed_scan_fits_from_three_hex_centres(layout):
    printed = layout.grid(14, 9, 37.41).lattice
    marks = [scanned(printed, cell) for cell in ((0, 0), (13, 0), (0, 8))]
    fit = fit_scan(layout, 14, 9, marks, (700, 500))
    assert fit.grid.size == pytest.approx(37.41 * np.linalg.det(SKEW) ** 0.5, abs=0.001)
    for cell in printed.cells():
        straightened = np.array([*scanned(printed, cell), 1]) @ fit.to_map
        assert tuple(straightened) == pytest.approx(fit.grid.lattice.centre(cell))


@pytest.mark.parametrize(
    ("marks", "refusal"),
    [
        ([(0, 0), (0, 400), (400, 0)], "out of order"),
        ([(0, 0), (200, 0), (400, 0)], "out of order"),
        ([(0, 0), (900, 0), (0, 300)], "do not fit"),
        ([(0, 0), (40, 2), (0, 45)], "pixels across"),
    ],
)
def test_marks_that_fit_no_grid_are_refused(marks, refusal):
    with pytest.raises(EditError, match=refusal):
        fit_scan(LAYOUTS[0], 10, 10, marks, (1000, 1000))
