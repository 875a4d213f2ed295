"""Reshaping borders and subdividing areas, previewed on the map while their settings change."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from editor import theme
from editor.canvas.canvas import Canvas
from editor.dialogs.card import Card
from editor.dialogs.long_edit import Outcome
from editor.drawing.picture import MapPicture
from editor.forms.settings_form import SettingsForm
from editor.jobs import JobBar
from editor.tools.passing import PassingTool
from editor.tools.select import SelectTool
from editor.widgets import button, column, label, row
from model.edits.areas import sea_ids
from model.edits.reshaping import Reshaping, Style, Subdivision, reshape_borders, subdivide_areas
from model.geometry.segments import vertex_count
from model.progress import Progress
from model.schema.record import AnyRecord
from model.schema.scenario import Scenario
from model.sentences import counted

_SETTLE_MS = 40
_CARD_WIDTH = 320


class _KeyedCard(Card):
    """Takes its tool's keys before the window's shortcuts can."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        super().__init__(canvas)

    def event(self, event: QEvent) -> bool:
        is_override = event.type() == QEvent.Type.ShortcutOverride
        if is_override and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            event.accept()
            return True
        return super().event(event)


class PreviewTool(PassingTool, SelectTool, ABC, Generic[AnyRecord]):
    """The document stays as it is until Apply. Meanwhile other areas can be selected."""

    def __init__(self, canvas: Canvas, settings: AnyRecord) -> None:
        super().__init__(canvas)
        self.form = SettingsForm(settings, self.scenario)
        self.outcome: Outcome | None = None
        """What Apply would give, once it has been worked out."""
        self._is_wanted = self._is_over = False
        self._real_picture = self._preview = canvas.picture
        self._status = label(role="muted", wrap=True)
        self._jobs = JobBar()
        self._card = self._make_card()
        self._settle = QTimer(self._card, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._start)
        self._jobs.refused.connect(self._show_refusal)
        self.form.changed.connect(self.rework)
        self.document.selection_changed.connect(self._follow_selection)
        self._follow_selection()

    @abstractmethod
    def work(
        self, scenario: Scenario, ids: list[str], settings: AnyRecord, progress: Progress
    ) -> Outcome:
        """Runs on another thread."""

    @abstractmethod
    def summary(self, outcome: Outcome) -> str: ...

    def previewed_areas(self) -> list[str]:
        """Those that the card should not hide."""
        return self.document.selected("areas") or list(self.scenario.areas)

    def extra_buttons(self) -> list[QWidget]:
        return []

    def undo_label(self) -> str:
        return self.title

    def hint(self) -> str:
        return (
            "The map shows what you would get. Enter applies it, and Escape leaves all as it was."
        )

    def key_handlers(self) -> dict[int, Callable[[], object]]:
        keys = Qt.Key
        return {
            keys.Key_Escape: self.leave,
            keys.Key_Return: self.apply,
            keys.Key_Enter: self.apply,
        }

    def rework(self) -> None:
        self.outcome = None
        self._jobs.cancel()
        self._settle.start()

    def apply(self) -> None:
        """As soon as the result is ready."""
        outcome, self._is_wanted = self.outcome, self._jobs.is_busy or self._settle.isActive()
        if outcome:
            self.leave()
            self.document.edit_and_select(self.undo_label(), "areas", lambda _: outcome)

    def document_changed(self) -> None:
        super().document_changed()
        self.rework()

    def put_down(self) -> None:
        if self._is_over:
            return
        self._is_over = True
        super().put_down()
        self.document.selection_changed.disconnect(self._follow_selection)
        self.form.changed.disconnect(self.rework)
        self._settle.stop()
        self._jobs.cancel()
        self._show_real_map()
        self._card.hide()
        self._card.deleteLater()

    def _make_card(self) -> Card:
        card = _KeyedCard(self.canvas)
        card.setAccessibleName(self.title)
        card.setFixedWidth(_CARD_WIDTH)
        apply = button("Apply", theme.icon("check", theme.current().base), self.apply, "primary")
        buttons = row(
            *self.extra_buttons(), None, button("Cancel", None, self.leave, "chip"), apply
        )
        heading = label(self.title, "name")
        card.setLayout(column(heading, self._status, self._jobs, self.form, buttons, margin=10))
        card.show()
        return card

    def _follow_selection(self) -> None:
        canvas, previewed = self.canvas, set(self.previewed_areas())

        def is_previewed(position: QPoint) -> bool:
            return canvas.index.area_at(canvas.to_map(position.toPointF())) in previewed

        self.rework()
        self._card.keep_clear(is_previewed)

    def _start(self) -> None:
        asked = self.scenario, self.document.selected("areas"), self.form.settings
        self._jobs.run(functools.partial(self.work, *asked), self._take)

    def _take(self, outcome: Outcome) -> None:
        self.outcome = outcome
        if self._is_wanted:
            self.apply()
            return
        if self.canvas.picture is not self._preview:
            self._real_picture = self.canvas.picture
        self._preview = MapPicture(outcome[0], look=self._real_picture.look)
        self.canvas.set_picture(self._preview)
        self._status.setText(self.summary(outcome))

    def _show_refusal(self, reason: str) -> None:
        self._is_wanted = False
        self._show_real_map()
        self._status.setText(reason)

    def _show_real_map(self) -> None:
        if self.canvas.picture is self._preview:
            self.canvas.set_picture(self._real_picture)


class ReshapeTool(PreviewTool[Reshaping]):
    title = "Reshape borders"

    def rework(self) -> None:
        self.form.hide_fields(() if self.form.settings.style == "roughen" else ("seed",))
        super().rework()

    def work(
        self, scenario: Scenario, ids: list[str], settings: Reshaping, progress: Progress
    ) -> Outcome:
        return reshape_borders(scenario, ids, settings, progress), ids

    def summary(self, outcome: Outcome) -> str:
        before, after = (vertex_count(each.shapes.values()) for each in (self.scenario, outcome[0]))
        return f"The map goes from {before:,} vertices to {after:,}."

    def undo_label(self) -> str:
        return f"{self.form.settings.style.title()} borders"


class SubdivideTool(PreviewTool[Subdivision]):
    title = "Subdivide"

    def work(
        self, scenario: Scenario, ids: list[str], settings: Subdivision, progress: Progress
    ) -> Outcome:
        return subdivide_areas(scenario, ids, settings, progress)

    def summary(self, outcome: Outcome) -> str:
        before = counted(len(self.scenario.areas), "area")
        return f"The map goes from {before} to {len(outcome[0].areas)}."


def reshape(canvas: Canvas, style: Style) -> None:
    """For the borders of the selected areas or, with none selected, for all."""
    borders = "of_the_selection" if canvas.document.selected("areas") else "of_the_whole_map"
    ReshapeTool(canvas, Reshaping().changed(style=style, borders=borders)).take_up()


def subdivide(canvas: Canvas) -> None:
    """Seas start with straight borders."""
    are_seas = sea_ids(canvas.document.scenario).issuperset(canvas.document.selected("areas"))
    settings = Subdivision().changed(roughness=0) if are_seas else Subdivision()
    SubdivideTool(canvas, settings).take_up()
