"""Occupation and movement (rules 26 to 30), military actions (31 to 36) and combat (37 to 45)."""

import pytest

from engine.play.steps import Action, Refusal
from engine.rulesets.crisis.board.occupation import room, stations
from engine.rulesets.crisis.board.position import Aid, Chit, Unit
from engine.rulesets.crisis.military.deployment import Deploy
from tests.engine.rulesets.crisis.table import Table

WEST = "germany-france"
NAVAL = "germany-uk"


def base(kind, owner):
    return {"bases": [f"{kind}-base"], "base_owner": owner}


def free(table, unit_type, area, power="italy"):
    return room(table.game, Unit(power, unit_type), area)


def test_26_limits_count_minor_armies_and_are_lower_in_restricted_terrain():
    table = Table("- minor-army oasis, italy fortress rome")
    assert [free(table, "infantry", area) for area in ("rome", "oasis", "desert")] == [2, 1, 1]
    assert [free(table, unit, "rome") for unit in ("air-force", "fleet", "fortress")] == [2, 0, 0]
    assert free(Table("italy logistics desert"), "infantry", "desert") == 2


def test_26_each_ideology_has_its_own_limit():
    table = Table("germany fleet north-sea")
    assert free(table, "fleet", "north-sea", "uk") == 1
    assert free(Table("france fleet north-sea"), "fleet", "north-sea", "uk") == 0


def test_27_what_may_sit_at_sea():
    def seas(unit_type, **areas):
        game = Table(areas=areas).game
        return stations(game, "germany", unit_type) & game.board.seas

    assert seas("fleet") == seas("bombers") == {"north-sea"}
    assert seas("submarine") == {"north-sea", "atlantic"}
    assert seas("air-force") == set()
    beside = {"north-sea", "atlantic", "far-ocean"}
    assert seas("air-force", atlantic=base("air", "germany")) == beside
    assert seas("fleet", atlantic=base("air", "germany")) == {"north-sea"}
    assert seas("fleet", atlantic=base("naval", "germany")) == beside


def test_27_logistics_doubles_a_bases_limit_and_its_going_sends_a_ship_away():
    units = "uk logistics atlantic, uk fleet atlantic, uk fleet atlantic"
    table = Table(units, areas={"atlantic": base("naval", "uk")}).run(Deploy("uk"))
    table.do("withdraw", "", "atlantic", detail="logistics")
    assert (table.at("atlantic"), table.at("london")) == (["fleet"], ["fleet"])


def reach(units, unit_type, **set_up):
    table = Table(units, **set_up).run(Deploy(units.split()[0]))
    return table.targets("move", unit_type) if table.asked[0] else set()


def test_28_armies_go_through_friendly_land_or_by_sea_unless_the_enemy_blocks_it():
    assert reach("france infantry paris", "infantry") == {"lorraine", "normandy"}
    assert reach("uk infantry london", "infantry") == {"indies"}
    assert reach("uk infantry london, germany submarine atlantic", "infantry", wars=NAVAL) == set()


def test_28_ships_pass_mixed_areas_that_are_not_the_enemys_but_stop_only_in_friendly_ones():
    poland = {"poland": {"owner": "uk"}}
    assert reach("uk fleet london", "fleet", areas=poland) >= {"poland", "baltic"}
    assert "straits" not in reach("uk fleet london", "fleet", areas=poland)
    closed = {**poland, "straits": {"owner": "germany"}}
    assert "poland" not in reach("uk fleet london", "fleet", areas=closed, wars=NAVAL)


def test_28_green_arrows_carry_only_aircraft_and_red_borders_nothing():
    set_up = {"wars": "germany-uk germany-france", "allies": "france-uk"}
    blocked = ", germany fleet north-sea"
    assert "paris" in reach("uk air-force london" + blocked, "air-force", **set_up)
    assert reach("uk infantry london" + blocked, "infantry", **set_up) == set()
    assert Table("france infantry czech").actions("france").targets("campaign") == {"poland"}


def test_29_one_area_beyond_its_range_costs_one_from_the_roll():
    def swept(area):
        table = Table(f"germany air-force ruhr, france air-force {area}", WEST)
        return table.attack("germany", area, "41 41", "sweep").results()

    assert (swept("lorraine"), swept("paris")) == ([(4, 4)], [(3, 4)])
    table = Table("germany air-force berlin, france air-force paris", WEST).actions("germany")
    assert table.targets("sweep") == set()


def test_30_fortresses_never_move_or_attack_but_can_go_back_to_the_cup():
    table = Table("france fortress lorraine", WEST).actions("france")
    assert table.targets("campaign") == set()
    assert table.do("deploy").targets("move") == set()
    table.do("withdraw", "", "lorraine", detail="fortress")
    assert table.position.cup == (Chit("unit", "france", "fortress"),)


def test_30_conquest_destroys_logistics():
    table = Table("germany infantry ruhr, france logistics lorraine", WEST)
    assert table.attack("germany", "lorraine", "61 1").card("france").pool == ("logistics",)


def test_31_a_deployment_moves_each_unit_once_for_one_action():
    table = (
        Table("france infantry lorraine, france air-force paris").actions("france", 2).do("deploy")
    )
    table.do("move", "infantry", "lorraine", "normandy")
    with pytest.raises(Refusal, match="moves once"):
        table.do("move", "infantry", "normandy", "paris")
    assert table.do("done").position.actions == 1


def test_31_only_a_belligerent_builds_with_actions():
    assert Table().mark("uk", pool=("fleet",)).actions("uk", 2).targets("build") == set()
    table = Table(wars=NAVAL).mark("uk", pool=("fleet",)).actions("uk", 2)
    assert table.do("build", detail="2").do("build", "fleet").position.track


def test_31_intervention_needs_a_line_and_ties_up_an_offensive():
    wars = {area: {"civil_war": True} for area in ("poland", "island")}
    table = Table(areas=wars, powers={"ussr": {"offensives": 1}}).actions("ussr", 2)
    assert table.targets("intervene") == {"poland"}
    table.do("intervene", "", "poland", detail="left")
    assert (table.position.aid, table.targets("intervene")) == (
        (Aid("poland", "left", "ussr"),),
        set(),
    )


def test_32_at_peace_only_ungarrisoned_countries_of_rivals_or_nobody_may_be_attacked():
    def targets(units="", **areas):
        table = Table(
            f"ussr infantry poland, {units}", areas={"poland": {"owner": "ussr"}, **areas}
        )
        return table.actions("ussr").targets("campaign")

    assert targets() == {"czech"}
    assert targets("france infantry czech") == set()
    table = Table("germany infantry ruhr", areas={"alps": {"owner": "italy"}}).actions("germany")
    assert "alps" not in table.targets("campaign")


def test_32_each_further_origin_and_each_augmentation_costs_an_action():
    units = "germany infantry berlin, germany infantry czech"
    table = Table(units, areas={"czech": {"owner": "germany"}}).stage(
        "germany", "campaign", "poland", 3
    )
    for origin in ("berlin", "czech"):
        table.do("activate", "infantry", origin, "poland", detail="germany")
    assert table.do("augment").offered == [Action("done")]
    assert table.launch("31 3").results() == [(4, 3)]


def test_32_the_attacker_chooses_how_many_go():
    table = Table("germany infantry ruhr, germany infantry ruhr").stage(
        "germany", "campaign", "alps"
    )
    assert table.do("activate", "infantry", "ruhr", "alps", detail="germany").at("ruhr") == [
        "infantry"
    ]


def test_32_allies_join_in_but_submarines_and_ships_at_sea_do_not():
    set_up = {"wars": "germany-uk germany-france", "allies": "france-uk"}
    table = Table("france infantry lorraine, uk tanks lorraine", **set_up).stage(
        "france", "campaign", "ruhr"
    )
    assert Action("activate", "tanks", 1, ("lorraine", "ruhr"), "uk") in table.offered
    idle = Table("uk submarine london, uk fleet north-sea, germany fleet ruhr", NAVAL)
    assert idle.actions("uk").targets("naval_raid") == set()


def test_33_an_invasion_takes_two_actions_and_a_fleet_in_each_sea_and_meets_plus_one():
    units = "uk infantry london, uk fleet north-sea"
    assert Table(units, NAVAL).actions("uk").targets("invasion") == set()
    assert Table(units, NAVAL).actions("uk", 2).targets("invasion") == {"ruhr", "straits"}
    far = Table(f"{units}, uk fleet atlantic", areas={"atlantic": base("naval", "uk")})
    assert "island" in far.actions("uk", 2).targets("invasion")
    table = Table(units, NAVAL).attack("uk", "ruhr", "61 3", "invasion", 2)
    assert (table.results(), table.at("ruhr"), table.position.actions) == (
        [(6, 4)],
        ["infantry"],
        0,
    )


def test_33_an_invasion_is_never_a_surprise():
    table = Table("germany infantry ruhr, germany fleet north-sea").actions("germany", 2)
    assert table.targets("invasion") == {"straits"}


def test_34_a_naval_raid_fights_in_the_air_and_then_at_sea():
    units = "uk fleet london, uk bombers london, germany fleet north-sea, germany bombers north-sea"
    table = Table(units, NAVAL).attack("uk", "north-sea", "31 31 51 51", "naval_raid", 1)
    assert table.results() == [(3, 3), (5, 5)]
    assert table.card("germany").pool == table.card("uk").pool == ("fleet",)


def test_34_an_undefended_base_falls_without_a_roll_and_a_held_one_does_not():
    areas = {"atlantic": base("naval", "germany")}
    table = Table("uk fleet london", NAVAL, areas=areas).attack(
        "uk", "atlantic", kind="base_capture"
    )
    assert table.position.sea_bases == {"atlantic": "uk"}
    table = Table("uk fleet london, germany carriers atlantic", NAVAL, areas=areas)
    table.attack("uk", "atlantic", "5 41", "base_capture").do("no")
    assert table.position.sea_bases == {"atlantic": "germany"}


def test_34_each_bomber_damages_a_resource_on_four_and_a_limited_one_is_gone():
    def bombed(area, dice):
        table = Table("uk bombers london, uk bombers london", NAVAL, areas=areas)
        return table.attack("uk", area, dice, "bombing").position

    areas = {"straits": {"owner": "germany", "resources": {"limited-natural": 1}}}
    assert bombed("ruhr", "3 4").damage == (("ruhr", "industry"),)
    assert bombed("straits", "6").resources["straits"] == ()
    assert Table("uk air-force london", NAVAL).actions("uk").targets("bombing") == set()


def test_35_a_surprise_starts_a_war_costs_the_victim_a_die_and_works_once():
    units = "germany infantry ruhr, france infantry lorraine"
    table = Table(units).attack("germany", "lorraine", "31 3", victim="france")
    assert (table.position.wars, table.markers()) == ((("france", "germany"),), {"france": 2})
    assert (table.dice_rolled(), table.position.surprised) == ([(2, 1)], ("democracy",))
    wary = Table(units, sides={"democracy": {"surprised": True}})
    assert wary.attack("germany", "lorraine", "31 31", victim="france").dice_rolled() == [(2, 2)]
    assert Table(units).actions("france").targets("campaign") == set()


def defender(units, target="lorraine", **set_up):
    table = Table(f"germany infantry ruhr, germany infantry berlin, {units}", **set_up)
    table.stage("germany", "campaign", target)
    table.game.dice.script = None
    table.game.apply(Action("done"))
    return table.position.operation


def test_36_who_defends():
    set_up = {"wars": "germany-uk germany-france", "allies": "france-uk"}
    helper = "france air-force paris, "
    assert (
        defender(helper + "uk infantry lorraine, france infantry lorraine", **set_up).defender
        == "france"
    )
    assert defender(helper + "uk infantry lorraine", **set_up).defender == "uk"
    assert defender(helper, **set_up).defender == "france"
    country = defender(
        "france air-force poland", "czech", areas={"poland": {"owner": "france"}}, **set_up
    )
    assert (country.defender, country.commander) == (None, "france")


def test_37_the_unsupplied_roll_at_minus_one_but_countries_never_do():
    held = {"czech": {"owner": "france"}}
    table = Table("france infantry czech, - minor-army poland", areas=held)
    assert table.attack("france", "poland", "41 41").results() == [(3, 4)]
    table = Table("germany infantry berlin, france infantry czech", WEST)
    assert table.attack("germany", "czech", "41 41").results() == [(4, 3)]


def test_38_the_attacker_and_then_the_defender_bring_support_from_next_door():
    units = (
        "germany infantry ruhr, germany air-force ruhr, germany air-force berlin, "
        "germany fleet ruhr, france infantry lorraine, france air-force paris, "
        "france air-force normandy"
    )
    table = Table(units, WEST).stage("germany", "campaign", "lorraine")
    assert [action.path for action in table.offered if action.item] == [("ruhr", "lorraine")]
    table.do("support", "air-force", "ruhr", "lorraine", detail="germany").do("done")
    assert [action.path for action in table.offered if action.item] == [("paris", "lorraine")]
    table.do("support", "air-force", "paris", "lorraine", detail="france", dice="21 21 21 21")
    assert table.card("france").pool == ("air-force", "infantry")


def test_38_fleets_in_port_support_naval_combat():
    table = Table("uk fleet london, germany submarine north-sea, germany fleet ruhr", NAVAL)
    table.stage("uk", "naval_raid", "north-sea").do("done")
    assert (table.asked, table.targets("support", "fleet")) == (
        ("germany", "support"),
        {"north-sea"},
    )


@pytest.mark.parametrize(
    ("units", "terrain", "dice", "results"),
    [
        ("germany air-force ruhr", None, "411 41", (4, 4)),
        ("germany tanks ruhr", None, "41 4", (4, 4)),
        ("germany tanks ruhr", "mountains", "51 41", (5, 5)),
        ("france fortress lorraine", None, "41 51", (4, 6)),
    ],
)
def test_39_air_tanks_terrain_and_fortresses(units, terrain, dice, results):
    units += ", germany infantry ruhr, france infantry lorraine"
    table = Table(units, WEST, areas={"lorraine": {"terrain": terrain}})
    assert table.attack("germany", "lorraine", dice).results() == [results]


def test_39_fewer_carriers_cost_a_die():
    table = Table("uk carriers london, germany fleet north-sea", NAVAL)
    assert table.attack("uk", "north-sea", "41 4", "naval_raid").dice_rolled() == [(2, 1)]


@pytest.mark.parametrize("terrain", [None, "mountains"])
def test_39_a_black_arrow_gives_the_adverse_bonus_once(terrain):
    table = Table(
        "ussr infantry sicily",
        "italy-ussr",
        areas={"sicily": {"owner": "ussr"}, "rome": {"terrain": terrain}},
    )
    assert table.attack("ussr", "rome", "41 2").results() == [(3, 3)]


def test_40_an_empty_side_has_one_die_and_a_tie_costs_each_side_one():
    table = Table("germany infantry berlin").attack("germany", "poland", "41 4")
    assert (table.dice_rolled(), table.game.owner("poland")) == ([(2, 1)], None)
    assert table.card("germany").pool == ("infantry",)


def test_40_losses_are_the_winners_result_over_the_losers_rounded_down():
    table = Table("germany infantry ruhr, france infantry lorraine", WEST)
    assert table.attack("germany", "lorraine", "51 21").game.decision.owed == 2


def test_41_the_owner_chooses_losses_and_an_upgraded_unit_turns_over():
    table = Table("germany tanks ruhr, france tanks lorraine, france infantry lorraine", WEST)
    table.attack("germany", "lorraine", "51 41").do("no")
    assert table.asked == ("france", "take_losses")
    assert table.do("lose", "tanks", detail="france").at("lorraine") == ["infantry", "infantry"]


def test_41_a_retreat_needs_somewhere_to_go_and_abandons_what_cannot_move():
    units = "germany infantry ruhr, france infantry lorraine, france fortress lorraine"
    table = Table(units, WEST).attack("germany", "lorraine", "51 31").do("yes")
    assert (table.at("paris"), table.card("france").pool) == (["infantry"], ("fortress",))
    full = Table(f"{units}, france infantry paris, france infantry paris", WEST)
    assert full.attack("germany", "lorraine", "51 31").asked == ("france", "take_losses")


def test_42_a_triumph_needs_more_losses_than_a_powers_units_can_take():
    def flags(units, dice, target="lorraine"):
        table = Table(f"germany infantry ruhr, {units}", WEST).attack("germany", target, dice)
        if table.asked[1] == "retreat_or_stand":
            table.do("yes")
        return [each["reason"] for each in table.noted("gain")].count("triumph")

    assert flags("france infantry lorraine", "61 21") == 1
    assert flags("france infantry lorraine", "61 31") == 0
    assert flags("", "61 1") == flags("- minor-army alps", "61 11", "alps") == 0


def test_43_attackers_go_back_if_they_lose_or_defenders_remain():
    units = "germany infantry ruhr, france infantry lorraine, france infantry lorraine"
    assert Table(units, WEST).attack("germany", "lorraine", "31 41").at("ruhr") == ["infantry"]
    table = Table(units, WEST).attack("germany", "lorraine", "41 31").do("no")
    assert (table.at("ruhr"), table.game.owner("lorraine")) == (["infantry"], "france")


def test_43_a_friends_home_goes_back_to_it_and_the_defenders_aircraft_leave():
    table = Table(
        "uk infantry paris, germany air-force lorraine",
        "germany-uk germany-france",
        "france-uk",
        areas={"lorraine": {"owner": "germany"}},
    )
    table.attack("uk", "lorraine", "61 11")
    assert (table.game.owner("lorraine"), table.at("ruhr")) == ("france", ["air-force"])


@pytest.mark.parametrize(
    ("fields", "blows"),
    [
        ({}, 1),
        ({"colony": True}, 1),
        ({"colony": True, "resources": {}}, 0),
        ({"home_of": None}, 0),
    ],
)
def test_44_only_a_home_or_a_colony_with_a_resource_gives_a_flag_and_a_test(fields, blows):
    table = Table("germany infantry ruhr", WEST, areas={"lorraine": fields})
    table.attack("germany", "lorraine", "61 1").finish("1" * blows)
    assert (table.markers().get("germany", 0), table.card("france").instability) == (blows, blows)


def test_45_the_winner_regroups_into_or_out_of_the_target_for_nothing():
    table = Table(
        "germany infantry berlin, germany infantry czech", areas={"czech": {"owner": "germany"}}
    )
    table.stage("germany", "campaign", "poland").do(
        "activate", "infantry", "berlin", "poland", detail="germany"
    )
    moves = {action.path for action in table.launch("61 1").offered if action.item}
    assert moves == {("poland", "berlin"), ("poland", "czech"), ("czech", "poland")}


def test_45_ships_retreat_to_a_port_in_range_or_else_the_nearest():
    def havens(**areas):
        table = Table("uk fleet london, germany submarine atlantic", NAVAL, areas=areas)
        table.attack("uk", "atlantic", "51 41", "naval_raid").do("yes").finish()
        return [area for area in table.position.units if table.at(area) == ["submarine"]]

    assert havens() == ["ruhr"]
    assert havens(island={"owner": "germany"}) == ["island"]
    assert havens(ruhr={"owner": "uk"}, straits={"owner": "germany"}, island={"owner": None}) == [
        "straits"
    ]
