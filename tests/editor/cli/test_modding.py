"""The commands for variants, tables and printing."""

import json
import os
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from editor.cli.main import run
from engine.library import load, templates
from engine.registry import find_schema
from model.edits.values import set_value
from model.files.copies import copies_in, read_copy
from model.files.scenario_file import save

NAMES = ["Glücksklee", "İzmir", "Łódź", "東京", "A&B <1>/;"]
EVERY_WAY_OUT = """
from pathlib import Path
from editor.cli.main import run
from engine.library import load
from model.files.copies import write_copy
write_copy(Path("autosave.zip"), load("named.yaml"), None)
for line in (
    "flatten named.yaml -o saved.yaml",
    "variant plain.yaml --from named.yaml -o variant.yaml",
    "pack variant.yaml -o sent.wartable",
    "diff plain.yaml named.yaml",
    *(f"export named.yaml --to {to} -o out.{to}" for to in ("csv", "geojson", "svg", "pdf")),
    "export named.yaml --to csv --table forces -o forces.csv",
    "import out.csv --into plain.yaml -o from-csv.yaml",
    "import forces.csv --into named.yaml -o from-forces.yaml",
    "import out.geojson -o from-geojson.yaml",
):
    assert run(line.split()) == 0, line
"""


@pytest.fixture
def wartable(capsys, tmp_path, monkeypatch, valley_file):
    monkeypatch.chdir(tmp_path)
    shutil.copy(valley_file, "base.yaml")

    def call(line, *more, exit_code=0):
        assert run([*line.split(), *more]) == exit_code
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in line else printed.out + printed.err

    return call


def test_u14_names_survive_saving_autosave_and_every_export_under_the_c_locale(tmp_path):
    plain = named = load(templates()["classic"])
    keys = list(plain.areas)[: len(NAMES)]
    for key, name in zip(keys, NAMES, strict=True):
        named = set_value(named, ("areas", key, "name"), name)
    save(plain, tmp_path / "plain.yaml")
    save(named.changed(name=" ".join(NAMES)), tmp_path / "named.yaml")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    paths = {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONIOENCODING": "ascii:backslashreplace"}
    command, environment = [sys.executable, "-c", EVERY_WAY_OUT], os.environ | locale | paths
    subprocess.run(command, cwd=tmp_path, env=environment, check=True, timeout=120)

    files = ("saved.yaml", "variant.yaml", "sent.wartable", *tmp_path.glob("from-*.yaml"))
    autosaved = read_copy(copies_in(tmp_path)[0], find_schema)
    for scenario in (autosaved, *(load(tmp_path / name) for name in files)):
        assert [scenario.areas[key].name for key in keys] == NAMES
    assert load(tmp_path / "from-forces.yaml").forces == plain.forces
    assert " ".join(NAMES) in "".join(ElementTree.parse(tmp_path / "out.svg").getroot().itertext())
    pdf = (tmp_path / "out.pdf").read_bytes()
    assert all(name.encode("utf-16-be") in pdf for name in ("İzmir", "東京"))
    if shutil.which("pdftotext"):
        printed = subprocess.check_output(["pdftotext", tmp_path / "out.pdf", "-"]).decode()
        assert all(name in printed for name in NAMES if name != "東京")


def test_diff_lists_changes_in_words(wartable):
    assert "Removed the special rule Soviet pause." in wartable(
        "diff world-1941 world-1941-forewarned"
    )
    assert wartable("diff base.yaml base.yaml") == "No differences.\n"
    wartable("variant base.yaml -o mine.yaml")
    (found,) = wartable("diff base.yaml mine.yaml --json")["differences"]
    assert (found["where"], found["kind"]) == ("name", "changed")


@pytest.mark.parametrize(
    "line",
    [
        "variant base.yaml -o taken.yaml",
        "flatten base.yaml -o taken.yaml",
        "pack base.yaml -o taken.wartable",
        *(f"export base.yaml --to {to} -o taken.{to}" for to in ("csv", "geojson", "pdf", "png")),
    ],
)
def test_no_file_is_overwritten_unasked(wartable, tmp_path, line):
    (taken := tmp_path / line.split()[-1]).write_text("mine")
    assert "--force" in wartable(line, exit_code=2)
    assert taken.read_text() == "mine"


def test_an_import_guesses_only_when_told_to(wartable, tmp_path):
    (tmp_path / "chart.csv").write_text("Red\nUnit,West,Atlantis\nWalk.,1,5\n")
    line = "import chart.csv --into base.yaml -o out.yaml"
    assert "line 3: “Walk.” may mean Walker." in wartable(line, exit_code=2)
    assert "which area is “Atlantis”?" in wartable(f"{line} --nearest", exit_code=2)
    assert not (tmp_path / "out.yaml").exists()
    wartable(f"{line} --nearest --match Atlantis=middle")
    assert load("out.yaml").forces["middle-walker"].count == 5


def test_an_svg_has_the_width_asked_for(wartable):
    wartable("export base.yaml --to svg --width 9600 -o map.svg")
    assert ElementTree.parse("map.svg").getroot().get("width") == "2540mm"
