"""The play table as a page of the window. It plays a snapshot, and never changes the design."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QFrame, QMenu, QToolButton, QWidget

from editor import theme
from editor.odds.calculator import open_calculator
from editor.panels.notice import Notice
from editor.panels.overlay_picker import OverlayPicker
from editor.play.battle_panel import BattlePanel
from editor.play.board import PlayBoard
from editor.play.caption import Caption
from editor.play.hand import Hand
from editor.play.log_view import LogView
from editor.play.preview import Preview
from editor.play.prompt_panel import PromptPanel
from editor.play.seating import seed_box
from editor.play.shelf import Shelf
from editor.play.standings import Standings
from editor.play.table import DETAIL_LEVELS, Table
from editor.play.testers import TesterCommands
from editor.play.timeline import Timeline, control, picker
from editor.widgets import (
    button,
    column,
    framed,
    label,
    panel_heading,
    row,
    splitter,
    stacked_tightly,
    without_mnemonics,
)
from engine.odds import has_odds
from engine.overlay import Overlay, Shading
from engine.play.bots import DEFAULT_BOT
from engine.play.choices import Way
from engine.play.match import result_sentence
from engine.play.sitting import Sitting
from engine.play.view import View
from engine.registry import ruleset_of
from model.schema.record import name_of

if TYPE_CHECKING:
    from editor.window import MainWindow

_SIDE_WIDTH = 380
_LOWEST_LOG = 44
_SHELF_TO_LOG = 4, 3
_MOST_NEWS = 4


class PlayScreen(QWidget):
    HINT = "The wheel zooms. Right-click an area to comment. P pauses, and the arrow keys step."

    def __init__(self, window: "MainWindow", table: Table) -> None:
        super().__init__()
        table.setParent(self)
        self._window, self.table = window, table
        self._scenario = scenario = table.history.scenario
        self._host = ruleset_of(scenario).host
        self._shaded: object = None
        self._framed_turn: tuple[str, str | None] | None = None
        self._news = table.news()
        self.hand = Hand(table)
        self.commands = TesterCommands(window, table)
        self.map_view = PlayBoard(table, self.hand)
        self.preview = Preview(self.map_view, self.hand)
        self.caption = Caption(self.map_view, self.hand, self.preview)
        self.shelf = Shelf(scenario)
        self.overlays = OverlayPicker(self.map_view, lambda: scenario, self._shading_job)
        self.notice = Notice(self.map_view)
        self.log = LogView(table)
        self.panel = PromptPanel(table, self.hand, self.commands, self.preview)
        self.battle = BattlePanel(table)
        self.result = label(role="sentence", wrap=True)
        self.remarks = label(wrap=True)
        self.status = label(role="name", wrap=True)
        self._timeline, self._standings = Timeline(table), Standings(scenario)
        self._lay_out()
        self.hand.told.connect(self._tell)
        self.commands.told.connect(self._tell)
        self.hand.counted.connect(self._follow_hand)
        self.hand.torn.connect(self._offer_ways)
        self.log.place_chosen.connect(self.map_view.show_place)
        self.map_view.context_requested.connect(self._show_area_menu)
        table.changed.connect(self._show_table)
        self._show_table()

    def step_back(self) -> None:
        """Put down the pieces in hand or, where no person is playing, leave the table."""
        if self.hand.origin:
            self.hand.pick_up(None)
        elif not (self.table.sitting and self.table.has_people):
            self._leave()

    def _leave(self) -> None:
        if self.commands.may_drop_game():
            self._window.stop_play()

    def _lay_out(self) -> None:
        board = stacked_tightly(self.map_view, self._timeline, self._standings)
        board.setStretch(0, 1)
        body = splitter(Qt.Orientation.Horizontal, (framed(board), 0), (self._side(), _SIDE_WIDTH))
        layout = stacked_tightly(self._bar(), body)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _bar(self) -> QFrame:
        commands = self.commands
        way_out = "Back to the design" if self._window.workspace else "Leave the table"
        back = button(way_out, theme.icon("arrow-left"), self._leave, "chip")
        self._undo = control("Undo", "undo", "Ctrl+Z", lambda: self.table.change(Sitting.undo))
        save = button("Save", theme.icon("content-save-outline"), commands.save, "chip")
        seats = button(
            "Seats and briefing", theme.icon("account-group"), commands.choose_seats, "chip"
        )
        comment = button("Comment", theme.icon("comment-text-outline"), commands.comment, "chip")
        self._watching = self._watching_controls()
        calculator = theme.icon("calculator-variant-outline")
        odds = button("Odds", calculator, lambda: open_calculator(self.map_view), "chip")
        chips = (self._undo, *([odds] if has_odds(self._scenario) else []), save, seats, comment)
        bar = row(back, self.overlays, None, self._watching, *chips, self._more(), margin=6)
        bar.setSpacing(8)
        return framed(bar, "bar")

    def _watching_controls(self) -> QFrame:
        """For a game of bots alone, which costs nothing to begin again."""
        bots = picker("Bots", list(ruleset_of(self._scenario).all_bots()), DEFAULT_BOT)
        seed = seed_box(self.table.history.seed)

        def restart() -> None:
            if self.commands.may_drop_game():
                seats = dict.fromkeys(self._scenario.seats(), bots.currentText())
                self.table.path, self.table.has_unsaved_work = None, False
                self.table.sit(Sitting.start(self._scenario, int(seed.value()), seats))

        bots.activated.connect(restart)
        seed.valueChanged.connect(restart)
        again = button("New game", theme.icon("dice-multiple-outline"), seed.stepUp, "chip")
        controls = row(label("Bots", "muted"), bots, label("Seed", "muted"), seed, again)
        controls.setSpacing(8)
        return framed(controls)

    def _more(self) -> QToolButton:
        more, menu = button("More", theme.icon("dots-horizontal"), role="chip"), QMenu(self)
        correct = menu.addAction("Correct the position…", lambda: self.commands.correct())
        menu.addAction("Take over from here…", self.commands.take_over)
        make = menu.addAction("Make a scenario of this position", self.commands.make_scenario)
        correct.setVisible(bool(self._host.corrections))
        make.setVisible(self._host.makes_scenarios)
        resign = menu.addAction("Resign…", self.commands.resign)

        def enable() -> None:
            correct.setEnabled(self.table.live is not None)
            resign.setEnabled(self.commands.resigning_seat() is not None)

        menu.aboutToShow.connect(enable)
        more.clicked.connect(lambda: menu.popup(more.mapToGlobal(more.rect().bottomLeft())))
        return more

    def _side(self) -> QFrame:
        detail = picker("Log detail", list(DETAIL_LEVELS), self.table.detail)
        detail.textActivated.connect(self.table.set_detail)
        self._result_frame = framed(column(self.result, margin=8))
        self._remarks_frame = framed(column(self.remarks, margin=8), "bar")
        self.log.setMinimumHeight(_LOWEST_LOG)
        passing = (self.battle, self._remarks_frame)
        log = framed(stacked_tightly(panel_heading("Log", None, detail), self.log))
        shared = splitter(Qt.Orientation.Vertical, (self.shelf, 0), (log, 0))
        shared.setSizes([share * _SIDE_WIDTH for share in _SHELF_TO_LOG])
        # In a replay the log is clicked, and must not shift as battles come and go.
        lower = (*passing, shared) if self.table.sitting else (shared, *passing)
        status = framed(row(self.status, margin=8), "bar")
        side = stacked_tightly(status, self._result_frame, self.panel, *lower)
        side.setStretchFactor(shared, 1)
        return framed(side)

    def _show_table(self) -> None:
        table, view = self.table, self.table.view()
        self.hand.follow_table()
        for part in (self.map_view, self.panel, self._timeline, self.log, self.battle):
            part.show_table()
        self.caption.describe()
        self._standings.show_view(view)
        self.shelf.show_panels(view.panels)
        self._show_shading()
        self._show_news()
        result = table.history.result if table.is_at_present else None
        self.result.setText(result_sentence(self._scenario, result) if result else table.shortfall)
        self._result_frame.setVisible(bool(self.result.text()))
        self.remarks.setText("\n".join(view.remarks))
        self._remarks_frame.setVisible(bool(view.remarks) and not result)
        told = table.history.view_at(table.moment - 1) if table.is_held else view
        self.status.setText(view.round_name if result else self._status_of(told))
        self._undo.setEnabled(bool(table.sitting and table.sitting.can_undo))
        self._undo.setVisible(bool(table.sitting) and table.has_people)
        self._watching.setVisible(bool(table.sitting) and not table.has_people)
        self._window.setWindowModified(self._window.has_unsaved_work)
        is_own_turn = self.hand.choices and self.hand.choices.seat == view.turn
        # Cards lie all over the map, and must stay in sight.
        if is_own_turn and not view.cards and self._framed_turn != (view.round_name, view.turn):
            self._framed_turn = (view.round_name, view.turn)
            # Later, as a new screen has no size yet.
            QTimer.singleShot(0, self, functools.partial(self.map_view.show_realm, view.turn))

    def _show_news(self) -> None:
        told, self._news = self._news, self.table.news()
        if self._news and self._news != told:
            self.notice.say("\n".join(line.text for line in self._news[-_MOST_NEWS:]))
        elif told and not self._news and self.notice.text().endswith(told[-1].text):
            self.notice.hide()

    def _show_shading(self) -> None:
        table = self.table
        shaded = (table.sitting and table.sitting.game, table.moment, table.viewer)
        self.overlays.setEnabled(table.sitting is not None)
        if shaded != self._shaded:
            self._shaded = shaded
            self.overlays.refresh()

    def _follow_hand(self) -> None:
        if choices := self.hand.choices:
            self.overlays.follow(choices.seat, min(self.hand.held_forces, default=None))

    def _shading_job(self, overlay: Overlay[Any, Any], subject: str) -> Callable[[], Shading]:
        game = self.table.known_game()
        return functools.partial(overlay.of_game, game, subject) if game else dict

    def _status_of(self, view: View) -> str:
        powers, choices = self._scenario.powers, self.hand.choices
        parts = [view.round_name, name_of(powers, view.turn) if view.turn else "", view.phase]
        if choices and choices.seat != view.turn:
            parts.append(f"{name_of(powers, choices.seat)} decides")
        return "  ·  ".join(filter(None, parts))

    def _tell(self, text: str) -> None:
        if text:
            self.notice.say(text)
        else:
            self.notice.hide()

    def _offer_ways(self, ways: list[Way]) -> None:
        menu = self._menu()
        if len(self.hand.chosen) > 1:
            menu.addAction("Choose one. The rest of your pieces go there too.").setEnabled(False)
        for way in ways:
            take = functools.partial(self.hand.take, way)
            entry = menu.addAction(without_mnemonics(way.label), take)
            entry.hovered.connect(lambda way=way: self.preview.show_deed(lambda: way.actions))
        menu.aboutToHide.connect(self.preview.hide)
        menu.popup(QCursor.pos())

    def _show_area_menu(self, position: QPointF) -> None:
        area, menu = self.map_view.area_at(position), self._menu()
        menu.addAction("Comment here…", lambda: self.commands.comment(area))
        if self.table.live and self._host.corrections:
            menu.addAction("Correct the position here…", lambda: self.commands.correct(area))
        menu.popup(self.map_view.mapToGlobal(position.toPoint()))

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return menu
