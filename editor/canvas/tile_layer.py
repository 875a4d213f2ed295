"""The picture at one zoom, as cached square images that are repainted only where they change."""

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QRegion, QTransform

from editor.canvas.viewpoint import Viewpoint
from editor.drawing.boxes import Box, box_array, places_meeting, turns
from editor.drawing.paths import painting
from editor.drawing.picture import MapPicture

TILE = 256
"""The side of a tile in device pixels."""

_SPARE_TILES = 96
_VIEWS_REMEMBERED = 4
_LARGEST_SHARED_PX = 3 * TILE

Key = tuple[int, int]
Paint = Callable[[QPainter, Box, float], None]


def _rect_of(key: Key) -> QRect:
    return QRect(key[0] * TILE, key[1] * TILE, TILE, TILE)


class _Film:
    """One image of a tile, and the part of it that is out of date, in the layer's pixels."""

    def __init__(self, rect: QRect) -> None:
        self.rect = self.outdated = rect
        self.image = QImage(rect.size(), QImage.Format.Format_ARGB32_Premultiplied)


class TileLayer:
    """The ground and the markings are on separate films, as a change seldom touches both."""

    def __init__(self, picture: MapPicture, view: Viewpoint, *, marked: bool = True) -> None:
        self._picture = picture
        self._view = view
        self._marked = marked
        self._to_pixels = QTransform.fromScale(*view.density)
        self._to_map = self._to_pixels.inverted()[0]
        self._tiles: dict[Key, list[_Film]] = {}
        self._places: dict[Viewpoint, list[tuple[Key, QRectF]]] = {}

    def suits(self, view: Viewpoint) -> bool:
        return (view.scale, view.ratio) == (self._view.scale, self._view.ratio)

    def show(self, picture: MapPicture) -> None:
        """Take on another picture of the same sheet."""
        earlier, self._picture = self._picture, picture
        if earlier is picture or not self._tiles:
            return
        scale = self._view.scale
        areas = picture.subject.areas_changed_since(earlier.subject)
        changes = [picture.ground.changes_since(earlier.ground, areas, scale)]
        if self._marked:
            changes.append(picture.markings(scale).changes_since(earlier.markings(scale), areas))
        for films, boxes in zip(zip(*self._tiles.values(), strict=True), changes, strict=True):
            self._outdate(films, boxes)

    def gaps(self, view: Viewpoint) -> QRegion:
        region = QRegion()
        for key, rect in self._in_view(view):
            if key not in self._tiles:
                region += rect.toAlignedRect()
        return region

    def fill(self, view: Viewpoint) -> Iterator[None]:
        """Paint the missing tiles from the middle outwards, pausing before each piece of work."""
        middle = QPointF(*view.size) / 2
        missing = [place for place in self._in_view(view) if place[0] not in self._tiles]
        missing.sort(key=lambda place: (place[1].center() - middle).manhattanLength())
        for key, _ in missing:
            yield
            if self._marked:
                window = Box.of_rect(self._to_map.mapRect(_rect_of(key).toRectF()))
                yield from self._picture.markings(self._view.scale).prepare(window)
            self._films(key)

    def draw(self, painter: QPainter, view: Viewpoint) -> None:
        """Draw the tiles that there are, bringing any that are outdated up to date."""
        shown = [(key, rect) for key, rect in self._in_view(view) if key in self._tiles]
        tiles = [self._tiles[key] for key in dict(shown)]
        for films, paint in zip(zip(*tiles, strict=True), self._painters(), strict=False):
            self._repaint_together([film for film in films if not film.outdated.isNull()], paint)
        for key, rect in shown:
            for film in self._films(key):
                painter.drawImage(rect, film.image)
        for key in list(self._tiles)[: -len(shown) - _SPARE_TILES]:
            del self._tiles[key]

    def _in_view(self, view: Viewpoint) -> list[tuple[Key, QRectF]]:
        """Each tile in view, with its place on the screen."""
        if view not in self._places:
            if len(self._places) == _VIEWS_REMEMBERED:
                self._places.clear()
            self._places[view] = list(self._placed(view))
        return self._places[view]

    def _placed(self, view: Viewpoint) -> Iterator[tuple[Key, QRectF]]:
        for across, down in view.copies():
            to_screen = self._to_map * QTransform.fromTranslate(across, down) * view.transform
            for column, row in self._keys(view.window.moved(-across, -down)):
                yield (
                    (column, row),
                    to_screen.mapRect(QRectF(column * TILE, row * TILE, TILE, TILE)),
                )

    def _keys(self, box: Box) -> list[Key]:
        seen = self._to_pixels.mapRect(box.rect & self._picture.extent.rect).toRect()
        if seen.isEmpty():
            return []
        columns = range(seen.left() // TILE, seen.right() // TILE + 1)
        rows = range(seen.top() // TILE, seen.bottom() // TILE + 1)
        return [(column, row) for column in columns for row in rows]

    def _outdate(self, films: Iterable[_Film], boxes: Iterable[Box]) -> None:
        extent, shifts = self._picture.extent, turns(self._view.frame)
        copies = (box.moved(*shift) for box in boxes for shift in shifts)
        changed = box_array(box.within(extent) for box in filter(extent.meets, copies))
        changed *= self._view.density * 2
        for film in films if len(changed) else ():
            hits = changed[places_meeting(changed, Box.of_rect(film.rect.toRectF()))]
            if len(hits):
                box = Box(*hits[:, :2].min(axis=0), *hits[:, 2:].max(axis=0))
                film.outdated = film.outdated.united(box.rect.toAlignedRect() & film.rect)

    def _films(self, key: Key) -> list[_Film]:
        painters = self._painters()
        # Put back at the end, so that the tiles are in the order of their last use.
        films = self._tiles[key] = self._tiles.pop(key, []) or [
            _Film(_rect_of(key)) for _ in painters
        ]
        for film, paint in zip(films, painters, strict=True):
            if not film.outdated.isNull():
                self._repaint(film, paint)
        return films

    def _painters(self) -> list[Paint]:
        ground = self._picture.ground.paint
        return [ground, self._picture.paint_markings] if self._marked else [ground]

    def _repaint_together(self, films: Sequence[_Film], paint: Paint) -> None:
        """A small change that straddles tiles is painted once and then shared out."""
        whole = functools.reduce(QRect.united, (film.outdated for film in films), QRect())
        if len(films) < 2 or max(whole.width(), whole.height()) > _LARGEST_SHARED_PX:
            return
        shared = _Film(whole)
        self._repaint(shared, paint)
        for film in films:
            with painting(film.image) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                painter.drawImage(whole.topLeft() - film.rect.topLeft(), shared.image)
            film.outdated = QRect()

    def _repaint(self, film: _Film, paint: Paint) -> None:
        with painting(film.image) as painter:
            painter.translate(-film.rect.topLeft())
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(film.outdated, Qt.GlobalColor.transparent)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            extent = self._to_pixels.mapRect(self._picture.extent.rect).toRect()
            painter.setClipRect(film.outdated & extent)
            painter.setTransform(self._to_pixels, combine=True)
            window = self._to_map.mapRect(QRectF(film.outdated))
            paint(painter, Box.of_rect(window), self._view.scale)
        film.outdated = QRect()
