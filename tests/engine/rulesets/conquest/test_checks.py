"""Each problem that only conquest has is reported, and its fix mends it."""

import pytest

from engine.library import load, templates
from engine.registry import find_ruleset
from engine.validation.run import validate
from tests.engine.rulesets.conquest.table import scenario_with, special

RULESET = find_ruleset("conquest")


def problems(scenario):
    return list(RULESET.problems(scenario))


def canal(*between, **fields):
    return {"links": {"canal": {"between": between, "types": ["canal"], **fields}}}


def sequence(*phases, powers=("red", "blue", "green")):
    return {"sequence": [{"power": power, "phase": phase} for power in powers for phase in phases]}


def holding(*areas):
    return {"victory": {"shores": {"when": {"kind": "areas", "every": True, "areas": areas}}}}


CLOSED = {"areas": {"march": {"owner": None, "neutral": "impassable"}}}
BANKS = {"ally-mid": {"between": ["ally", "mid"]}}
NEEDS_OIL = {"units": {"tank": {"resource_cost": {"oil": 1}}}}
MENDABLE = [
    ("error", "mixed-area", {"areas": {"march": {"kind": "mixed"}}}),
    ("warning", "factory-at-sea", {"areas": {"mid": {"bases": ["factory"]}}}),
    ("warning", "canal-end", canal("mid", "march", controlled_by=["march"])),
    ("warning", "canal-end", canal("mid", "mid", controlled_by=["march"])),
    ("warning", "canal-end", canal("home", "march", controlled_by=["march"])),
    ("warning", "canal-control", {"links": canal("west", "mid")["links"] | BANKS}),
    ("warning", "canal-control", canal("west", "mid", controlled_by=["march", "east"])),
    ("warning", "not-a-canal", canal("west", "mid", controlled_by=["march"], types=[])),
    ("error", "over-capacity", {"forces": {"mid": "red 1 transport + 3 infantry"}}),
    ("error", "over-capacity", {"forces": {"mid": "red 2 transport + 1 infantry + 2 tank"}}),
    ("error", "over-capacity", {"forces": {"mid": "red 1 carrier + 2 fighter, green 1 fighter"}}),
    ("error", "no-carrier", {"forces": {"mid": "red 2 fighter"}}),
    ("error", "no-carrier", {"forces": {"mid": "red 1 fighter, blue 1 carrier"}}),
    ("error", "enemy-cargo", {"forces": {"mid": "red 1 transport + blue 1 infantry"}}),
    ("warning", "nowhere-to-build", {"areas": {"home": {"bases": []}}}),
    ("warning", "no-yield", NEEDS_OIL | {"areas": {"march": {"resources": {"oil": 1}}}}),
    ("warning", "bad-loan", {"powers": {"red": {"lends_to": ["blue", "green"]}}}),
    (
        "error",
        "bad-sequence",
        {
            "sequence": [
                *sequence("non_combat_move")["sequence"],
                {"power": "red", "phase": "combat_move"},
            ]
        },
    ),
    ("warning", "step-without-power", {"sequence": [*sequence("collect")["sequence"], {}]}),
    ("warning", "missing-phase", sequence("collect", powers=["red", "blue"])),
    ("warning", "missing-phase", sequence("buy")),
    ("warning", "missing-phase", sequence("combat_move", "battles")),
    ("warning", "idle-special-rule", special("truce", first_round=3, last_round=2)),
    ("warning", "idle-special-rule", special("combat")),
    ("warning", "idle-special-rule", special("air_surprise", units=["tank"])),
    ("warning", "nothing-to-repair", {"bases": {"fort": {"repairs": True}}}),
    ("warning", "never-held", holding("home", "mid")),
    ("warning", "never-held", holding("home", "march") | CLOSED),
    ("warning", "no-elimination", {"victory": {"last": {"when": {"kind": "eliminated"}}}}),
]


@pytest.mark.parametrize(("severity", "code", "changes"), MENDABLE)
def test_a_problem_is_reported_and_its_fix_mends_it(severity, code, changes):
    scenario = scenario_with(**changes)
    found = problems(scenario)
    assert {(problem.severity, problem.code) for problem in found} == {(severity, code)}
    assert problems(found[0].fix.apply(scenario)) == []


@pytest.mark.parametrize(
    ("code", "changes"),
    [
        ("no-yield", NEEDS_OIL),
        ("never-held", holding("mid")),
        ("never-held", holding() | CLOSED),
        (
            "no-yield",
            {"resources": {"ore": {}}, "bases": {"fort": {"resource_upkeep": {"ore": 1}}}},
        ),
        ("never-built", {"bases": {"yard": {"shipyard": True}}}),
        ("never-built", {"bases": {"factory": {"builds": ["infantry"]}}}),
        ("nothing-to-buy", {"units": {unit: {"cost": None} for unit in scenario_with().units}}),
        ("bad-loan", {"powers": {"red": {"lends_to": ["green"]}}, "units": {"cargo": {"loan": 0}}}),
    ],
)
def test_a_problem_without_an_obvious_fix_is_reported(code, changes):
    assert {(each.code, each.fix) for each in problems(scenario_with(**changes))} == {(code, None)}


@pytest.mark.parametrize(
    "changes",
    [
        {"forces": {"mid": "red 2 transport + 2 infantry + green 1 tank"}},
        {"forces": {"mid": "red 1 carrier + 1 fighter, green 1 fighter"}},
        {
            "forces": {
                "mid": "red 1 dragon + 1 infantry, 1 transport + 1 dragon",
                "atlantis": "red 1 fighter",
            }
        },
        canal("west", "atlantis", controlled_by=["lemuria"]),
        canal("west", "mid", controlled_by=["march"]),
        NEEDS_OIL | {"powers": {"red": {"stocks": {"oil": 3}}}},
    ],
)
def test_sound_set_ups_and_unknown_ids_are_left_alone(changes):
    assert problems(scenario_with(**changes)) == []


@pytest.mark.parametrize("source", ["two-islands", templates()["classic"]])
def test_the_small_scenarios_have_no_problems(source):
    assert validate(load(source)) == []


def test_aircraft_aboard_a_carrier_obey_the_terrain_of_its_sea():
    scenario = scenario_with(
        {"mid": "red 1 carrier + 1 fighter"},
        terrains={"storm": {"barred": ["fighter"]}},
        areas={"mid": {"terrain": "storm"}},
    )
    (problem,) = problems(scenario)
    assert problem.code == "cannot-stand"
    assert not problems(problem.fix.apply(scenario))


def test_a_sea_can_be_a_goal_once_it_has_an_owner_or_an_event_gives_it_one():
    gift = {"effects": [{"kind": "change_owner", "areas": ["mid"], "power": "blue"}]}
    for changes in ({"areas": {"mid": {"owner": "blue"}}}, {"events": {"gift": gift}}):
        assert problems(scenario_with(**holding("home", "mid"), **changes)) == []
