"""The lab's commands, and the files that they write."""

import base64
import csv
import json
import re
from xml.etree import ElementTree

import pytest

from editor.cli import lab
from editor.cli.main import run
from engine import load
from engine.playtest.workers import Workers
from model import save, set_value
from tests.engine.playtest.replays import REMARK, fill_with_replays
from tests.engine.playtest.scenes import tug_of_war

HOSTILE = "<script>$x$ & 北</script>"


@pytest.fixture
def wartable(capsys, monkeypatch, tmp_path):
    """It plays in this process, and in a folder that holds `even.yaml` and `tilted.yaml`."""
    monkeypatch.setattr(lab, "workers_for", lambda jobs, scheduler: Workers())
    monkeypatch.chdir(tmp_path)
    save(tug_of_war(), "even.yaml")
    save(tug_of_war(6), "tilted.yaml")

    def call(line, exit_code=0):
        assert run(line.split()) == exit_code
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in line else printed.out + printed.err

    return call


def test_a_report_is_one_file_in_which_names_stay_text(wartable, tmp_path):
    named = set_value(tug_of_war(), ("sides", "north", "name"), HOSTILE)
    scenario = named.changed(name=HOSTILE, version="=1+1")
    save(scenario, "named.yaml")
    fill_with_replays(tmp_path / "sent", scenario)
    files = "--report r.html --report r.CSV --report r.json --replays picks"
    printed = wartable(f"playtest named.yaml --games 12 --testers sent {files}")
    assert HOSTILE in printed and REMARK in printed
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "<script" not in page and "<b>" not in page and "Beside other players" in page
    sources = re.findall(r'src="([^,]*),([^"]*)"', page)
    assert {kind for kind, _ in sources} == {f"data:image/{x};base64" for x in ("svg+xml", "jpeg")}
    assert HOSTILE[:14] in "".join(
        ElementTree.fromstring(base64.b64decode(sources[0][1])).itertext()
    )
    with (tmp_path / "r.CSV").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    data = json.loads((tmp_path / "r.json").read_text(encoding="utf-8"))
    assert [row["players"] for row in rows] == ["standard"] * 12 + ["people"] * 4
    assert rows[0]["version"] == "'=1+1"
    assert sum(row["winners"] == "north" for row in rows[:12]) == data["sides"]["north"]["wins"]
    assert (data["source"]["seed"], len(data["testers"])) == (0, 2)
    upset = data["picks"]["upset"]
    replayed = wartable(f"replay picks/upset-{upset['number']}.jsonl --json")
    assert replayed["winners"] == upset["winners"]


def test_an_interrupted_playtest_resumes(wartable, monkeypatch):
    played = []

    class Interrupted(Workers):
        def play(self, trials, tick):
            for game in super().play(trials, tick):
                played.append(game.number)
                yield game
                if len(played) == 4:
                    raise KeyboardInterrupt

    monkeypatch.setattr(lab, "workers_for", lambda jobs, scheduler: Interrupted())
    assert "4 games kept" in wartable("playtest even.yaml --games 9", exit_code=130)
    resumed = wartable("playtest even.yaml --games 9 --resume --json")
    assert played == list(range(1, 10))
    assert resumed == wartable("playtest even.yaml --games 9 --json")


def test_a_second_opinion_and_a_crash(wartable):
    save(tug_of_war(ruleset="faulty"), "faulty.yaml")
    found = wartable("playtest faulty.yaml --games 9 --second-opinion raises --json", exit_code=1)
    assert (found["crashed"], found["opinions"][0]["players"]["red"]) == (0, "raises")
    assert "The replay of crashed" in wartable("playtest faulty.yaml --games 9 --bot raises", 1)


def test_a_rulesets_caveats_stand_beside_every_verdict(wartable, monkeypatch):
    monkeypatch.setattr("tests.toy.ruleset.ToyRuleset.caveats", lambda *_: ["Boats are ignored."])
    for line in ("playtest even.yaml", "compare even.yaml tilted.yaml"):
        assert "Boats are ignored." in wartable(f"{line} --games 1")
        assert wartable(f"{line} --games 1 --json")["caveats"] == ["Boats are ignored."]


def test_compare_sweep_and_bid(wartable):
    assert "More than noise: North" in wartable("compare even.yaml tilted.yaml --games 20")
    assert "events.gift.effects.0.amount = 6" in wartable("sweep tilted.yaml")
    swept = wartable("sweep tilted.yaml events.gift.effects.0.amount --values 0,9 --games 9 --json")
    assert [point["value"] for point in swept["points"]] == [0, 9]
    found = wartable("bid tilted.yaml --side blue --games 6 -o fair.yaml --report bid.csv --json")
    assert found["low"] <= found["bid"] <= found["high"]
    assert load("fair.yaml").events["bid-for-blue"].effects[0].amount == found["bid"]


@pytest.mark.parametrize(
    ("line", "exit_code", "said"),
    [
        ("playtest even.yaml --report r.pdf", 2, ".html, .csv or .json"),
        ("playtest even.yaml --report gone/r.csv", 1, "there is no folder gone"),
        ("playtest even.yaml --second-opinion wise", 2, "There is no bot “wise”"),
        ("playtest even.yaml --testers gone", 2, "no such folder"),
        ("playtest even.yaml --within nan", 2, "--within"),
        ("bid even.yaml --side green", 2, "Use north or blue"),
        ("bid even.yaml --side blue -o tilted.yaml", 2, "--force"),
        ("sweep even.yaml areas.west.name", 2, "no number at"),
        ("sweep even.yaml areas.west.stubbornness --values few", 2, "Write the values"),
        ("compare even.yaml two-islands", 1, "no side in common"),
    ],
)
def test_mistakes_are_named_before_any_game_is_played(wartable, monkeypatch, line, exit_code, said):
    monkeypatch.delattr(Workers, "play")
    assert said in wartable(line, exit_code)
