"""What is shown before play: the briefing, totals, cards, overlays and odds."""

import contextlib
import math
import random

from engine.conformance.findings import TRIED, require, sample
from engine.conformance.views import check_areas, check_panel, check_shading
from engine.odds import answer, has_odds, oddsmaker_of
from engine.oddsmaker import Army, Odds, OddsError, Question
from engine.play import briefing
from engine.play.view import set_up_view
from engine.registry import ruleset_of
from model.schema.scenario import Scenario


def check_set_up(scenario: Scenario, chance: random.Random) -> None:
    ruleset = ruleset_of(scenario)
    sentences = (*briefing.goals(scenario), *briefing.special_rules(scenario))
    require(all(sentences), "the briefing has an empty line")
    check_areas(scenario, set_up_view(scenario))
    totals = ruleset.totals(scenario)
    for row in totals.rows.values():
        require(len(row) == len(totals.columns), "a row of totals does not fit its columns", row)
    for card in ruleset.region_cards(scenario).values():
        check_panel(scenario, card)
    for overlay in ruleset.overlays.values():
        for subject in sample(scenario.collection(f"{overlay.shown_for}s"), chance):
            check_shading(scenario, overlay.of_set_up(scenario, subject))
    if has_odds(scenario):
        _check_odds(scenario)


def _check_odds(scenario: Scenario) -> None:
    offer = oddsmaker_of(scenario).offer(scenario)
    answers: list[Odds] = []
    for unit in (unit for unit in offer.attackers if unit in offer.defenders):
        at_sea = scenario.units[unit].element == "sea"
        with contextlib.suppress(OddsError):
            question = Question(Army({unit: 2}), Army({unit: 1}), at_sea=at_sea)
            answers.append(answer(scenario, question))
        if len(answers) == TRIED:
            break
    require(answers, "the oddsmaker refuses every battle of two units against one")
    for odds in answers:
        total = odds.attacker + odds.defender + odds.neither
        require(math.isclose(total, 1, abs_tol=1e-6), "the chances do not add up to 1", odds)
