"""Runs Wartable from a checkout, setting up what it needs in .venv the first time.

python run.py           open the editor
python run.py test      run the tests; further arguments go to pytest
python run.py ARGS      the same as `wartable ARGS`
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "constraints.txt"
OLDEST_PYTHON = (3, 11)


def succeeds(*command: object) -> bool:
    """Set-up chatter goes to standard error, so that it never mixes with a command's output."""
    return subprocess.call([str(part) for part in command], stdout=sys.stderr) == 0


def set_up(for_tests: bool) -> None:
    recipe = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT)
    installed = f"installed-{hashlib.sha256(recipe).hexdigest()[:12]}"
    stamp = VENV / (f"{installed}-for-tests" if for_tests else installed)
    if PYTHON.exists() and stamp.exists():
        return
    print("Setting up Wartable in .venv. This takes a minute or two, once.", file=sys.stderr)
    has_pip = PYTHON.exists() and any(PYTHON.parent.glob("pip*"))
    if not has_pip and not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Could not create .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    project = f"{ROOT}[test]" if for_tests else ROOT
    if not succeeds(*pip, "--constraint", CONSTRAINTS, "--editable", project):
        sys.exit("Could not install Wartable's libraries. Check the connection, and try again.")
    (VENV / installed).touch()
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"Wartable needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] != ["test"]:
        set_up(for_tests=False)
        return subprocess.call([str(PYTHON.with_name("wartable")), *arguments])
    set_up(for_tests=True)
    if not succeeds(PYTHON, "-m", "editor.cli.qt_support"):
        return 1
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    pytest = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", *arguments[1:]]
    return subprocess.call(pytest, cwd=ROOT, env=environment)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
