"""Tables of areas and forces, and set-up charts."""

import functools

import pytest

from engine.library import load, templates
from engine.tables.columns import rows_of
from engine.tables.matching import Names
from engine.tables.reading import TableReading
from model.differences import differences
from model.edits.values import set_value
from model.files import csv_file
from model.files.csv_file import csv_bytes, read_table, table_from
from model.files.errors import FileError

loaded = functools.cache(load)

AREAS = "Name,Owner,Stubbornness,Victory city\nMiddle,Blue,1,Glücksklee\nEast,Red,3,\n"
CHART = """Notes on the set-up, which nobody reads.

Russian Setup - 27 IPCs
Add a marker in Ukraine
Unit\tRussia\tSov. Far East\tCaucasus
Inf.\t4\t2
Armor\t\t1\t-
IC\t\t\t1

United States
Unit\tEast USA\tWest USA
Ftr\t1
BB\t\t2
Total\t1\t2
"""


def outcome(scenario, text, answers=None, replacing=True):
    return TableReading(scenario, table_from(text, "mine.csv")).outcome(answers or {}, replacing)


def changes(scenario, text, **more):
    return [each.text for each in differences(scenario, outcome(scenario, text, **more).scenario)]


def stacks(scenario, power):
    forces = scenario.forces.items()
    return sorted((scenario.area_of(k), f.unit, f.count) for k, f in forces if f.power == power)


@pytest.mark.parametrize("template", templates())
def test_what_is_exported_reads_back_under_each_ruleset(template):
    scenario = loaded(templates()[template])
    areas = {key: type(area)(name=area.name) for key, area in scenario.areas.items()}
    read = scenario.changed(forces={}, areas=areas)
    for collection in ("areas", "forces"):
        found = outcome(read, csv_bytes(rows_of(scenario, collection)).decode())
        read = found.scenario
        assert found.questions == []
    assert [each.text for each in differences(scenario, read) if "position" not in each.text] == []


@pytest.mark.parametrize(
    "content",
    [
        AREAS.encode("utf-8-sig"),
        AREAS.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        AREAS.replace(",", ";").replace(";1;", ";1,0;").encode("cp1252"),
        f"sep=;\n{AREAS.replace(',', ';')}".encode(),
        ("My map, version 2\n\n" + AREAS.replace("\n", ",,\n,,,\n")).encode(),
        ("," + AREAS.replace("\n", "\r,")).encode(),
        AREAS.replace("Name,Owner", "TERRITORY, owner ").replace("Blue", ' "BLUE"').encode(),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(valley, tmp_path, content):
    (tmp_path / "mine.csv").write_bytes(content)
    read = TableReading(valley, read_table(tmp_path / "mine.csv")).outcome({}).scenario
    middle, east = read.areas["middle"], read.areas["east"]
    assert (middle.owner, middle.stubbornness, middle.city) == ("blue", 1, "Glücksklee")
    assert (east.owner, east.stubbornness, len(differences(valley, read))) == ("red", 3, 5)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (AREAS.replace(",3,", ",lots,"), "line 3: Stubbornness: expected a whole number"),
        (AREAS.replace(",3,", ",1.000,"), "line 3: .* may be thousands or a fraction"),
        (AREAS.replace("East", '"East'), "line 3: a quotation mark is opened"),
        (AREAS + "West,Red,1,,extra\n", "line 4: “extra” is past the last column"),
        (AREAS + "East,Blue,3\n", "line 4: “East” differs from line 3"),
        ("Area,Unit,Count\nWest,,2\n", "line 2: Unit type: it cannot be empty"),
        ("Unit,West\nWalker,two\n", "line 2: expected a number of units, but found “two”"),
        ("Dear diary\n", "holds no table"),
        ("a" + "," * 1000 + "b", "limit of 1,000 columns"),
        ("Name,Owner\n" + "".join(f"Place {n},Red\n" for n in range(301)), "more than 300 names"),
    ],
)
def test_a_bad_table_is_refused_with_its_line(valley, text, says):
    with pytest.raises(FileError, match=f"^mine.csv.*{says}"):
        outcome(valley, text)


def test_too_many_rows_are_refused(monkeypatch):
    monkeypatch.setattr(csv_file, "MAX_ROWS", 5)
    with pytest.raises(FileError, match="limit of 5 rows"):
        table_from("a,b\n" * 6, "mine.csv")


def test_a_name_is_never_a_formula(valley):
    hostile = set_value(valley, ("areas", "west", "name"), "=SUM(A1)")
    text = csv_bytes(rows_of(hostile, "areas")).decode()
    assert "west,'=SUM(A1)," in text
    assert outcome(valley, text).scenario.areas["west"].name == "=SUM(A1)"


def test_a_hex_is_found_without_the_nought_that_a_spreadsheet_drops():
    scenario = loaded("minsk-pocket")
    assert outcome(scenario, "Id,Terrain\n816,Swamp\n").scenario.areas["0816"].terrain == "swamp"


def test_an_unknown_area_is_asked_about_and_can_be_added(valley):
    text = "Name,Owner\nMidle,Red\nAtlantis,Blue\n"
    assert [(each.text, each.guess) for each in outcome(valley, text).questions] == [
        ("Midle", "middle"),
        ("Atlantis", None),
    ]
    assert changes(valley, text, answers={("Area", "Atlantis"): "(new)"}) == [
        "Middle: owner nobody → Red.",
        "Added the area Atlantis.",
    ]


def test_a_chart_is_matched_and_asks_for_the_sea():
    world = loaded("world-1941")
    found = outcome(world, CHART)
    assert stacks(found.scenario, "ussr") == [
        ("russia", "infantry", 4),
        ("soviet-far-east", "infantry", 2),
        ("soviet-far-east", "tank", 1),
    ]
    assert found.scenario.areas["caucasus"].bases == ("factory",)
    assert stacks(found.scenario, "germany") == stacks(world, "germany")
    (sea,) = [each for each in found.questions if each.topic == "Sea"]
    assert (sea.text, sea.guess) == ("Battleship (USA) off Western US", "us-west-coast")
    other = list(sea.options)[1]
    assert stacks(outcome(world, CHART, {sea.key: other}).scenario, "usa") == sorted(
        [("eastern-us", "fighter", 1), (other, "battleship", 2)]
    )


@pytest.mark.parametrize(
    "text",
    [
        "Blue\n,East,Lake\nWalkers,2,1\nBoat,,1\n",
        "Blue\nArea,Walker,Boat\nEast,2\nLake,1,1\n",
        "Blue\nUnit,East,Lake,Notes\nWalk.,2,1,see below\nBoat,,1,2\n",
        "Area,Power,Unit,Qty\nEast,Blue,Walker,2\nLake,Blue,Walker\nLake,Blue,Boat\nTotal,,,4\n",
        "| Area | Power | Unit | Qty |\n|---|:--|--|--|\n"
        "|East|Blue|Walker|2|\n|Lake|Blue|Walker|\n|Lake|Blue|Boat|",
        "Blue\nUnit,East,Lake\n,-,-\nWalker,2,1\nBoat,,1\n",
        "Power,Area,Walker,Boat\nBlue,East,2\n,Lake,1,1\n",
        "Area,Power,Unit,Qty\nEast,Blue,Walker,2\nLake,Blue,Walker\nLake,Blue,Boat,1\n",
    ],
)
def test_each_layout_gives_the_same_forces_and_keeps_cargo_aboard(valley, text):
    assert changes(valley, text) == ["Added 2 Walker (Blue) in East."]


def test_a_list_replaces_its_powers_forces_or_adds_to_them(valley):
    text = "Area,Power,Unit\nMiddle,Red,Walker\n"
    assert len(changes(valley, text)) == 2
    assert changes(valley, text, replacing=False) == ["Added 1 Walker (Red) in Middle."]


def test_where_each_unit_is_a_counter_a_chart_keeps_their_names():
    scenario = loaded("minsk-pocket")
    read = outcome(scenario, "Axis\nUnit,0816\nPanzer corps,3\n").scenario
    assert [each.name for each in read.forces.values() if each.power == "axis"] == [
        "XXXIX",
        "LVII",
        "",
    ]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("West USA", "Western United States"),
        ("East USA", None),
        ("Wst Russia", "West Russia"),
        ("Eastern Canada", None),
        ("Western Canda", "Western Canada"),
    ],
)
def test_a_name_is_not_taken_for_another_that_is_spelt_much_like_it(text, meant):
    known = ("West Russia", "Western United States", "Western Canada")
    assert Names("Area", {name: name for name in known}).nearest(text) == meant
