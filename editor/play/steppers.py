"""Rows on which a count is chosen: for pieces to move, and for a sheet with a budget."""

import functools
from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QSizePolicy, QSpinBox, QWidget

from editor.drawing.symbols import counter_icon
from editor.item_icons import item_icon
from editor.widgets import as_tooltip, column, icon_button, label, row
from engine.play.choices import Budget, Row
from model.schema.scenario import Scenario

_ICON_PIXELS = 22
_BOX_WIDTH = 38
_ASIDE_WIDTH = 52
_HIGHEST = 999


def piece_icon(scenario: Scenario, power: str | None, item: str) -> QIcon:
    if item in scenario.units:
        return counter_icon(scenario, power, item)
    return item_icon(scenario, "bases", item)


def pictured(icon: QIcon) -> QLabel:
    picture = QLabel()
    picture.setPixmap(icon.pixmap(_ICON_PIXELS))
    return picture


class Stepper(QWidget):
    def __init__(
        self, name: str, icon: QIcon, aside: str, most: int, count: int, figures: str = ""
    ) -> None:
        super().__init__()
        self.box = QSpinBox(maximum=min(most, _HIGHEST), value=count)
        self.box.setAccessibleName(name)
        self.box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setFixedWidth(_BOX_WIDTH)
        self._fewer = icon_button("minus", f"Fewer {name}", self.box.stepDown)
        self._more = icon_button("plus", f"More {name}", self.box.stepUp)
        title = label(name)
        title.setToolTip(as_tooltip(name))
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        note = label(aside, "muted")
        note.setMinimumWidth(_ASIDE_WIDTH if aside else 0)
        note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        line = row(pictured(icon), title, label(figures), note, self._fewer, self.box, self._more)
        line.setStretch(1, 1)
        self.setLayout(line)
        self.box.valueChanged.connect(self._show_limits)
        self._show_limits()

    def limit(self, most: int) -> None:
        self.box.setMaximum(min(most, _HIGHEST))
        self._show_limits()

    def _show_limits(self) -> None:
        self._fewer.setEnabled(self.box.value() > 0)
        self._more.setEnabled(self.box.value() < self.box.maximum())


class Sheet(QWidget):
    """It never goes over the budget. With an exact one, more of one row means fewer of another."""

    counted = Signal()

    def __init__(
        self, scenario: Scenario, seat: str, rows: Sequence[Row], budget: Budget | None
    ) -> None:
        super().__init__()
        self._budget = budget
        self._steppers: dict[Row, Stepper] = {}
        self._balance = label(role="name")
        for each in rows:
            price = f"{each.price} each" if budget and not budget.is_exact else ""
            icon = piece_icon(scenario, seat, each.action.item)
            stepper = Stepper(
                each.name, icon, price, each.action.count, each.suggested, each.figures
            )
            stepper.box.valueChanged.connect(functools.partial(self._count_changed, each))
            self._steppers[each] = stepper
        lines = column(*self._steppers.values(), self._balance)
        lines.setSpacing(1)
        self.setLayout(lines)
        self._show_balance()

    @property
    def counts(self) -> dict[Row, int]:
        counts = ((each, stepper.box.value()) for each, stepper in self._steppers.items())
        return {each: count for each, count in counts if count}

    @property
    def is_complete(self) -> bool:
        return not (self._budget and self._budget.is_exact and self._left())

    def _left(self) -> int:
        spent = sum(each.price * count for each, count in self.counts.items())
        return (self._budget.amount if self._budget else 0) - spent

    def _count_changed(self, changed: Row, count: int) -> None:
        while self._budget and self._left() < 0 and (others := self.counts.keys() - {changed}):
            box = self._steppers[max(others, key=list(self._steppers).index)].box
            with QSignalBlocker(box):
                box.stepDown()
        self._show_balance()
        self.counted.emit()

    def _show_balance(self) -> None:
        budget, left = self._budget, self._left()
        self._balance.setVisible(budget is not None)
        if budget is None:
            return
        figure = budget.amount - left if budget.is_exact else left
        state = "assigned" if budget.is_exact else "left"
        self._balance.setText(f"{figure} of {budget.amount} {budget.noun} {state}")
        for each, stepper in self._steppers.items():
            is_capped = each.price > 0 and not budget.is_exact
            affordable = stepper.box.value() + left // each.price if is_capped else _HIGHEST
            stepper.limit(min(each.action.count, affordable))
