"""The picture as cached tiles, with coarser ones standing in while sharp ones are painted."""

import math
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QRegion

from editor.canvas.viewpoint import Viewpoint
from editor.drawing.boxes import Box, box_array, meeting, turns
from editor.drawing.paths import painting, restoring
from editor.drawing.picture import MapPicture

TILE = 256
"""The side of a tile in device pixels."""

_SPARE_TILES = 96
_OVERVIEW_PX = 768

Key = tuple[int, int]


@dataclass
class _Tile:
    """An image is None when it is out of date. The ground is kept since it changes less often."""

    ground: QImage | None = None
    whole: QImage | None = None


class TileLayer:
    """The tiles of one zoom."""

    def __init__(self, picture: MapPicture, view: Viewpoint, *, marked: bool = True) -> None:
        self._picture = picture
        self._view = view
        self._marked = marked
        self._tiles: dict[Key, _Tile] = {}

    def suits(self, view: Viewpoint) -> bool:
        return (view.scale, view.ratio) == (self._view.scale, self._view.ratio)

    def show(self, picture: MapPicture) -> None:
        """Take on another picture of the same sheet, and outdate the tiles where it differs."""
        earlier, self._picture = self._picture, picture
        if earlier is picture or not self._tiles:
            return
        scale = self._view.scale
        for tile in self._touched(picture.ground.changes_since(earlier.ground, scale)):
            tile.ground = tile.whole = None
        if self._marked:
            for tile in self._touched(
                picture.markings(scale).changes_since(earlier.markings(scale))
            ):
                tile.whole = None

    def missing(self, view: Viewpoint) -> list[Key]:
        """The tiles in view that were never painted, from the middle outwards."""
        places = sorted(
            self._in_view(view),
            key=lambda place: (place[1].center() - QPointF(*view.size) / 2).manhattanLength(),
        )
        return list(dict.fromkeys(key for key, _ in places if key not in self._tiles))

    def gaps(self, view: Viewpoint) -> QRegion:
        region = QRegion()
        for key, rect in self._in_view(view):
            if key not in self._tiles:
                region += rect.toAlignedRect()
        return region

    def fill(self, view: Viewpoint) -> Iterator[None]:
        """Paint the missing tiles, pausing after each small piece of work."""
        missing = self.missing(view)
        if missing and self._marked:
            # Not `yield from`, which would close the layout's steps if this were abandoned.
            for _ in self._picture.markings(self._view.scale).steps:
                yield
        for key in missing:
            self._image(key)
            yield

    def draw(self, painter: QPainter, view: Viewpoint) -> None:
        """Draw the tiles that there are, bringing any that are outdated up to date."""
        shown = [(key, rect) for key, rect in self._in_view(view) if key in self._tiles]
        for key, rect in shown:
            painter.drawImage(rect, self._image(key))
        for key in list(self._tiles)[: -len(shown) - _SPARE_TILES]:
            del self._tiles[key]

    def _in_view(self, view: Viewpoint) -> Iterator[tuple[Key, QRectF]]:
        """Each tile in view, with its place on the screen."""
        for across, down in view.copies():
            for key in self._keys(view.window.moved(-across, -down)):
                yield key, view.transform.mapRect(self._box(key).moved(across, down).rect)

    def _keys(self, box: Box) -> list[Key]:
        extent = self._picture.extent
        if not box.meets(extent):
            return []
        left, top = extent.nearest_to((box.left, box.top))
        right, bottom = extent.nearest_to((box.right, box.bottom))
        across, down = self._view.density
        columns = range(
            math.floor(left * across / TILE), math.ceil(round(right * across, 3) / TILE)
        )
        rows = range(math.floor(top * down / TILE), math.ceil(round(bottom * down, 3) / TILE))
        return [(column, row) for column in columns for row in rows]

    def _box(self, key: Key) -> Box:
        width, height = (TILE / density for density in self._view.density)
        return Box(0, 0, width, height).moved(key[0] * width, key[1] * height)

    def _touched(self, boxes: Iterable[Box]) -> list[_Tile]:
        copies = box_array(box.moved(*shift) for box in boxes for shift in turns(self._view.frame))
        hits = meeting(box_array(map(self._box, self._tiles)), copies).any(axis=1)
        return [tile for tile, hit in zip(self._tiles.values(), hits, strict=True) if hit]

    def _image(self, key: Key) -> QImage:
        # Put back at the end, so that the tiles are in the order of their last use.
        tile = self._tiles[key] = self._tiles.pop(key, _Tile())
        box, scale = self._box(key), self._view.scale
        if tile.ground is None:
            tile.ground = QImage(TILE, TILE, QImage.Format.Format_ARGB32_Premultiplied)
            tile.ground.fill(Qt.GlobalColor.transparent)
            with self._painting(tile.ground, key) as painter:
                self._picture.ground.paint(painter, box, scale)
        if tile.whole is None:
            tile.whole = QImage(tile.ground)
            if self._marked:
                with self._painting(tile.whole, key) as painter:
                    self._picture.markings(scale).paint(painter, box)
        return tile.whole

    @contextmanager
    def _painting(self, image: QImage, key: Key) -> Iterator[QPainter]:
        with painting(image) as painter:
            painter.translate(-key[0] * TILE, -key[1] * TILE)
            painter.scale(*self._view.density)
            painter.setClipRect(self._picture.extent.rect)
            yield painter


class Tiles:
    """The sharp layer, the last complete one of another zoom, and a rough one of the whole map."""

    def __init__(self, picture: MapPicture, view: Viewpoint) -> None:
        self.picture = picture
        self._sharp = TileLayer(picture, view)
        self._previous: TileLayer | None = None
        rough = replace(
            view, scale=_OVERVIEW_PX / max(picture.extent.width, picture.extent.height), ratio=1
        )
        self._overview = TileLayer(picture, rough, marked=False)
        self._started = False

    def refill(self, view: Viewpoint, seconds: float = math.inf) -> bool:
        """Paint missing tiles for about this long, and say whether the view is now complete."""
        if not self._sharp.suits(view):
            if self._started:
                self._previous, self._started = self._sharp, False
            self._sharp = TileLayer(self.picture, view)
        self._sharp.show(self.picture)
        deadline = time.perf_counter() + (seconds if self._started or self._previous else math.inf)
        work = self._sharp.fill(view)
        while time.perf_counter() < deadline and next(work, "done") != "done":
            pass
        complete = not self._sharp.missing(view)
        if complete:
            self._previous, self._started = None, True
        return complete

    def draw(self, painter: QPainter, view: Viewpoint) -> None:
        gaps = self._sharp.gaps(view)
        if not gaps.isEmpty():
            with restoring(painter):
                painter.setClipRegion(gaps)
                self._draw_stand_ins(painter, view)
        self._sharp.draw(painter, view)

    def _draw_stand_ins(self, painter: QPainter, view: Viewpoint) -> None:
        if not (self._previous and self._previous.gaps(view).isEmpty()):
            self._overview.show(self.picture)
            for _ in self._overview.fill(view):
                pass
            self._overview.draw(painter, view)
        if self._previous:
            self._previous.show(self.picture)
            self._previous.draw(painter, view)
