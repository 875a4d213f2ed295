"""How conquest's decisions are put to a person, and its positions made into scenarios."""

from collections import Counter

import pytest

from engine import library
from engine.play.battles import latest_battle
from engine.play.rulings import Ruling
from engine.play.sitting import HUMAN, Sitting
from engine.play.steps import Action, Refusal
from engine.rulesets.conquest.checks import sequence
from engine.validation.playable import require_playable

DONE = Action("done")


@pytest.fixture(scope="module")
def world():
    return library.load("world-1941")


def until(world, seat, phase):
    """Nobody has done anything before that phase."""
    sitting = Sitting.start(world, 1, dict.fromkeys(world.powers, HUMAN))
    while (sitting.asked, sitting.game.view().phase) != (seat, phase):
        sitting.play([DONE])
    return sitting


def way(sitting, origin, target, *items):
    choices = sitting.choices()
    here = (party for party in choices.parties if party.origin == origin and party.item in items)
    return choices.ways({party: choices.party_size(party) for party in here}, target)[0]


def pieces(game):
    return Counter(
        (area, *piece[:4]) for area, shown in game.view().areas.items() for piece in shown.pieces
    )


def test_troops_sent_over_a_sea_are_loaded_shipped_and_landed(world):
    sitting = until(world, "germany", "Combat move")
    crossing = way(sitting, "southern-europe", "egypt", "infantry", "tank")
    assert [(action.verb, action.item, action.count) for action in crossing.actions] == [
        ("load", "infantry", 2),
        ("move", "transport", 1),
        ("unload", "infantry", 2),
    ]
    assert "only if you clear East Mediterranean" in crossing.remark
    assert "Left behind: 1 Tank. They cannot march" in crossing.remark


def test_a_ship_takes_its_passengers_along_and_lands_them_without_complaint(world):
    sitting = until(world, "germany", "Non-combat move")
    sitting.play(way(sitting, "southern-europe", "central-mediterranean", "tank").actions)
    landing = way(sitting, "central-mediterranean", "libya", "tank", "transport", "battleship")
    sitting.play(landing.actions)
    assert landing.remark == ""
    assert ("germany", "tank", 2) in sitting.game.unit_counts("libya")


@pytest.mark.parametrize(
    ("phase", "origin", "target", "rule"),
    [
        ("Combat move", "eastern-europe", "russia", "movement"),
        ("Combat move", "algeria", "western-europe", "transports"),
        ("Non-combat move", "eastern-europe", "ukraine", "non-combat move"),
    ],
)
def test_a_move_that_cannot_be_made_names_the_rule(world, phase, origin, target, rule):
    with pytest.raises(Refusal) as refusal:
        way(until(world, "germany", phase), origin, target, "infantry")
    assert refusal.value.rule == rule


def test_money_that_could_still_buy_something_draws_a_warning(world):
    choices = until(world, "germany", "Buying").choices()
    infantry = next(row for row in choices.rows() if row.name == "Infantry")
    assert "still have 5 money" in choices.warning(choices.confirmed({infantry: 8}))
    assert choices.warning(choices.confirmed({infantry: 9})) == ""


def test_a_battle_offers_the_cheapest_losses_and_ends_with_aircraft_to_land(world):
    sitting = until(world, "germany", "Combat move")
    sitting.play(way(sitting, "eastern-europe", "ukraine", "infantry", "tank", "fighter").actions)
    sitting.play([DONE])
    while sitting.game.view().phase == "Battles":
        with pytest.raises(Refusal, match="Finish the battle"):
            sitting.rule(Ruling("give_money", "germany"))
        choices = sitting.choices()
        sitting.play(choices.confirmed({row: row.suggested for row in choices.rows()}))
    battle = latest_battle(sitting.history.lines)
    assert battle.attackers.units == {"infantry": 6, "tank": 3, "fighter": 2}
    assert set(battle.attackers.lost) <= {"infantry"}
    assert battle.defenders.lost == battle.defenders.units
    assert any(is_hit for _, is_hit in battle.attackers.dice)
    assert "2 Fighter in Ukraine" in sitting.choices().warning((DONE,))


def test_a_correction_takes_units_off_and_puts_none_where_they_cannot_stand(world):
    sitting = until(world, "germany", "Buying")
    sitting.rule(Ruling("remove_units", "germany", "germany", "tank", 5))
    assert sitting.history.lines[-1].text == "Correction: Germany loses 2 Tank in Germany."
    with pytest.raises(Refusal, match="no room for Tank in Baltic Sea"):
        sitting.rule(Ruling("add_units", "germany", "baltic-sea", "tank"))


def test_a_position_between_turns_becomes_a_scenario_that_starts_in_it(world):
    sitting = Sitting.start(world, 2, {})
    for played in sitting.bot_moves():
        sitting.adopt(played)
        if (played.game.round, played.game.view().turn) == (2, "uk"):
            break
    assert sitting.history.is_between_turns(sitting.history.last)
    assert not sitting.history.is_between_turns(sitting.history.last - 1)
    scenario = sitting.ruleset.host.scenario_from(sitting.game)
    require_playable(scenario)
    before, after = sitting.game, Sitting.start(scenario, 1, {}).game
    assert pieces(after) == pieces(before)
    assert after.position.owners == before.position.owners
    assert after.view().tracks == before.view().tracks
    assert (after.view().turn, after.round_name()) == ("uk", f"Round 1: {world.calendar[1]}")
    assert scenario.victory["allies-prevail"].when.value == 9
    assert (scenario.events, scenario.special_rules) == ({}, {})
    assert not list(sequence.problems(scenario))


def test_a_gun_moves_only_when_it_is_picked_up_itself(world):
    choices = until(world, "germany", "Non-combat move").choices()
    (gun,) = (
        party
        for party in choices.parties
        if party.origin == "germany" and world.units[party.item].anti_air
    )
    assert gun not in choices.handful("germany")
    assert choices.handful("germany", gun.item) == {gun}


def test_a_ship_is_picked_up_with_its_passengers(world):
    sitting = until(world, "germany", "Non-combat move")
    sitting.play(way(sitting, "southern-europe", "central-mediterranean", "tank").actions)
    handful = sitting.choices().handful("central-mediterranean", "transport")
    assert {party.item for party in handful} == {"transport", "tank"}


def test_the_dice_of_guns_are_kept_apart_from_those_of_the_defence(world):
    sitting = until(world, "germany", "Combat move")
    attack = way(sitting, "germany", "karelia", "bomber")
    assert attack.label == "Send Bomber into the battle for Karelia"
    sitting.play([*attack.actions, DONE])
    lines = sitting.history.lines
    shot = next(at for at, line in enumerate(lines) if line.entry.kind == "fire_anti_air")
    defenders = latest_battle(lines[: shot + 1]).defenders
    assert (len(defenders.gun_dice), defenders.dice) == (1, [])
