"""A proving ground with the template's counters, on which single steps are played with set dice.

It is 7 hexes wide and 26 long. 0410 lies beside 0409, 0411, 0310, 0311, 0510 and 0511. Blue holds
rows 1 to 10 and Red the rest, and each has a capital, at 0401 and 0426, that supplies all of it.
"""

import functools
from dataclasses import dataclass
from itertools import pairwise

import pytest

from engine import library
from engine.play.dice import Dice
from engine.play.menu import DONE, Menu
from engine.play.steps import Action, Refusal
from engine.registry import find_schema, ruleset_of
from engine.rulesets.operational.sequence import BeginPhase
from engine.rulesets.operational.supply.lines import Lines
from model.files.scenario_file import from_text

COLUMNS, ROWS = 7, 26
SHORT_NAMES = {
    "panzer": "armoured_corps",
    "infantry": "infantry_corps",
    "rifle": "rifle_corps",
    "army": "rifle_army",
    "mech": "mechanised_corps",
    "cavalry": "cavalry_corps",
    "hq": "headquarters",
    "stuka": "ground_attack",
}
SMALL = {"size": "small", "steps": [{"attack": 1, "defence": 1, "movement": 3}]}
MORE_TYPES = {
    "division": SMALL,
    "paras": SMALL | {"is_airborne": True, "is_air_mobile": True},
    "partisans": SMALL | {"is_partisan": True},
    "lorries": {"mobility": "motorised", "steps": [{"attack": 3, "defence": 3, "movement": 3}]},
    "army_hq": {"role": "headquarters", "is_strategic": False},
    "detachment": {"role": "partisan_detachment"},
    "leader": {"role": "government"},
    "fleet": {"element": "sea", "strike": 1},
    "ace": {"element": "air", "air_strength": 4},
    "transport": {"element": "air", "air_class": "transport", "carries_cargo": True},
    "heavy": {"element": "air", "air_class": "heavy_bomber", "bomb": 1, "range": "medium"},
}
CITY = {"terrain": "city"}
SUPPLY_CITY = {"bases": ["supply_city"]}
NO_CAPITAL = {"capital_of": None, "bases": []}


@functools.cache
def _ground():
    path = library.templates()["operational"]
    text = path.read_text(encoding="utf-8")
    catalogues = text[text.index("terrains:") : text.index("areas:")]
    owners = "".join(f"        {('b ' if row < 10 else 'r ') * COLUMNS}\n" for row in range(ROWS))
    scenario = from_text(
        "format: 1\nruleset: operational\nmap: {width: 700, height: 2300}\n"
        f"grid: {{columns: {COLUMNS}, rows: {ROWS}, left: 24, top: 24}}\n"
        f"powers: {{blue: {{name: Blue}}, red: {{name: Red}}}}\n{catalogues}"
        f"hexes:\n  layers:\n    owner:\n      key: {{b: blue, r: red}}\n      rows: |\n{owners}",
        path,
        find_schema,
    )
    return changed(
        scenario,
        units=MORE_TYPES,
        bases={"depot": {"is_supply_city": True, "radius": 99}},
        areas={
            "0401": {"capital_of": "blue", "bases": ["depot"]},
            "0426": {"capital_of": "red", "bases": ["depot"]},
        },
    )


def changed(scenario, **changes):
    """Items and records are changed field by field, and new items added."""
    for name, change in changes.items():
        now = getattr(scenario, name)
        if hasattr(now, "changed"):
            changes[name] = now.changed(**change)
        elif isinstance(change, dict):
            items = {
                key: now[key].changed(**new) if key in now else new for key, new in change.items()
            }
            changes[name] = {**now, **items}
    return scenario.changed(**changes)


def column(first, last, number=4):
    return [f"{number:02}{row:02}" for row in range(first, last + 1)]


def along(kind, hexes):
    return [(kind, *ends) for ends in pairwise(hexes)]


def sea(hexes, **more):
    return {key: {"kind": "sea", "owner": None, **more} for key in hexes}


def force(power, text):
    """As "panzer 0410 steps_lost=1", with a box in place of the hex if it is off the map."""
    unit, place, *more = text.split()
    where = {"area" if place.isdigit() else "box": place}
    extras = dict(each.split("=") for each in more)
    return {"power": power, "unit": SHORT_NAMES.get(unit, unit), **where, **extras}


def scenario_of(blue=(), red=(), sides=(), **changes):
    """Blue's forces are b1, b2 and so on, and Red's r1, r2."""
    forces = {
        f"{power[0]}{number}": force(power, text)
        for power, texts in (("blue", blue), ("red", red))
        for number, text in enumerate(texts, 1)
    }
    links = {
        f"link-{number}": {"between": ends, "kind": "border", "types": [kind]}
        for number, (kind, *ends) in enumerate(sides)
    }
    return changed(_ground(), forces=forces, **({"links": links} if links else {}), **changes)


@dataclass(frozen=True)
class Rest(Menu):
    """Where a test's steps come to an end."""

    name = rule = "rest"
    asks_always = True

    def prompt(self, game):
        return "Rest."

    def actions(self, game):
        return [DONE]

    def label(self, game, action):
        return "Rest"

    def perform(self, game, action):
        game.push(self)


class Field:
    def __init__(self, blue=(), red=(), weather="clear", **changes):
        self.scenario = scenario_of(blue, red, **changes)
        self.game = ruleset_of(self.scenario).start(self.scenario, Dice(0, []))
        self.position = self.game.position
        self.game.round, self.position.acting, self.position.weather[""] = 1, "blue", weather
        self.log = []

    def __getitem__(self, unit_id):
        return self.position.units[unit_id]

    def _rolling(self, dice, play):
        self.game.dice.script, self.game.log = list(dice), []
        play()
        self.log += self.game.log
        assert self.game.dice.script == [], "fewer dice were rolled than expected"
        assert list(self.game.broken_invariants()) == []
        return self

    def run(self, *steps, dice=()):
        self.game.stack, self.position.spent = [], {}
        self.game.push(*steps, Rest("blue"))
        return self._rolling(dice, self.game.advance)

    def phase(self, name, power="blue", dice=()):
        self.position.acting = power
        return self.run(BeginPhase(power, name), dice=dice)

    def special(self, power="blue"):
        return self.phase("special_movement", power)

    def regular(self, power="blue"):
        return self.phase("regular_movement", power)

    @property
    def asked(self):
        return self.game.decision.name

    def actions(self, verb, item=None):
        listed = (option.action for option in self.game.decision.options(self.game))
        return [each for each in listed if each.verb == verb and item in (None, each.item)]

    def targets(self, verb, item=None):
        return {action.path[-1] for action in self.actions(verb, item)}

    def items(self, verb):
        return {action.item for action in self.actions(verb)}

    def do(self, verb, item="", to=None, detail=None, count=1, dice=()):
        """One of the listed actions."""
        action, *_ = (
            each
            for each in self.actions(verb, item)
            if to in (None, *each.path[-1:]) and detail in (None, each.detail)
        )
        counted = Action(verb, item, count, action.path, action.detail)
        return self._rolling(dice, lambda: self.game.apply(counted))

    def done(self, dice=()):
        return self._rolling(dice, lambda: self.game.apply(DONE))

    def refusal(self, verb, item="", *path, detail="", count=1):
        with pytest.raises(Refusal) as refused:
            self.game.apply(Action(verb, item, count, path, detail))
        return refused.value.reason

    def declare(self, target, *attackers, power="blue"):
        self.phase("combat", power)
        for attacker in attackers:
            self.do("attack", attacker, target)
        return self

    def fight(self, target, *attackers, dice):
        return self.declare(target, *attackers).done(dice)

    def planned(self, target):
        return self.game.planned_battle(target)

    def shifts(self, target):
        return dict(self.planned(target).shifts)

    def said(self, kind):
        return [details for each, details in self.log if each == kind]

    @property
    def column(self):
        """Of the latest battle."""
        return self.said("combat_die")[-1]["column"]

    def lines(self, power="blue"):
        return Lines(self.game, power)

    def supply(self, unit_id):
        return self.lines(self[unit_id].power).state_of(self[unit_id])

    def is_supplied(self, city, power="blue"):
        return bool(self.lines(power).headquarters_sites & self.game.board.bit(city))

    def points(self, power="blue"):
        return tuple(self.position.points[power])

    def types_in(self, area):
        return sorted(unit.type for unit in self.game.stack_in(area))


def strengths(attack, defence, **more):
    """Changes that give the types "a" and "d", of two steps each, these strengths."""

    def kind(strength):
        return {"steps": [{"attack": strength, "defence": strength}, {}]}

    return {"units": {"a": kind(attack), "d": kind(defence)}, **more}


def purse(power="blue", **points):
    return {power: {"points": points}}


def port_map(port="minor_port"):
    """Blue's port at 0220 has only the sea, down the west side, to its major port at 0201."""
    return {
        "areas": sea(column(1, 26, 1))
        | {"0201": {"bases": ["major_port"], "edge_of": "blue"}, "0401": NO_CAPITAL}
        | {"0220": {"bases": [port], "owner": "blue"}}
    }
