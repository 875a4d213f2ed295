"""Small scenarios whose right answers are known."""

from pathlib import Path

from engine import load
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model import set_value
from tests.engine.rulesets.conquest.table import CATALOGUES, forces_from, links_along


def tug_of_war(head_start=0, ruleset="toy"):
    """Each round, whoever holds the middle earns a coin. The richer wins after nine rounds.

    Red starts with so many coins. No home can be taken, and the middle falls to half the rolls.
    """
    valley = load(Path(__file__).parents[2] / "toy" / "valley.yaml").changed(ruleset=ruleset)
    for home in ("west", "east"):
        valley = set_value(valley, ("areas", home, "stubbornness"), 6)
    events = {
        f"toll-{power}": {
            "check": "round_end",
            "repeat": True,
            "when": {"kind": "areas", "who": power, "areas": ["middle"]},
            "effects": [{"kind": "change_money", "power": power, "amount": 1}],
        }
        for power in ("red", "blue")
    }
    gift = {"kind": "change_money", "power": "red", "amount": head_start}
    last_round = {"kind": "round", "value": 9}
    richest = {"kind": "all", "of": [last_round, {"kind": "leads", "measures": ["coins"]}]}
    return valley.changed(
        events={"gift": {"check": "game_start", "effects": [gift]}, **events},
        victory={"richest": {"when": richest}, "tie": {"result": "draw", "when": last_round}},
    )


def mirrored(extra_money=0):
    """Under the conquest rules, two homelands with three open fields between them."""
    values = {"home": 6, "rear": 2, "front": 2}
    fields = ("north", "centre", "south")
    areas, forces = {field: {"value": 3} for field in fields}, {}
    for power in ("red", "blue"):
        for place, value in values.items():
            areas[f"{power}-{place}"] = {"owner": power, "value": value}
            forces[f"{power}-{place}"] = f"{power} 2 infantry, 1 tank"
        areas[f"{power}-home"] |= {"capital_of": power, "bases": ["factory"]}
    more_land = {"kind": "areas", "value": 5}
    return ConquestScenario.model_validate(
        {
            "format": 1,
            "ruleset": "conquest",
            **CATALOGUES,
            "technologies": {},
            "options": {"neutrals": "free"},
            "powers": {"red": {"money": 10 + extra_money}, "blue": {"money": 10}},
            "areas": areas,
            "links": links_along(
                "red-home red-rear north blue-rear blue-home",
                "red-home red-front south blue-front blue-home",
                "red-rear centre blue-rear",
                "red-front centre blue-front",
            ),
            "forces": forces_from(forces),
            "victory": {
                "capital": {"check": "turn_end"},
                "land": {"when": {"kind": "all", "of": [{"kind": "round", "value": 4}, more_land]}},
            },
        }
    )
