"""Sends forces to a box or onto the map, for every gesture that does so."""

import functools
from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QMenu

from editor.document import Document
from editor.drawing.tips import piece_title
from editor.widgets import without_mnemonics
from engine.placing import place_in_box, send
from engine.play.view import Piece
from model.edits.forces import Place, change_count
from model.schema.board import Force
from model.schema.scenario import Scenario


def force_name(scenario: Scenario, force: Force, *notes: str) -> str:
    """With what its counter shows, and without its count."""
    face = scenario.face_of(force)
    title = piece_title(scenario, Piece(force.power, force.unit, 1, face=face))
    states = ", ".join(filter(None, ("reduced" * face.is_reduced, face.status, *notes)))
    return f"{title} ({states})" if states else title


def send_forces(
    document: Document,
    force_ids: Sequence[str],
    place_of: Callable[[Scenario, Force], Place],
    just_one: bool = False,
) -> bool:
    def moved(scenario: Scenario) -> tuple[Scenario, list[str]]:
        arrived = []
        for force_id in force_ids:
            place = place_of(scenario, scenario.forces[force_id])
            scenario, new_id = send(scenario, force_id, place, just_one)
            arrived.append(new_id)
        return scenario, [force_id for force_id in arrived if force_id in scenario.forces]

    return document.edit_and_select("Move a force", "forces", moved)


def into_box(box: str) -> Callable[[Scenario, Force], Place]:
    return lambda scenario, force: place_in_box(scenario, force.unit, box)


def change_counts(document: Document, by: int) -> None:
    def changed(scenario: Scenario) -> Scenario:
        for force_id in document.selected("forces"):
            if force_id in scenario.forces:
                scenario = change_count(scenario, force_id, by)
        return scenario

    document.edit("Change a count", changed)


def offer_boxes(menu: QMenu, document: Document) -> None:
    """To which the selected forces can be sent."""
    for box, title in document.scenario.boxes().items():
        move = functools.partial(send_forces, document, document.selected("forces"), into_box(box))
        action = menu.addAction(f"Move to {without_mnemonics(title)}")
        action.triggered.connect(lambda _=False, move=move: move())
