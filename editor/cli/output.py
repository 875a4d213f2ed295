"""What the commands share: their common arguments, and how they print and fail."""

import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, TypeAlias

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from engine.library import listed_templates, load, locate, templates
from model.schema.scenario import Scenario
from model.sentences import joined

FAILED = 1
BAD_INPUT = 2

Source: TypeAlias = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="A scenario file, or a shipped scenario's id.")
]
AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
Output: TypeAlias = Annotated[Path, typer.Option("--output", "-o", help="The file to write.")]
Overwrite: TypeAlias = Annotated[bool, typer.Option("--force", help="Replace an existing file.")]


class Failure(Exception):
    def __init__(self, message: str, exit_code: int) -> None:
        super().__init__(message)
        self.exit_code = exit_code


def complain(message: object, exit_code: int) -> int:
    print(message, file=sys.stderr)
    return exit_code


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_table(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    # Text, because rich would read square brackets in a designer's names as markup.
    table = Table(box=None, pad_edge=False)
    for column in columns:
        table.add_column(Text(column), overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    Console().print(table)


def load_template(name: str) -> Scenario:
    """By its own id, or by its ruleset's for the first of them."""
    known = templates()
    for template in listed_templates():
        if name.lower() == template.ruleset:
            known.setdefault(template.ruleset, template.path)
    if name.lower() not in known:
        raise Failure(f"There is no template “{name}”. Use {joined(list(known), 'or')}.", BAD_INPUT)
    return load(known[name.lower()])


def require_free(output: Path, overwrite: bool) -> None:
    if output.is_dir():
        raise Failure(f"{output} is a folder. Name a file to write.", BAD_INPUT)
    if output.exists() and not overwrite:
        raise Failure(f"{output} exists already. Add --force to replace it.", BAD_INPUT)


def refuse_to_overwrite(source: str, output: Path) -> None:
    if output.exists() and output.samefile(locate(source)):
        raise Failure(f"{output} is the scenario itself. Choose another file.", BAD_INPUT)


def report_written(path: Path, as_json: bool) -> None:
    if as_json:
        print_json({"file": str(path)})
    else:
        print(f"Wrote {path}")
