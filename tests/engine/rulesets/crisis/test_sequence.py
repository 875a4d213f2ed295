"""The sequence of play (S1 to S7), the economy (rules 8 to 12) and the crisis table."""

import pytest

from engine.play.dice import Dice
from engine.play.steps import Action, Refusal
from engine.rulesets.crisis.board.counters import gain
from engine.rulesets.crisis.board.position import Chit
from engine.rulesets.crisis.board.routes import production_sites
from engine.rulesets.crisis.turn.crises import resolve_crisis
from engine.rulesets.crisis.turn.cup import CRISIS, NextCounter
from engine.rulesets.crisis.turn.order import decreasing_order, draw_lots
from engine.rulesets.crisis.turn.pools import AdjustPool
from engine.rulesets.crisis.turn.production import Construct, Produce
from engine.rulesets.crisis.turn.sequence import BeginPhase, EndTurn
from tests.engine.rulesets.crisis.table import Table, flag, pool_limit, small_world


def unit(power, unit_type):
    return Chit("unit", power, unit_type)


def test_s1_effectiveness_then_ideology_then_chance_give_the_order():
    table = Table()
    assert decreasing_order(table.game) == ["germany", "ussr", "uk", "italy", "france"]
    table.mark("germany", weakness=1)
    orders = set()
    for lot in "12":
        table.roll(f"{lot}111")
        draw_lots(table.game)
        orders.add(tuple(decreasing_order(table.game)[2:4]))
    assert orders == {("germany", "italy"), ("italy", "germany")}


def test_s2_production_goes_from_the_least_effective_and_ends_with_repairs():
    table = Table(areas={"paris": {"damaged": {"industry": 1}}})
    table.run(BeginPhase("production"), BeginPhase("action"), dice="1111")
    table.game.dice = Dice(1)
    while table.position.phase == "production":
        assert table.position.damage
        table.game.apply(Action("done"))
        table.log += table.game.log
    collected = [(each["power"], each["what"]) for each in table.noted("collects")]
    assert collected[0] == ("france", "1 resource")
    assert [power for power, _ in collected] == ["france", "italy", "uk", "ussr", "germany"]
    assert table.position.damage == ()


def test_s2_one_new_counter_may_go_to_reserve_and_those_on_the_track_are_new():
    table = Table(powers={"germany": pool_limit(1)})
    table.position.track = (unit("germany", "fleet"),)
    table.run(Produce("germany")).do("done").do("unit", detail="fleet")
    assert table.card("germany").reserve == unit("germany", "fleet")
    assert (table.position.cup, table.position.track) == ((flag("germany"),) * 2, ())


def test_s3_the_cup_gets_crises_a_civil_war_marker_and_the_active_home_fronts():
    table = Table(powers={"italy": {"surrendered": True}}).mark("uk", reserve=flag("uk"))
    kinds = [chit.kind for chit in table.run(BeginPhase("action")).position.cup]
    assert sorted(kinds) == ["civil_war", *["crisis"] * 4, *["home_front"] * 4]


def with_reserves(*powers):
    table = Table()
    table.position.cup = (CRISIS,) * 3
    for power in powers:
        table.mark(power, reserve=flag(power))
    return table


def test_s4_trumps_are_offered_from_the_most_effective_and_bar_their_ideology():
    table = with_reserves("france", "uk", "italy").run(NextCounter())
    assert table.asked == ("uk", "trump")
    assert table.do("no").asked == ("italy", "trump")
    assert table.do("no").do("yes").asked == ("france", "play_flag")
    assert table.do("reject").asked == ("italy", "trump")
    assert table.game.decision.later == ()


def test_s4_a_neutral_marker_lifts_the_ban_and_a_resource_never_trumps():
    table = with_reserves("uk").mark("germany", reserve=Chit("resource", "germany"))
    table.position.last_played = flag("france")
    assert table.counter(Chit("civil_war")).run(NextCounter()).asked == ("uk", "trump")


@pytest.mark.parametrize(
    ("awaited", "asked_again"), [("crisis", 1), ("sudden_death", 2), ("trouble", 3), ("turn", 3)]
)
def test_s4_a_power_is_not_asked_to_trump_until_what_it_waits_for(awaited, asked_again):
    table = with_reserves("uk").run(NextCounter())
    table.game.dice = Dice(0, [1, 5, 5] * 2)
    table.game.apply(Action("wait", detail=awaited))
    assert 3 - table.position.cup.count(CRISIS) == asked_again
    assert table.asked == (("uk", "trump") if asked_again < 3 else (None, None))
    EndTurn().run(table.game)
    assert table.card("uk").waiting_for == ""


def test_s4_trouble_ends_the_wait():
    table = Table().mark("uk", waiting_for="trouble")
    assert table.flag("germany", "commitment", dice="55").card("uk").waiting_for == ""


def test_s5_a_unit_is_placed_at_a_site_with_room_or_rejected():
    table = Table("germany infantry ruhr, germany infantry ruhr")
    assert table.counter(unit("germany", "infantry")).targets("place") == {"berlin"}
    assert table.do("reject").card("germany").pool == ("infantry",)
    assert table.counter(unit("germany", "infantry")).do("place", "", "berlin").at("berlin")


def test_s5_ships_come_at_the_nearest_port_and_fortresses_anywhere_with_a_line():
    assert Table().counter(unit("france", "fleet")).targets("place") == {"normandy"}
    assert Table().counter(unit("italy", "fortress")).targets("place") == {
        "rome",
        "sicily",
        "desert",
    }
    assert Table().counter(unit("ussr", "fleet")).card("ussr").pool == ("fleet",)


def test_s5_an_upgrade_needs_a_line_and_returns_to_the_pool():
    table = Table("italy infantry rome, italy infantry oasis").counter(unit("italy", "upgrade"))
    assert table.targets("upgrade") == {"rome"}
    table.do("upgrade", "", "rome", detail="tanks")
    assert (table.at("rome"), table.card("italy").pool) == (["tanks"], ("upgrade",))


def test_s5_a_home_front_is_a_modified_test_and_then_a_deployment():
    table = Table("uk infantry london").mark("uk", commitment="total_war")
    table.counter(Chit("home_front", "uk"), dice="65")
    assert table.card("uk").instability == 1
    table = Table("ussr infantry moscow").counter(Chit("home_front", "ussr"), dice="41")
    assert (table.card("ussr").instability, table.asked) == (0, ("ussr", "deploy"))


def test_s5_only_the_last_crisis_ends_the_turn_and_it_has_no_event():
    table = Table()
    table.position.cup = (CRISIS, CRISIS, flag("uk"))
    table.run(NextCounter(), dice="1 55 1")
    assert (len(table.noted("crisis")), table.asked) == (1, (None, None))
    assert table.position.cup == (flag("uk"),)


def test_s6_undrawn_home_fronts_are_resolved_and_other_counters_stay():
    table = Table().mark("uk", weakness=1, increases=1)
    fronts = [Chit("home_front", power) for power in ("germany", "france")]
    table.position.cup = (*fronts, flag("uk"), Chit("civil_war"))
    table.position.truces = (("france", "germany"),)
    table.run(BeginPhase("end"), EndTurn(), dice="1 66")
    assert (table.card("france").instability, table.card("germany").instability) == (1, 0)
    assert (table.position.cup, table.position.truces) == ((flag("uk"),), ())
    assert (table.game.effectiveness("uk"), table.card("uk").increases) == (2, 0)


def test_s7_a_refusal_names_its_rule_and_the_cause():
    table = Table("germany infantry berlin").actions("germany").do("deploy")
    with pytest.raises(Refusal, match=r"may not stop in poland.*Rule: deployment"):
        table.do("move", "infantry", "berlin", "poland")


def test_8_a_production_site_is_a_held_home_with_permanent_industry_even_if_damaged():
    areas = {"berlin": {"damaged": {"industry": 1}}, "paris": {"owner": "germany"}}
    game = Table(areas={**areas, "ruhr": {"colony": True}}).game
    assert (production_sites(game, "germany"), production_sites(game, "france")) == (["berlin"], [])


def test_9_resources_need_a_line_and_limited_ones_are_used_up():
    table = Table(areas={"poland": {"owner": "ussr"}}).run(Produce("ussr"))
    assert (table.game.decision.resources, table.position.resources["poland"]) == (2, ())
    assert Table().run(Produce("italy")).game.decision.resources == 1


def test_9_a_resource_becomes_an_offensive_or_waits_for_next_turn():
    table = Table().run(Produce("germany")).do("offensives", count=2).do("hold")
    assert table.markers("offensive") == {"germany": 2}
    assert table.run(Produce("germany")).game.decision.resources == 4
    assert table.card("germany").reserve is None


def test_10_a_belligerent_gains_an_offensive_for_each_industrial_resource():
    assert Table(wars="germany-uk").run(Produce("germany")).markers("offensive") == {"germany": 2}
    assert Table().run(Produce("germany")).markers("offensive") == {}


def test_11_building_takes_from_the_pool_and_fleets_wait_a_turn():
    table = Table().mark("uk", pool=("fleet", "infantry", "upgrade")).run(Construct("uk", 3))
    with pytest.raises(Refusal):
        table.do("build", "air-force")
    table.do("build", "fleet").do("build", "infantry")
    assert (table.position.track, table.position.cup) == (
        (unit("uk", "fleet"),),
        (unit("uk", "infantry"),),
    )
    assert table.asked == (None, None)


def test_11_the_pool_grows_from_the_mix_and_shrinks_by_unbuilt_counters_first():
    grown = Table(powers={"uk": pool_limit(9, mix={"fleet": 2, "infantry": 1})}).run(
        AdjustPool("uk")
    )
    assert grown.do("add", "fleet", count=2).card("uk").pool == ("fleet", "fleet", "infantry")
    table = Table("uk infantry london, uk fleet london", powers={"uk": pool_limit(1)})
    table.mark("uk", pool=("fleet",)).run(AdjustPool("uk"))
    assert table.card("uk").pool == ()
    assert table.do("disband", "", "london", detail="fleet").at("london") == ["infantry"]


def test_12_a_marker_gained_may_fill_an_empty_reserve_and_is_lost_if_none_is_left():
    table = Table()
    table.position.cup = (CRISIS,)
    gain(table.game, "uk", "flag", "", 5)
    assert table.markers() == {"uk": 4}
    assert table.run(NextCounter()).do("flag").card("uk").reserve == flag("uk")


def crisis(total, dice="", **set_up):
    table = Table(**set_up)
    table.roll(f"{total // 2}{total - total // 2}{dice}")
    resolve_crisis(table.game)
    table.log += table.game.log
    return table.run()


def test_the_crises_that_test_stability():
    assert [card.instability for card in crisis(2, "1" * 8).position.cards.values()] == [1] * 5
    assert crisis(3, "2 1").card("italy").instability == 1
    assert crisis(3, "2 11", wars="germany-uk").card("uk").instability == 1


def test_the_crises_that_strike_countries():
    civil = crisis(4, "2")
    assert (civil.position.civil_wars, civil.game.owner("czech")) == (("czech",), None)
    assert crisis(6, "2 4").game.owner("czech") is None
    assert crisis(6, "2 5").game.owner("czech") == "france"
    assert crisis(6, "4", units="italy infantry oasis").game.owner("czech") is None
    assert crisis(9, wars="germany-uk").position.damage == (("oasis", "natural"),)
    assert crisis(12, "2").position.resources["czech"] == ("limited-natural",)


def test_a_row_prefers_its_country_only_the_first_time():
    rows = [
        row.changed(prefers="alps") if row.roll == 9 else row for row in small_world().crisis_table
    ]
    table = crisis(9, scenario=small_world().changed(crisis_table=rows))
    assert table.position.civil_wars == ("alps",)
    table.position.civil_wars = ()
    table.roll("45 1")
    resolve_crisis(table.game)
    assert table.position.civil_wars == ("oasis",)


def test_the_crises_that_help_or_weaken_a_power():
    assert crisis(5, "1").game.effectiveness("germany") == 1
    assert crisis(7, "3").markers() == {"ussr": 1}
    assert crisis(7, "1", wars="germany-uk").markers("offensive") == {"germany": 1}
    assert crisis(8, "1").asked == ("germany", "free_diplomacy")
    assert crisis(8, wars="germany-uk").markers() == {"ussr": 1}
    assert crisis(10, "61 11", areas={"alps": {"civil_war": True}}).position.civil_wars == ()
    assert crisis(11, "51", powers={"uk": {"stability": "wavering"}}).card("uk").instability == 0
    assert crisis(11).noted("crisis_passes")
