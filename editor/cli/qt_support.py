"""Says what a Linux machine lacks for Qt, which would otherwise abort without much of a clue."""

import ctypes
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from typing import NamedTuple

from editor.cli.output import FAILED, Failure


class Packages(NamedTuple):
    """The package that holds a library, by package manager."""

    apt: str
    dnf: str
    pacman: str


_FOR_DRAWING = {
    "libEGL.so.1": Packages("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": Packages("libgl1", "libglvnd-glx", "libglvnd"),
    "libdbus-1.so.3": Packages("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": Packages("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": Packages("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": Packages("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
_FOR_X11 = {
    "libX11-xcb.so.1": Packages("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxcb-cursor.so.0": Packages("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": Packages("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": Packages("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": Packages("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": Packages("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": Packages("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xfixes.so.0": Packages("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": Packages("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
}
_INSTALL = {"apt": "sudo apt install", "dnf": "sudo dnf install", "pacman": "sudo pacman -S"}
_NO_DISPLAY_ADVICE = (
    "Run Wartable in a desktop session, or connect with “ssh -X”. "
    "The other commands need no display: see “wartable --help”."
)
_PROBE = "from PySide6.QtGui import QGuiApplication; QGuiApplication([])"


def require_qt(window: bool) -> None:
    """Raise Failure, saying what to install or do, unless Qt can draw (and open a window)."""
    if sys.platform.startswith("linux") and (advice := obstacle(window, os.environ)):
        raise Failure(advice, FAILED)


def obstacle(window: bool, environment: Mapping[str, str]) -> str | None:
    platform = environment.get("QT_QPA_PLATFORM", "")
    needs_display = window and (not platform or platform.startswith(("xcb", "wayland")))
    on_wayland = bool(environment.get("WAYLAND_DISPLAY")) and not platform.startswith("xcb")
    if needs_display and not on_wayland and not environment.get("DISPLAY"):
        return f"There is no display to open the editor on. {_NO_DISPLAY_ADVICE}"
    needed = _FOR_DRAWING | (_FOR_X11 if needs_display and not on_wayland else {})
    if missing := {name: needed[name] for name in needed if not can_load(name)}:
        return _install_advice(missing)
    return _display_trouble(environment) if needs_display else None


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _install_advice(missing: Mapping[str, Packages]) -> str:
    managers = [manager for manager in _INSTALL if shutil.which(manager)] or list(_INSTALL)
    commands = (
        " ".join(
            [_INSTALL[manager], *dict.fromkeys(getattr(each, manager) for each in missing.values())]
        )
        for manager in managers
    )
    advice = f"Qt needs system libraries that are missing: {', '.join(missing)}. Install them with:"
    return "\n    ".join([advice, *commands])


def _display_trouble(environment: Mapping[str, str]) -> str | None:
    # In a process of its own, because Qt aborts when it cannot reach the display.
    probe = subprocess.run(
        [sys.executable, "-c", _PROBE], env=environment, capture_output=True, check=False
    )
    if probe.returncode == 0:
        return None
    display = environment.get("WAYLAND_DISPLAY") or environment.get("DISPLAY")
    said = probe.stderr.decode("utf-8", errors="replace").strip().partition("\n")[0]
    return f"The display “{display}” cannot be opened ({said}). {_NO_DISPLAY_ADVICE}"


if __name__ == "__main__":
    # For run.py, which checks before it runs the tests.
    sys.exit(obstacle(False, os.environ) if sys.platform.startswith("linux") else None)
