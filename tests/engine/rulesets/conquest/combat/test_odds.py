"""Real battles, fought many times, come out at the odds worked out by hand."""

import math
from collections import Counter

import pytest

from engine.play.dice import Dice
from engine.play.menu import DONE
from tests.engine.rulesets.conquest.table import Table, special

BATTLES = 1000
STANDARD_ERRORS = 4

SURPRISE = special("air_surprise")
EXAMPLES = [
    ("border", "1 infantry", "1 infantry", {}, 1 / 4, 5 / 8),
    ("border", "2 infantry", "1 infantry", {}, 157 / 232, 125 / 464),
    ("border", "1 infantry, 1 tank", "2 infantry", {}, 2027 / 4004, 1541 / 4004),
    ("border", "1 tank", "1 tank", {}, 1 / 2, 1 / 4),
    ("mid", "1 submarine", "1 battleship", {}, 3 / 7, 4 / 7),
    ("mid", "1 submarine", "1 submarine", {}, 3 / 5, 2 / 5),
    ("border", "1 fighter", "1 infantry, 1 aa-gun", {}, 5 / 12, 3 / 8),
    ("border", "1 fighter", "1 infantry, 1 aa-gun", SURPRISE, 17 / 24, 3 / 16),
    ("mid", "1 fighter", "1 battleship", SURPRISE, 3 / 5, 1 / 5),
]


def assert_odds(table, attacker, defender):
    outcomes = Counter()
    for seed in range(BATTLES):
        game = table.game.copy()
        game.dice = Dice(seed)
        game.apply(DONE)
        while game.position.battle:
            options = [option.action for option in game.decision.options(game)]
            game.apply(DONE if DONE in options else options[0])
        outcomes.update(entry.kind for entry in game.log)
    for outcome, chance in (("battle_won", attacker), ("battle_lost", defender)):
        error = math.sqrt(chance * (1 - chance) / BATTLES)
        assert outcomes[outcome] / BATTLES == pytest.approx(chance, abs=STANDARD_ERRORS * error)


@pytest.mark.parametrize(("area", "attack", "defence", "rules", "attacker", "defender"), EXAMPLES)
def test_the_odds_of_a_battle(area, attack, defence, rules, attacker, defender):
    assert_odds(Table({area: f"red {attack}, blue {defence}"}, **rules), attacker, defender)


@pytest.mark.parametrize(("fire_back", "attacker"), [(True, 19 / 36), (False, 3 / 4)])
def test_the_odds_of_a_landing_with_one_bombardment(fire_back, attacker):
    forces = {"mid": "red 1 transport + 1 infantry, 1 battleship", "isle": "blue 1 infantry"}
    table = Table(forces, options={"bombard_victims_fire": fire_back})
    table.do("unload", "infantry", 1, "mid isle", "transport (infantry)")
    assert_odds(table, attacker, 5 / 24)
