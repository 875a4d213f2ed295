"""Redraw a shipped scenario's shapes from its recipe, leaving the rest of the file alone."""

from pathlib import Path

import shapely
import typer

from engine.library import load, locate
from model.files.errors import FileError
from model.files.scenario_file import save
from model.schema.scenario import Scenario
from scripts.boards.land import draw_land
from scripts.boards.provinces import group_provinces
from scripts.boards.recipe import Recipe, read_recipe
from scripts.boards.seas import draw_seas
from scripts.boards.warp import lay_out, pinned_warp

RECIPE_FOLDER = Path(__file__).parent / "boards"


def redrawn(scenario: Scenario, recipe: Recipe) -> Scenario:
    warp = pinned_warp(recipe.pins.values())
    land = draw_land(lay_out(group_provinces(recipe), recipe, warp), recipe, warp)
    drawn = draw_seas(land, recipe, scenario.map.frame)
    unmatched = sorted(drawn.keys() ^ scenario.areas.keys())
    if unmatched:
        raise ValueError(f"The recipe and the scenario must both have {', '.join(unmatched)}.")
    return scenario.changed(
        shapes={area: shapely.normalize(drawn[area]) for area in scenario.areas}
    )


def draw(scenario: str) -> None:
    """Redraw SCENARIO, a shipped id or a file, from the recipe of the same name."""
    try:
        path = locate(scenario)
        save(redrawn(load(path), read_recipe(RECIPE_FOLDER / path.name)), path)
    except (FileError, OSError, ValueError) as error:
        raise SystemExit(str(error)) from None


if __name__ == "__main__":
    typer.run(draw)
