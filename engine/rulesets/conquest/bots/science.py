"""When research is worth its price."""

from dataclasses import replace

from engine.play.steps import Action
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.goals import technology_would_win
from engine.rulesets.conquest.decisions import DONE
from engine.rulesets.conquest.economy.research import RESEARCH, Research
from engine.rulesets.conquest.schema.units import ConquestUnit, Technology

_TURNS_OF_USE = 4
_UNIT_COST = 5
_WORTH_OF_RANGE = 0.3
_SHARE_SPENT = 0.25
_TURNS_OF_SAVINGS = 3


def research(game: War, decision: Research) -> Action:
    """With everything if it would win the war, and otherwise with spare money, if it pays."""
    power, price = decision.seat, game.options.research_cost
    dice = decision.most(game, RESEARCH)
    if not technology_would_win(game, power):
        idle_money = game.position.money[power] - _TURNS_OF_SAVINGS * game.income(power)
        pays = _mean_worth(game, power) / game.options.die_sides > price
        dice = max(int(dice * _SHARE_SPENT) if pays else 0, idle_money // price)
        dice = min(dice, game.options.die_sides)
    return replace(RESEARCH, count=dice) if dice > 0 else DONE


def _mean_worth(game: War, power: str) -> float:
    scenario, known = game.scenario, game.position.technologies[power]
    army = [unit.type for _, units in game.forces_of(power) for unit in units]
    worths = []
    for technology in (record for key, record in scenario.technologies.items() if key not in known):
        worth = sum(
            army.count(unit_type)
            * (scenario.list_price(power, unit_type) or 0)
            * _improvement(scenario.units[unit_type], technology)
            for unit_type in technology.units or scenario.units
        )
        share_of_buying = len(technology.units or scenario.units) / max(1, len(scenario.units))
        bought = _TURNS_OF_USE * share_of_buying * game.income(power) / _UNIT_COST
        worths.append(worth + technology.discount * bought)
    return sum(worths) / len(worths)


def _improvement(kind: ConquestUnit, technology: Technology) -> float:
    """As a share of what the unit is worth."""
    before = kind.attack * kind.dice + kind.defence
    attack = (kind.attack + technology.attack) * (kind.dice + technology.dice)
    firepower = (attack + kind.defence + technology.defence - before) / max(1, before)
    return firepower / 2 + _WORTH_OF_RANGE * technology.move / max(1, kind.move)
