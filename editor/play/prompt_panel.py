"""Says what is being asked or awaited, and holds the means to answer."""

import functools
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QLayout, QToolButton, QWidget

from editor import theme
from editor.panel_view import PanelView
from editor.play.answers import Answers
from editor.play.forecast import Forecast
from editor.play.hand import Hand
from editor.play.preview import Preview
from editor.play.sheet import Sheet
from editor.play.table import Table
from editor.play.testers import TesterCommands
from editor.play.tray import tray
from editor.widgets import (
    FlowLayout,
    Scroller,
    button,
    column,
    empty_layout,
    framed,
    label,
    without_mnemonics,
)
from engine.play.choices import Choices
from engine.play.sitting import BY_FILE, Sitting
from engine.play.steps import Action, Refusal
from model.schema.record import name_of

_Members = list[QWidget | QLayout]


def _chip(text: str, icon: str, on_click: Callable[[], object], role: str = "chip") -> QToolButton:
    ink = theme.current().base if role == "primary" else None
    return button(text, theme.icon(icon, ink) if icon else None, on_click, role)


class PromptPanel(QWidget):
    """Only its middle scrolls, so that the buttons are always in sight."""

    def __init__(
        self, table: Table, hand: Hand, commands: TesterCommands, preview: Preview
    ) -> None:
        super().__init__()
        self._table, self._hand, self._commands = table, hand, commands
        self._scenario = table.history.scenario
        self._preview = preview
        self._state: object = None
        self.prompt = label(role="sentence", wrap=True)
        self._body, self._foot = _Fitting(), FlowLayout()
        self.setLayout(column(self.prompt, self._body, self._foot, margin=8))
        hand.asked.connect(self._rebuild)

    def show_table(self) -> None:
        table, sitting = self._table, self._table.sitting
        is_away = table.live is not None and table.live.player == BY_FILE
        awaited = sitting.asked if sitting and (is_away or table.must_change_viewer) else None
        is_looking_back = table.is_paused and not table.is_at_present
        is_over = table.history.result is not None
        state = (
            sitting,
            awaited,
            is_away,
            is_looking_back,
            is_over,
            table.is_held,
            table.has_people,
            table.viewer,
        )
        if state != self._state:
            self._state = state
            self._rebuild()

    def _rebuild(self) -> None:
        if self._hand.choices:
            self._ask(self._hand.choices)
        else:
            prompt, buttons = self._waiting()
            self._fill(prompt, [], buttons)

    def _fill(self, prompt: str, body: _Members, buttons: list[QToolButton]) -> None:
        self.prompt.setText(prompt)
        self.setVisible(bool(prompt))
        self._body.fill(body)
        empty_layout(self._foot)
        for each in buttons:
            self._foot.addWidget(each)

    def _waiting(self) -> tuple[str, list[QToolButton]]:
        table, sitting = self._table, self._table.sitting
        take_over = _chip("Take over from here", "account-arrow-left", self._commands.take_over)
        if sitting is None or (
            table.history.result and table.is_paused and not table.is_at_present
        ):
            return "Drag the timeline, or click a line of the log to see it.", [take_over]
        if table.is_paused and not table.is_at_present and table.has_people:
            back = _chip("Back to the present", "skip-next", table.skip, "primary")
            return "You are looking at an earlier moment.", [back, take_over]
        if table.history.result or not table.has_people:
            return "", []
        if table.is_held:
            end = _chip("End my turn", "", lambda: table.pause(False), "primary")
            return "There is nothing more to place. You can still undo.", [end]
        if table.must_change_viewer:
            return self._changing_viewer(sitting)
        if sitting.player == BY_FILE and table.is_at_present:
            power = name_of(self._scenario.powers, sitting.asked or "")
            send = _chip("Save to send…", "email-outline", self._commands.save_as, "primary")
            return f"{power} decides next. Send its player the saved game.", [send, self._bot()]
        return "The game plays on.", [_chip("Skip to my decision", "skip-next", table.skip)]

    def _changing_viewer(self, sitting: Sitting) -> tuple[str, list[QToolButton]]:
        table, power = self._table, name_of(self._scenario.powers, sitting.asked or "")
        if table.viewer:
            hide = _chip("Hide my secrets", "eye-off", lambda: table.show_to(None), "primary")
            return f"{power} decides next, and must not see your secrets.", [hide]
        show = _chip(f"I am {power}", "eye", lambda: table.show_to(sitting.asked), "primary")
        return f"Pass the screen to {power}. The others look away.", [show, self._bot()]

    def _bot(self) -> QToolButton:
        delegate = functools.partial(self._table.change, Sitting.delegate)
        return _chip("Let the bot finish this phase", "robot-outline", delegate)

    def _ask(self, choices: Choices[Any]) -> None:
        hand, answers = self._hand, Answers(choices, self._preview, self._submit)
        body: _Members = [tray(hand, choices)] if hand.counts else []
        if not hand.origin and (hint := choices.hint()):
            body.append(label(hint, "muted", wrap=True))
        if area := choices.contested_area():
            body.append(Forecast(choices.game, area))
        for panel in choices.panels():
            body.append(framed(column(view := PanelView(), margin=6), "card"))
            view.show_panel(self._scenario, panel)
        body += answers.groups()
        if rows := choices.rows():
            body.append(sheet := Sheet(self._scenario, choices.seat, rows, choices.budgets()))
            closing = [self._confirmer(choices, sheet)]
        else:
            closing = answers.closing()
        self._fill(choices.prompt, body, [*closing, *answers.others(), self._bot()])

    def _confirmer(self, choices: Choices[Any], sheet: Sheet) -> QToolButton:
        def confirm() -> None:
            try:
                self._submit(choices.confirmed(sheet.counts))
            except Refusal as refusal:
                self._hand.told.emit(str(refusal))

        def show_state() -> None:
            text = "Confirm" if sheet.counts or not closing else closing.label
            confirmer.setText(without_mnemonics(text))
            confirmer.setAccessibleName(text)
            confirmer.setEnabled(sheet.is_complete)

        closing, confirmer = choices.closing(), _chip("Confirm", "", confirm, "primary")
        self._preview.watch(confirmer, lambda: choices.confirmed(sheet.counts))
        self._preview.watch(sheet, lambda: choices.confirmed(sheet.counts))
        sheet.counted.connect(
            lambda: self._preview.show_deed(lambda: choices.confirmed(sheet.counts), sheet)
        )
        sheet.counted.connect(show_state)
        show_state()
        return confirmer

    def _submit(self, actions: tuple[Action, ...]) -> None:
        choices = self._hand.choices
        if warning := choices and choices.warning(actions):
            self._commands.ask_before(warning, "Finish anyway", lambda: self._hand.play(actions))
        else:
            self._hand.play(actions)


class _Fitting(Scroller):
    """As tall as what it holds, for as long as there is room."""

    def fill(self, members: _Members) -> None:
        self.show_page(framed(column(*members)))
        self.setVisible(bool(members))
        self.updateGeometry()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().event(event)

    def sizeHint(self) -> QSize:
        page = self.widget()
        if page is None:
            return QSize()
        # Measured beside a scroll bar: once shown, one wraps the text enough to stay needed.
        height = page.heightForWidth(self.width() - self.verticalScrollBar().sizeHint().width())
        return QSize(self.width(), height if height > 0 else page.sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize()
