"""The atlas's countries, each put together from its provinces."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

import shapely
from shapely.geometry.base import BaseGeometry

from model.geometry.atlas import Layer, read_layer


@cache
def country_shapes() -> Mapping[str, BaseGeometry]:
    provinces = defaultdict(list)
    for province in read_layer(Layer.PROVINCES):
        provinces[province.country].append(province.shape)
    return {country: shapely.coverage_union_all(shapes) for country, shapes in provinces.items()}
