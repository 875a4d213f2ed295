"""Compares the document with an earlier version: one that was playtested, or a file."""

from collections.abc import Callable
from pathlib import Path

from editor import theme
from editor.forms.inputs import combo_box
from editor.playtest.exports import Paper, comparison_paper
from editor.playtest.lab import Lab, PastRun
from editor.playtest.page import Page
from editor.playtest.past_list import run_words
from editor.playtest.settings import Settings
from editor.playtest.study_sections import edits_section
from editor.widgets import button, label
from engine import library
from engine.playtest.comparing import compare
from engine.playtest.plan import Plan
from engine.playtest.run import Run
from engine.playtest.shelf import shelved_run
from engine.playtest.workers import Workers
from model.differences import differences
from model.progress import Progress
from model.schema.scenario import Scenario

_ADVICE = (
    "Run a playtest, edit the scenario, and come back here to see whether the edit shifted the "
    "balance. Or choose a file that holds another version."
)

Version = PastRun | Path


class ComparePage(Page):
    def __init__(
        self, lab: Lab, settings: Settings, choose_file: Callable[[], Path | None]
    ) -> None:
        super().__init__(lab, settings, "Comparison")
        self._choose_file = choose_file
        self._files: list[Path] = []
        self._versions: list[Version] = []
        self._previewed: object = None
        self._is_chosen = False
        """Until the designer chooses, the earlier version is that of the run on show."""
        self._earlier = combo_box("Earlier version")
        self._start = button("Compare", theme.icon("compare-horizontal"), self._compare, "chip")
        browse = button("File…", theme.icon("folder-open-outline"), self._add_file, "chip")
        self.starters = [self._start, self._earlier, browse]
        self.lay_out(label("The scenario now, against"), self._earlier, browse, self._start)
        self._earlier.activated.connect(lambda: self.choose(_file_of(self._chosen())))
        lab.shelf_changed.connect(self._list_versions)
        self.sheet.say(_ADVICE)

    def showEvent(self, event: object) -> None:
        self._preview()

    def update_controls(self) -> None:
        super().update_controls()
        self._start.setEnabled(self._start.isEnabled() and bool(self._versions))

    def choose(self, file: Path | None) -> None:
        files = list(map(_file_of, self._versions))
        if file in files:
            self._earlier.setCurrentIndex(files.index(file))
            self._is_chosen = True
            self._preview()

    def _chosen(self) -> Version | None:
        place = self._earlier.currentIndex()
        return self._versions[place] if 0 <= place < len(self._versions) else None

    def _list_versions(self) -> None:
        lab, chosen = self.lab, _file_of(self._chosen())
        if not self._is_chosen:
            chosen = lab.shown.journal.path if lab.shown and lab.shown.journal else None
        stale = [
            run for run in lab.past if run.games and run.journal.heading.edition != lab.edition
        ]
        saved = [lab.document.path] if lab.document.path and lab.document.is_modified else []
        base = lab.document.scenario.extends
        bases = [base.path] if base and base.path not in self._files else []
        self._versions = [*self._files, *stale, *saved, *bases]
        self._earlier.clear()
        for place, version in enumerate(self._versions):
            if base and version == base.path:
                self._earlier.addItem(f"its base, {base.scenario.name}")
            elif isinstance(version, Path):
                self._earlier.addItem(f"the file {version.name}")
            else:
                self._earlier.addItem("the run of {}: {}".format(*run_words(version)))
            if _file_of(version) == chosen:
                self._earlier.setCurrentIndex(place)
        self.update_controls()
        self._preview()

    def _add_file(self) -> None:
        if path := self._choose_file():
            self._files = [path, *(each for each in self._files if each != path)]
            self._list_versions()
            self.choose(path)

    def _preview(self) -> None:
        """The edits, until there is a result for just these two versions."""
        version, now = self._chosen(), self.lab.document.scenario
        subject = _file_of(version), self.lab.edition
        if subject == self._previewed or not self.isVisible() or self.lab.games.is_busy:
            return
        self._previewed, self.paper = subject, None
        self.update_controls()
        if version is None:
            self.sheet.say(_ADVICE)
            return

        def show(edits: list[str]) -> None:
            if self.paper is None:
                self.sheet.show_sections([edits_section(edits)])

        self.lab.errand(lambda _: [edit.text for edit in differences(_read(version), now)], show)

    def _compare(self) -> None:
        version, now, plan = self._chosen(), self.lab.document.scenario, self.settings.plan()
        if version is None:
            return
        self._previewed = _file_of(version), self.lab.edition

        def play(workers: Workers, progress: Progress) -> Paper:
            before = _earlier_run(version, plan.but(within=None))
            after = shelved_run(now, _suited(before.plan, now), resume=True)
            paper = comparison_paper(now, compare(before, after, workers, progress))
            self.lab.show_finished(after)
            return paper

        self.lab.study(play, self.show_paper)


def _file_of(version: Version | None) -> Path | None:
    return version.journal.path if isinstance(version, PastRun) else version


def _read(version: Version) -> Scenario:
    return library.load(version) if isinstance(version, Path) else version.journal.scenario()


def _earlier_run(version: Version, plan: Plan) -> Run:
    """A past run brings its own games and settings."""
    if isinstance(version, Path):
        scenario = library.load(version)
        return Run(scenario, _suited(plan, scenario))
    played = Run.reopened(version.journal)
    scenario = played.scenario
    plan = played.plan.but(games=max(1, played.tally.games), within=None)
    is_reusable = version.journal.is_for(scenario, plan)
    return Run(scenario, plan, version.journal if is_reusable else None)


def _suited(plan: Plan, scenario: Scenario) -> Plan:
    """For a version that may have other powers. New ones get the first bot."""
    known = ("", *scenario.seats(), *scenario.playing_sides())
    bots = {who: bot for who, bot in plan.bots.items() if who in known}
    return plan.but(bots={"": next(iter(plan.bots.values())), **bots})
