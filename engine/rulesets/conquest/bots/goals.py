"""What the victory rules make worth having."""

from collections.abc import Iterator, Mapping, Sequence

from engine.play.conditions import area_worths, sides_meeting
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model.caching import remember_by_identity
from model.schema import conditions
from model.schema.conditions import Condition

_VICTORY_IN_ROUNDS_OF_INCOME = 1.5
_LEAST_VICTORY_WORTH = 100


def _leaves(condition: Condition) -> Iterator[Condition]:
    if isinstance(condition, conditions.Group):
        for member in condition.of:
            yield from _leaves(member)
    else:
        yield condition


@remember_by_identity
def goal_worths(scenario: ConquestScenario, side: str) -> Mapping[str, float]:
    """Each area's share of a victory, in money: the side's own victory, or else an enemy's."""
    income = sum(map(scenario.income_of, scenario.playable_areas()))
    victory = max(_LEAST_VICTORY_WORTH, _VICTORY_IN_ROUNDS_OF_INCOME * income)
    worths: dict[str, float] = {}
    for rule in scenario.victory.values():
        for who in [rule.winner] if rule.winner else scenario.playing_sides():
            urgency = 1 if scenario.side_of(who) == side else 0.5
            for area, share in _shares(scenario, rule.when, who):
                worths[area] = max(worths.get(area, 0), victory * urgency * share)
    return worths


def _shares(scenario: ConquestScenario, when: Condition, who: str) -> Iterator[tuple[str, float]]:
    for leaf in _leaves(when):
        if isinstance(leaf, conditions.Counted):
            counts = area_worths(scenario, leaf, leaf.who or who)
            needs_all = isinstance(leaf, conditions.AreasHeld) and leaf.every
            needed = max(1, len(counts) if needs_all else leaf.value, len(counts) / 2)
            yield from ((area, min(1, count / needed)) for area, count in counts.items())


def winners_if_nothing_changes(game: War, in_round: int) -> tuple[str, ...]:
    future = game.copy()
    future.round = in_round
    for rule in game.scenario.victory.values():
        if sides := sides_meeting(future, rule):
            return sides if rule.result == "win" else ()
    return ()


def is_about_to_lose(game: War, power: str) -> bool:
    winners = winners_if_nothing_changes(game, game.round)
    return bool(winners) and game.scenario.side_of(power) not in winners


def _conditions(scenario: ConquestScenario) -> list[Condition]:
    return [leaf for rule in scenario.victory.values() for leaf in _leaves(rule.when)]


def eventual_winners(game: War) -> tuple[str, ...]:
    """Who would win, now or at a deadline, if nothing changed on the map."""
    dates = (
        leaf.value for leaf in _conditions(game.scenario) if isinstance(leaf, conditions.Round)
    )
    rounds = sorted({game.round, *(date for date in dates if date > game.round)})
    return next(filter(None, (winners_if_nothing_changes(game, date) for date in rounds)), ())


def is_against_the_clock(game: War, power: str) -> bool:
    winners = eventual_winners(game)
    return bool(winners) and game.scenario.side_of(power) not in winners


def technology_would_win(game: War, power: str, technologies: Sequence[str]) -> bool:
    if not any(isinstance(leaf, conditions.Measure) for leaf in _conditions(game.scenario)):
        return False
    learned, side = game.copy(), game.scenario.side_of(power)
    learned.position.technologies[power] += tuple(technologies)
    return side in eventual_winners(learned) and side not in eventual_winners(game)
