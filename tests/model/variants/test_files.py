"""A variant's file: what it holds, what it follows, and what it may not reach."""

import shutil

import pytest

from engine.library import as_base, load, templates
from engine.registry import find_schema
from engine.validation.run import validate
from model.differences import differences
from model.edits.areas import merge_areas, split_areas
from model.edits.items import delete_items, move_item
from model.edits.pictures import with_picture
from model.edits.values import set_value
from model.files.copies import copies_in, read_copy, write_copy
from model.files.errors import FileError, WriteError
from model.files.scenario_file import from_text, save, to_text
from model.variants.editing import attached, flattened

SQUARE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'
HEAD = "format: 1\nruleset: toy\nextends: base.yaml\n"


@pytest.fixture
def base(valley_file, tmp_path):
    return shutil.copy(valley_file, tmp_path / "base.yaml")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "variant.yaml"


@pytest.fixture
def variant(base):
    return attached(load(base), as_base(base))


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return load(path)


def test_the_file_holds_only_the_differences(variant, path):
    variant = set_value(variant, ("areas", "middle", "owner"), "red")
    variant = set_value(variant, ("areas", "middle", "resources"), {})
    variant = move_item(delete_items(variant, "forces", {"red-walker"}), "powers", "blue", -1)
    save(variant, path)
    assert path.read_text("utf-8") == HEAD + (
        "powers:\n  $order: [blue, red]\n"
        "areas:\n  middle: {owner: red, resources: {ore: $removed}}\n"
        "forces:\n  red-walker: $removed\n"
    )
    assert differences(variant, load(path)) == []


def test_it_follows_a_later_fix_to_its_base_and_keeps_its_own_changes(base, path):
    written(path, HEAD + "areas: {middle: {stubbornness: 1}}\n")
    fixed = load(base).areas["middle"].changed(name="Mitte", stubbornness=2)
    save(set_value(load(base), ("areas", "middle"), fixed), base)
    middle = load(path).areas["middle"]
    assert (middle.name, middle.stubbornness) == ("Mitte", 1)


def test_saving_does_not_undo_a_fix_made_to_the_base_meanwhile(variant, base, path):
    save(load(base).changed(author="Later"), base)
    save(variant.changed(name="Mine"), path)
    assert (load(path).author, load(path).name) == ("Later", "Mine")


@pytest.mark.parametrize(
    "edit",
    [
        lambda s: split_areas(s, ["middle"], [(260, -5), (260, 205)])[0],
        lambda s: merge_areas(s, ["middle", "west"]),
        lambda s: delete_items(s, "powers", {"blue"}),
        lambda s: set_value(s, ("victory", "conquest", "when"), {"kind": "round", "value": 3}),
        lambda s: set_value(s, ("victory", "conquest", "when", "every"), False),
        lambda s: set_value(s, ("areas", "west", "owner"), None),
        lambda s: set_value(s, ("areas", "nameless"), {}),
        lambda s: set_value(s, ("areas", "west", "name"), "$removed"),
        lambda s: set_value(s, ("forces", "lost"), {"unit": "walker", "area": "nowhere"}),
    ],
)
def test_any_edit_reads_back(variant, path, edit):
    save(edit(variant), path)
    assert load(path).model_dump() == edit(variant).model_dump()


@pytest.mark.parametrize("template", templates())
def test_a_variant_under_each_ruleset_is_short(template, base, path):
    save(load(templates()[template]), base)
    scenario = attached(load(base), as_base(base))
    area, force = list(scenario.areas)[3], next(iter(scenario.forces), "")
    scenario = set_value(scenario, ("areas", area, "owner"), list(scenario.powers)[-1])
    scenario = delete_items(set_value(scenario, ("areas", area, "name"), "X"), "forces", {force})
    save(scenario, path)
    assert len(path.read_text("utf-8").splitlines()) <= 9
    assert to_text(load(path)) == to_text(scenario)


def test_one_shipped_scenario_can_be_written_as_a_variant_of_another(path):
    scenario = load(templates()["revised"])
    save(attached(scenario, as_base("two-islands")), path)
    assert differences(scenario, load(path)) == []


def test_it_is_whole_away_from_its_folder(base, path, tmp_path):
    variant = written(path, HEAD + "forces: {red-walker: $removed}\n")
    write_copy(tmp_path / "copy.zip", variant, path)
    base.unlink()
    assert differences(variant, from_text(to_text(variant), "text", find_schema)) == []
    assert read_copy(copies_in(tmp_path)[0], find_schema) == variant


def test_removing_an_area_takes_what_stands_there(base, path):
    variant = written(path, HEAD + "areas: {lake: $removed}\n")
    assert (list(variant.forces), "lake" in variant.shapes) == (["red-walker"], False)


def test_a_change_to_what_the_base_lacks_is_a_warning(base, path):
    variant = written(path, HEAD + "Areas: {midle: {Owner: red}}\nforces: {gone: {count: 2}}\n")
    assert [problem.code for problem in validate(variant)] == ["not-in-base"] * 2
    assert differences(load(base), variant) == []


def test_comments_survive_saving(base, path):
    variant = written(path, HEAD + "# Why\nname: Mine\n")
    save(variant.changed(author="Me"), path)
    assert "# Why\nname: Mine\nauthor: Me\n" in path.read_text("utf-8")


def test_pictures_stay_with_the_base_until_it_is_flattened(valley, tmp_path, path):
    (tmp_path / "art").mkdir()
    base = tmp_path / "art" / "base.yaml"
    save(with_picture(valley, [("units", "walker", "picture")], "walker.svg", SQUARE), base)
    save(attached(load(base), as_base(base)), path)
    assert "extends: art/base.yaml" in path.read_text("utf-8")
    assert (list(tmp_path.glob("*.svg")), list(load(path).images.values())) == ([], [SQUARE])
    save(flattened(load(path)), path)
    shutil.rmtree(tmp_path / "art")
    assert list(load(path).images.values()) == [SQUARE]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("extends: bsae.yaml\n", "line 1: extends: the base “bsae.yaml” is neither .* “base.yaml”"),
        ("extends: variant.yaml\n", "circle: variant.yaml extends variant.yaml"),
        ("extends: other.yaml\n", "variant.yaml extends other.yaml extends variant.yaml"),
        ("extends: [a]\n", "name one file"),
        ("extends: base.yaml\nruleset: crisis\n", "line 2: ruleset: .* “toy”"),
        ("extends: base.yaml\nformat: 99\n", "Update Wartable"),
        (HEAD + "forces:\n  red-walker: {count: many}\n", "line 5: forces > red-walker > count"),
        (HEAD + "areas:\n  west: {ownr: red}\n", "did you mean “owner”"),
    ],
)
def test_a_bad_variant_is_refused_with_its_place(base, path, text, says):
    path.with_name("other.yaml").write_text("extends: variant.yaml\n", "utf-8")
    with pytest.raises(FileError, match=says):
        written(path, text)


def test_a_base_outside_the_folder_is_neither_read_nor_named(variant, base, tmp_path):
    inner = tmp_path / "inner" / "variant.yaml"
    inner.parent.mkdir()
    for name in ("../base.yaml", "..\\base.yaml", base):
        with pytest.raises(FileError, match="outside this file's folder"):
            written(inner, f"extends: {name}\n")
    with pytest.raises(WriteError, match="would not find its base"):
        save(variant, inner)


def test_a_variant_never_replaces_its_base(variant, base):
    before = base.read_bytes()
    with pytest.raises(WriteError, match="own base"):
        save(variant, base)
    assert base.read_bytes() == before


def test_the_shipped_variant_lifts_the_first_round_rules():
    variant = load("world-1941-forewarned")
    assert list(variant.special_rules) == ["american-neutrality", "open-indochina"]
    assert variant.shapes == load("world-1941").shapes
