"""A sheet on which counts are chosen within budgets, and then confirmed together."""

import functools
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from editor.panel_view import picture_icon
from editor.play.steppers import Stepper, type_icon
from editor.widgets import as_tooltip, column, label
from engine.play.choices import Amount, Budget, Row, amount_text
from model.schema.scenario import Scenario


class Sheet(QWidget):
    """It never goes over a budget. With an exact one, more of one row means fewer of another."""

    counted = Signal()

    def __init__(
        self, scenario: Scenario, seat: str, rows: Sequence[Row], budgets: Mapping[str, Budget]
    ) -> None:
        super().__init__()
        self._budgets = budgets
        self._steppers: dict[Row, Stepper] = {}
        self.balance = label(role="name", wrap=True)
        self.balance.setVisible(False)
        lines = column()
        lines.setSpacing(1)
        for each in rows:
            icon = type_icon(scenario, seat, each.action.item)
            price = self._price_text(each)
            is_long = len(budgets) > 1
            stepper = Stepper(
                each.name,
                picture_icon(scenario, each.picture) if each.picture else icon,
                "" if is_long else price,
                each.action.count,
                each.suggested,
                each.figures,
                price if is_long else "",
            )
            stepper.setToolTip(as_tooltip(each.tip))
            stepper.box.valueChanged.connect(functools.partial(self._count_changed, each))
            self._steppers[each] = stepper
            lines.addWidget(stepper)
        lines.addWidget(self.balance)
        self.setLayout(lines)
        self.balance.setVisible(bool(budgets))
        self._show_balance()

    @property
    def counts(self) -> dict[Row, int]:
        counts = ((each, stepper.box.value()) for each, stepper in self._steppers.items())
        return {each: count for each, count in counts if count}

    @property
    def is_complete(self) -> bool:
        return not any(budget.is_exact and self._left(key) for key, budget in self._budgets.items())

    def _price_text(self, row: Row) -> str:
        spent = {key: budget for key, budget in self._budgets.items() if not budget.is_exact}
        if len(self._budgets) == 1:
            return "".join(f"{amount_text(row.price.get(key, 0))} each" for key in spent)
        return " + ".join(
            f"{amount_text(row.price[key])} {budget.noun}"
            for key, budget in spent.items()
            if row.price.get(key)
        )

    def _left(self, currency: str) -> Amount:
        spent = sum(each.price.get(currency, 0) * count for each, count in self.counts.items())
        return self._budgets[currency].amount - spent

    def _count_changed(self, changed: Row, count: int) -> None:
        for currency in self._budgets:
            while self._left(currency) < 0 and (others := self._rivals(changed, currency)):
                box = self._steppers[others[-1]].box
                with QSignalBlocker(box):
                    box.stepDown()
        self._show_balance()
        self.counted.emit()

    def _rivals(self, changed: Row, currency: str) -> list[Row]:
        return [each for each in self.counts if each != changed and each.price.get(currency)]

    def _show_balance(self) -> None:
        budgets = self._budgets
        left = {key: self._left(key) for key in budgets}
        self.balance.setText("  ·  ".join(_balance(budgets[key], left[key]) for key in budgets))
        for each, stepper in self._steppers.items():
            affordable = (
                budget.amount // price
                if budget.is_exact
                else stepper.box.value() + left[key] // price
                for key, budget in budgets.items()
                if (price := each.price.get(key, 0)) > 0
            )
            stepper.limit(min((each.action.count, *affordable)))


def _balance(budget: Budget, left: Amount) -> str:
    figure, state = (budget.amount - left, "assigned") if budget.is_exact else (left, "left")
    return f"{amount_text(figure)} of {amount_text(budget.amount)} {budget.noun} {state}"
