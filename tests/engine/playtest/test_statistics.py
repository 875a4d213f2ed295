"""Intervals, verdicts and findings, from games whose records are written out by hand."""

import random

import pytest

from engine.playtest.bidding import BidTry, fit
from engine.playtest.observer import GameRecord
from engine.playtest.report import report_of, source_of
from engine.playtest.statistics import paired_shift, unpaired_shift, win_rate
from engine.playtest.tally import Tally
from engine.playtest.verdict import agreement
from tests.engine.playtest.scenes import mirrored


def report(scenario, *groups):
    """Each group is a number of games, their winner, and whatever else is true of them."""
    tally = Tally(scenario)
    for count, winner, facts in groups:
        usual = {"ending": "won", "winners": (winner,), "rounds": 6} if winner else {}
        for _ in range(count):
            tally.add(GameRecord(number=tally.games + 1, seed=0, **usual | facts))
    return report_of(tally, source_of(scenario, {}))


def verdict(scenario, **wins):
    return report(scenario, *((count, side, {}) for side, count in wins.items())).verdict


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1), (81, 263, 0.2553, 0.3662)],
)
def test_wilson_intervals(wins, games, low, high):
    rate = win_rate(wins, games)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=1e-4)


def test_the_difference_of_two_rates_has_newcombes_interval():
    shift = unpaired_shift(win_rate(48, 80), win_rate(56, 70))
    assert (shift.low, shift.high) == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_a_paired_interval_holds_the_truth_nineteen_times_in_twenty():
    chance, held = random.Random(1), 0
    for _ in range(1000):
        pairs = chance.choices(("gained", "lost", "same"), (0.2, 0.1, 0.7), k=60)
        shift = paired_shift(pairs.count("gained"), pairs.count("lost"), 60)
        held += shift.low <= 0.1 <= shift.high
    assert 930 <= held <= 975


def test_a_bids_interval_holds_the_truth():
    chance, fair, held, widths = random.Random(2), 1 / 3, 0, 0
    for _ in range(20):
        tries = []
        for amount in (0, 8, 16, 32, 12, 26):
            odds = fair / (1 - fair) * 2.718 ** ((amount - 19) / 8)
            wins = sum(chance.random() < odds / (1 + odds) for _ in range(40))
            tries.append(BidTry(amount, 40, win_rate(wins, 40)))
        curve = fit(tries, fair, 256)
        held += curve.low <= 19 <= curve.high
        widths += curve.high - curve.low
    assert held >= 17
    assert widths / 20 < 8


@pytest.mark.parametrize(
    ("red", "blue", "balance", "side"),
    [(70, 30, "favours", "red"), (7, 3, "unclear", None), (205, 195, "even", None)],
)
def test_a_verdict_claims_no_more_than_the_games_show(red, blue, balance, side):
    found = verdict(mirrored(), red=red, blue=blue)
    assert (found.balance, found.side) == (balance, side)


def test_a_third_side_can_be_the_one_that_suffers(valley):
    three = valley.changed(powers={"red": {}, "blue": {}, "green": {}})
    found = verdict(three, red=21, blue=21, green=3)
    assert (found.balance, found.side) == ("against", "green")
    assert "33% would be fair" in found.text


def test_games_without_a_winner_tilt_no_verdict():
    cut_off = (80, None, {"ending": "unfinished", "rounds": 50})
    found = report(mirrored(), (20, "red", {}), cut_off)
    assert (found.sides["red"].rate, found.verdict.side) == (0.2, "red")
    assert "Only 20 of 100 games had a winner" in found.verdict.text
    assert report(mirrored(), cut_off).verdict.balance == "undecided"


@pytest.mark.parametrize(("red", "differs"), [(20, True), (90, False), (58, False)])
def test_a_second_opinion_warns_only_of_a_real_disagreement(red, differs):
    first, second = (verdict(mirrored(), red=wins, blue=100 - wins) for wins in (65, red))
    assert agreement(mirrored(), first, second, "random bots").differs == differs


def test_findings_lead_to_the_things_meant():
    scenario = mirrored().changed(events={"thaw": {}, "frost": {}})
    entered = [area for area in scenario.areas if area != "red-rear"]
    common = {"rule": "capital", "bought": {"tank": 9, "infantry": 1}, "fighters": ["red"]}
    common |= {"events": ["thaw"], "entered": entered}
    coin = [("red", "blue-rear", True)], [("red", "blue-rear", False)]
    found = report(
        scenario,
        *((9, "red", common | {"openers": [("red", "blue-front", True), *toss]}) for toss in coin),
        *(
            (
                9,
                "blue",
                common | {"openers": [("red", "blue-front", False), *toss], "fallen": {"red": 2}},
            )
            for toss in coin
        ),
    )
    places = {(finding.code, finding.where[0]) for finding in found.findings}
    assert ("never-bought", ("units", "fighter")) in places
    assert ("never-bought", ("units", "infantry")) not in places
    assert {place for place in places if place[0] != "never-bought"} == {
        ("decisive-opening", ("areas", "blue-front")),
        ("falls-early", ("powers", "red")),
        ("never-fights", ("powers", "blue")),
        ("dominant-unit", ("units", "tank")),
        ("idle-victory", ("victory", "land")),
        ("idle-event", ("events", "frost")),
        ("never-entered", ("areas", "red-rear")),
    }
    assert report(scenario, (9, "red", common)).findings == ()


def test_the_course_of_games_and_those_picked_out():
    def game(*leaders, **facts):
        return {"leaders": [None, *leaders], "rounds": len(leaders), **facts}

    taken = [{}, {}, {"blue-front": "red"}]
    found = report(
        mirrored(),
        (1, "red", game("red", holdings=[{}, {}])),
        (6, "red", game("blue", "red", "red", holdings=taken)),
        (1, "blue", game("red", "red", "red", "red", "blue")),
    )
    assert (found.clear_by, found.lead_changes) == (2, 7 / 8)
    picks = {why: game.number for why, game in found.picks.items()}
    assert picks == {"typical": 2, "shortest": 1, "longest": 8, "upset": 8}
    holders = [found.heat.holders(mirrored(), at)["blue-front"] for at in (1, 2, 5)]
    assert holders == [("blue", 1), ("red", 0.75), ("red", 0.75)]
