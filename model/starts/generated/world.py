"""Makes a whole fictional world from its settings."""

import contextlib
from random import Random

import numpy as np

from model.edits.items import add_item, new_item
from model.edits.values import AnyScenario, EditError
from model.geometry.borders import borders
from model.geometry.shapes import Shape
from model.progress import Progress, unwatched
from model.starts.assembling import AreaDraft, assemble
from model.starts.generated import nature
from model.starts.generated.dividing import (
    LAND_AREA_NODES,
    SEA_ZONE_NODES,
    Division,
    divide,
    with_islets,
)
from model.starts.generated.land import raise_land
from model.starts.generated.mesh import Mesh, UnluckyError, make_mesh
from model.starts.generated.naming import name_places
from model.starts.generated.outlines import Border, trace
from model.starts.generated.settings import WorldSettings
from model.starts.generated.shaping import shapes_from
from model.starts.generated.spreading import NOBODY, nearest_symmetric

SHORTEST_BORDER = 4

_FEWEST_NODES = 3200
_ATTEMPTS = 24
_ATTEMPTS_PER_CONCESSION = 6
_AREAS_PER_CONTINENT = 2
_SEA_PER_CONTINENT = 0.04
_USUAL_RESOURCES = ("ore", "oil")


def generate(
    template: AnyScenario, settings: WorldSettings, progress: Progress = unwatched
) -> AnyScenario:
    """A world drawn on a blank template."""
    sea = settings.sea / 100
    areas_per_node = (1 - sea) / LAND_AREA_NODES + sea / SEA_ZONE_NODES
    nodes = max(_FEWEST_NODES, round(settings.areas / areas_per_node))
    wraps = settings.wraps and "wraps" not in settings.idle_fields()
    mesh = make_mesh(nodes, settings.symmetry, wraps)
    land_areas = settings.areas * (1 - sea) / LAND_AREA_NODES / areas_per_node
    islands = round(land_areas * settings.islands / 100)
    room = min((land_areas - islands) / _AREAS_PER_CONTINENT, 1 + sea / _SEA_PER_CONTINENT)
    continents = min(settings.continents, int(room))
    if settings.resources and not template.resources:
        template = _with_usual_resources(template)
    for attempt in range(_ATTEMPTS):
        # Too few areas for all the land masses is what makes a world fail again and again.
        divisor = 2 ** (attempt // _ATTEMPTS_PER_CONCESSION)
        masses = nearest_symmetric(max(1, continents // divisor), mesh.order), islands // divisor
        chance = Random(settings.seed * _ATTEMPTS + attempt)
        with contextlib.suppress(UnluckyError):
            return _world(template, settings, mesh, chance, masses, progress)
    raise EditError("These settings give no world. Ask for more areas, or try another seed.")


def _world(
    template: AnyScenario,
    settings: WorldSettings,
    mesh: Mesh,
    chance: Random,
    masses: tuple[int, int],
    progress: Progress,
) -> AnyScenario:
    progress(0.05, "Raising land")
    land = raise_land(mesh, chance, settings.sea / 100, *masses)
    if not land.continents.any():
        raise UnluckyError
    progress(0.3, "Dividing it")
    division = divide(mesh, chance, land, nearest_symmetric(settings.areas, mesh.order))
    if settings.islands:
        division = with_islets(mesh, chance, division)
    progress(0.55, "Drawing borders")
    outlines = trace(mesh, chance, division)
    shapes = shapes_from(outlines, mesh.frame, division.is_land)
    _require_faithful(mesh, outlines, shapes)
    progress(0.85, "Naming places")
    mainland = np.flatnonzero(land.continents[division.hearts]).tolist()
    places = name_places(mesh, chance, division, outlines, mainland)
    drafts = _drafts(template, settings, mesh, chance, division, places.areas, shapes)
    listed = sorted(drafts, key=lambda draft: (draft.kind, draft.name))
    world = assemble(template, places.world, mesh.frame, listed)
    ids = {area.name: area_id for area_id, area in world.areas.items()}
    for name, areas in places.continents.items():
        members = tuple(sorted(ids[places.areas[area]] for area in areas))
        world, _ = add_item(world, "regions", new_item(world, "regions", name=name, areas=members))
    return world


def _require_faithful(mesh: Mesh, outlines: list[Border], shapes: list[Shape]) -> None:
    """The shapes must have just the borders that were traced, each long enough to see."""
    drawn = borders({str(area): shape for area, shape in enumerate(shapes)}, mesh.frame).lengths
    traced = {frozenset(map(str, border[:2])) for border in outlines if border.right != NOBODY}
    if set(map(frozenset, drawn)) != traced or min(drawn.values()) < SHORTEST_BORDER:
        raise UnluckyError


def _drafts(
    template: AnyScenario,
    settings: WorldSettings,
    mesh: Mesh,
    chance: Random,
    division: Division,
    names: list[str],
    shapes: list[Shape],
) -> list[AreaDraft]:
    grounds = nature.terrains(mesh, chance, division)
    originals = mesh.original[division.hearts].tolist()
    finds = nature.deposits(
        chance, grounds, originals, template.resources, settings.resources / 100
    )
    return [
        AreaDraft(
            name,
            "land" if area in grounds else "sea",
            shape,
            grounds.get(area),
            {"resources": {finds[area]: 1}} if area in finds else {},
        )
        for area, (name, shape) in enumerate(zip(names, shapes, strict=True))
    ]


def _with_usual_resources(template: AnyScenario) -> AnyScenario:
    for symbol in _USUAL_RESOURCES:
        resource = new_item(template, "resources", name=symbol.capitalize(), symbol=symbol)
        template, _ = add_item(template, "resources", resource)
    return template
