"""The editing canvas on ordinary and high-density displays."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_what_is_dragged_and_hit_is_what_is_drawn(tmp_path, scale):
    folders = os.pathsep.join(map(str, (ROOT, ROOT / "tests" / "toy" / "site")))
    done = subprocess.run(
        [sys.executable, "-m", "tests.editor.canvas.display_scale", tmp_path],
        env=os.environ | {"QT_SCALE_FACTOR": str(scale), "PYTHONPATH": folders},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert float(done.stdout) == scale
