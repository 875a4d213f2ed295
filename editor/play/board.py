"""The map during play, with arrows for the moves of this phase and a mark on the battle."""

from PySide6.QtGui import QColor, QPainter

from editor.canvas.map_view import MapView
from editor.drawing.marks import paint_battle, paint_route
from editor.drawing.picture import MapPicture
from editor.play.runner import Frame, Line
from model.schema.scenario import Scenario

_ATTACK = QColor("#c62f2f")
_MOVE = QColor("#2f3b4c")


class PlayBoard(MapView):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self._scenario = scenario
        self._routes: dict[tuple[str, ...], QColor] = {}
        self._battle: str | None = None
        self.setAccessibleName("Map in play")
        self.reset()

    def reset(self) -> None:
        self._routes, self._battle = {}, None
        self.set_picture(MapPicture(self._scenario))

    def note(self, line: Line) -> None:
        details, mark = line.entry.details, line.phrase.mark
        if line.phrase.weight in ("round", "turn"):
            self._routes, self._battle = {}, None
        elif mark == "battle":
            self._battle = details.get("area")
        elif mark and len(path := tuple(details.get("path", ()))) > 1:
            colour = _ATTACK if mark == "attack" else _MOVE
            if self._battle:
                self._routes, self._battle = {}, None
            self._routes[path] = colour

    def show_frame(self, frame: Frame) -> None:
        self.set_picture(MapPicture(self._scenario, frame.view.areas))
        self.update()

    def paint_overlay(self, painter: QPainter) -> None:
        for path, colour in self._routes.items():
            paint_route(painter, self.picture, path, colour, self.scale)
        if self._battle:
            paint_battle(painter, self.picture, self._battle, self.scale)
