"""A modder's whole errand in the window: TripleA's Revised comes in, is changed and goes back."""

import zipfile

from engine import load
from engine.summary import summary
from tests.acceptance.test_triplea_maps import REVISED, SHARED, peer, pytestmark  # noqa: F401
from tests.editor.conftest import *  # noqa: F403
from tests.editor.playtest.test_lab_window import Researcher
from tests.editor.test_exchange import drop, shown


def test_revised_is_imported_changed_compared_and_exported(user, qtbot, tmp_path):
    drop(user, SHARED / "maps" / REVISED)
    shown(user, "Findings")
    user.click("Close")
    imported = user.scenario

    left, top, right, bottom = imported.shapes["australia"].bounds
    middle = (left + right) / 2
    user.click_map("australia")
    user.press("S")
    user.click_map((middle, top - 20), (middle, bottom + 20))
    user.press("Return")
    user.wait_until(lambda: len(user.scenario.areas) == len(imported.areas) + 1)
    user.press("Esc")
    user.click("New unit type")
    user.type("Militia")
    for name, value in (("Cost", 2), ("Attack", 0), ("Defence", 2)):
        user.fill(name, value)
    user.press("Tab")

    base, variant = tmp_path / "revised.yaml", tmp_path / "militia.yaml"
    user.answering(
        lambda dialog: user.click("Save the base…", dialog),
        user.with_file(base),
        user.with_file(variant),
    )
    user.menu("File", "Save as Variant…")
    user.wait_until(variant.exists)
    assert load(base) == imported
    assert variant.stat().st_size < base.stat().st_size / 20

    user.press("F6")
    lab = Researcher(qtbot, user.window.lab)
    lab.click("Stop")
    lab.rest()
    lab.fill("Games", 4)
    lab.fill("Round limit", 2)
    lab.turn_to(lab.window.compare)
    lab.click("Compare")
    lab.sees("points (")
    lab.sees("Added the unit type Militia")
    lab.window.close()

    user.menu("File", "Export to Another Program (TripleA)…")
    user.wait_until(shown(user, "Export a zip…").isEnabled)
    user.answering(user.with_file(tmp_path / "militia"))
    user.click("Export a zip…")
    user.wait_until(lambda: user.notice.startswith("Exported militia.zip"))
    with zipfile.ZipFile(tmp_path / "militia.zip") as archive:
        archive.extractall(tmp_path / "out")
    (game,) = (tmp_path / "out").glob("map/games/*.xml")
    assert game.read_text("utf-8").count("<territory ") == len(summary(imported)["areas"]) + 1
    assert '<unit name="Militia"' in game.read_text("utf-8")
    assert peer("Load", game).returncode == 0
