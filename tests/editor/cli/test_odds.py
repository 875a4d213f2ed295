"""The command that gives the odds of a battle."""

import json

import pytest

from editor.cli.main import run
from engine import load, odds

DUEL = ["odds", "world-1941", "--attack", "1 Infantry", "--defend", "inf"]


def test_json_has_the_three_chances(capsys):
    assert run([*DUEL, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    chances = [found[key] for key in ("attacker", "defender", "neither")]
    assert (chances, found["exact"]) == (pytest.approx([1 / 4, 5 / 8, 1 / 8]), True)


def test_the_table_is_for_reading(capsys):
    assert run(DUEL) == 0
    printed = " ".join(capsys.readouterr().out.split())
    assert "Defender holds 62.50%" in printed
    assert printed.endswith("Exact.")


@pytest.mark.parametrize(
    ("flags", "setting"),
    [
        ("--bombard battleship", {"bombard": "battleship"}),
        ("--with surprise", {"circumstances": "surprise"}),
        ("--attacker japan --with first-round", {"circumstances": "surprise"}),
        ("--with keep", {"circumstances": {"keep_land_unit": 1}}),
        ("--attacker-losses bomber", {"attacker_losses": ["bomber"]}),
        ("--defender-losses fighter", {"defender_losses": ["fighter"]}),
        ("--attacker-tech heavy", {"attacker_technologies": "heavy"}),
        ("--defender-tech jet", {"defender_technologies": "jet"}),
    ],
)
def test_each_flag_changes_the_battle(capsys, flags, setting):
    world, attack = load("world-1941"), "3 infantry, bomber"
    command = ["odds", "world-1941", "--attack", attack, "--area", "Karelia", "--json"]
    assert run([*command, *flags.split()]) == 0
    found = json.loads(capsys.readouterr().out)["attacker"]
    assert found == odds(world, attack, area="karelia", **setting).attacker
    assert found != odds(world, attack, area="karelia").attacker


def test_a_misspelt_unit_is_bad_input(capsys):
    assert run(["odds", "two-islands", "--attack", "2 tonks", "--defend", "inf", "--json"]) == 2
    assert capsys.readouterr() == ("", "There is no unit type “tonks”. Did you mean Tank?\n")


def test_another_ruleset_lists_its_offer_and_shows_its_workings(capsys, drill, valley_file):
    assert run(["odds", str(valley_file), "--offer", "--json"]) == 0
    offered = {"--attack": ["Walker"], "--defend": ["Walker"], "--with": ["Scouts=0…3", "Mud"]}
    assert json.loads(capsys.readouterr().out) == offered
    assert run(["odds", str(valley_file), "--attack", "3 walkers", "--defend", "walker"]) == 0
    printed = " ".join(capsys.readouterr().out.split())
    assert all(part in printed for part in ("Edge 2", "Rout 33.33%"))
    assert "loss" not in printed
