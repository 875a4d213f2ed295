"""Makes a scenario of the areas that were traced in a picture."""

from collections.abc import Iterator
from pathlib import PurePath

from model.edits.underlay import with_underlay
from model.edits.values import AnyScenario
from model.geometry.tracing.order import winding_order
from model.geometry.tracing.tracer import TracedKind, Tracing
from model.geometry.tracing.wrapping import side_edges, wrapped
from model.starts.assembling import AreaDraft, assemble

_STEMS: dict[TracedKind, str] = {"land": "Area", "sea": "Sea", "margin": "Margin"}


def traced_scenario(
    template: AnyScenario,
    tracing: Tracing,
    file_name: str,
    underlay: bytes | None,
    wraps: bool = False,
) -> AnyScenario:
    """It is named after the picture's file. `underlay` is that file's content, if it is kept.

    Its coordinates are the picture's pixels, unless it wraps and so loses the side margins.
    """
    picture, left = tracing.frame, 0
    if wraps:
        left, right = side_edges(tracing)
        tracing = wrapped(tracing, left, right)
    name = PurePath(file_name).stem.replace("_", " ")
    scenario = assemble(template, name, tracing.frame, _drafts(tracing))
    if underlay is None:
        return scenario
    return with_underlay(scenario, file_name, underlay, -left, 0, picture.width, picture.height)


def _drafts(tracing: Tracing) -> Iterator[AreaDraft]:
    for kind, stem in _STEMS.items():
        shapes = [area.shape for area in tracing.areas if area.kind == kind]
        for number, place in enumerate(winding_order(shapes), 1):
            yield AreaDraft(
                f"{stem} {number}",
                "sea" if kind == "sea" else "land",
                shapes[place],
                fields={"scenery": kind == "margin"},
            )
