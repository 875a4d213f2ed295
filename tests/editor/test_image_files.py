"""Every usual kind of picture is read, and anything else gets a clear message."""

import struct
import zlib

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage

from editor.image_files import read_image
from model.files.errors import FileError

Format = QImage.Format
ONE_PIXEL_GIF = b"GIF89a\1\0\1\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"
EXIF_QUARTER_TURN = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)


def half_black():
    image = QImage(64, 32, Format.Format_ARGB32)
    image.fill(QColor("white"))
    for x, y in np.ndindex(32, 32):
        image.setPixelColor(x, y, QColor("black"))
    return image


def noise():
    pixels = np.random.default_rng(1).integers(0, 256, (90, 120, 4), np.uint8)
    return QImage(pixels.tobytes(), 120, 90, Format.Format_RGB32).copy()


def written(image, path):
    assert image.save(str(path))
    return path


def with_jpeg_header(jpeg, header):
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(header) + 2) + header + jpeg[2:]


@pytest.mark.parametrize(
    "kind", ["Mono", "Indexed8", "Grayscale8", "Grayscale16", "RGB888", "ARGB32", "RGBA64"]
)
def test_every_depth_of_colour_reads_alike(tmp_path, kind):
    path = written(half_black().convertToFormat(Format[f"Format_{kind}"]), tmp_path / "a.png")
    loaded = read_image(path)
    assert (loaded.name, loaded.content, loaded.image.depth()) == ("a.png", path.read_bytes(), 32)
    assert [loaded.image.pixelColor(x, 5).name() for x in (5, 50)] == ["#000000", "#ffffff"]


def test_transparency_is_kept(tmp_path):
    image = half_black()
    image.setPixelColor(1, 1, QColor(0, 0, 0, 0))
    assert read_image(written(image, tmp_path / "a.png")).image.pixelColor(1, 1).alpha() == 0


def test_a_photograph_is_turned_upright(tmp_path):
    path = written(half_black(), tmp_path / "a.jpg")
    path.write_bytes(with_jpeg_header(path.read_bytes(), EXIF_QUARTER_TURN))
    image = read_image(path).image
    assert (image.width(), image.height()) == (32, 64)
    assert image.pixelColor(16, 8).lightness() < 20 < 235 < image.pixelColor(16, 56).lightness()


def test_the_content_counts_and_not_the_suffix(tmp_path):
    path = written(half_black(), tmp_path / "a.png").rename(tmp_path / "a.jpg")
    assert read_image(path).image.width() == 64


@pytest.mark.parametrize("content", [b"", b"name: not a picture", bytes(range(256)), b"<svg/>"])
def test_what_is_not_a_picture_is_refused(tmp_path, content):
    (tmp_path / "a.png").write_bytes(content)
    with pytest.raises(FileError, match=r"a\.png: is not a picture"):
        read_image(tmp_path / "a.png")


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp", "tif", "webp"])
@pytest.mark.parametrize("share", [0.5, 0.9])
def test_a_picture_that_is_cut_off_is_refused(tmp_path, suffix, share):
    path = written(noise(), tmp_path / f"a.{suffix}")
    assert read_image(path).image.width() == 120
    content = path.read_bytes()
    path.write_bytes(content[: round(len(content) * share)])
    with pytest.raises(FileError, match="damaged or cut off"):
        read_image(path)


def test_a_gif_must_be_whole(tmp_path):
    (tmp_path / "a.gif").write_bytes(ONE_PIXEL_GIF)
    assert read_image(tmp_path / "a.gif").image.pixelColor(0, 0).name() == "#ff0000"
    (tmp_path / "a.gif").write_bytes(ONE_PIXEL_GIF[:-4])
    with pytest.raises(FileError, match="cut off"):
        read_image(tmp_path / "a.gif")


def test_the_end_of_a_thumbnail_is_not_taken_for_the_end_of_the_picture(tmp_path):
    thumbnail = written(half_black(), tmp_path / "small.jpg").read_bytes()
    path = written(noise(), tmp_path / "a.jpg")
    path.write_bytes(with_jpeg_header(path.read_bytes(), thumbnail)[:-500])
    with pytest.raises(FileError, match="cut off"):
        read_image(path)


@pytest.mark.parametrize("size", [(20_000, 20_000), (40_000, 10)])
def test_a_huge_picture_is_refused_by_its_header_alone(tmp_path, size):
    path = written(half_black(), tmp_path / "a.png")
    content = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", *size) + content[24:29]
    path.write_bytes(content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:])
    with pytest.raises(FileError, match=f"too large, at {size[0]:,}.*64 million"):
        read_image(path)
