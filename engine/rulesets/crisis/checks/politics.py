"""Checks on alliances, wars, the tables and the end of the game."""

from collections import Counter
from collections.abc import Iterator

from engine.rulesets.crisis.board.relations import is_country, opposes
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.politics.wars import due_war_status
from engine.rulesets.crisis.schema.powers import STANDINGS
from engine.rulesets.crisis.schema.scenario import VICTORY_RULES
from engine.rulesets.crisis.schema.tables import (
    COMMITMENTS,
    CRISIS_ROLLS,
    CRISIS_TABLE,
    LEVELS,
    WarStatus,
)
from engine.validation import fixes
from engine.validation.problem import Fix, Problem
from model.schema.conditions import Measure, parts
from model.schema.introspection import humanise
from model.sentences import joined


def problems(game: World) -> Iterator[Problem]:
    for checks in (_relations, _war_status, _levels, _crisis_table, _ending):
        yield from checks(game)


def _relations(game: World) -> Iterator[Problem]:
    powers = game.scenario.powers
    for power, record in powers.items():
        for field, code, must_oppose, fault in (
            ("allies", "allies-opposed", False, "be allies: their ideologies differ"),
            ("enemies", "enemies-alike", True, "be at war: they share an ideology"),
        ):
            named = getattr(record, field)
            for other in (other for other in named if other in powers):
                if opposes(game, power, other) != must_oppose:
                    message = (
                        f"{game.power_name(power)} and {game.power_name(other)} cannot {fault}."
                    )
                    rest = tuple(each for each in named if each != other)
                    fix = fixes.change("Part them", ("powers", power, field), rest)
                    yield Problem("error", code, message, ("powers", power, field), fix=fix)


def _war_status(game: World) -> Iterator[Problem]:
    position, where = game.position, ("options", "war_status")
    order: list[WarStatus] = ["peace", "limited_war", "global_war"]
    least = due_war_status(game)
    if order.index(position.war_status) < order.index(least):
        due = humanise(least).lower()
        message = f"The opening wars and commitments make it {due}. Set the war status to match."
        yield Problem(
            "error", "war-status", message, where, fix=fixes.change(f"Make it {due}", where, least)
        )


def _levels(game: World) -> Iterator[Problem]:
    scenario = game.scenario
    tables = [(("commitments",), "The commitment table", scenario.commitments, COMMITMENTS)]
    cards = [
        (("powers", power, "levels"), f"{game.power_name(power)}’s card", record.levels, STANDINGS)
        for power, record in scenario.powers.items()
    ]
    for where, title, rows, usual in (*tables, *cards):
        if missing := [humanise(level).lower() for level in LEVELS if level not in rows]:
            whole = {level: rows.get(level, usual[level]).model_dump() for level in LEVELS}
            message = f"{title} has no row for {joined(missing, 'or')}. Every level needs one."
            fix = fixes.change("Add the usual rows", where, whole)
            yield Problem("error", "level-missing", message, where, fix=fix)


def _crisis_table(game: World) -> Iterator[Problem]:
    board, table, where = game.board, game.scenario.crisis_table, ("crisis_table",)
    rows = Counter(row.roll for row in table)
    if odd := [str(roll) for roll in CRISIS_ROLLS if rows[roll] != 1]:
        by_roll = {row.roll: row for row in (*CRISIS_TABLE, *reversed(table))}
        whole = [by_roll[roll].model_dump(exclude_unset=True) for roll in CRISIS_ROLLS]
        message = f"The crisis table needs exactly one row for {joined(odd)}."
        fix = fixes.change("Complete the table", where, whole)
        yield Problem("error", "crisis-table-gap", message, where, fix=fix)
    has_aggressor = not board.ideology or any(map(game.is_aggressor, board.ideology))
    for place, row in enumerate(table):
        events, lack = (row.peace, row.war), ""
        if row.prefers in board.areas and "civil_war" not in events:
            lack = "it names a country, but starts no civil war"
        elif row.prefers in board.areas and (
            not is_country(game, str(row.prefers)) or row.prefers in board.divided
        ):
            lack = f"{board.name(str(row.prefers))} cannot have a civil war of its own"
        elif "resource_found" in events and not board.limited - board.industrial:
            lack = "there is no limited natural resource to find"
        elif "aggressor_diplomacy" in events and not has_aggressor:
            lack = "no ideology is an aggressor"
        if lack:
            message = f"The crisis on a {row.roll} lacks its target: {lack}."
            yield Problem("warning", "crisis-without-target", message, (*where, place))


def _ending(game: World) -> Iterator[Problem]:
    scenario, rules = game.scenario, game.options
    if rules.last_year < rules.first_year:
        where = ("options", "last_year")
        message = f"The last year, {rules.last_year}, is before the first. Make it later."
        fix = fixes.change("Play nine turns", where, min(rules.year_of(10) - 1, 9000))
        yield Problem("error", "ends-before-start", message, where, fix=fix)
    conditions = (part for rule in scenario.victory.values() for _, part in parts(rule.when))
    if not any(isinstance(part, Measure) and part.measure == "turns_left" for part in conditions):
        message = "No victory rule ends the game when its turns run out. Add the usual ones."
        fix = Fix("Add them", lambda each: each.changed(victory={**each.victory, **VICTORY_RULES}))
        yield Problem("warning", "no-last-turn", message, ("victory",), fix=fix)
