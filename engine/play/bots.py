"""Bots answer decisions with ordinary actions, and see only what their seat may see."""

import random
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, Generic

from engine.play.game import Game
from engine.play.steps import Action, AnyGame, Decision

DEFAULT_BOT = "standard"


class Bot(ABC, Generic[AnyGame]):
    """One bot plays one seat. Among people, a new one may take over at any decision."""

    def __init__(self, seat: str, chance: random.Random) -> None:
        self.seat = seat
        self.chance = chance

    @abstractmethod
    def choose(self, game: AnyGame, decision: Decision[AnyGame]) -> Action:
        """`game` is the bot's own copy, with dice that tell nothing about the real ones."""


class RandomBot(Bot[Game[Any, Any]]):
    def choose(self, game: Game[Any, Any], decision: Decision[Game[Any, Any]]) -> Action:
        option = self.chance.choice(list(decision.options(game)))
        most = option.action.count
        return replace(option.action, count=self.chance.randint(min(option.least, most), most))
