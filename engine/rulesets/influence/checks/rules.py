"""Checks on the length of the game, the focuses and the abilities."""

from collections.abc import Iterator

from engine.rulesets.influence.schema.scenario import InfluenceScenario
from engine.validation import fixes
from engine.validation.problem import Problem
from model.schema.conditions import Leads, Round, parts
from model.schema.record import name_of


def problems(scenario: InfluenceScenario) -> Iterator[Problem]:
    options = scenario.options
    if options.scoring_rounds:
        yield from _ending_problems(scenario)
    else:
        path = ("options", "scoring_rounds")
        message = "There is no scoring round, so regions never score. Add one."
        yield Problem("warning", "no-scoring", message, path, fix=fixes.clear("Use 3 and 6", path))
    if options.hand_size < options.turns:
        yield Problem(
            "warning",
            "small-hand",
            f"A hand of {options.hand_size} cannot last for {options.turns} turns. Change either.",
            ("options", "hand_size"),
            fix=fixes.change("Deal a card a turn", ("options", "hand_size"), options.turns),
        )
    if not scenario.focuses:
        message = "There is no focus, so an exhausted ally is never readied. Add one."
        yield Problem("warning", "no-focus", message, ("focuses",))
    for key, ability in scenario.abilities.items():
        if ability.counts_regions and not (ability.points_each or any(ability.points)):
            message = f"The ability “{name_of(scenario.abilities, key)}” gives no VP. Set some."
            yield Problem("warning", "idle-ability", message, ("abilities", key))


def _ending_problems(scenario: InfluenceScenario) -> Iterator[Problem]:
    last = scenario.options.last_round
    for key, rule in scenario.victory.items():
        found = list(parts(rule.when))
        if not any(isinstance(part, Leads) for _, part in found):
            continue
        for path, part in found:
            if isinstance(part, Round) and part.compare != "at_most" and part.value != last:
                yield Problem(
                    "warning",
                    "ending-mismatch",
                    f"The victory rule “{name_of(scenario.victory, key)}” ends the game in round "
                    f"{part.value}, but the final scoring is in round {last}. Change either.",
                    ("victory", key),
                    fix=fixes.change(
                        f"End it in round {last}", ("victory", key, "when", *path, "value"), last
                    ),
                )
