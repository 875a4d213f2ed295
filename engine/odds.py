"""The odds of a battle under any ruleset that has them, as numbers and in words."""

from dataclasses import replace
from typing import Any

from engine.oddsmaker import MAX_UNITS, Ending, Odds, OddsError, Oddsmaker, Offer, Question
from engine.play.view import Panel, PanelRow
from engine.registry import ruleset_of
from model.schema.record import name_of
from model.schema.scenario import Scenario

_CERTAIN = 1e-9
_LEAST_VISIBLE = 0.005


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
    oddsmaker = oddsmaker_of(scenario)
    offer = oddsmaker.offer(scenario)
    usual = {key: offered.usual for key, offered in offer.circumstances.items()}
    question = replace(question, circumstances={**usual, **question.circumstances})
    _check_offered(scenario, question, offer)
    return oddsmaker.odds(oddsmaker.stage(scenario, question))


def _check_offered(scenario: Scenario, question: Question, offer: Offer) -> None:
    unused = {
        "terrain": question.terrain and not offer.has_terrain,
        "order of losses": (question.attack.losses or question.defence.losses)
        and not offer.has_loss_order,
    }
    for what in filter(unused.get, unused):
        raise OddsError(f"No {what} bears on the odds under the {scenario.ruleset} rules.")
    for key, number in question.circumstances.items():
        offered = offer.circumstances[key]
        if not offered.least <= number <= offered.most:
            raise OddsError(f"{offered.title} must be from {offered.least} to {offered.most}.")
    for units, able, fault in (
        (question.attack.units, offer.attackers, "never attacks. Leave it out of the attack"),
        (question.defence.units, offer.defenders, "never defends. Leave it out of the defence"),
        (question.bombarding, offer.bombarding, "cannot bombard"),
    ):
        for unit in (unit for unit in units if unit not in able):
            raise OddsError(f"{name_of(scenario.units, unit)} {fault}.")


def ending_name(ending: Ending) -> str:
    return f"… {ending.name}" if ending.is_part else ending.name


def odds_panel(title: str, odds: Odds) -> Panel:
    """The workings, and then each ending that can happen."""
    workings = (PanelRow(name, (figure,)) for name, figure in odds.workings)
    endings = (
        PanelRow(ending_name(ending), (percent(ending.chance),), is_bold=not ending.is_part)
        for ending in odds.endings
        if ending.chance
    )
    return Panel(title, (*workings, *endings))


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
    chances: list[str] = []
    whole = 0.0
    for ending in odds.endings:
        said = f"{ending.name} {percent(ending.chance)}"
        if not ending.is_part:
            whole = ending.chance
            chances += [said] if whole > _CERTAIN else []
        elif whole - ending.chance >= _LEAST_VISIBLE:
            chances[-1] += f" ({said})"
    sentences = [f"{'  ·  '.join(chances)}.", losses_sentence(odds)]
    return " ".join(filter(None, sentences if odds.exact else [*sentences, precision(odds)]))


def losses_sentence(odds: Odds) -> str:
    if not (odds.attack and odds.defence):
        return ""
    attack, defence = odds.attack.cost, odds.defence.cost
    return f"Average loss in money: attacker {attack:,.1f}, defender {defence:,.1f}."


def precision(odds: Odds) -> str:
    if odds.exact:
        return "Exact."
    return f"Sampled from {odds.samples:,} battles: ±{odds.margin * 100:.1f} points."
