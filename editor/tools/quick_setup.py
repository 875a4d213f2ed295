"""Quick set-up: shows a whole set-up on the map, and makes it real in one step."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import shiboken6
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter

from editor.canvas import overlays
from editor.drawing.picture import MapPicture
from editor.tools.passing import PassingTool
from editor.tools.quick_setup_panel import QuickSetUpPanel
from editor.tools.tool import Pointer
from engine.quick_setup import quick_set_up
from engine.registry import ruleset_of
from model.progress import Progress
from model.schema.scenario import Scenario
from model.starts.territories.dividing import capital_refusal, usual_powers
from model.starts.territories.wishes import Wishes

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas

_ADVICE = "Click the map to choose capitals."


class _Proposal(NamedTuple):
    wishes: Wishes
    scenario: Scenario


class QuickSetUpTool(PassingTool):
    """Make one for each use."""

    title = "Quick set-up"
    cursor = Qt.CursorShape.PointingHandCursor

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self.proposal: Scenario | None = None
        """What the wishes give, once it has been worked out."""
        self._is_wanted = False
        self._terms = ruleset_of(self.scenario).set_up_terms
        self._advice = f"{_ADVICE} {self._terms.advice}".strip()
        usual = self._terms.usual_wishes()
        self._suggested: int | None = usual.powers
        """The number of powers, for as long as the designer has left it alone."""
        self.panel = QuickSetUpPanel(canvas, self.scenario, usual)
        self.panel.form.changed.connect(self._propose)
        self.panel.jobs.refused.connect(self._show_refusal)
        self.panel.applied.connect(self.apply)
        self.panel.cancelled.connect(self.leave)
        self.panel.show()
        self.panel.say(self._advice)
        self.panel.keep_clear(self._is_land)
        self._propose()

    @property
    def wishes(self) -> Wishes:
        return self.panel.form.settings

    def hint(self) -> str:
        return "Click land to place or remove a capital. Enter applies, and Escape cancels."

    def key_handlers(self) -> dict[int, Callable[[], object]]:
        key = Qt.Key
        return {key.Key_Return: self.apply, key.Key_Enter: self.apply, key.Key_Escape: self.leave}

    def apply(self) -> None:
        """As soon as the proposal is ready."""
        self._is_wanted = True
        if proposal := self.proposal:
            self.leave()
            self.document.edit(self.title, lambda _: proposal)
        elif not self.panel.jobs.is_busy:
            self._propose()

    def put_down(self) -> None:
        if not shiboken6.isValid(self.panel) or self.panel.isHidden():
            return
        super().put_down()
        self.panel.jobs.cancel()
        self.panel.hide()
        self.panel.deleteLater()
        self._show(self.scenario)

    def document_changed(self) -> None:
        left = tuple(area for area in self.wishes.capitals if area in self.scenario.areas)
        self.panel.form.change(capitals=left)
        self._propose()

    def release(self, pointer: Pointer) -> None:
        if pointer.area is None:
            return
        capitals = self.wishes.capitals
        if pointer.area in capitals:
            self._choose(tuple(area for area in capitals if area != pointer.area))
        elif refusal := self._refusal(pointer.area):
            self.document.refused.emit(refusal)
        else:
            self._choose((*capitals, pointer.area))

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        overlays.highlight_areas(painter, self.canvas.picture, self.wishes.capitals)

    def _is_land(self, position: QPoint) -> bool:
        area_id = self.canvas.index.area_at(self.canvas.to_map(position.toPointF()))
        area = self.scenario.areas.get(area_id or "")
        return area is not None and area.kind != "sea"

    def _refusal(self, area: str) -> str | None:
        if len(self.wishes.capitals) == (most := self._terms.most_powers):
            return f"There can be {most} capitals at most. Click one to remove it first."
        return capital_refusal(self.scenario, area)

    def _choose(self, capitals: tuple[str, ...]) -> None:
        """The clicks say how many powers there are, unless the designer has asked for more."""
        powers = max(len(capitals), self.wishes.powers)
        if self._suggested:
            self._suggested = powers = self._terms.clamped_powers(len(capitals))
        self.panel.form.change(capitals=capitals, powers=powers)

    def _propose(self) -> None:
        self.proposal = None
        scenario, wishes = self.scenario, self.wishes
        if len(wishes.capitals) > wishes.powers:
            self.panel.form.change(capitals=wishes.capitals[: wishes.powers])
            return
        if wishes.powers != self._suggested:
            self._suggested = None
        suggests = self._suggested and not wishes.capitals

        def work(progress: Progress) -> _Proposal:
            powers = usual_powers(scenario) if suggests else wishes.powers
            used = wishes.changed(powers=self._terms.clamped_powers(powers))
            return _Proposal(used, quick_set_up(scenario, used, progress))

        self.panel.jobs.run(work, self._take)

    def _take(self, proposal: _Proposal) -> None:
        if self._suggested:
            self._suggested = proposal.wishes.powers
        self.panel.show_wishes(proposal.wishes)
        self.proposal = proposal.scenario
        if self._is_wanted:
            self.apply()
        else:
            self.panel.say(self._advice)
            self._show(proposal.scenario)

    def _show(self, scenario: Scenario) -> None:
        self.canvas.set_picture(MapPicture(scenario, look=self.canvas.look))

    def _show_refusal(self, reason: str) -> None:
        self._is_wanted = False
        self.panel.say(reason)
        self._show(self.scenario)
