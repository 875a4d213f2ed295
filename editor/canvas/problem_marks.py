"""Marks each problem where it is on the map."""

import functools

import qtawesome
from PySide6.QtGui import QIcon, QPainter

from editor import theme
from editor.canvas.overlays import draw_icon
from editor.checker import Checker
from editor.drawing.picture import MapPicture
from engine.validation.problem import Problem, Severity
from model.geometry.shapes import Point

_MARK_PIXELS = 22
_SHARP_PIXELS = 3 * _MARK_PIXELS
_MOST_MARKS = 300
_LOOKS: dict[Severity, tuple[str, str]] = {
    "error": ("mdi6.close-circle", theme.LIGHT.error),
    "warning": ("mdi6.alert", "#e08a00"),
    "note": ("mdi6.information", theme.LIGHT.accent),
}


@functools.cache
def severity_icon(severity: Severity) -> QIcon:
    name, colour = _LOOKS[severity]
    backing = {
        "color": "white",
        "scale_factor": 0.55,
        "offset": (0, 0.08 * (severity == "warning")),
    }
    icon: QIcon = qtawesome.icon("mdi6.circle", name, options=[backing, {"color": colour}])
    # As a pixmap, since the font would be set afresh for every mark in every frame.
    return QIcon(icon.pixmap(_SHARP_PIXELS))


class ProblemMarks:
    def __init__(self, checker: Checker) -> None:
        self._checker = checker

    def paint(self, painter: QPainter, picture: MapPicture, scale: float) -> None:
        # Errors come first in the list, and are drawn last so that they lie on top.
        for problem in reversed(self._checker.problems[:_MOST_MARKS]):
            if spot := _spot(picture, problem, scale):
                draw_icon(painter, severity_icon(problem.severity), spot, _MARK_PIXELS)


def _spot(picture: MapPicture, problem: Problem, scale: float) -> Point | None:
    if problem.at:
        return problem.at
    scenario = picture.scenario
    for area_id in problem.areas:
        if area_id in scenario.shapes and area_id in scenario.areas:
            x, y = picture.anchor(area_id)
            return x - _MARK_PIXELS / scale, y - _MARK_PIXELS / scale
    return None
