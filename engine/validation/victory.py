"""Checks on the victory rules."""

from collections.abc import Iterator

from engine.play.conditions import sides_meeting
from engine.play.dice import Dice
from engine.play.rounds import Checkpoint
from engine.registry import ruleset_of
from engine.validation import fixes
from engine.validation.possibility import can_hold, first_excess, why_never
from engine.validation.problem import Fix, Problem
from model.edits.values import set_value
from model.schema.conditions import AreasHeld, CapitalsHeld
from model.schema.goals import VictoryRule
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import joined


def problems(scenario: Scenario) -> Iterator[Problem]:
    if not scenario.victory:
        message = "There is no victory rule, so no game can be won. Add one."
        yield Problem("warning", "no-victory", message, ("victory",), fix=_first_rule(scenario))
    first_with: dict[object, str] = {}
    for rule_id, rule in scenario.victory.items():
        name = name_of(scenario.victory, rule_id)
        subjects = [rule.winner] if rule.winner else scenario.playing_sides()
        earlier = first_with.setdefault((rule.check, rule.winner, rule.when), rule_id)
        if earlier != rule_id:
            yield Problem(
                "warning",
                "victory-shadowed",
                f"The victory rule “{name}” never decides a game, because "
                f"{name_of(scenario.victory, earlier)} tests the same first. Change or delete it.",
                ("victory", rule_id),
                fix=fixes.delete("Delete the rule", "victory", rule_id),
            )
        elif subjects and not can_hold(scenario, rule.when, subjects):
            yield Problem(
                "warning",
                "victory-impossible",
                f"The victory rule “{name}” can never be met: "
                f"{why_never(scenario, rule.when, subjects)}",
                ("victory", rule_id),
                fix=_asking_less(scenario, rule_id, rule, subjects),
            )


def met_at_the_start(scenario: Scenario) -> Iterator[Problem]:
    """This starts a game, so the scenario must have no errors."""
    if not scenario.victory:
        return
    game = ruleset_of(scenario).start(scenario, Dice(0))
    Checkpoint("game_start").run(game)
    game.round = 1
    for rule_id, rule in scenario.victory.items():
        if sides := sides_meeting(game, rule):
            yield Problem(
                "warning",
                "victory-already-met",
                f"The victory rule “{name_of(scenario.victory, rule_id)}” is met by "
                f"{joined([scenario.side_name(side) for side in sides])} before anyone moves. "
                "Ask for more, or add a condition on the round.",
                ("victory", rule_id),
            )


def _first_rule(scenario: Scenario) -> Fix:
    if can_hold(scenario, CapitalsHeld(), scenario.playing_sides()):
        return fixes.add("Win by taking a capital", "victory", name="Take a capital")
    everything = AreasHeld(every=True)
    return fixes.add("Win by holding all land", "victory", name="Hold all land", when=everything)


def _asking_less(
    scenario: Scenario, rule_id: str, rule: VictoryRule, subjects: list[str]
) -> Fix | None:
    excess = first_excess(scenario, rule.when, subjects)
    if excess is None or not excess.most:
        return None
    path = ("victory", rule_id, "when", *excess.path, "value")
    lowered = set_value(scenario, path, excess.most).victory[rule_id].when
    if not can_hold(scenario, lowered, subjects):
        return None
    return fixes.change(f"Ask for {excess.most:,}", path, excess.most)
