"""The published JSON Schema accepts what Wartable writes, and catches mistakes."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from editor.cli.main import run
from engine import library
from engine.json_schema import scenario_schema
from tests.formats.freezing import BUILT_IN

PUBLISHED = Path(__file__).parents[2] / "docs" / "wartable.schema.json"


@pytest.fixture(scope="module")
def checker():
    return Draft202012Validator(scenario_schema(BUILT_IN))


def as_an_editor_reads(path):
    return json.loads(json.dumps(yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)))


@pytest.mark.parametrize(
    "path", [*library.shipped().values(), *library.templates().values()], ids=lambda path: path.stem
)
def test_shipped_files_pass(checker, path):
    assert [error.message[:200] for error in checker.iter_errors(as_an_editor_reads(path))] == []


@pytest.mark.parametrize("mistake", [{"atack": 1}, {"attack": "high"}, {"element": "space"}])
def test_a_mistake_is_found_at_its_place(checker, mistake):
    data = as_an_editor_reads(library.locate("two-islands"))
    data["units"]["tank"] |= mistake
    (error,) = checker.iter_errors(data)
    assert list(error.path)[:2] == ["units", "tank"]


def test_the_published_copy_is_up_to_date():
    """Renew it with `wartable schema --force -o docs/wartable.schema.json`."""
    assert json.loads(PUBLISHED.read_text(encoding="utf-8")) == scenario_schema(BUILT_IN)


def test_the_command_writes_one_with_the_tooltips(tmp_path):
    assert run(["schema", "-o", str(tmp_path / "schema.json")]) == 0
    schema = json.loads(Path(tmp_path / "schema.json").read_text(encoding="utf-8"))
    attack = schema["$defs"]["ConquestUnit"]["properties"]["attack"]
    assert (attack["description"], attack["default"]) == ("It hits on this roll or less.", 1)
