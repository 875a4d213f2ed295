"""A hex recipe draws the ground and hexsides, and a faulty one is refused with the reason."""

import pytest
import yaml

from engine.library import load, templates
from model.hexes.index import hex_index
from scripts.draw_hexes import RECIPE_FOLDER, redrawn, whole_map
from scripts.hexes.recipe import HexRecipe, read_hex_recipe

LATVIA = yaml.safe_load("""
box: [21, 55.5, 27, 58]
miles: 30
closed: [Lithuania]
cover:
  Woods: {terrain: forest, outline: [[25, 56.6], [25, 59], [28, 59], [28, 56.6]], share: 0.5}
repainted: {swamp: ['0304']}
cities: {Riga: '0503', Dvinsk: '0906'}
rivers: [Daugava]
railways: [[Riga, Dvinsk]]
""")


@pytest.fixture(scope="module")
def template():
    return load(templates()["operational"])


def draw(template, **changes):
    return whole_map(template, HexRecipe.model_validate(LATVIA | changes))


def test_it_draws_what_the_recipe_says(template):
    drawn = draw(template)
    areas, index = drawn.areas, hex_index(drawn)
    assert (areas["0101"].kind, areas["0304"].terrain) == ("sea", "swamp")
    assert (areas["0503"].terrain, areas["0406"].scenery) == ("city", True)
    assert sum("railway" in link.types for link in drawn.links.values()) == index.lattice.distance(
        index.cells["0503"], index.cells["0906"]
    )
    assert any("river" in link.types for link in drawn.links.values())


def test_cover_takes_its_share(template):
    def woods(share):
        cover = {"Woods": LATVIA["cover"]["Woods"] | {"share": share}}
        areas = draw(template, cover=cover).areas
        return {key for key, area in areas.items() if area.terrain == "forest"}

    half, whole = woods(0.5), woods(1)
    assert half < whole
    assert len(half) == round(len(whole) / 2)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"rivers": ["Duagava"]}, "The atlas has no Duagava"),
        ({"railways": [["Riga", "Narnia"]]}, "is called Narnia"),
        ({"railways": [["Riga", "0101"]]}, "from Riga to 0101 leaves the land"),
        ({"cities": {"Riga": "9999"}}, "no hex 9999"),
    ],
)
def test_a_faulty_recipe_is_refused(template, changes, reason):
    with pytest.raises(ValueError, match=reason):
        draw(template, **changes)


def test_redrawing_a_part_of_the_map_restores_its_ground_and_keeps_the_rest():
    pocket = load("minsk-pocket")
    areas = {key: area.changed(terrain="swamp") for key, area in pocket.areas.items()}
    recipe = read_hex_recipe(RECIPE_FOLDER / "eastern-front.yaml")
    assert redrawn(pocket.changed(areas=areas, links={}), recipe) == pocket
