"""A view repaints only what an edit changes, and must end up as if it had been painted afresh."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
import shapely

from editor.canvas.map_view import MapView
from editor.drawing.linework import linework_of
from editor.drawing.look import Look
from editor.drawing.picture import MapPicture
from model.edits.values import remove_value, set_value
from tests.editor.drawing.scenes import army, differing, hexes, scene


def many_squares():
    shapes = {
        f"{x}-{y}": shapely.box(50 * x, 40 * y, 50 * x + 50, 40 * y + 40)
        for x in range(20)
        for y in range(15)
    }
    return scene(shapes, forces=army("9-7", 3))


def random_edit(scenario, chance, step):
    first = chance.choice(sorted(scenario.shapes))
    shape = scenario.shapes[first]
    second = next(key for key, other in scenario.shapes.items() if other.touches(shape))
    link = {"between": [first, second], "kind": "border", "types": ["line", "border"]}
    changes = [
        (("areas", first, "owner"), "red"),
        (("areas", first, "kind"), "sea"),
        (("areas", first, "terrain"), "forest"),
        (("areas", first, "name"), "Long Town"),
        (("forces", f"force{step}"), {"power": "blue", "unit": "tank", "area": first}),
        (("links", f"link{step}"), link),
        (("labels", f"label{step}"), {"name": "Label", "at": shape.centroid.coords[0]}),
        (("areas", "0303" if scenario.grid else "9-7", "counters_at"), shape.centroid.coords[0]),
        (("shapes", first), shape.buffer(-6, join_style="mitre")),
    ]
    if step == len(changes):
        return remove_value(scenario, ("shapes", first))
    return set_value(scenario, *changes[step])


@pytest.fixture
def show(qtbot):
    def shown(picture, width):
        view = MapView()
        qtbot.addWidget(view)
        view.resize(width, width * 2 // 3)
        view.set_picture(picture)
        view.settle()
        return view

    return shown


@pytest.mark.parametrize(("make", "width"), [(hexes, 800), (hexes, 260), (many_squares, 420)])
def test_a_run_of_edits_leaves_nothing_stale(show, make, width):
    scenario, chance = make(), random.Random(1)
    view = show(MapPicture(scenario), width)
    for step in range(10):
        scenario = random_edit(scenario, chance, step)
        view.set_picture(MapPicture(scenario))
        changed = view.grab().toImage()
        assert not differing(changed, show(MapPicture(scenario), width).grab().toImage()).any(), (
            step
        )


@pytest.mark.parametrize("look", [Look(frozenset(["counters"])), Look(colouring="units")], ids=str)
def test_another_look_shows_in_the_next_frame(show, look):
    scenario = hexes(forces=army("0303", 1))
    view, fresh = show(MapPicture(scenario), 500), show(MapPicture(scenario, look=look), 500)
    assert differing(view.grab().toImage(), fresh.grab().toImage()).any()
    view.set_picture(MapPicture(scenario, look=look))
    assert not differing(view.grab().toImage(), fresh.grab().toImage()).any()


def test_amended_borders_are_those_of_the_map_as_it_now_is():
    def lengths(shapes):
        linework, found = linework_of(shapes, frame), {}
        for line, sides in zip(linework.lines, map(frozenset, linework.sides), strict=True):
            found[sides] = found.get(sides, 0) + line.length
        return found

    frame, whole = hexes().map.frame, hexes().shapes
    shapes, chance = whole, random.Random(1)
    for _ in range(25):
        key = chance.choice(sorted(whole)[:24])
        shapes = {each: whole[each] for each in sorted(shapes.keys() ^ {key})}
        # Another thread has seen no earlier map.
        with ThreadPoolExecutor(1) as other:
            assert lengths(shapes) == pytest.approx(other.submit(lengths, shapes).result())


def test_nothing_collides_across_the_districts_of_a_large_map(qapp):
    squares = many_squares()
    forces = {key: force for area in [*squares.areas][::5] for key, force in army(area, 1).items()}
    picture = MapPicture(squares.changed(forces=forces))
    for scale in (0.4, 1):
        marks = [mark for mark in picture.markings(scale).within(picture.sheet) if mark.area]
        boxes = shapely.box(*zip(*(mark.placed.box.grown(-0.01) for mark in marks), strict=True))
        assert shapely.STRtree(boxes).query(boxes).shape[1] == len(boxes)
        assert sum(bool(mark.placed.counters()) for mark in marks) == len(forces)
