"""Scenario files as people write them, and saves that lose nothing."""

import codecs
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import load
from engine.registry import find_schema
from model import FileError, save, set_value
from model.files import disk, scenario_file, yaml_writer
from model.files.scenario_file import from_text, to_text

HEAD = "format: 1\nruleset: toy\n"


def read(text):
    return from_text(text, "mine.yaml", find_schema)


def test_opening_and_saving_adds_no_setting_and_drops_none():
    text = HEAD + "areas:\n  bare: {}\n  explicit: {kind: land, scenery: false}\n"
    assert to_text(read(text)) == text


@pytest.mark.parametrize("word", ["NO", "on", "0101", "3:1", "1941-06-22", "1e3", "1.50"])
def test_text_stays_as_written(word):
    scenario = read(f"{HEAD}areas:\n  x{word[0]}:\n    name: {word}\n    tags: [{word}]\n")
    area = next(iter(scenario.areas.values()))
    assert (area.name, area.tags) == (word, (word,))


def test_ids_that_look_like_other_things_stay_ids():
    scenario = read(f"{HEAD}powers: {{NO: {{}}, null: {{}}}}\nareas: {{0101: {{owner: NO}}}}\n")
    assert list(scenario.powers) == ["NO", "null"]
    assert read(to_text(scenario)).areas["0101"].owner == "NO"


@given(
    st.text(st.characters(exclude_categories=["Cs"])) | st.sampled_from(["~", "null", "a\n\n b "])
)
def test_any_name_survives_saving(valley, name):
    assert (
        read(to_text(set_value(valley, ("areas", "west", "name"), name))).areas["west"].name == name
    )


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: codecs.BOM_UTF8 + text.encode("utf-8"),
        lambda text: text.replace("\n", "\r\n").encode("utf-8"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: (
            text.replace("kind: sea", "Kind: SEA").replace("colour", "Color").encode("utf-8")
        ),
        lambda text: (
            text.replace("count: 2", "count: '2'").replace("[fort]", "fort").encode("utf-8")
        ),
        lambda text: f"---\n# Mine\n{text}events:\n...\n".encode(),
    ],
    ids=["bom", "crlf", "utf-16", "cp1252", "case", "quoted and bare", "comments and blanks"],
)
def test_files_as_people_save_them_read_as_the_clean_one(valley, tmp_path, encode):
    valley = set_value(valley, ("name",), "Glücksklee")
    (tmp_path / "mine.yaml").write_bytes(encode(to_text(valley)))
    assert load(tmp_path / "mine.yaml").model_dump() == valley.model_dump()


def test_anchors_and_merges_are_read():
    scenario = read(
        f"{HEAD}areas:\n  a: &deep {{kind: sea, name: A}}\n  b: {{<<: *deep, name: B}}\n"
    )
    assert (scenario.areas["b"].kind, scenario.areas["b"].name) == ("sea", "B")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (
            "areas:\n  a:\n    ownr: red\n",
            "line 5: areas > a > ownr: there is no such setting; did you mean “owner”?",
        ),
        ("areas:\n  a: {}\n  a: {}\n", "line 5: “a” appears twice"),
        ("areas:\n  b: {}\n\ta: {}\n", "line 5: this line is indented with a tab"),
        (
            "areas:\n  a: {kind: swamp}\n",
            "line 4: areas > a > kind: expected 'land', 'sea' or 'mixed'",
        ),
        ("areas:\n  New York: {}\n", "line 4: areas > New York: expected an id"),
        ("powers:\n  a:\n    colour: #aa3322\n", "line 5: powers > a > colour: expected text"),
        ("forces:\n  a:\n    count: 2\n", "line 4: forces > a > unit: this is required"),
        ("forces:\n  a: {unit: b, count: 0}\n", "count: expected at least 1, but found “0”"),
        ("shapes:\n  a: POLYGON ((0 0, 1\n", "line 4: shapes > a: this shape cannot be read"),
        ("shapes:\n  a: POLYGON ((0 0, 1e9 0, 1 1, 0 0))\n", "coordinates must be numbers within"),
        (
            "victory:\n  a:\n    when: {kind: luck}\n",
            "line 5: victory > a > when: “kind” must be one of",
        ),
        (
            "victory:\n  a:\n    when:\n      kind: all\n"
            "      of:\n      - kind: round\n        value: x\n",
            "line 9: victory > a > when > of > 0 > value: expected a whole number",
        ),
        ("name:\xa0Mine\nnotes: x\n", "line 3: this line has a no-break space"),
        ("name: [unclosed\n", "line 4: this is not valid YAML"),
        ("ruleset_format: 7\n", "line 3: ruleset_format: the file has version 7"),
        ("notes: " + "[" * 60, "nested deeper than the limit"),
    ],
)
def test_a_mistake_is_named_with_its_file_line_and_cause(body, said):
    with pytest.raises(FileError) as error:
        read(HEAD + body)
    assert str(error.value).startswith("mine.yaml, line ")
    assert said in str(error.value)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "not a Wartable scenario"),
        ("- a list\n", "not a Wartable scenario"),
        ("format: 2\nruleset: toy\nnovelty: 1\n", "version 2, and this Wartable reads up to 1"),
        ("format: 1\nruleset: chess\n", "line 2: ruleset: the ruleset “chess” is not installed"),
        ("".join(f"k{n}: &k{n} [{f'*k{n - 1},' * 9 if n else 'x'}]\n" for n in range(30)), "limit"),
    ],
)
def test_what_is_no_scenario_of_ours_is_refused(text, said):
    with pytest.raises(FileError, match=said):
        read(text)


def test_a_huge_or_binary_file_is_refused(tmp_path, monkeypatch):
    (tmp_path / "photo.yaml").write_bytes(b"\x89PNG\0\0" * 200_000)
    with pytest.raises(FileError, match="is not a text file"):
        load(tmp_path / "photo.yaml")
    monkeypatch.setattr(disk, "MAX_FILE_BYTES", disk.MEGABYTE)
    with pytest.raises(FileError, match="larger than the limit of 1 MB"):
        load(tmp_path / "photo.yaml")


def fill_the_disk(*_):
    raise OSError(28, "No space left on device")


@pytest.mark.parametrize(
    ("target", "name", "fault", "said"),
    [
        (os, "fsync", fill_the_disk, "No space left"),
        (yaml_writer, "dump", lambda data: "format: [", "it would not open"),
        (scenario_file, "read_text", lambda path: HEAD, "did not read back the same"),
    ],
)
def test_a_failed_save_leaves_the_old_file_and_no_litter(
    valley, tmp_path, monkeypatch, target, name, fault, said
):
    path = tmp_path / "mine.yaml"
    save(valley, path)
    before = path.read_bytes()
    monkeypatch.setattr(target, name, fault)
    with pytest.raises(FileError, match=said):
        save(valley.changed(name="Changed"), path)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]
