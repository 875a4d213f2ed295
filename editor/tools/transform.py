"""Moves, scales, turns and mirrors the selected areas, by a box with handles round them."""

import functools
import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from editor.canvas import overlays
from editor.canvas.canvas import Canvas
from editor.dialogs.long_edit import LongEdit
from editor.tools.ghost import Ghost
from editor.tools.select import SelectTool
from editor.tools.tool import Mode, Pointer
from model.edits.carrying import Group
from model.edits.transforms import transform_areas
from model.edits.values import EditError
from model.geometry.motion import Motion
from model.geometry.shapes import Point

SNAP_DEGREES = 15
_LEAST_SCALE = 0.05
_STALK_PIXELS = 26
_HANDLE_PIXELS = 11


class _Handle(NamedTuple):
    action: str
    cursor: Qt.CursorShape
    motion: Callable[[Point, Point, bool], Motion]
    """For a drag from one point to another, and whether Shift is held."""


class _Grip(NamedTuple):
    handle: _Handle
    pressed_at: Pointer
    start: Point


class TransformTool(SelectTool):
    """Outside the box, and for a plain click, it selects."""

    title = "Transform"

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._edits = LongEdit.of(canvas)
        self._ghost: Ghost | None = None
        self._grip: _Grip | None = None
        self._held_at: Point = (0, 0)
        self._motion: Motion | None = None
        self.document.selection_changed.connect(self._follow_selection)

    @property
    def ghost(self) -> Ghost | None:
        """Of the selected areas, if any of them is drawn."""
        ids = self.document.selected("areas")
        if self._ghost is None and ids:
            try:
                self._ghost = Ghost(Group(self.scenario, ids))
            except EditError:
                return None
        return self._ghost

    def hint(self) -> str:
        if self.ghost is None:
            return "Click an area or drag a box, to choose what to move, scale or turn."
        if self.ghost.group.is_hexes:
            return "Drag inside the box to move what is in the hexes, or the top handle to turn it."
        return (
            "Drag inside the box to move, a corner to scale, the top handle to turn. "
            "Shift moves straight, stretches freely and turns in steps."
        )

    def modes(self) -> list[Mode]:
        return self.ghost.modes(self._turn) if self.ghost else []

    def is_busy(self) -> bool:
        return super().is_busy() or bool(self._grip and self._motion)

    def cancel(self) -> None:
        super().cancel()
        self._ghost = self._grip = self._motion = None

    def press(self, pointer: Pointer) -> None:
        self._motion = None
        if self.ghost and (handle := self._handle_under(self.ghost, pointer)):
            self._held_at = self.continued(pointer, self.ghost.group.centre)
            self._grip = _Grip(handle, pointer, self._held_at)
        else:
            super().press(pointer)

    def move(self, pointer: Pointer) -> None:
        grip = self._grip
        if grip is None:
            super().move(pointer)
            handle = self._handle_under(self.ghost, pointer) if self.ghost else None
            self.canvas.setCursor(handle.cursor if handle else self.cursor)
        elif self._motion or pointer.is_far_from(grip.pressed_at):
            self._held_at = self.continued(pointer, self._held_at)
            self._motion = grip.handle.motion(grip.start, self._held_at, pointer.shift)

    def release(self, pointer: Pointer) -> None:
        grip, self._grip = self._grip, None
        if grip and self._motion:
            self._commit(grip.handle.action, self._motion)
            return
        if grip:
            super().press(grip.pressed_at)
        super().release(pointer)

    def paint(self, painter: QPainter) -> None:
        ghost = self.ghost
        # A dropped ghost stays until the edit has been made.
        motion = self._motion if self._grip or self._edits.is_busy else None
        if ghost and motion:
            ghost.paint(painter, self.canvas.picture, motion)
            return
        super().paint(painter)
        if ghost:
            corners, (foot, knob) = _corners(ghost), self._stalk(ghost)
            overlays.draw_line(painter, [*corners, corners[0]])
            overlays.draw_line(painter, [foot, knob])
            overlays.draw_handles(painter, [knob], _HANDLE_PIXELS + 2, overlays.ACCENT)
            if not ghost.group.is_hexes:
                overlays.draw_handles(painter, corners, _HANDLE_PIXELS)

    def _follow_selection(self) -> None:
        self.cancel()
        if self.canvas.tool is self:
            self.canvas.tool_changed.emit()

    def _turn(self, turn: Motion) -> None:
        if self.ghost:
            action = "Turn" if turn.degrees else "Mirror"
            self._commit(action, turn._replace(pivot=self.ghost.group.centre))

    def _commit(self, action: str, motion: Motion) -> None:
        self._motion, ids = motion, self.document.selected("areas")
        self._edits.run(action, "areas", lambda scenario: transform_areas(scenario, ids, motion))

    def _stalk(self, ghost: Ghost) -> tuple[Point, Point]:
        """The foot and the knob of the turning handle, which hangs down where it has no room."""
        left, top, right, _ = ghost.group.bounds
        length = _STALK_PIXELS / self.canvas.scale
        has_room = top - length - self.reach > self.canvas.visible_rect().top()
        return ((left + right) / 2, top), (
            (left + right) / 2,
            top + (-length if has_room else length),
        )

    def _handle_under(self, ghost: Ghost, pointer: Pointer) -> _Handle | None:
        def is_at(point: Point) -> bool:
            return math.dist(self.continued(pointer, point), point) <= self.reach

        shapes, centre, corners = Qt.CursorShape, ghost.group.centre, _corners(ghost)
        if is_at(self._stalk(ghost)[1]):
            return _Handle("Turn", shapes.PointingHandCursor, functools.partial(_turned, centre))
        for place, corner in enumerate(() if ghost.group.is_hexes else corners):
            if is_at(corner):
                cursor = shapes.SizeBDiagCursor if place % 2 else shapes.SizeFDiagCursor
                return _Handle(
                    "Scale", cursor, functools.partial(_scaled, corner, corners[place - 2])
                )
        (left, top, right, bottom), (x, y) = ghost.group.bounds, self.continued(pointer, centre)
        is_inside = left <= x <= right and top <= y <= bottom
        return _Handle("Move", shapes.SizeAllCursor, _moved) if is_inside else None


def _corners(ghost: Ghost) -> list[Point]:
    left, top, right, bottom = ghost.group.bounds
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _moved(start: Point, end: Point, is_straight: bool) -> Motion:
    across, down = end[0] - start[0], end[1] - start[1]
    if is_straight:
        return Motion(shift=(across, 0) if abs(across) > abs(down) else (0, down))
    return Motion(shift=(across, down))


def _scaled(corner: Point, opposite: Point, start: Point, end: Point, is_free: bool) -> Motion:
    diagonal = np.subtract(corner, opposite)
    pulled = diagonal + end - start
    scales = pulled / diagonal if is_free else np.full(2, pulled @ diagonal / (diagonal @ diagonal))
    across, down = scales.clip(_LEAST_SCALE).tolist()
    return Motion(opposite, stretch=(across, down))


def _turned(centre: Point, start: Point, end: Point, in_steps: bool) -> Motion:
    before, after = (math.atan2(y - centre[1], x - centre[0]) for x, y in (start, end))
    degrees = math.degrees(after - before)
    return Motion(
        centre, degrees=round(degrees / SNAP_DEGREES) * SNAP_DEGREES if in_steps else degrees
    )
