"""The command that makes a scenario from a picture of a board."""

from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from editor.cli.output import (
    BAD_INPUT,
    AsJson,
    Failure,
    Output,
    Overwrite,
    load_template,
    print_json,
    require_free,
)
from editor.cli.qt_support import require_qt
from engine.registry import ruleset_of
from model.edits.areas import blank_map
from model.files.images import write_images
from model.files.scenario_file import save
from model.geometry.edits import GeometryError
from model.geometry.tracing import tracer
from model.geometry.tracing.tracer import TraceSettings
from model.schema.complaints import complaint
from model.schema.scenario import Scenario
from model.sentences import map_summary
from model.starts.traced import traced_scenario

_USUAL = TraceSettings()
_TIPS = {name: field.description for name, field in TraceSettings.model_fields.items()}


def trace(
    image: Annotated[Path, typer.Argument(help="A drawn or scanned board.")],
    output: Output,
    template: Annotated[str, typer.Option(help="The template whose rules it takes.")] = "classic",
    threshold: Annotated[int, typer.Option(help=_TIPS["threshold"])] = _USUAL.threshold,
    gap: Annotated[int, typer.Option(help=_TIPS["gap"])] = _USUAL.gap,
    smallest: Annotated[int, typer.Option(help=_TIPS["smallest"])] = _USUAL.smallest,
    underlay: Annotated[
        bool, typer.Option(help="Keep a copy of the picture beside the file, under the map.")
    ] = True,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Make a scenario from a picture of a board. This needs no display."""
    settings = _settings(threshold=threshold, gap=gap, smallest=smallest)
    blank = blank_map(load_template(template))
    if refusal := ruleset_of(blank).grid_refusal():
        raise Failure(f"{refusal} Fit one to the picture with the editor's Hex grid.", BAD_INPUT)
    if output.exists() and image.exists() and output.samefile(image):
        raise Failure(f"{output} is the picture itself. Choose another file.", BAD_INPUT)
    require_free(output, overwrite)
    require_qt(window=False)
    from editor.image_files import pixels_of, read_image

    picture = read_image(image)
    try:
        tracing = tracer.trace(pixels_of(picture.image), settings)
    except GeometryError as refusal:
        raise Failure(f"{image}: {refusal}", BAD_INPUT) from None
    scenario = traced_scenario(blank, tracing, picture.name, picture.content if underlay else None)
    # Ahead of saving, to learn the name that the picture gets.
    scenario = write_images(scenario, output.parent)
    save(scenario, output)
    _report(scenario, output, as_json)


def _settings(**values: int) -> TraceSettings:
    try:
        return TraceSettings.model_validate(values)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Failure(f"--{fault['loc'][0]}: {complaint(fault)}.", BAD_INPUT) from None


def _report(scenario: Scenario, output: Path, as_json: bool) -> None:
    copy = str(output.parent / scenario.underlay.file) if scenario.underlay else None
    if as_json:
        print_json({"file": str(output), "picture": copy, "areas": len(scenario.playable_areas())})
        return
    print(f"Wrote {output}: {map_summary(scenario)}")
    if copy:
        print(f"Its picture is {copy}. Keep the two together.")
