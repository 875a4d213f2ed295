"""Each fault gets an error that names the file, the place and the cause."""

import zipfile

import pytest

from engine.rulesets.conquest.triplea import package
from model.files.errors import FileError
from tests.engine.rulesets.conquest.triplea.maps import STRAITS, WAR, copy_with, imported

POLYGONS, PROPERTIES = "map/polygons.txt", "map/map.properties"
DOCTYPE = '<!DOCTYPE game SYSTEM "game.dtd">'
FAULTS = [
    (WAR, "</map>", "</mop>", r"war\.xml, line 26: the XML is broken at column \d+: mismatched"),
    (WAR, DOCTYPE, '<!DOCTYPE game [<!ENTITY a "b">]>', r"war\.xml, line 2: .* entity “a”"),
    (WAR, DOCTYPE, '<!DOCTYPE game [<!ENTITY a SYSTEM "map.yml">]>', "line 2: .* entity “a”"),
    (WAR, "<![CDATA[", "&secret;<![CDATA[", "unknown entity “&secret;”"),
    (WAR, 'name="Straits"', 'name="&secret;"', r"line 4: .*unknown entity “&secret;”"),
    (WAR, "<map>", "<map>" + "<a>" * 30, "line 6: .* nested 20 deep"),
    (WAR, 't2="Isle"', 't2="Isel"', "line 14: there is no territory “Isel”"),
    (WAR, 't2="Isle"', 't2="North Sea"', "line 14: North Sea is connected to itself"),
    (WAR, 'value="8"', 'value="8x"', r"line \d+: production must be a whole number, not “8x”"),
    (WAR, 'unitType="flak"', 'unitType="flack"', "there is no unit type “flack”"),
    (WAR, '<player name="Reds"/>', '<player name="Reds"/><player/>', "this player has no name"),
    (WAR, 'version="1.0"', 'version="1.0" encoding="klingon"', "encoding"),
    (POLYGONS, "Isle ", "Islet ", r"polygons\.txt: has no outline for “Isle” \(.*war\.xml, line 8"),
    (POLYGONS, "Isle ", "West ", r"polygons\.txt, line 3: “West” is listed a second time"),
    (POLYGONS, "(190,15)", "(190;15)", r"line 2: “\(190;15\)” in the outline of Isle"),
    (POLYGONS, "(150,45) >", "(150,45)", "line 2: expected a name and then"),
    (PROPERTIES, "=400", "=wide", r"map\.properties: map.width must be a whole number"),
    (PROPERTIES, "=400", "=900000", "past the limit of 120 million pixels"),
]


@pytest.mark.parametrize(("name", "old", "new", "message"), FAULTS)
def test_a_faulty_file_is_refused(tmp_path, name, old, new, message):
    with pytest.raises(FileError, match=message):
        imported(copy_with(tmp_path, (name, old, new)), "war.xml")


def zip_of(folder, *extra):
    with zipfile.ZipFile(folder / "map.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for file in STRAITS.rglob("*.*"):
            archive.write(file, file.relative_to(STRAITS))
        for name, content in extra:
            archive.writestr(name, content)
    return folder / "map.zip"


@pytest.mark.parametrize("name", ["../out.txt", "/out.txt", "map\\..\\..\\out.txt", "C:out.txt"])
def test_a_zip_with_a_path_outside_itself_is_refused(tmp_path, name):
    with pytest.raises(FileError, match=r"map\.zip: the path .*out\.txt” leads outside the zip"):
        imported(zip_of(tmp_path, (name, "")), "war.xml")
    assert [file.name for file in tmp_path.iterdir()] == ["map.zip"]


def test_a_huge_zip_is_refused_before_it_is_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(package, "MAX_UNPACKED_BYTES", package.MEGABYTE)
    with pytest.raises(FileError, match="would unpack to more than the limit of 1 MB"):
        imported(zip_of(tmp_path, ("map/zeros", bytes(package.MEGABYTE))), "war.xml")


def test_a_zip_that_is_cut_off_is_refused(tmp_path):
    archive = zip_of(tmp_path)
    archive.write_bytes(archive.read_bytes()[:900])
    with pytest.raises(FileError, match="is not a zip, or is damaged or cut off"):
        imported(archive)


def test_a_folder_that_is_no_map_and_a_game_away_from_its_map_are_refused(tmp_path):
    (game := tmp_path / "a" / "b" / "c" / "war.xml").parent.mkdir(parents=True)
    game.write_bytes((STRAITS / WAR).read_bytes())
    for source in (tmp_path, game):
        with pytest.raises(FileError, match=r"has no polygons\.txt"):
            imported(source)


def test_variables_cannot_swell_a_small_file_without_end(tmp_path):
    doubling = "".join(
        f'<variable name="V{n + 1}"><element name="$V{n}$"/><element name="$V{n}$"/></variable>'
        for n in range(40)
    )
    change = ("map/games/skirmish.xml", "<variableList>", f"<variableList>{doubling}")
    with pytest.raises(FileError, match="line 5: this variable is too long"):
        imported(copy_with(tmp_path, change), "skirmish.xml")
