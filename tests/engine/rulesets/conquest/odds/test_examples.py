"""Odds that were worked out as fractions, and odds from another program."""

import json
import os
from pathlib import Path

import pytest

from engine import odds
from tests.engine.rulesets.conquest.odds.editions import CLASSIC, MODERN, REVISED

BOMBARDED = {"bombard": "battleship"}
SURPRISED = {"circumstances": "surprise"}
EXAMPLES = [
    (CLASSIC, "infantry", "infantry", {}, (1 / 4, 5 / 8, 1 / 8)),
    (CLASSIC, "2 infantry", "infantry", {}, (157 / 232, 125 / 464, 25 / 464)),
    (CLASSIC, "infantry, tank", "2 infantry", {}, (2027 / 4004, 1541 / 4004, 109 / 1001)),
    (CLASSIC, "tank", "tank", {}, (1 / 2, 1 / 4, 1 / 4)),
    (REVISED, "tank", "tank", {}, (1 / 3, 1 / 3, 1 / 3)),
    (REVISED, "infantry, artillery", "infantry", {}, (83 / 95, 8 / 95, 4 / 95)),
    (CLASSIC, "submarine", "battleship", {}, (3 / 7, 4 / 7, 0)),
    (REVISED, "submarine", "battleship", {}, (3 / 49, 46 / 49, 0)),
    (REVISED, "submarine", "destroyer", {}, (1 / 4, 1 / 2, 1 / 4)),
    (CLASSIC, "submarine", "submarine", {}, (3 / 5, 2 / 5, 0)),
    (REVISED, "submarine", "submarine", {}, (2 / 5, 2 / 5, 1 / 5)),
    (CLASSIC, "infantry", "infantry", BOMBARDED, (19 / 36, 5 / 24, 19 / 72)),
    (REVISED, "infantry", "infantry", BOMBARDED, (3 / 4, 5 / 24, 1 / 24)),
    (CLASSIC, "fighter", "infantry, gun", {}, (5 / 12, 3 / 8, 5 / 24)),
    (CLASSIC, "fighter", "infantry, gun", SURPRISED, (17 / 24, 3 / 16, 5 / 48)),
    (CLASSIC, "fighter", "battleship", SURPRISED, (3 / 5, 1 / 5, 1 / 5)),
    (MODERN, "fighter", "fighter", {}, (1 / 3, 1 / 3, 1 / 3)),
    (MODERN, "fighter", "infantry", {}, (3 / 4, 1 / 4, 0)),
    (MODERN, "bomber", "infantry, fighter", {}, (0, 1, 0)),
]
SAMPLING_ERROR = 0.007


def chances(found):
    return found.attacker, found.defender, found.neither


@pytest.mark.parametrize(("scenario", "attack", "defend", "setting", "expected"), EXAMPLES)
def test_worked_examples(scenario, attack, defend, setting, expected):
    found = odds(scenario, attack, defend, **setting)
    assert found.exact
    assert chances(found) == pytest.approx(expected, abs=1e-9)


def triplea_battles():
    folder = os.environ.get("WARTABLE_SHARED")
    if not folder:
        return [pytest.param(None, marks=pytest.mark.skip("WARTABLE_SHARED is not set"))]
    recorded = json.loads((Path(folder) / "triplea" / "odds.json").read_text(encoding="utf-8"))
    return [pytest.param(battle, id=battle["id"]) for battle in recorded["battles"]]


@pytest.mark.parametrize("battle", triplea_battles())
def test_triplea_s_calculator_agrees(battle):
    scenario = {"classic": CLASSIC, "revised": REVISED}[battle["rules"]]
    ours = {"armour": "tank", "aaGun": "aa-gun"}

    def units(key):
        return {ours.get(unit, unit): count for unit, count in battle[key].items()}

    def order(key):
        return [
            ours.get(unit, unit) for unit in battle[key] if ours.get(unit, unit) in scenario.units
        ]

    found = odds(
        scenario,
        units("attackers"),
        units("defenders"),
        bombard=units("bombarding"),
        attacker_losses=order("attacker_order_of_losses"),
        defender_losses=order("defender_order_of_losses"),
    )
    expected = (battle["attacker_win"], battle["defender_win"], battle["draw"])
    assert found.exact
    assert chances(found) == pytest.approx(expected, abs=SAMPLING_ERROR)
