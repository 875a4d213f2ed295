"""Boxes on the world become sound, named maps, or are refused with the reason."""

import pytest
import shapely

from engine.library import load
from model.adjacency import neighbours
from model.edits.values import EditError
from model.files.scenario_file import save
from model.geometry.atlas import Layer, read_layer
from model.starts.places import PLACES
from model.starts.real_world.gazetteer import gazetteer
from model.starts.real_world.making import survey_for
from model.starts.real_world.settings import Lens, Retouching, Settings, Stroke
from model.starts.real_world.survey import ROOM
from tests.model.starts.real_world.soundness import assert_sound, make, shapes_by_name

IBERIA = (-11, 35, 5, 44.5)
MALTA = (8, 33, 20, 39)


@pytest.fixture(scope="module")
def europe():
    return make(PLACES["Europe"])


def terrain_of(scenario, area_id):
    return scenario.terrains[scenario.areas[area_id].terrain].pattern


def test_europe_is_a_sound_map_of_about_sixty_areas(europe):
    assert_sound(europe)
    assert 55 <= len(europe.playable_areas()) <= 65


def test_europe_survives_saving(europe, tmp_path):
    save(europe, tmp_path / "europe.yaml")
    assert load(tmp_path / "europe.yaml") == europe


def test_small_countries_are_grouped_and_large_ones_cut(europe):
    assert {"Benelux", "Southern France", "Poland"} <= shapes_by_name(europe, "land").keys()
    assert {"North Sea", "Baltic Sea", "Black Sea"} <= shapes_by_name(europe, "sea").keys()


def test_only_islands_are_too_small_for_counters(europe):
    land = {key for key, area in europe.areas.items() if area.kind == "land"}
    small = [key for key in land if europe.shapes[key].area < ROOM]
    assert "malta" in small
    assert [key for key in small if land.intersection(neighbours(europe)[key])] == []


def test_ships_can_sail_through_the_straits(europe):
    seas = shapely.union_all(list(shapes_by_name(europe, "sea").values()))
    ocean = max(shapely.get_parts(seas), key=lambda part: part.area)
    assert ocean.contains(europe.shapes["black-sea"])
    assert ocean.contains(europe.shapes["baltic-sea"])


def test_a_large_lake_is_named_scenery(europe):
    assert europe.areas["lake-ladoga"].scenery


def test_terrain_comes_from_mountains_and_deserts(europe):
    assert terrain_of(europe, "switzerland") == "mountains"
    assert terrain_of(europe, "poland") == "plain"
    assert terrain_of(make((24, 22, 36, 32), division="countries"), "egypt") == "desert"
    assert not any(area.terrain for area in make(IBERIA, terrain=False).areas.values())


def test_countries_and_provinces_keep_their_names():
    assert {"Spain", "Portugal"} <= shapes_by_name(
        make(IBERIA, division="countries"), "land"
    ).keys()
    provinces = shapes_by_name(make((7, 47.5, 15, 52), division="provinces"), "land")
    assert {"Bavaria", "Saxony", "Thuringia"} <= provinces.keys()


def test_the_numbers_of_areas_and_zones_are_as_asked():
    scenario = make(IBERIA, land_areas=12, sea_zones=7)
    assert len(shapes_by_name(scenario, "land")) == 12
    assert len(shapes_by_name(scenario, "sea")) == 7


def test_a_new_seed_recuts_the_seas_and_keeps_the_land():
    first, second = (make(IBERIA, Retouching(sea_seed=seed)) for seed in (0, 1))
    assert shapes_by_name(first, "sea") != shapes_by_name(second, "sea")
    for name, shape in shapes_by_name(first, "land").items():
        assert shapes_by_name(second, "land")[name].area == pytest.approx(shape.area, rel=0.01)


def test_a_lens_enlarges_what_is_under_it():
    plain = make(IBERIA, division="countries")
    middle = plain.shapes["portugal"].centroid
    lens = Lens((middle.x / plain.map.width, middle.y / plain.map.height), 0.15, 2)
    magnified = make(IBERIA, Retouching(lenses=(lens,)), division="countries")
    assert_sound(magnified)
    assert magnified.shapes["portugal"].area > 1.5 * plain.shapes["portugal"].area


def test_a_stroke_gives_provinces_to_an_area_or_makes_a_new_one():
    plots = survey_for(IBERIA, Settings(division="countries"), ()).plots
    galicia = frozenset(key for key, plot in plots.items() if "Galicia" in plot.regions)
    porto = next(key for key, plot in plots.items() if plot.province.name == "Porto")
    plain, given, apart = (
        make(IBERIA, Retouching(strokes=strokes), division="countries")
        for strokes in ((), (Stroke(porto, galicia),), (Stroke(None, galicia),))
    )
    gained = given.shapes["portugal"].area - plain.shapes["portugal"].area
    assert gained == pytest.approx(apart.shapes["galicia"].area, rel=0.02)


def test_small_islands_are_enlarged():
    small, large = (make(MALTA, division="countries", island_size=size) for size in (0, 80))
    assert large.shapes["malta"].area > 1.5 * small.shapes["malta"].area


def test_specks_are_dropped():
    few, many = (survey_for((22, 35, 29, 40), Settings(speck_size=size), ()) for size in (80, 0))
    assert shapely.get_num_geometries(few.land) < shapely.get_num_geometries(many.land) / 2


def test_land_across_the_date_line_is_whole():
    scenario = make((165, 60, 195, 72), division="countries")
    assert_sound(scenario)
    russia = max(shapely.get_parts(scenario.shapes["russia"]), key=lambda part: part.area)
    assert russia.bounds[2] > 0.7 * scenario.map.width


def test_a_box_of_nothing_but_land_has_no_seas():
    scenario = make((0, 12, 20, 26), land_areas=10)
    assert_sound(scenario)
    assert shapes_by_name(scenario, "sea") == {}


@pytest.mark.parametrize(
    ("box", "reason"),
    [
        ((-140, -50, -120, -40), "only open sea"),
        ((122, -27, 124, -25), "within one area"),
        ((0, 45, 90, 46), "too narrow"),
    ],
)
def test_a_box_without_a_map_in_it_is_refused(box, reason):
    with pytest.raises(EditError, match=reason):
        make(box)


def test_the_gazetteer_speaks_of_things_that_exist():
    book, provinces = gazetteer(), read_layer(Layer.PROVINCES)
    countries = {each.country for each in provinces}
    regions = {region for each in book.regions.values() for region in each}
    names = {each.name for each in (*provinces, *read_layer(Layer.SEAS))}
    members = {member for each in book.unions.values() for member in each}
    assert book.regions.keys() - countries == set()
    assert book.overseas - regions == set()
    assert book.english.keys() - countries - names == set()
    assert members - countries - regions - book.unions.keys() == set()


def test_bornholm_is_not_named_after_the_capital_region():
    lands = shapes_by_name(make(PLACES["Baltic"]), "land")
    assert ("Bornholm" in lands, "Hovedstaden" in lands) == (True, False)
