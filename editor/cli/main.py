"""The entry point: gathers the commands, and turns every failure into a message and exit code."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from typing import Annotated

import typer

from editor.cli import exchange, games, lab, scenarios, variants
from editor.cli.export import export
from editor.cli.odds import odds
from editor.cli.output import BAD_INPUT, FAILED, Failure, complain
from editor.cli.schema import schema
from editor.cli.trace import trace
from engine.oddsmaker import OddsError
from engine.play.match import SeatingError
from engine.play.replay import Divergence
from engine.playtest.plan import LabError
from engine.validation.playable import UnplayableError
from model.files.errors import FileError, WriteError

_TRACEBACK_SWITCH = "WARTABLE_TRACEBACK"
_COMMANDS: dict[str, Callable[..., None]] = {
    "edit": scenarios.edit,
    "list": scenarios.list_shipped,
    "new": scenarios.new,
    "info": scenarios.info,
    "validate": scenarios.validate,
    "import": exchange.import_map,
    "export": export,
    "trace": trace,
    "diff": variants.diff,
    "variant": variants.variant,
    "flatten": variants.flatten,
    "pack": variants.pack,
    "schema": schema,
    "play": games.play,
    "replay": games.replay,
    "odds": odds,
    "playtest": lab.playtest,
    "compare": lab.compare,
    "sweep": lab.sweep,
    "bid": lab.bid,
}

app = typer.Typer(
    help="Design board wargames, check them and play them out. "
    "With a scenario alone, or with nothing, the editor opens.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"Wartable {version('wartable')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    pass


for _name, _command in _COMMANDS.items():
    app.command(_name)(_command)


def run(arguments: Sequence[str]) -> int:
    """Carry out a command line, and return its exit code."""
    if list(arguments) == ["help"]:
        arguments = ["--help"]
    opens_editor = not arguments or (
        len(arguments) == 1 and arguments[0] not in _COMMANDS and not arguments[0].startswith("-")
    )
    try:
        app(["edit", *arguments] if opens_editor else list(arguments), prog_name="wartable")
    except SystemExit as finished:
        return int(finished.code or 0)
    except Failure as failure:
        return complain(failure, failure.exit_code)
    except (WriteError, UnplayableError, Divergence, LabError) as error:
        return complain(error, FAILED)
    except (FileError, SeatingError, OddsError) as error:
        return complain(error, BAD_INPUT)
    except Exception as error:
        if os.environ.get(_TRACEBACK_SWITCH):
            raise
        cause = f"Wartable has a fault: {type(error).__name__}: {error}"
        return complain(f"{cause}\nSet {_TRACEBACK_SWITCH}=1 to see where.", FAILED)
    return 0


def main() -> None:
    # A designer's names must not stop a command in a terminal that cannot show them.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))


if __name__ == "__main__":
    main()
