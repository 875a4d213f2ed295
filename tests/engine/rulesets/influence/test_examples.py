"""The worked examples of the rules."""

from engine.play.rounds import Checkpoint
from engine.rulesets.influence.aftermath.returns import Prosper, Returns
from engine.rulesets.influence.aftermath.threat import Defend
from tests.engine.rulesets.influence.desk import EVERYONE, Desk, spheres


def crowded_mena(desk, open_slots=0, **more_armies):
    desk.cubes("mena", open_slots, usa=4, eu=2, russia=2, china=1, local=1)
    desk.armies("mena", russia=4, eu=1, **more_armies)
    return desk.score()["mena"]


def hold(desk, what, *amounts):
    """Money, armies on the map or allies, for the USA, the EU, Russia and China."""
    players = desk.game.position.players
    amounts = dict(zip((each for each in EVERYONE if each in players), amounts, strict=True))
    if what == "armies":
        desk.armies("africa", **{seat: count for seat, count in amounts.items() if count})
    for seat, amount in amounts.items():
        if what == "money":
            players[seat].money = amount
        while what == "allies" and len(players[seat].allies) < amount:
            desk.ally(seat, next(key for key in desk.game.board.values if not desk.game.owner(key)))


def test_1_armies_break_a_tie_and_a_local_cube_makes_one(desk):
    assert crowded_mena(desk) == {"usa": 14, "russia": 9, "eu": 6, "china": 1}


def test_2_an_army_beats_the_locals(desk):
    assert crowded_mena(desk, china=1)["china"] == 3


def test_3_an_open_permanent_slot_stops_the_scoring(desk):
    assert crowded_mena(desk, open_slots=1) == {}


def test_4_two_tied_for_first_both_take_second(desk):
    desk.cubes("americas", usa=2, china=2, eu=1)
    assert desk.score()["americas"] == {"usa": 6, "china": 6, "eu": 3}


def test_5_three_tied_take_third_until_armies_part_them(desk):
    desk.cubes("central-asia", russia=2, china=2, eu=2)
    assert desk.score()["central-asia"] == {"russia": 4, "china": 4, "eu": 4}
    desk.armies("central-asia", russia=1, china=1)
    assert desk.score()["central-asia"] == {"russia": 6, "china": 6, "eu": 4}


def test_6_a_tie_with_the_locals(desk):
    desk.cubes("south-asia", china=2, usa=1, local=1)
    assert desk.score()["south-asia"] == {"china": 10, "usa": 3}


def test_7_a_non_player_takes_first_place():
    desk = Desk(spheres("usa", "china"))
    desk.cubes("east-asia", russia=3, usa=2, china=1)
    assert desk.score()["east-asia"] == {"usa": 8, "china": 3}


def test_8_military_focus_adds_threat(desk):
    desk.armies("central-asia", china=2, russia=1, eu=1)
    assert desk.threat() == {"russia": 2}
    desk.eu.focus = "military"
    assert desk.threat() == {"russia": 4}


def test_9_nato_and_an_engage_token(desk):
    desk.armies("europe", usa=3, russia=2, eu=1)
    desk.russia.focus = "military"
    assert desk.threat() == {"eu": 2}
    desk.game.change_owner("norway", None)
    desk.eu.engaged, before = ("europe",), desk.eu.points
    desk.run(Defend("eu")).do("defend", "europe")
    assert (desk.game.allies_in("eu", "europe"), desk.eu.points) == (["eu-member-states"], before)


def test_10_non_players_threaten():
    desk = Desk(spheres("usa", "china"))
    desk.china.focus = "military"
    desk.armies("south-asia", russia=1)
    assert desk.threat() == {}
    desk.armies("south-asia", russia=2)
    assert desk.threat() == {"china": 2}


def test_11_returns(desk):
    desk.ally("china", "nepal")
    desk.china.investments = ("laos", "tajikistan", "pakistan")
    desk.china.engaged, desk.china.money = ("south-asia",), 0
    desk.run(Returns("china")).do("cash_token", "south-asia")
    assert desk.china.money == 20


def test_12_one_step_of_prosperity(desk):
    desk.eu.stock["goods"], desk.eu.money, desk.eu.points = 9, 0, 0
    desk.run(Prosper("eu")).do("prosper")
    assert (desk.eu.points, desk.eu.money, desk.eu.stock["goods"]) == (2, 10, 7)
    assert desk.game.decision is None


def test_13_majority_tokens(desk):
    hold(desk, "money", 40, 40, 20, 10)
    hold(desk, "armies", 8, 5, 5, 0)
    hold(desk, "allies", 10, 9, 8, 8)
    sheet = desk.score()
    assert sheet["money"] == {"usa": 3, "eu": 3, "russia": 1}
    assert sheet["armies"] == {"usa": 6, "eu": 1, "russia": 1}
    assert sheet["allies"] == {"usa": 7, "eu": 4}


def test_14_majority_tokens_for_two():
    desk = Desk(spheres("usa", "china"))
    hold(desk, "money", 30, 20)
    hold(desk, "armies", 4, 4)
    hold(desk, "allies", 6, 7)
    sheet = desk.score()
    assert [sheet[key] for key in ("money", "armies", "allies")] == [{"usa": 5}, {}, {"china": 7}]


def test_15_superpower_status(desk):
    assert desk.score()["superpower"] == {}
    desk.cubes("europe", 3, usa=1, eu=2, russia=1)
    assert desk.score()["superpower"] == {"usa": -2}


def test_16_secured_sphere(desk):
    desk.armies("europe", russia=2, usa=2)
    desk.armies("central-asia", russia=1, china=2)
    desk.armies("africa", russia=3)
    assert desk.score()["secured-sphere"] == {"russia": 2}


def test_17_final_scoring(desk):
    desk.ally("china", "peru")
    desk.china.investments, desk.china.assets = desk.china.allies, ("summit",)
    sheet = desk.score(6)
    assert sum(sheet[key]["china"] for key in ("investment-network", "assets", "order")) == 9


def test_18_cubes_break_the_last_tie():
    desk = Desk(spheres("eu", "russia"))
    for region in desk.scenario.regions:
        desk.cubes(region, open_slots=1)
    for region in ("europe", "africa"):
        desk.cubes(region, eu=4, russia=1)
    desk.cubes("mena", eu=2, russia=5)
    desk.cubes("americas", eu=1, russia=5)
    desk.score(6)
    desk.eu.points = desk.russia.points = 70
    assert [desk.game.measure(seat, "first_places") for seat in ("eu", "russia")] == [2, 2]
    assert [desk.game.measure(seat, "cubes") for seat in ("eu", "russia")] == [11, 12]
    assert desk.run(Checkpoint("round_end")).game.outcome.winners == ("russia",)
