"""Each check finds its fault, its fix mends it, and whatever has no error still plays."""

import contextlib
import functools
import random
import re
from pathlib import Path

import pytest

from engine import library, validate
from engine.play.match import Match
from engine.registry import ruleset_of
from engine.rulesets.influence import checks
from model.edits.items import delete_items
from model.edits.values import EditError, set_value
from model.references import references
from model.schema.scenario import item_classes

FAULTS = {
    "no-regions": (("regions",), {}),
    "empty-region": (("regions", "void"), {}),
    "no-slots": (
        ("regions", "east"),
        {"areas": ["jorland", "havvik", "dagvik"], "permanent_slots": 0, "temporary_slots": []},
    ),
    "cubes-without-slots": (("regions", "east", "temporary_cubes"), ("red",) * 5),
    "rising-bonuses": (("regions", "east", "bonuses"), (2, 8)),
    "country-in-two-regions": (
        ("regions", "east", "areas"),
        ("jorland", "havvik", "dagvik", "amir"),
    ),
    "country-without-region": (("regions", "east", "areas"), ("jorland",)),
    "country-without-value": (("areas", "amir", "value"), 0),
    "barred-friend": (("areas", "isnes", "barred"), ("red",)),
    "bars-everyone": (("areas", "halah", "barred"), ("red", "blue", "gold")),
    "armies-without-power": (("forces", "strays"), {"unit": "army", "area": "amir"}),
    "missing-role": (("resources", "armies", "role"), "commodity"),
    "shared-role": (("resources", "services", "role"), "prosperity"),
    "no-production": (("powers", "red", "production"), {}),
    "production-over-limit": (("powers", "red", "production", "food", "start"), 9),
    "thin-deck": (
        ("powers", "red", "deck"),
        dict.fromkeys(("improve", "engage", "trade", "develop"), 0),
    ),
    "no-allies": (("powers", "green"), {"production": {"food": {}}}),
    "growth-gap": (("growth",), ({"level": 2},)),
    "no-scoring": (("options", "scoring_rounds"), ()),
    "ending-mismatch": (("options", "scoring_rounds"), (2, 4)),
    "small-hand": (("options", "hand_size"), 3),
    "no-focus": (("focuses",), {}),
    "idle-ability": (("abilities", "superpower", "points"), ()),
}


@functools.cache
def template():
    return library.load(library.templates()["influence"])


@pytest.mark.parametrize("code", FAULTS)
def test_a_fault_is_found_and_mended_and_a_mere_warning_plays(code):
    path, value = FAULTS[code]
    is_emptied = len(path) == 1 and value == {}
    faulty = (
        delete_items(template(), path[0], template().collection(path[0]))
        if is_emptied
        else set_value(template(), path, value)
    )
    [problem] = validate(faulty)
    assert problem.code == code
    if problem.fix:
        assert validate(problem.fix.apply(faulty)) == []
    if problem.severity != "error":
        assert Match(faulty, 1, max_rounds=3).finish().rounds == 3


def test_every_code_is_tested_and_in_the_manual():
    sources = "".join(path.read_text("utf-8") for path in Path(*checks.__path__).glob("*.py"))
    manual = (Path(__file__).parents[4] / "docs" / "influence.md").read_text("utf-8")
    codes = set(re.findall(r'"([a-z]+(?:-[a-z]+)+)"', sources))
    assert codes == set(FAULTS) == set(re.findall(r"^\| `([a-z-]+)` \|", manual, re.MULTILINE))


def test_an_army_cannot_stand_outside_the_regions():
    homeland = set_value(template(), ("regions", "east", "areas"), ("havvik", "dagvik"))
    force = {"power": "gold", "unit": "army", "area": "jorland"}
    assert validate(set_value(homeland, ("forces", "guard"), force))[0].code == "cannot-stand"


@pytest.mark.parametrize("seed", range(25))
def test_a_damaged_scenario_is_shown_and_checked_and_plays_unless_it_has_errors(seed):
    chance, scenario = random.Random(seed), template()
    for _ in range(chance.randint(1, 6)):
        name = chance.choice(
            [key for key in item_classes(type(scenario)) if scenario.collection(key)]
        )
        scenario = delete_items(scenario, name, [chance.choice(list(scenario.collection(name)))])
    if seed % 3 == 0:
        with contextlib.suppress(EditError):
            scenario = set_value(scenario, chance.choice(list(references(scenario))).path, "gone")
    ruleset = ruleset_of(scenario)
    assert set(ruleset.totals(scenario).rows) == set(scenario.powers)
    assert set(ruleset.region_cards(scenario)) == set(scenario.regions)
    if all(problem.severity != "error" for problem in validate(scenario)):
        match = Match(scenario, seed, max_rounds=3)
        assert match.finish().rounds == 3
        assert list(match.game.broken_invariants()) == []
