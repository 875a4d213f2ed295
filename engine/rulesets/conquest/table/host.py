"""Conquest's side of the play table."""

from collections.abc import Mapping, Sequence
from typing import get_args

from engine.play.choices import Choices
from engine.play.host import CORRECTIONS, Correction, Host
from engine.play.log import BattlePart, Phrase
from engine.play.steps import Refusal
from engine.play.view import Piece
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
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.table.moving import MoveChoices
from engine.rulesets.conquest.table.sheets import (
    BattleChoices,
    BidChoices,
    BuyChoices,
    LossChoices,
    PlaceChoices,
    ResearchChoices,
)
from engine.rulesets.conquest.table.wording import idle_note, option_sentences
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
_FIRST_ROUND_OPTIONS = (
    "paused_powers",
    "peaceful_powers",
    "idle_powers",
    "surprise_powers",
    "free_neutrals_for",
)


def with_battle_parts(phrases: Mapping[str, Phrase]) -> dict[str, Phrase]:
    parts: dict[str, BattlePart] = dict.fromkeys(_OUTCOMES, "outcome")
    parts |= {"attacker_loses": "attack_losses", "defender_loses": "defence_losses"}
    for stage in get_args(Stage):
        is_defence = Volley(stage, "anything").hits_attackers
        parts[f"fire_{stage}"] = "defence_dice" if is_defence else "attack_dice"
    parts["fire_anti_air"] = "gun_dice"
    return {kind: phrase._replace(part=parts.get(kind, "")) for kind, phrase in phrases.items()}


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

    def battle_note(self, scenario: Scenario, round_number: int, pieces: Sequence[Piece]) -> str:
        assert isinstance(scenario, ConquestScenario)
        return idle_note(scenario, pieces) if round_number == 1 else ""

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
            options=made.options.changed(
                restrained_powers=restrained, **_first_round_rules_left(game)
            ),
            calendar=made.calendar[game.round - 1 :],
            sequence=sequence[first:] + sequence[:first],
        )


def _first_round_rules_left(game: War) -> dict[str, tuple[str, ...]]:
    """They still hold for the powers that have not had their first turn."""
    order = [power for power, _ in game.scenario.steps_of_a_round()]
    acting = game.position.acting
    waiting = order[order.index(acting) :] if game.round == 1 and acting else []
    left = {
        option: tuple(power for power in getattr(game.options, option) if power in waiting)
        for option in _FIRST_ROUND_OPTIONS
    }
    attacked = game.position.attacked
    return left | {
        "peaceful_powers": tuple(p for p in left["peaceful_powers"] if p not in attacked),
        "idle_units": game.options.idle_units if left["idle_powers"] else (),
        "free_neutrals": game.options.free_neutrals if left["free_neutrals_for"] else (),
    }
