"""Makes a scenario of the areas that were traced in a picture."""

from collections.abc import Iterator
from pathlib import PurePath

from model.edits.underlay import with_underlay
from model.edits.values import AnyScenario
from model.geometry.tracing.order import winding_order
from model.geometry.tracing.tracer import TracedKind, Tracing
from model.starts.assembling import AreaDraft, assemble

_STEMS: dict[TracedKind, str] = {"land": "Area", "sea": "Sea", "margin": "Margin"}


def traced_scenario(
    template: AnyScenario, tracing: Tracing, file_name: str, underlay: bytes | None
) -> AnyScenario:
    """It is named after the picture's file. `underlay` is that file's content, if it is kept."""
    frame = tracing.frame
    name = PurePath(file_name).stem.replace("_", " ")
    scenario = assemble(template, name, frame, _drafts(tracing))
    if underlay is None:
        return scenario
    return with_underlay(scenario, file_name, underlay, 0, 0, frame.width, frame.height)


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
