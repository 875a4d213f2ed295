"""The odds of a battle in one call, for programs and the command line."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from engine.odds import answer, oddsmaker_of
from engine.odds_questions import fought_in
from engine.oddsmaker import Army, Odds, OddsError, Offer, Question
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
    circumstances: str | Mapping[str, int] = "",
    attacker_losses: Names = (),
    defender_losses: Names = (),
    attacker_technologies: Names = (),
    defender_technologies: Names = (),
) -> Odds:
    """The chances in a battle. What is not given is taken from `area`, if that is."""
    offer = oddsmaker_of(scenario).offer(scenario)
    types = _names(scenario.units)

    def army(units: Units, power: str | None, known: Names, losses: Names) -> Army:
        return Army(
            count_units(units, types),
            power and find_id(power, _names(scenario.powers), "power"),
            _ids(known, offer.technologies, "battle technology"),
            _ids(losses, types, "unit type"),
        )

    if defend is None and area is None:
        raise OddsError("Name the defending units, or an area to take them from.")
    question = Question(
        army(attack, attacker, attacker_technologies, attacker_losses),
        army(defend or "", defender, defender_technologies, defender_losses),
        count_units(bombard, types),
        circumstances=_circumstances(circumstances, offer),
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


def _circumstances(typed: str | Mapping[str, int], offer: Offer) -> dict[str, int]:
    """From text such as "surprise, support dice=2"."""
    if isinstance(typed, str):
        typed = dict(map(_setting, filter(str.strip, typed.split(","))))
    titles = {key: offered.title for key, offered in offer.circumstances.items()}
    return {find_id(name, titles, "circumstance"): int(typed[name]) for name in typed}


def _setting(text: str) -> tuple[str, int]:
    name, equals, number = text.partition("=")
    try:
        return name.strip(), int(number) if equals else 1
    except ValueError:
        raise OddsError(f"“{text.strip()}” needs a whole number after the “=”.") from None


def _names(items: Mapping[str, Item]) -> dict[str, str]:
    return {key: name_of(items, key) for key in items}


def _ids(typed: Names, names: Mapping[str, str], noun: str) -> tuple[str, ...]:
    listed: Iterable[str] = split_list(typed) if isinstance(typed, str) else typed
    return tuple(find_id(text, names, noun) for text in listed)
