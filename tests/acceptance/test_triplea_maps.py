"""Every game of the shared TripleA maps, in and out again, with TripleA itself as the judge."""

import functools
import json
import os
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest
import shapely

import engine
from engine.summary import summary
from model.edits.items import add_item, delete_items
from model.edits.values import set_value
from tests.engine.rulesets.conquest.triplea.maps import (
    EXPORTER,
    data_of,
    exported,
    findings,
    imported,
)
from tests.engine.test_quick_setup import set_up
from tests.model.starts.worlds import world

SHARED = Path(os.environ.get("WARTABLE_SHARED", "absent")) / "triplea"
pytestmark = pytest.mark.skipif(not SHARED.is_dir(), reason="WARTABLE_SHARED is not set")
CENSUS = json.loads((SHARED / "census.json").read_text("utf-8")) if SHARED.is_dir() else {}
REJECTED, NOT_INSTALLED = 1, 3
REVISED = "world_war_ii_revised/map/games/ww2v2.xml"
GLOBAL = "world_war_ii_global/map/games/ww2global40_2nd_edition.xml"


@functools.lru_cache(1)
def game(path):
    return imported(SHARED / "maps" / path)


@pytest.fixture(scope="module", params=CENSUS, ids=lambda path: Path(path).stem)
def path(request):
    return request.param


def peer(*arguments):
    if not shutil.which("sh"):
        pytest.skip("the peer needs a shell")
    command = ["sh", SHARED / "peer" / "run", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    if done.returncode == NOT_INSTALLED:
        pytest.skip("TripleA is not installed")
    return done


def game_file(folder):
    return folder / "map" / "games" / "game.xml"


def test_it_matches_the_census(path):
    scenario, census = game(path), CENSUS[path]
    facts, units = summary(scenario), Counter()
    for force in facts["forces"]:
        units[scenario.powers[force["power"]].name if force["power"] else "(unowned)"] += force[
            "count"
        ]
    assert len(facts["areas"]) == census["territories"]
    assert sum(area["kind"] == "sea" for area in facts["areas"]) == census["sea_territories"]
    assert len(facts["links"]) == census["connections"]
    assert units.total() == census["placed_units"]
    if not any("A factory now belongs" in line for line in findings(scenario, "changed")):
        assert units == +Counter(census["units_by_player"])


def test_its_map_is_clean(path):
    faults = {"overlap", "gap", "sliver", "invalid-shape", "off-sheet", "short-border"}
    problems = engine.validate(game(path))
    assert [each for each in problems if each.severity == "error" or each.code in faults] == []


def test_bots_play_three_rounds(path):
    result = engine.play(game(path), max_rounds=3)
    assert result.rounds == 3 or result.winners


def test_it_comes_back_the_same_and_triplea_loads_it(path, tmp_path):
    first = game(path)
    assert EXPORTER.plan(first, {}) == ([], [])
    second = imported(folder := exported(first, tmp_path / "out"))
    assert data_of(second) == data_of(first)
    assert findings(second, "kept") == findings(first, "kept")
    for key, shape in first.shapes.items():
        assert shapely.equals(shape, second.shapes[key]) or (
            shapely.hausdorff_distance(shape, second.shapes[key]) <= 1
        )
    loaded = peer("Load", game_file(folder))
    if loaded.returncode:
        assert peer("Load", SHARED / "maps" / path).returncode == REJECTED, loaded.stdout


@pytest.mark.parametrize(
    "edition",
    [
        "world_war_ii_classic/map/games/classic.xml",
        REVISED,
        "world_war_ii_v3/map/games/WW2v3-1941.xml",
        "world_war_ii_v3/map/games/WW2v3-1942.xml",
    ],
)
def test_the_standard_editions_are_played_to_the_end(edition):
    assert engine.play(game(edition)).winners


@pytest.mark.parametrize(
    ("source", "mistake"),
    [
        ("270bc/map/games/270BC.xml", "Hatra has two territoryAttachments that disagree"),
        ("domination/map/games/Domination_1900.xml", "Guadalcanal has an outline that covers"),
        (REVISED, "63 Sea Zone and Western Canada share a border"),
    ],
)
def test_real_mistakes_are_found(source, mistake):
    assert any(line.startswith(mistake) for line in findings(game(source), "mistake"))


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("source", [GLOBAL, "the_pact_of_steel/map/games/pact_of_steel_2.xml"])
def test_triplea_loads_a_game_that_has_been_renamed_and_cut_about(source, first, tmp_path):
    scenario = game(source)
    for collection in ("areas", "powers", "units", "sides"):
        for key, item in list(scenario.collection(collection).items())[first::2]:
            scenario = set_value(scenario, (collection, key, "name"), f"New{item.name}")
    scenario, _ = add_item(scenario, "units", scenario.units["fighter"].changed(name="Jet"))
    scenario = delete_items(scenario, "areas", list(scenario.areas)[::9])
    scenario = delete_items(scenario, "units", ["artillery", "destroyer"][first:])
    scenario = delete_items(scenario, "powers", ["italians"])
    file = game_file(exported(scenario, tmp_path / "out"))
    # This option of the original's is newer than TripleA 1.9.
    file.write_bytes(re.sub(b'<option name="costResources".*', b"", file.read_bytes()))
    loaded = peer("Load", file)
    assert loaded.returncode == 0, loaded.stdout


def generated():
    return set_up(world(areas=60, wraps=True, seed=3), powers=4)


OURS = {
    "revised": lambda: game(REVISED),
    "generated": generated,
    **{
        name: functools.partial(engine.load, name)
        for name in ("two-islands", "world-1941", "modern-world", "mare-nostrum")
    },
}


@pytest.mark.parametrize("name", OURS)
def test_the_bots_of_triplea_play_two_rounds(name, tmp_path):
    scenario = OURS[name]()
    folder = exported(scenario, tmp_path / "out")
    loaded = peer("Load", game_file(folder))
    assert loaded.returncode == 0, loaded.stdout
    played = peer("Play", game_file(folder), "Easy", "Easy", "1", "2", "200")
    assert played.returncode == 0, played.stderr[:400]
    assert len(json.loads(played.stdout.splitlines()[-1])["rounds"]) == 2
    back = imported(folder)
    assert len(summary(back)["links"]) == len(summary(scenario)["links"])
    shapes = {area.name: back.shapes[key] for key, area in back.playable_areas().items()}
    for key, area in scenario.playable_areas().items():
        # An inlet narrower than a pixel closes up, so the areas are compared and not the lines.
        ours, theirs = scenario.shapes[key], shapes[area.name]
        assert ours.buffer(-1).within(theirs) and theirs.within(ours.buffer(1)), area.name
