"""The commands that compare scenarios, and that make, flatten and pack variants."""

from pathlib import Path
from typing import Annotated

import typer

from editor.cli.output import (
    BAD_INPUT,
    AsJson,
    Failure,
    Output,
    Overwrite,
    Source,
    print_json,
    refuse_to_overwrite,
    report_written,
    require_free,
)
from engine import library
from model.differences import as_text, differences
from model.edits.values import EditError
from model.files import packs
from model.files.scenario_file import save
from model.sentences import counted
from model.variants.editing import attached, flattened

_EITHER = "A scenario file, or a shipped scenario's id."


def diff(
    before: Annotated[str, typer.Argument(metavar="A", help=_EITHER)],
    after: Annotated[str, typer.Argument(metavar="B", help=_EITHER)],
    as_json: AsJson = False,
) -> None:
    """List the changes from one scenario to another, in words."""
    found = differences(library.load(before), library.load(after))
    if as_json:
        rows = [
            {
                "kind": each.kind,
                "topic": each.topic,
                "message": each.text,
                "where": "/".join(map(str, each.path)),
                "areas": each.areas,
            }
            for each in found
        ]
        print_json({"differences": rows})
    else:
        print(
            f"{as_text(found)}\n{counted(len(found), 'difference')}."
            if found
            else "No differences."
        )


def variant(
    base: Annotated[str, typer.Argument(metavar="BASE", help=_EITHER)],
    output: Output,
    copy: Annotated[
        str | None, typer.Option("--from", help="A changed copy, whose differences it takes.")
    ] = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Write a short file that extends a scenario."""
    origin = library.as_base(base)
    scenario = library.load(copy) if copy else origin.scenario
    refuse_to_overwrite(base, output)
    require_free(output, overwrite)
    named = scenario if copy else scenario.changed(name=f"{scenario.name} (variant)")
    try:
        save(attached(named, origin, output), output)
    except EditError as error:
        raise Failure(f"{base}: {error}", BAD_INPUT) from None
    report_written(output, as_json)


def flatten(
    source: Source, output: Output, overwrite: Overwrite = False, as_json: AsJson = False
) -> None:
    """Write a variant or a pack out in full, as a file that needs no base."""
    scenario = library.load(source)
    require_free(output, overwrite)
    save(flattened(scenario), output)
    report_written(output, as_json)


def pack(
    source: Source,
    output: Annotated[Path, typer.Option("--output", "-o", help="The .wartable file to write.")],
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Write a scenario and its pictures as one file, to send."""
    scenario = library.load(source)
    if not packs.is_pack(output):
        raise Failure(f"{output}: end a pack's name with .{packs.SUFFIX}.", BAD_INPUT)
    require_free(output, overwrite)
    packs.write_pack(scenario, output)
    report_written(output, as_json)
