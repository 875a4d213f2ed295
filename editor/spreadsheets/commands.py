"""The rows of the command table for CSV, pasted cells and GeoJSON."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox

from editor.command import Command
from editor.dialogs.waiting import Waiting
from editor.spreadsheets.preview import ImportPreview
from editor.widgets import message_box
from engine import library
from engine.registry import ruleset_of
from engine.tables import gis
from engine.tables.columns import rows_of
from engine.tables.matching import Answers
from engine.tables.reading import Outcome, TableReading
from model.edits.areas import blank_map
from model.edits.clipboard import MARK
from model.edits.values import EditError
from model.files import csv_file, geojson_file
from model.files.csv_file import Table
from model.files.disk import write_atomically
from model.progress import Progress
from model.schema.scenario import Scenario
from model.sentences import counted

if TYPE_CHECKING:
    from editor.window import MainWindow

_READABLE = " ".join(f"*{suffix}" for suffix in (*csv_file.SUFFIXES, *geojson_file.SUFFIXES))
_CSV, _GEOJSON = {"CSV table (*.csv)": "csv"}, {"GeoJSON (*.geojson)": "geojson"}


def is_table(path: Path) -> bool:
    """Plain text may as well be a scenario."""
    return path.suffix.lower() in (".csv", ".tsv")


def is_geojson(path: Path) -> bool:
    return path.suffix.lower() in geojson_file.SUFFIXES


def _preview_table(window: "MainWindow", title: str, table: Callable[[], Table]) -> None:
    scenario = window.document.scenario
    reading = functools.cache(lambda: TableReading(scenario, table()))
    ImportPreview(window, window.document, title, lambda *given: reading().outcome(*given)).open()


def import_into(window: "MainWindow", path: Path) -> None:
    """A table or GeoJSON, into the open scenario."""
    if not is_geojson(path):
        _preview_table(window, f"Import {path.name}", lambda: csv_file.read_table(path))
        return
    scenario = window.document.scenario

    def read(answers: Answers, replacing: bool, progress: Progress) -> Outcome:
        features = geojson_file.read_features(path)
        mapped = gis.updated_map(scenario, features, progress)
        title = f"A map of {counted(len(features.members), 'area')}"
        return Outcome(mapped.scenario, title, False, (), mapped.notes)

    ImportPreview(window, window.document, f"Import {path.name}", read).open()


def holds_cells() -> bool:
    """Whether the clipboard came from a spreadsheet."""
    text = QGuiApplication.clipboard().text()
    return "\t" in text and "\n" in text.strip() and not text.startswith(MARK)


def paste_table(window: "MainWindow") -> None:
    text = QGuiApplication.clipboard().text()
    _preview_table(window, "Paste a table", lambda: csv_file.table_from(text, "The clipboard"))


def _choose_and_import(window: "MainWindow") -> None:
    kinds = [f"Tables and GeoJSON ({_READABLE})", "All files (*)"]
    if path := window.files.choose_source("Import areas or forces", kinds):
        import_into(window, path)


def open_geojson(window: "MainWindow", path: Path) -> None:
    """As a new map, under the rules that are chosen on the start screen."""
    template = window.start_screen.rules.chosen.path

    def read(progress: Progress) -> gis.Mapped:
        blank = blank_map(library.load(template))
        if refusal := ruleset_of(blank).grid_refusal():
            raise EditError(f"{refusal} Choose other rules on the start screen.")
        return gis.new_map(blank, geojson_file.read_features(path), "auto", progress)

    def show(mapped: gis.Mapped) -> None:
        window.files.show_new(mapped.scenario)
        text = "\n".join([f"It has {counted(len(mapped.scenario.areas), 'area')}.", *mapped.notes])
        message_box(window, QMessageBox.Icon.Information, f"Imported {path.name}", text).open()

    Waiting(window, f"Importing {path.name}", read, show)


def _export(
    what: str, kinds: dict[str, str], content: Callable[[Scenario], bytes], window: "MainWindow"
) -> None:
    scenario = window.document.scenario
    stem = window.files.stem() + ("" if kinds is _GEOJSON else f"-{what}")
    if path := window.files.choose_target(f"Export the {what}", kinds, stem):
        Waiting(
            window,
            f"Exporting {path.name}",
            lambda _: write_atomically(path, content(scenario)),
            lambda _: window.design.notice.say(f"Exported {path.name}."),
        )


def _csv_export(collection: str, text: str) -> Command:
    def content(scenario: Scenario) -> bytes:
        return csv_file.csv_bytes(rows_of(scenario, collection))

    return Command(text, functools.partial(_export, collection, _CSV, content))


TABLE_COMMANDS = {
    "import_table": Command(
        "Import a &Table or GeoJSON…",
        _choose_and_import,
        icon="table-arrow-left",
        tip="Read areas, forces or a set-up chart into this scenario, after a preview",
    ),
    "paste_table": Command(
        "Paste a Ta&ble…",
        paste_table,
        ("Ctrl+Shift+V",),
        tip="Read areas, forces or a set-up chart that you copied from a spreadsheet",
    ),
    "export_areas": _csv_export("areas", "Export A&reas as CSV…"),
    "export_forces": _csv_export("forces", "Export &Forces as CSV…"),
    "export_geojson": Command(
        "Export Geo&JSON…", functools.partial(_export, "map", _GEOJSON, gis.to_geojson)
    ),
}
