"""A caption at the foot of the map: what stands under the pointer, and the odds of attacking it."""

from collections import Counter
from concurrent.futures import Future
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from editor.background import Background
from editor.play.board import PlayBoard
from editor.play.forecast import forecast
from editor.play.hand import Hand
from editor.play.preview import Preview
from editor.widgets import styled
from engine.odds import has_odds
from engine.play.choices import Way
from engine.play.game import Game
from engine.play.view import AreaView
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import unit_list

_MARGIN = 8


class _Plan(NamedTuple):
    game: Game[Any, Any]
    way: Way | None
    area: str


class Caption(QLabel):
    def __init__(self, board: PlayBoard, hand: Hand, preview: Preview) -> None:
        super().__init__(board)
        self._board, self._hand, self._preview = board, hand, preview
        self._background = Background(self)
        self._plan: _Plan | None = None
        self._odds = ""
        styled(self, "notice").setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        board.pointed.connect(self.describe)

    def describe(self) -> None:
        board, choices = self._board, self._hand.choices
        area, picture = board.pointed_at, board.picture
        self.setVisible(area in picture.areas)
        if area is None or area not in picture.areas:
            self._plan, self._odds = None, ""
            return
        needs_odds = has_odds(picture.scenario) and not self._preview.isVisible()
        plan = _Plan(choices.game, board.planned, area) if choices and needs_odds else None
        if plan != self._plan:
            self._plan, self._odds = plan, ""
            if plan:
                self._work_out(plan)
        contents = _contents(picture.scenario, area, picture.areas[area])
        way = board.planned
        deed = way.label if way and self._hand.areas_chosen_with(area) else ""
        self._say("\n".join(filter(None, (contents, deed, way and way.remark, self._odds))))

    def _work_out(self, plan: _Plan) -> None:
        def show(job: Future[str]) -> None:
            if plan is self._plan:
                self._odds = job.result()
                self.describe()

        # The pointer may have moved on before the job's turn comes.
        actions = plan.way.actions if plan.way else ()
        self._background.run(
            lambda: forecast(plan.game, plan.area, actions) if plan is self._plan else "", show
        )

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
    terrain = scenario.areas[area].terrain
    ground = name_of(scenario.terrains, terrain) if terrain else ""
    tokens = Counter(token.title for token in shown.tokens)
    marks = (title if count == 1 else f"{title} ×{count}" for title, count in tokens.items())
    parts = (name_of(scenario.areas, area) + owner, ground, *armies, *marks)
    return "  ·  ".join(filter(None, parts))
