"""How the Revised and modern choices are put to a person."""

from engine.registry import ruleset_of
from tests.engine.rulesets.conquest.editions import modern, revised

FACTORY = {"border": {"bases": ["factory"]}}


def choices(table):
    return ruleset_of(table.scenario).host.choices(table.game.seen_by(table.game.decision.seat))


def dragged(table, *items):
    offered = choices(table)
    return {party: offered.party_size(party) for party in offered.parties if party.item in items}


def play(table, way):
    for action in way.actions:
        table.apply(action)
    return table


def test_troops_dragged_beyond_their_march_are_airlifted():
    table = modern(
        {"isle": "red 1 bomber, 1 infantry, 2 tank"},
        "non_combat_move",
        areas={"isle": {"owner": "red"}},
    )
    troops = dragged(table, "infantry", "tank")
    assert choices(table).targets(troops) == {"ally", "home", "march"}
    (way,) = choices(table).ways(troops, "home")
    assert "Left behind: 1 Tank" in way.remark
    assert play(table, way).units("home") == {"bomber": 1, "infantry": 1, "tank": 1}


def test_a_bomber_dragged_with_troops_lifts_those_that_cannot_march():
    table = modern({"march": "red 2 bomber, 1 infantry, 1 tank"}, "non_combat_move")
    (way,) = choices(table).ways(dragged(table, "bomber", "infantry", "tank"), "ally")
    assert [action.item for action in way.actions if action.verb == "emplane"] == ["infantry"]
    assert (way.remark, play(table, way).units("march")) == ("", {})


def test_a_missile_is_dragged_to_its_target_and_asks_what_to_hit():
    table = modern({"march": "red 2 aa-gun", "border": "blue 1 tank"}, areas=FACTORY).done()
    ways = choices(table).ways(dragged(table, "aa-gun"), "border")
    assert [way.actions[0].verb for way in ways] == ["missile", "missile_at_factory"]


def test_a_first_raid_warns_of_its_penalty():
    table = modern({"march": "red 1 bomber"}, areas=FACTORY, options={"restrained_powers": ["red"]})
    (way,) = choices(table).ways(dragged(table, "bomber"), "border")
    assert "penalty of 25" in way.remark


def test_a_goal_is_a_button_and_its_dice_are_a_sheet():
    table = revised(at="research")
    first = choices(table).buttons()[0]
    assert (first.label, choices(table).rows()) == ("Jet power", [])
    assert [row.price for row in choices(table.apply(first.action)).rows()] == [{"": 5}]


def test_a_bids_units_are_placed_with_a_click():
    table = revised(at=None, powers={"red": {"bid": 9}})
    (party,) = dragged(table, "artillery")
    assert choices(table).party_name(party) == "Artillery, 4 each"
    assert play(table, *choices(table).ways({party: 2}, "march")).units("march") == {"artillery": 2}


def test_a_position_becomes_a_scenario_without_spent_bids_or_ended_restraint():
    table = modern(
        {"march": "red 1 aa-gun"},
        powers={"red": {"bid": 9}},
        options={"restrained_powers": ["red", "green"]},
    )
    table.done().do("missile_at_factory", "aa-gun", 1, "march throne", dice=[1])
    made = ruleset_of(table.scenario).host.scenario_from(table.skip_to("research", "blue").game)
    assert (made.powers["red"].bid, made.options.restrained_powers) == (0, ("green",))


def test_each_bomber_of_an_airlift_flies_with_its_own_load():
    table = modern(
        {"isle": "red 2 bomber, 2 tank"}, "non_combat_move", areas={"isle": {"owner": "red"}}
    )
    (way,) = choices(table).ways(dragged(table, "tank"), "home")
    assert play(table, way).units("home") == {"bomber": 2, "tank": 2}
