"""The win rates as one number in the scenario takes several values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from engine.playtest.plan import LabError, Plan
from engine.playtest.report import Source
from engine.playtest.run import Run, part_of
from engine.playtest.statistics import WinRate, unpaired_shift, win_rate, z_among
from engine.playtest.workers import Workers
from engine.validation.playable import UnplayableError, require_playable
from model.edits.values import EditError, set_value
from model.numbers import MOST_VALUES, Number
from model.progress import Progress, unwatched
from model.schema.scenario import Path, Scenario


@dataclass(frozen=True)
class SweepPoint:
    value: float
    games: int
    sides: Mapping[str, WinRate]
    draws: int
    unfinished: int
    crashed: int


@dataclass(frozen=True)
class Sweep:
    path: Path
    label: str
    current: float | None
    points: tuple[SweepPoint, ...]
    fairest: float | None
    """The value at which the wins were shared most evenly, if any game was won."""
    text: str
    source: Source


def sweep(
    scenario: Scenario,
    number: Number,
    values: Sequence[float],
    plan: Plan,
    workers: Workers,
    progress: Progress = unwatched,
    on_point: Callable[[Sweep], None] | None = None,
) -> Sweep:
    """Every value is played on the same seeds."""
    values = sorted(set(values))
    if not 2 <= len(values) <= MOST_VALUES:
        raise LabError(f"A sweep takes from 2 to {MOST_VALUES} different values.")
    require_playable(scenario)
    source = Run(scenario, plan).report().source
    versions = [with_number(scenario, number, value) for value in values]
    points: list[SweepPoint] = []
    for place, (value, version) in enumerate(zip(values, versions, strict=True)):
        stretch = part_of(progress, place / len(values), (place + 1) / len(values), f"At {value:g}")
        found = Run(version, plan).play(workers, stretch).report()
        counts = found.draws, found.unfinished, found.crashed
        points.append(SweepPoint(value, found.games, found.sides, *counts))
        fairest = min(filter(_wins, points), key=_unevenness, default=None)
        so_far = Sweep(
            *(number.path, number.label, number.value, tuple(points)),
            fairest=fairest.value if fairest else None,
            text=_sentence(scenario, points, fairest),
            source=source,
        )
        if on_point:
            on_point(so_far)
    return so_far


def with_number(scenario: Scenario, number: Number, value: float) -> Scenario:
    try:
        changed = set_value(scenario, number.path, int(value) if value % 1 == 0 else value)
        require_playable(changed)
    except EditError as error:
        raise LabError(f"{number.label} cannot be {value:g}. {error}") from None
    except UnplayableError as error:
        raise LabError(f"{number.label} cannot be {value:g}. {error.problems[0].message}") from None
    return changed


def _wins(point: SweepPoint) -> int:
    return sum(rate.wins for rate in point.sides.values())


def _unevenness(point: SweepPoint) -> float:
    """A side that plays alone is best off winning half of its games."""
    if len(point.sides) == 1:
        return abs(_wins(point) / point.games - 0.5)
    return max(
        abs(rate.wins / _wins(point) - 1 / len(point.sides)) for rate in point.sides.values()
    )


def _sentence(scenario: Scenario, points: Sequence[SweepPoint], fairest: SweepPoint | None) -> str:
    if fairest is None:
        return "Nobody has won a game at any of these values."
    if len(points) == 1:
        return f"Only {fairest.value:g} has been played."
    # The highest and lowest of many rates lie well apart by luck alone.
    z = z_among(len(points) * (len(points) - 1) // 2)
    for side in fairest.sides:
        ranked = sorted(points, key=lambda point: point.sides[side].rate)
        low, high = (win_rate(at.sides[side].wins, at.games, z) for at in (ranked[0], ranked[-1]))
        if unpaired_shift(low, high).is_more_than_noise:
            first, last = sorted((ranked[0], ranked[-1]), key=lambda point: point.value)
            return (
                f"{scenario.side_name(side)} goes from {first.sides[side].rate:.0%} at "
                f"{first.value:g} to {last.sides[side].rate:.0%} at {last.value:g}. "
                f"The wins are shared most evenly at {fairest.value:g}."
            )
    return "Over these values, the win rates move by no more than noise."
