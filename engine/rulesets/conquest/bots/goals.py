"""What the victory rules make worth having now, and who is about to win."""

from collections.abc import Sequence

from engine.play.conditions import measured, sides_meeting, update_streaks
from engine.play.goals import progress
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.aims import Aim, aims_of, leaves
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model.caching import remember_by_identity
from model.schema import conditions
from model.schema.conditions import Condition

_VICTORY_IN_ROUNDS_OF_INCOME = 1.5
_LEAST_VICTORY_WORTH = 100
_URGENCY_OF_THE_ONLY_RIVAL = 0.5
_STEEPNESS = 5
"""Among many rivals, one draws attention only as it gets near its goal."""
_URGENT = 0.4
_TURNS_TO_SAVE_UP = 4


class Goals:
    """For one side: its own victory, and those of its rivals as far as they are in sight."""

    def __init__(self, game: War, side: str) -> None:
        self.worths: dict[str, float] = {}
        """Each area's share of a victory, in money."""
        self.keys: set[str] = set()
        """The areas that decide a victory."""
        victory = _victory_worth(game.scenario)
        contenders = game.contenders()
        for aim in aims_of(game.scenario):
            if aim.side not in contenders:
                continue
            urgency = 1 if aim.side == side else _urgency(game, aim)
            for area, share in [*aim.keys.items(), *aim.means.items()]:
                if aim.side == side or _denies(game, aim, side, area):
                    self.worths[area] = max(self.worths.get(area, 0), victory * urgency * share)
                    if area in aim.keys and urgency >= _URGENT:
                        self.keys.add(area)


@remember_by_identity
def _victory_worth(scenario: ConquestScenario) -> float:
    income = sum(map(scenario.income_of, scenario.playable_areas()))
    return max(_LEAST_VICTORY_WORTH, _VICTORY_IN_ROUNDS_OF_INCOME * income)


def _urgency(game: War, aim: Aim) -> float:
    if len(game.contenders()) <= 2:
        return _URGENCY_OF_THE_ONLY_RIVAL
    return progress(game, _unhurried(aim.rule.when), aim.who)[0] ** _STEEPNESS


def _unhurried(condition: Condition) -> Condition:
    """Less the wait, which is the last chance to stop it and so no reason to be calm."""
    if isinstance(condition, conditions.HeldFor):
        return conditions.AllOf(of=condition.of)
    return condition


def _denies(game: War, aim: Aim, side: str, area: str) -> bool:
    """Whether holding the area keeps it from that rival. A third party does that as well."""
    owner = game.owner(area)
    is_duel = len(game.contenders()) <= 2
    return is_duel or (owner is not None and game.scenario.side_of(owner) in (side, aim.side))


def savings_wanted(game: War, power: str) -> dict[str | None, int]:
    """What to keep back for a goal. Money is needed for the war until the sum is in reach."""
    kept: dict[str | None, int] = {}
    for aim in aims_of(game.scenario):
        if power not in game.scenario.powers_of(aim.who):
            continue
        for resource, amount in aim.savings.items():
            held = game.stock(power, resource) if resource else game.position.money[power]
            if resource or _is_time_to_save(game, aim, amount):
                kept[resource] = min(held, amount)
    return kept


def _is_time_to_save(game: War, aim: Aim, amount: int) -> bool:
    powers = game.scenario.powers_of(aim.who)
    in_reach = sum(
        game.position.money[each] + _TURNS_TO_SAVE_UP * game.income(each) for each in powers
    )
    dates = [leaf.value for leaf, _ in leaves(aim.rule.when) if isinstance(leaf, conditions.Round)]
    is_due = game.round + _TURNS_TO_SAVE_UP > max(dates, default=0)
    return is_due and (in_reach >= amount or amount == conditions.MAX_VALUE)


def units_wanted(game: War, power: str) -> list[tuple[tuple[str, ...], int]]:
    """For each goal that counts certain unit types, those types and how many are lacking."""
    return [
        (leaf.units, leaf.value - measured(game, leaf.changed(areas=()), aim.who))
        for aim in aims_of(game.scenario)
        if power in game.scenario.powers_of(aim.who)
        for leaf in aim.units
        if leaf.units
    ]


def winners_if_nothing_changes(game: War, in_round: int) -> tuple[str, ...]:
    future = game.copy()
    future.round = in_round
    update_streaks(future, rounds=1 + in_round - game.round)
    for rule in game.scenario.victory.values():
        if sides := sides_meeting(future, rule):
            return sides if rule.result == "win" else ()
    return ()


def rivals_about_to_win(game: War, power: str) -> tuple[str, ...]:
    winners = winners_if_nothing_changes(game, game.round)
    return () if game.scenario.side_of(power) in winners else winners


def is_last_chance(game: War, goals: Goals, rivals: Sequence[str], area: str) -> bool:
    """Whether taking the area might yet stop these rivals, who are about to win."""
    if not rivals or area not in goals.worths:
        return False
    owner = game.owner(area)
    is_theirs = owner is not None and game.scenario.side_of(owner) in rivals
    return is_theirs or len(game.contenders()) <= 2


def _conditions(scenario: ConquestScenario) -> list[Condition]:
    return [part for rule in scenario.victory.values() for _, part in conditions.parts(rule.when)]


def eventual_winners(game: War) -> tuple[str, ...]:
    """Who would win, now or at a deadline, if nothing changed on the map."""
    rounds = {game.round}
    for part in _conditions(game.scenario):
        if isinstance(part, conditions.Round):
            rounds.add(max(game.round, part.value))
        elif isinstance(part, conditions.HeldFor):
            rounds.add(game.round + part.rounds - 1)
    verdicts = (winners_if_nothing_changes(game, date) for date in sorted(rounds))
    return next(filter(None, verdicts), ())


def is_against_the_clock(game: War, power: str) -> bool:
    winners = eventual_winners(game)
    return bool(winners) and game.scenario.side_of(power) not in winners


def technology_would_win(game: War, power: str, technologies: Sequence[str]) -> bool:
    if not any(isinstance(leaf, conditions.Measure) for leaf in _conditions(game.scenario)):
        return False
    learned, side = game.copy(), game.scenario.side_of(power)
    learned.position.technologies[power] += tuple(technologies)
    return side in eventual_winners(learned) and side not in eventual_winners(game)
