"""Returns, prosperity, threat, scoring and the winner: I18 to I26."""

import itertools

import pytest

from engine.play.match import Match
from engine.play.rounds import Checkpoint
from engine.rulesets.influence.aftermath.returns import Prosper, Returns
from engine.rulesets.influence.aftermath.threat import Defend
from engine.rulesets.influence.sequence import BeginPhase, round_steps
from model.edits.items import add_item
from model.edits.values import set_value
from tests.engine.rulesets.influence.desk import Desk, spheres


def test_the_aftermath_keeps_its_order_and_scores_in_rounds_3_and_6(desk):
    for desk.game.round in range(1, 7):
        phases = [step.phase for step in round_steps(desk.game) if isinstance(step, BeginPhase)]
        scoring = ["scoring"] * (desk.game.round in (3, 6))
        assert phases[phases.index("actions") + 1 :] == [
            "returns",
            "prosperity",
            "threat",
            *scoring,
        ]


def test_i18_a_token_pays_only_if_it_is_discarded_and_then_cannot_defend(desk):
    desk.eu.engaged, desk.eu.investments = ("europe", "mena"), ("canada",)
    desk.armies("europe", russia=1)
    desk.run(Returns("eu"), Defend("eu")).do("cash_token", "europe").do("done")
    assert (desk.eu.money, desk.eu.engaged, desk.eu.points) == (25 + 6 + 10, ("mena",), 3)


def test_i18_the_whole_prosperity_track(desk):
    steps = []
    for _ in range(5):
        desk.russia.stock["goods"], desk.russia.money, desk.russia.points = 6, 0, 0
        desk.run(Prosper("russia")).do("prosper")
        steps.append((6 - desk.russia.stock["goods"], desk.russia.points, desk.russia.money))
    assert steps == [(2, 3, 5), (3, 4, 10), (4, 5, 15), (5, 7, 20), (6, 10, 0)]
    desk.russia.stock["goods"] = 10
    assert desk.run(Prosper("russia")).game.decision is None


def test_i18_a_step_may_be_declined_and_needs_its_goods(desk):
    assert desk.run(Prosper("usa")).do("done").usa.prosperity == 0
    assert desk.run(Prosper("russia")).russia.prosperity == 0


def test_i19_each_stronger_rival_costs_two_and_only_in_the_zone(desk):
    desk.armies("africa", eu=1, usa=5, russia=2, china=2)
    desk.armies("americas", usa=1, china=1)
    assert desk.threat() == {"eu": 4}


def test_i19_military_focus_defends_without_armies_but_threatens_only_with_them(desk):
    desk.usa.focus = desk.russia.focus = "military"
    desk.armies("americas", china=1)
    assert desk.threat() == {}
    desk.armies("americas", russia=1)
    assert desk.threat() == {"usa": 2}


@pytest.mark.parametrize(("russians", "points"), [(4, 5), (5, 3)])
def test_i19_a_token_defends_by_two_for_each_ally_and_is_spent(desk, russians, points):
    desk.eu.engaged = ("europe",)
    desk.armies("europe", russia=russians)
    desk.run(Defend("eu")).do("defend", "europe")
    assert (desk.eu.points, desk.eu.engaged) == (points, ())
    assert desk.threat()["eu"] == 2


def test_i19_nato_covers_a_non_player_partner():
    desk = Desk(spheres("eu", "china"))
    desk.armies("europe", usa=3, russia=1)
    assert desk.threat() == {"eu": 2}


def test_powers_of_one_side_do_not_threaten_each_other():
    scenario = set_value(spheres(), ("sides",), {"east": {}})
    for power in ("russia", "china"):
        scenario = set_value(scenario, ("powers", power, "side"), "east")
    desk = Desk(scenario)
    desk.armies("central-asia", china=3)
    assert desk.threat() == {}


def test_i20_temporary_cubes_count_and_armies_alone_do_not_rank(desk):
    desk.cubes("europe", temporary=("eu", "eu"), usa=1)
    desk.armies("europe", russia=9)
    assert desk.score()["europe"] == {"eu": 2 + 9, "usa": 1 + 6}


def test_i20_places_beyond_the_list_pay_nothing_and_focus_breaks_no_tie(desk):
    desk.cubes("americas", usa=1, eu=1, russia=1, china=1)
    desk.armies("americas", usa=1, eu=1, russia=1, china=1)
    desk.usa.focus = "military"
    assert set(desk.score()["americas"].values()) == {1}


def test_i21_russia_needs_an_army_but_no_scoring_region(desk):
    assert desk.score()["secured-sphere"] == {}
    for region in desk.scenario.regions:
        desk.armies(region, russia=1)
    sheet = desk.score()
    assert (sheet["secured-sphere"], sheet["europe"]) == ({"russia": 6}, {})


@pytest.mark.parametrize(("led", "points"), list(enumerate([-12, -8, -5, -2, 0, 0])))
def test_i22_the_usa_counts_the_regions_that_it_leads(led, points):
    desk = Desk(spheres("usa", "china"))
    others = itertools.cycle([{"usa": 1, "local": 2}, {"usa": 1, "russia": 2}, {}])
    for place, region in enumerate(desk.scenario.regions):
        desk.cubes(region, 1, **({"usa": 2, "china": 2} if place < led else next(others)))
        desk.armies(region, china=3)
    assert desk.score()["superpower"].get("usa", 0) == points


def test_i23_reserves_and_non_players_do_not_count_as_armies():
    desk = Desk(spheres("usa", "eu", "china"))
    desk.eu.stock["armies"] = 10
    desk.armies("europe", russia=9, usa=1, china=1)
    desk.armies("africa", china=1)
    assert desk.score()["armies"] == {"china": 6, "usa": 3, "eu": 1}


def test_i24_the_tokens_pay_three_places(desk):
    desk.ally("usa", "peru", "chile")
    desk.ally("china", "nepal", "bhutan", "kenya")
    sheet = desk.score()
    assert sheet["money"] == {"usa": 5, "eu": 3, "china": 1}
    assert sheet["allies"] == {"china": 7, "usa": 4, "eu": 2}


def test_i24_a_count_of_zero_ranks():
    assert set(Desk(spheres("usa", "eu", "china")).score()["armies"].values()) == {1}


@pytest.mark.parametrize(("regions", "points"), list(enumerate([0, 0, 0, 2, 3, 4, 6, 8])))
def test_i25_china_counts_regions_not_investments(desk, regions, points):
    countries = desk.game.board.countries
    desk.china.investments = tuple(
        key for each in list(countries)[:regions] for key in countries[each]
    )
    assert desk.score(6)["investment-network"].get("china", 0) == points


def test_i25_what_is_unused_scores_only_at_the_end(desk):
    desk.usa.assets, desk.eu.assets, desk.eu.has_order = (), ("summit",), False
    assert {"assets", "order", "investment-network"}.isdisjoint(desk.score(3))
    sheet = desk.score(6)
    assert sheet["assets"] == {"eu": 2, "russia": 4, "china": 4}
    assert sheet["order"] == {"usa": 3, "russia": 3, "china": 3}


def test_i26_vp_then_first_places_then_cubes_then_a_shared_win(desk):
    def winners():
        return set(desk.run(Checkpoint("round_end")).game.outcome.winners)

    desk.game.round = 6
    desk.eu.points = desk.china.points = desk.russia.points = 9
    desk.usa.first_places = 7
    assert winners() == {"eu"}
    desk.cubes("south-asia", china=2)
    assert winners() == {"eu", "china"}
    desk.russia.first_places = 1
    assert winners() == {"russia"}


def test_i26_only_outright_first_places_in_the_last_scoring_count(desk):
    desk.cubes("africa", eu=2)
    desk.score(3)
    desk.cubes("africa", eu=2, usa=2)
    desk.cubes("americas", usa=2)
    desk.score(6)
    assert (desk.eu.first_places, desk.usa.first_places) == (0, 1)


def test_a_fifth_power_can_have_any_ability_and_plays():
    scenario = spheres()
    abilities = ("secured-sphere", "superpower", "nato")
    scenario, india = add_item(
        scenario, "powers", scenario.powers["eu"].changed(name="India", abilities=abilities)
    )
    scenario = set_value(scenario, ("areas", "india", "owner"), india)
    desk = Desk(set_value(scenario, ("regions", "south-asia", "zone_of"), (india,)))
    desk.armies("south-asia", india=1, usa=2)
    assert desk.threat() == {}
    desk.armies("south-asia", india=1)
    sheet = desk.score()
    assert (sheet["secured-sphere"], sheet["superpower"]) == ({india: 2}, {india: -12})
    assert Match(desk.scenario, 1).finish().rounds == 6
