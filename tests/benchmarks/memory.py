"""Prints the most megabytes that a fresh process needs to open, roam and edit a map."""

import resource
import sys
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.benchmarks.session import Session

if __name__ == "__main__":
    application = QApplication([])
    session = Session(Path(sys.argv[2]), time.perf_counter)
    session.open(Path(sys.argv[1]))
    for zoom in (2, 4):
        session.look(zoom)
        for action in (
            "paint_an_owner",
            "type_a_name",
            "move_a_vertex",
            *["pan"] * 100,
            *["zoom"] * 40,
        ):
            getattr(session, action)()
        session.wait_for_checks()
    unit = 2**20 if sys.platform == "darwin" else 2**10
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // unit)
