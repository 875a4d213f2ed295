"""The odds in words, and questions made from the map."""

import pytest

from engine import OddsError, load, odds
from engine.odds import odds_sentence, percent
from engine.odds_questions import attacked_by, fought_in, reinforced
from engine.oddsmaker import Question
from engine.play.view import set_up_view
from tests.engine.rulesets.conquest.table import scenario_with


def test_only_certainty_reads_as_all_or_nothing():
    shown = [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)]
    assert shown == ["0%", "<1%", "50%", ">99%", "100%"]


def test_the_sentence_mentions_capture_only_where_it_differs():
    islands = load("two-islands")  # A tank costs 5 and an oil that is worth 2.
    assert odds_sentence(odds(islands, "tank", "tank")) == (
        "Attacker wins 50%  ·  Defender holds 25%  ·  Both destroyed 25%. "
        "Average loss in money: attacker 3.5, defender 5.2."
    )
    assert "wins 20% (and captures 0%)" in odds_sentence(odds(islands, "fighter", "fighter"))


def test_a_ruleset_without_odds_says_so(valley):
    with pytest.raises(OddsError, match="no odds"):
        odds(valley, "anything", "anything")


@pytest.fixture
def front():
    scenario = scenario_with(
        {
            "march": "red 2 infantry, 1 tank, 1 aa-gun, 1 fighter, green 1 tank",
            "east": "red 1 transport + 2 infantry, 1 battleship",
            "border": "blue 3 infantry, 1 aa-gun, 1 cargo",
            "far": "blue 1 transport + 1 tank, 1 submarine",
        },
        areas={"border": {"terrain": "marsh", "bases": ["fort"]}},
    )
    return scenario, set_up_view(scenario)


def test_an_attack_takes_one_power_s_units_that_can_fight_there(front):
    scenario, view = front
    question = fought_in(scenario, Question(), "border", view["border"])
    question = attacked_by(scenario, question, view["march"].pieces)
    assert (question.terrain, question.bases) == ("marsh", ("fort",))
    assert (question.defence.power, question.defence.units) == (
        "blue",
        {"infantry": 3, "aa-gun": 1},
    )
    assert (question.attack.power, question.attack.units) == ("red", {"infantry": 2, "fighter": 1})
    question = reinforced(scenario, question, view["east"].pieces)
    assert (question.attack.units["infantry"], question.bombarding) == (4, {"battleship": 1})


def test_passengers_take_no_part_at_sea(front):
    scenario, view = front
    question = fought_in(scenario, Question(), "far", view["far"])
    question = attacked_by(scenario, question, view["east"].pieces)
    assert question.attack.units == {"transport": 1, "battleship": 1}
    assert question.defence.units == {"transport": 1, "submarine": 1}
    assert (question.at_sea, question.bombarding) == (True, {})


def test_a_ruleset_names_its_own_circumstances_and_endings(drill):
    found = odds(drill, "2 walkers", "walker", circumstances="scouts = 3, mud")
    assert odds_sentence(found) == "Rout 50%  ·  Tussle 17%  ·  Repulse 33%."
    assert (found.attacker, found.neither, found.defender) == (3 / 6, 1 / 6, 2 / 6)


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ({"circumstances": "scouts=4"}, "Scouts must be from 0 to 3"),
        ({"circumstances": "scouts=many"}, "needs a whole number"),
        ({"circumstances": "fog"}, "no circumstance “fog”. Use Scouts or Mud"),
        ({"terrain": "hills"}, "No terrain bears on the odds"),
        ({"attacker_losses": "walker"}, "No order of losses"),
        ({"bombard": "boat"}, "Boat cannot bombard"),
        ({"defend": "boat"}, "Boat never defends"),
    ],
)
def test_what_a_ruleset_does_not_offer_is_refused(drill, setting, said):
    with pytest.raises(OddsError, match=said):
        odds(drill, "walker", **{"defend": "walker", **setting})
