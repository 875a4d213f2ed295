"""Rules 38 to 50, each with its switch on and off."""

import pytest

from engine.play.match import new_game
from engine.play.menu import DONE
from engine.play.rounds import Checkpoint
from engine.rulesets.operational.air.recovery import RecoverAircraft
from engine.rulesets.operational.campaign.seasons import StartSeason
from engine.rulesets.operational.combat.losses import shatter
from engine.rulesets.operational.movement.reserves import ReleaseReserves
from engine.rulesets.operational.organisation.arrivals import PlaceArrivals, Reinforce
from engine.rulesets.operational.organisation.cards import SelectCard
from engine.rulesets.operational.organisation.purchases import MakePurchases
from engine.rulesets.operational.sequence import BeginGameTurn, BeginTurn, EndTurn
from engine.rulesets.operational.supply.headquarters import DirectHeadquarters
from engine.rulesets.operational.supply.steps import CountDown, TraceSupply
from tests.engine.rulesets.operational.field import (
    CITY,
    NO_CAPITAL,
    Field,
    along,
    column,
    port_map,
    scenario_of,
)

BASES = {"0408": CITY, "0413": CITY}
NO_FLAK = {"red": {"air_defence": 0}}
LINE = along("railway", column(1, 26))
each_way = pytest.mark.parametrize("is_on", [True, False])


def on(*rules, is_on=True):
    return {"options": dict.fromkeys(rules, is_on)}


@each_way
def test_rule_38_a_balanced_headquarters_absorbs_units_in_its_radius(is_on):
    blue = [
        "hq 0401 countdown=2",
        "infantry 0409",
        "infantry 0410",
        "infantry 0105",
        "cavalry 0720",
    ]
    field = Field(blue, ["army 0106"], **on("reserves", is_on=is_on)).special()
    assert field.items("absorb") == ({"b2"} if is_on else set())
    if is_on:
        assert field.do("absorb", "b2")["b2"].box == "reserves"


@pytest.mark.parametrize(
    ("hq", "weather"),
    [("army_hq 0401", "clear"), ("hq 0401", "mud"), ("hq 0401 is_attacking=true", "clear")],
)
def test_rule_38_which_headquarters_absorb_nothing(hq, weather):
    assert (
        not Field([hq, "infantry 0403"], weather=weather, **on("reserves"))
        .special()
        .actions("absorb")
    )


def test_rule_38_one_unit_is_released_before_the_enemy_moves_or_any_number_in_attack_mode():
    waiting = ["infantry reserves", "infantry reserves"]
    field = Field(["hq 0401", *waiting], **on("reserves"))
    assert not field.special().actions("release")
    assert field.phase("combat", "red").asked == "release_reserves"
    assert max(area[2:] for area in field.targets("release")) == "09"
    assert field.do("release", "b2", "0409").asked == "rest"

    field = Field(["hq 0401 is_attacking=true", *waiting], **on("reserves"))
    assert field.run(ReleaseReserves("blue")).asked == "rest"
    field.special().do("release", "b2", "0407").do("release", "b3", "0407")
    assert field.types_in("0407") == ["infantry_corps"] * 2


@pytest.mark.parametrize(
    ("is_on", "target", "detail", "value"),
    [
        (True, "0413", "", 5),
        (True, "0414", "", 3),
        (True, "0414", "night", 2),
        (False, "0413", "", 3),
    ],
)
def test_rule_39_half_range_doubles_and_night_halves(is_on, target, detail, value):
    night = {"heavy": {"flies_at_night": True}}
    more = {"areas": BASES | {"0414": CITY}, "units": night, "powers": NO_FLAK}
    field = Field(["heavy available"], **more, **on("special_missions", is_on=is_on)).phase(
        "combat"
    )
    assert any(action.detail for action in field.actions("airfield")) == is_on
    assert field.do("airfield", "b1", target, detail, dice=[6]).said("raid")[0]["value"] == value


def test_rule_39_only_night_fighters_intercept_at_night():
    night = {key: {"flies_at_night": True} for key in ("heavy", "ace")}
    field = Field(
        ["heavy available", "bomber available"],
        ["ace available", "fighter available"],
        areas=BASES,
        units=night,
        **on("special_missions"),
    )
    field.phase("combat").do("airfield", "b1", "0413", "night")
    assert field.items("intercept") == {"r1"}


def test_rule_39_air_reserves_fly_half_as_far_and_ignore_suppression():
    areas = BASES | {"0414": CITY}
    field = Field(["bomber flown", "bomber flown"], areas=areas, **on("special_missions"))
    field.run(MakePurchases("blue")).do("rebase", "b1").position.suppressions["blue"] = 9
    field.run(RecoverAircraft("blue")).do("recover", "b1")
    assert (field["b1"].box, field["b2"].box) == ("available", "flown")
    assert field.phase("combat").targets("airfield") == {"0413"}


@pytest.mark.parametrize(
    ("is_on", "weather", "verbs"),
    [
        (True, "clear", {"supply", "airlift"}),
        (True, "snow", {"supply"}),
        (True, "mud", set()),
        (False, "clear", set()),
    ],
)
def test_rule_40_what_transports_may_fly(is_on, weather, verbs):
    blue = ["transport available", "infantry 0411 supply=isolated", "garrison 0408"]
    field = Field(
        blue,
        weather=weather,
        areas={"0408": CITY, "0405": CITY},
        **on("air_transport", is_on=is_on),
    )
    assert {verb for verb in ("supply", "airlift") if field.phase("combat").actions(verb)} == verbs


def test_rule_40_air_supply_and_an_airlift():
    blue = ["transport available"] * 2 + [
        "infantry 0411 supply=isolated",
        "garrison 0408",
        "division 0408",
    ]
    field = Field(blue, areas={"0408": CITY, "0405": CITY}, **on("air_transport")).phase("combat")
    assert {(each.path, each.detail) for each in field.actions("airlift")} == {(("0405",), "b4")}
    field.do("supply", "b1").do("airlift", "b2")
    assert (field["b3"].supply, field["b4"].hex) == ("out_of_supply", "0405")


@pytest.mark.parametrize(("die", "place"), [(6, "0411"), (1, "")])
def test_rule_40_paratroops_wait_three_turns_and_land_only_if_the_hex_is_taken(die, place):
    blue = ["paras 0405", "transport available", "panzer 0410"]
    field = Field(
        blue, ["infantry 0411 steps_lost=1", "division 0411"], areas=BASES, **on("air_transport")
    )
    field.special().do("emplane", "b1").run(CountDown("blue"), CountDown("blue"))
    assert field.declare("0411", "b3").done(dice=[1]).asked == "rest"
    field.run(CountDown("blue")).declare("0411", "b3").done()
    field.do("drop", "b2", dice=[3, die] if place else [6, die])
    assert (field["b1"].hex, field["b1"].box) == (place, "" if place else "force_pool")


def naval_map(base_owner="blue"):
    more = {"0205": {"bases": ["naval_base"], "owner": base_owner}, "0320": {"owner": "blue"}}
    return port_map()["areas"] | more


@pytest.mark.parametrize(
    ("is_on", "base", "is_supplied"),
    [(True, "blue", True), (True, "red", False), (False, "red", True)],
)
def test_rule_41_a_naval_base_enables_its_zone(is_on, base, is_supplied):
    field = Field(["infantry 0201"], areas=naval_map(base), **on("naval", is_on=is_on))
    assert field.is_supplied("0220") == is_supplied
    assert bool(field.regular().actions("ship")) == (is_on and is_supplied)


def test_rule_41_a_zone_ships_one_unit_and_an_enemy_in_the_estuary_blocks_a_port():
    field = Field(["infantry 0201", "infantry 0205"], areas=naval_map(), **on("naval")).regular()
    assert not field.do("ship", "b1", "0220").actions("ship")
    areas = naval_map()
    areas["0220"] |= {"estuary": ["0221"]}
    assert not Field([], ["division 0221"], areas=areas, **on("naval")).is_supplied("0220")


def test_rule_41_a_fleet_supports_one_coastal_battle_a_turn_and_flees_a_fallen_port():
    blue = ["fleet 0220", "infantry 0209", "infantry 0510", "ace available"]
    field = Field(
        blue, ["army 0210", "army 0511", "infantry 0221"], areas=naval_map(), **on("naval")
    )
    field.declare("0210", "b2").do("attack", "b3", "0511").done()
    assert field.targets("bombard") == {"0210"}
    assert field.do("bombard", "b1").planned("0210").attack_dice == 1
    field.position.battles = {}
    assert field.declare("0209", "r1", power="red").done(dice=[5]).asked == "rest"
    field.regular("red").do("move", "r3", "0220")
    assert (field["b1"].box, field["b1"].countdown) == ("arriving", 3)
    assert field.run(PlaceArrivals("blue")).targets("place") == {"0201", "0205"}


@pytest.mark.parametrize(("roll", "is_cut"), [(5, True), (4, False)])
def test_rule_42_a_detachment_cuts_a_railway_through_the_enemys_next_turn(roll, is_cut):
    line = along("railway", column(1, 9))
    field = Field([], ["detachment 0505"], areas={"0409": CITY}, sides=line, **on("partisans"))
    assert field.special("red").targets("sabotage") == set(column(2, 7))
    field.do("sabotage", "r1", "0405", dice=[roll])
    assert "r1" not in field.position.units
    assert field.run(BeginTurn("blue")).is_supplied("0409") != is_cut
    assert field.run(BeginTurn("red")).is_supplied("0409")


@each_way
def test_rule_42_partisan_units_are_always_supplied_and_stay_at_home(is_on):
    field = Field(
        [],
        ["partisans 0411", "detachment 0410"],
        areas={"0426": NO_CAPITAL},
        sides=LINE,
        **on("partisans", is_on=is_on),
    )
    assert (field.supply("r1") == "supplied") == is_on
    assert ("0410" not in field.regular("red").targets("move")) == is_on
    assert bool(field.special("red").actions("sabotage")) == is_on


CARDS = {
    "stores": {"points": {"fuel": 2}, "repeats": True},
    "levy": {"power": "blue", "units": {"rifle_corps": 2}},
    "dig": {"power": "blue", "fortifies": 1, "first_turn": 5},
    "dash": {"power": "blue", "overrun_modifier": 1},
    "theirs": {"power": "red"},
}


def test_rule_43_one_card_is_selected_each_month():
    field = Field(cards=CARDS, areas={"0405": {"defences": "improved"}}, **on("cards"))
    assert field.run(SelectCard("blue")).items("play") == {"stores", "levy", "dash"}
    assert len(field.do("play", "levy").game.units_of("blue", box="arriving")) == 2
    field.game.round = 2
    assert field.run(SelectCard("blue")).asked == "rest"
    field.game.round = 5
    assert field.run(SelectCard("blue")).items("play") == {"stores", "dig", "dash"}
    assert field.do("play", "dig").position.defences == {"0405": "fortified"}
    assert field.run(SelectCard("blue")).do("play", "stores").points()[2] == 2
    assert Field(cards=CARDS).run(SelectCard("blue")).asked == "rest"


def test_rule_43_a_card_helps_overruns():
    field = Field(["panzer 0410"], ["mech 0411"], cards=CARDS, **on("cards"))
    field.run(SelectCard("blue")).do("play", "dash").regular().do("overrun", "b1", dice=[1])
    assert field["b1"].hex == "0411"


def test_rule_43_the_sneak_attack_lasts_for_its_turn():
    sneak = {"name": "Sneak", "power": "blue", "is_opening": True, "shifts": 1}
    sneak |= {"free_attack_modes": True, "grounds_enemy_air": True}
    field = Field(
        ["infantry 0410", "hq 0401"],
        ["army 0411", "fighter available"],
        cards={"sneak": sneak},
        **on("cards"),
    )
    field.run(SelectCard("blue"), DirectHeadquarters("blue")).do("attack_mode", "b2")
    assert (field["r2"].box, field["r2"].lost, field.points()) == ("flown", 1, (0,) * 4)
    assert field.declare("0411", "b1").shifts("0411") == {"Sneak": 1}
    field.position.battles, field.game.round = {}, 2
    assert field.run(BeginTurn("blue")).declare("0411", "b1").shifts("0411") == {}


ICONS = CITY | {"resources": {"personnel": 1, "factory": 2, "oil": 1}}


def season(field, power="red"):
    before = field.points(power)
    field.run(StartSeason())
    return tuple(now - then for now, then in zip(field.points(power), before, strict=True))[:3]


@each_way
def test_rule_44_supplied_icons_yield_each_season_in_place_of_the_income_per_turn(is_on):
    powers = {"red": {"income": {"fuel": 1}, "season_income": {"personnel": 1}}}
    field = Field(
        areas={"0420": ICONS, "0120": ICONS},
        sides=LINE,
        powers=powers,
        **on("seasons", is_on=is_on),
    )
    field.game.round = 2
    assert field.run(Reinforce("red")).points("red")[2] == (not is_on)
    assert season(field) == ((4, 2, 4) if is_on else (0, 0, 0))


def test_rule_44_seasons_start_quarterly_and_bring_lend_lease():
    field = Field(powers={"red": {"lend_lease": 4}}, calendar={"week": 4}, **on("seasons"))
    assert field.run(BeginGameTurn()).asked == "rest"
    field.game.round = 2
    assert field.run(BeginGameTurn()).do("take", "3").points("red") == (0, 3, 1, 0)


@pytest.mark.parametrize(("is_on", "equipment"), [(True, [0, 1, 1]), (False, [2, 2, 2])])
def test_rule_45_captured_factories_retool_and_then_yield_half(is_on, equipment):
    rules = {"options": {"seasons": True, "factory_capture": is_on}}
    field = Field(["infantry 0410"], areas={"0411": ICONS}, sides=LINE, **rules)
    field.regular().do("move", "b1", "0411")
    assert [season(field, "blue") for _ in range(3)] == [(0, each, 4) for each in equipment]


@pytest.mark.parametrize("is_captured", [True, False])
def test_rule_45_factories_are_evacuated_when_captured_or_isolated(is_captured):
    ring = ["infantry 0410", "infantry 0313", "infantry 0513"]
    more = {
        "areas": {"0411": ICONS},
        "sides": LINE,
        "powers": {"red": {"evacuates_factories": True}},
    }
    field = Field(ring, **more, **on("seasons", "factory_capture"))
    field.regular().do("move", "b1", "0411") if is_captured else field.run(TraceSupply("red"))
    assert [season(field)[1] for _ in range(4)] == [0, 0, 1, 1]
    assert field.points("blue")[1] == 0


@pytest.mark.parametrize(("rolls", "lost"), [([2], 0), ([3], 1), ([4, 1], 1), ([4, 2], 2)])
def test_rule_46_bombing_hits_cost_seasons_of_output(rolls, lost):
    more = {"areas": BASES | {"0413": ICONS}, "sides": LINE, "powers": NO_FLAK}
    field = Field(
        ["bomber available"],
        units={"bomber": {"bomb": 2}},
        **more,
        **on("seasons", "strategic_bombing"),
    )
    for roll in rolls:
        field.run(RecoverAircraft("blue")).phase("combat").do("industry", "b1", dice=[roll])
        field.position.used = {}
    assert [season(field) for _ in range(3)] == [(3, 0, 0)] * lost + [(3, 2, 4)] * (3 - lost)
    assert not Field(["bomber available"], **more).phase("combat").actions("industry")


NATIONS = {
    "big": {"power": "red", "morale": 50},
    "small": {"power": "red", "morale": 1},
    "foe": {"power": "blue", "morale": 20},
}


@each_way
def test_rule_47_morale_follows_losses_objectives_and_seasons(is_on):
    areas = {"0426": NO_CAPITAL | CITY, "0411": CITY | {"city": "Prize", "capital_of": "red"}}
    field = Field(
        ["infantry 0410"],
        ["army 0420", "infantry 0421"],
        areas=areas,
        nations=NATIONS,
        **on("morale", is_on=is_on),
    )
    for key in ("r1", "r2"):
        shatter(field.game, field[key])
    assert field.position.morale["big"] == 50
    seen = [field.run(EndTurn()).position.morale["big"]]
    seen.append(field.regular().do("move", "b1", "0411").position.morale["big"])
    seen += [field.position.morale["foe"], field.run(StartSeason()).position.morale["big"]]
    assert seen == ([49, 36, 23, 38] if is_on else [50, 50, 20, 50])


def test_rule_47_a_nation_collapses_at_no_morale_and_a_faction_without_home_cities():
    red = ["army 0420 nation=small", "infantry 0421 nation=small", "infantry 0120"]
    field = Field(["panzer 0425"], red, nations=NATIONS, **on("morale"))
    shatter(field.game, field["r1"])
    assert set(field.run(EndTurn()).position.units) == {"b1", "r3"}
    field.regular().do("move", "b1", "0426").run(EndTurn(), Checkpoint("turn_end"))
    assert field.game.outcome.winners == ("blue",)


def test_rule_48_evacuation_costs_rail_morale_and_the_combat_phase():
    more = {"areas": {"0405": CITY}, "powers": {"blue": {"refuge": "0405"}}, "nations": NATIONS}
    blue = ["leader 0401", "panzer 0410", "panzer 0402"]
    field = Field(blue, ["army 0411"], sides=LINE, **more, **on("government", "morale")).special()
    assert field.actions("rail")
    assert not field.do("evacuate", "b1").actions("rail")
    assert (field["b1"].hex, field.position.morale["foe"]) == ("0405", 12)
    assert field.phase("combat").asked == "rest"


@each_way
def test_rule_48_capturing_a_government_in_its_capital_wins(is_on):
    field = Field(["infantry 0425"], ["leader 0426"], **on("government", is_on=is_on))
    assert bool(field.special("red").actions("evacuate")) == is_on
    field.regular().do("move", "b1", "0426").run(Checkpoint("turn_end"))
    assert (field.game.outcome is not None and field.game.outcome.winners == ("blue",)) == is_on


@each_way
def test_rule_49_a_theatre_has_its_own_weather_and_may_rest_every_other_turn(is_on):
    south = {area: {"theatre": "south"} for area in ("0415", "0416")}
    rows = [{"month": "june"}, {"month": "june", "theatre": "south", "rolls": ["mud"] * 6}]
    more = {"areas": south, "theatres": {"south": {"is_slow": True}}, "weather_table": rows}
    field = Field(
        ["panzer 0415", "panzer 0405"], ["army 0416"], **more, **on("theatres", is_on=is_on)
    )
    field.run(BeginGameTurn())
    assert [field.game.weather_at(area) for area in ("0405", "0415")] == [
        "clear",
        "mud" if is_on else "clear",
    ]
    assert field.regular().items("move") == {"b1", "b2"}
    field.game.round = 2
    assert ("b1" not in field.regular().items("move")) == is_on
    assert (field.phase("combat").asked == "rest") == is_on


@pytest.mark.parametrize(("goal", "winners"), [("0411", ("blue",)), ("0310", ("red",))])
def test_rule_50_objectives_are_counted_at_the_end(goal, winners):
    last = {"kind": "round", "value": 2}
    victory = {
        "taken": {
            "winner": "blue",
            "when": {"kind": "all", "of": [last, {"kind": "measure", "measure": "objectives"}]},
        },
        "held": {"winner": "red", "when": last},
    }
    game = new_game(
        scenario_of(["infantry 0410"], areas={"0411": {"city": "Prize"}}, victory=victory), 1
    )
    while game.decision:
        moves = (option.action for option in game.decision.options(game))
        game.apply(next((each for each in moves if each.path[-1:] == (goal,)), DONE))
    assert (game.outcome.winners, game.round) == (winners, 2)


def test_the_calendar_cuts_off_an_undecided_game_whose_turns_keep_their_order():
    game = new_game(scenario_of(["cavalry 0410"], ["cavalry 0411"], calendar={"turns": 1}), 1)
    asked = []
    while game.decision:
        asked.append((game.decision.seat, game.decision.name))
        game.apply(DONE)
    turn = ["make_purchases", "special_movement", "declare_battles", "regular_movement"]
    assert asked == [(seat, name) for seat in ("blue", "red") for name in turn]
    assert (game.outcome.rule, game.round) == (None, 1)


def test_a_long_calendar_is_played_out_unless_a_limit_is_asked_for():
    scenario = scenario_of(calendar={"turns": 60})
    assert (new_game(scenario, 1).round, new_game(scenario, 1, max_rounds=5).round) == (60, 5)
