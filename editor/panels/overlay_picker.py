"""Chooses one of the ruleset's overlays and whom it is for, and keeps a map shaded with it."""

import functools
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from editor import theme
from editor.background import Background
from editor.canvas.map_view import MapView
from editor.widgets import menu_button, row, without_mnemonics
from engine.overlay import Overlay, Shading
from engine.registry import ruleset_of
from model.schema.record import name_of
from model.schema.scenario import Scenario

Job = Callable[[Overlay[Any, Any], str], Callable[[], Shading]]
"""Given an overlay and its subject, the work that another thread can do to find the shading."""

_PAUSE_MS = 60


class OverlayPicker(QWidget):
    """It takes no room under a ruleset that has no overlays."""

    def __init__(self, view: MapView, scenario: Callable[[], Scenario], job: Job) -> None:
        super().__init__()
        self._view, self._scenario, self._job = view, scenario, job
        self._chosen = ""
        self._power: str | None = None
        self._force: str | None = None
        self._background = Background(self)
        self._is_working = self._is_stale = False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._start)
        icon = theme.icon("radar", theme.current().muted)
        self._button = menu_button("Overlay", icon, self._offer)
        self.setLayout(row(self._button))
        self._button.setVisible(bool(self._overlays()))

    def follow(self, power: str | None, force: str | None) -> None:
        """Without a power, the last one stays."""
        wanted = power or self._power, force
        if wanted != (self._power, self._force):
            self._power, self._force = wanted
            self.refresh()

    def refresh(self) -> None:
        self._button.setVisible(bool(self._overlays()))
        if self._chosen:
            self._is_stale = True
            if not self._pause.isActive():
                self._pause.start()

    def _overlays(self) -> Mapping[str, Overlay[Any, Any]]:
        return ruleset_of(self._scenario()).overlays

    def _shown_power(self) -> str | None:
        powers = self._scenario().powers
        return self._power if self._power in powers else next(iter(powers), None)

    def _offer(self, menu: QMenu) -> None:
        overlays, powers = self._overlays(), self._scenario().powers
        titles = {"": "None", **{key: overlay.title for key, overlay in overlays.items()}}
        for key, title in titles.items():
            choose = functools.partial(self._choose, key)
            _entry(menu, title, key == self._chosen).triggered.connect(choose)
        if any(overlay.shown_for == "power" for overlay in overlays.values()):
            menu.addSeparator()
            for key in powers:
                entry = _entry(menu, f"For {name_of(powers, key)}", key == self._shown_power())
                entry.triggered.connect(functools.partial(self._choose_power, key))

    def _choose(self, key: str, _checked: bool = False) -> None:
        self._chosen, self._is_stale = key, True
        self._start()

    def _choose_power(self, power: str, _checked: bool = False) -> None:
        self.follow(power, self._force)

    def _start(self) -> None:
        if self._is_working:
            return
        self._is_stale = False
        overlay = self._overlays().get(self._chosen)
        if overlay is None:
            self._view.set_shading({}, "")
            return
        is_for_power = overlay.shown_for == "power"
        subject = self._shown_power() if is_for_power else self._force
        if subject is None:
            wanted = "add a power" if is_for_power else "choose a counter"
            self._view.set_shading({}, f"{overlay.title}: {wanted}")
            return
        whose = f": {name_of(self._scenario().powers, subject)}" if is_for_power else ""
        finish = functools.partial(self._finish, overlay.title + whose)
        self._background.run(self._job(overlay, subject), finish)
        self._is_working = True

    def _finish(self, title: str, found: Future[Shading]) -> None:
        self._is_working = False
        if self._is_stale:
            self._start()
        else:
            self._view.set_shading(found.result(), title)


def _entry(menu: QMenu, title: str, is_on: bool) -> QAction:
    action = menu.addAction(without_mnemonics(title))
    action.setCheckable(True)
    action.setChecked(is_on)
    return action
