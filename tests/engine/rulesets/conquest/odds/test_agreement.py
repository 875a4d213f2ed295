"""The odds are those of the battles that play fights."""

import pytest

from engine.odds import planned_odds
from tests.engine.rulesets.conquest.odds.battles import check_random_battle
from tests.engine.rulesets.conquest.table import HIT, MISS, Table


@pytest.mark.parametrize("seed", range(60))
def test_the_odds_of_a_random_battle_are_those_of_playing_out_every_roll(seed):
    check_random_battle(seed, most=4)


def planned(table, area):
    battle = table.game.planned_battle(area)
    return battle and planned_odds(table.scenario, battle)


def test_a_battle_is_planned_once_units_have_moved_in_and_asking_changes_nothing():
    table = Table({"march": "red 1 infantry", "border": "blue 1 infantry"})
    assert planned(table, "border") is None
    table.move("infantry", 1, "march border")
    before = table.position.copy(), list(table.game.stack), list(table.game.log)
    assert planned(table, "border").attacker == pytest.approx(1 / 4)
    assert (table.position, table.game.stack, table.game.log) == before
    assert [planned(table, area) for area in ("march", "rear", "nowhere")] == [None] * 3


@pytest.mark.parametrize(("blockade", "chance"), [("", 19 / 36), (", blue 1 submarine", 1 / 4)])
def test_a_landing_counts_its_troops_and_the_ships_that_are_free_to_bombard(blockade, chance):
    fleet = f"red 1 transport + 1 infantry, 1 battleship{blockade}"
    table = Table({"mid": fleet, "isle": "blue 1 infantry"})
    table.apply(next(each for each in table.options("unload") if each.path[-1] == "isle"))
    assert planned(table, "isle").attacker == pytest.approx(chance)


def test_the_odds_follow_a_battle_from_cycle_to_cycle():
    table = Table({"march": "red 2 infantry", "border": "blue 1 infantry"})
    table.move("infantry", 2, "march border").done(MISS, MISS, HIT)
    assert planned(table, "border").attacker == pytest.approx(1 / 4)


def test_raiders_that_tag_along_are_not_counted_as_lost_when_they_leave():
    forces = {"march": "red 1 bomber, 1 fighter", "border": "blue 1 fighter"}
    options = {"dogfight": True, "air_opening_fire": True, "raid_tags_along": True}
    table = Table(forces, options=options, areas={"border": {"bases": ["factory"]}})
    table.do("raid", "bomber", 1, "march border").move("fighter", 1, "march border")
    assert len(table.game.planned_battle("border").engagement.attackers) == 2
    found = planned(table, "border")
    assert found.attack.units_left == pytest.approx({"fighter": 1 / 3})
    assert found.attack.cost == pytest.approx(12 * 2 / 3)
