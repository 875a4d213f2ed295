"""The odds of a battle, for the calculator and for an attack that is being put together."""

from collections.abc import Iterator, Mapping

from engine.oddsmaker import (
    Army,
    Circumstance,
    Ending,
    Favours,
    Odds,
    OddsError,
    Oddsmaker,
    Offer,
    Question,
)
from engine.rulesets.operational.combat.engagement import (
    Engagement,
    Shift,
    Strength,
    column_name,
    shifted,
)
from engine.rulesets.operational.combat.muster import DEFENCE_SHIFTS, attack_share
from engine.rulesets.operational.schema.catalogues import MAX_SHIFTS
from engine.rulesets.operational.schema.points import figure
from engine.rulesets.operational.schema.scenario import OperationalScenario
from engine.rulesets.operational.schema.tables import RESULT_NAMES, Result
from model.schema.record import name_of

_FAVOURS: dict[Result, Favours] = {"AL": "defender", "NE": "neither", "EX": "neither"}
_MOST_DICE = 20
_MOST_UNITS = 18
"""Three in each hex round the battle."""
_CIRCUMSTANCES = {
    "river": Circumstance("Across a river", "Every attacker crosses one."),
    "defences": Circumstance("Defence marker", "1 is improved, and 2 fortified.", most=2),
    "headquarters": Circumstance("Headquarters' shifts", "1 broad front, 2 narrow.", most=2),
    "unsupplied": Circumstance("Attackers out of supply", "Their strength is halved."),
    "attack_lost": Circumstance(
        "Attacker's steps lost", "Spread over its units.", most=_MOST_UNITS
    ),
    "defence_lost": Circumstance(
        "Defender's steps lost", "Spread over its units.", most=_MOST_UNITS
    ),
    "attack_dice": Circumstance("Attacker's support dice", "One a strike point.", most=_MOST_DICE),
    "defence_dice": Circumstance("Defender's support dice", "One a strike point.", most=_MOST_DICE),
    "paradrop": Circumstance("Paradrop", "Up to three shifts by surprise."),
    "other": Circumstance(
        "Other shifts", "Cards and extreme cold. To the left if negative.", MAX_SHIFTS, -MAX_SHIFTS
    ),
}


class OperationalOddsmaker(Oddsmaker[OperationalScenario, Engagement]):
    def offer(self, scenario: OperationalScenario) -> Offer:
        ground = {key: each for key, each in scenario.units.items() if each.kind == "combat"}
        names = {key: name_of(ground, key) for key in ground}
        attackers = {
            key: names[key] for key in ground if ground[key].untried or ground[key].steps[0].attack
        }
        circumstances = dict(_CIRCUMSTANCES)
        if not scenario.options.air_transport:
            del circumstances["paradrop"]
        return Offer(attackers, names, circumstances)

    def at_set_up(self, scenario: OperationalScenario, question: Question) -> Mapping[str, int]:
        area = scenario.areas.get(question.area or "")
        defenders = (
            each for each in scenario.forces.values() if area and each.area == question.area
        )
        lost = sum(force.steps_lost * force.count for force in defenders)
        return {
            "defences": DEFENCE_SHIFTS[area.defences] if area and area.defences else 0,
            "defence_lost": min(lost, _MOST_UNITS),
        }

    def stage(self, scenario: OperationalScenario, question: Question) -> Engagement:
        if question.at_sea:
            raise OddsError("Battles are fought on land under the operational rules.")
        for army in (question.attack, question.defence):
            if not 0 < sum(army.units.values()) <= _MOST_UNITS:
                raise OddsError(f"Each side needs from 1 to {_MOST_UNITS} units.")
        given = question.circumstances
        is_hard = any(
            scenario.bases[key].is_hard for key in question.bases if key in scenario.bases
        )
        terrain = scenario.terrains.get(question.terrain or "")
        river = max((each.shifts for each in scenario.link_types.values()), default=0)
        shifts = (
            Shift(
                name_of(scenario.terrains, question.terrain or ""),
                -terrain.shifts if terrain else 0,
            ),
            Shift("Hard city", -is_hard),
            Shift("Defence marker", -given["defences"]),
            Shift("River", -river * given["river"]),
            Shift("Headquarters", given["headquarters"]),
            Shift("Other", given["other"]),
        )
        attackers = []
        for key, strength in _strengths(scenario, question.attack, given["attack_lost"], 0):
            share = attack_share(scenario.units[key].is_heavy, is_hard, not given["unsupplied"])
            attackers.append(tuple(share * each for each in strength))
        return Engagement(
            scenario.combat_table,
            scenario.options,
            tuple(attackers),
            tuple(
                each for _, each in _strengths(scenario, question.defence, given["defence_lost"], 1)
            ),
            tuple(shift for shift in shifts if shift.columns),
            given["attack_dice"],
            given["defence_dice"],
            bool(given.get("paradrop")),
        )

    def odds(self, battle: Engagement) -> Odds:
        endings = tuple(
            Ending(f"{result}: {RESULT_NAMES[result]}", chance, _FAVOURS.get(result, "attacker"))
            for result, chance in battle.chances().items()
        )
        return Odds(endings, tuple(_workings(battle)))


def _strengths(
    scenario: OperationalScenario, army: Army, steps_lost: int, factor: int
) -> Iterator[tuple[str, Strength]]:
    """Losses flip one unit after another, and remove none."""
    units = [key for key, count in army.units.items() for _ in range(count)]
    lost = [0] * len(units)
    for side in range(1, steps_lost + 1):
        for index, key in enumerate(units):
            if sum(lost) < steps_lost and side < len(scenario.units[key].steps):
                lost[index] = side
    for key, sides in zip(units, lost, strict=True):
        kind = scenario.units[key]
        yield (
            key,
            tuple(kind.factors(sides, each, False)[factor] for each in kind.untried or (None,)),
        )


def _span(low: str, high: str) -> str:
    return low if low == high else f"{low} to {high}"


def column_span(battle: Engagement, shift: int) -> str:
    """Before any support dice. Untried units make it a range."""
    raw = battle.raw_columns()
    ends = (shifted(battle.table, column, shift) for column in (min(raw), max(raw)))
    return _span(*(column_name(battle.table, column) for column in ends))


def _workings(battle: Engagement) -> Iterator[tuple[str, str]]:
    for title, side in (("Attack", battle.attackers), ("Defence", battle.defenders)):
        yield title, _span(figure(sum(map(min, side))), figure(sum(map(max, side))))
    if battle.shifts:
        yield "Odds", column_span(battle, 0)
    yield from ((shift.reason, f"{shift.columns:+}") for shift in battle.shifts)
    yield "Column", column_span(battle, battle.net_shift)
    for side_name, dice in (("Attacker", battle.attack_dice), ("Defender", battle.defence_dice)):
        if dice:
            yield f"{side_name}'s support", f"{dice} {'die' if dice == 1 else 'dice'}"
    if battle.has_paradrop:
        yield "Paradrop", "+0 to +3"
