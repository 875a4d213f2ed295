"""The buttons that answer a decision: in titled groups, at the foot, or in a list of places."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout, QMenu, QSizePolicy, QToolButton

from editor import theme
from editor.panel_view import picture_icon
from editor.play.preview import Preview
from editor.play.steppers import pictured
from editor.widgets import (
    FlowLayout,
    as_tooltip,
    button,
    column,
    label,
    menu_button,
    row,
    styled,
    without_mnemonics,
)
from engine.play.choices import Choices
from engine.play.steps import Action, Option

_ICON = QSize(22, 22)
_LINE_MARGINS = 7, 4, 7, 4


def _deed(option: Option) -> tuple[Action, ...]:
    return (replace(option.action, count=option.least),)


class Answers:
    def __init__(
        self, choices: Choices[Any], preview: Preview, submit: Callable[[tuple[Action, ...]], None]
    ) -> None:
        self._choices, self._preview, self._submit = choices, preview, submit
        self._groups: dict[str, list[Option]] = {}
        for option in choices.buttons():
            self._groups.setdefault(choices.button(option).group, []).append(option)
        self._closing = choices.closing()

    def groups(self) -> list[QLayout]:
        return [self._group(title, options) for title, options in self._groups.items() if title]

    def closing(self) -> list[QToolButton]:
        return [self._chip(self._closing, "primary")] if self._closing else []

    def others(self) -> list[QToolButton]:
        """The rest of those at the foot."""
        loose = [each for each in self._groups.get("", ()) if each != self._closing]
        shown = {option for options in self._groups.values() for option in options}
        unlisted = [option for option in self._choices.places() if option not in shown]
        chips = [self._chip(option) for option in loose]
        if unlisted:
            fill = functools.partial(self._list_places, unlisted)
            chips.append(menu_button("Choose from a list", theme.icon("menu-down"), fill, "chip"))
        return chips

    def _group(self, title: str, options: Sequence[Option]) -> QLayout:
        lines = column(label(title, "heading", wrap=True))
        lines.setSpacing(2)
        if any(self._choices.button(option).note for option in options):
            for option in options:
                lines.addWidget(self._wired(self._line(option), option))
        else:
            lines.addLayout(flow := FlowLayout())
            for option in options:
                flow.addWidget(self._chip(option))
        return lines

    def _chip(self, option: Option, role: str = "chip") -> QToolButton:
        look = self._choices.button(option)
        icon = picture_icon(self._choices.scenario, look.picture) if look.picture else None
        chip = button(look.label or option.label, icon, role=role)
        chip.setAccessibleName(option.label)
        if icon:
            chip.setIconSize(_ICON)
        return self._wired(chip, option)

    def _line(self, option: Option) -> QToolButton:
        look, line = self._choices.button(option), _Line(option.label)
        words = row()
        words.setContentsMargins(*_LINE_MARGINS)
        if look.picture:
            words.addWidget(pictured(picture_icon(self._choices.scenario, look.picture)))
        words.addWidget(label(look.label or option.label, "name", wrap=True), 1)
        words.addWidget(label(look.note, wrap=True), 2)
        line.setLayout(words)
        line.setAccessibleDescription(look.note)
        return line

    def _wired(self, made: QToolButton, option: Option) -> QToolButton:
        made.setToolTip(as_tooltip(self._choices.button(option).tip))
        made.clicked.connect(lambda: self._submit(_deed(option)))
        self._preview.watch(made, lambda: _deed(option))
        return made

    def _list_places(self, options: Sequence[Option], menu: QMenu) -> None:
        for option in sorted(options, key=lambda each: each.label):
            deed = functools.partial(_deed, option)
            entry = menu.addAction(without_mnemonics(option.label))
            entry.triggered.connect(lambda _, deed=deed: self._submit(deed()))
            entry.hovered.connect(functools.partial(self._preview.show_deed, deed))
        menu.aboutToHide.connect(self._preview.hide, Qt.ConnectionType.SingleShotConnection)


class _Line(QToolButton):
    """A button as wide as the panel, whose words wrap."""

    def __init__(self, name: str) -> None:
        super().__init__()
        styled(self, "chip").setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        """Its words decide how high it is. A button's own hint would overrule them."""
        return QSize(0, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)
