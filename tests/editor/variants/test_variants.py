"""Variants, as a modder makes them in the window."""

import shutil

import pytest
from PySide6.QtWidgets import QPlainTextEdit

from editor.variants.compare_view import CompareView
from engine.library import load
from engine.registry import find_schema
from model.edits.areas import merge_areas, split_areas
from model.edits.values import set_value
from model.files.copies import backups_of, read_copy
from model.files.scenario_file import save

OWNED = "format: 1\nruleset: toy\nextends: base.yaml\nareas:\n  middle: {owner: red}\n"


@pytest.fixture
def base(valley_file, tmp_path):
    return shutil.copy(valley_file, tmp_path / "base.yaml")


@pytest.fixture
def path(base):
    (path := base.with_name("mine.yaml")).write_text(OWNED, "utf-8")
    return path


def opened(user, path):
    user.window.files.open(path)
    user.wait_until(lambda: user.design.variant.comparer.is_current)


def clicking(user, name):
    return lambda dialog: user.click(name, dialog)


def split(scenario):
    return split_areas(scenario, ["middle"], [(260, -5), (260, 205)])[0]


def test_save_as_variant_writes_the_changes_and_leaves_the_base(user, base):
    before, path = base.read_bytes(), base.with_name("new.yaml")
    opened(user, base)
    user.document.edit("Own", lambda s: set_value(s, ("areas", "middle", "owner"), "red"))
    user.answering(user.with_file(path))
    user.menu("File", "Save as Variant…")
    assert path.read_text("utf-8") == OWNED.replace("areas", "name: Valley (variant)\nareas")
    assert (base.read_bytes(), user.document.path, user.document.is_modified) == (
        before,
        path,
        False,
    )


def test_work_without_a_file_becomes_a_base_as_it_was_and_a_variant(user, valley, tmp_path):
    user.window.files.show_new(valley)
    user.document.edit("Own", lambda s: set_value(s, ("areas", "middle", "owner"), "red"))
    base, path = tmp_path / "base.yaml", tmp_path / "new.yaml"
    user.answering(clicking(user, "Save the base…"), user.with_file(base), user.with_file(path))
    user.menu("File", "Save as Variant…")
    assert load(base).areas["middle"].owner is None
    assert path.read_text("utf-8") == OWNED.replace("areas", "name: Valley (variant)\nareas")


def test_what_differs_is_marked_and_can_be_reverted_and_undone(user, path):
    opened(user, path)
    assert user.canvas.marked == {"middle"}
    user.click_map("middle")
    user.click("Revert to the base")
    user.wait_until(lambda: not user.canvas.marked)
    assert user.scenario.areas["middle"].owner is None
    user.document.history.undo()
    assert user.scenario.areas["middle"].owner == "red"


def test_the_compare_view_lists_shows_and_reverts(user, path):
    opened(user, path)
    user.menu("Variant", "Differences from the Base")
    view = user.canvas.findChild(CompareView)
    user.wait_until(view.list.count)
    assert view.list.item(1).text() == "Middle: owner nobody → Red."
    assert list(view.map.picture.subject.shading) == ["middle"]
    user.click("Before", view)
    assert view.map.picture.scenario.areas["middle"].owner is None
    view.list.setCurrentRow(1)
    user.click("Revert", view)
    user.wait_until(lambda: not view.list.count())
    assert user.scenario.areas["middle"].owner is None


def test_a_map_edit_is_applied_to_the_base(user, path, base):
    opened(user, path)
    assert not user.find_all("Apply the map edits to the base")
    user.document.edit("Split", split)
    user.wait_until(lambda: user.find_all("Apply the map edits to the base"))
    user.answering(clicking(user, "Apply and save"))
    user.click("Apply the map edits to the base")
    assert load(base).areas["area-1"].owner is None
    assert path.read_text("utf-8") == OWNED + "  area-1: {owner: red}\n"
    assert len(backups_of(base)) == 1


@pytest.mark.parametrize("is_updated", [True, False])
def test_saving_a_base_previews_what_goes_into_its_variants(user, path, base, is_updated):
    previews = []

    def answer(dialog):
        previews.append(dialog.findChild(QPlainTextEdit).toPlainText())
        user.click("Update the variants" if is_updated else "Leave them as they are", dialog)

    opened(user, base)
    user.document.edit("Split", split)
    user.answering(answer)
    user.menu("File", "Save")
    assert "Area 1 was cut from Middle." in previews[0]
    assert load(path).areas["area-1"].owner == ("red" if is_updated else None)


def test_an_open_variant_follows_its_base_and_keeps_unsaved_work(user, path, base):
    opened(user, path)
    user.design.home_file.timer.setInterval(10)
    user.document.edit("Name", lambda s: s.changed(name="Unsaved"))
    save(merge_areas(load(base), ["middle", "east"]), base)
    user.wait_until(lambda: "east" not in user.scenario.areas)
    assert (user.scenario.name, user.scenario.areas["middle"].owner) == ("Unsaved", "red")


def test_a_backup_of_a_variant_needs_no_base(user, path, base):
    opened(user, path)
    user.menu("Variant", "Flatten")
    user.menu("File", "Save")
    base.unlink()
    assert load(path).extends is None
    assert read_copy(backups_of(path)[0], find_schema).areas["middle"].owner == "red"


def test_a_copy_is_attached_to_a_base(user, base, valley):
    save(set_value(valley, ("areas", "middle", "owner"), "red"), path := base.with_name("c.yaml"))
    opened(user, path)
    user.answering(clicking(user, "OK"), user.with_file(base))
    user.menu("Variant", "Attach to a Base…")
    user.menu("File", "Save")
    assert path.read_text("utf-8") == OWNED


def test_a_pack_opens_as_a_copy(user, path):
    opened(user, path)
    user.answering(user.with_file(pack := path.with_suffix(".wartable")))
    user.menu("File", "Pack to Send…")
    opened(user, pack)
    assert (user.document.path, user.scenario.areas["middle"].owner) == (None, "red")
