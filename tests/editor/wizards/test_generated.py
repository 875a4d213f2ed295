import pytest

from editor.wizards.generated import GeneratedWizard
from tests.editor.driving import User
from tests.model.starts.worlds import sea_share, world


@pytest.fixture
def wizard(qtbot, themed_application):
    made = GeneratedWizard()
    qtbot.addWidget(made)
    made.resize(1366, 768)
    made.show()
    yield made
    made.stop()


def created(qtbot, wizard):
    with qtbot.waitSignal(wizard.created, timeout=60_000) as signal:
        User(qtbot, wizard).click("Create")
    return signal.args[0]


def test_create_alone_gives_the_usual_world(qtbot, wizard):
    assert created(qtbot, wizard) == world()


def test_the_settings_shape_the_world(qtbot, wizard):
    user = User(qtbot, wizard)
    user.fill("Areas", 24)
    user.fill("Sea %", 40)
    user.click("Wraps east to west")
    made = created(qtbot, wizard)
    assert (len(made.areas), made.map.wrap_x) == (24, True)
    assert sea_share(made) == pytest.approx(0.4, abs=0.05)


def test_a_symmetric_world_is_not_offered_a_seam(qtbot, wizard):
    user = User(qtbot, wizard)
    user.click("Wraps east to west")
    user.choose("Symmetry", "Four players")
    assert not user.find_all("Wraps east to west")
    assert wizard.seam_note.isVisible()
    sheet = created(qtbot, wizard).map
    assert (sheet.width, sheet.wrap_x) == (sheet.height, False)


def test_another_world_is_previewed_and_its_seed_brings_it_back(qtbot, wizard):
    user = User(qtbot, wizard)
    user.click("Another world")
    user.wait_until(lambda: wizard.scenario)
    assert wizard.view.picture.scenario == world(seed=wizard.form.settings.seed) != world()
