"""One batch of games. They are counted in their order, so any workers give the same report."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from engine.play.history import History
from engine.play.match import bots_by_seat
from engine.play.replay_file import SUFFIX, write_replay
from engine.playtest.journal import Journal
from engine.playtest.observer import GameRecord
from engine.playtest.plan import Plan, history_of, packed
from engine.playtest.report import Report, report_of, source_of
from engine.playtest.tally import Tally
from engine.playtest.trial import Trial, unpacked
from engine.playtest.workers import Workers
from engine.validation.playable import require_playable
from model.files.errors import FileError
from model.progress import Progress, unwatched
from model.schema.scenario import Scenario

_MOST_CRASHES_KEPT = 10


class Run:
    def __init__(self, scenario: Scenario, plan: Plan, journal: Journal | None = None) -> None:
        """It starts with the games that the journal holds, and adds to it."""
        self.scenario, self.journal = scenario, journal
        self.plan = plan
        self.bots = bots_by_seat(scenario, plan.bots)
        self.tally = Tally(scenario)
        self.is_finished = False
        self._early: dict[int, GameRecord] = {}
        """Those that have ended before a game with a lower number."""
        self._crashes_kept = 0
        for game in journal.games() if journal else ():
            if not self.is_finished:
                self._take(game)

    @classmethod
    def reopened(cls, journal: Journal) -> "Run":
        return cls(journal.scenario(), journal.plan(), journal)

    @classmethod
    def kept_in(cls, path: Path, scenario: Scenario, plan: Plan) -> "Run":
        """Goes on with the batch in this file, or begins it."""
        require_playable(scenario)
        plan = seated(scenario, plan)
        journal = Journal(path) if path.exists() else Journal.begin(path, scenario, plan)
        if not journal.is_for(scenario, plan):
            other = "another scenario, other settings, or rules or bots that have since changed"
            raise FileError(path, f"holds a playtest of {other}")
        run = cls(scenario, plan, journal)
        if not run.is_finished:
            journal.aim_for(plan)
        return run

    def play(
        self,
        workers: Workers,
        progress: Progress = unwatched,
        on_game: Callable[[], None] | None = None,
    ) -> "Run":
        """To the end of the plan. If `progress` cancels it, the finished games stay."""
        require_playable(self.scenario)
        if not self.is_finished:
            for game in workers.play(self._trials(), lambda: progress(*self._standing())):
                self._keep(game)
                if on_game:
                    on_game()
                if self.is_finished:
                    break
        return self

    def report(self) -> Report:
        plan = self.plan
        source = replace(
            source_of(self.scenario, self.bots),
            seed=plan.seed,
            max_rounds=plan.max_rounds,
            rotate_first=plan.rotate_first,
        )
        return report_of(self.tally, source)

    def records(self) -> Iterator[GameRecord]:
        """The counted games in their order, read back from the journal."""
        early, wanted = {}, 1
        for game in self.journal.games() if self.journal else ():
            if wanted <= game.number <= self.tally.games:
                early[game.number] = game
            while wanted in early:
                yield early.pop(wanted)
                wanted += 1

    def history(
        self, number: int, moves: int | None = None, progress: Progress = unwatched
    ) -> History:
        """One of its games, played again and recorded. A crashed one needs its `moves`."""
        # As the workers had it, but with its pictures.
        played = unpacked(packed(self.scenario)).model_copy(update={"images": self.scenario.images})
        return history_of(self.plan.match(played, number), moves, progress)

    def _trials(self) -> Iterator[Trial]:
        text, ended = packed(self.scenario), set(self._early)
        numbers = range(self.tally.games + 1, self.plan.games + 1)
        return (Trial(text, self.plan, number) for number in numbers if number not in ended)

    def _keep(self, game: GameRecord) -> None:
        if self.journal:
            if game.moves and self._crashes_kept < _MOST_CRASHES_KEPT:
                game = self._with_replay(game, self.journal.crash_folder)
            self.journal.add(game)
        self._take(game)

    def _with_replay(self, game: GameRecord, folder: Path) -> GameRecord:
        """Recorded now, since the same seed will go another way once the fault is mended."""
        path = folder / f"game-{game.number}.{SUFFIX}"
        # The fault may strike the recording too, and must not stop the batch then either.
        with suppress(Exception):
            history = self.history(game.number, game.moves)
            folder.mkdir(exist_ok=True)
            write_replay(path, history, self.bots)
            return game.model_copy(update={"file": str(path)})
        return game

    def _take(self, game: GameRecord) -> None:
        tally, within = self.tally, self.plan.within
        self._crashes_kept += bool(game.file)
        if game.number > tally.games:
            self._early[game.number] = game
        while not self.is_finished and tally.games + 1 in self._early:
            tally.add(self._early.pop(tally.games + 1))
            is_precise = within is not None and self._margin() <= within
            self.is_finished = is_precise or tally.games >= self.plan.games

    def _margin(self) -> float:
        return 100 * max((rate.margin for rate in self.tally.rates().values()), default=0)

    def _standing(self) -> tuple[float, str]:
        done, wanted, within = self.tally.games, self.plan.games, self.plan.within
        if within is None or not done:
            done += len(self._early)
            return done / wanted, f"{done:,} of {wanted:,} games"
        share = max(done / wanted, min(1, (within / self._margin()) ** 2))
        return share, f"{done:,} games, within {self._margin():.1f} points"


def seated(scenario: Scenario, plan: Plan) -> Plan:
    """With a bot named for each seat, so that equal wishes make equal plans."""
    return plan.but(bots=bots_by_seat(scenario, plan.bots))


def part_of(progress: Progress, start: float, end: float, heading: str) -> Progress:
    """For one stretch of a longer study."""
    return lambda share, doing: progress(start + share * (end - start), f"{heading}: {doing}")
