"""Makes a hex map over a scan, which is straightened so that its hexes are upright and regular."""

import math
from pathlib import PurePath

from PySide6.QtCore import QBuffer, QPointF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter, QTransform

from editor.drawing.paths import painting
from editor.image_files import MAX_MEGAPIXELS, MAX_SIDE, LoadedImage
from model.edits.underlay import with_underlay
from model.edits.values import EditError
from model.geometry.segments import Coordinates
from model.schema.board import SMALLEST_SHEET
from model.schema.scenario import Scenario
from model.starts.hex_grid import hex_map
from model.starts.hex_scan import ScanFit

_JPEG_QUALITY = 92


def as_transform(matrix: Coordinates) -> QTransform:
    return QTransform(*matrix.ravel().tolist())


def scanned_hex_map(template: Scenario, scan: LoadedImage, fit: ScanFit) -> Scenario:
    name = PurePath(scan.name).stem
    width, height = fit.size
    scenario = hex_map(template, name, fit.grid)
    sheet = scenario.map.changed(
        width=max(width, SMALLEST_SHEET), height=max(height, SMALLEST_SHEET)
    )
    content = _encoded(_straightened(scan.image, fit))
    return with_underlay(scenario.changed(map=sheet), f"{name}.jpg", content, 0, 0, width, height)


def _straightened(image: QImage, fit: ScanFit) -> QImage:
    width, height = fit.size
    # Turning a picture enlarges it, and it must still open afterwards.
    scale = min(1, math.sqrt(MAX_MEGAPIXELS * 10**6 / (width * height)), MAX_SIDE / max(fit.size))
    upright = QImage(int(width * scale), int(height * scale), QImage.Format.Format_RGB32)
    upright.fill(Qt.GlobalColor.white)
    with painting(upright) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(upright.width() / width, upright.height() / height)
        painter.setTransform(as_transform(fit.to_map), combine=True)
        painter.drawImage(QPointF(), image)
    return upright


def _encoded(image: QImage) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(_JPEG_QUALITY)
    if not writer.write(image):
        raise EditError(f"The picture could not be straightened ({writer.errorString()}).")
    return bytes(buffer.data().data())
