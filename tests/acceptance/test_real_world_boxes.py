"""Every favourite place, and boxes dragged at random, give a sound map or a plain refusal."""

import random

import pytest

from model.edits.values import EditError
from model.geometry.atlas import Layer, read_layer
from model.starts.places import PLACES
from model.starts.real_world.settings import Lens, Retouching
from tests.model.starts.real_world.soundness import assert_sound, make


@pytest.mark.parametrize("place", PLACES)
def test_a_favourite_place_gives_a_sound_map(place):
    scenario = make(PLACES[place])
    assert_sound(scenario)
    assert scenario.map.wrap_x == (place == "The whole world")


@pytest.mark.parametrize("seed", range(60))
def test_any_box_gives_a_sound_map_or_says_what_to_do(seed):
    dice = random.Random(seed)
    width = 2 ** dice.uniform(0, 7)
    height = min(width * dice.uniform(0.3, 1.5), 100)
    # Most boxes are near a city, or they would hold only sea.
    city = dice.choice(read_layer(Layer.CITIES)).shape
    x, y = (city.x, city.y) if seed % 4 else (dice.uniform(-180, 180), dice.uniform(-90, 90))
    west = (x - dice.random() * width + 180) % 360 - 180
    south = min(max(y - dice.random() * height, -84), 84 - height)
    lens = Lens((dice.random(), dice.random()), dice.uniform(0.03, 0.4), dice.uniform(1.1, 4))
    try:
        scenario = make(
            (west, south, west + width, south + height),
            Retouching(lenses=(lens,) * dice.randrange(3), sea_seed=seed),
            division=dice.choice(["similar_areas", "countries", "provinces"]),
            land_areas=dice.randint(2, 150),
            island_size=dice.randint(0, 80),
            speck_size=dice.randint(0, 80),
            sea_zones=dice.choice([None, dice.randint(1, 200)]),
        )
    except EditError as refusal:
        assert "box" in str(refusal)
    else:
        assert_sound(scenario)
