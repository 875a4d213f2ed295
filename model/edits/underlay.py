"""Laying a picture under the map, moving it, and taking it away."""

from model.edits.values import AnyScenario, set_value
from model.files.images import stored_name
from model.geometry.shapes import DECIMALS
from model.pictures import with_images
from model.schema.board import Underlay


def with_underlay(
    scenario: AnyScenario,
    name: str,
    content: bytes,
    left: float,
    top: float,
    width: float,
    height: float,
) -> AnyScenario:
    """A picture that replaces another keeps its opacity and use."""
    file = stored_name(name, content)
    underlay = scenario.underlay.changed(file=file) if scenario.underlay else Underlay(file=file)
    pictured = with_images(scenario.changed(underlay=underlay), {file: content})
    return place_underlay(pictured, left, top, width, height)


def place_underlay(
    scenario: AnyScenario, left: float, top: float, width: float, height: float
) -> AnyScenario:
    for side, value in {"left": left, "top": top, "width": width, "height": height}.items():
        scenario = set_value(scenario, ("underlay", side), round(value, DECIMALS))
    return scenario


def without_underlay(scenario: AnyScenario) -> AnyScenario:
    return with_images(scenario.changed(underlay=None)) if scenario.underlay else scenario
