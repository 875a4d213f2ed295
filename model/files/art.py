"""What a picture must be like to stand for a unit, a base or any other item."""

import functools
import struct

from model.files.disk import MEGABYTE
from model.files.svg import ArtError, cleaned_svg

MAX_ART_BYTES = 4 * MEGABYTE
MAX_BYTES_OF_ALL_ART = 24 * MEGABYTE
MAX_ART_SIDE = 4096
CUT_OFF = "is damaged or cut off. Copy or save the picture again"

_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_END = b"IEND\xaeB`\x82"
_JPEG = b"\xff\xd8\xff"
_JPEG_SCAN = b"\xff\xda"
_JPEG_END = b"\xff\xd9"
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def checked_art(content: bytes) -> bytes:
    """The picture as it may be drawn. Goes by the content, not by a name. Raises ArtError."""
    if len(content) > MAX_ART_BYTES:
        raise ArtError(f"is larger than the limit of {MAX_ART_BYTES // MEGABYTE} MB")
    if is_raster(content):
        _check_raster(content)
        return content
    return cleaned_svg(content, _check_raster)


@functools.lru_cache(256)
def art_fault(content: bytes) -> str:
    """Why it cannot be used, if it cannot, as it reads after the file's name."""
    try:
        checked_art(content)
    except ArtError as error:
        return str(error)
    return ""


def is_raster(content: bytes) -> bool:
    return content.startswith((_PNG, _JPEG))


def is_whole_jpeg(jpeg: bytes) -> bool:
    return jpeg.find(_JPEG_END, _jpeg_headers(jpeg)[-1]) >= 0


def _check_raster(content: bytes) -> None:
    if not is_raster(content):
        raise ArtError("holds a picture that is neither PNG nor JPEG")
    size = _png_size(content) if content.startswith(_PNG) else _jpeg_size(content)
    if size is None:
        raise ArtError(CUT_OFF)
    if max(size) > MAX_ART_SIDE:
        raise ArtError(
            f"is too large, at {size[0]:,} × {size[1]:,} pixels. Scale it down to at most "
            f"{MAX_ART_SIDE:,} on a side"
        )


def _png_size(png: bytes) -> tuple[int, ...] | None:
    return struct.unpack_from(">II", png, 16) if png.find(_PNG_END, 24) >= 0 else None


def _jpeg_size(jpeg: bytes) -> tuple[int, ...] | None:
    headers = (jpeg[place : place + 9] for place in _jpeg_headers(jpeg))
    frame = next((each for each in headers if len(each) == 9 and each[1] in _JPEG_FRAMES), None)
    return struct.unpack_from(">HH", frame, 5)[::-1] if frame and is_whole_jpeg(jpeg) else None


def _jpeg_headers(jpeg: bytes) -> list[int]:
    """Where each starts, and lastly the scan. One may hold a thumbnail with an end of its own."""
    places = [place := 2]
    while jpeg.startswith(b"\xff", place) and not jpeg.startswith((_JPEG_SCAN, b"\xff\xff"), place):
        place += 2 + int.from_bytes(jpeg[place + 2 : place + 4], "big")
        places.append(place)
    return places
