"""The inputs of the odds calculator. They show a question, and report a changed one."""

import functools
from dataclasses import replace
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from editor import theme
from editor.odds.armies import ArmyInputs
from editor.odds.circumstances import CircumstanceInputs
from editor.odds.inputs import CountBox, ItemBox, with_count
from editor.widgets import as_tooltip, button, column, icon_button, label, row
from engine.odds import oddsmaker_of
from engine.odds_questions import bombarding_types, fights_there
from engine.oddsmaker import Offer, Question
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import names

_TERRAIN_STRETCH = 8


class QuestionForm(QWidget):
    changed = Signal(Question)

    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self._scenario, self._question = scenario, Question()
        offer = oddsmaker_of(scenario).offer(scenario)
        self._attack = ArmyInputs(
            "Attacker", scenario, offer.attackers, offer, lambda army: self._change(attack=army)
        )
        self._defence = ArmyInputs(
            "Defender", scenario, offer.defenders, offer, lambda army: self._change(defence=army)
        )
        self._bombarding = {
            unit: CountBox(f"Bombarding {name}", functools.partial(self._set_bombarding, unit))
            for unit, name in offer.bombarding.items()
        }
        self._terrain = ItemBox(
            "Terrain", scenario, "terrains", "No terrain", lambda key: self._change(terrain=key)
        )
        self._place = label(role="muted", wrap=True)
        self._grounds = {False: self._ground("Land", False), True: self._ground("Sea", True)}
        self._circumstances = CircumstanceInputs(
            offer.circumstances, lambda values: self._change(circumstances=values)
        )
        self.pick_attackers = _picker("Add an area", "Click areas on the map to add their units.")
        self.pick_defenders = _picker(
            "Pick the area", "Click an area on the map to use its defenders, terrain and bases."
        )
        self._unit_rows: dict[str, list[QWidget]] = {}
        self._bombardment_rows: dict[str, list[QWidget]] = {}
        self._lay_out(offer)

    def show_question(self, scenario: Scenario, question: Question) -> None:
        self._question = question
        self._attack.show_army(question.attack)
        self._defence.show_army(question.defence)
        for unit, box in self._bombarding.items():
            box.show_count(scenario, question.attack.power, unit, question.bombarding.get(unit, 0))
        self._terrain.show_item(question.terrain)
        self._place.setText(_place(scenario, question))
        self._place.setVisible(bool(question.area))
        for at_sea, chip in self._grounds.items():
            chip.setChecked(at_sea == question.at_sea)
        self._circumstances.show_values(question.circumstances)
        for unit, widgets in self._unit_rows.items():
            for widget in widgets:
                widget.setVisible(fights_there(scenario, question, unit))
        able = bombarding_types(scenario, question)
        for unit, widgets in self._bombardment_rows.items():
            for widget in widgets:
                widget.setVisible(unit in able)

    def _change(self, **fields: Any) -> None:
        self.changed.emit(replace(self._question, **fields))

    def _swap(self) -> None:
        self._change(attack=self._question.defence, defence=self._question.attack, bombarding={})

    def _set_bombarding(self, unit: str, count: int) -> None:
        self._change(bombarding=with_count(self._question.bombarding, unit, count))

    def _ground(self, text: str, at_sea: bool) -> QToolButton:
        def choose() -> None:
            elsewhere = {"area": None, "terrain": None, "bases": ()}
            self._change(at_sea=at_sea, **({} if at_sea == self._question.at_sea else elsewhere))

        chip = button(text, None, choose, "chip")
        chip.setCheckable(True)
        return chip

    def _lay_out(self, offer: Offer) -> None:
        attack, defence, units = self._attack, self._defence, self._scenario.units
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(2)
        for index in range(3):
            grid.setColumnStretch(index, 4 if index else 3)
        _add_row(grid, "", attack.title, defence.title)
        _add_row(grid, "Power", attack.power, defence.power)
        _add_row(grid, "From the map", self.pick_attackers, self.pick_defenders)
        for unit in units:
            boxes = (attack.counts.get(unit), defence.counts.get(unit))
            if any(boxes):
                self._unit_rows[unit] = _add_row(grid, name_of(units, unit), *boxes)
        for unit, box in self._bombarding.items():
            aside = label("bombards", "muted")
            self._bombardment_rows[unit] = _add_row(grid, name_of(units, unit), box, aside)
        if offer.has_loss_order:
            _add_row(grid, "Lose first", attack.losses, defence.losses)
        if offer.technologies:
            _add_row(grid, "Technology", attack.technologies, defence.technologies)
        swap = icon_button("swap-horizontal", "Swap sides", self._swap)
        clear = icon_button("eraser", "Clear", lambda: self.changed.emit(Question()))
        ground = row(*self._grounds.values(), self._terrain, None, swap, clear)
        ground.setStretchFactor(self._terrain, _TERRAIN_STRETCH)
        self.setLayout(column(ground, self._circumstances, self._place, grid, None, margin=10))
        self._terrain.setVisible(offer.has_terrain and bool(self._scenario.terrains))
        has_ships = any(units[unit].element == "sea" for unit in self._unit_rows)
        for chip in self._grounds.values():
            chip.setVisible(has_ships)
        for side in (attack, defence):
            boxes_in_order = [count.box for count in side.counts.values()]
            for earlier, later in pairwise(boxes_in_order):
                self.setTabOrder(earlier, later)


def _picker(text: str, tip: str) -> QToolButton:
    picker = button(text, theme.icon("cursor-default-click-outline"), role="chip")
    picker.setCheckable(True)
    picker.setToolTip(as_tooltip(tip))
    picker.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return picker


def _add_row(grid: QGridLayout, name: str, *cells: QWidget | None) -> list[QWidget]:
    title = label(name)
    title.setToolTip(as_tooltip(name))
    title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    line = grid.rowCount()
    for index, cell in enumerate((title, *cells)):
        if cell:
            grid.addWidget(cell, line, index)
    return [title, *filter(None, cells)]


def _place(scenario: Scenario, question: Question) -> str:
    bases = f", with {names(scenario.bases, question.bases)}" if question.bases else ""
    return f"In {name_of(scenario.areas, question.area or '')}{bases}"
