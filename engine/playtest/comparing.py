"""Two versions of a scenario on the same seeds, and one version under another bot."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.play.bots import DEFAULT_BOT
from engine.play.match import bots_by_seat
from engine.playtest.plan import LabError, Plan
from engine.playtest.report import Source
from engine.playtest.run import Run, part_of
from engine.playtest.statistics import Shift, WinRate, paired_shift, win_rate
from engine.playtest.workers import Workers
from engine.registry import ruleset_of
from engine.validation.playable import require_playable
from model.differences import differences
from model.progress import Progress, unwatched
from model.schema.scenario import Scenario


@dataclass(frozen=True)
class SideShift:
    before: WinRate
    after: WinRate
    shift: Shift


@dataclass(frozen=True)
class Comparison:
    games: int
    """The seeds that were played to an end under both versions."""
    sides: Mapping[str, SideShift]
    more_than_noise: bool
    text: str
    edits: tuple[str, ...]
    before: Source
    after: Source


def points(change: float) -> str:
    return f"{round(100 * change):+d}".replace("-", "−").replace("+0", "0")


def compare(
    before: Run, after: Run, workers: Workers, progress: Progress = unwatched
) -> Comparison:
    """The runs have one seed. Whatever games they lack are played first."""
    sides = [side for side in after.tally.sides if side in before.tally.sides]
    if not sides:
        raise LabError("The two scenarios have no side in common, so there is nothing to compare.")
    require_playable(after.scenario)
    middle = 0 if before.is_finished else 0.5
    before.play(workers, part_of(progress, 0, middle, "Earlier version"))
    after.play(workers, part_of(progress, middle, 1, "Later version"))
    both = (1 << min(before.tally.games, after.tally.games)) - 1
    both &= ~(before.tally.crashed_games | after.tally.crashed_games)
    pairs, shifts = both.bit_count(), {}
    if not pairs:
        raise LabError("Every game crashed under one version or the other.")
    for side in sides:
        was, now = (run.tally.won_games[side] & both for run in (before, after))
        shifts[side] = SideShift(
            win_rate(was.bit_count(), pairs),
            win_rate(now.bit_count(), pairs),
            paired_shift((now & ~was).bit_count(), (was & ~now).bit_count(), pairs),
        )
    moved = max(
        sides,
        key=lambda side: (
            shifts[side].shift.is_more_than_noise,
            abs(shifts[side].shift.change),
            shifts[side].shift.change,
        ),
    )
    return Comparison(
        games=pairs,
        sides=shifts,
        more_than_noise=shifts[moved].shift.is_more_than_noise,
        text=_sentence(after.scenario.side_name(moved), shifts[moved]),
        edits=tuple(edit.text for edit in differences(before.scenario, after.scenario)),
        before=before.report().source,
        after=after.report().source,
    )


def _sentence(name: str, moved: SideShift) -> str:
    shift = moved.shift
    judgement = "More than noise" if shift.is_more_than_noise else "No more than noise"
    return (
        f"{judgement}: {name} goes from {moved.before.rate:.0%} to {moved.after.rate:.0%}, "
        f"a shift of {points(shift.change)} points ({points(shift.low)} to {points(shift.high)})."
    )


def other_bots(scenario: Scenario, plan: Plan) -> list[str]:
    """Those that could give a second opinion, the most telling first."""
    used = set(bots_by_seat(scenario, plan.bots).values())
    others = [bot for bot in ruleset_of(scenario).all_bots() if {bot} != used]
    return sorted(others, key=lambda bot: (bot == "random", bot in used, bot == DEFAULT_BOT))
