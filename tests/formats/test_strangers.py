"""What a stranger sends reads and writes nothing outside its own folder tree."""

import zipfile

import pytest

from engine.library import load
from model.edits.values import set_value
from model.files.bundles import write_bundle
from model.files.errors import FileError, WriteError
from model.files.packs import write_pack
from model.files.scenario_file import save, to_text
from model.pictures import with_images
from tests.engine.rulesets.conquest.triplea.maps import STRAITS, exported, imported, png

PICTURE = ("units", "walker", "picture")
HEADING = "format: 1\nruleset: toy\n"


@pytest.fixture
def home(tmp_path):
    """A folder beside a private file, with a hidden folder and a link that leads out."""
    (home := tmp_path / "home").mkdir()
    (home / ".keys").mkdir()
    for private in (tmp_path / "private.png", home / ".keys" / "private.png"):
        private.write_bytes(png())
    try:
        (home / "link").symlink_to(tmp_path, target_is_directory=True)
    except OSError:
        pytest.skip("this user may not make links")
    return home


def files_in(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "name", ["../private.png", "link/private.png", ".keys/private.png", "{}/private.png"]
)
def test_no_private_file_is_read_as_a_picture_or_packed(valley, home, name):
    name = name.format(home.parent.as_posix())
    (home / "base.yaml").write_text(to_text(set_value(valley, PICTURE, name)), "utf-8")
    variant = f"{HEADING}extends: base.yaml\nunits: {{boat: {{picture: '{name}'}}}}\n"
    (home / "variant.yaml").write_text(variant, "utf-8")
    write_pack(load(home / "variant.yaml"), home / "sent.wartable")
    assert zipfile.ZipFile(home / "sent.wartable").namelist() == ["pack.json", "scenario.yaml"]


def test_a_base_is_not_reached_through_a_link(valley, home):
    save(valley, home.parent / "base.yaml")
    (home / "variant.yaml").write_text(f"{HEADING}extends: link/base.yaml\n", "utf-8")
    with pytest.raises(FileError, match="outside this file's folder"):
        load(home / "variant.yaml")


@pytest.mark.parametrize("name", ["../new.png", "link/new.png", ".keys/new.png", ".login", "a.py"])
def test_saving_gives_a_picture_a_harmless_name_beside_the_scenario(valley, home, name):
    before = files_in(home.parent)
    save(with_images(set_value(valley, PICTURE, name), {name: png()}), home / "mine.yaml")
    ((stored, content),) = load(home / "mine.yaml").images.items()
    assert files_in(home.parent) - before == {home / "mine.yaml", home / stored}
    assert (content, stored[0].isalpha(), (home / stored).parent) == (png(), True, home)
    assert (home / stored).suffix in ("", ".png")


def test_an_export_stays_in_its_folder_whatever_the_scenario_names(tmp_path):
    war = imported(STRAITS, "war.xml")
    war = set_value(war, ("triplea", "files", "../../stray.properties"), "a=b")
    for collection in ("powers", "units"):
        key, item = next(iter(war.collection(collection).items()))
        name = f"../../../../{collection}"
        war = set_value(war, (collection, key), item.changed(name=name, imported_as=name))
    (home := tmp_path / "a" / "b").mkdir(parents=True)
    folder = exported(war, home / "out")
    assert files_in(tmp_path) == files_in(folder)
    assert len(imported(folder).forces) == len(war.forces)


@pytest.mark.parametrize(
    ("target", "name"), [(".", "link/new"), ("out", "a/../../new"), ("out.zip", "C:\\new")]
)
def test_a_bundle_that_would_leave_its_folder_is_not_begun(home, target, name):
    before = files_in(home.parent)
    with pytest.raises(WriteError, match="would lie outside it"):
        write_bundle(home / target, {"first": b"", name: b""})
    assert files_in(home.parent) == before
