"""The calculator's two columns: each side's power, units, technologies and order of losses."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton

from editor import theme
from editor.odds.inputs import CountBox, ItemBox, with_count
from editor.widgets import as_tooltip, label, menu_button, without_mnemonics
from engine.oddsmaker import Army, Offer
from model.schema.record import name_of
from model.schema.scenario import Scenario


class ArmyInputs:
    """One side's widgets, for the form to lay out."""

    def __init__(
        self,
        title: str,
        scenario: Scenario,
        types: Mapping[str, str],
        offer: Offer,
        on_change: Callable[[Army], None],
    ) -> None:
        self._army, self._scenario, self._offer = Army(), scenario, offer
        self._on_change = on_change
        self.title = label(title, "name")
        self.power = ItemBox(f"{title} power", scenario, "powers", "Any power", self._set_power)
        self.counts = {
            unit: CountBox(f"{title} {name}", functools.partial(self._set_count, unit))
            for unit, name in types.items()
        }
        self.losses = _chip(f"{title} losses", self._offer_losses)
        self.technologies = _chip(f"{title} technologies", self._offer_technologies)

    def show_army(self, army: Army) -> None:
        self._army, scenario = army, self._scenario
        self.power.show_item(army.power)
        for unit, box in self.counts.items():
            box.show_count(scenario, army.power, unit, army.units.get(unit, 0))
        losses = [name_of(scenario.units, unit) for unit in army.losses]
        known = [self._offer.technologies[key] for key in army.technologies]
        for chip, text in (
            (self.losses, ", ".join(losses) or "Cheapest"),
            (self.technologies, ", ".join(known) or "As it starts"),
        ):
            chip.setText(without_mnemonics(text))
            chip.setToolTip(as_tooltip(text))

    def _set_power(self, power: str | None) -> None:
        self._on_change(replace(self._army, power=power))

    def _set_count(self, unit: str, count: int) -> None:
        self._on_change(replace(self._army, units=with_count(self._army.units, unit, count)))

    def _offer_losses(self, menu: QMenu) -> None:
        army = self._army
        self._add_choice(menu, "The cheapest first", not army.losses, replace(army, losses=()))
        menu.addSeparator()
        for unit in dict.fromkeys((*army.losses, *army.units)):
            name = name_of(self._scenario.units, unit)
            is_listed = unit in army.losses
            text = f"{army.losses.index(unit) + 1}. {name}" if is_listed else name
            self._add_choice(
                menu, text, is_listed, replace(army, losses=_toggled(army.losses, unit))
            )

    def _offer_technologies(self, menu: QMenu) -> None:
        army = self._army
        for key, name in self._offer.technologies.items():
            changed = replace(army, technologies=_toggled(army.technologies, key))
            self._add_choice(menu, name, key in army.technologies, changed)

    def _add_choice(self, menu: QMenu, text: str, is_checked: bool, changed: Army) -> None:
        action = menu.addAction(without_mnemonics(text), lambda: self._on_change(changed))
        action.setCheckable(True)
        action.setChecked(is_checked)


def _chip(name: str, fill: Callable[[QMenu], None]) -> QToolButton:
    chip = menu_button(name, theme.icon("menu-down"), fill, "chip")
    chip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return chip


def _toggled(keys: tuple[str, ...], key: str) -> tuple[str, ...]:
    return tuple(each for each in keys if each != key) if key in keys else (*keys, key)
