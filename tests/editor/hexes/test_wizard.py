import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QTransform
from PySide6.QtTest import QTest

from editor.drawing.paths import painting, path_of
from editor.image_files import decode_image
from editor.wizards.hexes import HexWizard
from editor.wizards.world_box import WorldBox
from engine import library
from model.files.scenario_file import save
from model.geometry.hexes import hexagons
from tests.editor.driving import LEFT, PLAIN
from tests.model.hexes.grids import LAYOUTS, map_problems, sides_with

PRINTED = LAYOUTS[0].grid(12, 8, 52.6).lattice
SKEW = QTransform().translate(70, 20).rotate(4).shear(0.05, 0).scale(1, 1.06)


@pytest.fixture
def wizard(user):
    user.window.start_screen.wizard_chosen.emit(HexWizard)
    user.settle()
    return user.window.wizard


@pytest.fixture
def scan_file(tmp_path):
    """A crooked scan of a board with a red dot in each hex."""
    image = QImage(760, 620, QImage.Format.Format_RGB32)
    image.fill(QColor("ivory"))
    with painting(image) as painter:
        painter.setTransform(SKEW)
        painter.drawPath(path_of(hexagons(PRINTED)))
        painter.setBrush(QColor("red"))
        for cell in PRINTED.cells():
            painter.drawEllipse(QPointF(*PRINTED.centre(cell)), 6, 6)
    image.save(str(tmp_path / "board.png"))
    return tmp_path / "board.png"


def create(user):
    user.click("Create")
    user.wait_until(lambda: user.window.workspace)
    assert map_problems(user.scenario) == []
    return user.scenario


def enter(user, name, number):
    user.fill(name, number)
    user.press("Tab")


def open_picture(user, path):
    user.click("Scan")
    user.answering(user.with_file(path))
    user.click("Choose a picture…")


def test_the_defaults_give_a_grid_with_terrains_rivers_roads_and_railways(user, wizard):
    scenario = create(user)
    assert len(scenario.areas) == 30 * 20
    assert {"forest", "hills", "desert", "city"} <= scenario.terrains.keys()
    styles = [scenario.link_types[key].style for key in ("river", "road", "railway")]
    assert styles == ["border", "line", "dashes"]


def test_a_blank_grid_follows_the_settings(user, wizard):
    enter(user, "Columns", 9)
    enter(user, "Rows", 5)
    user.choose("Hexes", "Pointy top")
    user.choose("Stagger", "First shifted")
    user.choose("Written as", "A1")
    scenario = create(user)
    assert scenario.grid.lattice[:5] == (9, 5, 80, True, True)
    assert list(scenario.areas)[-1] == "I5"


def test_too_many_hexes_are_refused(user, wizard):
    enter(user, "Columns", 900)
    enter(user, "Rows", 900)
    user.click("Create")
    user.wait_until(lambda: "at most 50,000" in wizard.status.text())
    assert user.window.workspace is None


def test_a_grid_is_laid_over_a_chosen_place(user, wizard):
    user.click("Real world")
    user.choose("Place", "British Isles")
    enter(user, "One hex is", 25)
    user.click("Railways")
    scenario = create(user)
    assert "London" in {area.name for area in scenario.areas.values()}
    assert sides_with(scenario, "river")
    assert not sides_with(scenario, "railway")
    assert scenario.description == "One hex is 25 miles across."


def test_a_grid_is_laid_over_a_dragged_box(user, wizard):
    user.click("Real world")
    world = wizard.findChild(WorldBox)
    start, end = world.to_screen(0, 52).toPoint(), world.to_screen(9, 45).toPoint()
    QTest.mousePress(world, LEFT, PLAIN, start)
    QTest.mouseMove(world, end)
    QTest.mouseRelease(world, LEFT, PLAIN, end)
    names = {area.name for area in create(user).areas.values()}
    assert "Paris" in names
    assert "Moscow" not in names


def test_a_skewed_scan_is_fitted_from_three_clicks(user, wizard, scan_file, tmp_path):
    open_picture(user, scan_file)
    user.wait_until(lambda: wizard.status.text().startswith("1. Click"))
    for cell in ((0, 0), (11, 0), (0, 7)):
        spot = wizard.view.to_screen(SKEW.map(*PRINTED.centre(cell)))
        QTest.mouseClick(wizard.view, LEFT, Qt.KeyboardModifier.NoModifier, spot.toPoint())
    enter(user, "Columns", 12)
    enter(user, "Rows", 8)
    save(create(user), tmp_path / "fitted.yaml")
    scenario = library.load(tmp_path / "fitted.yaml")
    picture = decode_image(scenario.images[scenario.underlay.file], "picture")
    assert scenario.grid.size == pytest.approx(52.6 * 1.06**0.5, abs=0.2)
    assert (picture.width(), picture.height()) == (scenario.map.width, scenario.map.height)
    for shape in scenario.shapes.values():
        colour = picture.pixelColor(round(shape.centroid.x), round(shape.centroid.y))
        assert colour.red() > 200 > 60 > colour.green()


def test_a_file_that_is_no_picture_is_refused(user, wizard, tmp_path):
    (tmp_path / "notes.png").write_text("Not a picture", encoding="utf-8")
    open_picture(user, tmp_path / "notes.png")
    user.wait_until(lambda: "is not a picture" in wizard.status.text())


def test_the_first_and_last_numbers_follow_the_settings(user, wizard):
    user.choose("Written as", "A1")
    user.wait_until(lambda: wizard.scenario)
    assert "from A1 at the top left to AD20" in user.find("Hex numbers").text()
