"""The pieces in hand, each with how many go, under the name of their area or box."""

import functools
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout, QToolButton, QWidget

from editor.panel_layout import picture_pixels
from editor.panel_view import picture_icon, picture_name
from editor.play.hand import Hand
from editor.play.steppers import Stepper, type_icon
from editor.widgets import FlowLayout, as_tooltip, button, column, label, row
from engine.play.choices import Choices, Party
from model.schema.record import name_of

_MOST_NAMED = 6
_TOGGLE_GAP = 2


def tray(hand: Hand, choices: Choices[Any]) -> QLayout:
    places: dict[str, list[Party]] = {}
    for party in hand.counts:
        area = party.origin and f"From {name_of(choices.scenario.areas, party.origin)}"
        places.setdefault(area or choices.box_of(party), []).append(party)
    lines = column()
    lines.setSpacing(1)
    for index, (title, parties) in enumerate(places.items()):
        heading = row(label(title, "name", wrap=True), *([] if index else _links(hand)))
        heading.setStretch(0, 1)
        lines.addLayout(heading)
        singles = [p for p in parties if p in choices.pieces and choices.party_size(p) == 1]
        lines.addLayout(_toggles(hand, choices, singles))
        for party in (party for party in parties if party not in singles):
            lines.addWidget(_stepper(hand, choices, party))
    if hand.origin:
        lines.addWidget(label("Now click a lit area, or drag there.", "muted"))
    return lines


def _links(hand: Hand) -> list[QToolButton]:
    links = [
        button("All", on_click=lambda: hand.choose_all(True), role="link"),
        button("None", on_click=lambda: hand.choose_all(False), role="link"),
    ]
    if hand.origin:
        links.append(button("Cancel", on_click=lambda: hand.pick_up(None), role="link"))
    return links


def _stepper(hand: Hand, choices: Choices[Any], party: Party) -> QWidget:
    scenario, piece, most = choices.scenario, choices.pieces.get(party), choices.party_size(party)
    icon = picture_icon(scenario, piece) if piece else type_icon(scenario, choices.seat, party.item)
    stepper = Stepper(choices.party_name(party), icon, f"of {most}", most, hand.counts[party])
    stepper.box.valueChanged.connect(functools.partial(hand.set_count, party))
    return stepper


def _toggles(hand: Hand, choices: Choices[Any], parties: Sequence[Party]) -> QLayout:
    """Single counters, which are either in or out."""
    flow = FlowLayout(_TOGGLE_GAP)
    for party in parties:
        piece = choices.pieces[party]
        toggle = button(
            choices.party_name(party), picture_icon(choices.scenario, piece), None, "chip"
        )
        toggle.setIconSize(QSize(1, 1) * picture_pixels(piece))
        toggle.setStyleSheet("padding: 1px")
        toggle.setToolTip(as_tooltip(picture_name(choices.scenario, piece)))
        if len(hand.counts) > _MOST_NAMED:
            toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        toggle.setCheckable(True)
        toggle.setChecked(bool(hand.counts[party]))
        toggle.toggled.connect(lambda is_in, party=party: hand.set_count(party, int(is_in)))
        flow.addWidget(toggle)
    return flow
