"""Sets up the battle that a question describes, on a board of one area."""

from collections.abc import Mapping

from engine.oddsmaker import Army, OddsError, Question
from engine.play.dice import Dice
from engine.rulesets.conquest.board.setup import starting_position
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.combat.muster import muster
from engine.rulesets.conquest.game import ConquestGame
from engine.rulesets.conquest.odds.plan import BattlePlan, LossPolicy
from engine.rulesets.conquest.schema.board import ConquestArea
from engine.rulesets.conquest.schema.catalogues import ConquestPower
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.schema.special_rules import AirSurprise, SpecialRule, members
from engine.rulesets.conquest.special import review_special_rules
from model.schema.record import name_of

_FIELD, _ATTACKER, _DEFENDER = "field", "attacker", "defender"


def stage(scenario: ConquestScenario, question: Question) -> BattlePlan:
    field = _field(scenario, question)
    _check_units(scenario, question, field)
    game = _game(scenario, question, field)
    game.add_units(_FIELD, _units(_DEFENDER, question.defence.units))
    attackers = _units(_ATTACKER, question.attack.units)
    engagement = muster(game, _ATTACKER, _FIELD, attackers, _units(_ATTACKER, question.bombarding))
    if question.circumstances.get("surprise") and not engagement.surprise:
        raise OddsError("A surprise attack needs aircraft. Add one, or attack without surprise.")
    return BattlePlan(
        engagement,
        game.options.die_sides,
        can_be_captured=field.kind != "sea" or field.owner is not None,
        attack_losses=LossPolicy(
            question.attack.losses, bool(question.circumstances.get("keep_land_unit"))
        ),
        defence_losses=LossPolicy(question.defence.losses),
    )


def bombarding_types(scenario: ConquestScenario, attack: Army) -> list[str]:
    types = _game(scenario, Question(attack), ConquestArea()).types_of(_ATTACKER)
    return [unit for unit, kind in types.items() if kind.bombard and kind.element == "sea"]


def _field(scenario: ConquestScenario, question: Question) -> ConquestArea:
    area = scenario.areas.get(question.area or "", ConquestArea())
    return ConquestArea(
        kind="sea" if question.at_sea else "mixed" if area.kind == "mixed" else "land",
        owner=_DEFENDER if area.owner else None,
        terrain=question.terrain if question.terrain in scenario.terrains else None,
        bases=tuple(base for base in question.bases if base in scenario.bases),
    )


def _check_units(scenario: ConquestScenario, question: Question, field: ConquestArea) -> None:
    if not question.attack.units:
        raise OddsError("Add at least one attacking unit.")
    barred = scenario.terrains[field.terrain].barred if field.terrain else ()
    for unit in (*question.attack.units, *question.defence.units):
        name, kind = name_of(scenario.units, unit), scenario.units[unit]
        if (field.kind, kind.element) == ("sea", "land"):
            raise OddsError(f"{name} is a land unit, and cannot fight in a battle at sea.")
        if (field.kind, kind.element) == ("land", "sea"):
            raise OddsError(f"{name} is a ship, and cannot fight in a battle on land.")
        if field.terrain and unit in barred and kind.element != "air":
            raise OddsError(f"{name} is barred from {name_of(scenario.terrains, field.terrain)}.")
    if question.at_sea and question.bombarding:
        raise OddsError("Ships bombard only for a battle on land.")
    for unit in question.bombarding:
        if unit not in bombarding_types(scenario, question.attack):
            raise OddsError(f"{name_of(scenario.units, unit)} cannot bombard.")


def _game(scenario: ConquestScenario, question: Question, field: ConquestArea) -> ConquestGame:
    board = ConquestScenario.model_construct(
        format=scenario.format,
        ruleset=scenario.ruleset,
        options=scenario.options,
        special_rules=_special_rules(scenario, question),
        resources=scenario.resources,
        powers={
            _ATTACKER: _power(scenario, question.attack),
            _DEFENDER: _power(scenario, question.defence),
        },
        terrains=scenario.terrains,
        bases=scenario.bases,
        units=scenario.units,
        technologies={
            key: known.changed(units=tuple(unit for unit in known.units if unit in scenario.units))
            for key, known in scenario.technologies.items()
        },
        areas={_FIELD: field},
    )
    game = ConquestGame(board, starting_position(board), Dice(0))
    game.round = 1
    review_special_rules(game)
    return game


def _special_rules(scenario: ConquestScenario, question: Question) -> dict[str, SpecialRule]:
    """Those that never end, and those of round 1 if asked, for the powers and place named."""
    armies = {_ATTACKER: question.attack.power, _DEFENDER: question.defence.power}

    def among(named: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(
            side for side in armies if not named or armies[side] in members(scenario, named)
        )

    rules, is_first_round = [], question.circumstances.get("first_round")
    for rule in scenario.special_rules.values():
        areas = rule.listed_areas(scenario)
        is_due = rule.first_round == 1 and (is_first_round or not (rule.last_round or rule.until))
        is_due = is_due and not rule.provided
        is_aimed = "against" in rule.effect.ignores or _DEFENDER in among(rule.against)
        if is_due and is_aimed and among(rule.powers) and (areas is None or question.area in areas):
            rules.append(
                SpecialRule(effect=rule.effect, powers=among(rule.powers), units=rule.units)
            )
    if question.circumstances.get("surprise"):
        rules.append(SpecialRule(effect=AirSurprise(), powers=(_ATTACKER,)))
    return {str(number): rule for number, rule in enumerate(rules)}


def _power(scenario: ConquestScenario, army: Army) -> ConquestPower:
    power = scenario.powers.get(army.power or "", ConquestPower())
    known = (*power.technologies, *army.technologies)
    return ConquestPower(
        prices={**_usual_prices(scenario, army), **power.prices},
        technologies=tuple(key for key in known if key in scenario.technologies),
    )


def _usual_prices(scenario: ConquestScenario, army: Army) -> dict[str, int]:
    """Of the types that are sold only to some powers, if the army's may be one of those."""
    return {
        key: kind.cost
        for key, kind in scenario.units.items()
        if kind.cost is not None and (army.power is None or kind.is_sold_to(army.power))
    }


def _units(power: str, counts: Mapping[str, int]) -> list[Unit]:
    return [Unit(power, unit) for unit, count in counts.items() for _ in range(count)]
