"""Comments survive a save, and backups roll."""

from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.library import load
from engine.registry import find_schema
from model.edits.items import delete_items
from model.edits.pictures import with_picture
from model.edits.values import set_value
from model.files import copies
from model.files.comments import with_comments_of
from model.files.scenario_file import from_text, save, to_text

HAND_EDITED = """\
# My first map
format: 1
ruleset: conquest
description: |
  # a heading, and no comment
  Text
powers:
  # Red moves first
  red: {name: "Red #1", colour: '#cc6677'}  # too strong?
areas:
  west:
    # was 9
    value: 5
  east: {}  # to go
# the end
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "mine.yaml").write_text(HAND_EDITED, encoding="utf-8")
    return tmp_path / "mine.yaml"


def test_each_comment_stays_with_what_it_was_about(path):
    save(delete_items(set_value(load(path), ("name",), "Mine"), "areas", ["east"]), path)
    once = path.read_text(encoding="utf-8")
    assert once == (
        "# My first map\nformat: 1\nruleset: conquest\nname: Mine\n"
        "description: |\n  # a heading, and no comment\n  Text\n"
        "powers:\n  # Red moves first\n  # too strong?\n"
        "  red: {name: 'Red #1', colour: '#cc6677'}\n"
        "# to go\nareas:\n  # was 9\n  west: {value: 5}\n# the end\n"
    )
    save(load(path), path)
    assert path.read_text(encoding="utf-8") == once


def test_save_as_takes_the_comments_along(path):
    save(load(path), path.with_stem("copy"), comments_from=path)
    assert "# was 9" in path.with_stem("copy").read_text(encoding="utf-8")


@given(st.text("a #\n\u2028'", max_size=12), st.sets(st.integers(0, 40), max_size=6))
def test_comments_anywhere_are_all_kept_and_change_nothing(valley, note, places):
    text = to_text(valley)
    old = "".join(
        f"# remark {number}\r\n" * (number in places) + f"{line}\r\n"
        for number, line in enumerate(text.splitlines())
    )
    edited = set_value(valley.changed(description=note), ("areas", "west", "notes"), note)
    new = with_comments_of(old, to_text(edited))
    assert new.count("# remark") == old.count("# remark")
    assert from_text(new, "new", find_schema) == edited


def test_a_file_indented_with_tabs_alone_reads_as_the_clean_one(valley):
    text = to_text(valley).replace("\n  ", "\n\t").replace("\t  ", "\t\t")
    assert "\t" in text
    assert from_text(text, "tabs", find_schema) == valley


def test_a_copy_holds_the_pictures(valley, tmp_path):
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
    pictured = with_picture(valley, [("powers", "red", "picture")], "flag.svg", drawing)
    copies.write_copy(tmp_path / "a.zip", pictured, None)
    (tmp_path / "torn.zip").write_bytes((tmp_path / "a.zip").read_bytes()[:200])
    (copy,) = copies.copies_in(tmp_path)
    assert copies.read_copy(copy, find_schema) == pictured


def test_backups_keep_the_newest_and_the_first_of_each_day(path, monkeypatch):
    start = copies.datetime.now().replace(hour=9).astimezone()

    class Clock(copies.datetime):
        @classmethod
        def now(cls, zone=None):
            return moment

    monkeypatch.setattr(copies, "datetime", Clock)
    for day, count in enumerate([3, 3, 14]):
        for minute in range(count):
            moment = start + timedelta(days=day, minutes=minute)
            copies.back_up(path, {})
    ages = [copy.made - start for copy in copies.backups_of(path)]
    kept = [(age.days, age.seconds // 60) for age in ages]
    assert kept == [*((2, minute) for minute in range(13, 3, -1)), (2, 0), (1, 0), (0, 0)]
