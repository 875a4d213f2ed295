"""What the odds say besides who wins, and what a question can change."""

import pytest

from engine import OddsError, odds
from engine.rulesets.conquest.odds import exact
from model import set_value
from tests.engine.rulesets.conquest.odds.editions import CLASSIC, MODERN, REVISED
from tests.engine.rulesets.conquest.table import special


def test_costs_and_survivors():
    found = odds(CLASSIC, "tank", "infantry")
    assert found.attack.survivors == pytest.approx((1 / 2, 1 / 2))
    assert found.defence.survivors == pytest.approx((3 / 4, 1 / 4))
    assert (found.attack.cost, found.defence.cost) == pytest.approx((5 / 2, 9 / 4))
    assert found.attack.units_left == pytest.approx({"tank": 1 / 2})


def test_a_unit_that_is_not_for_sale_costs_nothing_to_lose():
    priceless = set_value(CLASSIC, ("units", "tank", "cost"), None)
    assert odds(priceless, "tank", "infantry").attack.cost == 0


def test_only_land_units_capture_and_an_open_sea_is_never_captured():
    assert odds(CLASSIC, "3 fighters", "infantry").capture == 0
    assert odds(CLASSIC, "tank", "none").capture == 1
    assert odds(CLASSIC, "battleship", "transport").capture is None


def test_keeping_a_land_unit_turns_every_win_into_a_capture_at_a_price():
    usual, kept = (
        odds(CLASSIC, "2 infantry, 2 fighters", "3 infantry", circumstances={"keep": keep})
        for keep in (False, True)
    )
    assert usual.capture < kept.capture == pytest.approx(kept.attacker)
    assert kept.attack.cost > usual.attack.cost


def test_listed_losses_come_first():
    found = odds(CLASSIC, "infantry, tank", "infantry, bomber", attacker_losses="tank")
    assert found.attack.units_left["infantry"] == pytest.approx(found.attacker)
    assert found.defence.units_left["bomber"] == pytest.approx(found.defender)
    found = odds(CLASSIC, "infantry, tank", "infantry, bomber", defender_losses="bomber")
    assert found.defence.units_left["infantry"] == pytest.approx(found.defender)


@pytest.mark.parametrize(
    ("setting", "chance"),
    [
        ({}, 1 / 2),
        ({"terrain": "mountains"}, 1 / 3),
        ({"terrain": "mountains", "bases": "fort"}, 1 / 5),
        ({"area": "High Tor"}, 1 / 3),
        ({"area": "High Tor", "terrain": "plains"}, 1 / 2),
    ],
)
def test_the_ground_helps_the_defender(setting, chance):
    assert odds(CLASSIC, "tank", "infantry", **setting).attacker == pytest.approx(chance)


def test_an_area_supplies_its_defenders():
    there = odds(CLASSIC, "4 tanks, bomber", area="corvane")
    assert there == odds(CLASSIC, "4 tanks, bomber", "3 infantry, tank, gun, bomber")


def test_technologies_come_from_the_power_or_the_question():
    jets = set_value(CLASSIC, ("powers", "orange", "technologies"), ("jets",))
    assert odds(jets, "tank", "fighter").attacker == pytest.approx(1 / 5)
    assert odds(jets, "tank", "fighter", defender="orange").attacker == pytest.approx(1 / 11)
    named = odds(CLASSIC, "tank", "fighter", defender_technologies="jet power")
    assert named.attacker == pytest.approx(1 / 11)


def test_a_technology_can_let_a_ship_bombard():
    (barrage,) = (key for key, known in REVISED.technologies.items() if known.bombard)
    found = odds(
        REVISED, "infantry", "infantry", bombard="destroyer", attacker_technologies=barrage
    )
    assert found.attacker == pytest.approx(1 / 2 + 1 / 2 * 1 / 4)
    with pytest.raises(OddsError, match="Destroyer cannot bombard"):
        odds(REVISED, "infantry", "infantry", bombard="destroyer")


def test_first_round_rules_apply_only_when_asked_for():
    opening = CLASSIC.changed(**special("air_surprise", "blue", last_round=1))
    chances = [
        odds(
            opening, "fighter", "battleship", attacker=power, circumstances={"first_round": first}
        ).attacker
        for power, first in (("blue", True), ("blue", False), ("orange", True))
    ]
    assert chances == pytest.approx([3 / 5, 1 / 5, 1 / 5])


def test_equal_armies_of_the_largest_exact_size_have_equal_chances():
    found = odds(REVISED, "150 tanks", "150 tanks")
    assert (found.exact, found.stand_off) == (True, 0)
    assert 0.49 < found.attacker == pytest.approx(found.defender, abs=1e-9)


@pytest.mark.parametrize("count", [1, 400])
def test_a_battle_in_which_nobody_can_hit_ends_at_once(count):
    harmless = set_value(CLASSIC, ("units", "transport", "defence"), 0)
    found = odds(harmless, {"transport": count}, {"transport": count})
    assert (found.defender, found.stand_off, found.attack.cost) == (1, 1, 0)


def test_a_battle_can_turn_into_a_stand_off():
    harmless = set_value(CLASSIC, ("units", "transport", "defence"), 0)
    found = odds(
        harmless,
        "transport, carrier",
        "transport, carrier",
        attacker_losses="carrier",
        defender_losses="carrier",
    )
    assert found.stand_off > 0
    assert found.attacker + found.defender + found.neither == pytest.approx(1)


@pytest.mark.parametrize("scenario", [CLASSIC, MODERN])
def test_a_large_battle_is_sampled_the_same_way_each_time(scenario, monkeypatch):
    battle = (scenario, "3 infantry, 2 fighters", "3 infantry, fighter, gun")
    truth = odds(*battle)
    monkeypatch.setattr(exact, "MAX_POSITIONS" if scenario is MODERN else "MAX_SIDE", 3)
    sampled = odds(*battle)
    assert (sampled.exact, sampled) == (False, odds(*battle))
    assert 0 < abs(sampled.attacker - truth.attacker) < 1.5 * sampled.margin < 0.03


@pytest.mark.parametrize(
    ("attack", "defend", "setting", "complaint"),
    [
        ("", "infantry", {}, "at least one attacking unit"),
        ("tank", None, {}, "Name the defending units"),
        ("tank", "battleship", {}, "Battleship is a ship"),
        ("tank", None, {"area": "northern sea"}, "Tank is a land unit"),
        ("gun", "tank", {}, "AA gun never attacks"),
        ("tank", "infantry", {"terrain": "marsh"}, "Tank is barred from Marsh"),
        ("tank", "infantry", {"circumstances": "surprise"}, "needs aircraft"),
        ("tank", "infantry", {"bombard": "carrier"}, "Carrier cannot bombard"),
        ("carrier", "carrier", {"bombard": "battleship"}, "only for a battle on land"),
        ("1001 tanks", "infantry", {}, "at most 1,000"),
    ],
)
def test_an_impossible_battle_is_refused_with_the_reason(attack, defend, setting, complaint):
    with pytest.raises(OddsError, match=complaint):
        odds(CLASSIC, attack, defend, **setting)
