"""A small test map, and a way to play on it with scripted dice.

Red and Green are allies against Blue. Every land area but `neutral` lies on the sea below it.

    ally - home - march - border - rear - throne      `neutral` touches march and border,
       \\   /        |         \\    /        |         and Blue's `isle` lies in mid.
       west ------- mid ------- east ------ far
"""

from itertools import pairwise

import pytest

from engine.library import load, templates
from engine.play.dice import Dice
from engine.play.menu import DONE
from engine.play.rounds import begin
from engine.play.steps import Action, Refusal
from engine.registry import ruleset_of
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model.files.scenario_file import to_data

HIT, MISS = 1, 6

_TEMPLATE = to_data(load(templates()["classic"]))
CATALOGUES = {
    name: _TEMPLATE[name]
    for name in ("terrains", "bases", "resources", "units", "link_types", "technologies")
}
CATALOGUES["units"] |= {
    "paratroop": {"attack": 1, "defence": 2, "cost": 5, "limit": 1, "airdrop": 2},
    "cargo": {"attack": 0, "defence": 0, "move": 0, "cost": 5, "loan": 5, "role": "is_destroyed"},
}
_MAP = {
    "format": 1,
    "ruleset": "conquest",
    **CATALOGUES,
    "sides": {"allies": {}},
    "powers": {
        "red": {"side": "allies", "money": 30},
        "blue": {"money": 30},
        "green": {"side": "allies", "money": 30},
    },
    "areas": {
        "ally": {"owner": "green", "capital_of": "green", "bases": ["factory"], "value": 6},
        "home": {"owner": "red", "capital_of": "red", "bases": ["factory"], "value": 8},
        "march": {"owner": "red", "value": 2},
        "border": {"owner": "blue", "value": 3},
        "rear": {"owner": "blue", "value": 2},
        "throne": {"owner": "blue", "capital_of": "blue", "bases": ["factory"], "value": 8},
        "isle": {"owner": "blue", "value": 1},
        "neutral": {"value": 3},
        **{sea: {"kind": "sea"} for sea in ("west", "mid", "east", "far")},
    },
}
_ROUTES = (
    "ally home march border rear throne far east mid west home",
    "ally west",
    "march neutral border east rear",
    "march mid isle",
)


def merged(base, changes):
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: merged(base.get(key), value) for key, value in changes.items()}


def links_along(*routes):
    pairs = (pair for route in routes for pair in pairwise(route.split()))
    return {f"{first}-{second}": {"between": [first, second]} for first, second in pairs}


def forces_from(chart):
    """From {"mid": "red 1 transport + 2 infantry, blue 1 submarine"}. A plus means aboard."""
    forces = {}
    for area, text in chart.items():
        power = None
        for stack in text.split(", "):
            place = {"area": area}
            for part in stack.split(" + "):
                *owner, count, unit = part.split()
                power = owner[0] if owner else power
                force_id = f"force-{len(forces)}"
                forces[force_id] = {"unit": unit, "count": int(count), **place}
                forces[force_id]["power"] = None if power == "nobody" else power
                place = place if "aboard" in place else {"aboard": force_id}
    return forces


def scenario_with(forces=None, **changes):
    data = _MAP | {"links": links_along(*_ROUTES), "forces": forces_from(forces or {})}
    return ConquestScenario.model_validate(merged(data, changes))


def action(verb, item="", count=1, path="", detail=""):
    return Action(verb, item, count, tuple(path.split()), detail)


class Table:
    """Any die that a test has not scripted is an error, as is a scripted one left unrolled."""

    def __init__(self, forces=None, scenario=None, at="combat_move", **changes):
        self.scenario = scenario or scenario_with(forces, **changes)
        self.game = ruleset_of(self.scenario).start(self.scenario, Dice(0, script=[]))
        begin(self.game, max_rounds=20)
        self.log = list(self.game.log)
        if at:
            self.skip_to(at)

    @property
    def position(self):
        return self.game.position

    def apply(self, chosen, dice=()):
        self.game.dice.script += dice
        self.game.apply(chosen)
        self.log += self.game.log
        assert not list(self.game.broken_invariants())
        return self

    def do(self, *words, dice=(), **named):
        return self.apply(action(*words, **named), dice)

    def move(self, unit, count, path, detail="", dice=()):
        return self.do("move", unit, count, path, detail, dice=dice)

    def done(self, *dice):
        return self.apply(DONE, dice)

    def refuses(self, *words, **named):
        """The name of the rule that the action breaks."""
        before = self.position.copy(), list(self.game.stack)
        with pytest.raises(Refusal) as refusal:
            self.game.apply(action(*words, **named))
        assert (self.position, self.game.stack) == before
        return refusal.value.rule

    def options(self, verb=None):
        listed = [option.action for option in self.game.decision.options(self.game)]
        return [each for each in listed if verb in (None, each.verb)]

    def skip_to(self, phase, power="red"):
        while (self.position.phase, self.position.acting) != (phase, power):
            self.done()
        return self

    def next_round(self, phase="combat_move", power="red"):
        current = self.game.round
        while self.game.round == current:
            self.done()
        return self.skip_to(phase, power)

    def fight(self, *dice):
        """End the move and fight every battle to its end, with the default losses."""
        self.done(*dice)
        while self.position.battle:
            self.apply(DONE if DONE in self.options() else self.options()[0])
        assert not self.game.dice.script
        return self

    def units(self, area, power=None):
        counts = {}
        for owner, unit, count in self.game.unit_counts(area):
            if power in (None, owner):
                counts[unit] = counts.get(unit, 0) + count
        return counts

    def owner(self, area):
        return self.game.owner(area)

    def money(self, power):
        return self.position.money[power]

    def noted(self, kind):
        return [entry.details for entry in self.log if entry.kind == kind]

    def needs(self, stage):
        """For each volley of that kind so far, what its dice needed."""
        return [details["needs"] for details in self.noted(f"fire_{stage}")]


def special(kind, powers="red", effect=None, **rule):
    """The changes that give a scenario one special rule."""
    record = {"effect": {"kind": kind, **(effect or {})}, "powers": powers.split(), **rule}
    return {"special_rules": {kind: record}}
