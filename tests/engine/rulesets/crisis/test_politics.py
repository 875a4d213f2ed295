"""Control (rules 1 to 7), politics (13 to 25), civil wars (46 to 48) and options (49, 50)."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from engine.play.rounds import Checkpoint
from engine.play.steps import Action, Refusal
from engine.rulesets.crisis.board import relations
from engine.rulesets.crisis.board.position import Aid, Chit, Throw
from engine.rulesets.crisis.board.routes import supplied
from engine.rulesets.crisis.politics.flags import PlayFlag
from engine.rulesets.crisis.politics.stability import StabilityTest
from engine.rulesets.crisis.rolling import result, spread, throw_of
from engine.rulesets.crisis.turn.cup import CRISIS, NextCounter
from engine.rulesets.crisis.turn.production import Produce
from tests.engine.rulesets.crisis.table import Table, flag

NAVAL_BASE = {"bases": ["naval-base"], "base_owner": "uk"}
RESOLVE = Chit("civil_war")


@pytest.mark.parametrize(("dice", "modifier"), [(0, 0), (1, 2), (2, -3), (3, 0), (4, -1)])
def test_1_the_exact_spread_is_that_of_every_roll(dice, modifier):
    throw = throw_of(None, dice, modifier)
    rolls = list(product(range(1, 7), repeat=throw.dice))
    counts = Counter(result(Throw(None, 0, throw.modifier, faces)) for faces in rolls)
    assert spread(dice, modifier) == {key: Fraction(n, len(rolls)) for key, n in counts.items()}


def test_2_a_check_rolls_effectiveness_but_at_least_one_die_and_needs_five():
    assert Table().run(StabilityTest("uk", ""), dice="44").card("uk").instability == 1
    assert Table().run(StabilityTest("uk", ""), dice="15").card("uk").instability == 0
    assert (
        Table()
        .mark("uk", weakness=5)
        .run(StabilityTest("uk", ""), dice="5")
        .noted("stability_held")
    )


def test_3_lost_colonies_and_neutral_cubes_make_countries_and_only_armies_garrison():
    areas = {"indies": {"owner": "germany"}, "sicily": {"owner": None}, "ruhr": {"owner": "uk"}}
    game = Table(
        "france air-force czech, - minor-army czech, italy infantry oasis", areas=areas
    ).game
    countries = {area for area in game.board.areas if relations.is_ungarrisoned_country(game, area)}
    assert {"indies", "sicily", "czech"} <= countries
    assert countries.isdisjoint({"ruhr", "oasis", "desert", "baltic"})
    assert relations.resistance(game, "sicily") == 1


def test_4_allies_are_friendly_only_when_both_are_belligerent():
    def friends(wars):
        return relations.friends(Table(wars=wars, allies="france-uk").game, "uk")

    assert friends("") == friends("uk-italy") == ("uk",)
    assert friends("uk-italy france-ussr") == ("uk", "france")


def test_5_ports_and_airfields():
    air_base = {**NAVAL_BASE, "bases": ["air-base"]}
    game = Table(
        areas={"atlantic": NAVAL_BASE, "baltic": air_base, "straits": {"owner": "uk"}}
    ).game
    assert relations.ports(game, "uk") == {"london", "indies", "straits", "atlantic"}
    assert relations.airfields(game, "uk") == relations.ports(game, "uk") | {"baltic"}
    assert relations.ports(game, "france") == {"normandy"}


def test_6_interests():
    table = Table(areas={"baltic": NAVAL_BASE, "island": {"owner": "ussr"}})
    table.position.aid = (Aid("alps", "left", "uk"),)
    near = {"london", "north-sea", "normandy", "ruhr", "straits", "indies", "tropic-sea"}
    assert relations.interests(table.game, "uk") == near | {"baltic", "alps"}
    assert "normandy" not in relations.interests(table.game, "ussr")
    assert "poland" in relations.interests(Table(allies="france-uk").game, "uk")


def test_7_a_line_ends_in_restricted_or_terminal_land_unless_logistics_opens_it():
    assert supplied(Table().game, "italy") == {"rome", "sicily", "desert"}
    assert "oasis" in supplied(Table("italy logistics desert").game, "italy")
    assert "ruhr" in supplied(Table(areas={"berlin": {"terminal": True}}).game, "germany")
    lines = supplied(Table(areas={"normandy": {"terminal": True}}).game, "france")
    assert lines == {"paris", "lorraine", "normandy"}


@pytest.mark.parametrize(
    ("blocker", "is_open"), [("submarine", False), ("bombers", False), ("air-force", True)]
)
def test_7_a_line_crosses_seas_near_ports_unless_the_enemy_blocks_them(blocker, is_open):
    areas = {"atlantic": {**NAVAL_BASE, "base_owner": "germany"}}
    units = f"germany {blocker} atlantic"
    assert "indies" in supplied(Table(units, areas=areas).game, "uk")
    assert ("indies" in supplied(Table(units, "germany-uk", areas=areas).game, "uk")) == is_open
    assert "far-ocean" not in supplied(Table().game, "germany")


def test_13_failure_cubes_build_up_and_are_cleared_by_success_or_another_action():
    table = Table().flag("france", "commitment", dice="4").flag("france", "commitment", dice="3")
    assert table.card("france").failed_cubes == 2
    table.flag("france", "commitment", dice="3")
    assert (table.card("france").commitment, table.card("france").failed_cubes) == ("rearmament", 0)
    table.flag("france", "manoeuvres", dice="4").flag("france", "diplomacy", "straits", dice="4")
    assert (table.card("france").failed_cubes, table.game.owner("straits")) == (0, None)


def test_14_an_alliance_is_within_an_ideology_and_needs_consent():
    table = Table().run(PlayFlag("uk"))
    assert table.targets("alliance") == {"france"}
    assert table.do("alliance", detail="france").do("no").targets("alliance") == set()
    assert Table().flag("uk", "alliance", "france").do("yes", dice="51").position.alliances == (
        ("france", "uk"),
    )


def test_14_alliances_merge():
    table = Table(allies="france-uk", powers={"ussr": {"side": "democracy"}})
    table.flag("ussr", "alliance", "uk").do("yes").do("yes", dice="51")
    assert table.position.alliances == (("france", "uk", "ussr"),)


def test_15_war_needs_an_operation_at_once_and_allies_join_or_leave():
    table = Table("germany infantry ruhr", allies="france-uk germany-italy").run(
        PlayFlag("germany")
    )
    assert table.targets("declare_war") == {"france"}
    table.do("declare_war", detail="france", dice="51")
    assert table.asked == ("uk", "join_war")
    assert table.do("yes").asked == ("italy", "join_war")
    table.do("no")
    assert table.position.wars == (("france", "germany"), ("germany", "uk"))
    assert table.position.alliances == (("france", "uk"),)
    assert table.offered == [Action("campaign", path=("lorraine",))]


def test_16_diplomacy_meets_resistance_and_rivals_and_sends_foreigners_home():
    units = "france air-force czech, - minor-army czech"
    assert Table(units).flag("germany", "diplomacy", "czech", "65").game.owner("czech") == "france"
    table = Table(units).flag("germany", "diplomacy", "czech", "66")
    assert (table.game.owner("czech"), table.at("czech")) == ("germany", ["minor-army"])
    assert table.at("lorraine") == ["air-force"]


@pytest.mark.parametrize(
    ("area", "set_up", "reason"),
    [
        ("czech", {"units": "france infantry czech"}, "no garrison"),
        ("alps", {"areas": {"alps": {"owner": "italy"}}}, "own ideology"),
        ("alps", {"areas": {"alps": {"civil_war": True}}}, "civil war"),
        ("island", {}, "no interest"),
    ],
)
def test_16_some_countries_cannot_be_courted(area, set_up, reason):
    with pytest.raises(Refusal, match=reason):
        Table(**set_up).flag("germany", "diplomacy", area)


def test_17_commitment_rises_once_a_turn_and_mobilising_brings_offensives():
    table = (
        Table().mark("germany", commitment="rearmament").flag("germany", "commitment", dice="51")
    )
    assert table.markers("offensive") == {"germany": 2}
    assert (
        Action("commitment")
        not in table.mark("germany", commitment="civilian").run(PlayFlag("germany")).offered
    )


def test_17_total_war_needs_a_war_which_needs_no_check_and_exhaustion_is_final():
    def may_rise(level, wars=""):
        table = Table(wars=wars).mark("uk", commitment=level).run(PlayFlag("uk"))
        return Action("commitment") in table.offered

    assert [may_rise("mobilisation"), may_rise("mobilisation", "uk-italy")] == [False, True]
    assert [may_rise(level, "uk-italy") for level in ("total_war", "exhaustion")] == [False, False]
    assert Table(wars="uk-italy").flag("uk", "commitment").card("uk").commitment == "rearmament"


def test_18_manoeuvres_pressure_and_propaganda():
    table = Table().mark("uk", commitment="total_war").flag("uk", "manoeuvres", dice="51")
    assert (table.asked, table.position.actions) == (("uk", "military_action"), 1)
    assert Table().flag("uk", "pressure", "ussr", "51").markers() == {"ussr": 1}
    table = Table().mark("uk", instability=2).flag("uk", "propaganda", dice="51")
    assert table.card("uk").instability == 1
    assert Action("propaganda") not in Table().run(PlayFlag("uk")).offered


def test_19_each_trigger_provokes_opposing_powers_that_are_not_enemies():
    assert Table().flag("germany", "commitment", dice="51").markers() == {"france": 1, "uk": 1}
    assert Table(wars="germany-uk").flag("germany", "commitment").markers() == {"france": 1}
    allied = Table().flag("germany", "alliance", "italy").do("yes", dice="51")
    assert allied.markers() == {"france": 1, "uk": 1}
    war = Table("germany infantry ruhr", allies="france-uk").flag(
        "germany", "declare_war", "france", "51"
    )
    assert war.markers() == {"france": 1, "uk": 1}
    assert Table().flag("germany", "diplomacy", "poland", "66").markers() == {
        "ussr": 1,
        "france": 1,
    }
    failed = Table("germany infantry berlin").attack("germany", "poland", "21 3")
    assert failed.markers() == {"ussr": 1, "france": 1}
    aided = Table(areas={"poland": {"civil_war": True}}).actions("ussr")
    assert aided.do("intervene", "", "poland", detail="left").markers() == {
        "germany": 1,
        "france": 1,
    }


def test_20_stability_falls_a_level_at_a_time_to_collapse():
    table = Table()
    levels = [
        table.run(StabilityTest("italy", ""), dice="4").card("italy").instability for _ in "123"
    ]
    assert (levels, len(table.noted("collapse"))) == ([1, 2, 1], 1)


def collapsed(**set_up):
    table = Table(**set_up).mark("france", instability=2, commitment="mobilisation")
    return table.mark("france", reserve=flag("france")).run(StabilityTest("france", ""), dice="1")


def test_21_a_collapse_exhausts_ends_alliances_and_offers_an_armistice():
    table = collapsed(wars="germany-france", allies="france-uk")
    assert table.card("france")[:4] == ("exhaustion", 1, (), None)
    assert (table.position.alliances, table.asked) == ((), ("germany", "answer_armistice"))


def test_21_losing_every_home_area_is_surrender():
    table = Table("germany infantry steppe", "germany-ussr", areas={"steppe": {"owner": "germany"}})
    assert table.attack("germany", "moscow", "61 1").finish().game.eliminated == ("ussr",)


def test_22_each_enemy_answers_an_armistice_and_no_new_war_follows_that_turn():
    table = collapsed(
        units="germany infantry ruhr", wars="germany-france italy-france", allies="germany-italy"
    )
    table.do("yes").do("no")
    assert (table.position.wars, table.position.alliances) == ((("france", "italy"),), ())
    assert table.run(PlayFlag("germany")).targets("declare_war") == set()


def test_22_peace_may_be_offered_freely_and_sends_guests_home():
    table = Table("uk infantry paris", "germany-uk germany-france", "france-uk").flag(
        "uk", "armistice"
    )
    table.do("yes")
    assert (table.at("london"), table.asked) == (["infantry"], ("uk", "play_flag"))
    assert Action("armistice") not in table.offered


def test_23_surrender_clears_the_power_away_and_its_enemies_court_its_homes():
    areas = {
        "paris": {"owner": "germany"},
        "normandy": {"colony": True},
        "sicily": {"owner": "france"},
        "atlantic": {**NAVAL_BASE, "base_owner": "france"},
    }
    table = Table("france infantry lorraine", "germany-france", areas=areas)
    table.position.cup = (flag("france"),)
    table.mark("france", instability=2).run(StabilityTest("france", ""), dice="1 3")
    owners = [table.game.owner(area) for area in ("lorraine", "normandy", "czech", "sicily")]
    assert owners == [None, None, None, "italy"]
    assert (table.position.units, table.position.cup, table.position.wars) == ({}, (), ())
    assert (table.position.sea_bases, table.targets("diplomacy")) == (
        {"atlantic": None},
        {"lorraine"},
    )
    assert table.do("diplomacy", "", "lorraine", dice="61").game.owner("lorraine") == "germany"


def test_24_war_is_limited_until_three_ideologies_fight():
    table = Table("germany infantry ruhr").flag("germany", "declare_war", "france", "51")
    assert (table.position.war_status, table.position.last_turn) == ("limited_war", 9)
    table = Table("germany infantry ruhr", "italy-ussr").flag(
        "germany", "declare_war", "france", "51"
    )
    assert (table.position.war_status, table.position.last_turn) == ("global_war", 3)


def test_24_the_last_ideology_left_wins_at_once():
    gone = {power: {"surrendered": True} for power in ("ussr", "uk")}
    table = Table(wars="germany-france", powers=gone, areas={"paris": {"owner": "germany"}})
    table.mark("france", instability=2).run(StabilityTest("france", ""), dice="1 1")
    assert table.game.outcome.winners == ("fascism",)


def test_25_cubes_score_for_their_owner_and_against_the_homeland_and_ties_draw():
    def ending(**changes):
        table = Table(**changes)
        table.game.round = 9
        return table.run(Checkpoint("round_end"))

    assert ending(areas={"atlantic": NAVAL_BASE}).game.outcome == ((), "level-scores")
    table = ending(areas={"paris": {"owner": "ussr"}}, powers={"italy": {"surrendered": True}})
    assert [table.score(power) for power in ("ussr", "france", "italy")] == [2, -1, -4]
    assert table.game.outcome.winners == ("communism",)


def island_war(*aid):
    table = Table(areas={"island": {"civil_war": True}})
    table.position.aid = tuple(Aid("island", *each.split()) for each in aid)
    return table


def test_46_aid_gives_a_die_and_absorbs_losses_and_a_tie_ends_nothing():
    table = island_war("right uk", "right uk", "left germany").counter(RESOLVE, "311 31")
    assert (table.position.civil_wars, len(table.position.aid)) == (("island",), 1)
    assert table.counter(RESOLVE, "311 41").position.civil_wars == ("island",)
    assert table.position.aid == ()


def test_46_a_win_favours_the_sole_largest_patron_and_a_decisive_one_gives_it_the_country():
    table = island_war("right france").counter(RESOLVE, "411 31")
    assert (table.position.favours, table.position.aid) == ({"island": "france"}, ())
    assert table.flag("france", "diplomacy", "island", "3").game.owner("island") == "france"
    assert island_war("right uk").counter(RESOLVE, "611 31").game.owner("island") == "uk"
    shared = island_war("right uk", "right france").counter(RESOLVE, "611 31")
    assert (shared.game.owner("island"), shared.position.civil_wars) == (None, ())


def divided(units="", **set_up):
    table = Table(f"- nationalists west, - communists south, {units}", **set_up)
    table.position.lands_divided = True
    return table


def test_47_while_a_power_has_an_army_there_the_factions_expand_instead_of_fighting():
    table = divided("ussr infantry south", areas={"south": {"owner": "ussr"}}).counter(RESOLVE, "5")
    assert (table.at("east"), table.noted("factions_fight")) == (["nationalists"], [])
    assert divided().counter(RESOLVE, "31 31").noted("factions_fight")


def test_48_a_narrow_win_lets_a_faction_expand_and_push_out_a_cube():
    table = divided(areas={"east": {"owner": "ussr", "resistance": 1}})
    table.position.aid = (Aid("west", "right", "uk"),)
    assert table.counter(RESOLVE, "411 31 55").game.owner("east") == "ussr"
    table.counter(RESOLVE, "411 31 61")
    assert (table.game.owner("east"), table.at("east")) == (None, ["nationalists"])


def test_48_marked_countries_bar_diplomacy_until_a_faction_is_gone():
    table = divided(areas={"east": {"owner": "ussr"}})
    table.position.aid = (Aid("west", "right", "ussr"),)
    assert "west" not in table.run(PlayFlag("ussr")).targets("diplomacy")
    table.do("reject").counter(RESOLVE, "611 31")
    assert (table.at("south"), table.position.favours) == ([], {"west": "ussr"})
    assert "west" in table.run(PlayFlag("ussr")).targets("diplomacy")


def test_49_intel_is_taken_from_its_holder_and_spent_to_roll_again():
    assert Action("intel") not in Table().actions("uk").offered
    table = Table(intel=True, intel_holder="germany").actions("uk").do("intel")
    table.run(StabilityTest("uk", ""), dice="11").do("reroll", detail="0", dice="51")
    assert (table.card("uk").instability, table.position.intel) == (0, None)


def test_49_intel_puts_a_drawn_counter_back():
    table = Table(intel=True, intel_holder="uk")
    table.position.cup = (CRISIS, flag("uk"))
    table.run(NextCounter(), dice="1").do("yes", dice="1")
    assert (table.asked, table.position.cup) == (("uk", "play_flag"), (CRISIS,))


def test_50_the_status_quo_denies_flags_until_war_or_an_aggressors_mobilisation():
    def flags(mobilised="ussr", **set_up):
        return (
            Table(**set_up).mark(mobilised, commitment="mobilisation").run(Produce("uk")).markers()
        )

    assert flags() == {}
    assert flags("italy") == flags(wars="germany-ussr") == flags(status_quo=False) == {"uk": 1}


def test_50_an_ideology_that_spares_neutrals_attacks_only_its_enemies_countries():
    def targets(**set_up):
        sides = {"communism": {"spares_neutrals": True}}
        return (
            Table("ussr infantry moscow", sides=sides, **set_up).actions("ussr").targets("campaign")
        )

    held = {"poland": {"owner": "germany"}}
    assert targets() == targets(areas=held) == set()
    assert targets(areas=held, wars="germany-ussr") == {"poland"}
