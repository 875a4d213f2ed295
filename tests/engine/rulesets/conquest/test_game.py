"""The sequence of play, events, views, and the one rule on where a unit may stand."""

import pytest

from engine.library import load
from engine.play.log import Narrator
from engine.play.match import new_game
from engine.play.rounds import Checkpoint
from engine.play.view import Piece
from engine.registry import find_ruleset
from model.edits.items import change_id, delete_items
from model.schema.conditions import Measure
from model.sentences import condition_phrase
from tests.engine.rulesets.conquest.table import HIT, MISS, Table, scenario_with, special

RULESET = find_ruleset("conquest")
MARSH = {"terrain": "marsh"}
STANDING = "where a unit may stand"


def steps(*words):
    return [dict(zip(("power", "phase"), each.split(), strict=True)) for each in words]


def phases_of_round_1(table):
    asked = []
    while table.game.round == 1:
        asked.append(f"{table.game.decision.seat} {table.position.phase}")
        table.done()
    return asked


def event(*effects, **more):
    return {"event": {"check": "game_start", "effects": list(effects), **more}}


def test_each_power_in_turn_plays_the_standard_phases():
    table = Table({"home": "red 1 tank", "throne": "blue 1 tank"}, at="buy").do("buy", "tank")
    assert phases_of_round_1(table) == [
        *("red buy", "red combat_move", "red non_combat_move", "red place"),
        *("blue research", "blue buy", "blue combat_move", "blue non_combat_move"),
        *("green research", "green buy"),
    ]


def test_two_powers_can_interleave_their_phases():
    sequence = steps(
        *("red combat_move", "red battles", "blue combat_move", "blue battles"),
        *("red non_combat_move", "blue non_combat_move", "red collect", "blue collect"),
    )
    forces = {
        "march": "red 1 infantry, 1 fighter",
        "border": "blue 1 bomber",
        "rear": "blue 1 tank",
    }
    table = Table(forces, sequence=sequence)
    table.move("infantry", 1, "march border").move("fighter", 1, "march border").fight(
        HIT, HIT, MISS
    )
    table.move("tank", 1, "rear border").fight(MISS, MISS, HIT)
    assert table.game.decision.seat == "red"
    table.move("fighter", 1, "border march", "left:3 attack").next_round()
    assert (table.money("red"), table.money("blue")) == (43, 41)


def test_a_phase_that_comes_again_begins_a_new_turn():
    table = Table(
        {"home": "red 1 infantry"}, sequence=steps(*["red combat_move", "red battles"] * 2)
    )
    table.move("infantry", 1, "home march").done().move("infantry", 1, "march border")
    assert (table.game.round, table.owner("border")) == (1, "red")


def test_a_unit_placed_before_the_move_waits_a_turn():
    table = Table(
        {"march": "red 1 tank"},
        at="buy",
        sequence=steps("red buy", "red place", "red non_combat_move"),
    )
    table.do("buy", "infantry").done().do("place", "infantry", 1, "home")
    assert {each.item for each in table.options("move")} == {"tank"}


def test_the_calendar_names_the_rounds():
    table = Table(at="buy", calendar=["Fall 1941"])
    assert table.game.round_name() == "Round 1: Fall 1941"
    assert table.next_round("buy").game.round_name() == "Round 2"


def test_an_event_switches_an_option():
    switch = {"kind": "switch_option", "option": "neutrals", "value": "impassable"}
    table = Table({"march": "red 1 tank"}, events=event(switch))
    assert table.refuses("move", "tank", 1, "march neutral") == "neutrals"


def test_an_event_places_aircraft_at_sea_only_as_far_as_decks_allow():
    units = {"fighter": 3, "carrier": 1, "infantry": 1}
    table = Table(
        at="buy",
        events=event({"kind": "place_units", "power": "red", "units": units, "areas": ["mid"]}),
    )
    assert table.units("mid") == {"carrier": 1, "fighter": 2}


def test_no_tank_gets_into_a_marsh_by_set_up_event_or_building():
    placing = {
        "kind": "place_units",
        "power": "red",
        "units": {"tank": 1, "infantry": 1},
        "areas": ["march"],
    }
    table = Table(at="buy", areas={"march": MARSH | {"bases": ["factory"]}}, events=event(placing))
    assert "barred from Marsh" in RULESET.standing_refusal(table.scenario, "tank", "march")
    assert table.units("march") == {"infantry": 1}
    assert table.do("buy", "tank").skip_to("place").refuses("place", "tank", 1, "march") == STANDING


@pytest.mark.parametrize("phase", ["combat_move", "non_combat_move"])
def test_no_barred_unit_gets_into_a_marsh_by_marching_unloading_or_dropping(phase):
    forces = {"home": "red 1 tank, 1 paratroop", "mid": "red 1 transport + 1 tank"}
    barred = {"marsh": {"barred": ["tank", "paratroop"]}}
    table = Table(forces, at=phase, areas={"march": MARSH}, terrains=barred)
    assert table.refuses("move", "tank", 1, "home march") == STANDING
    assert table.refuses("move", "tank", 1, "home march home") == STANDING
    assert table.refuses("unload", "tank", 1, "mid march", "transport (tank)") == STANDING
    assert table.refuses("airdrop", "paratroop", 1, "home march") == STANDING
    assert all(each.path[-1:] != ("march",) for each in table.options())


def test_no_tank_retreats_into_a_marsh():
    forces = {"march": "red 1 infantry", "rear": "red 1 tank", "border": "blue 1 infantry"}
    table = Table(forces, areas={"march": MARSH, "rear": {"owner": "red"}})
    table.move("infantry", 1, "march border").move("tank", 1, "rear border").done(MISS, MISS, MISS)
    assert [each.path for each in table.options("retreat")] == [("border", "rear")]


def test_barred_aircraft_fly_over_but_do_not_land():
    changes = {"areas": {"march": MARSH}, "terrains": {"marsh": {"barred": ["bomber"]}}}
    table = Table({"home": "red 1 bomber"}, at="non_combat_move", **changes)
    assert table.refuses("move", "bomber", 1, "home march") == STANDING
    table.move("bomber", 1, "home march home ally")


def test_the_view_merges_pieces_and_puts_cargo_after_its_carrier():
    fleet = "red 1 transport + 1 infantry, 1 battleship, 1 transport + 2 infantry"
    changes = {"powers": {"red": {"stocks": {"oil": 2}, "technologies": ["jets"]}}}
    view = Table({"mid": fleet}, **changes).game.view()
    assert view.areas["mid"].pieces == (
        Piece("red", "battleship", 1),
        Piece("red", "transport", 2),
        Piece("red", "infantry", 3, aboard=True),
    )
    assert (view.turn, view.phase) == ("red", "Combat move")
    assert view.tracks.columns == ("Money", "Income", "Oil", "Technologies")
    assert view.tracks.rows["red"] == (30, 10, 2, "Jet power")


def test_a_battle_reads_as_a_sentence():
    names = {
        "powers": {"red": {"name": "Rome"}, "blue": {"name": "Gaul"}},
        "areas": {"border": {"name": "Alesia"}},
    }
    table = Table({"march": "red 2 tank", "border": "blue 1 infantry"}, **names)
    table.move("tank", 2, "march border").fight(HIT, MISS, MISS)
    narrator = Narrator(table.scenario, RULESET.all_phrases())
    lines = [narrator.text(entry) for entry in table.log]
    assert "Rome attacks Alesia with 2 Tank, against 1 Infantry of Gaul." in lines
    assert lines[-1] == "Rome captures Alesia from Gaul."


def test_totals_count_factories_and_survive_unknown_ids():
    scenario = scenario_with({"home": "red 2 tank, 1 dragon"}, areas={"march": {"bases": ["gone"]}})
    table = RULESET.totals(scenario)
    row = dict(zip(table.columns, table.rows["red"], strict=True))
    assert row == {"Income": 10, "Money": 30, "Areas": 2, "Units": 3, "Cost": 25}


def test_measures_count_money_and_technologies_and_read_well():
    table = Table(at="buy", powers={"red": {"technologies": ["jets"]}})
    counts = {measure: table.game.measure("red", measure) for measure in table.scenario.measures()}
    assert {key: count for key, count in counts.items() if count} == {
        "money": 30,
        "technology.jets": 1,
    }
    lacking = Measure(measure="technology.jets", compare="exactly", value=0)
    assert condition_phrase(table.scenario, lacking, "Red") == "Red has no Jet power technology"


def test_renaming_and_deleting_reach_the_rulesets_own_fields():
    scenario = scenario_with(**special("truce"), sequence=steps("red buy", "blue buy"))
    renamed = change_id(scenario, "powers", "red", "rome")
    assert (renamed.special_rules["truce"].powers, renamed.sequence[0].power) == (("rome",), "rome")
    assert [step.power for step in delete_items(scenario, "powers", ["red"]).sequence] == ["blue"]


def verdict_in_1941(in_round, lost_capitals=(), bombers=None):
    game = new_game(load("world-1941"), seed=1)
    game.round = in_round
    for capital, captor in dict(lost_capitals).items():
        game.change_owner(capital, captor)
    if bombers:
        game.position.technologies[bombers] = ("heavy-bombers",)
    Checkpoint("round_end").run(game)
    return game.outcome and game.outcome.winners


@pytest.mark.parametrize(
    ("in_round", "lost_capitals", "bombers", "winners"),
    [
        (9, {"germany": "uk"}, None, None),
        (10, {"germany": "uk"}, None, ("axis",)),
        (10, {"germany": "uk"}, "usa", ("allies",)),
        (10, {"germany": "uk"}, "japan", ("axis",)),
        (8, {}, None, None),
        (9, {}, "usa", ("axis",)),
        (3, {"germany": "uk", "japan": "usa"}, None, ("allies",)),
        (3, {"russia": "germany", "united-kingdom": "germany"}, None, ("axis",)),
    ],
)
def test_the_1941_victory_rules(in_round, lost_capitals, bombers, winners):
    assert verdict_in_1941(in_round, lost_capitals, bombers) == winners
