"""A ruleset that is missing or fails to load is named, and the others still work."""

import json
from importlib.metadata import EntryPoint, EntryPoints

import pytest

from editor.cli.main import run
from engine import library, registry
from model.files.errors import FileError

GROUP = registry.ENTRY_POINT_GROUP


@pytest.fixture
def replace(monkeypatch):
    """Points a ruleset's entry point elsewhere, or with None removes it."""

    def point(name, target):
        kept = [each for each in registry.entry_points(group=GROUP) if each.name != name]
        added = [EntryPoint(name, target, GROUP)] if target else []
        monkeypatch.setattr(registry, "entry_points", lambda group: EntryPoints(kept + added))
        registry.find_ruleset.cache_clear()

    yield point
    registry.find_ruleset.cache_clear()


@pytest.mark.parametrize(
    ("target", "said"),
    [
        (None, "the ruleset “toy” is not installed (installed: "),
        ("gone:Rules", "“toy” failed to load (gone:Rules raised ModuleNotFoundError"),
        ("engine.ruleset:Ruleset", "“toy” failed to load (engine.ruleset:Ruleset raised TypeError"),
        ("builtins:dict", "“toy” failed to load (builtins:dict is not a Ruleset)"),
    ],
)
def test_a_scenario_says_which_ruleset_it_lacks(replace, valley_file, target, said):
    replace("toy", target)
    with pytest.raises(FileError) as refusal:
        library.load(valley_file)
    assert said in str(refusal.value)
    assert refusal.value.line
    assert library.load("two-islands").ruleset == "conquest"


def test_the_list_leaves_out_what_cannot_be_opened_and_says_why(replace, capsys):
    replace("conquest", "gone:Rules")
    assert run(["list", "--json"]) == 0
    said = capsys.readouterr()
    assert "conquest" not in {row["ruleset"] for row in json.loads(said.out)}
    assert "“conquest” failed to load" in said.err


def test_the_start_screen_names_it_and_starts_maps_under_the_others(replace, settings, request):
    replace("operational", "gone:Rules")
    settings.setValue("template", "operational")
    user = request.getfixturevalue("user")
    rules = user.window.start_screen.rules
    user.wait_until(rules.trouble.isVisible)
    assert "“operational” failed to load" in rules.trouble.text()
    assert not user.find("Operational rules").isEnabled()
    user.click("Hex grid")
    assert user.window.wizard.template.ruleset == "conquest"
