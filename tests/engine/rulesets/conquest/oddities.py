"""Strange scenarios, drawn at random, that have no errors and so must play."""

import json
import random
from dataclasses import replace

from engine.play.match import Match
from engine.play.saving import resume, save_position
from engine.registry import find_ruleset
from engine.rulesets.conquest.schema.options import ConquestOptions
from engine.rulesets.conquest.schema.scenario import PHASES, ConquestScenario
from engine.validation import forces as force_checks
from model.schema.introspection import describe_fields
from tests.engine.rulesets.conquest.table import CATALOGUES

RULESET = find_ruleset("conquest")
_ODD_ABILITIES = {
    "attack": [0, 1, 7],
    "defence": [0, 3],
    "move": [0, 1, 3],
    "cost": [None, 0, 1],
    "role": ["fights", "is_captured", "is_destroyed"],
    "dice": [2],
    "bombard": [2],
    "anti_air": [2],
    "airdrop": [3],
    "berths": [0, 3],
    "hold": [3],
    "deck": [1],
    "loan": [4],
    "limit": [2],
    "rocket_range": [2],
    "hits": [2, 3],
    "airlift": [1, 4],
    "missile_range": [1, 3],
    "missile_attack": [0, 6],
    **dict.fromkeys(["defends_first", "hunts_submarines", "cruise_missile"], (True,)),
    "resource_cost": [{"oil": 1}],
    "resource_upkeep": [{"oil": 1}],
    "upkeep": [1, 5],
    "defence_dice": [2],
    "only_for": [["power-0"]],
    "support": [[{"defence": 1, "count": 2}]],
    "terrain_attack": [{"rough": 2}],
    **dict.fromkeys(["strikes_first", "hits_aircraft", "escapes", "raids"], (True, False)),
    **dict.fromkeys(["blitzes", "lands_on_carriers"], (True, False)),
}


_ODD_BASES = {
    **dict.fromkeys(["produces", "repairs", "shipyard", "coastal"], (True,)),
    **dict.fromkeys(["land_range", "sea_range", "air_range", "output", "limit", "upkeep"], (1, 2)),
    "builds": [["infantry", "tank"], ["infantry", "transport", "fighter"]],
    "when_captured": ["is_razed"],
    "resource_cost": [{"oil": 1}],
    "cost": [0, 3],
}
_EFFECTS = [
    *({"kind": "truce", "mutual": mutual} for mutual in (True, False)),
    *({"kind": kind} for kind in ("surprise", "air_surprise", "toll_waiver")),
    *({"kind": "movement", "move": move} for move in (1, -1)),
    {"kind": "combat", "idle": True},
    {"kind": "combat", "attack": 2, "defence": -2},
    {"kind": "income", "resource": "oil", "amount": 2},
    {"kind": "income", "amount": -3, "percent": -50},
]


def odd_scenario(seed):
    draw = _Draw(seed)
    scenario = ConquestScenario.model_validate(draw.scenario())
    while error := next(_errors(scenario), None):
        scenario = error.fix.apply(scenario)
    return scenario


def _errors(scenario):
    problems = (*force_checks.problems(scenario), *RULESET.problems(scenario))
    return (problem for problem in problems if problem.severity == "error")


class _Draw(random.Random):
    def __init__(self, seed):
        super().__init__(seed)
        self.powers = [f"power-{number}" for number in range(self.randint(2, 4))]
        self.areas = [f"area-{number}" for number in range(self.randint(3, 12))]
        self.units = list(CATALOGUES["units"])

    def some(self, ids, share=0.3):
        return [each for each in ids if self.random() < share]

    def maybe(self, ids, share=0.5):
        return self.choice(list(ids)) if self.random() < share else None

    def scenario(self):
        return CATALOGUES | {
            "format": 1,
            "ruleset": "conquest",
            "options": self.options(),
            "sides": {"north": {}, "south": {}},
            "powers": {power: self.power() for power in self.powers},
            "terrains": {"rough": {"attack": -1, "defence": 1, "barred": self.some(self.units)}},
            "bases": {
                key: base | self.odd(_ODD_BASES, 0.15) for key, base in CATALOGUES["bases"].items()
            },
            "special_rules": {
                f"rule-{number}": self.rule() for number in range(self.randint(0, 4))
            },
            "link_types": CATALOGUES["link_types"] | {"ice": {"only_for": self.some(self.units)}},
            "resources": {"oil": {"income": 1, "stocked": True}},
            "units": {unit: self.unit(unit) for unit in self.units},
            "areas": {area: self.area() for area in self.areas},
            "links": {f"link-{number}": self.link() for number in range(2 * len(self.areas))},
            "forces": self.forces(),
            "sequence": self.sequence() if self.random() < 0.3 else [],
            "events": {f"event-{number}": self.event() for number in range(self.randint(0, 2))},
            "victory": {"capitals": {"when": {"kind": "capitals", "value": 2}}},
        }

    def options(self):
        chosen = {"die_sides": self.choice([2, 6, 6, 12])}
        for option in describe_fields(ConquestOptions).values():
            if option.type.form in ("switch", "choice"):
                chosen[option.name] = self.choice(option.type.values or [True, False])
            elif option.name.endswith(("_powers", "_for")):
                chosen[option.name] = self.some(self.powers)
        return chosen

    def odd(self, abilities, share):
        return {key: self.choice(abilities[key]) for key in self.some(abilities, share)}

    def rule(self):
        return {
            "effect": self.choice(_EFFECTS),
            "powers": self.some(self.powers),
            "against": self.some(self.powers),
            "units": self.some(self.units, self.choice([0, 0.5])),
            "areas": self.some(self.areas, self.choice([0, 0.5])),
            "first_round": self.choice([1, 1, 2]),
            "last_round": self.maybe([2]),
            "until": self.some([{"kind": "attacked"}]),
        }

    def power(self):
        return {
            "side": self.maybe(["north", "south"], 0.7),
            "money": self.choice([None, 0, 60]),
            "bid": self.choice([0, 0, 14]),
            "lends_to": self.some(self.powers),
            "technologies": self.some(CATALOGUES["technologies"], 0.2),
        }

    def unit(self, unit):
        hits = {"hits": 2} if self.random() < 0.2 else {}
        return CATALOGUES["units"][unit] | hits | self.odd(_ODD_ABILITIES, 0.08)

    def area(self):
        kind = self.choice(["land", "land", "sea"])
        return {
            "kind": kind,
            "owner": self.maybe(self.powers, 0.8 if kind == "land" else 0.2),
            "terrain": self.maybe(["rough"], 0.2),
            "capital_of": self.maybe(self.powers, 0.3),
            "home_of": self.maybe(self.powers, 0.2),
            "neutral": self.maybe(["toll", "free", "impassable"]),
            "bases": self.some(CATALOGUES["bases"], 0.4),
            "resources": dict.fromkeys(self.some(["oil"]), 1),
            "value": self.randint(0, 9),
            "scenery": self.random() < 0.05,
        }

    def link(self):
        link = {"between": self.sample(self.areas, 2)}
        canal = {"types": ["canal"], "controlled_by": self.some(self.areas, 0.2)}
        link |= {"types": self.some(["ice"], 0.1)}
        return link | canal if self.random() < 0.1 else link

    def forces(self):
        forces = {}
        for number in range(5 * len(self.areas)):
            ships = [key for key in forces if forces[key]["unit"] in ("transport", "carrier")]
            ship = self.maybe(ships, 0.2) if ships else None
            forces[f"force-{number}"] = {
                "power": self.maybe(self.powers, 0.93),
                "unit": self.choice(self.units),
                "count": self.randint(1, 2),
                "damage": self.choice([0, 0, 1]),
                **({"aboard": ship} if ship else {"area": self.choice(self.areas)}),
            }
        return forces

    def sequence(self):
        steps = [{"power": power, "phase": phase} for power in self.powers for phase in PHASES]
        return self.choices(steps, k=len(steps))

    def event(self):
        power, areas = self.maybe(self.powers, 0.8), self.sample(self.areas, 2)
        units = dict.fromkeys(self.some(self.units), 2)
        effects = [
            {"kind": "place_units", "power": power, "units": units, "areas": areas},
            {"kind": "change_owner", "power": power, "areas": areas},
        ]
        return {
            "check": self.choice(["turn_end", "phase_start"]),
            "repeat": True,
            "effects": self.some(effects, 0.6),
        }


def play_and_check(scenario, seed, bots, rounds):
    """Invariants after every action. Now and then, saving and the ends of each option's range."""
    match, chance = Match(scenario, seed, bots, rounds), random.Random(seed)
    game = match.game
    for _ in match.moves():
        assert not list(game.broken_invariants())
        if game.decision and chance.random() < 0.1:
            resumed = resume(scenario, json.loads(json.dumps(save_position(game))))
            assert (resumed.position, resumed.stack) == (game.position, game.stack)
            assert game.decision.prompt(game)
            assert game.view().areas.keys() == scenario.areas.keys()
            for option in game.decision.options(game):
                for count in {option.least, option.action.count}:
                    game.copy().apply(replace(option.action, count=count))
    assert game.outcome
