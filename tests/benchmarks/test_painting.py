"""How long the world map takes to show, move and change."""

import itertools

import pytest
from PySide6.QtCore import QSize

from editor.canvas.map_view import MapView
from editor.drawing.picture import MapPicture
from editor.export.pictures import thumbnail
from engine.library import load
from engine.play.view import Piece


@pytest.fixture
def view(qtbot):
    view = MapView()
    qtbot.addWidget(view)
    view.resize(1400, 800)
    view.set_picture(MapPicture(load("world-1941")))
    with qtbot.waitExposed(view):
        view.show()
    view.settle()
    return view


def test_an_unchanged_frame(benchmark, view):
    benchmark(view.repaint)


def test_a_frame_of_panning(benchmark, view):
    view.zoom_by(3)
    view.settle()
    benchmark(lambda: (view.scroll_by(20, 0), view.repaint()))


def test_a_frame_of_zooming(benchmark, view):
    factors = itertools.cycle([1.1] * 12 + [1 / 1.1] * 12)
    benchmark(lambda: (view.zoom_by(next(factors)), view.repaint()))


@pytest.mark.parametrize("part", ["owner", "pieces"])
def test_a_frame_after_one_area_changes(benchmark, view, part):
    scenario, areas = view.picture.scenario, dict(view.picture.areas)
    armies = ((Piece("ussr", "tank", number),) for number in itertools.count(1))
    values = itertools.cycle(scenario.powers) if part == "owner" else armies

    def change():
        changed = areas["ukraine"]._replace(**{part: next(values)})
        view.set_picture(MapPicture(scenario, areas | {"ukraine": changed}))
        view.repaint()

    benchmark(change)


def test_a_thumbnail(benchmark, view):
    benchmark(thumbnail, view.picture.scenario, QSize(320, 200))
