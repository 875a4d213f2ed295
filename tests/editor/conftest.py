"""A real window for the editor's tests."""

import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

from editor import theme
from editor.window import MainWindow
from tests.editor.driving import User


@pytest.fixture(scope="session")
def themed_application(qapp):
    theme.apply_theme(qapp)
    return qapp


@pytest.fixture
def settings(tmp_path):
    return QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat)


@pytest.fixture
def window(qtbot, themed_application, settings):
    """The main window at its smallest supported size, on the start screen."""
    made = MainWindow(settings)
    made.resize(1366, 768)
    with qtbot.waitActive(made):
        made.show()
        made.activateWindow()
    yield made
    while popup := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        popup.close()
    made.show_start_screen()
    made.close()
    made.deleteLater()


@pytest.fixture
def user(qtbot, window):
    return User(qtbot, window)


@pytest.fixture
def designer(user, valley):
    """A user who has the toy scenario open."""
    user.open(valley)
    return user


@pytest.fixture(autouse=True)
def nothing_left_over():
    """No event loop runs between tests, so widgets that wait to be deleted would pile up."""
    yield
    if QApplication.instance():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
