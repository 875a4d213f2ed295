"""Builds the window's actions, menus and toolbar from the table of commands."""

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from editor import commands, theme
from editor.canvas.canvas import Canvas
from editor.command import Command
from editor.commands import COMMANDS
from editor.document import Document
from editor.force_moves import offer_boxes
from editor.item_icons import item_icon
from editor.panels.look_menus import offer_colourings, offer_layers
from editor.tables.pane import Page, TablePane, offer_pages
from editor.widgets import as_tooltip, styled, without_mnemonics
from model.schema.record import name_of
from model.selecting import areas_owned

if TYPE_CHECKING:
    from editor.window import MainWindow

_TOOLBAR_ICON = QSize(20, 20)


def make_actions(window: "MainWindow") -> dict[str, QAction]:
    return {name: _make_action(window, command) for name, command in COMMANDS.items()}


def _make_action(window: "MainWindow", command: Command) -> QAction:
    def run() -> None:
        command.run(window)
        window.update_actions()

    action = QAction(command.text, window, checkable=command.checked is not None)
    action.setShortcuts([QKeySequence(keys) for keys in command.keys])
    if command.icon:
        action.setIcon(theme.icon(command.icon))
    explain(action, command.tip)
    action.setWhatsThis(command.tip)
    action.triggered.connect(run)
    return action


def explain(action: QAction, tip: str) -> None:
    shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    tip = tip or action.iconText().removesuffix("…")
    action.setToolTip(as_tooltip(f"{tip} ({shortcut})" if shortcut else tip))


def add_actions(
    widget: QMenu | QToolBar, actions: Mapping[str, QAction], names: Iterable[str]
) -> None:
    for name in names:
        if name == commands.SEPARATOR:
            widget.addSeparator()
        else:
            widget.addAction(actions[name])


def build_menus(window: "MainWindow") -> None:
    menus = {}
    for title, names in commands.MENUS.items():
        menus[title] = window.menuBar().addMenu(title)
        menus[title].setToolTipsVisible(True)
        add_actions(menus[title], window.commands, names)
    for title, list_pages in (("Ta&bles", TablePane.tables), ("&Reports", TablePane.reports)):
        menu = QMenu(title, menus["&Scenario"])
        menus["&Scenario"].insertMenu(window.commands["calculator"], menu)
        menu.aboutToShow.connect(functools.partial(_list_pages, window, menu, list_pages))
    for parent, title, fill in (
        ("Se&lect", "By &Owner", offer_owners),
        ("Se&lect", "By &Region", offer_regions),
        ("&View", "La&yers", offer_layers),
        ("&View", "Colour &By", offer_colourings),
    ):
        menu = menus[parent].addMenu(title)
        menu.aboutToShow.connect(functools.partial(_refill, window, menu, fill))


def _list_pages(
    window: "MainWindow", menu: QMenu, list_pages: Callable[[TablePane], Iterator[Page]]
) -> None:
    menu.clear()
    if window.is_designing:
        offer_pages(menu, list_pages(window.design.tables))
    if menu.isEmpty():
        lack = "These rules have none" if window.is_designing else "Only while designing"
        menu.addAction(lack).setEnabled(False)


def _refill(window: "MainWindow", menu: QMenu, fill: Callable[[QMenu, Canvas], None]) -> None:
    menu.clear()
    if window.is_designing:
        fill(menu, window.design.canvas)
    if menu.isEmpty():
        menu.addAction("None yet").setEnabled(False)


def offer_owners(menu: QMenu, canvas: Canvas) -> None:
    document, scenario = canvas.document, canvas.document.scenario
    for owner in (*scenario.powers, None):
        text = name_of(scenario.powers, owner) if owner else "Nobody"
        action = menu.addAction(item_icon(scenario, "powers", owner), without_mnemonics(text))
        _selects(action, document, areas_owned(scenario, owner))


def offer_regions(menu: QMenu, canvas: Canvas) -> None:
    document, regions = canvas.document, canvas.document.scenario.regions
    for region_id, region in regions.items():
        _selects(
            menu.addAction(without_mnemonics(name_of(regions, region_id))), document, region.areas
        )


def _selects(action: QAction, document: Document, area_ids: Iterable[str]) -> None:
    known = [area_id for area_id in area_ids if area_id in document.scenario.areas]
    select = functools.partial(document.select_items, "areas", known)
    action.triggered.connect(lambda: select())


def context_menu(window: "MainWindow", area_id: str | None) -> QMenu:
    menu = QMenu(window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    add_actions(menu, window.commands, commands.CONTEXT_MENU)
    document, scenario = window.document, window.document.scenario
    if document.selected("forces"):
        menu.addSeparator()
        offer_boxes(menu, document)
    if area_id is None:
        return menu
    menu.addSeparator()
    groups = {
        f"Select All of {name_of(scenario.regions, region_id)}": region.areas
        for region_id, region in scenario.regions.items()
        if area_id in region.areas
    }
    if owner := scenario.areas[area_id].owner:
        owned = tuple(areas_owned(scenario, owner))
        groups[f"Select All Owned by {name_of(scenario.powers, owner)}"] = owned
    for text, area_ids in groups.items():
        _selects(menu.addAction(without_mnemonics(text)), document, area_ids)
    return menu


def build_toolbar(window: "MainWindow") -> QToolBar:
    toolbar = QToolBar("Tools", movable=False, iconSize=_TOOLBAR_ICON)
    toolbar.toggleViewAction().setVisible(False)
    add_actions(toolbar, window.commands, commands.TOOLBAR)
    spring = QWidget()
    spring.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    toolbar.addWidget(spring)
    add_actions(toolbar, window.commands, ("playtest", "seats"))
    play = window.commands["play"]
    play.setIcon(theme.icon("play", theme.current().base))
    play.setIconVisibleInMenu(False)
    toolbar.addAction(play)
    styled(toolbar.widgetForAction(play), "primary")
    for name in commands.LABELLED_ON_THE_TOOLBAR:
        shown = toolbar.widgetForAction(window.commands[name])
        if isinstance(shown, QToolButton):
            shown.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    window.addToolBar(toolbar)
    return toolbar
