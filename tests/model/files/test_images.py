"""The picture under the map goes where its scenario goes, and harms no other file."""

import pytest

from engine.library import load
from engine.validation.run import validate
from model.edits.underlay import with_underlay, without_underlay
from model.edits.values import EditError, set_value
from model.files.errors import WriteError
from model.files.images import underlay_content
from model.files.scenario_file import save, to_text

CONTENT = b"the bytes of a picture"


@pytest.fixture
def pictured(valley):
    return with_underlay(valley, "My Board.PNG", CONTENT, 10, 20, 300, 200)


def saved_in(folder, scenario):
    folder.mkdir(exist_ok=True)
    save(scenario, folder / "game.yaml")
    return load(folder / "game.yaml")


def test_the_picture_travels_to_each_folder_that_the_scenario_is_saved_in(pictured, tmp_path):
    first = saved_in(tmp_path / "first", pictured)
    (tmp_path / "first" / first.underlay.file).unlink()
    second = saved_in(tmp_path / "second", first)
    assert second.underlay == pictured.underlay
    assert underlay_content(second) == CONTENT
    assert validate(second) == []


def test_other_files_are_never_overwritten_and_saving_again_adds_none(pictured, tmp_path):
    taken = [tmp_path / f"{prefix}{pictured.underlay.file}" for prefix in ("", "2-")]
    for path in taken:
        path.write_bytes(b"retouched")
    for _ in range(2):
        assert underlay_content(saved_in(tmp_path, pictured)) == CONTENT
    assert [path.read_bytes() for path in taken] == [b"retouched"] * 2
    assert len(list(tmp_path.iterdir())) == len(taken) + 2


@pytest.mark.parametrize("name", ["../private.png", "{folder}/private.png", "a\0b", "", "x" * 300])
def test_a_name_that_leads_out_of_the_folder_or_nowhere_is_not_read(valley, tmp_path, name):
    (tmp_path / "private.png").write_bytes(CONTENT)
    naming = set_value(valley, ("underlay",), {"file": name.format(folder=tmp_path)})
    opened = saved_in(tmp_path / "game", naming)
    assert opened.images == {}
    assert [problem.code for problem in validate(opened)] == ["missing-picture"]


def test_a_picture_in_a_subfolder_is_read_and_lands_beside_a_copy(valley, tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "board.png").write_bytes(CONTENT)
    opened = saved_in(tmp_path, set_value(valley, ("underlay",), {"file": "art/board.png"}))
    assert saved_in(tmp_path, opened).underlay.file == "art/board.png"
    assert underlay_content(saved_in(tmp_path / "copy", opened)) == CONTENT


@pytest.mark.parametrize("name", ["../up.png", "C:\\maps\\a.b\\c", "東京" * 90 + ".png", ""])
def test_any_original_name_gives_a_plain_file_beside_the_scenario(valley, tmp_path, name):
    opened = saved_in(tmp_path / "game", with_underlay(valley, name, CONTENT, 0, 0, 10, 10))
    assert tmp_path / "game" / opened.underlay.file in (tmp_path / "game").iterdir()


def test_a_missing_folder_is_reported(pictured, tmp_path):
    with pytest.raises(WriteError, match="there is no folder"):
        save(pictured, tmp_path / "nowhere" / "game.yaml")


def test_a_replacement_keeps_the_opacity_and_drops_the_old_bytes(pictured):
    faint = set_value(pictured, ("underlay", "opacity"), 15)
    replaced = with_underlay(faint, "other.png", b"other", 0, 0, 50, 50)
    assert (replaced.underlay.opacity, replaced.underlay.width) == (15, 50)
    assert list(replaced.images.values()) == [b"other"]


def test_removing_the_picture_leaves_no_trace(valley, pictured):
    bare = without_underlay(pictured)
    assert (to_text(bare), bare.images) == (to_text(valley), {})


def test_a_picture_without_size_is_refused(valley):
    with pytest.raises(EditError):
        with_underlay(valley, "board.png", CONTENT, 0, 0, 0, 10)
