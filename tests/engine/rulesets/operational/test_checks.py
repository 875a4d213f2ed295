"""What the problems panel says of operational scenarios."""

import random
import re
from pathlib import Path

import pytest

from engine import library, validate
from engine.registry import ruleset_of
from engine.rulesets.operational import checks
from tests.engine.rulesets.operational.field import (
    CITY,
    NO_CAPITAL,
    along,
    column,
    scenario_of,
    sea,
)

RED_RULE = {"end": {"winner": "red", "when": {"kind": "round", "value": 13}}}
CASES = [
    (
        "feature-without-hexside",
        {"links": {"far": {"between": ["0101", "0505"], "types": ["river"]}}},
    ),
    ("route-barred", {"areas": sea(["0402"]), "sides": [("road", "0401", "0402")]}),
    ("dry-anchorage", {"areas": {"0405": {"bases": ["minor_port"]}}}),
    ("port-not-objective", {"areas": sea(["0406"]) | {"0405": {"bases": ["major_port"]}}}),
    ("disconnected-rail", {"sides": along("railway", column(4, 6))}),
    ("no-supply-source", {"areas": {"0401": NO_CAPITAL}}),
    ("capital-abroad", {"areas": {"0401": {"home": "red"}}}),
    (
        "starts-unsupplied",
        {"blue": ["infantry 0410"], "areas": {"0401": {"bases": ["supply_city"]}}},
    ),
    ("starts-unsupplied", {"blue": ["hq 0405"], "areas": {"0405": CITY}}),
    (
        "unreachable-objective",
        {
            "blue": ["mech 0405"],
            "areas": sea(["0626", "0725", "0625"]) | {"0726": {"city": "Isle"}},
        },
    ),
    ("mixed-stack", {"blue": ["mech 0410"], "red": ["mech 0410 supply=isolated"]}),
    ("overstacked", {"blue": ["infantry 0405 count=3"]}),
    ("in-enemy-city", {"blue": ["infantry 0411"], "areas": {"0411": CITY}}),
    ("in-enemy-city", {"blue": ["hq 0426"]}),
    ("force-without-faction", {"blue": ["mech 0405"], "powerless": True}),
    ("too-many-steps-lost", {"blue": ["mech 0405 steps_lost=1"]}),
    ("nation-without-faction", {"blue": ["mech 0405 nation=lost"], "nations": {"lost": {}}}),
    ("short-pool", {"blue": ["mech 0405"], "units": {"mechanised_corps": {"remnant": "division"}}}),
    (
        "short-pool",
        {
            "blue": ["mech 0405"],
            "units": {"mechanised_corps": {"assembled_from": [{"units": ["division"] * 2}]}},
        },
    ),
    ("short-pool", {"units": {"rifle_corps": {"untried": [2, 2]}}}),
    ("attack-radius", {"units": {"headquarters": {"attack_radius": 9}}}),
    ("air-ratings", {"units": {"fighter": {"bomb": 1}}}),
    ("air-ratings", {"units": {"heavy": {"strike": 1}}}),
    ("no-defence", {"units": {"division": {"steps": [{"defence": 0}]}}}),
    ("stronger-when-reduced", {"units": {"division": {"steps": [{}, {"attack": 2}]}}}),
    ("army-components", {"units": {"rifle_army": {"assembled_from": [{"units": ["division"]}]}}}),
    ("not-a-ground-unit", {"units": {"rifle_army": {"breaks_down_to": "fighter"}}}),
    ("endless-breakdown", {"units": {"rifle_corps": {"breaks_down_to": "rifle_army"}}}),
    ("columns-not-ascending", {"combat_table": [{"attack": 2}, {"attack": 1}]}),
    ("weather-missing", {"weather_table": [{"month": "june"}]}),
    ("weather-twice", {"weather_table": [{"month": "june"}] * 2, "calendar": {"turns": 2}}),
    ("week-beyond-month", {"calendar": {"week": 5}}),
    ("empty-reinforcement", {"reinforcements": [{"power": "red"}]}),
    ("late-reinforcement", {"reinforcements": [{"turn": 14, "power": "red", "unit": "division"}]}),
    ("victory-after-the-end", {"calendar": {"turns": 12}, "victory": RED_RULE}),
    ("rule-switched-off", {"blue": ["infantry reserves"]}),
    ("no-hex-grid", {"grid": None}),
]


def own_problems(scenario):
    return list(ruleset_of(scenario).problems(scenario))


def spoilt(changes):
    changes = dict(changes)
    is_powerless, has_grid = changes.pop("powerless", False), changes.pop("grid", True)
    scenario = scenario_of(**changes)
    if is_powerless:
        scenario = scenario.changed(forces={"b1": scenario.forces["b1"].changed(power=None)})
    return scenario if has_grid else scenario.changed(grid=None)


def test_sound_ground_has_no_problems():
    assert own_problems(scenario_of(["infantry 0410", "hq 0401"], ["army 0411"])) == []


@pytest.mark.parametrize(("code", "changes"), CASES, ids=[code for code, _ in CASES])
def test_each_fault_is_found_and_its_fix_mends_it(code, changes):
    scenario = spoilt(changes)
    problem = next(each for each in own_problems(scenario) if each.code == code)
    if problem.fix:
        assert code not in [each.code for each in own_problems(problem.fix.apply(scenario))]


def test_every_code_has_a_case_and_a_row_in_the_manual():
    folder = Path(checks.__file__).parent
    source = "".join(path.read_text("utf-8") for path in folder.glob("*.py"))
    codes = set(
        re.findall(
            r'"([a-z]+(?:-[a-z]+)*)"',
            " ".join(re.findall(r'"(?:error|warning|note)",\s*"[a-z-]+"', source)),
        )
    )
    codes -= {"error", "warning", "note"}
    manual = (folder.parents[3] / "docs" / "operational.md").read_text("utf-8")
    assert codes == {code for code, _ in CASES}
    assert [code for code in codes if f"`{code}`" not in manual] == []


@pytest.mark.parametrize("lost", ["powers", "units", "terrains", "bases", "link_types", "areas"])
def test_checks_and_overlays_survive_ids_that_lead_nowhere(lost):
    whole = library.load(library.templates()["operational"])
    items = whole.collection(lost)
    kept = random.Random(1).sample(list(items), len(items) // 2)
    scenario = whole.changed(**{lost: {key: items[key] for key in items if key in kept}})
    assert "unknown-id" in [each.code for each in validate(scenario)]
    assert all(each.message for each in own_problems(scenario))
    for overlay in ruleset_of(scenario).overlays.values():
        for subject in ("blue", "red", "blue-armoured-corps-1", "red-headquarters-1"):
            assert set(overlay.of_set_up(scenario, subject)) <= set(scenario.areas)
