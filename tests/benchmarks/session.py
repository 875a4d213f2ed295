"""A designer at work in the real window. Each action returns when the window has caught up."""

import itertools

import shapely
from PySide6.QtCore import QEvent, QSettings, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor import theme
from editor.window import MainWindow
from engine.library import load, templates
from model.edits.areas import draw_area, with_shapes
from model.edits.forces import Place, add_units
from model.edits.painting import Paint, paint_areas
from model.geometry.edits import move_vertex

CANVAS = QSize(1600, 1000)
EDITS = [
    "paint_an_owner",
    "paint_a_terrain",
    "place_a_unit",
    "type_a_name",
    "move_a_vertex",
    "draw_an_area",
    "undo",
]


class Session:
    """`shown_at` is when the map first showed the latest edit, by `clock`."""

    def __init__(self, folder, clock):
        self._clock, self._on_screen, self.shown_at = clock, None, 0
        theme.apply_theme(QApplication.instance())
        self.window = MainWindow(
            QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
        )
        self.window.show()
        self.window.show_document(load(templates()["classic"]), None)
        for _ in range(3):
            self.show()
            self.window.resize(self.window.size() + CANVAS - self.canvas.size())
        self.close_map()
        self._zooms = itertools.cycle([1.1] * 20 + [1 / 1.1] * 20)
        self._pans = itertools.cycle([(20, 4)] * 100 + [(-20, -4)] * 100)

    @property
    def canvas(self):
        return self.window.design.canvas

    @property
    def document(self):
        return self.window.document

    def show(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def open(self, path):
        self.window.files.open(path)
        self.show()
        painted = self.canvas.paint_overlay

        def noting(painter):
            painted(painter)
            if self.canvas.picture.scenario is not self._on_screen:
                self._on_screen, self.shown_at = self.canvas.picture.scenario, self._clock()

        self.canvas.paint_overlay = noting

    def close_map(self):
        self.wait_for_checks()
        self.window.show_start_screen()
        self.show()

    def wait_for_checks(self):
        while self.window.workspace and not self.window.design.checker.is_current:
            self.show()
            QTest.qSleep(5)

    def look(self, zoom):
        """Zoom in from the whole map, select a land area, and note what else is in view."""
        self.canvas.fit()
        self.canvas.zoom_by(zoom)
        self.canvas.settle()
        areas = self.document.scenario.areas
        seen = self.canvas.index.areas_in(self.canvas.visible_rect().getCoords())
        inner = shapely.box(*self.canvas.visible_rect().getCoords())
        shapes = self.document.scenario.shapes
        seen = [key for key in seen if inner.contains_properly(shapes[key])]
        self._land = itertools.cycle(key for key in seen if areas[key].kind == "land")
        self._seas = (key for key in seen if areas[key].kind == "sea")
        self.document.select(("areas", next(self._land)))
        self.show()

    def pan(self):
        self.canvas.scroll_by(*next(self._pans))
        self.show()

    def zoom(self):
        self.canvas.zoom_by(next(self._zooms))
        self.show()

    def paint_an_owner(self):
        self._paint("owner", self.document.scenario.powers)

    def paint_a_terrain(self):
        self._paint("terrain", self.document.scenario.terrains)

    def _paint(self, field, values):
        area_id = next(self._land)
        old = getattr(self.document.scenario.areas[area_id], field)
        paint = Paint(field, next(value for value in values if value != old))
        assert self.document.edit("Paint", lambda scenario: paint_areas(scenario, [area_id], paint))
        self.show()

    def place_a_unit(self):
        place = Place(next(self._land))
        assert self.document.edit_and_select(
            "Place", "forces", lambda scenario: add_units(scenario, "blue", "infantry", place)
        )
        self.show()

    def type_a_name(self):
        before = self.document.scenario
        QTest.keyClick(self.window.design.inspector.form.editors["name"].line, Qt.Key.Key_A)
        assert self.document.scenario is not before
        self.show()

    def move_a_vertex(self):
        scenario = self.document.scenario
        x, y = scenario.shapes[next(self._land)].exterior.coords[2]
        shapes = move_vertex(scenario.shapes, scenario.map.frame, (x, y), (x + 0.1, y + 0.1))
        assert self.document.edit("Move", lambda scenario: with_shapes(scenario, shapes))
        self.show()

    def draw_an_area(self):
        island = shapely.Point(self.canvas.picture.anchor(next(self._seas))).buffer(14, 3)
        outline = island.exterior.coords[:-1]
        assert self.document.edit_and_select(
            "Draw", "areas", lambda scenario: draw_area(scenario, outline, "land")
        )
        self.show()

    def undo(self):
        assert self.document.history.canUndo()
        self.document.history.undo()
        self.show()
