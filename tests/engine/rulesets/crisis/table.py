"""A table for trying the rules: a small world, set up in a line, with scripted dice.

The world, in which = is a black arrow, and capitals are in capitals:

    LONDON ~ north-sea ~ atlantic ~ far-ocean ~ tropic-sea ~ indies (a British colony)
                 |          |
    normandy - PARIS - lorraine - ruhr - BERLIN - poland - MOSCOW - steppe - east - west - south
                                   |        |        |
                       ROME - alps(adverse) czech ----+
                        = sicily                       desert (restricted) lies beyond Rome
"""

import functools
from collections import Counter

from engine.library import load
from engine.play.dice import Dice
from engine.play.steps import Action
from engine.rulesets.crisis.board.position import Chit, Unit
from engine.rulesets.crisis.board.relations import score
from engine.rulesets.crisis.board.setup import starting_position
from engine.rulesets.crisis.board.world import POLITICS
from engine.rulesets.crisis.game import CrisisGame
from engine.rulesets.crisis.military.offensives import take_military_actions
from engine.rulesets.crisis.politics.flags import PlayFlag
from engine.rulesets.crisis.schema.powers import STANDINGS
from engine.rulesets.crisis.schema.scenario import VICTORY_RULES, CrisisScenario
from engine.rulesets.crisis.turn.cup import CRISIS, PlayCounter

world_of_1933 = functools.cache(lambda: load("crisis-1933"))

MIX = {
    "infantry": 8,
    "fortress": 2,
    "fleet": 4,
    "submarine": 2,
    "air-force": 5,
    "logistics": 2,
    "upgrade": 2,
}
LINKS = """
london-north_sea north_sea-atlantic atlantic-far_ocean far_ocean-tropic_sea tropic_sea-indies
north_sea-normandy north_sea-ruhr atlantic-normandy normandy-paris paris-lorraine lorraine-ruhr
ruhr-berlin berlin-poland poland-moscow berlin-czech czech-poland ruhr-alps alps-rome rome-desert
desert-oasis moscow-steppe steppe-east east-west west-south north_sea-straits straits-baltic
straits-berlin baltic-poland atlantic-island rome-sicily:black london-normandy:green
czech-alps:red
"""


def _power(side, effectiveness=2, **fields):
    levels = {level: {"effectiveness": effectiveness, "pool_limit": 0} for level in STANDINGS}
    return {"side": side, "levels": levels, "mix": MIX, **fields}


def _home(power, **fields):
    return {"owner": power, "home_of": power, **fields}


def _capital(power, **resources):
    return _home(power, capital_of=power, resources={"industry": 1, **resources})


@functools.cache
def small_world():
    real, links = world_of_1933(), {}
    for word in LINKS.split():
        ends, _, arrow = word.partition(":")
        types = {"black": ["black-arrow"], "green": ["green-arrow"], "red": ["red-border"]}
        between = [end.replace("_", "-") for end in ends.split("-")]
        links[ends] = {"between": between, "types": types.get(arrow, [])}
    seas = ("north-sea", "atlantic", "far-ocean", "tropic-sea", "baltic")
    areas = {
        "berlin": _capital("germany"),
        "ruhr": _home("germany", resources={"industry": 1, "natural": 1}),
        "rome": _capital("italy"),
        "sicily": _home("italy"),
        "desert": _home("italy", colony=True, terrain="desert"),
        "oasis": {"owner": "italy", "resources": {"natural": 1}},
        "moscow": _capital("ussr"),
        "steppe": _home("ussr"),
        "paris": _capital("france"),
        "lorraine": _home("france", resources={"natural": 1}),
        "normandy": _home("france"),
        "london": _capital("uk"),
        "indies": _home("uk", colony=True, resources={"natural": 1}),
        "czech": {"owner": "france", "resistance": 1},
        "poland": {"resistance": 2, "resources": {"limited-natural": 1}},
        "alps": {"terrain": "mountains"},
        "island": {},
        "straits": {"kind": "mixed"},
        **{key: {"divided": True} for key in ("east", "west", "south")},
        **{sea: {"kind": "sea"} for sea in seas},
    }
    kept = ("terrains", "bases", "resources", "units", "link_types")
    return CrisisScenario.model_validate(
        {
            "format": 1,
            "ruleset": "crisis",
            **{name: getattr(real, name) for name in kept},
            "sides": {
                "fascism": {"aggressor": True},
                "communism": {},
                "democracy": {"status_quo": True},
            },
            "powers": {
                "germany": _power("fascism", provokes=["france", "uk"], flags_per_turn=2),
                "italy": _power("fascism", 1, provokes=["france"]),
                "ussr": _power("communism"),
                "france": _power("democracy", 1, surrender_modifier=1, provokes=["germany"]),
                "uk": _power("democracy"),
            },
            "areas": areas,
            "links": links,
            "victory": VICTORY_RULES,
        }
    )


def with_changes(scenario, areas=None, powers=None, sides=None, **options):
    def changed(items, changes):
        return {**items, **{key: items[key].changed(**new) for key, new in (changes or {}).items()}}

    return scenario.changed(
        areas=changed(scenario.areas, areas),
        powers=changed(scenario.powers, powers),
        sides=changed(scenario.sides, sides),
        options=scenario.options.changed(**options),
    )


class Table:
    """`units` reads "germany infantry berlin, - minor-army poland"; `wars` "germany-france"."""

    def __init__(self, units="", wars="", allies="", scenario=None, **changes):
        scenario = scenario or small_world()
        scenario = with_changes(scenario, **changes) if changes else scenario
        self.game = game = CrisisGame(scenario, starting_position(scenario), Dice(0, []))
        self.position, self.log, game.round = game.position, [], 1
        for entry in filter(str.strip, units.split(",")):
            power, unit, area = entry.split()
            game.put(area, Unit(None if power == "-" else power, unit))
        self.position.wars = tuple(tuple(sorted(war.split("-"))) for war in wars.split())
        self.position.alliances = tuple(tuple(sorted(each.split("-"))) for each in allies.split())
        self.position.war_status = "limited_war" if wars else self.position.war_status
        game.forget(POLITICS)

    def roll(self, dice):
        """Scripts these, such as "66 21"."""
        self.game.dice.script += [int(die) for die in dice.replace(" ", "")]

    def run(self, *steps, dice=""):
        self.roll(dice)
        self.game.log = []
        self.game.push(*steps)
        self.game.advance()
        return self._settle()

    def do(self, verb, item="", *path, detail="", count=1, dice=""):
        self.roll(dice)
        self.game.apply(Action(verb, item, count, path, detail))
        return self._settle()

    def _settle(self):
        self.log += self.game.log
        assert self.game.dice.script == [], "the rules rolled fewer dice than expected"
        assert list(self.game.broken_invariants()) == []
        return self

    def flag(self, power, verb, target="", dice=""):
        self.run(PlayFlag(power))
        if verb == "diplomacy":
            return self.do(verb, "", target, dice=dice)
        return self.do(verb, detail=target, dice=dice)

    def counter(self, chit, dice=""):
        """Plays it as if drawn, and stops before the next draw."""
        self.position.in_hand = chit
        self.position.cup += (CRISIS,)
        self.roll(dice)
        self.game.log = []
        PlayCounter().run(self.game)
        del self.game.stack[0]
        self.game.advance()
        return self._settle()

    def actions(self, power, count=1):
        take_military_actions(self.game, power, count)
        return self.run()

    def stage(self, power, kind, target, actions=1, victim=""):
        return self.actions(power, actions).do(kind, "", target, detail=victim)

    def attack(self, power, target, dice="", kind="campaign", actions=1, victim=""):
        """With everything that can join, and with no support for the defence."""
        self.stage(power, kind, target, actions, victim)
        while joining := [action for action in self.offered if action.item]:
            self.game.apply(joining[0])
        return self.launch(dice)

    def launch(self, dice=""):
        self.roll(dice)
        self.game.apply(Action("done"))
        if self.asked[1] == "support":
            self.log += self.game.log
            self.game.apply(Action("done"))
        return self._settle()

    def finish(self, dice=""):
        """Declines to regroup, and lets units retreat where they would."""
        self.roll(dice)
        while self.asked[1] in ("regroup", "retreat"):
            self.game.apply(Action("done"))
            self.log += self.game.log
        self.game.log = []
        return self._settle()

    @property
    def asked(self):
        decision = self.game.decision
        return (decision.seat, decision.name) if decision else (None, None)

    @property
    def offered(self):
        return [option.action for option in self.game.decision.options(self.game)]

    def targets(self, verb, item=""):
        chosen = (each for each in self.offered if each.verb == verb and item in ("", each.item))
        return {action.path[-1] if action.path else action.detail for action in chosen}

    def at(self, area):
        return sorted(unit.type for unit in self.game.units_in(area))

    def markers(self, kind="flag"):
        """How many each power has in the cup."""
        return dict(Counter(chit.power for chit in self.position.cup if chit.kind == kind))

    def noted(self, kind):
        return [entry.details for entry in self.log if entry.kind == kind]

    def dice_rolled(self):
        """For each combat so far: each side's number of dice."""
        rolls = zip(self.noted("attack_roll"), self.noted("defence_roll"), strict=True)
        return [(len(attack["rolls"]), len(defence["rolls"])) for attack, defence in rolls]

    def results(self):
        kinds = ("combat_won", "combat_lost", "combat_tied")
        told = (entry.details for entry in self.log if entry.kind in kinds)
        return [(details["attack"], details["defence"]) for details in told]

    def score(self, power):
        return score(self.game, power)

    def card(self, power):
        return self.game.card(power)

    def mark(self, power, **changes):
        self.game.mark(power, **changes)
        return self


def flag(power):
    return Chit("flag", power)


def pool_limit(limit, **fields):
    """Changes to a power, for `Table(powers=...)`."""
    return {"levels": {level: {"pool_limit": limit} for level in STANDINGS}, **fields}
