"""How near each side is to each victory rule."""

from dataclasses import replace
from typing import Any

from engine.play.conditions import areas_listed, holds, measured, standings, streak
from engine.play.game import Game
from engine.play.view import Goal, View
from model.schema import conditions
from model.schema.conditions import Condition
from model.schema.scenario import Scenario

_ONLOOKER = ""
_NEARLY = 0.99
_TARGETS = {"at_least": "of {}", "at_most": "down to {}", "exactly": "of {}"}


def view_with_goals(game: Game[Any, Any], seat: str | None = None) -> View:
    scenario: Scenario = game.scenario
    known = game.seen_by(seat or _ONLOOKER)
    goals = tuple(
        Goal(rule_id, scenario.side_of(who), *progress(known, rule.when, who))
        for rule_id, rule in scenario.victory.items()
        if rule.result == "win"
        for who in ([rule.winner] if rule.winner else scenario.playing_sides())
    )
    return replace(game.view(seat), goals=goals)


def progress(game: Game[Any, Any], condition: Condition, subject: str) -> tuple[float, str]:
    """Of several conditions that must all hold, the one that is furthest off speaks for all."""
    match condition:
        case conditions.AllOf(of=(conditions.Round() as deadline, conditions.Leads() as lead)):
            # The round is the same for every side, and says nothing of who is ahead.
            share, figures = progress(game, lead, subject)
            return round(share * progress(game, deadline, subject)[0], 2), figures
        case conditions.AllOf(of=(conditions.Measure() as deadline, conditions.Leads() as lead)):
            share, figures = progress(game, lead, subject)
            return (share if holds(game, deadline, subject) else round(share / 2, 2)), figures
        case conditions.AllOf() if condition.of:
            return min(progress(game, member, subject) for member in condition.of)
        case conditions.AnyOf() if condition.of:
            return max(progress(game, member, subject) for member in condition.of)
        case conditions.HeldFor():
            share, figures = progress(game, conditions.AllOf(of=condition.of), subject)
            held = min(streak(game, condition, subject), condition.rounds) if share == 1 else 0
            # Meeting the conditions at all counts as one more step.
            figures = f"held {held} of {condition.rounds} rounds" if share == 1 else figures
            return round((share + held) / (condition.rounds + 1), 2), figures
        case conditions.Eliminated(who=None) if not holds(game, condition, subject):
            rivals = set(game.scenario.playing_sides()) - {game.scenario.side_of(subject)}
            out = len(rivals.difference(game.contenders()))
            return min(_share(out, len(rivals), "at_least"), _NEARLY), f"{out} of {len(rivals)} out"
        case (
            conditions.AllOf()
            | conditions.AnyOf()
            | conditions.NoneOf()
            | conditions.WasAttacked()
            | conditions.Eliminated()
        ):
            return (1, "met") if holds(game, condition, subject) else (0, "not met")
        case conditions.Round():
            if game.round > condition.value and condition.compare != "at_least":
                return 0, "too late"
            share = _share(game.round, condition.value, condition.compare)
            return share, f"round {game.round} of {condition.value}"
        case conditions.Leads():
            own, rival = (next(iter(each), 0) for each in standings(game, condition, subject))
            is_ahead = holds(game, condition, subject)
            share = 1 if is_ahead else min(_share(own, rival, "at_least"), _NEARLY)
            return share, f"{own} to {rival}"
        case conditions.AreasHeld(every=True):
            listed = areas_listed(game, condition)
            return _counted(measured(game, condition, subject), listed, "at_least")
        case _:
            return _counted(measured(game, condition, subject), condition.value, condition.compare)


def _counted(amount: int, target: int, compare: conditions.Compare) -> tuple[float, str]:
    return _share(amount, target, compare), f"{amount} {_TARGETS[compare].format(target)}"


def _share(amount: int, target: int, compare: conditions.Compare) -> float:
    if amount < target and compare != "at_most":
        return round(max(amount, 0) / max(target, 1), 2)
    if amount > target and compare != "at_least":
        return round(target / amount, 2)
    return 1
