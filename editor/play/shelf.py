"""What lies on the table beside the map: as many panels as fit, with a tab for each."""

import functools
from collections.abc import Mapping

from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from editor.panel_view import PanelView
from editor.widgets import (
    FlowLayout,
    Scroller,
    button,
    column,
    framed,
    stacked_tightly,
    without_mnemonics,
)
from engine.play.view import Panel
from model.schema.scenario import Scenario

_LOWEST = 90
_TAB_GAP = 3


class Shelf(QWidget):
    """A click on a tab puts its panel on top. So does a change, if the panel is urgent."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self._scenario = scenario
        self.views: dict[str, PanelView] = {}
        self._cards: dict[str, QFrame] = {}
        self._tabs: dict[str, QToolButton] = {}
        self._tab_row, self._pile = FlowLayout(_TAB_GAP), column(None)
        self._pile.setSpacing(0)
        self._tab_bar = framed(column(self._tab_row, margin=5), "bar")
        self._scroller = Scroller()
        self._scroller.show_page(framed(self._pile))
        self.setLayout(stacked_tightly(self._tab_bar, self._scroller))
        self.setMinimumHeight(_LOWEST)
        self.setAccessibleName("Panels")
        self.hide()

    @property
    def order(self) -> list[str]:
        """The keys of the panels, from the top."""
        return sorted(self._cards, key=lambda key: self._pile.indexOf(self._cards[key]))

    def show_panels(self, panels: Mapping[str, Panel]) -> None:
        for key in self.views.keys() - panels.keys():
            self._drop(key)
        for key in panels:
            if key not in self.views:
                self._add(key)
        for key, panel in reversed(list(panels.items())):
            if panel != self.views[key].panel:
                self.views[key].show_panel(self._scenario, panel)
                self._tabs[key].setText(without_mnemonics(panel.title))
                self._tabs[key].setAccessibleName(f"Show {panel.title}")
                if panel.is_urgent:
                    self.bring_forward(key)
        self._tab_bar.setVisible(len(panels) > 1)
        self.setVisible(bool(panels))
        self._mark_top()

    def bring_forward(self, key: str) -> None:
        self._pile.removeWidget(self._cards[key])
        self._pile.insertWidget(0, self._cards[key])
        self._scroller.verticalScrollBar().setValue(0)
        self._mark_top()

    def _mark_top(self) -> None:
        for place, key in enumerate(self.order):
            self._tabs[key].setChecked(place == 0)

    def _add(self, key: str) -> None:
        self.views[key] = PanelView()
        self._cards[key] = framed(column(self.views[key], margin=7), "bar")
        self._pile.insertWidget(self._pile.count() - 1, self._cards[key])
        self._tabs[key] = button("", None, functools.partial(self.bring_forward, key), "chip")
        self._tabs[key].setCheckable(True)
        self._tabs[key].setStyleSheet("padding: 0 1px")
        self._tab_row.addWidget(self._tabs[key])

    def _drop(self, key: str) -> None:
        del self.views[key]
        card, tab = self._cards.pop(key), self._tabs.pop(key)
        for layout, widget in ((self._pile, card), (self._tab_row, tab)):
            layout.removeWidget(widget)
            widget.hide()
            widget.deleteLater()
