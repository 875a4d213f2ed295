"""Any run of edits undoes to the very bytes that it started from."""

import random

import pytest
from PySide6.QtCore import QObject

from editor.document import Document
from engine import library
from model import save, set_value
from model.edits import areas, forces, items, links
from model.edits.creating import create_item
from model.edits.painting import Paint, paint_areas

EDITS = 200


def random_edit(chance, scenario):
    def point():
        return chance.uniform(0, scenario.map.width), chance.uniform(0, scenario.map.height)

    x, y = point()
    triangle = [(x, y), (x + 150, y + 20), (x + 40, y + 170)]
    first, second = chance.sample(list(scenario.areas), 2)
    power, unit = chance.choice(list(scenario.powers)), chance.choice(list(scenario.units))
    force = chance.choice([*scenario.forces, None])
    collection = chance.choice(["powers", "terrains", "units", "victory", "events", "regions"])
    edits = [
        lambda: areas.draw_area(scenario, triangle, "land", 5)[0],
        lambda: areas.split_areas(scenario, [first], [(x, 0), (x, scenario.map.height)])[0],
        lambda: links.join(scenario, first, second),
        lambda: links.block(scenario, first, second),
        lambda: paint_areas(scenario, [first, second], Paint("owner", power)),
        lambda: forces.add_units(scenario, power, unit, forces.Place(first))[0],
        lambda: create_item(scenario, collection)[0],
        lambda: items.move_item(scenario, "powers", power, chance.choice([-1, 1])),
        lambda: items.change_id(scenario, "areas", first, f"id{chance.randrange(999)}"),
        lambda: set_value(scenario, ("areas", first, "name"), f"Name {x:.0f}"),
    ]
    if len(scenario.areas) > 4:
        edits.append(lambda: areas.merge_areas(scenario, [first, second]))
        edits.append(lambda: areas.delete_areas(scenario, [first]))
    if force:
        edits.append(lambda: forces.move_force(scenario, force, forces.Place(first))[0])
    return chance.choice(edits)()


@pytest.mark.parametrize("seed", [1, 2])
def test_two_hundred_edits_and_undos_give_the_original_bytes(qapp, tmp_path, seed):
    source = library.templates()["classic"]
    owner, chance, saved = QObject(), random.Random(seed), tmp_path / "mine.yaml"
    document = Document(library.load(source), None, owner)
    while document.history.count() < EDITS:
        document.edit("Edit", lambda scenario: random_edit(chance, scenario))
    edited = document.scenario
    save(edited, saved)
    assert library.load(saved) == edited
    for _ in range(EDITS):
        document.history.undo()
    save(document.scenario, saved)
    assert saved.read_bytes() == source.read_bytes()
    assert not document.is_modified
    for _ in range(EDITS):
        document.history.redo()
    assert document.scenario is edited
