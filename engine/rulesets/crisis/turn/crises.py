"""The events of the crisis table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.play.steps import Step
from engine.rulesets.crisis.board.counters import gain
from engine.rulesets.crisis.board.relations import (
    enemies,
    ideology_score,
    is_country,
    is_ungarrisoned_country,
)
from engine.rulesets.crisis.board.routes import intact_resources
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.military.retreats import evict
from engine.rulesets.crisis.politics.civil_wars import break_out, resolve_all
from engine.rulesets.crisis.politics.diplomacy import FreeDiplomacy, courtable
from engine.rulesets.crisis.politics.flags import PoliticalResult
from engine.rulesets.crisis.politics.stability import StabilityTest
from engine.rulesets.crisis.rolling import SIDES, check, in_words, passed
from engine.rulesets.crisis.schema.tables import CrisisKind, CrisisRow
from engine.rulesets.crisis.turn.order import increasing_order

HEADLINES: Mapping[CrisisKind, str] = {
    "nothing": "it blows over",
    "every_power_tests_stability": "every power tests its stability",
    "power_tests_stability": "unrest in one power",
    "belligerent_tests_stability": "unrest in a power at war",
    "civil_war": "civil war",
    "weak_government": "a weak government",
    "country_defects": "a country tries to break away",
    "power_gains_flag": "a political opening",
    "belligerent_gains_offensive": "a military opening",
    "aggressor_diplomacy": "an aggressor makes demands",
    "trailing_power_gains_flag": "the trailing ideology rallies",
    "resource_damaged": "sabotage",
    "civil_wars_resolved": "the civil wars flare up",
    "free_propaganda": "a wave of patriotism",
    "resource_found": "a resource is discovered",
}


def resolve_crisis(game: World) -> None:
    total = sum(game.dice.rolls(2, SIDES))
    row = next(row for row in game.scenario.crisis_table if row.roll == total)
    kind = row.peace if game.position.war_status == "peace" else row.war
    game.note("crisis", roll=total, headline=HEADLINES[kind], event=kind)
    if kind == "every_power_tests_stability":
        game.push(*(StabilityTest(power, "crisis") for power in increasing_order(game)))
    elif kind == "civil_wars_resolved":
        resolve_all(game)
    elif kind != "nothing":
        if eligible := _eligible(game, kind):
            _strike(game, kind, _target(game, kind, row, eligible))
        else:
            game.note("crisis_passes")


def _target(game: World, kind: CrisisKind, row: CrisisRow, eligible: list[str]) -> str:
    position = game.position
    if kind == "civil_war" and row.prefers and row.roll not in position.preferences_used:
        position.preferences_used += (row.roll,)
        if row.prefers in eligible:
            return row.prefers
    return game.pick(eligible)


def _permanent(game: World, area: str) -> list[str]:
    return [each for each in intact_resources(game, area) if each not in game.board.limited]


def _discoverable(game: World) -> list[str]:
    return sorted(game.board.limited - game.board.industrial)


def _eligible(game: World, kind: CrisisKind) -> list[str]:
    """The countries or the powers that it can strike."""
    board, position, powers = game.board, game.position, game.active_powers()
    countries: Mapping[CrisisKind, Callable[[str], object]] = {
        "civil_war": lambda area: (
            is_ungarrisoned_country(game, area)
            and area not in (*position.civil_wars, *board.divided)
        ),
        "country_defects": lambda area: game.owner(area) and is_ungarrisoned_country(game, area),
        "resource_damaged": lambda area: _permanent(game, area),
        "resource_found": lambda area: _discoverable(game),
    }
    if kind in countries:
        return [area for area in board.lands if is_country(game, area) and countries[kind](area)]
    match kind:
        case "belligerent_tests_stability" | "belligerent_gains_offensive":
            return [power for power in powers if enemies(game, power)]
        case "aggressor_diplomacy":
            return [
                each for each in powers if game.is_aggressor(each) and any(courtable(game, each))
            ]
        case "trailing_power_gains_flag":
            scores = {power: ideology_score(game, board.ideology[power]) for power in powers}
            return [power for power in powers if scores[power] == min(scores.values())]
        case "free_propaganda":
            return [power for power in powers if game.card(power).instability]
    return powers


def _strike(game: World, kind: CrisisKind, target: str) -> None:
    position = game.position
    match kind:
        case "power_tests_stability" | "belligerent_tests_stability":
            game.push(StabilityTest(target, "crisis"))
        case "civil_war":
            break_out(game, target)
        case "weak_government":
            game.mark(target, weakness=game.card(target).weakness + game.options.weak_government)
            game.note("weakened", power=target, dice=game.effectiveness(target))
        case "country_defects":
            check(game, game.owner(target) or "", 0, DefectionResult(target))
        case "power_gains_flag" | "trailing_power_gains_flag":
            gain(game, target, "flag", "crisis")
        case "belligerent_gains_offensive":
            gain(game, target, "offensive", "crisis")
        case "aggressor_diplomacy":
            game.push(FreeDiplomacy(target))
        case "resource_damaged":
            resource = game.pick(_permanent(game, target))
            position.damage += ((target, resource),)
            game.note("damaged", area=target, resource=resource)
        case "free_propaganda":
            check(game, target, 0, PoliticalResult(target, "propaganda", is_free=True))
        case "resource_found":
            resource = game.pick(_discoverable(game))
            position.resources[target] = (*position.resources.get(target, ()), resource)
            game.note("discovered", area=target, resource=resource)


@dataclass(frozen=True)
class DefectionResult(Step[World]):
    name = "defection_result"
    area: str

    def run(self, game: World) -> None:
        kind, roll = "stays_loyal" if passed(game) else "defects", in_words(game.position.throws[0])
        game.note(kind, power=game.owner(self.area), area=self.area, roll=roll)
        if not passed(game):
            game.set_control(self.area, None)
            evict(game)
