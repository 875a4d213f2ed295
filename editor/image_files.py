"""Reading a designer's picture files, and saying plainly why one cannot be used."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PySide6.QtCore import QBuffer, QByteArray, QMimeData, QSize
from PySide6.QtGui import QImage, QImageReader
from PySide6.QtWidgets import QFileDialog, QWidget

from model.files.art import CUT_OFF, is_whole_jpeg
from model.files.disk import MEGABYTE, read_bytes
from model.files.errors import FileError
from model.geometry.tracing.pixels import Pixels

MAX_MEGAPIXELS = 64
MAX_SIDE = 30_000
"""Qt paints nothing much longer."""
ART_SUFFIXES = ("png", "jpg", "jpeg", "svg")

_MOST_BYTES_PER_PIXEL = 8
_SUFFIXES = ("png", "jpg", "jpeg", "bmp", "gif", "tif", "tiff", "webp")
_WHITE = (255, 255, 255)
_DARK_BLUE = (40, 70, 110)
_NEARLY_WHITE = 0.85
_GIF_END = b"\x00;"


@dataclass(frozen=True)
class LoadedImage:
    name: str
    content: bytes
    """The file as it is, to be kept with a scenario."""
    image: QImage
    """Upright, with 32 bits to a pixel."""


def choose_image(parent: QWidget, suffixes: tuple[str, ...] = _SUFFIXES) -> Path | None:
    patterns = " ".join(f"*.{suffix}" for suffix in suffixes)
    chosen, _ = QFileDialog.getOpenFileName(
        parent, "Choose a picture", "", f"Pictures ({patterns});;All files (*)"
    )
    return Path(chosen) if chosen else None


def dropped_file(dragged: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()), None)


def read_image(path: Path) -> LoadedImage:
    """Raises FileError. Needs no display, and may run on any thread."""
    content = read_bytes(path)
    return LoadedImage(path.name, content, decode_image(content, path))


def decode_image(content: bytes, source: Path | str) -> QImage:
    """Goes by the content, whatever the name says. Raises FileError."""
    buffer = QBuffer()
    buffer.setData(QByteArray(content))
    reader = QImageReader(buffer)
    try:
        image = _read(reader, content, source)
    finally:
        # The TIFF decoder crashes if it outlives its buffer.
        reader.setFileName("")
    return image.convertToFormat(
        QImage.Format.Format_ARGB32_Premultiplied
        if image.hasAlphaChannel()
        else QImage.Format.Format_RGB32
    )


def pixels_of(image: QImage) -> Pixels:
    """What is transparent comes out white, or dark blue behind a drawing that is itself white."""
    planes = _planes(image)
    pixels, alpha = planes[:3], planes[3]
    if image.hasAlphaChannel():
        is_white = pixels.min(axis=0).sum() > _NEARLY_WHITE * alpha.sum()
        for channel, behind in enumerate(_DARK_BLUE if is_white else _WHITE):
            pixels[channel] += (~alpha * np.uint16(behind) // 255).astype(np.uint8)
    return pixels


def _planes(image: QImage) -> Pixels:
    ordered = image.convertToFormat(QImage.Format.Format_RGBA8888_Premultiplied)
    memory = np.frombuffer(ordered.constBits(), np.uint8)
    # Copied, as a view must not outlive its image.
    return np.moveaxis(memory.reshape(image.height(), image.width(), 4), 2, 0).copy()


def _read(reader: QImageReader, content: bytes, source: Path | str) -> QImage:
    reader.setAutoTransform(True)
    kind = bytes(reader.format().data()).decode("ascii")
    if kind not in _SUFFIXES:
        raise FileError(source, "is not a picture. Use a PNG, JPEG, BMP, GIF, TIFF or WebP file")
    _refuse_huge(reader.size(), source)
    QImageReader.setAllocationLimit(MAX_MEGAPIXELS * 10**6 * _MOST_BYTES_PER_PIXEL // MEGABYTE + 1)
    image = QImage() if _is_cut_off(content, kind) else reader.read()
    if image.isNull():
        raise FileError(source, CUT_OFF)
    return image


def _refuse_huge(size: QSize, source: Path | str) -> None:
    width, height = size.width(), size.height()
    if width * height > MAX_MEGAPIXELS * 10**6 or max(width, height) > MAX_SIDE:
        raise FileError(
            source,
            f"is too large, at {width:,} × {height:,} pixels. Scale it down to at most "
            f"{MAX_MEGAPIXELS} million pixels, and {MAX_SIDE:,} on a side",
        )


def _is_cut_off(content: bytes, kind: str) -> bool:
    """For the formats whose missing part Qt would fill in without a word."""
    if kind == "jpeg":
        return not is_whole_jpeg(content)
    if kind == "bmp":
        return len(content) < int.from_bytes(content[2:6], "little")
    return kind == "gif" and not content.rstrip(b"\x00").endswith(_GIF_END)
