"""The problems that only a crisis scenario can have, with their fixes."""

import functools
import re
from pathlib import Path

import pytest

from engine import library, validate
from engine.registry import ruleset_of
from model.edits.items import delete_items
from model.edits.values import remove_value, set_value

MANUAL = Path(library.__file__).parents[1] / "docs" / "crisis.md"
GONE = object()

template = functools.cache(lambda: library.load(library.templates()["crisis"]))


def force(unit, power=None, **place):
    return {"forces.extra": {"unit": unit, "power": power, **place}}


CASES = {
    "set-at-sea": {"areas.dagvik-sea.resistance": 1},
    "resource-cut-off": {
        "areas.havholm.owner": "skarland",
        "areas.eidfell.owner": None,
        "areas.bjarholm.terminal": True,
        "forces.havholm-infantry": GONE,
        "forces.havholm-air-force": GONE,
    },
    "misplaced-civil-war": {"areas.torberg.civil_war": True},
    "aid-without-war": {"areas.isby.aid": [{"power": "rimland"}]},
    "faction-abroad": force("nationalists", area="arnmark"),
    "factions-together": {
        **force("nationalists", area="arnmark", count=2),
        "areas.arnmark.divided": True,
    },
    "many-capitals": {"areas.sigfell.capital_of": "havmark"},
    "capital-abroad": {"areas.havholm.colony": True},
    "no-production-site": {"areas.skarby.resources": {}},
    "wrong-element": {"units.submarine.element": "air"},
    "odd-upgrade": {"units.tanks.upgrade_of": "fleet"},
    "minor-army-owned": force("minor-army", "rimland", area="arnmark"),
    "force-unowned": force("infantry", area="arnmark"),
    "over-the-limit": {"forces.norholm-infantry.count": 2, "forces.rimland-pool-infantry": GONE},
    "no-right-to-stand": {"forces.norholm-infantry.area": "isby"},
    "over-the-mix": {"powers.halland.mix.fleet": 1},
    "not-for-a-mix": {"powers.halland.mix.tanks": 1},
    "over-the-pool-limit": force("submarine", "halland", box="pool"),
    "reserve-overfull": {
        "powers.halland.reserve": "flag",
        "forces.halland-pool-infantry.box": "reserve",
    },
    "too-many-markers": {"powers.halland.flags_in_cup": 5},
    "allies-opposed": {"powers.halland.allies": ["havmark"]},
    "enemies-alike": {"powers.halland.enemies": ["skarland"], "options.war_status": "limited_war"},
    "war-status": {"powers.halland.commitment": "total_war"},
    "level-missing": {"powers.halland.levels.exhaustion": GONE},
    "crisis-table-gap": {"crisis_table.0.roll": 3},
    "crisis-without-target": {"sides.fascism.aggressor": False},
    "ends-before-start": {"options.last_year": 1900},
    "no-last-turn": {"victory": {}},
}


def spoilt(changes):
    scenario = template()
    for dotted, value in changes.items():
        path = tuple(int(part) if part.isdigit() else part for part in dotted.split("."))
        scenario = (
            remove_value(scenario, path) if value is GONE else set_value(scenario, path, value)
        )
    return scenario


@pytest.mark.parametrize("code", CASES)
def test_each_fault_is_found_alone_is_in_the_manual_and_is_mended_by_its_fix(code):
    scenario = spoilt(CASES[code])
    (problem,) = (each for each in validate(scenario) if each.code != "victory-already-met")
    assert problem.code == code
    assert re.search(rf"^\| `{code}` \| {problem.severity} \|", MANUAL.read_text("utf-8"), re.M)
    if problem.fix:
        assert code not in [each.code for each in validate(problem.fix.apply(scenario))]


@pytest.mark.parametrize(
    "changes",
    [
        force("infantry", "halland", area="dagvik-sea"),
        force("fleet", "havmark", area="havholm"),
        force("upgrade", "havmark", area="havholm"),
        force("tanks", "havmark", box="pool"),
    ],
)
def test_some_units_can_never_be_in_some_places(changes):
    assert "cannot-stand" in [problem.code for problem in validate(spoilt(changes))]


@pytest.mark.parametrize("collection", ["powers", "sides", "units", "resources", "bases", "areas"])
@pytest.mark.parametrize("tidily", [True, False])
def test_an_unfinished_scenario_is_checked_and_shown(collection, tidily):
    scenario, ruleset = template(), ruleset_of(template())
    if tidily:
        scenario = delete_items(scenario, collection, scenario.collection(collection))
    else:
        scenario = scenario.changed(**{collection: {}})
    assert tidily or "unknown-id" in [problem.code for problem in validate(scenario)]
    assert all(problem.message for problem in validate(scenario))
    assert set(ruleset.totals(scenario).rows) == set(scenario.powers)
    for overlay in ruleset.overlays.values():
        assert set(overlay.of_set_up(scenario, "halland")) <= set(scenario.areas)
