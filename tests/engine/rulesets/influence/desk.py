"""A game of Spheres of Influence that a test lays out, and then plays from any step."""

import functools

import pytest

from engine.library import load
from engine.play.dice import Dice
from engine.play.log import Narrator
from engine.play.steps import Action, Refusal
from engine.registry import ruleset_of
from engine.rulesets.influence.aftermath.scoring import Score
from engine.rulesets.influence.aftermath.threat import Defend
from engine.rulesets.influence.board.position import LOCAL
from engine.rulesets.influence.turn.cards import Turn
from model.edits.values import set_value

EVERYONE = ("usa", "eu", "russia", "china")


@functools.cache
def spheres(*players):
    scenario = load("spheres-of-influence") if not players else spheres()
    for power in set(EVERYONE) - set(players or EVERYONE):
        scenario = set_value(scenario, ("powers", power, "non_player"), True)
    return scenario


class Desk:
    def __init__(self, scenario=None):
        self.scenario = scenario or spheres()
        self.game = ruleset_of(self.scenario).start(self.scenario, Dice(1))
        self.game.round = 1
        for player in self.game.position.players.values():
            player.points = 5

    def __getattr__(self, seat):
        return self.game.player(seat)

    def arena(self, region):
        return self.game.position.arenas[region]

    def _change(self, region, **changes):
        self.game.position.arenas[region] = self.arena(region)._replace(**changes)

    def cubes(self, region, open_slots=0, temporary=(), local=0, **counts):
        cubes = [power for power, count in {**counts, LOCAL: local}.items() for _ in range(count)]
        self._change(region, permanent=tuple(cubes), open_slots=open_slots, temporary=temporary)

    def armies(self, region, **counts):
        self._change(region, armies=counts)

    def offer(self, country):
        region = self.game.board.region_of[country]
        rest = [
            key for key in self.arena(region).offered + self.arena(region).pile if key != country
        ]
        self._change(region, offered=(country, rest[0]), pile=tuple(rest[1:]))

    def ally(self, seat, *countries):
        for country in countries:
            self.game.change_owner(country, seat)

    def run(self, *steps):
        self.game.stack = []
        self.game.push(*steps)
        self.game.advance()
        return self

    def turn(self, seat, *hand):
        self.game.player(seat).hand = hand
        return self.run(Turn(seat))

    def play(self, seat, card):
        return self.turn(seat, card).do("play", card)

    def do(self, verb, item="", count=1, at=None, origin=""):
        self.game.apply(Action(verb, item, count, (at,) if at else (), origin))
        narrator = Narrator(self.scenario, ruleset_of(self.scenario).all_phrases())
        self.log = [narrator.text(entry) for entry in self.game.log]
        return self

    def refused(self, *action, **details):
        with pytest.raises(Refusal) as refusal:
            self.do(*action, **details)
        return str(refusal.value)

    def choices(self, verb):
        """The item or the area of each option with this verb, with its highest count."""
        actions = (option.action for option in self.game.decision.options(self.game))
        return {each.item or each.path[0]: each.count for each in actions if each.verb == verb}

    def points(self):
        return {seat: player.points for seat, player in self.game.position.players.items()}

    def threat(self):
        """The VP that each loses, if nobody defends."""
        before = self.points()
        self.run(*map(Defend, before))
        while self.game.decision:
            self.do("done")
        return {seat: lost for seat, now in self.points().items() if (lost := before[seat] - now)}

    def score(self, round_number=3):
        """By the subject of each line, the VP of those who gain or lose any."""
        before, self.game.round = self.points(), round_number
        lines = self.run(Score()).game.position.sheets[-1].lines
        for seat, now in self.points().items():
            assert now - before[seat] == sum(line.points.get(seat, 0) for line in lines)
        return {
            line.subject: {seat: points for seat, points in line.points.items() if points}
            for line in lines
        }
