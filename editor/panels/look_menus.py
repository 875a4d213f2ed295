"""The menus that switch the map's layers and choose what colours it."""

from dataclasses import replace

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from editor.canvas.canvas import Canvas
from editor.drawing.look import LAYERS, Look, colourings
from editor.widgets import without_mnemonics


def offer_layers(menu: QMenu, canvas: Canvas) -> None:
    look = canvas.look
    for layer, title in LAYERS.items():
        _offer(menu, canvas, title, look.shows(layer), replace(look, hidden=look.hidden ^ {layer}))


def offer_colourings(menu: QMenu, canvas: Canvas) -> None:
    look = canvas.look
    for colouring, title in colourings(canvas.document.scenario).items():
        _offer(menu, canvas, title, colouring == look.colouring, replace(look, colouring=colouring))
    one_of = menu.findChild(QActionGroup) or QActionGroup(menu)
    for action in menu.actions():
        one_of.addAction(action)


def _offer(menu: QMenu, canvas: Canvas, title: str, is_on: bool, look: Look) -> None:
    action = menu.addAction(without_mnemonics(title))
    action.setCheckable(True)
    action.setChecked(is_on)
    action.triggered.connect(lambda: canvas.set_look(look))
