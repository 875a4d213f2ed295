"""Switching a scenario between editions."""

import pytest

from engine.library import load, templates
from engine.registry import find_ruleset
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.validation.playable import require_playable
from tests.engine.rulesets.conquest.editions import revised
from tests.engine.rulesets.conquest.oddities import play_and_check
from tests.engine.rulesets.conquest.table import scenario_with

PRESETS = find_ruleset("conquest").presets()


def after(scenario, *titles):
    for title in titles:
        scenario = PRESETS[title](scenario)
    return scenario


def test_revised_has_its_own_unit_table():
    units = after(scenario_with(), "Revised").units
    table = {key: (unit.cost, unit.attack, unit.defence, unit.move) for key, unit in units.items()}
    assert (
        table.items()
        >= {
            "infantry": (3, 1, 2, 1),
            "artillery": (4, 2, 2, 1),
            "tank": (5, 3, 3, 2),
            "fighter": (10, 3, 4, 4),
            "destroyer": (12, 3, 3, 2),
            "carrier": (16, 1, 3, 2),
            "battleship": (24, 4, 4, 2),
        }.items()
    )
    assert units["paratroop"].berths == units["infantry"].berths


def test_revised_gives_the_classic_template_the_revised_templates_rules():
    made, wanted = after(load(templates()["classic"]), "Revised"), load(templates()["revised"])
    assert (made.options, made.units) == (wanted.options, wanted.units)
    assert list(made.technologies.items()) == list(wanted.technologies.items())


def test_classic_takes_back_every_other_preset():
    scenario = scenario_with(
        units={"tank": {"name": "Panzer", "cost": 6}}, options={"low_luck": True}
    )
    assert (
        after(scenario, "Revised", "Add the modern variant", "Add the 1941 variant", "Classic")
        == scenario
    )


@pytest.mark.parametrize("title", PRESETS)
def test_a_preset_changes_nothing_the_second_time(title):
    assert after(scenario_with(), title, title) == after(scenario_with(), title)


def test_classic_keeps_revised_types_that_are_on_the_map():
    units = after(revised({"home": "red 1 artillery"}).scenario, "Classic").units
    assert "destroyer" not in units
    assert units["artillery"].berths == units["tank"].berths


def test_a_scenario_with_its_own_unit_types_gets_only_the_options():
    scenario = ConquestScenario(format=1, ruleset="conquest", units={"hoplite": {}})
    made = after(scenario, "Revised", "Add the modern variant")
    assert (made.units, made.technologies) == (scenario.units, {})
    assert made.options.sub_passage and made.options.dogfight


def test_the_variants_set_their_switches():
    assert after(scenario_with(), "Add the 1941 variant").options.home_share
    assert after(scenario_with(), "Add the modern variant").options.restrained_powers == (
        "red",
        "green",
    )


@pytest.mark.parametrize("bots", ["random", "standard"])
def test_a_world_with_everything_switched_on_plays(bots):
    world = after(load("world-1941"), "Revised", "Add the modern variant", "Add the 1941 variant")
    powers = {key: power.changed(bid=12) for key, power in world.powers.items()}
    world = world.changed(powers=powers, options=world.options.changed(low_luck=True))
    require_playable(world)
    play_and_check(world, 1, bots, rounds=1)
