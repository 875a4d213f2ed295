"""The odds of a battle under any ruleset that has them, as numbers and in words."""

from typing import Any, Literal, NamedTuple

from engine.oddsmaker import MAX_UNITS, Odds, OddsError, Oddsmaker, Question
from engine.registry import ruleset_of
from model.schema.scenario import Scenario

_CERTAIN = 1e-9
_LEAST_VISIBLE = 0.005


class Ending(NamedTuple):
    name: str
    chance: float
    favours: Literal["attacker", "defender", "neither"]


def has_odds(scenario: Scenario) -> bool:
    return ruleset_of(scenario).oddsmaker is not None


def oddsmaker_of(scenario: Scenario) -> Oddsmaker[Any, Any]:
    oddsmaker = ruleset_of(scenario).oddsmaker
    if oddsmaker is None:
        raise OddsError(f"The {scenario.ruleset} rules have no odds to work out.")
    return oddsmaker


def planned_odds(scenario: Scenario, battle: object) -> Odds:
    """The odds of what `Game.planned_battle` gave."""
    return oddsmaker_of(scenario).odds(battle)


def answer(scenario: Scenario, question: Question) -> Odds:
    forces = (question.attack.units, question.defence.units, question.bombarding)
    if any(sum(units.values()) > MAX_UNITS for units in forces):
        raise OddsError(f"The odds can be worked out for at most {MAX_UNITS:,} units a side.")
    return planned_odds(scenario, oddsmaker_of(scenario).stage(scenario, question))


def outcomes(odds: Odds) -> list[Ending]:
    """The three endings, each followed by any part of it that matters."""
    listed = [Ending("Attacker wins", odds.attacker, "attacker")]
    if odds.capture is not None:
        listed.append(Ending("… and captures", odds.capture, "attacker"))
    listed.append(Ending("Defender holds", odds.defender, "defender"))
    if odds.stand_off:
        listed.append(Ending("… in a stand-off", odds.stand_off, "defender"))
    return [*listed, Ending("Both destroyed", odds.neither, "neither")]


def percent(chance: float, decimals: int = 0) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    step = 10.0**-decimals
    shown = round(chance * 100, decimals)
    if shown == 0 and chance > _CERTAIN:
        return f"<{step:.{decimals}f}%"
    if shown == 100 and chance < 1 - _CERTAIN:
        return f">{100 - step:.{decimals}f}%"
    return f"{shown:.{decimals}f}%"


def odds_sentence(odds: Odds) -> str:
    chances = [f"Attacker wins {percent(odds.attacker)}"]
    if odds.capture is not None and odds.attacker - odds.capture >= _LEAST_VISIBLE:
        chances[0] += f" (captures {percent(odds.capture)})"
    chances.append(f"defender {percent(odds.defender)}")
    if odds.neither >= _LEAST_VISIBLE:
        chances.append(f"both destroyed {percent(odds.neither)}")
    sentence = f"{', '.join(chances)}. {losses_sentence(odds)}"
    return sentence if odds.exact else f"{sentence} {precision(odds)}"


def losses_sentence(odds: Odds) -> str:
    attack, defence = odds.attack.cost, odds.defence.cost
    return f"Average loss in money: attacker {attack:,.1f}, defender {defence:,.1f}."


def precision(odds: Odds) -> str:
    if odds.exact:
        return "Exact."
    return f"Sampled from {odds.samples:,} battles: ±{odds.margin * 100:.1f} points."
