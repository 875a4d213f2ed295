import hashlib
import re

import pytest
import shapely
from shapely import affinity

from engine import library
from engine.validation.run import validate
from model.adjacency import adjacent_pairs, neighbours
from model.edits.areas import blank_map
from model.files import scenario_file
from model.geometry.borders import borders
from model.progress import Cancelled
from model.starts.generated.settings import WorldSettings
from model.starts.generated.world import generate
from model.starts.territories.ground import ground_of
from tests.bare_maps import NOT_SET_UP
from tests.model.starts.worlds import blank_classic, lands_of, sea_share, world

KINDS = [
    {},
    {"areas": 8},
    {"areas": 37, "sea": 0},
    {"sea": 85, "islands": 50},
    {"sea": 20, "islands": 50, "continents": 2},
    {"wraps": True},
    {"symmetry": "mirrored", "areas": 45},
    {"symmetry": "two_players"},
    {"symmetry": "three_players"},
    {"symmetry": "four_players", "areas": 61, "continents": 1},
]


@pytest.mark.parametrize("settings", KINDS, ids=str)
def test_a_world_is_sound_and_as_asked(settings):
    made, asked = world(**settings), WorldSettings(**settings)
    assert len(made.areas) == asked.areas
    assert sea_share(made) == pytest.approx(asked.sea / 100, abs=0.05)
    severe = {problem.code for problem in validate(made) if problem.severity != "note"}
    assert severe <= NOT_SET_UP
    assert shapely.coverage_is_valid(list(made.shapes.values()))
    if asked.symmetry != "three_players":
        covered = sum(shape.area for shape in made.shapes.values())
        assert covered == pytest.approx(made.map.width * made.map.height)


def test_a_seed_gives_the_same_world_everywhere():
    made = world()
    facts = [(key, area.terrain, list(area.resources)) for key, area in made.areas.items()]
    digest = hashlib.sha256(repr((facts, adjacent_pairs(made))).encode()).hexdigest()
    assert digest[:12] == "1779d201b551"
    assert generate(blank_classic(), WorldSettings()) == made
    assert world(seed=2).areas.keys() != made.areas.keys()


def test_a_world_survives_saving(tmp_path):
    scenario_file.save(world(wraps=True), tmp_path / "world.yaml")
    assert library.load(tmp_path / "world.yaml") == world(wraps=True)


@pytest.mark.parametrize("continents", [1, 2, 5])
def test_each_continent_is_one_land_mass_and_one_region(continents):
    made = world(continents=continents, islands=0)
    ground = ground_of(made)
    masses = {frozenset(ground.ids[area] for area in part) for part in ground.parts(ground.is_land)}
    assert len(masses) == continents
    assert masses == {frozenset(region.areas) for region in made.regions.values()}


def test_islands_are_the_share_asked_for():
    made = world(islands=25, sea=65)
    lands = set(lands_of(made))
    islands = [key for key in lands if lands.isdisjoint(neighbours(made)[key])]
    assert len(islands) == pytest.approx(len(lands) / 4, abs=2)


def test_a_wrapping_world_runs_on_across_the_seam():
    made = world(wraps=True)
    widths = [shape.bounds[2] - shape.bounds[0] for shape in made.shapes.values()]
    assert made.map.wrap_x
    assert widths.count(made.map.width) >= 2


def test_coasts_wind_and_sea_borders_are_calm():
    made = world()
    windings = {1: [], 2: []}
    for ends, lines in borders(made.shapes, made.map.frame).lines.items():
        seas = sum(made.areas[key].kind == "sea" for key in ends)
        windings.get(seas, []).extend(len(line) for line in lines)
    coasts, sea_borders = (sorted(counts)[len(counts) // 2] for counts in windings.values())
    assert sea_borders <= 3 < 15 < coasts


def test_every_area_has_room_for_counters():
    radii = shapely.length(shapely.maximum_inscribed_circle(list(world().shapes.values()), 1))
    assert min(radii) > 20


def test_terrain_lies_in_ranges_and_belts():
    made = world(areas=200, continents=1)
    pattern = {key: made.terrains[made.areas[key].terrain].pattern for key in lands_of(made)}
    (continent,) = made.regions.values()
    peaks = {key for key in continent.areas if pattern[key] == "mountains"}
    assert sum(not peaks.isdisjoint(neighbours(made)[key]) for key in peaks) > 0.8 * len(peaks)

    def latitudes(wanted):
        middles = (made.shapes[key].centroid.y for key in pattern if pattern[key] == wanted)
        return sorted(abs(y - made.map.height / 2) for y in middles)

    assert latitudes("snow")[0] > latitudes("desert")[len(latitudes("desert")) // 2]


def test_resources_suit_their_terrain():
    made = world()
    finds = [(kind, area.terrain) for area in made.areas.values() for kind in area.resources]
    assert len(finds) == round(len(lands_of(made)) / 5)
    assert {terrain for kind, terrain in finds if kind == "ore"} <= {"mountains", "hills"}
    assert not any(area.resources for area in world(resources=0, areas=8).areas.values())


def test_rules_without_resources_are_given_some(valley):
    made = generate(blank_map(valley).changed(resources={}), WorldSettings(areas=20))
    assert {kind for area in made.areas.values() for kind in area.resources} == {"ore", "oil"}


def test_names_are_unique_and_seas_are_named_as_seas():
    made = world(areas=200, continents=1)
    names = [item.name for item in (*made.areas.values(), *made.regions.values())]
    assert len(set(names)) == len(names)
    watery = re.compile(r"\b(Sea|Ocean|Deep|Gulf|Bay|Bight|Strait|Channel|Sound|Lake)\b")
    for area in made.areas.values():
        assert bool(watery.search(area.name)) == (area.kind == "sea")


@pytest.mark.parametrize(
    ("settings", "degrees"), list(zip(KINDS[-4:], [None, 180, 120, 90], strict=True)), ids=str
)
def test_a_symmetric_world_is_the_same_for_everyone(settings, degrees):
    made = world(**settings)
    middle = made.map.width / 2, made.map.height / 2

    def copy_of(shape):
        if degrees is None:
            return affinity.scale(shape, -1, 1, origin=middle)
        return affinity.rotate(shape, degrees, origin=middle)

    ids, tree = list(made.shapes), shapely.STRtree(list(made.shapes.values()))
    hearts = {
        key: shapely.maximum_inscribed_circle(made.shapes[key], 1).interpolate(0) for key in ids
    }
    copies = {key: ids[tree.nearest(copy_of(hearts[key]))] for key in ids}
    assert sorted(copies.values()) == sorted(ids)
    for key, copy in copies.items():
        assert made.areas[key].changed(name="") == made.areas[copy].changed(name="")
        assert {copies[other] for other in neighbours(made)[key]} == set(neighbours(made)[copy])
        assert made.shapes[key].area == pytest.approx(made.shapes[copy].area, rel=0.02)


def test_a_count_that_a_symmetry_cannot_make_becomes_the_nearest():
    assert len(world(symmetry="four_players", areas=15).areas) == 16


def test_making_a_world_can_be_cancelled():
    def progress(share, doing):
        if share > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        generate(blank_classic(), WorldSettings(areas=8), progress)
