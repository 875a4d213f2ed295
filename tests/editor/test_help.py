"""The manual opens in the window, and the About box gives the credits."""

import re
from importlib.metadata import version

from PySide6.QtCore import Qt, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.cli.main import run
from editor.help.manual import Manual, manual_folder


def test_the_manual_lists_every_page_and_is_searched(user):
    user.press("F1")
    manual = user.window.findChild(Manual)
    assert manual.contents.count() == 1 + len(list((manual_folder() / "docs").glob("*.md")))
    QTest.keyClicks(manual.search, "Worth in money")
    shown = [
        item
        for at in range(manual.contents.count())
        if not (item := manual.contents.item(at)).isHidden()
    ]
    assert [item.text() for item in shown] == ["Inventing a game"]
    spot = manual.contents.visualItemRect(shown[0]).center()
    QTest.mouseClick(manual.contents.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert manual.page.textCursor().selectedText() == "Worth in money"
    manual.page.setSource(QUrl("conquest.md#options"))
    assert manual.contents.currentItem().text() == "Conquest"
    assert manual.page.verticalScrollBar().value() > 0
    manual.close()


def test_every_link_in_the_manual_leads_somewhere():
    folder = manual_folder()
    for page in [folder / "README.md", *(folder / "docs").glob("*.md")]:
        for target, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
            linked = page.parent / target if target else page
            assert linked.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8").lower(), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
                assert anchor in anchors, (page.name, target, anchor)


def test_the_version_is_in_the_about_box_and_on_the_command_line(user, capsys):
    user.menu("Help", "About Wartable")
    box = QApplication.activeModalWidget()
    assert "Natural Earth" in box.text()
    assert not box.iconPixmap().isNull()
    assert run(["--version"]) == 0
    assert capsys.readouterr().out.strip() == f"Wartable {version('wartable')}"
    assert version("wartable") in box.text()
