"""Finds the bid for a side of the document, and applies it."""

from editor import theme
from editor.forms.inputs import combo_box
from editor.playtest.blocks import Section, Words
from editor.playtest.exports import bid_paper
from editor.playtest.lab import Lab
from editor.playtest.page import Page
from editor.playtest.settings import Settings, spin_box
from editor.playtest.study_sections import tries_blocks
from editor.widgets import as_tooltip, button, label
from engine.playtest.bidding import GAMES_PER_TRY, Bid, BidTry, find_bid, with_bid
from engine.playtest.plan import MOST_GAMES, LabError
from engine.playtest.workers import Workers
from engine.registry import ruleset_of
from model.progress import Progress

_SIDE_WIDTH, _GAMES_WIDTH = 130, 70


class BidPage(Page):
    def __init__(self, lab: Lab, settings: Settings) -> None:
        super().__init__(lab, settings, "Bid search")
        self._found: Bid | None = None
        self._side = combo_box("Side")
        self._side.setMinimumWidth(_SIDE_WIDTH)
        self._is_side_chosen = False
        self._games = spin_box("Games a try", 1, MOST_GAMES // 10, GAMES_PER_TRY)
        self._games.setFixedWidth(_GAMES_WIDTH)
        start = button("Find the bid", theme.icon("magnify"), self._find, "chip")
        self._apply = button("Apply the bid", theme.icon("check"), self._apply_bid, "chip")
        self.starters = [start]
        self.lay_out(
            *(label("For"), self._side, label("Games a try"), self._games, start, None, self._apply)
        )
        self._side.activated.connect(lambda: setattr(self, "_is_side_chosen", True))
        lab.shelf_changed.connect(self._list_sides)
        lab.shown_changed.connect(self._list_sides)
        currency = ruleset_of(lab.document.scenario).yardsticks.currency
        self.sheet.say(
            f"A bid is a handicap, counted in {currency}, that brings a side to its fair share of "
            "the wins. The search takes about a dozen tries, and ends with a check on fresh seeds."
        )

    def update_controls(self) -> None:
        super().update_controls()
        found = self._found
        is_current = bool(found and found.source.edition == self.lab.edition)
        self._apply.setEnabled(bool(found and found.bid) and is_current)
        has_changed = found and not is_current
        self._apply.setToolTip(as_tooltip("The scenario has changed since." if has_changed else ""))

    def _list_sides(self) -> None:
        """Until the designer chooses, it is the side that has been doing worst."""
        if self._side.view().isVisible():
            return
        scenario, shown, chosen = (
            self.lab.document.scenario,
            self.lab.shown,
            self._side.currentData(),
        )
        if shown and not self._is_side_chosen:
            rates = shown.results.report.sides
            chosen = min(rates, key=lambda side: rates[side].rate, default=None)
        self._side.clear()
        for side in scenario.playing_sides():
            self._side.addItem(scenario.side_name(side), side)
        self._side.setCurrentIndex(max(0, self._side.findData(chosen)))

    def _find(self) -> None:
        scenario, side = self.lab.document.scenario, self._side.currentData() or ""
        plan = self.settings.plan().but(games=self._games.value())
        self._found, self.paper, self._is_side_chosen = None, None, True

        tried: list[Section] = []

        def show_tries(tries: tuple[BidTry, ...]) -> None:
            tried[:] = sections = [Section("Tried so far", tries_blocks(scenario, side, tries))]
            self.lab.call(lambda: self.sheet.show_sections(sections))

        def search(workers: Workers, progress: Progress) -> Bid | LabError:
            try:
                return find_bid(scenario, side, plan, workers, progress, show_tries)
            except LabError as error:
                return error

        def show(found: Bid | LabError) -> None:
            if isinstance(found, LabError):
                self.sheet.show_sections([Section("", (Words(str(found), "warning"),)), *tried])
            else:
                self._found = found
                self.show_paper(bid_paper(scenario, found))

        self.sheet.say("The first games are being played…")
        self.lab.study(search, show)

    def _apply_bid(self) -> None:
        if found := self._found:
            # At once, since a second click would come before the lab has seen the edit.
            self._apply.setEnabled(False)
            self.lab.edit("Apply the bid", lambda now: with_bid(now, found.side, found.bid))
