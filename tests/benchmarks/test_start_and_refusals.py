"""From launch to a usable window, and how quickly a file past a limit is refused."""

import os
import subprocess
import sys

import pytest

from tests.formats.oversize import OVERSIZE, oversize_file

_UNTIL_PAINTED = """
import os
from PySide6.QtWidgets import QApplication
from editor.cli.main import run

def paint_and_leave(application):
    application.processEvents()
    os._exit(0)

QApplication.exec = paint_and_leave
run([])
"""

pytestmark = pytest.mark.skipif(not hasattr(os, "wait4"), reason="needs the resources of a child")


def measured(benchmark, *arguments):
    def launch():
        child = subprocess.Popen([sys.executable, *arguments], stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        benchmark.extra_info["cpu_seconds"] = round(usage.ru_utime + usage.ru_stime, 2)
        benchmark.extra_info["peak_megabytes"] = usage.ru_maxrss // 1024
        return os.waitstatus_to_exitcode(status)

    code = benchmark.pedantic(launch, rounds=2)
    print(benchmark.name, benchmark.extra_info)
    return code


def test_launch(benchmark, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    assert measured(benchmark, "-c", _UNTIL_PAINTED) == 0


@pytest.mark.parametrize("said", OVERSIZE)
def test_refusal(benchmark, tmp_path, said):
    path = oversize_file(tmp_path, said)
    assert measured(benchmark, "-m", "editor.cli.main", "validate", path) == 2
