"""The recipe of world-1941 still draws the board that is shipped."""

from engine.library import load
from model.adjacency import adjacent_pairs
from scripts.boards.recipe import read_recipe
from scripts.draw_board import RECIPE_FOLDER, redrawn


def test_redrawing_the_world_gives_the_same_links():
    world = load("world-1941")
    again = redrawn(world, read_recipe(RECIPE_FOLDER / "world-1941.yaml"))
    assert adjacent_pairs(again) == adjacent_pairs(world)
