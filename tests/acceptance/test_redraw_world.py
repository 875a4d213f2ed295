"""The recipe of each world board still draws the board that is shipped."""

import pytest

from engine.library import load
from model.adjacency import adjacent_pairs
from scripts.boards.recipe import read_recipe
from scripts.draw_board import RECIPE_FOLDER, redrawn
from tests.scenarios.facts import WORLD_BOARDS


@pytest.mark.parametrize("board", WORLD_BOARDS)
def test_redrawing_the_world_gives_the_same_links(board):
    world = load(board)
    again = redrawn(world, read_recipe(RECIPE_FOLDER / f"{board}.yaml"))
    assert adjacent_pairs(again) == adjacent_pairs(world)
