"""The battle that the moves made so far will bring about in an area."""

from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.battle import BeginBattle, PressOn, attackers_in
from engine.rulesets.conquest.combat.capture import can_be_captured
from engine.rulesets.conquest.combat.phase import StormBeaches
from engine.rulesets.conquest.combat.retreat import Escape
from engine.rulesets.conquest.combat.surprise import PlanSurprise
from engine.rulesets.conquest.odds.plan import BattlePlan

_PHASES_BEFORE_BATTLE = ("combat_move", "battles")
_BETWEEN_CYCLES = (PlanSurprise, Escape, PressOn)


def planned_battle(game: War, area: str) -> BattlePlan | None:
    """It is mustered on a copy, by the very steps that will muster it in play."""
    power, battle = game.position.acting, game.position.battle
    if not power or game.position.phase not in _PHASES_BEFORE_BATTLE:
        return None
    if battle and battle.area == area:
        # In mid-cycle some have fired and some have not, which an engagement does not record.
        return _plan(game, power, area) if isinstance(game.decision, _BETWEEN_CYCLES) else None
    if area not in game.board.areas:
        return None
    trial = game.copy()
    trial.position.battle = None
    if area not in game.board.seas:
        _land_troops(trial, power, area)
    if attackers_in(trial, power, area):
        BeginBattle(power, area).run(trial)
    return _plan(trial, power, area)


def _plan(game: War, power: str, area: str) -> BattlePlan | None:
    battle = game.position.battle
    return battle and BattlePlan(
        battle.engagement, game.options.die_sides, can_be_captured(game, power, area)
    )


def _land_troops(trial: War, power: str, shore: str) -> None:
    """As if every fight for a landing's sea were won without loss."""
    for sea in trial.board.seas_beside[shore]:
        if enemies := trial.enemy_units(power, sea):
            ships = trial.own_units(power, sea)
            engaged = [ship._replace(mission="engaged") for ship in ships]
            trial.exchange_units(sea, [*enemies, *ships], engaged)
    StormBeaches(power).run(trial)
