"""Comparing, sweeping and bidding, on a game whose bias is known."""

import pytest

from engine import LabError, bid, compare, load, playtest, sweep, validate, with_bid
from engine.library import templates
from engine.playtest.bidding import BidTry, _Search
from engine.playtest.statistics import win_rate
from model import EditError, set_value
from model.numbers import number_at, numbers_in, read_values
from tests.engine.playtest.scenes import mirrored, tug_of_war

GIFT = "events.gift.effects.0.amount"


def test_a_comparison_names_the_edit_and_pairs_the_games():
    found = compare(tug_of_war(), tug_of_war(4), games=40)
    north = found.sides["north"]
    assert (len(found.edits), found.more_than_noise) == (1, True)
    assert north.after == playtest(tug_of_war(4), games=40).sides["north"]
    assert 0 < north.shift.low < north.shift.change < north.shift.high
    assert north.shift.change == pytest.approx(north.after.rate - north.before.rate)


def test_an_edit_without_effect_shifts_nothing():
    renamed = set_value(tug_of_war(), ("areas", "lake", "name"), "Mere")
    found = compare(tug_of_war(), renamed, games=20)
    assert (found.more_than_noise, found.sides["north"].shift.change) == (False, 0)


def test_a_sweep_follows_the_number_and_finds_where_it_is_fair():
    found = sweep(tug_of_war(3), GIFT, [8, 0, 4], games=20, rotate_first=True)
    rates = [point.sides["north"].rate for point in found.points]
    assert rates[0] < rates[1] < rates[2]
    assert (found.current, found.fairest) == (3, 0)
    assert "most evenly at 0" in found.text


def test_a_sweep_refuses_a_wrong_number_or_value(valley):
    with pytest.raises(EditError, match=r"Did you mean areas\.west\.stubbornness"):
        sweep(valley, "areas.west.stubborn", [1, 2])
    with pytest.raises(LabError, match="Area West: stubbornness cannot be 7"):
        sweep(valley, "areas.west.stubbornness", [1, 7])


def test_costs_incomes_counts_and_thresholds_can_all_be_swept():
    numbers = {number.address: number for number in numbers_in(mirrored())}
    force = next(iter(mirrored().forces))
    wanted = ("units.tank.cost", "areas.red-home.value", f"forces.{force}.count")
    assert [numbers[key].value for key in (*wanted, "victory.land.when.of.1.value")] == [5, 6, 2, 5]
    assert number_at(mirrored(), "Units.Tank.Cost").label == "Unit type Tank: cost"
    assert numbers[wanted[2]].values_nearby() == [1, 2, 3, 4, 5]
    assert not [key for key in numbers if key.startswith(("map", "format"))]


@pytest.mark.parametrize("text", ["4,6,8", " 8; 6 4", "4..8 by 2", "4 to 9 step 2", "4-6 by 2, 8"])
def test_values_are_read_as_people_type_them(text):
    assert read_values(text) == [4, 6, 8]


@pytest.mark.parametrize("text", ["", "5", "many", "1..999999999", "1..5 by 0", "nan, inf"])
def test_other_values_are_refused(text):
    with pytest.raises(EditError):
        read_values(text)


@pytest.mark.parametrize(("side", "sign"), [("Blue", 1), ("red", -1)])
def test_the_bid_cancels_a_head_start(side, sign):
    found = bid(tug_of_war(6), side, games=10, rotate_first=True)
    assert found.low <= 6 * sign <= found.high
    assert abs(found.bid - 6 * sign) <= 2
    assert found.confirmed
    assert f"Give {abs(found.bid)} money to Blue" in found.text
    evened = with_bid(tug_of_war(6), found.side, found.bid)
    assert evened.events["bid-for-blue"].effects[0].amount == abs(found.bid)


@pytest.mark.parametrize(
    ("lumps", "amount", "confirmed"),
    [({12: 0.5}, 12, True), ({12: 0.35}, 12, False), ({12: 0.65, 10: 0.5}, 10, True)],
)
def test_a_failed_check_narrows_the_search_where_bids_buy_in_lumps(
    monkeypatch, lumps, amount, confirmed
):
    shares = {13: 0.8, 14: 0.8, 15: 0.7, 17: 0.45} | lumps

    def played(search, amount, size, verb):
        games = 40 * size
        share = shares.get(amount, 0.2 if amount < 12 else 0.7)
        return BidTry(amount, games, win_rate(round(share * games), games))

    monkeypatch.setattr(_Search, "_play", played)
    found = bid(mirrored(), "blue")
    assert (found.bid, found.confirmed) == (amount, confirmed)


def test_a_bid_is_not_made_up_where_money_does_not_help():
    hopeless = set_value(
        tug_of_war(), ("victory", "richest"), {"winner": "red", "when": {"kind": "round"}}
    )
    with pytest.raises(LabError, match="even with 256 money to Blue, Blue has 0 of 5 wins"):
        bid(hopeless, "blue", games=5)


@pytest.mark.parametrize("template", templates())
def test_every_ruleset_takes_a_bid(template):
    scenario = load(templates()[template])
    evened = with_bid(scenario, scenario.playing_sides()[0], 3)
    assert evened != scenario
    assert [problem for problem in validate(evened) if problem.severity == "error"] == []
