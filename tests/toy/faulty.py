"""The toy rules, with bots that go wrong in round 2 of about one game in four."""

import os
import time
from typing import ClassVar

from tests.toy.ruleset import GreedyBot, ToyRuleset


def _spin():
    while True:
        pass


def _bot_that(goes_wrong):
    class FaultyBot(GreedyBot):
        def choose(self, game, decision):
            if (game.round, self.seat) == (2, "red") and self.chance.random() < 0.25:
                goes_wrong()
            return super().choose(game, decision)

    return FaultyBot


class FaultyRuleset(ToyRuleset):
    title = "Faulty"
    bots: ClassVar = {
        "standard": GreedyBot,
        "raises": _bot_that(lambda: 1 / 0),
        "spins": _bot_that(_spin),
        "sleeps": _bot_that(lambda: time.sleep(600)),
        "dies": _bot_that(lambda: os._exit(9)),
    }
