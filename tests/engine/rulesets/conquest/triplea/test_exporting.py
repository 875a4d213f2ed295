"""Out to TripleA and back."""

import io
from xml.etree import ElementTree

import pytest
import shapely
import yaml
from PIL import Image

import engine
from engine.exchange import ExchangeError
from engine.library import templates
from engine.rulesets.conquest.triplea.game_xml import node
from engine.rulesets.conquest.triplea.writing.following import follow
from engine.summary import summary
from model.edits.items import change_id, delete_items
from model.edits.values import set_value
from tests.engine.rulesets.conquest.triplea.maps import (
    EXPORTER,
    data_of,
    exported,
    files_of,
    findings,
    imported,
)

AWKWARD = ["Glücksklee", "İzmir", "Łódź", "東京", "A&B <1>/;"]


def edited(scenario, changes):
    for path, value in changes.items():
        scenario = set_value(scenario, tuple(path.split()), value)
    return scenario


def game_of(scenario):
    return ElementTree.fromstring(files_of(scenario)["map/games/game.xml"])


def options(game, name, target):
    found = game.findall(f"attachmentList/attachment[@name='{name}'][@attachTo='{target}']")
    return (
        {each.get("name"): (each.get("count"), each.get("value")) for each in found[-1]}
        if found
        else None
    )


@pytest.mark.parametrize("target", ["out", "out.zip"])
def test_a_round_trip_changes_nothing(war, tmp_path, target):
    assert EXPORTER.plan(war, {}) == ([], [])
    back = imported(exported(war, tmp_path / target))
    assert data_of(back) == data_of(war)
    assert all(shapely.equals(war.shapes[key], back.shapes[key]) for key in war.shapes)
    assert findings(back, "kept") == findings(war, "kept")


def test_the_folder_is_complete(war):
    files = files_of(war, name="my_map")
    assert yaml.safe_load(files["map.yml"]) == {
        "map_name": "my_map",
        "games": [{"game_name": "War of the Straits", "file_name": "game.xml"}],
    }
    for name in ("polygons", "centers", "place"):
        assert len(files[f"map/{name}.txt"].splitlines()) == 7
    assert b"West  (41,101)" in files["map/centers.txt"]
    assert b"units.scale=0.75" in files["map/map.properties"]
    assert b"Aid=" in files["map/notifications.properties"]
    assert {"map/smallMap.jpeg", "map/flags/Reds.png", "map/units/Blues/flak.png"} <= {*files}
    tile = Image.open(io.BytesIO(files["map/baseTiles/1_0.png"])).convert("RGB")
    sea, land = tile.getpixel((20, 30)), tile.getpixel((20, 100))
    assert (tile.size, sea[2] > sea[0], land[2] > land[0]) == ((144, 200), True, False)


def test_edits_come_back_and_what_is_not_played_stays(war, tmp_path):
    changed = edited(
        war,
        {
            "units fighter attack": 2,
            "units fighter cost": 12,
            "units flak anti_air": 0,
            "units battleship hits": 1,
            "units artillery support": ({"units": ("infantry",), "count": 2},),
            "areas east value": 7,
            "areas marsh owner": "blues",
            "forces east-infantry count": 5,
            "powers reds money": 20,
            "powers reds bid": 6,
            "options aa_stacking": False,
            "options transports_last": True,
            "links the-cut controlled_by": ("marsh", "west"),
            "victory empire-projection-of-power when value": 3,
        },
    )
    assert EXPORTER.plan(changed, {}).losses == []
    back = imported(exported(changed, tmp_path / "out"))
    assert data_of(back) == data_of(changed)
    assert {*findings(back, "kept")} >= {*findings(war, "kept")}


def test_edited_objectives_and_events_replace_the_imported_ones(war, tmp_path):
    changes = {"special_rules reds-objective-1 effect amount": 9, "events blues-aid when value": 3}
    back = imported(exported(edited(war, changes), tmp_path / "out"))
    objectives = [each for each in back.special_rules.values() if each.effect.kind == "income"]
    assert [(each.effect.amount, each.provided) for each in objectives] == [
        (9, war.special_rules["reds-objective-1"].provided)
    ]
    assert {event.when.value for event in back.events.values()} == {3}
    effects = tuple(effect for event in back.events.values() for effect in event.effects)
    assert effects == war.events["blues-aid"].effects


def test_what_is_kept_follows_renames(war):
    renamed = {
        "areas isle name": "Rock",
        "units infantry name": "foot",
        "powers blues name": "Navy",
    }
    game = game_of(change_id(edited(war, renamed), "areas", "isle", "rock"))
    assert options(game, "conditionAttachmentShore", "Navy") == {
        "directOwnershipTerritories": ("1", "Rock")
    }
    assert options(game, "triggerAttachmentDrill", "Navy")["unitType"] == (None, "artillery:foot")
    assert options(game, "triggerAttachmentAid", "Navy")["placement"] == ("2", "East:foot")
    text = ElementTree.tostring(game, "unicode")
    assert not any(old in text for old in ("Isle", "Blues", '"infantry"'))


def test_what_is_kept_follows_deletions_and_the_designer_is_told(war):
    smaller = delete_items(delete_items(war, "units", ["transport"]), "areas", ["isle"])
    game = game_of(smaller)
    assert options(game, "unitAttachment", "battleship")["repairsUnits"] == (None, "battleship")
    assert options(game, "objectiveAttachment1", "Reds")["alliedOwnershipTerritories"] == (
        "1",
        "Marsh",
    )
    assert options(game, "triggerAttachmentDrill", "Blues") is None
    text = ElementTree.tostring(game, "unicode")
    assert not any(old in text for old in ("Isle", '"transport"', "buy_transport"))
    assert EXPORTER.plan(smaller, {}).losses == [
        "Kept rules that depend on something that was deleted: conditionAttachmentShore of Blues "
        "and triggerAttachmentDrill of Blues."
    ]


@pytest.mark.parametrize(
    ("name", "value", "heirs", "left"),
    [
        ("givesMovement", "1:gun", ["big", "small"], ["1:big", "1:small"]),
        ("consumesUnits", "1:gun", ["big", "small"], ["1:big"]),
        ("unitType", "gun:foot", ["big", "small"], ["big:small:foot"]),
        ("support", "-supportAttachmentArtyOldgun", ["big"], ["-supportAttachmentArtyOldbig"]),
        ("support", "-supportAttachmentArtyOldgun", [], []),
    ],
)
def test_a_kept_option_follows_a_unit_that_was_copied_or_deleted(name, value, heirs, left):
    game = node("game")
    game.section("attachmentList/attachment").add("option", name=name, value=value)
    follow(game, {"territory": {}, "unitType": {"gun": heirs}})
    assert [option.get("value") for option in game.iter("option")] == left


def test_what_cannot_be_expressed_is_listed(war):
    changes = {"options dogfight": True, "units infantry airdrop": 2, "calendar": ("Spring",)}
    changes["special_rules peace"] = {"name": "Peace", "effect": {"kind": "truce"}}
    losses = " ".join(EXPORTER.plan(edited(war, changes), {}).losses)
    for title in ("Dogfights", "“Paratroop range” of these units: infantry", "calendar", "Peace"):
        assert title in losses


def test_safe_names_are_offered_and_may_be_changed(war):
    named = edited(war, {"areas isle name": "Isle (north)", "units flak name": "88 mm gun"})
    offered = {each.name: each.offered for each in EXPORTER.plan(named, {}).renamings}
    assert offered == {"Isle (north)": "Isle [north]", "88 mm gun": "_88_mm_gun"}
    assert b"Skerry  <" in files_of(named, {("areas", "isle"): "Skerry"})["map/polygons.txt"]
    for bad, why in (("West", "taken"), ("A:B", "may not")):
        with pytest.raises(ExchangeError, match=why):
            EXPORTER.plan(named, {("areas", "isle"): bad})


@pytest.mark.parametrize("collection", ["areas", "units", "powers"])
def test_u14_awkward_names_survive(war, tmp_path, collection):
    keys = list(war.collection(collection))
    names = dict(zip(keys, reversed(AWKWARD), strict=False))
    named = edited(war, {f"{collection} {key} name": name for key, name in names.items()})
    back = imported(exported(named.changed(name=AWKWARD[-1]), tmp_path / "out.zip"))
    assert [each.name for each in back.collection(collection).values()][: len(names)] == [
        *names.values()
    ]
    assert back.name == AWKWARD[-1]
    assert [each.colour for each in back.powers.values()] == [
        each.colour for each in war.powers.values()
    ]


@pytest.mark.parametrize("template", ["classic", "revised"])
def test_a_scenario_that_was_never_imported_goes_out_whole(tmp_path, template):
    ours = engine.load(templates()[template])
    back = imported(exported(ours, tmp_path / "out"))
    assert dict(back.options) == dict(ours.options)
    theirs = {area.name: key for key, area in back.areas.items()}
    for key, area in ours.playable_areas().items():
        assert shapely.hausdorff_distance(ours.shapes[key], back.shapes[theirs[area.name]]) <= 1
        assert back.income_of(theirs[area.name]) == ours.income_of(key)
    before, after = summary(ours), summary(back)
    assert len(after["links"]) == len(before["links"])
    forts = sum(
        not ours.bases[base].produces for area in ours.areas.values() for base in area.bases
    )
    pieces = [sum(each["count"] for each in facts["forces"]) for facts in (before, after)]
    assert pieces[1] == pieces[0] + forts
    prices = {unit.name: unit.cost for unit in back.units.values()}
    assert all(prices[unit.name] == unit.cost for unit in ours.units.values())
    assert len(back.victory) == len(ours.playing_sides())


def test_a_hole_of_scenery_stays_a_hole(war, tmp_path):
    lake = shapely.box(20, 80, 60, 120)
    shapes = {**war.shapes, "west": war.shapes["west"] - lake, "lake": lake}
    holed = war.changed(shapes=shapes, areas={**war.areas, "lake": {"scenery": True}})
    back = imported(exported(holed, tmp_path / "out"))
    assert shapely.equals(back.shapes["west"], shapes["west"])


def test_a_scenario_with_errors_is_not_exported(war):
    with pytest.raises(ExchangeError, match="Mend 1 error before you export"):
        EXPORTER.plan(edited(war, {"forces east-infantry area": "north-sea"}), {})
