"""A caption at the foot of the map: what stands in the area under the pointer."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from editor.play.board import PlayBoard
from editor.play.hand import Hand
from editor.widgets import styled
from engine.play.view import AreaView
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import unit_list

_MARGIN = 8


class Caption(QLabel):
    def __init__(self, board: PlayBoard, hand: Hand) -> None:
        super().__init__(board)
        self._board, self._hand = board, hand
        styled(self, "notice").setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        board.pointed.connect(self.describe)

    def describe(self) -> None:
        area, picture = self._board.pointed_at, self._board.picture
        self.setVisible(area in picture.areas)
        if area and area in picture.areas:
            remark = self._board.planned.remark if self._board.planned else ""
            contents = _contents(picture.scenario, area, picture.areas[area])
            self._say("\n".join(filter(None, (contents, remark))))

    def _say(self, text: str) -> None:
        self.setText(text)
        self.setWordWrap(False)
        width = min(self.sizeHint().width(), self._board.width() - 2 * _MARGIN)
        self.setWordWrap(True)
        self.resize(width, self.heightForWidth(width))
        self.move(_MARGIN, self._board.height() - self.height() - _MARGIN)


def _contents(scenario: Scenario, area: str, shown: AreaView) -> str:
    forces: dict[str | None, Counter[str]] = {}
    for piece in shown.pieces:
        forces.setdefault(piece.power, Counter())[piece.unit] += piece.number
    owner = f" ({name_of(scenario.powers, shown.owner)})" if shown.owner else ""
    armies = (
        f"{name_of(scenario.powers, power) if power else 'Neutral'}: {unit_list(scenario, units)}"
        for power, units in forces.items()
    )
    return "  ·  ".join([name_of(scenario.areas, area) + owner, *armies])
