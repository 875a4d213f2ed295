"""A scenario with its pictures in one file."""

import zipfile

import pytest

from engine.library import load
from model.edits.pictures import with_picture
from model.files import packs
from model.files.errors import FileError
from model.files.scenario_file import to_text
from model.variants.editing import flattened

SQUARE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "sent.wartable"


def test_it_opens_with_its_pictures_and_so_does_the_unzipped_folder(valley, path, tmp_path):
    pictured = with_picture(valley, [("units", "walker", "picture")], "walker.svg", SQUARE)
    packs.write_pack(pictured, path)
    assert load(path) == pictured
    zipfile.ZipFile(path).extractall(tmp_path / "unzipped")
    assert load(tmp_path / "unzipped" / "scenario.yaml") == pictured


def test_a_variant_goes_in_whole(path):
    variant = load("world-1941-forewarned")
    packs.write_pack(variant, path)
    assert load(path) == flattened(variant)


@pytest.mark.parametrize(
    ("members", "says"),
    [
        ({"../outside.png": "x"}, "“../outside.png”, a path that leads outside"),
        ({"C:\\outside.png": "x"}, "leads outside"),
        ({"large.png": "x" * 2_000_000}, "unpacks to more than the limit of 1 MB"),
        ({"pack.json": '{"format": 2}'}, "Update Wartable"),
        ({"pack.json": "[]"}, "does not give the pack's format"),
        ({"scenario.yaml": "extends: base.yaml"}, "scenario.yaml, line 1: extends"),
    ],
)
def test_a_bad_pack_is_refused_and_nothing_is_written(valley, path, members, says, monkeypatch):
    monkeypatch.setattr(packs, "MAX_UNPACKED_BYTES", packs.MEGABYTE)
    whole = {"pack.json": '{"format": 1}', "scenario.yaml": to_text(valley)}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (whole | members).items():
            archive.writestr(name, content)
    with pytest.raises(FileError, match=says):
        load(path)
    assert list(path.parent.iterdir()) == [path]
