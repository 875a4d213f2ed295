"""The command that writes the JSON Schema of scenario files."""

import json

from editor.cli.output import AsJson, Output, Overwrite, report_written, require_free
from engine.json_schema import scenario_schema
from engine.registry import working_rulesets
from model.files.disk import write_atomically


def schema(output: Output, overwrite: Overwrite = False, as_json: AsJson = False) -> None:
    """Write a JSON Schema, with which text editors complete and check scenario files."""
    require_free(output, overwrite)
    text = json.dumps(scenario_schema(working_rulesets()), indent=1, ensure_ascii=False)
    write_atomically(output, f"{text}\n".encode())
    report_written(output, as_json)
