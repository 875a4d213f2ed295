"""Makes a question about the odds out of what stands on the map."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from engine.odds import oddsmaker_of
from engine.oddsmaker import Army, Question
from engine.play.view import AreaView, Piece
from engine.registry import ruleset_of
from model.schema.scenario import Scenario


def fought_in(scenario: Scenario, question: Question, area: str, shown: AreaView) -> Question:
    """With the area's ground and defenders. Any enemies of theirs in it become the attack."""
    record = scenario.areas[area]
    pieces = [piece for piece in _known(scenario, shown.pieces) if not _is_cargo(scenario, piece)]
    holder = _holder(scenario, question.attack.power, shown.owner, pieces)
    garrison = [piece for piece in pieces if are_allies(scenario, piece.power, holder)]
    offer = oddsmaker_of(scenario).offer(scenario)
    question = replace(
        question,
        defence=replace(question.defence, power=holder, units=_counts(garrison, offer.defenders)),
        area=area,
        at_sea=record.kind == "sea",
        terrain=record.terrain if offer.has_terrain else None,
        bases=shown.bases,
    )
    intruders = [piece for piece in pieces if piece not in garrison]
    return attacked_by(scenario, question, intruders) if intruders else question


def attacked_by(scenario: Scenario, question: Question, pieces: Iterable[Piece]) -> Question:
    """With those that could fight there as the attack. Allies never join the strongest of them."""
    defender, offer = question.defence.power, oddsmaker_of(scenario).offer(scenario)
    hostile = [
        piece
        for piece in _known(scenario, pieces)
        if piece.power and not are_allies(scenario, piece.power, defender)
    ]
    able = [piece for piece in hostile if _may_attack(scenario, question, piece)]
    power = _most_numerous(able)
    able = [piece for piece in able if piece.power == power]
    is_landing = any(_is_cargo(scenario, piece) for piece in able)
    ships = [piece for piece in hostile if is_landing and piece.power == power]
    attack = replace(question.attack, power=power, units=_counts(able, offer.attackers))
    question = replace(question, attack=attack)
    return replace(question, bombarding=_counts(ships, bombarding_types(scenario, question)))


def reinforced(scenario: Scenario, question: Question, pieces: Iterable[Piece]) -> Question:
    """With these added to the attack, or in place of it if they are another power's."""
    joining = attacked_by(scenario, question, pieces)
    attack = question.attack
    if not joining.attack.units:
        return question
    if attack.power not in (None, joining.attack.power):
        return joining
    units = Counter(attack.units) + Counter(joining.attack.units)
    bombarding = Counter(question.bombarding) + Counter(joining.bombarding)
    return replace(joining, attack=replace(joining.attack, units=units), bombarding=bombarding)


def tidied(scenario: Scenario, question: Question) -> Question:
    """Without whatever the scenario no longer has, or cannot take part on that ground."""
    offer = oddsmaker_of(scenario).offer(scenario)
    question = replace(question, area=question.area if question.area in scenario.areas else None)

    def army(earlier: Army, offered: Collection[str]) -> Army:
        types = [unit for unit in offered if fights_there(scenario, question, unit)]
        return Army(
            {unit: earlier.units[unit] for unit in types if unit in earlier.units},
            earlier.power if earlier.power in scenario.powers else None,
            tuple(key for key in earlier.technologies if key in offer.technologies),
            tuple(unit for unit in earlier.losses if unit in types),
        )

    able = bombarding_types(scenario, question)
    return replace(
        question,
        attack=army(question.attack, offer.attackers),
        defence=army(question.defence, offer.defenders),
        bombarding={unit: count for unit, count in question.bombarding.items() if unit in able},
        circumstances={
            key: min(max(question.circumstances[key], offered.least), offered.most)
            for key, offered in offer.circumstances.items()
            if key in question.circumstances
        },
    )


def bombarding_types(scenario: Scenario, question: Question) -> Collection[str]:
    oddsmaker = oddsmaker_of(scenario)
    return () if question.at_sea else oddsmaker.bombarding_types(scenario, question.attack)


def fights_there(scenario: Scenario, question: Question, unit: str) -> bool:
    """Going by its element alone."""
    element = scenario.units[unit].element
    is_mixed = question.area is not None and scenario.areas[question.area].kind == "mixed"
    return is_mixed or element == "air" or (element == "sea") == question.at_sea


def are_allies(scenario: Scenario, power: str | None, other: str | None) -> bool:
    """Forces that belong to nobody are allies only of each other."""
    return scenario.side_of(power or "") == scenario.side_of(other or "")


def _holder(
    scenario: Scenario, attacker: str | None, owner: str | None, pieces: Sequence[Piece]
) -> str | None:
    if owner:
        return owner
    others = [piece for piece in pieces if not are_allies(scenario, piece.power, attacker)]
    return _most_numerous(others or pieces)


def _may_attack(scenario: Scenario, question: Question, piece: Piece) -> bool:
    if question.area is None or scenario.units[piece.unit].element == "air":
        return fights_there(scenario, question, piece.unit)
    return ruleset_of(scenario).standing_refusal(scenario, piece.unit, question.area) is None


def _known(scenario: Scenario, pieces: Iterable[Piece]) -> list[Piece]:
    return [piece for piece in pieces if piece.unit in scenario.units]


def _is_cargo(scenario: Scenario, piece: Piece) -> bool:
    return piece.aboard and scenario.units[piece.unit].element == "land"


def _most_numerous(pieces: Iterable[Piece]) -> str | None:
    strengths: Counter[str | None] = Counter()
    for piece in pieces:
        strengths[piece.power] += piece.number
    return max(strengths, key=strengths.__getitem__, default=None)


def _counts(pieces: Iterable[Piece], wanted: Collection[str]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for piece in pieces:
        if piece.unit in wanted:
            counts[piece.unit] += piece.number
    return dict(counts)
