"""Redraw the ground and hexsides of hex scenarios from a recipe, leaving the rest alone."""

from pathlib import Path

import typer

from engine.library import load, locate
from model.edits.hex_sides import draw_on_sides
from model.files.errors import FileError
from model.files.scenario_file import save
from model.hexes.index import hex_index
from model.hexes.projection import GridOnGlobe
from model.hexes.rivers import river_sides
from model.schema.board import Area
from model.schema.scenario import Scenario
from model.starts.borrowing import RAILWAY, RIVER, link_type_like
from model.starts.hex_atlas import AtlasHexes, atlas_hex_map
from scripts.hexes.recipe import HexRecipe, read_hex_recipe
from scripts.hexes.terrain import CLOSED, SEA, grounds_of
from scripts.hexes.ways import named_rivers, railway_sides

RECIPE_FOLDER = Path(__file__).parent / "hexes"


def whole_map(template: Scenario, recipe: HexRecipe) -> Scenario:
    """All that the recipe draws, with the template's terrains and link types."""
    settings = AtlasHexes(scale=recipe.miles, rivers=False, railways=False, cities=False)
    drawn = atlas_hex_map(template.changed(links={}), "", recipe.box, recipe.layout, settings)
    index = hex_index(drawn)
    assert index is not None
    globe = GridOnGlobe(index.lattice, recipe.box, settings.km_per_hex)
    grounds = grounds_of(drawn, index, globe, recipe)
    if strays := sorted(grounds.keys() - drawn.areas.keys()):
        raise ValueError(f"The grid has no hex {', '.join(strays)}.")
    areas = {key: _on(area, grounds[key]) for key, area in drawn.areas.items()}
    land = {index.cells[key] for key, ground in grounds.items() if ground not in (SEA, CLOSED)}
    drawn, river = link_type_like(drawn.changed(areas=areas), RIVER)
    drawn = draw_on_sides(drawn, river_sides(globe, land, named_rivers(recipe)), river)
    drawn, railway = link_type_like(drawn, RAILWAY)
    return draw_on_sides(drawn, railway_sides(recipe, index, globe, land), railway)


def redrawn(scenario: Scenario, recipe: HexRecipe) -> Scenario:
    """The scenario may be a part of the recipe's map, whose hexes have kept their numbers."""
    drawn = whole_map(scenario, recipe)
    if strays := sorted(scenario.areas.keys() - drawn.areas.keys()):
        raise ValueError(f"The recipe's grid has no hex {strays[0]}.")
    areas = {key: _on(area, _ground_of(drawn.areas[key])) for key, area in scenario.areas.items()}
    links = {key: link for key, link in drawn.links.items() if areas.keys() >= set(link.between)}
    return scenario.changed(areas=areas, links=links)


def _ground_of(area: Area) -> str:
    return CLOSED if area.scenery else area.terrain or SEA


def _on(area: Area, ground: str) -> Area:
    """What is usual stays unset, so that it stays out of the file."""
    fields = area.model_dump(exclude_unset=True, exclude={"kind", "terrain", "scenery"})
    unusual: dict[str, dict[str, object]] = {SEA: {"kind": "sea"}, CLOSED: {"scenery": True}}
    return area.model_validate(fields | unusual.get(ground, {"terrain": ground}))


def draw(recipe: str, scenarios: list[str]) -> None:
    """Redraw SCENARIOS, shipped ids or files, from the RECIPE of that name."""
    try:
        read = read_hex_recipe(RECIPE_FOLDER / f"{recipe}.yaml")
        for path in map(locate, scenarios):
            save(redrawn(load(path), read), path)
    except (FileError, OSError, ValueError) as error:
        raise SystemExit(str(error)) from None


if __name__ == "__main__":
    typer.run(draw)
