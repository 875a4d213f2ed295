"""The commands that read and write the files of other programs."""

import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import typer

from editor.cli import tables
from editor.cli.output import (
    BAD_INPUT,
    FAILED,
    AsJson,
    Failure,
    Output,
    Overwrite,
    print_json,
    require_free,
)
from editor.cli.qt_support import require_qt
from engine.exchange import HEADINGS, ExchangeError
from engine.importing import chosen_game, importer_for, importers
from engine.registry import ruleset_of
from engine.tables.gis import Coordinates
from model.files import csv_file, geojson_file
from model.files.bundles import bundle_name, is_occupied, is_zip, write_bundle
from model.files.errors import FileError
from model.files.scenario_file import save
from model.progress import unwatched
from model.schema.scenario import Scenario
from model.sentences import joined


def import_map(
    source: Annotated[
        Path, typer.Argument(help="A CSV or GeoJSON file, or another program's map.")
    ],
    output: Output,
    game: Annotated[
        str | None, typer.Option(metavar="FILE", help="Which game, where the map holds several.")
    ] = None,
    into: Annotated[
        str | None, typer.Option(metavar="SCENARIO", help="What a CSV or GeoJSON file changes.")
    ] = None,
    match: Annotated[
        list[str] | None, typer.Option(metavar="TEXT=NAME", help="What a table's name means.")
    ] = None,
    nearest: Annotated[
        bool, typer.Option("--nearest", help="Take unknown names for the nearest.")
    ] = False,
    add: Annotated[bool, typer.Option("--add", help="Keep the forces that a table omits.")] = False,
    template: Annotated[
        str, typer.Option(help="The rules of a map made from GeoJSON.")
    ] = "classic",
    coordinates: Annotated[
        Coordinates, typer.Option(help="How to read those of GeoJSON.")
    ] = "auto",
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Read a table, GeoJSON or another program's map into a scenario, and report on it."""
    if not source.exists():
        raise FileError(source, "there is no such file or folder")
    suffix = source.suffix.lower()
    if suffix in (*csv_file.SUFFIXES, *geojson_file.SUFFIXES):
        require_free(output, overwrite)
        if output.exists() and output.samefile(source):
            raise Failure(f"{output} is the file to import. Choose another.", BAD_INPUT)
        scenario, notes = (
            tables.from_table(source, into, match or (), nearest, add)
            if suffix in csv_file.SUFFIXES
            else tables.from_geojson(source, into, template, coordinates)
        )
        tables.write(scenario, output, notes, as_json)
        return
    importer = importer_for(source)
    if importer is None:
        kinds = joined(
            [
                "a folder",
                "*.csv",
                "*.geojson",
                *(kind for each in importers() for kind in each.patterns),
            ],
            "or",
        )
        raise FileError(source, f"cannot be imported. Name {kinds}")
    require_free(output, overwrite)
    if output.exists() and output.samefile(source):
        raise Failure(f"{output} is the map itself. Choose another file.", BAD_INPUT)
    scenario = importer.read(source, chosen_game(source, importer.games(source), game), unwatched)
    save(scenario, output)
    findings = importer.findings(scenario)
    if as_json:
        print_json(
            {"file": str(output), "report": {kind: findings.get(kind, []) for kind in HEADINGS}}
        )
    else:
        _print_lists({title: findings.get(kind, ()) for kind, title in HEADINGS.items()}, output)


def export_for(
    scenario: Scenario, program: str, output: Path, overwrite: bool, as_json: bool
) -> None:
    exporter = ruleset_of(scenario).exporters[program]
    if output.exists() and output.is_dir() == is_zip(output):
        raise Failure(f"{output} is in the way. Name a folder, or a .zip file.", BAD_INPUT)
    if is_occupied(output) and not overwrite:
        raise Failure(f"{output} exists already. Add --force to replace it.", BAD_INPUT)
    require_qt(window=False)
    from editor.exchange.artist import draw_item
    from editor.export.pictures import start_qt

    start_qt()
    try:
        plan = exporter.plan(scenario, {})
    except ExchangeError as error:
        raise Failure(str(error), FAILED) from None
    artist = functools.partial(draw_item, scenario)
    write_bundle(output, exporter.files(scenario, bundle_name(output), {}, artist, unwatched))
    if as_json:
        renamed = [each._asdict() for each in plan.renamings]
        print_json({"file": str(output), "losses": plan.losses, "renamed": renamed})
    else:
        names = [f"“{each.name}” became “{each.offered}”." for each in plan.renamings]
        lists = {
            f"What {exporter.title} cannot express": plan.losses,
            "Names that it cannot hold": names,
        }
        _print_lists(lists, output)


def _print_lists(lists: Mapping[str, Sequence[str]], written: Path) -> None:
    for heading, lines in lists.items():
        if lines:
            print(heading, *(f"- {line}" for line in lines), "", sep="\n")
    print(f"Wrote {written}")
