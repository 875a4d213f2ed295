"""Tables, GeoJSON and printing, from the window."""

from PySide6.QtGui import QGuiApplication

from editor.printing.dialog import PrintDialog
from editor.spreadsheets.preview import ImportPreview
from engine.tables.gis import to_geojson


def previewed(user):
    preview = user.window.findChild(ImportPreview)
    user.wait_until(lambda: not preview.is_busy)
    return preview


def test_a_pasted_chart_is_previewed_settled_and_undone(designer, valley):
    QGuiApplication.clipboard().setText("Unit\tWest\tAtlantis\nWalk.\t2\t5\n")
    designer.press("Ctrl+V")
    preview = previewed(designer)
    assert designer.find("Walk.").currentText() == "Walker"
    assert not designer.find("Import", preview).isEnabled()
    designer.choose("Atlantis", "Middle")
    assert "Added 5 Walker (Red) in Middle." in previewed(designer).changes.toPlainText()
    designer.click("Import", preview)
    assert designer.scenario.forces["middle-walker"].count == 5
    designer.document.history.undo()
    assert designer.scenario is valley


def test_areas_go_out_to_a_file_and_a_bad_one_changes_nothing(designer, valley, tmp_path):
    designer.answering(designer.with_file(path := tmp_path / "areas.csv"))
    designer.menu("File", "Export Areas as CSV…")
    designer.wait_until(lambda: "Exported" in designer.notice)
    path.write_bytes(path.read_bytes().replace(b"Sea", b"Lava"))
    designer.window.files.open_instead(path)
    preview = previewed(designer)
    assert "line 5: Land or sea: there is no “Lava”" in preview.changes.toPlainText()
    assert not designer.find("Import", preview).isEnabled()


def test_geojson_opens_as_a_new_map(user, valley, tmp_path):
    (tmp_path / "valley.geojson").write_bytes(to_geojson(valley))
    user.window.files.open(tmp_path / "valley.geojson")
    user.wait_until(lambda: user.window.workspace)
    assert (list(user.scenario.areas), user.document.is_modified) == (list(valley.areas), True)


def test_the_print_dialog_counts_pages_and_writes_the_pdf(designer, tmp_path):
    designer.press("Ctrl+P")
    dialog = designer.window.findChild(PrintDialog)
    designer.find("Width of the map").setValue(5000)
    assert not designer.find("Save PDF…", dialog).isEnabled()
    designer.find("Width of the map").setValue(400)
    assert "on 4 pages (2 × 2)" in designer.find("Board needs").text()
    save, answer = designer.find("Save PDF…", dialog), designer.with_file(tmp_path / "kit.pdf")
    designer.answering(answer)
    save.click()
    designer.wait_until(lambda: "Wrote kit.pdf" in designer.notice)
    assert (tmp_path / "kit.pdf").read_bytes().startswith(b"%PDF")
