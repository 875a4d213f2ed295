"""Other programs' maps, from the window and from the command line."""

import json
import os
import subprocess
import sys
import zipfile

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QMessageBox

from editor.cli.main import run
from engine import library
from model.edits.values import set_value
from model.files.scenario_file import save
from tests.engine.rulesets.conquest.triplea.maps import STRAITS, WAR, copy_with, imported


@pytest.fixture(scope="module")
def war():
    return imported(STRAITS, "war.xml")


def drop(user, path):
    carried = QMimeData()
    carried.setUrls([QUrl.fromLocalFile(str(path))])
    how = (Qt.DropAction.CopyAction, carried, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(user.window, kind(QPointF(300, 300), *how))


def shown(user, name):
    user.wait_until(lambda: user.find_all(name))
    return user.find(name)


def test_a_dropped_folder_offers_its_games_and_opens_one_with_its_report(user):
    drop(user, STRAITS)
    shown(user, "Games").setFocus()
    user.press("Down")
    user.press("Return")
    report = shown(user, "Findings").toPlainText()
    assert "Kept, but not played" in report and "Marsh has two" in report
    assert user.scenario.name == "War of the Straits"
    assert user.document.is_modified and user.document.path is None
    user.click("Close")
    user.menu("File", "Import Report")
    assert shown(user, "Findings").toPlainText() == report
    user.click("Close")


def test_file_open_takes_a_game_and_a_broken_one_leaves_the_work_alone(designer, tmp_path):
    before = designer.scenario
    designer.answering(designer.with_file(copy_with(tmp_path, (WAR, "</map>", "")) / WAR))
    designer.press("Ctrl+O")
    designer.wait_until(lambda: designer.window.findChild(QMessageBox))
    box = designer.window.findChild(QMessageBox)
    assert "war.xml, line" in box.text() and designer.scenario is before
    box.reject()
    assert not designer.window.commands["export_map"].isEnabled()


def test_the_export_dialog_lists_losses_and_takes_new_names(user, war, tmp_path):
    war = set_value(war, ("areas", "isle", "name"), "<b>Isle</b>")
    user.open(set_value(war, ("options", "dogfight"), True))
    user.menu("File", "Export to Another Program (TripleA)…")
    name = shown(user, "New name for <b>Isle</b>")
    assert "Dogfights" in user.find("What is lost").toPlainText()
    name.setText("West")
    user.answering(user.with_file(tmp_path / "out"))
    user.click("Export a zip…")
    user.wait_until(lambda: "that name is taken" in user.find("Trouble").text())
    assert not (tmp_path / "out.zip").exists()
    name.setText("Skerry")
    user.answering(user.with_file(tmp_path / "out"))
    user.click("Export a zip…")
    user.wait_until(lambda: user.notice.startswith("Exported out.zip. Put it in"))
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert b"Skerry  <" in archive.read("map/polygons.txt")
        red, blue = (
            QImage.fromData(archive.read(f"map/units/{power}/infantry.png")).pixelColor(6, 24)
            for power in ("Reds", "Blues")
        )
    assert red.red() > red.blue() and blue.blue() > blue.red()


def test_the_import_command_asks_which_game_and_overwrites_nothing(tmp_path, capsys):
    command = ["import", str(STRAITS), "-o", str(tmp_path / "war.yaml")]
    assert run(command) == 2
    assert "war.xml  (War of the Straits)" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
    assert run([*command, "--game", "war.xml", "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["report"]["mistake"]) == 2
    assert run([*command, "--game", "skirmish.xml"]) == 2
    assert library.load(tmp_path / "war.yaml").name == "War of the Straits"


def test_the_export_command_leaves_other_files_alone(qapp, war, tmp_path, capsys):
    save(war, tmp_path / "war.yaml")
    (mine := tmp_path / "out" / "mine.txt").parent.mkdir()
    mine.write_text("mine")
    command = ["export", str(tmp_path / "war.yaml"), "--to", "TripleA", "-o", str(mine.parent)]
    assert run(command) == 2
    assert "--force" in capsys.readouterr().err and list(mine.parent.iterdir()) == [mine]
    assert run([*command, "--force"]) == 0
    assert mine.read_text() == "mine" and (mine.parent / "map.yml").is_file()
    assert sorted(file.name for file in tmp_path.iterdir()) == ["out", "war.yaml"]


def test_u14_names_survive_an_export_and_an_import_under_the_c_locale(war, tmp_path):
    names = ["Glücksklee", "İzmir", "Łódź", "東京", "A&B <1>/;"]
    for key, name in zip(war.areas, names, strict=False):
        war = set_value(war, ("areas", key, "name"), name)
    save(set_value(war, ("powers", "reds", "name"), "Łódź"), tmp_path / "a.yaml")
    script = (
        "from editor.cli.main import run; import sys; "
        "sys.exit(run('export a.yaml --to triplea -o a.zip --json'.split()) "
        "or run('import a.zip -o b.yaml --json'.split()))"
    )
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    plain["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, sys.path))
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=os.environ | plain, check=True)
    back = library.load(tmp_path / "b.yaml")
    assert [area.name for area in back.areas.values()][:5] == names
    assert next(iter(back.powers.values())).name == "Łódź"
