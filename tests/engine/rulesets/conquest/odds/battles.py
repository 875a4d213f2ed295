"""Random battles under random rules, and the check that their odds are those of play."""

import random
from collections import Counter

import pytest

from engine.odds import answer, planned_odds
from engine.oddsmaker import Army, Question
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.combat.battle import BeginBattle
from engine.rulesets.conquest.combat.surprise import PlanSurprise
from model.files.scenario_file import to_data
from tests.engine.rulesets.conquest.odds.editions import REVISED
from tests.engine.rulesets.conquest.odds.every_roll import endings_of
from tests.engine.rulesets.conquest.table import Table

_UNITS = to_data(REVISED)["units"]
_AIRCRAFT = ["fighter", "bomber"]
_TROOPS = ["infantry", "infantry", "artillery", "tank"]
_SHIPS = ["transport", "submarine", "submarine", "destroyer", "carrier", "battleship"]
_OPTIONS = {
    "die_sides": [6, 6, 4, 10],
    "bombard_victims_fire": [True, False],
    "aa_victim": ["attacker_chooses", "die_for_each_aircraft"],
    "sub_opening_fire": ["attacker", "both_sides"],
    "air_opening_fire": [True, False],
    "dogfight": [True, False],
    "low_luck": [True, False, False],
    "repairs": ["after_each_battle", "at_a_base"],
}
_RULES = [
    {"effect": {"kind": "air_surprise"}, "powers": ["red"], "last_round": 1},
    {
        "effect": {"kind": "surprise"},
        "against": ["blue"],
        "units": ["infantry", "fighter", "destroyer"],
    },
    {"effect": {"kind": "combat", "idle": True}, "powers": ["blue"], "units": ["submarine"]},
    {
        "effect": {"kind": "combat", "idle": True},
        "powers": ["red"],
        "units": ["fighter", "infantry"],
    },
    {"effect": {"kind": "combat", "attack": 1, "defence": -1}, "areas": ["border"]},
]
_ODDITIES = {
    "attack": [0, 7],
    "defence": [0, 7],
    "hits": [2, 3],
    "dice": [2],
    "anti_air": [2],
    "strikes_first": [True],
    "hits_aircraft": [False],
    "hunts_submarines": [True],
    "defends_first": [True],
    "defence_dice": [2],
    "terrain_attack": [{"mountains": 2}],
    "terrain_defence": [{"mountains": -2}],
    "support": [
        [{"defence": 1}],
        [{"units": ["tank", "infantry"], "attack": 2, "defence": 2, "count": 2}],
    ],
}


def check_random_battle(seed, most):
    """`most` is how many may fight on one side."""
    draw = random.Random(seed)
    at_sea = draw.random() < 0.4
    area, types = ("east", _SHIPS + _AIRCRAFT) if at_sea else ("border", _TROOPS + _AIRCRAFT)
    attack, defence = (draw.choices(types, k=draw.randint(1, most)) for _ in range(2))
    defence += ["aa-gun"] * (not at_sea and draw.random() < 0.5)
    is_landing = not at_sea and "infantry" in attack and draw.random() < 0.5
    ships = ["battleship"] * draw.randint(1, 2) * is_landing
    game = _table(draw, types).game
    game.add_units(area, [Unit("blue", unit) for unit in defence])
    game.add_units("east", [Unit("red", ship) for ship in ships])
    landing = {"came_from": "east", "mission": "landing"} if is_landing else {}
    game.add_units(area, [Unit("red", unit, **landing) for unit in sorted(attack)])

    planned = planned_odds(game.scenario, game.planned_battle(area))
    ground = game.scenario.areas[area]
    question = Question(
        Army(Counter(sorted(attack)), "red"),
        Army(Counter(defence), "blue"),
        Counter(ships),
        *(area, at_sea, ground.terrain, ground.bases),
        circumstances={"first_round": 1},
    )
    game.stack[:] = [BeginBattle("red", area)]
    game.stack.pop().run(game)
    answers = [planned, answer(game.scenario, question)]
    if isinstance(game.decision, PlanSurprise) and _plan_surprise(game, draw):
        answers = [planned_odds(game.scenario, game.planned_battle(area))]
    endings = endings_of(game, area)
    for found in answers:
        _check(found, endings, game.scenario, len(attack), at_sea)


def _plan_surprise(game, draw):
    """Aim at the guns or hold the landing, perhaps. Returns what was done."""
    chosen = [action for action in game.decision.candidates(game) if draw.random() < 0.6]
    for action in chosen:
        game.stack.pop().carry_out(game, action)
    return chosen


def _table(draw, types):
    units = {unit: dict(record) for unit, record in _UNITS.items()}
    for _ in range(draw.choice([0, 1, 3, 8])):
        ability = draw.choice(list(_ODDITIES))
        units[draw.choice(types)][ability] = draw.choice(_ODDITIES[ability])
    technologies = ["jets", "super-submarines", "heavy-bombers"]
    return Table(
        {"home": "red 1 infantry"},
        units=units,
        options={option: draw.choice(values) for option, values in _OPTIONS.items()},
        special_rules={
            f"rule-{at}": rule for at, rule in enumerate(_RULES) if draw.random() < 0.25
        },
        areas={"border": draw.choice([{}, {"terrain": "mountains"}, {"bases": ["fort"]}])},
        powers={power: {"technologies": draw.sample(technologies, 1)} for power in ("red", "blue")},
    )


def _check(found, endings, scenario, attackers, at_sea):
    def mean(measure):
        return pytest.approx(sum(measure(end) * endings[end] for end in endings), abs=1e-9)

    def price(units):
        return sum(scenario.units[unit.type].cost for unit in units)

    assert found.exact
    assert found.attacker == mean(lambda end: end.outcome == "battle_won")
    assert found.neither == mean(lambda end: end.outcome == "battle_drawn")
    assert found.defender == mean(lambda end: end.outcome == "held")
    assert found.capture == (None if at_sea else mean(lambda end: end.owner == "red"))
    assert found.attack.cost == mean(lambda end: price(end.attackers))
    assert found.defence.cost == mean(lambda end: price(end.defenders))
    assert list(found.attack.survivors) == [
        mean(lambda end, left=left: len(end.attackers) == attackers - left)
        for left in range(attackers + 1)
    ]
