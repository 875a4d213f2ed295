"""Winning countries over."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.steps import Action, Step
from engine.rulesets.crisis.board.relations import (
    controlled,
    interests,
    is_ungarrisoned_country,
    opposes,
    resistance,
)
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.decisions import DONE, Menu
from engine.rulesets.crisis.military.retreats import evict
from engine.rulesets.crisis.politics.civil_wars import is_in_civil_war
from engine.rulesets.crisis.politics.control import take_control
from engine.rulesets.crisis.rolling import check, in_words, passed


def courting_refusal(game: World, power: str, area: str) -> str:
    """Interest aside."""
    if not is_ungarrisoned_country(game, area):
        return "Only a country that has no garrison can be courted."
    controller = game.owner(area)
    if controller and not opposes(game, power, controller):
        return "Your own ideology controls that country."
    return "That country is in a civil war." if is_in_civil_war(game, area) else ""


def courtable(game: World, power: str) -> Iterator[str]:
    within = interests(game, power).difference(controlled(game, power))
    lands = filter(within.__contains__, game.board.lands)
    return (area for area in lands if not courting_refusal(game, power, area))


def diplomacy_modifier(game: World, power: str, area: str) -> int:
    rules = game.options
    bonus = rules.winner_bonus if game.position.favours.get(area) == power else 0
    return bonus - resistance(game, area) - (rules.rival_penalty if game.owner(area) else 0)


def court(game: World, power: str, area: str) -> None:
    check(game, power, diplomacy_modifier(game, power, area), DiplomacyResult(power, area))


@dataclass(frozen=True)
class DiplomacyResult(Step[World]):
    name = "diplomacy_result"
    power: str
    area: str

    def run(self, game: World) -> None:
        kind = "diplomacy_won" if passed(game) else "diplomacy_failed"
        game.note(kind, power=self.power, area=self.area, roll=in_words(game.position.throws[0]))
        if passed(game):
            take_control(game, self.power, self.area)
            evict(game)


@dataclass(frozen=True)
class FreeDiplomacy(Menu):
    name = "free_diplomacy"
    rule = "diplomacy"
    among: tuple[str, ...] | None = None
    """The home areas of a power that has surrendered. Otherwise, its interests."""

    def prompt(self, game: World) -> str:
        return "You may attempt diplomacy without playing a flag."

    def actions(self, game: World) -> Iterator[Action]:
        for area in courtable(game, self.seat) if self.among is None else self.among:
            if not courting_refusal(game, self.seat, area):
                yield Action("diplomacy", path=(area,))
        yield DONE

    def label(self, game: World, action: Action) -> str:
        return game.board.name(action.path[0]) if action.path else "Pass"

    def perform(self, game: World, action: Action) -> None:
        if action.path:
            court(game, self.seat, action.path[0])
