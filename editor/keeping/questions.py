"""A question with answers that say what they do."""

from PySide6.QtWidgets import QMessageBox, QWidget

from editor.widgets import message_box, without_mnemonics


def ask(parent: QWidget, title: str, text: str, *answers: str, way_out: str = "Cancel") -> str:
    """The first answer is the default. Escape gives the way out."""
    box = message_box(parent, QMessageBox.Icon.Warning, title, text)
    roles = QMessageBox.ButtonRole
    chosen = [way_out]
    for answer in answers:
        button = box.addButton(without_mnemonics(answer), roles.AcceptRole)
        button.clicked.connect(lambda _=False, answer=answer: chosen.append(answer))
        if answer == answers[0]:
            box.setDefaultButton(button)
    box.setEscapeButton(box.addButton(way_out, roles.RejectRole))
    box.exec()
    return chosen[-1]
