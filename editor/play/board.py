"""The map during play: lit areas, dragging, the turn's arrows, the battle and comments."""

import contextlib
import math

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from editor import theme
from editor.canvas.map_view import MapView
from editor.canvas.overlays import ACCENT, draw_icon, highlight_areas, pen
from editor.drawing.boxes import Box
from editor.drawing.marks import paint_battle, paint_route
from editor.drawing.picture import MapPicture
from editor.play.hand import Hand
from editor.play.lighting import Lighting
from editor.play.table import Table
from engine.play.battles import latest_battle
from engine.play.choices import Way
from engine.play.history import Line
from engine.play.steps import Refusal
from engine.play.view import Piece, View
from model.adjacency import neighbours
from model.geometry.picking import MapIndex
from model.geometry.shapes import Point

_ATTACK = QColor("#c62f2f")
_MOVE = QColor("#2f3b4c")
_RING_PIXELS = 3
_MOST_ARROWS = 24
_PIN_PIXELS = 28
_IN_VIEW_PIXELS = 24
_SMALL_REALM = 0.25
_BESIDE = 0.06
"""The share of the map that is shown round the middle of a neighbouring land."""
_CLOSER = 0.14
"""The share cut from each side of a realm, which offsets the margin that zooming leaves."""


class PlayBoard(MapView):
    pointed = Signal()
    """`pointed_at` or `planned` has changed."""

    def __init__(self, table: Table, hand: Hand) -> None:
        super().__init__()
        self._table, self._hand = table, hand
        self._scenario = scenario = table.history.scenario
        self._index = MapIndex(scenario.shapes, scenario.map.frame)
        self.routes: dict[tuple[str, ...], QColor] = {}
        self.spotlight: str | None = None
        self.pointed_at: str | None = None
        self.planned: Way | None = None
        """What a drop on the area under the pointer would do."""
        self.pinned: set[str] = set()
        """The areas that have been commented on so far."""
        self._battle: str | None = None
        self._shown: View | None = None
        self._lighting = Lighting(self.picture, hand)
        self._followed: Line | None = None
        self._asked: object = None
        self._left_at: Point | None = None
        """Where a person was looking, before the map went after the others' moves."""
        self._pressed_at: QPointF | None = None
        self._pressed_counter: Piece | None = None
        self._grabbed: str | None = None
        self._is_dragging = False
        self._pin = theme.icon("comment-text", ACCENT.name())
        self.setAccessibleName("Map in play")
        self.set_picture(MapPicture(scenario))
        hand.counted.connect(self._follow_hand)

    def show_table(self) -> None:
        view, lines, shown = self._table.view(), self._table.lines_of_the_turn(), self._shown
        self._shown = view
        if shown is None or (view.areas, view.cards) != (shown.areas, shown.cards):
            self.set_picture(MapPicture(self._scenario, view.areas, cards=view.cards))
        battle = latest_battle(lines)
        self._battle = battle.area if battle and not battle.outcome else None
        self.routes = _routes(lines)
        latest = lines[-1] if lines else None
        if latest is not self._followed:
            self._followed = latest
            self._follow(self._battle or self._place_to_follow(latest))
        if self._hand.choices is not self._asked:
            self._asked = self._hand.choices
            self._show_choices()
        pins, now = self._table.history.pins, self._table.moment
        self.pinned = {comment.area for moment, comment in pins if comment.area and moment <= now}
        self.update()

    def _follow(self, area: str | None) -> None:
        before = self._centre()
        self.show_place(area)
        if self._left_at is None and self._centre() != before:
            self._left_at = before

    def _show_choices(self) -> None:
        """Come back to where the person was, or else to the nearest area that can be clicked."""
        lit = (self._hand.targets | self._hand.origins) & self._scenario.shapes.keys()
        if not lit or self._battle:
            return
        left_at, self._left_at = self._left_at, None
        is_a_sequel = latest_battle(self._table.lines_of_the_turn()) and self._shows_any(lit)
        if left_at and not is_a_sequel:
            self.centre_on(left_at)
        if not self._shows_any(lit):
            centre, anchor = self._centre(), self.picture.anchor
            self.show_place(min(sorted(lit), key=lambda area: math.dist(anchor(area), centre)))

    def _shows_any(self, areas: set[str]) -> bool:
        seen, frame, centre = self.visible_rect(), self._scenario.map.frame, self._centre()
        anchors = (frame.nearest_copy(self.picture.anchor(area), centre) for area in areas)
        return any(seen.contains(*anchor) for anchor in anchors)

    def _centre(self) -> Point:
        return Box.of_rect(self.visible_rect()).centre

    def _place_to_follow(self, line: Line | None) -> str | None:
        """People know where their own moves are, and the map must hold still under their hand."""
        table = self._table
        if line is None or self._hand.choices:
            return None
        is_own = table.sitting and table.is_at_present and table.is_by_a_person(line)
        return None if is_own else line.area

    def show_place(self, area: str | None) -> None:
        """Ring the area unless a person is deciding, and bring it into view."""
        self.spotlight = None if self._hand.choices else area
        if area in self._scenario.shapes and area:
            side = _IN_VIEW_PIXELS / self.scale
            seen = self.visible_rect()
            self.reveal(Box.around(self.picture.anchor(area), side, side).rect)
            if self.visible_rect() != seen:
                self._fill_view()
        self.update()

    def show_realm(self, power: str | None) -> None:
        """Zoom to the power's areas and its borders, if they are a small part of the map."""
        picture, beside, areas = self.picture, neighbours(self._scenario), self._scenario.areas
        held = [area for area, shown in picture.areas.items() if shown.owner == power]
        near = {to for area in held for to in beside.get(area, ()) if areas[to].kind != "sea"}
        realm, side = (
            picture.bounds(held),
            _BESIDE * min(picture.extent.width, picture.extent.height),
        )
        for area in near.difference(held) & self._scenario.shapes.keys():
            realm |= Box.around(picture.anchor(area), side, side).rect
        self._left_at = None
        share = realm.width() * realm.height() / (picture.extent.width * picture.extent.height)
        if share > _SMALL_REALM:
            self.fit()
        else:
            across, down = realm.width() * _CLOSER, realm.height() * _CLOSER
            self.zoom_to(realm.adjusted(across, down, -across, -down))
            self._fill_view()

    def _fill_view(self) -> None:
        """Slide the map so that nothing beyond its edges shows, where it is large enough."""
        seen, extent = Box.of_rect(self.visible_rect()), self.picture.extent
        slack = max(0, extent.width - seen.width), max(0, extent.height - seen.height)
        x, y = Box.around(extent.centre, *slack).nearest_to(seen.centre)
        sheet = self._scenario.map
        self.centre_on(
            (seen.centre[0] if sheet.wrap_x else x, seen.centre[1] if sheet.wrap_y else y)
        )

    def area_at(self, position: QPointF) -> str | None:
        """Counters speak for their area, even where they stand outside a small one."""
        point = self.to_map(position)
        counter = self.piece_at(point)
        area = counter[0] if counter else self._area_of_card(point) or self._index.area_at(point)
        return area if area in self._scenario.areas and area else None

    def _area_of_card(self, point: Point) -> str | None:
        """A region's card speaks for one of its areas, while the whole region can be chosen."""
        region = self._scenario.regions.get(self.picture.card_at(point) or "")
        members = set(region.areas if region else ()) & self._hand.targets
        first = min(members, default=None)
        return first if members <= self._hand.areas_chosen_with(first) else None

    def _counter_at(self, position: QPointF) -> Piece | None:
        counter = self.piece_at(self.to_map(position))
        return counter[1] if counter else None

    def picked_forces(self) -> set[str]:
        return self._hand.held_forces

    def may_fan(self) -> bool:
        """A fan would hide the areas that the pieces in hand are being sent to."""
        hand = self._hand
        is_sending = self._is_dragging or (hand.chosen and self.pointed_at in hand.targets)
        return not is_sending

    def _type_at(self, position: QPointF) -> str | None:
        """That of the seat's own counter here, unless it stands for a stack of several types."""
        counter, choices = (
            self.picture.piece_at(self.to_map(position), self.scale),
            self._hand.choices,
        )
        if not (counter and choices) or counter[1].power != choices.seat:
            return None
        area, piece = counter
        drawn = {each for each, _ in self.picture.counters(area, self.scale)}
        own = {each for each in self.picture.areas[area].pieces if each.power == piece.power}
        return piece.unit if own <= drawn else None

    def paint_overlay(self, painter: QPainter) -> None:
        hand, picture = self._hand, self.picture
        self._lighting.paint(painter)
        region = hand.areas_chosen_with(self.pointed_at)
        highlight_areas(painter, picture, sorted(hand.held_areas | region))
        highlight_areas(painter, picture, filter(None, [self.spotlight]))
        self._ring_held_counters(painter)
        for path, colour in self.routes.items():
            self._paint_route(painter, path, colour)
        if self._battle:
            paint_battle(painter, picture, self._battle, self.scale)
        for path in _paths(self.planned):
            self._paint_route(painter, path, ACCENT)
        for area in sorted(self.pinned):
            # Above the counters, whose symbols it would garble.
            x, y = picture.anchor(area)
            top = min((box.top for box in self._marked_boxes(area)), default=y)
            draw_icon(painter, self._pin, (x, top - _PIN_PIXELS / 2 / self.scale), _PIN_PIXELS)

    def _paint_route(self, painter: QPainter, path: tuple[str, ...], colour: QColor) -> None:
        paint_route(painter, self.picture, path, colour, self.scale, self._marked_boxes(path[-1]))

    def _marked_boxes(self, area: str) -> list[Box]:
        marks = () if self.is_zooming else self.picture.markings(self.scale).of_area(area)
        return [mark.box for mark in marks]

    def _ring_held_counters(self, painter: QPainter) -> None:
        held = self._hand.held_forces
        painter.setPen(pen(ACCENT, _RING_PIXELS))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for area in self._hand.held_areas if held and not self.is_zooming else ():
            for piece, rect in self.counter_rects(area):
                if piece.force in held:
                    painter.drawRect(rect)

    def pressed(self, event: QMouseEvent) -> None:
        self._pressed_at, self._is_dragging = event.position(), False
        area = self.area_at(event.position())
        self._pressed_counter = self._counter_at(event.position())
        self._grabbed = area if area in self._hand.origins else None
        if not self._grabbed:
            super().pressed(event)

    def moved(self, event: QMouseEvent) -> None:
        if self._grabbed and not self._is_dragging and not self._is_click(event):
            self._is_dragging = True
            start = self._pressed_at or event.position()
            self._hand.grab(self._grabbed, self._type_at(start), self._pressed_counter)
        self._point_at(self.area_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # Here and not in `released`, which a click that might have begun a pan never reaches.
        super().mouseReleaseEvent(event)
        if event.button() != Qt.MouseButton.LeftButton or self._pressed_at is None:
            return
        area, is_click = self.area_at(event.position()), self._is_click(event)
        was_dragging = self._is_dragging
        self._pressed_at, self._grabbed, self._is_dragging = None, None, False
        if was_dragging and area and self._hand.origin not in (None, area):
            self._hand.drop(area)
        elif is_click and not was_dragging:
            is_adding = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            (self._hand.add if is_adding else self._hand.click)(area, self._pressed_counter)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _is_click(self, event: QMouseEvent) -> bool:
        travel = event.position() - (self._pressed_at or event.position())
        return travel.manhattanLength() < QApplication.startDragDistance()

    def _point_at(self, area: str | None) -> None:
        if area != self.pointed_at:
            self.pointed_at = area
            self._plan()

    def _follow_hand(self) -> None:
        self._lighting = Lighting(self.picture, self._hand)
        self._plan()

    def _plan(self) -> None:
        hand, area, self.planned = self._hand, self.pointed_at, None
        if area and area in hand.targets:
            with contextlib.suppress(Refusal):
                self.planned = next(iter(hand.ways_to(area)), None)
        is_live = area in hand.targets or area in hand.origins
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_live else Qt.CursorShape.ArrowCursor)
        self.pointed.emit()
        self.update()


def _paths(way: Way | None) -> list[tuple[str, ...]]:
    return (
        list(dict.fromkeys(each.path for each in way.actions if len(each.path) > 1)) if way else []
    )


def _routes(lines: list[Line]) -> dict[tuple[str, ...], QColor]:
    """The arrows of the moves before a battle give way to those of the moves after it."""
    routes: dict[tuple[str, ...], QColor] = {}
    has_fought = False
    for line in lines:
        mark = line.phrase.mark
        if mark == "battle":
            has_fought = True
        elif mark == "wipe":
            routes, has_fought = {}, False
        elif mark and len(line.path) > 1:
            if has_fought and mark == "move":
                routes, has_fought = {}, False
            routes[line.path] = _ATTACK if mark == "attack" else _MOVE
    return dict(list(routes.items())[-_MOST_ARROWS:])
