"""Tunes the interpreter so that the window stays quick while a large map is checked behind it."""

import gc
import sys

_SWITCH_SECONDS = 0.000_2
"""The window waits this long for the background after each call into numpy, GEOS or Qt."""
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""A large map is made of so many lasting objects that the usual 700 sweeps it again and again."""


def favour_the_window() -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
