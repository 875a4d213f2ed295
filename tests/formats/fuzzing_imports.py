"""Damaged variants, packs, tables, GeoJSON and TripleA maps, and what must become of each."""

import functools
import io
import shutil
import tempfile
import zipfile
from pathlib import Path
from random import Random

from engine.api import play
from engine.exchange import ExchangeError
from engine.library import as_base, load
from engine.tables.columns import rows_of
from engine.tables.gis import new_map, to_geojson, updated_map
from engine.tables.reading import TableReading
from engine.validation.run import validate
from model.differences import differences
from model.edits.areas import blank_map, split_areas
from model.edits.items import delete_items, move_item
from model.edits.pictures import with_picture
from model.edits.values import set_value
from model.files.csv_file import csv_bytes, read_table
from model.files.errors import FileError
from model.files.geojson_file import read_features
from model.files.packs import write_pack
from model.files.scenario_file import save
from model.variants.editing import attached
from tests.engine.rulesets.conquest.triplea.maps import (
    EXPORTER,
    STRAITS,
    WAR,
    exported,
    imported,
    png,
)
from tests.formats.fuzzing import damaged

CHART = b"""Averne set-up - 20 money
Unit\tAverne\tPinewod\t"Skarra"
Inf.\t3\t1\t2
Armor\t1\t\t-
Transport\t\t1
IC\t1

Power\tArea\tInfantry\tFtr
Skarra\tSkarra\t2\t1
\tPinewood\t1,0
"""
_MAP_FILES = {
    WAR: 14,
    "map/polygons.txt": 3,
    **dict.fromkeys(("map/centers.txt", "map/place.txt", "map/map.properties", "map.yml"), 0.6),
}


@functools.cache
def islands():
    return load("two-islands")


def garbled(archive: bytes, chance: Random) -> bytes:
    """Most often in its list of files, which is at the end."""
    content = bytearray(archive)
    for _ in range(chance.choice([1, 2, 5])):
        back = chance.randrange(1, chance.choice([300, len(content)]))
        content[-back] = chance.choice([0, 1, 255, chance.randrange(256)])
    return bytes(content[: chance.choice([None] * 9 + [chance.randrange(len(content))])])


def zipped(members):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def damaging(content, path):
    def damage(chance):
        path.write_bytes(damaged(content, chance))
        return path

    return damage


def variants(folder):
    base = islands()
    left, top, right, bottom = base.shapes[area := next(iter(base.areas))].bounds
    mine, _ = split_areas(base, [area], [(left - 1, top - 1), (right + 1, bottom + 1)])
    mine = move_item(delete_items(mine, "units", ["bomber"]), "powers", list(base.powers)[-1], -1)
    for path, value in (
        (("units", "tank", "cost"), 7),
        (("options", "neutral_toll"), 2),
        (("forces", next(iter(mine.forces)), "count"), 9),
        (("victory", next(iter(mine.victory)), "name"), "Ours"),
    ):
        mine = set_value(mine, path, value)
    save(base, folder / "base.yaml")
    save(attached(mine, as_base(folder / "base.yaml")), path := folder / "variant.yaml")
    damage = damaging(path.read_bytes(), path)
    return lambda chance: load(damage(chance))


def packs(folder):
    pictured = with_picture(islands(), [("units", "tank", "picture")], "tank.png", png())
    write_pack(pictured, path := folder / "sent.wartable")
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}

    def read(chance):
        name = chance.choice([*members, None, None, None])
        hurt = {name: damaged(members[name], chance)} if name else {}
        path.write_bytes(zipped(members | hurt) if name else garbled(zipped(members), chance))
        return load(path)

    return read


def tables(folder):
    samples = [CHART, *(csv_bytes(rows_of(islands(), each)) for each in ("areas", "forces"))]

    def read(chance):
        path = damaging(chance.choice(samples), folder / "table.csv")(chance)
        reading = TableReading(islands(), read_table(path))
        asked = reading.outcome({}).questions
        answers = {each.key: chance.choice(["", *each.options][:5]) for each in asked}
        return reading.outcome(answers, replacing=chance.random() < 0.7).scenario

    return read


def features(folder):
    ours = to_geojson(islands()).replace(b'"geometry"', b'\n"geometry"')
    samples = [ours, ours.replace(b'"wartable"', b'"other"')]

    def read(chance):
        found = read_features(damaging(chance.choice(samples), folder / "map.geojson")(chance))
        way = chance.choice(["auto", "degrees", "projected", "into"])
        if way == "into":
            return updated_map(islands(), found).scenario
        return new_map(blank_map(islands()), found, way).scenario

    return read


def triplea_maps(folder):
    copy = shutil.copytree(STRAITS, folder / "straits")
    files = {name: (copy / name).read_bytes() for name in _MAP_FILES}

    def read(chance):
        if chance.random() < 0.1:
            (folder / "straits.zip").write_bytes(garbled(zipped(files), chance))
            return imported(folder / "straits.zip", "war.xml")
        (hurt,) = chance.choices(list(_MAP_FILES), _MAP_FILES.values())
        for name, content in files.items():
            (copy / name).write_bytes(damaged(content, chance) if name == hurt else content)
        return imported(copy, "war.xml")

    return read


def kept_games(folder):
    """An imported scenario holds its game's XML, which an export reads again."""
    save(imported(STRAITS, "war.xml"), path := folder / "war.yaml")
    damage = damaging(path.read_bytes(), path)

    def read(chance):
        scenario = load(damage(chance))
        try:
            EXPORTER.plan(scenario, {})
        except (FileError, ExchangeError) as error:
            raise FileError(path, str(error)) from None
        return scenario

    return read


READERS = (variants, packs, tables, features, triplea_maps, kept_games)


def try_reading(read, folder, seed):
    """It is refused by name, or else it saves, reopens and, without errors, plays and exports."""
    try:
        scenario = read(Random(seed))
    except FileError as error:
        assert str(error).startswith(str(folder))
        return False
    with tempfile.TemporaryDirectory(dir=folder) as fresh:
        save(scenario, saved := Path(folder if scenario.extends else fresh, "saved.yaml"))
        assert differences(scenario, load(saved)) == []
    if all(problem.severity != "error" for problem in validate(scenario)):
        play(scenario, bots="random", max_rounds=1)
        if scenario.triplea:
            try:
                EXPORTER.plan(scenario, {})
            except ExchangeError:
                return True
            assert len(imported(exported(scenario, folder / "out.zip")).areas) > 0
    return True


def fuzz_reader(reader, folder, seeds):
    """Returns how many of the damaged files opened."""
    read, opened = reader(folder), 0
    for seed in seeds:
        try:
            opened += try_reading(read, folder, seed)
        except Exception as error:
            raise AssertionError(f"{reader.__name__}, damaged with seed {seed}") from error
    return opened
