"""When research is worth its price."""

from dataclasses import replace
from statistics import fmean

from engine.play.menu import DONE
from engine.play.steps import Action
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.garrisons import acceptable_risk
from engine.rulesets.conquest.bots.goals import technology_would_win
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.economy.research import RESEARCH, Research
from engine.rulesets.conquest.schema.units import ConquestUnit, Technology

_TURNS_OF_USE = 4
_UNIT_COST = 5
_WORTH_OF_RANGE = 0.3
_SHARE_SPENT = 0.25
_TURNS_OF_SAVINGS = 3


def research(outlook: Outlook, decision: Research) -> Action:
    """With everything if it would win the war, and otherwise with spare money, if it pays."""
    game = outlook.game
    power, price = decision.seat, game.options.research_cost
    worths = _worths(game, power)
    if decision.needs_goal(game):
        goal = max(worths, key=lambda key: (technology_would_win(game, power, [key]), worths[key]))
        is_wanted = research(outlook, replace(decision, goal=goal)) != DONE
        return Action("name_goal", detail=goal) if is_wanted else DONE
    dice = decision.most(game, RESEARCH)
    prospects = [decision.goal] if decision.goal else list(worths)
    if not technology_would_win(game, power, prospects):
        idle_money = game.position.money[power] - _TURNS_OF_SAVINGS * game.income(power)
        pays = fmean(worths[key] for key in prospects) / game.options.die_sides > price
        dice = max(int(dice * _SHARE_SPENT) if pays else 0, idle_money // price)
        dice = min(dice, game.options.die_sides)
        if dice > 0 and _capital_is_in_danger(outlook):
            return DONE
    return replace(RESEARCH, count=dice) if dice > 0 else DONE


def _capital_is_in_danger(outlook: Outlook) -> bool:
    game, power = outlook.game, outlook.power
    return any(
        outlook.threats.danger(capital, game.friendly_units(power, capital)).win
        > acceptable_risk(outlook, capital)
        for capital in game.board.capitals[power]
    )


def _worths(game: War, power: str) -> dict[str, float]:
    """Of each technology that the power lacks."""
    scenario, known = game.scenario, game.position.technologies[power]
    army = [unit.type for _, units in game.forces_of(power) for unit in units]
    worths = {}
    for key, technology in scenario.technologies.items():
        worth = sum(
            army.count(unit_type)
            * (scenario.list_price(power, unit_type) or 0)
            * _improvement(scenario.units[unit_type], technology)
            for unit_type in technology.units or scenario.units
        )
        share_of_buying = len(technology.units or scenario.units) / max(1, len(scenario.units))
        bought = _TURNS_OF_USE * share_of_buying * game.income(power) / _UNIT_COST
        worths[key] = worth + technology.discount * bought
    return {key: worth for key, worth in worths.items() if key not in known}


def _improvement(kind: ConquestUnit, technology: Technology) -> float:
    """As a share of what the unit is worth."""
    before = kind.attack * kind.dice + kind.defence
    attack = (kind.attack + technology.attack) * (kind.dice + technology.dice)
    attack += technology.bombard // 2
    firepower = (attack + kind.defence + technology.defence - before) / max(1, before)
    return firepower / 2 + _WORTH_OF_RANGE * technology.move / max(1, kind.move)
