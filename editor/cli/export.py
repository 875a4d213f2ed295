"""The command that writes a scenario as a picture, a PDF, a table, or for another program."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from editor.cli.exchange import export_for
from editor.cli.output import (
    BAD_INPUT,
    AsJson,
    Failure,
    Output,
    Overwrite,
    Source,
    refuse_to_overwrite,
    report_written,
    require_free,
)
from editor.cli.qt_support import require_qt
from editor.printing import settings as printing
from editor.printing.settings import PARTS, Paper, Part, PrintSettings
from engine import library
from engine.registry import ruleset_of
from engine.tables.columns import rows_of
from engine.tables.gis import to_geojson
from model.files.csv_file import csv_bytes
from model.files.disk import write_atomically
from model.schema.scenario import Scenario
from model.sentences import joined

_FORMATS = ("png", "svg", "pdf", "csv", "geojson")
_USUAL = PrintSettings()


def _for_pdf(text: str, bounds: tuple[int, int] | None = None) -> typer.models.OptionInfo:
    least, most = bounds or (None, None)
    option: typer.models.OptionInfo = typer.Option(
        help=text, min=least, max=most, case_sensitive=False, rich_help_panel="For a PDF"
    )
    return option


def export(
    source: Source,
    to: Annotated[
        str, typer.Option(help=f"{', '.join(_FORMATS)}, or a program that plays these rules.")
    ],
    output: Output,
    width: Annotated[
        int | None, typer.Option(min=1, help="A PNG's or SVG's width in pixels.")
    ] = None,
    table: Annotated[
        Literal["areas", "forces"], typer.Option(help="What a CSV file lists.")
    ] = "areas",
    parts: Annotated[str, _for_pdf("Which to print, with commas between.")] = ",".join(PARTS),
    paper: Annotated[Paper, _for_pdf("The size of the pages.")] = _USUAL.paper,
    poster: Annotated[bool, _for_pdf("The board as one page of its own size.")] = False,
    hex_mm: Annotated[
        float, _for_pdf("A hex, side to side.", printing.HEX_SIZES)
    ] = _USUAL.hex_size,
    board_mm: Annotated[
        float | None, _for_pdf("The width of a map without hexes.", printing.BOARD_WIDTHS)
    ] = None,
    counter_mm: Annotated[
        float, _for_pdf("A counter's side.", printing.COUNTER_SIZES)
    ] = _USUAL.counter_size,
    spares: Annotated[
        int, _for_pdf("Further counters of each type.", printing.SPARES)
    ] = _USUAL.spares,
    set_up: Annotated[bool, _for_pdf("Print the starting forces on the board.")] = False,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Write a picture, a print-and-play PDF, a table, or a map for another program."""
    scenario, to = library.load(source), to.lower()
    ruleset = ruleset_of(scenario)
    if to in ruleset.exporters:
        export_for(scenario, to, output, overwrite, as_json)
        return
    if to not in _FORMATS:
        kinds = joined([*_FORMATS, *ruleset.exporters], "or")
        raise Failure(f"Under the {ruleset.title} rules --to takes {kinds}, not “{to}”.", BAD_INPUT)
    refuse_to_overwrite(source, output)
    suffix = output.suffix.lower().removeprefix(".")
    if suffix != to and suffix in _FORMATS:
        raise Failure(
            f"{output} would hold {to.upper()}. Name it .{to}, or use --to {suffix}.", BAD_INPUT
        )
    require_free(output, overwrite)
    if to == "csv":
        write_atomically(output, csv_bytes(rows_of(scenario, table)))
    elif to == "geojson":
        write_atomically(output, to_geojson(scenario))
    else:
        settings = PrintSettings(
            _parts(parts), paper, poster, hex_mm, board_mm, counter_mm, spares, set_up
        )
        _draw(scenario, to, output, width, settings)
    report_written(output, as_json)


def _parts(text: str) -> tuple[Part, ...]:
    wanted = text.lower().replace(",", " ").split()
    if not wanted or not set(wanted) <= set(PARTS):
        raise Failure(f"--parts takes any of {joined(PARTS)}, not “{text}”.", BAD_INPUT)
    return tuple(part for part in PARTS if part in wanted)


def _draw(
    scenario: Scenario, to: str, output: Path, width: int | None, settings: PrintSettings
) -> None:
    require_qt(window=False)
    from editor.export.pictures import export_png, export_svg
    from editor.printing.kit import export_pdf

    if to == "pdf":
        export_pdf(scenario, output, settings)
    elif to == "png":
        export_png(scenario, output, width)
    else:
        export_svg(scenario, output, width=width)
