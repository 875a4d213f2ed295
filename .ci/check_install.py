"""Tries an installed Wartable away from the checkout: check_install.py PATH_OF_ITS_COMMAND."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

# Stands in for a person: waits for the window, makes a map from the atlas and opens the manual.
_USE_THE_WINDOW = """
import os, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from editor import application
from editor.cli.main import run
from editor.help.manual import Manual
from model.geometry.atlas import Layer, read_layer

def look():
    (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    manual = Manual(window)
    is_whole = window.workspace and not window.windowIcon().isNull() and read_layer(Layer.SEAS)
    os._exit(0 if is_whole and manual.contents.count() > 10 else 1)

def wait():
    QTimer.singleShot(500, look)
    return run_events()

sys.excepthook = application.FaultReporter.report = lambda *fault: os._exit(3)
run_events, QApplication.exec = QApplication.exec, lambda _: wait()
sys.exit(run(["mare-nostrum"]) or 4)
"""
_COMMANDS = (
    "--version",
    "new revised -o new.yaml",
    "info new.yaml",
    "play two-islands --seed 1 --replay game.jsonl",
    "replay game.jsonl",
    "odds world-1941 --attack tank --defend infantry",
    "playtest two-islands --games 4 --jobs 2 --report report.html",
    "export two-islands --to png -o map.png",
    "export two-islands --to pdf -o map.pdf",
    "export two-islands --to triplea -o exported",
    "import exported -o imported.yaml",
    "diff two-islands imported.yaml",
    "trace map.png -o traced.yaml",
    "schema -o schema.json",
)


def main(wartable: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        environment |= {"QT_QPA_PLATFORM": "offscreen"}
        environment |= dict.fromkeys(("WARTABLE_HOME", "XDG_CONFIG_HOME"), folder)

        def run(*command: object) -> bytes:
            words = list(map(str, command))
            return subprocess.check_output(words, cwd=folder, env=environment, timeout=300)

        shipped = {row["id"]: row["ruleset"] for row in json.loads(run(wartable, "list", "--json"))}
        for scenario in {ruleset: key for key, ruleset in shipped.items()}.values():
            run(wartable, "validate", scenario)
        for command in _COMMANDS:
            run(wartable, *command.split())
        run(wartable.with_name("python"), "-c", _USE_THE_WINDOW)
    print(f"The installed command works, with {len(shipped)} scenarios.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
