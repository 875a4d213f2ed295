"""The lab's state for one document: what is being played, what has been, and what is on show."""

import contextlib
import functools
import time
from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from editor.background import Background
from editor.document import Document, Edit
from editor.jobs import JobBar
from editor.playtest.pace import Paced
from editor.playtest.sections import Results
from engine.play.match import SeatingError
from engine.playtest.journal import Journal
from engine.playtest.observer import GameRecord
from engine.playtest.plan import LabError, Plan, edition_of
from engine.playtest.report import Report
from engine.playtest.run import Run
from engine.playtest.shelf import MOST_KEPT, discard, past_runs, shelved_run
from engine.playtest.testers import TesterFolder, TesterGroup, read_testers
from engine.playtest.workers import Processes, Workers
from engine.validation.playable import UnplayableError
from model.edits.values import EditError
from model.files.errors import FileError
from model.progress import Progress
from model.schema.scenario import Scenario
from model.sentences import counted

Answer = TypeVar("Answer")

_REPORT_SECONDS = 1.5
_PAUSE_MS = 400
_MOST_OPINIONS = 2


class PastRun(NamedTuple):
    journal: Journal
    games: int

    @property
    def started(self) -> datetime:
        return self.journal.heading.started.astimezone()


class Shown(NamedTuple):
    results: Results
    origin: Run | TesterGroup

    @property
    def journal(self) -> Journal | None:
        return self.origin.journal if isinstance(self.origin, Run) else None

    def records(self) -> Iterable[GameRecord]:
        return self.origin.records() if isinstance(self.origin, Run) else self.origin.records


class Lab(QObject):
    shown_changed = Signal()
    shelf_changed = Signal()
    """The past runs, the testers' games or the document's edition."""
    told = Signal(str)
    advanced = Signal(str)
    _called = Signal(object)

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.games, self.errands = JobBar(), JobBar()
        """Errands, such as opening a replay, go on beside the games."""
        self.shown: Shown | None = None
        self.past: list[PastRun] = []
        self.testers = TesterFolder((), ())
        self.edition = ""
        self._followed: Path | None = None
        """The file of the run that is shown as it fills in."""
        self._is_shut = False
        self._background = Background(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.survey)
        document.changed.connect(self._pause.start)
        self._called.connect(self._carry_out, Qt.ConnectionType.QueuedConnection)
        for bar in (self.games, self.errands):
            bar.refused.connect(self.told)

    @property
    def is_stale(self) -> bool:
        return bool(self.shown and self.shown.results.report.source.edition != self.edition)

    def shut(self) -> None:
        self._is_shut = True
        self._pause.stop()
        self.games.cancel()
        self.errands.cancel()

    def survey(self, then: Callable[[], object] | None = None) -> None:
        """Find the document's edition and past runs."""
        scenario = self.document.scenario

        def look() -> tuple[list[PastRun], str]:
            past = []
            for journal in past_runs(scenario):
                with contextlib.suppress(FileError, OSError):
                    past.append(
                        PastRun(journal, _games_in(journal.path, journal.path.stat().st_size))
                    )
            return past, edition_of(scenario)

        def note(found: tuple[list[PastRun], str]) -> None:
            self.past, self.edition = found
            self.shelf_changed.emit()
            if then:
                then()

        self.in_background(look, note)

    def edit(self, label: str, edit: Edit) -> None:
        if self.document.edit(label, edit):
            self.told.emit(f"Done: {label.lower()}. Undo takes it back.")
        else:
            self.told.emit("The scenario has changed, and no longer allows that.")

    # Jobs.

    def in_background(self, job: Callable[[], Answer], then: Callable[[Answer], object]) -> None:
        """For a job that is too short for a progress bar."""
        self._background.run(job, lambda done: self._carry_out(lambda: then(done.result())))

    def call(self, action: Callable[[], object]) -> None:
        """From any thread: have the window's thread do this."""
        with contextlib.suppress(RuntimeError):
            self._called.emit(action)

    def _carry_out(self, action: Callable[[], object]) -> None:
        if not self._is_shut:
            action()

    def study(
        self, job: Callable[[Workers, Progress], Answer], then: Callable[[Answer], object]
    ) -> None:
        """A job that plays games."""

        def with_workers(progress: Progress) -> Answer:
            def announced(share: float, doing: str) -> None:
                progress(share, doing)
                self.call(lambda: self.advanced.emit(doing))

            try:
                with Processes(gentle=True) as workers:
                    return job(workers, Paced(announced))
            finally:
                self.call(self.survey)

        self.told.emit("")
        self.games.run(_explaining(with_workers), then)

    def errand(self, job: Callable[[Progress], Answer], then: Callable[[Answer], object]) -> None:
        self.told.emit("")
        self.errands.run(_explaining(job), then)

    # Runs.

    def start(self, plan: Plan, scenario: Scenario | None = None) -> None:
        """Of the document, unless another version is given."""
        chosen = scenario or self.document.scenario
        self._fill_in(lambda: shelved_run(chosen, plan))

    def go_on(self, more: int = 0) -> None:
        """With the run on show: to the end of its plan, or for so many games beyond it."""
        if self.shown and isinstance(run := self.shown.origin, Run) and (journal := run.journal):
            plan = run.plan.but(games=run.tally.games + more, within=None) if more else run.plan
            self._fill_in(lambda: Run.kept_in(journal.path, run.scenario, plan))

    def second_opinion(self, bot: str) -> None:
        if self.shown and isinstance(first := self.shown.origin, Run):
            plan = first.plan.but(bots={"": bot}, games=max(1, first.tally.games), within=None)
            self._fill_in(lambda: shelved_run(first.scenario, plan, resume=True), beside=self.shown)

    def _fill_in(self, begin: Callable[[], Run], beside: Shown | None = None) -> None:
        testers = self.testers

        def play(workers: Workers, progress: Progress) -> None:
            run, reported = begin(), 0.0
            subject = beside.origin if beside else run
            assert isinstance(subject, Run)
            others = _others_beside(subject, testers, apart_from=run)
            self.call(lambda: self._follow(subject.journal))
            self.call(self.survey)

            def publish() -> None:
                nonlocal reported
                if run.tally.games:
                    reported, report = time.monotonic(), run.report()
                    reports = (beside.results.report, report) if beside else (report,)
                    results = Results(run.scenario, reports[0], (*reports[1:], *others))
                    self.call(lambda: self._show_live(Shown(results, subject)))

            def now_and_then() -> None:
                if time.monotonic() - reported > _REPORT_SECONDS:
                    publish()

            try:
                run.play(workers, progress, now_and_then)
            finally:
                publish()

        self.study(play, lambda _: None)

    def show_finished(self, run: Run) -> None:
        """From the thread of a study that has played this run."""
        others = _others_beside(run, self.testers)
        shown = Shown(Results(run.scenario, run.report(), others), run)
        self.call(lambda: self._follow(run.journal))
        self.call(lambda: self._show(shown))

    def _follow(self, journal: Journal | None) -> None:
        self._followed = journal.path if journal else None

    def _show_live(self, shown: Shown) -> None:
        if shown.journal and shown.journal.path == self._followed:
            self._show(shown)

    def _show(self, shown: Shown | None) -> None:
        self.shown = shown
        self.shown_changed.emit()

    def open_past(self, journal: Journal) -> None:
        testers, images = self.testers, self.document.scenario.images

        def read(progress: Progress) -> Shown:
            progress(0, "Reading the run")
            # Pictures are not kept with a run, and its replays can use today's.
            scenario = journal.scenario().model_copy(update={"images": images})
            run = Run(scenario, journal.plan(), journal)
            return Shown(Results(scenario, run.report(), _others_beside(run, testers)), run)

        self._follow(journal)
        self.errand(read, self._show)

    def delete_shown(self) -> None:
        if self.shown and self.shown.journal:
            discard(self.shown.journal)
            self._show(None)
            self.survey()

    # Testers.

    def read_testers(self, folder: Path) -> None:
        def note(testers: TesterFolder) -> None:
            self.testers = testers
            self.shelf_changed.emit()
            current = (
                each for each in testers.groups if each.report.source.edition == self.edition
            )
            self.open_group(next(current, testers.groups[-1]))

        self.errand(lambda progress: read_testers(folder, progress), note)

    def open_group(self, group: TesterGroup) -> None:
        notes = self.testers.notes

        def gather(_: Progress) -> Shown:
            bots = _reports_of(group.scenario, set())
            return Shown(Results(group.scenario, group.report, bots, group.remarks, notes), group)

        self._follow(None)
        self.errand(gather, self._show)


@functools.lru_cache(maxsize=2 * MOST_KEPT)
def _games_in(path: Path, _size: int) -> int:
    """Remembered, since the runs are surveyed after every edit."""
    return Journal(path).count()


def _others_beside(
    run: Run, testers: TesterFolder, apart_from: Run | None = None
) -> tuple[Report, ...]:
    """What other bots, and people, have made of the same version."""
    seen = {frozenset(each.bots.items()) for each in (run, apart_from) if each}
    edition = edition_of(run.scenario)
    people = (each.report for each in testers.groups if each.report.source.edition == edition)
    return *_reports_of(run.scenario, seen, run.plan), *people


def _reports_of(
    scenario: Scenario, seen: set[frozenset[tuple[str, str]]], like: Plan | None = None
) -> tuple[Report, ...]:
    """The newest run of this version for each bot that has played all of its seats."""
    reports: list[Report] = []
    for journal in past_runs(scenario):
        plan = journal.heading.plan
        seating = frozenset(plan.bots.items())
        is_alike = not like or (plan.max_rounds, plan.rotate_first) == (
            like.max_rounds,
            like.rotate_first,
        )
        is_new = seating not in seen and len(set(plan.bots.values())) == 1
        if is_alike and is_new and journal.heading.edition == edition_of(scenario):
            with contextlib.suppress(FileError, SeatingError):
                if (report := Run(scenario, journal.plan(), journal).report()).games:
                    seen.add(seating)
                    reports.append(report)
        if len(reports) == _MOST_OPINIONS:
            break
    return tuple(reports)


def _explaining(job: Callable[[Progress], Answer]) -> Callable[[Progress], Answer]:
    """Turns the lab's refusals into the kind that a JobBar passes on."""

    def work(progress: Progress) -> Answer:
        try:
            return job(progress)
        except (LabError, SeatingError) as error:
            raise EditError(str(error)) from None
        except UnplayableError as error:
            errors = counted(len(error.problems), "error")
            raise EditError(
                f"Mend {errors} before a playtest. {error.problems[0].message}"
            ) from None

    return work
