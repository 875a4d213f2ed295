"""The commands that open, create, describe and check a scenario."""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from editor.cli.output import (
    FAILED,
    AsJson,
    Output,
    Overwrite,
    Source,
    load_template,
    print_json,
    print_table,
    report_written,
    require_free,
)
from editor.cli.qt_support import require_qt
from engine import library
from engine.play.replay_file import Replay, is_replay, read_replay
from engine.registry import failure_of, failures, ruleset_of
from engine.summary import summary
from engine.validation import run as validation
from model.files.scenario_file import save
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import counted, joined, map_summary, victory_sentence


def edit(
    source: Annotated[
        str | None, typer.Argument(metavar="[SCENARIO]", help="A file, or a shipped scenario's id.")
    ] = None,
) -> None:
    """Open a scenario in the editor, or a replay or saved game at the play table."""
    path = library.locate(source) if source else None
    opened = _read(path) if path else None
    require_qt(window=True)
    from editor.application import run_editor

    raise typer.Exit(run_editor(opened))


def _read(path: Path) -> tuple[Scenario, Path] | Replay:
    return read_replay(path) if is_replay(path) else (library.load(path), path)


def list_shipped(as_json: AsJson = False) -> None:
    """List the shipped scenarios."""
    for reason in failures().values():
        print(f"Left out, as {reason}.", file=sys.stderr)
    loaded = {
        key: library.load(path)
        for key, path in library.shipped().items()
        if not failure_of(library.ruleset_named_in(path))
    }
    rows = [{"id": key, "name": each.name, "ruleset": each.ruleset} for key, each in loaded.items()]
    if as_json:
        print_json(rows)
    else:
        print_table(("Id", "Name", "Ruleset"), (row.values() for row in rows))


def new(
    template: Annotated[str, typer.Argument(help="The template to start from, such as classic.")],
    output: Output,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Write a small scenario that plays as it stands."""
    scenario = load_template(template)
    require_free(output, overwrite)
    save(scenario, output)
    report_written(output, as_json)


def info(source: Source, as_json: AsJson = False) -> None:
    """Describe a scenario's map, powers and forces."""
    scenario = library.load(source)
    facts = summary(scenario)
    if as_json:
        print_json(facts)
        return
    print(f"{scenario.name} ({scenario.ruleset})")
    print(f"{map_summary(scenario)}, {counted(len(facts['links']), 'link')}\n")
    totals = ruleset_of(scenario).totals(scenario)
    print_table(
        ("Power", "Side", *totals.columns),
        (
            (name_of(scenario.powers, power), scenario.side_name(scenario.side_of(power)), *row)
            for power, row in totals.rows.items()
        ),
    )
    print()
    for rule in scenario.victory.values():
        print(victory_sentence(scenario, rule))


def validate(source: Source, as_json: AsJson = False) -> None:
    """Check a scenario. The exit code is 1 if it has errors."""
    problems = validation.validate(library.load(source))
    rows = [
        {
            "severity": problem.severity,
            "code": problem.code,
            "message": problem.message,
            "where": "/".join(map(str, problem.where)),
            "areas": problem.areas,
        }
        for problem in problems
    ]
    severities = Counter(problem.severity for problem in problems)
    if as_json:
        print_json({"problems": rows})
    else:
        for row in rows:
            place = f" at {row['where']}" if row["where"] else ""
            print(f"{row['severity']} {row['code']}{place}: {row['message']}")
        counts = [counted(count, severity) for severity, count in severities.items()]
        print(f"{source}: {joined(counts) or 'no problems'}.")
    raise typer.Exit(FAILED if severities["error"] else 0)
