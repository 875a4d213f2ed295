"""The report of the run on show, and what can be done with that run."""

import functools

from PySide6.QtWidgets import QMenu, QMessageBox

from editor import theme
from editor.playtest.exports import Paper, results_paper
from editor.playtest.lab import Lab
from editor.playtest.page import Page
from editor.playtest.sections import Results, sections_of
from editor.playtest.settings import Settings
from editor.widgets import button, icon_button, menu_button, message_box, without_mnemonics
from engine.playtest.comparing import other_bots
from engine.playtest.run import Run
from engine.playtest.testers import TesterGroup

_WELCOME = "Run a playtest to see whether the scenario is fair, and what stands out in its games."


class ResultsPage(Page):
    def __init__(self, lab: Lab, settings: Settings) -> None:
        super().__init__(lab, settings, "Results")
        self._resume = button("Resume", theme.icon("play"), lab.go_on, "chip")
        self._more = button("Play more", theme.icon("plus"), self._play_more, "chip")
        self._opinion = menu_button(
            "Second opinion", theme.icon("scale-balance"), self._offer_bots, "chip"
        )
        self._bots = button(
            "Have bots play it", theme.icon("robot-outline"), self._let_bots, "chip"
        )
        self._delete = icon_button("delete-outline", "Delete this run", self._ask_to_delete)
        self.lay_out(self._resume, self._more, self._opinion, self._bots, None, self._delete)
        self.starters = [self._resume, self._more, self._opinion, self._bots, self._delete]
        lab.shown_changed.connect(self._refresh)
        self._refresh()

    def papers(self) -> list[Paper]:
        shown = self.lab.shown
        if shown is None:
            return []
        papers = [results_paper(shown.results, shown.records)]
        for group in self.lab.testers.groups:
            if group is not shown.origin:
                results = Results(group.scenario, group.report, (), group.remarks)
                papers.append(results_paper(results, group.records.__iter__))
        return papers

    def update_controls(self) -> None:
        super().update_controls()
        shown, is_busy = self.lab.shown, self.lab.games.is_busy
        run = shown.origin if shown and isinstance(shown.origin, Run) else None
        self._resume.setVisible(bool(run and not run.is_finished and not is_busy))
        self._more.setVisible(bool(run and (run.is_finished or is_busy)))
        self._opinion.setVisible(run is not None)
        self._delete.setVisible(run is not None)
        self._bots.setVisible(bool(shown and not run))
        self.export.setEnabled(shown is not None)
        if shown is None:
            self.sheet.say("The first games are being played…" if is_busy else _WELCOME)

    def _refresh(self) -> None:
        if self.lab.shown:
            self.sheet.show_sections(sections_of(self.lab.shown.results))
        self.update_controls()

    def _play_more(self) -> None:
        self.lab.go_on(self.settings.games.value())

    def _let_bots(self) -> None:
        if self.lab.shown and isinstance(group := self.lab.shown.origin, TesterGroup):
            plan = self.settings.plan()
            self.lab.start(plan, group.scenario)

    def _offer_bots(self, menu: QMenu) -> None:
        if self.lab.shown and isinstance(run := self.lab.shown.origin, Run):
            for bot in other_bots(run.scenario, run.plan):
                ask = functools.partial(self.lab.second_opinion, bot)
                menu.addAction(without_mnemonics(f"From {bot} bots"), ask)

    def _ask_to_delete(self) -> None:
        question = "Delete this run and its games? That cannot be undone."
        box = message_box(self, QMessageBox.Icon.Question, "Playtest lab", question)
        delete = box.addButton("Delete", QMessageBox.ButtonRole.DestructiveRole)
        box.addButton("Keep", QMessageBox.ButtonRole.RejectRole)
        delete.clicked.connect(lambda: self.lab.delete_shown())
        box.open()
