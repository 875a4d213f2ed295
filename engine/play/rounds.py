"""The frame round every ruleset's play: rounds, events and the checks for victory."""

from dataclasses import dataclass
from typing import Any

from engine.play.conditions import holds, sides_meeting, update_streaks
from engine.play.game import ELIMINATION, Game, Outcome
from engine.play.steps import Step
from model.schema import goals
from model.schema.goals import Moment
from model.schema.scenario import Scenario
from model.sentences import effect_phrase

_COMMON_DIE = 6


@dataclass(frozen=True)
class Checkpoint(Step[Game[Any, Any]]):
    """Fires the events of this moment, then tries its victory rules."""

    name = "checkpoint"
    moment: Moment

    def run(self, game: Game[Any, Any]) -> None:
        scenario: Scenario = game.scenario
        update_streaks(game, rounds=int(self.moment == "round_end"))
        for event_id, event in scenario.events.items():
            if event.check == self.moment:
                _try_event(game, event_id, event)
        if outcome := _verdict(game, self.moment):
            kind = "victory" if outcome.winners else "draw"
            game.note(kind, winners=outcome.winners, rule=outcome.rule)
            game.end(outcome)
        elif game.eliminated and len(standing := tuple(game.contenders())) < 2:
            game.note("last_standing" if standing else "none_standing", winners=standing)
            game.end(Outcome(standing, ELIMINATION))


@dataclass(frozen=True)
class PhaseEvents(Step[Game[Any, Any]]):
    """A ruleset puts this at the start of each of the scenario's `phases`."""

    name = "phase_events"
    phase: str
    power: str | None = None
    """None in a phase that all the powers share."""

    def run(self, game: Game[Any, Any]) -> None:
        scenario: Scenario = game.scenario
        for event_id, event in scenario.events.items():
            is_turn = self.power is None or event.turn_of in (None, self.power)
            if event.check == "phase_start" and event.phase in (None, self.phase) and is_turn:
                _try_event(game, event_id, event)


@dataclass(frozen=True)
class NextRound(Step[Game[Any, Any]]):
    name = "next_round"

    def run(self, game: Game[Any, Any]) -> None:
        if game.round >= game.max_rounds:
            game.note("limit", round=game.round)
            game.end(Outcome((), None))
            return
        game.round += 1
        game.note("round", round=game.round, name=game.round_name())
        game.push(Checkpoint("round_start"), *game.round_steps(), Checkpoint("round_end"), self)


CORE_STEPS: tuple[type[Step[Any]], ...] = (Checkpoint, PhaseEvents, NextRound)


def begin(game: Game[Any, Any], max_rounds: int) -> None:
    """Play a new game up to its first decision."""
    game.max_rounds = max_rounds
    game.push(Checkpoint("game_start"), NextRound())
    game.advance()


def _verdict(game: Game[Any, Any], moment: Moment) -> Outcome | None:
    scenario: Scenario = game.scenario
    due = ((key, rule) for key, rule in scenario.victory.items() if rule.check == moment)
    for rule_id, rule in due:
        if winners := sides_meeting(game, rule):
            for _, later in due if rule.shared else ():
                winners += sides_meeting(game, later) if later.result == "win" else ()
            return Outcome(tuple(dict.fromkeys(winners)) if rule.result == "win" else (), rule_id)
    return None


def _try_event(game: Game[Any, Any], event_id: str, event: goals.Event) -> None:
    has_fired = event_id in game.fired_events
    if has_fired and not event.repeat:
        return
    if not any(holds(game, event.when, side) for side in game.scenario.playing_sides()):
        return
    if not has_fired:
        game.fired_events += (event_id,)
    game.note("event", event=event_id)
    for effect in event.effects:
        _carry_out(game, effect)


def _carry_out(game: Game[Any, Any], effect: goals.Effect) -> None:
    scenario: Scenario = game.scenario
    match effect:
        case goals.PlaceUnits() if effect.areas and effect.units:
            _place(game, effect)
        case goals.ChangeOwner():
            for area in effect.areas:
                if not scenario.areas[area].scenery:
                    game.change_owner(area, effect.power)
                    game.note("event_owner", area=area, power=effect.power)
        case goals.ChangeMoney():
            for power in [effect.power] if effect.power else scenario.powers:
                game.change_money(power, effect.amount)
                kind = "event_loss" if effect.amount < 0 else "event_gain"
                game.note(kind, power=power, amount=abs(effect.amount))
        case goals.ChangeStock(resource=str(resource)):
            for power in [effect.power] if effect.power else scenario.powers:
                before = game.stock(power, resource)
                game.change_stock(power, resource, max(effect.amount, -before))
                if change := game.stock(power, resource) - before:
                    kind = "event_stock_loss" if change < 0 else "event_stock_gain"
                    game.note(kind, power=power, resource=resource, amount=abs(change))
        case goals.SwitchOption(option=str(option), value=str(value)):
            game.use_options({**game.switched_options, option: value})
            game.note("event_option", change=effect_phrase(scenario, effect))
        case goals.ShowMessage():
            game.note("message", text=effect.text)


def _place(game: Game[Any, Any], effect: goals.PlaceUnits) -> None:
    area, choices = effect.areas[0], len(effect.areas)
    if choices > 1:
        # A table would use an ordinary die wherever its faces divide evenly.
        sides = _COMMON_DIE if _COMMON_DIE % choices == 0 else choices
        roll = game.dice.roll(sides)
        area = effect.areas[(roll - 1) * choices // sides]
        game.note("event_die", roll=roll, area=area)
    is_scenery = game.scenario.areas[area].scenery
    placed = {} if is_scenery else game.place_units(effect.power, area, effect.units)
    if placed:
        game.note("event_units", power=effect.power, units=placed, area=area)
    left = {
        unit: count - placed.get(unit, 0)
        for unit, count in effect.units.items()
        if count > placed.get(unit, 0)
    }
    if left:
        game.note("event_no_room", units=left, area=area)
