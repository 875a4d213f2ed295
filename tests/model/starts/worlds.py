"""Generated worlds that several tests share."""

import functools

from engine import library
from model.edits.areas import blank_map
from model.starts.generated.settings import WorldSettings
from model.starts.generated.world import generate


@functools.cache
def blank_classic():
    return blank_map(library.load(library.templates()["classic"]))


@functools.cache
def world(**settings):
    return generate(blank_classic(), WorldSettings(**settings))


def lands_of(scenario):
    return [key for key, area in scenario.areas.items() if area.kind != "sea"]


def sea_share(scenario):
    sizes = {key: shape.area for key, shape in scenario.shapes.items()}
    return 1 - sum(sizes[key] for key in lands_of(scenario)) / sum(sizes.values())
