"""Conquest's side of the play table."""

from collections.abc import Mapping
from typing import get_args

from engine.play.choices import Choices
from engine.play.host import CORRECTIONS, Correction, Host
from engine.play.log import BattlePart, Phrase
from engine.play.snapshot import carried_over
from engine.play.steps import Refusal
from engine.rulesets.conquest.board.units import stacks
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.battle import PressOn
from engine.rulesets.conquest.combat.engagement import Stage, Volley
from engine.rulesets.conquest.combat.fire import ChooseLosses
from engine.rulesets.conquest.combat.retreat import Escape
from engine.rulesets.conquest.economy.bids import SpendBid
from engine.rulesets.conquest.economy.buying import Buy
from engine.rulesets.conquest.economy.placing import Place
from engine.rulesets.conquest.economy.research import Research
from engine.rulesets.conquest.movement.phase import Move
from engine.rulesets.conquest.schema.board import ConquestForce
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.schema.special_rules import SpecialRule
from engine.rulesets.conquest.table.moving import MoveChoices
from engine.rulesets.conquest.table.sheets import (
    BattleChoices,
    BidChoices,
    BuyChoices,
    LossChoices,
    PlaceChoices,
    ResearchChoices,
)
from engine.rulesets.conquest.table.wording import option_sentences
from model.schema.scenario import Scenario

_OUTCOMES = (
    "battle_won",
    "battle_lost",
    "battle_drawn",
    "stand_off",
    "damage",
    "shot_down",
    "intercepted",
)


def with_battle_parts(phrases: Mapping[str, Phrase]) -> dict[str, Phrase]:
    parts: dict[str, BattlePart] = dict.fromkeys(_OUTCOMES, "outcome")
    parts |= {"attacker_loses": "attack_losses", "defender_loses": "defence_losses"}
    for stage in get_args(Stage):
        is_defence = Volley(stage, "anything").hits_attackers
        parts[f"fire_{stage}"] = "defence_dice" if is_defence else "attack_dice"
    parts["fire_anti_air"] = "gun_dice"
    return {
        kind: phrase._replace(part=parts.get(kind, phrase.part)) for kind, phrase in phrases.items()
    }


class ConquestHost(Host[War]):
    corrections = get_args(Correction)
    makes_scenarios = True

    def choices(self, game: War) -> Choices[War]:
        match game.decision:
            case Move() as move:
                return MoveChoices(game, move)
            case ChooseLosses() as losses:
                return LossChoices(game, losses)
            case PressOn() | Escape():
                return BattleChoices(game)
            case SpendBid() as bid:
                return BidChoices(game, bid)
            case Research() as research if not research.needs_goal(game):
                return ResearchChoices(game)
            case Buy():
                return BuyChoices(game)
            case Place():
                return PlaceChoices(game)
        return Choices(game)

    def option_sentences(self, scenario: Scenario) -> Mapping[str, str]:
        assert isinstance(scenario, ConquestScenario)
        return option_sentences(scenario)

    def check_correction(self, game: War) -> None:
        if game.position.battle:
            raise Refusal(CORRECTIONS, "Finish the battle first.")

    def remove_units(
        self, game: War, power: str | None, area: str, units: Mapping[str, int]
    ) -> dict[str, int]:
        removed = {}
        for unit_type, count in units.items():
            there = game.position.units[area]
            named = [unit for unit in there if (unit.power, unit.type) == (power, unit_type)]
            if leaving := sorted(named, key=lambda unit: len(unit.cargo))[:count]:
                game.remove_units(area, leaving)
                removed[unit_type] = len(leaving)
        return removed

    def scenario_from(self, game: War) -> Scenario:
        if len(game.position.turns) > 1:
            raise Refusal("sequence of play", "Another power is in the middle of its turn here.")
        if isinstance(game.decision, SpendBid):
            raise Refusal("bids", "Spend the bids first.")
        made, position = super().scenario_from(game), game.position
        assert isinstance(made, ConquestScenario)
        sequence = made.sequence
        first = next((at for at, step in enumerate(sequence) if step.power == position.acting), 0)
        powers = {
            power: record.changed(
                money=position.money[power],
                bid=0,
                stocks={key: held for key, held in position.stocks[power].items() if held},
                technologies=position.technologies[power],
            )
            for power, record in made.powers.items()
        }
        restrained = tuple(
            power for power in made.options.restrained_powers if power not in position.unrestrained
        )
        return made.changed(
            powers=powers,
            options=made.options.changed(restrained_powers=restrained),
            forces=_with_damage(game, made.forces),
            special_rules=_special_rules_left(game),
            calendar=made.calendar[game.round - 1 :],
            sequence=sequence[first:] + sequence[:first],
        )


def _with_damage(game: War, forces: Mapping[str, ConquestForce]) -> dict[str, ConquestForce]:
    """The forces were made from the view's counters, one for each."""
    counters = (unit for area in game.board.areas for unit, *_ in stacks(game.units_in(area)))
    return {
        key: force.changed(damage=unit.damage)
        for (key, force), unit in zip(forces.items(), counters, strict=True)
    }


def _special_rules_left(game: War) -> dict[str, SpecialRule]:
    """In its last round, a rule still holds for the powers that have not had their turn."""
    scenario, position, past = game.scenario, game.position, game.round - 1
    order = [power for power, _ in scenario.steps_of_a_round()]
    waiting = order[order.index(position.acting) :] if position.acting else order
    left = {}
    for key, rule in scenario.special_rules.items():
        last, bound = rule.last_round, rule.bound_powers(scenario)
        powers = [
            power
            for power in bound
            if (key, power) not in position.lapsed
            and (last is None or last > game.round or (last == game.round and power in waiting))
        ]
        if powers:
            left[key] = rule.changed(
                powers=rule.powers if powers == bound else tuple(powers),
                first_round=max(1, rule.first_round - past),
                last_round=last and last - past,
                provided=tuple(carried_over(game, term, powers) for term in rule.provided),
                until=tuple(carried_over(game, ending, powers) for ending in rule.until),
            )
    return left
