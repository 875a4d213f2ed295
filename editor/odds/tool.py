"""Shows the odds of an attack under the pointer: by the selected forces, or by a dragged one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent, QPainter

from editor import theme
from editor.canvas import overlays
from editor.drawing.marks import paint_route
from editor.odds.calculator import open_calculator
from editor.odds.card import OddsCard
from editor.tools.select import SelectTool
from editor.tools.tool import Mode, Pointer, Tool
from engine.odds import has_odds, oddsmaker_of
from engine.odds_questions import are_allies, attacked_by, fought_in
from engine.oddsmaker import Question
from engine.play.view import Piece, set_up_pieces

if TYPE_CHECKING:
    from editor.canvas.canvas import Canvas


def attack_on(canvas: "Canvas", area: str | None, pieces: Sequence[Piece]) -> Question | None:
    """The attack as round 1 would see it, if the area is an enemy's and any of them can fight."""
    scenario = canvas.document.scenario
    if not (area and pieces and has_odds(scenario)) or scenario.areas[area].scenery:
        return None
    defended = fought_in(scenario, Question(), area, canvas.picture.areas[area])
    question = attacked_by(scenario, defended, pieces)
    defence = question.defence
    is_held = defence.units or defence.power
    is_own = are_allies(scenario, pieces[0].power, defence.power)
    if not (question.attack.units and is_held) or is_own:
        return None
    return replace(question, circumstances=oddsmaker_of(scenario).at_set_up(scenario, question))


class OddsTool(Tool):
    title = "Odds"
    cursor = Qt.CursorShape.PointingHandCursor

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self.card = OddsCard(canvas)
        self._grab = _Grab(canvas)
        canvas.hovered.connect(self._follow_pointer)
        self.document.changed.connect(self.card.put_away)

    def hint(self) -> str:
        if not has_odds(self.scenario):
            return f"The {self.scenario.ruleset} rules have no odds to work out."
        if not self._selected_pieces():
            return "Click the areas to attack from."
        return (
            "Point at an enemy's area to see the odds, and click it for the calculator. "
            "Click friendly areas to add or drop them; Shift starts afresh."
        )

    def modes(self) -> list[Mode]:
        if not has_odds(self.scenario):
            return []
        icon = theme.icon("calculator-variant-outline")
        return [Mode("Calculator", icon, False, lambda: open_calculator(self.canvas))]

    def put_down(self) -> None:
        self.card.put_away()

    def release(self, pointer: Pointer) -> None:
        area, question = self._area_under(pointer), self.card.question
        if question and not pointer.shift:
            open_calculator(self.canvas, question)
        else:
            kept = [] if pointer.shift or not area else self._selected_allies(area)
            others = [each for each in kept if each != area]
            self.document.select_items(
                "areas", others if area in kept or not area else [*kept, area]
            )
        self.card.put_away()

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        canvas, target = self.canvas, self.card.question and self.card.question.area
        for origin in self.document.selected("areas"):
            if target and origin != target and origin in self.scenario.shapes:
                paint_route(
                    painter, canvas.picture, (origin, target), overlays.REFUSED, canvas.scale
                )

    def _follow_pointer(self) -> None:
        pointer = self.canvas.pointer
        question = pointer and attack_on(self.canvas, self._area_under(pointer), self._attackers())
        if pointer and question:
            self.card.show_at(pointer.position, self.scenario, question)
        else:
            self.card.put_away()

    def _attackers(self) -> list[Piece]:
        tool = self.canvas.tool
        if tool is self:
            return self._selected_pieces()
        force = self.scenario.forces.get(self._grab.force or "")
        is_dragging = isinstance(tool, SelectTool) and tool.is_busy()
        return [Piece(force.power, force.unit, force.count)] if force and is_dragging else []

    def _selected_pieces(self) -> list[Piece]:
        chosen = [self.scenario.forces[force] for force in self.document.selected("forces")]
        return [
            *(Piece(force.power, force.unit, force.count, bool(force.aboard)) for force in chosen),
            *(piece for area in self.document.selected("areas") for piece in self._pieces_in(area)),
        ]

    def _pieces_in(self, area: str) -> tuple[Piece, ...]:
        """Not from the canvas, whose picture lags behind while an edit is being announced."""
        return set_up_pieces(self.scenario.forces).get(area, ())

    def _selected_allies(self, area: str) -> list[str]:
        """An enemy's area that cannot be attacked begins a new selection."""
        selected, theirs = self._selected_pieces(), self._pieces_in(area)
        is_foreign = (
            selected
            and theirs
            and not are_allies(self.scenario, selected[0].power, theirs[0].power)
        )
        return [] if is_foreign else self.document.selected("areas")

    def _area_under(self, pointer: Pointer) -> str | None:
        """Counters speak for their area, even where they stand outside a small one."""
        return self.scenario.area_of(pointer.force) if pointer.force else pointer.area


class _Grab(QObject):
    """Notes which force the mouse was last pressed on, whatever the tool."""

    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self.force: str | None = None
        self._canvas = canvas
        canvas.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            self.force = self._canvas.pointer_at(event.position()).force
        return False
