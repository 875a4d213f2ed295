"""Prints the most megabytes that a fresh process needs to open, roam and edit a map."""

import re
import resource
import sys
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.benchmarks.session import Session


def peak_megabytes():
    status = Path("/proc/self/status")
    # On Linux, getrusage would report the peak of the process that started this one.
    if status.exists():
        return int(re.search(r"VmHWM:\s+(\d+)", status.read_text(encoding="utf-8"))[1]) // 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 2**20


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
    print(peak_megabytes())
