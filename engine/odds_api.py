"""The odds of a battle in one call, for programs and the command line."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from engine.odds import answer, oddsmaker_of
from engine.odds_questions import fought_in
from engine.oddsmaker import Army, Odds, OddsError, Question
from engine.play.view import set_up_view
from engine.typed_names import count_units, find_id, split_list
from model.schema.record import Item, name_of
from model.schema.scenario import Scenario

Units: TypeAlias = str | Mapping[str, int]
Names: TypeAlias = str | Sequence[str]


def odds(
    scenario: Scenario,
    attack: Units,
    defend: Units | None = None,
    *,
    area: str | None = None,
    terrain: str | None = None,
    bases: Names | None = None,
    attacker: str | None = None,
    defender: str | None = None,
    bombard: Units = "",
    first_round: bool = False,
    surprise: bool = False,
    keep_land_unit: bool = False,
    attacker_losses: Names = (),
    defender_losses: Names = (),
    attacker_technologies: Names = (),
    defender_technologies: Names = (),
) -> Odds:
    """The chances in a fight to the end. What is not given is taken from `area`, if that is."""
    technologies = oddsmaker_of(scenario).offer(scenario).technologies
    types = _names(scenario.units)

    def army(units: Units, power: str | None, known: Names, losses: Names) -> Army:
        return Army(
            count_units(units, types),
            power and find_id(power, _names(scenario.powers), "power"),
            _ids(known, technologies, "battle technology"),
            _ids(losses, types, "unit type"),
        )

    if defend is None and area is None:
        raise OddsError("Name the defending units, or an area to take them from.")
    question = Question(
        army(attack, attacker, attacker_technologies, attacker_losses),
        army(defend or "", defender, defender_technologies, defender_losses),
        count_units(bombard, types),
        first_round=first_round,
        surprise=surprise,
        keep_land_unit=keep_land_unit,
    )
    question = _placed(scenario, question, area, takes_garrison=defend is None)
    if terrain is not None:
        question = replace(question, terrain=find_id(terrain, _names(scenario.terrains), "terrain"))
    if bases is not None:
        question = replace(question, bases=_ids(bases, _names(scenario.bases), "base type"))
    return answer(scenario, question)


def _placed(
    scenario: Scenario, question: Question, area: str | None, takes_garrison: bool
) -> Question:
    if area is None:
        present = (*question.attack.units, *question.defence.units)
        elements = {scenario.units[unit].element for unit in present}
        return replace(question, at_sea="sea" in elements and "land" not in elements)
    area = find_id(area, _names(scenario.playable_areas()), "area")
    there = fought_in(scenario, question, area, set_up_view(scenario)[area])
    defence = replace(
        question.defence,
        units=there.defence.units if takes_garrison else question.defence.units,
        power=question.defence.power or there.defence.power,
    )
    return replace(there, attack=question.attack, defence=defence, bombarding=question.bombarding)


def _names(items: Mapping[str, Item]) -> dict[str, str]:
    return {key: name_of(items, key) for key in items}


def _ids(typed: Names, names: Mapping[str, str], noun: str) -> tuple[str, ...]:
    listed: Iterable[str] = split_list(typed) if isinstance(typed, str) else typed
    return tuple(find_id(text, names, noun) for text in listed)
