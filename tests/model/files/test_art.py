"""Items' own pictures: what is accepted, and that they go wherever the scenario goes."""

import base64
import random
import struct
from typing import Annotated

import pytest

from engine import play
from engine.library import load
from engine.play.replay_file import read_replay
from model.edits.clipboard import copy_items, from_text, to_text
from model.edits.pasting import paste_items
from model.edits.pictures import with_picture, without_picture
from model.edits.underlay import with_underlay, without_underlay
from model.edits.values import EditError, set_value
from model.files.art import MAX_ART_BYTES, art_fault, checked_art
from model.files.scenario_file import save
from model.pictures import named_pictures
from model.schema.markers import Picture
from model.schema.record import Record
from model.schema.scenario import Scenario

WALKER, BOAT = ("units", "walker", "picture"), ("units", "boat", "picture")


def svg(body, head=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{head}<svg {names} viewBox="0 0 9 9">{body}</svg>'.encode()


def png(width, height):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height) + b"IEND\xaeB`\x82"


def embedding(content):
    return svg(f'<image href="data:image/png;base64,{base64.b64encode(content).decode()}"/>')


DISC, SQUARE = svg('<circle r="4"/>'), svg('<rect width="4" height="4"/>')
DOUBLING = "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 9 + "</g>" for n in range(9))
REFUSED = {
    "empty": (b"", "is not a picture"),
    "a web page": (b"<html><svg/></html>", "is not a picture"),
    "half an SVG": (DISC[:-9], "cut off"),
    "half a PNG": (png(9, 9)[:-3], "cut off"),
    "half a JPEG": (b"\xff\xd8\xff\xc0\0", "cut off"),
    "many bytes": (DISC + b" " * MAX_ART_BYTES, "limit of 4 MB"),
    "many pixels": (png(9, 4097), "9 × 4,097 pixels"),
    "many pixels inside": (embedding(png(50_000, 9)), "50,000 × 9 pixels"),
    "an SVG inside": (embedding(DISC), "neither PNG nor JPEG"),
    "deep": (svg("<g>" * 5000), "nested more than 30"),
    "many parts": (svg("<g/>" * 10_000), "10,000 parts"),
    "many reuses": (svg(DOUBLING), "10,000 parts"),
    "a long style": (svg('<g style="' + "a" * 1_000_000 + '"/>'), "10,000 parts"),
    "a loop": (svg('<g id="a"><use href="#a"/></g>'), "nested more than 30"),
    "entities": (svg("&a;", '<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>'), "entities"),
    "another picture": (svg('<image xlink:href="other.png"/>'), "another file"),
    "another shape": (svg('<use href="other.svg#a"/>'), "another file"),
}


@pytest.fixture
def pictured(valley):
    return with_picture(valley, [WALKER], "My Walker.svg", DISC)


def content_at(scenario, path):
    return scenario.images[named_pictures(scenario)[path]]


@pytest.mark.parametrize("case", REFUSED)
def test_an_unfit_file_is_refused_with_the_cause(case):
    content, cause = REFUSED[case]
    assert cause in art_fault(content)


def test_only_the_drawing_is_kept_of_an_svg():
    kept = checked_art(
        svg(
            '<script>unwanted()</script><style>@import "unwanted.css"; a{fill:u\\rl(unwanted)}'
            '</style><foreignObject><p>unwanted</p></foreignObject><a href="unwanted.html">'
            '<circle r="4" onclick="unwanted()" fill="url(#sky)" stroke="url(unwanted#a)"/></a>',
            '<?xml-stylesheet href="unwanted.css"?>',
        )
    )
    assert b"unwanted" not in kept
    assert b'<circle r="4" fill="url(#sky)"' in kept
    assert checked_art(kept) == kept


def test_an_svg_is_read_however_an_editor_saved_it():
    text = DISC.decode()
    for saved in (text.encode("utf-8-sig"), text.encode("utf-16"), f"\r\n{text}\r\n".encode()):
        assert checked_art(saved) == checked_art(DISC)


def test_damage_anywhere_is_refused_or_harmless():
    dice = random.Random(1)
    for _ in range(300):
        damaged = bytearray(embedding(png(9, 9)))
        damaged[dice.randrange(len(damaged))] = dice.randrange(256)
        assert art_fault(bytes(damaged)) or not art_fault(checked_art(bytes(damaged)))


def test_any_field_of_any_ruleset_can_name_a_picture():
    class Card(Record):
        face: Annotated[str, Picture()] = ""

    class WithCards(Scenario):
        deck: tuple[Card, ...] = ()

    scenario = WithCards(format=1, ruleset="cards", deck=[{}, {"face": "ace.png"}])
    assert named_pictures(scenario) == {("deck", 1, "face"): "ace.png"}


def test_pictures_travel_to_a_new_folder_and_overwrite_nothing(pictured, tmp_path):
    taken = tmp_path / pictured.units["walker"].picture
    taken.write_bytes(SQUARE)
    save(with_picture(pictured, [BOAT], "My Walker.svg", SQUARE), tmp_path / "game.yaml")
    opened = load(tmp_path / "game.yaml")
    assert (content_at(opened, WALKER), content_at(opened, BOAT)) == (DISC, SQUARE)
    assert taken.read_bytes() == SQUARE


def test_the_underlay_comes_and_goes_without_disturbing_them(pictured):
    assert without_underlay(with_underlay(pictured, "a.png", b"a", 0, 0, 9, 9)) == pictured


def test_a_copy_that_nothing_uses_goes_but_one_that_is_shared_or_retouched_stays(
    valley, pictured, tmp_path
):
    copy, game = tmp_path / pictured.units["walker"].picture, tmp_path / "game.yaml"
    bare = without_picture(pictured, [WALKER])
    assert bare == valley

    def stays_after(meanwhile):
        save(pictured, game)
        meanwhile()
        save(bare, game)
        return copy.exists()

    assert stays_after(lambda: save(pictured, tmp_path / "other.yaml"))
    assert not stays_after((tmp_path / "other.yaml").unlink)
    assert stays_after(lambda: copy.write_bytes(SQUARE))


def test_all_the_pictures_together_have_a_limit(pictured, monkeypatch):
    monkeypatch.setattr("model.edits.pictures.MAX_BYTES_OF_ALL_ART", len(DISC))
    with pytest.raises(EditError, match="Use smaller ones"):
        with_picture(pictured, [BOAT], "boat.svg", SQUARE)


def test_a_pasted_item_brings_its_picture_even_if_the_name_is_taken(pictured):
    name = pictured.units["walker"].picture
    other = set_value(pictured, ("images", name), SQUARE)
    text = to_text(copy_items(pictured, "units", ["walker"]))
    pasted, (new_id,) = paste_items(other, from_text(text, other))
    assert content_at(pasted, ("units", new_id, "picture")) == DISC
    assert content_at(pasted, WALKER) == SQUARE


def test_a_replay_holds_the_pictures_and_no_other_file(pictured, tmp_path):
    play(with_picture(pictured, [BOAT], "diary.txt", b"words"), seed=1, replay=tmp_path / "a.jsonl")
    assert read_replay(tmp_path / "a.jsonl").history.scenario.images == pictured.images
