"""Where to put what was bought."""

from collections import Counter
from dataclasses import replace

from engine.play.steps import Action
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.building import best_site
from engine.rulesets.conquest.bots.garrisons import acceptable_risk
from engine.rulesets.conquest.bots.lending import loan_pays
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.economy.placing import Place

_URGENT = 1000
_LOTS = 20


def plan_placements(game: War, decision: Place) -> list[Action]:
    """Ships first: they have fewer places to go, and at home they earn room abroad."""
    outlook, position, power = Outlook(game, decision.seat), game.position, decision.seat
    lot = 1 + len(position.ordered_units[power]) // _LOTS
    placed: Counter[Action] = Counter()
    for unit_type in sorted(
        dict.fromkeys(position.ordered_units[power]),
        key=lambda unit_type: game.board.types[unit_type].element == "land",
    ):
        places = [
            action
            for action in decision.candidates(game)
            if action.verb == "place" and action.item == unit_type
        ]
        while allowed := {
            action: most for action in places if (most := decision.most(game, action))
        }:
            best = max(allowed, key=lambda action: _appeal(outlook, action))
            count = min(lot, allowed[best]) if len(places) > 1 else allowed[best]
            decision.carry_out(game, replace(best, count=count))
            placed[best] += count
    home = game.board.homes[power]
    actions = [replace(action, count=count) for action, count in placed.items()]
    actions.sort(key=lambda action: action.path[0] not in home)
    for base in position.ordered_bases[power]:
        if site := best_site(outlook, base, 0, must_build=True):
            actions.append(Action("build", base, path=(site,)))
            decision.carry_out(game, actions[-1])
    return actions


def _appeal(outlook: Outlook, action: Action) -> float:
    game, area = outlook.game, action.path[-1]
    present = game.friendly_units(outlook.power, area)
    if area in outlook.board.seas:
        risk = outlook.threats.danger(area, present).win if present else 0
        return outlook.beaches.get(area, 0) * (2 - risk)
    if game.board.types[action.item].loan:
        return loan_pays(outlook, area)
    if outlook.threats.danger(area, present).win > acceptable_risk(outlook, area):
        return _URGENT * outlook.worth(area)
    return outlook.marching.get(area, 0)
