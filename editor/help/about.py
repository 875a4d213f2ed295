"""The About box, with the credits."""

from importlib.metadata import version
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QMessageBox, QWidget

import resources
from editor.widgets import message_box

ICON = Path(resources.__file__).parent / "icon.svg"

_ICON_PIXELS = 72
_CREDITS = """\
A map editor and scenario designer for board wargames, under the MIT licence.

The atlas is made from Natural Earth, which is in the public domain. The Lato typeface is under \
the SIL Open Font License, and the Material Design icons under the Apache licence.

It is built on Qt for Python (LGPL), Shapely and GEOS, NumPy, pydantic, PyYAML and Matplotlib.

Its rulesets follow Axis & Allies, Cataclysm, Thunder in the East and World Order. Wartable is \
not affiliated with their publishers, or with TripleA."""


def show_about(parent: QWidget) -> None:
    text = f"Wartable {version('wartable')}\n\n{_CREDITS}"
    box = message_box(parent, QMessageBox.Icon.NoIcon, "About Wartable", text)
    box.setIconPixmap(QIcon(str(ICON)).pixmap(_ICON_PIXELS))
    box.open()
