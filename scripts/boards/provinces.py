"""Grouping the atlas's provinces into a board's territories, still in degrees."""

from collections import defaultdict
from collections.abc import Iterator

import shapely
from shapely import MultiPolygon, Polygon
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from model.geometry.atlas import Layer, read_layer
from model.geometry.faces import join_faces
from model.geometry.pieces import polygons_of
from scripts.boards.recipe import Holding, Recipe

FULL_TURN = 360

Claim = tuple[str, str | None]
"""A country and one of its provinces, or None for all the rest of it."""


def group_provinces(recipe: Recipe) -> dict[str, BaseGeometry]:
    """Each territory's land. Countries that the recipe does not name are left off the board."""
    owners = {claim: area for area, held in recipe.land.items() for claim in _claims(held)}
    _check_claims(owners)
    territories = join_faces(
        (owner, _east_of(recipe.west, part))
        for province in read_layer(Layer.PROVINCES)
        if (
            owner := owners.get((province.country, province.name))
            or owners.get((province.country, None))
        )
        for part in polygons_of(province.shape)
    )
    territories = defaultdict(Polygon, territories)
    for transfer in recipe.transfers:
        for giver in [transfer.giver] if isinstance(transfer.giver, str) else transfer.giver:
            held = territories[giver]
            taken: BaseGeometry = Polygon(transfer.outline)
            if transfer.islands_only:
                taken = MultiPolygon([part for part in polygons_of(held) if taken.contains(part)])
            territories[giver] = held - taken
            if transfer.taker:
                territories[transfer.taker] |= held & taken
    return dict(territories)


def _claims(holdings: list[Holding]) -> Iterator[Claim]:
    for holding in holdings:
        if isinstance(holding, str):
            yield holding, None
        else:
            yield from ((country, name) for country, names in holding.items() for name in names)


def _check_claims(owners: dict[Claim, str]) -> None:
    provinces = read_layer(Layer.PROVINCES)
    known = {(each.country, name) for each in provinces for name in (each.name, None)}
    unknown = [name or country for country, name in owners if (country, name) not in known]
    if unknown:
        raise ValueError(f"The atlas has no {', '.join(unknown)}. Check the spelling.")


def _east_of(west: float, part: Polygon) -> Polygon:
    return translate(part, FULL_TURN) if shapely.centroid(part).x < west else part
