"""Installed as a tool, from a wheel or from a git URL, Wartable works away from the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def installers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installers")
    subprocess.check_call([sys.executable, "-m", "venv", folder])
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    subprocess.check_call([scripts / "pip", "install", "--quiet", "pipx", "uv"])
    subprocess.check_call([scripts / "pip", "wheel", "--quiet", "--no-deps", "-w", folder, ROOT])
    return scripts


@pytest.mark.parametrize(
    ("installer", "source"), [("pipx install", "wheel"), ("uv tool install", "git")]
)
def test_installing(installers, tmp_path, installer, source):
    wanted = next(installers.parent.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    environment |= dict.fromkeys(("PIPX_BIN_DIR", "UV_TOOL_BIN_DIR"), str(tmp_path / "bin"))
    environment |= dict.fromkeys(("PIPX_HOME", "UV_TOOL_DIR"), str(tmp_path / "tools"))
    program, *words = installer.split()
    subprocess.check_call([installers / program, *words, wanted], cwd=tmp_path, env=environment)
    check = [sys.executable, ROOT / ".ci" / "check_install.py", tmp_path / "bin" / "wartable"]
    assert b"works" in subprocess.check_output(check)
