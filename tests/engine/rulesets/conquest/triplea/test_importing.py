"""What an import makes of our own small map."""

import codecs
import shutil

import pytest
import shapely

import engine
from engine.registry import ruleset_of
from model.adjacency import adjacent_pairs
from model.files.scenario_file import save
from tests.engine.rulesets.conquest.table import Table
from tests.engine.rulesets.conquest.triplea.maps import (
    IMPORTER,
    STRAITS,
    WAR,
    copy_with,
    data_of,
    findings,
    imported,
    png,
)

POLYGONS = "map/polygons.txt"


def test_the_games_are_offered_under_the_titles_of_the_listing():
    assert IMPORTER.games(STRAITS) == {"skirmish.xml": "Skirmish", "war.xml": "War of the Straits"}


def test_gaps_are_closed_and_the_island_is_cut_out_of_its_sea(war):
    assert sum(shape.area for shape in war.shapes.values()) == 400 * 200
    assert shapely.coverage_is_valid(list(war.shapes.values()))
    assert shapely.equals(war.shapes["isle"], shapely.box(150, 15, 190, 45))
    assert shapely.hausdorff_distance(war.shapes["marsh"], shapely.box(99, 61, 199, 139)) <= 1.5
    assert [each.code for each in engine.validate(war) if each.where[0] != "powers"] == []


def test_the_connections_hold_where_the_picture_disagrees(war):
    pairs = adjacent_pairs(war)
    assert len(pairs) == 12
    assert ("hills", "south-sea") not in pairs
    canal = war.links["the-cut"]
    assert (canal.kind, canal.between) == ("added", ("north-sea", "south-sea"))
    assert war.is_canal(canal) and canal.controlled_by == ("marsh",)


def test_the_board_and_the_players_come_across(war):
    east = war.areas["east"]
    assert (east.owner, east.value, east.output, east.capital_of) == ("blues", 6, 3, "blues")
    assert (east.city, east.bases) == ("East", ("factory",))
    assert war.areas["isle"].liberated_for == "greens"
    assert [(each.side, each.money) for each in war.powers.values()] == [
        ("empire", 12),
        ("league", 9),
        ("league", 0),
    ]
    assert war.powers["reds"].colour == "#cc4444"
    assert (war.name, war.version) == ("War of the Straits", "1.2")
    assert war.briefing == "Straits\nHold both capitals."
    assert not war.map.wrap_x


def test_units_and_prices_come_across(war):
    assert [war.list_price(power, "infantry") for power in war.powers] == [3, 3, 2]
    assert [war.list_price(power, "fighter") for power in war.powers] == [10, 10, None]
    assert (war.units["battleship"].hits, war.units["battleship"].bombard) == (2, 4)
    assert (war.units["flak"].role, war.units["flak"].anti_air) == ("is_captured", 1)
    assert war.units["infantry"].terrain_defence == {"hill": 1}
    assert war.units["bunker"].support[0].defence == 1
    assert war.forces["north-sea-infantry"].aboard == "north-sea-transport"


def test_the_objective_the_recruits_and_the_trigger_are_played(war):
    table = Table(scenario=war, at=None).skip_to("buy", "blues")
    assert table.money("reds") == 12 + 11 + 4
    table.skip_to("place", "greens").do("place", "infantry", path="hills")
    assert table.units("hills") == {"infantry": 3}
    table.skip_to("buy", "blues")
    assert table.units("east")["infantry"] == 4
    assert table.noted("message") == [{"text": "Aid arrives & is welcome."}]


def test_the_report_names_the_mistakes_and_all_that_is_not_played(war):
    first, second = findings(war, "mistake")
    assert first.startswith("Marsh has two territoryAttachments that disagree (lines 176 and 179)")
    assert second == "Hills and South Sea share a border of 100 pixels, but are not connected."
    kept = " ".join(findings(war, "kept"))
    for word in ("Politics", "Drill", "canScramble", "repairsUnits", "Kamikaze Airplanes"):
        assert word in kept
    assert "Outlines that crossed themselves were mended: East." in findings(war, "changed")


def test_a_playtest_carries_the_caveat_only_if_something_is_not_played(war):
    (caveat,) = ruleset_of(war).caveats(war)
    assert "6 entries under “Kept, but not played”" in caveat
    assert caveat in engine.playtest(war, games=1, max_rounds=1).source.caveats
    assert ruleset_of(war).caveats(imported(STRAITS, "skirmish.xml")) == []


def test_what_is_kept_survives_saving(war, tmp_path):
    save(war, tmp_path / "war.yaml")
    assert engine.load(tmp_path / "war.yaml").triplea == war.triplea


def test_old_spellings_other_letter_case_and_variables_are_read():
    skirmish = imported(STRAITS, "skirmish.xml")
    assert [area.value for area in skirmish.playable_areas().values()] == [5, 2, 0]
    assert skirmish.areas["hills"].neutral == "impassable"
    (objective,) = skirmish.special_rules.values()
    assert objective.provided[0].areas == ("west", "marsh")
    assert [area.scenery for area in skirmish.areas.values()] == [False, False, False, True]


def test_a_zip_in_a_wrapper_folder_a_game_file_and_the_listing_all_read_alike(war, tmp_path):
    archive = shutil.make_archive(tmp_path / "map", "zip", STRAITS.parent, STRAITS.name)
    for source in (tmp_path / archive, STRAITS / "map.yml"):
        assert data_of(imported(source, "WAR")) == data_of(war)
    assert data_of(imported(STRAITS / WAR)) == data_of(war)


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_files_as_windows_and_old_macs_save_them_read_the_same(war, tmp_path, ending):
    copy = copy_with(tmp_path)
    for file in (copy / "map").rglob("*.*"):
        file.write_bytes(codecs.BOM_UTF8 + file.read_text("utf-8").replace("\n", ending).encode())
    (copy / POLYGONS).rename(copy / "map" / "Polygons.TXT")
    read = imported(copy, "war.xml")
    assert (data_of(read), read.shapes) == (data_of(war), war.shapes)


def test_a_territory_that_covers_another_is_reported_and_both_keep_ground(tmp_path):
    twin = "(200,138) > < (150,15) (190,15) (190,45) (150,45) >"
    read = imported(copy_with(tmp_path, (POLYGONS, "(200,138) >", twin)), "war.xml")
    assert "Hills has an outline that covers Isle. Isle was given that ground." in findings(
        read, "mistake"
    )
    assert read.shapes["isle"].area == 1200


def test_troops_without_a_ship_are_kept_but_not_played(tmp_path):
    change = (WAR, 'territory="North Sea" quantity="2"', 'territory="North Sea" quantity="3"')
    read = imported(copy_with(tmp_path, change), "war.xml")
    assert read.forces["north-sea-infantry"].count == 2
    assert any("1 infantry in North Sea" in line for line in findings(read, "kept"))


def test_buying_between_the_combat_move_and_the_battles_comes_before_both(tmp_path):
    buying = '<step name="bluePurchase" delegate="purchase" player="Blues"/>'
    battle = '<step name="blueBattle"'
    read = imported(copy_with(tmp_path, (WAR, buying, ""), (WAR, battle, buying + battle)), "war")
    phases = [phase for power, phase in read.steps_of_a_round() if power == "blues"]
    assert phases[:3] == ["buy", "combat_move", "battles"]
    assert any("blueCombatMove" in line for line in findings(read, "changed"))


def test_the_maps_own_art_is_used(tmp_path):
    copy = copy_with(tmp_path)
    pictures = {
        "baseTiles/0_0.png": png("red", 256),
        "baseTiles/1_0.png": b"not a picture",
        "units/Reds/infantry.png": png("red"),
        "units/Blues/infantry.png": png("blue"),
        "flags/Reds.png": png("green"),
        "sounds/bang.wav": b"",
    }
    for name, content in pictures.items():
        (copy / "map" / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / "map" / name).write_bytes(content)
    read = imported(copy, "war.xml")
    assert (read.underlay.use, read.underlay.width) == ("final_art", 400)
    assert read.underlay.file in read.images
    assert read.images[read.units["infantry"].picture] == png("red")
    assert read.units["infantry"].tinted
    assert read.images[read.powers["reds"].picture] == png("green")
    left = " ".join(findings(read, "left_out"))
    assert "1_0.png" in left and "1 file in sounds" in left
