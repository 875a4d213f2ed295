"""Draws a ruleset's panel: rows of words, figures, tokens and counters."""

from PySide6.QtCore import QEvent, QPoint, QSize
from PySide6.QtGui import QColor, QHelpEvent, QIcon, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from editor import theme
from editor.drawing import inks
from editor.drawing.paths import painting
from editor.drawing.symbols import piece_icon, token_icon
from editor.drawing.tips import piece_tip, token_tip
from editor.panel_layout import PanelLayout, bold
from editor.widgets import as_tooltip
from engine.play.view import Panel, PanelRow, Piece
from model.schema.faces import Token
from model.schema.scenario import Scenario

_STRIPE_PIXELS = 5
_AMPLE = 4000
_WIDEST_HINT = 340
_BAND_OPACITY = 0.05
_FEWEST_BANDED_CELLS = 2


def picture_icon(scenario: Scenario, picture: Piece | Token) -> QIcon:
    if isinstance(picture, Piece):
        return piece_icon(scenario, picture)
    return token_icon(scenario, picture)


def picture_name(scenario: Scenario, picture: Piece | Token) -> str:
    if isinstance(picture, Piece):
        return piece_tip(scenario, picture)
    return token_tip(scenario, picture)


class PanelView(QWidget):
    """As tall as its width makes it. Without `has_title`, something else must name it."""

    def __init__(self, has_title: bool = True) -> None:
        super().__init__()
        self.panel = Panel("")
        self._has_title = has_title
        self._scenario: Scenario | None = None
        self._layouts: dict[int, PanelLayout] = {}
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_panel(self, scenario: Scenario, panel: Panel) -> None:
        if scenario is self._scenario and panel == self.panel:
            return
        self._scenario, self.panel, self._layouts = scenario, panel, {}
        self.setAccessibleName(panel.title)
        self.setAccessibleDescription("\n".join(_read_out(scenario, row) for row in panel.rows))
        self.updateGeometry()
        self.update()

    def laid_out(self, width: int) -> PanelLayout:
        if width not in self._layouts:
            self._layouts[width] = PanelLayout(self._titled(), self.font(), width)
        return self._layouts[width]

    def heightForWidth(self, width: int) -> int:
        return self.laid_out(width).height

    def sizeHint(self) -> QSize:
        title = self.fontMetrics().horizontalAdvance(self.panel.title) * self._has_title
        width = min(max(self.laid_out(_AMPLE).wanted_width, title * 9 // 8), _WIDEST_HINT)
        return QSize(width, self.heightForWidth(width))

    def tip_at(self, point: QPoint) -> str:
        layout, scenario = self.laid_out(self.width()), self._scenario
        under = [each.shown for each in layout.pictures if each.box.contains(point)]
        tips = (
            *(picture_name(scenario, picture) for picture in under if scenario),
            *(w.in_full for w in layout.words if w.box.contains(point) and w.text != w.in_full),
            *(band.row.tip for band in layout.bands if band.box.contains(point)),
        )
        return ". ".join(filter(None, tips))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), as_tooltip(self.tip_at(event.pos())), self)
            return True
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.Resize):
            self._layouts = {}
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (scenario := self._scenario) is None:
            return
        layout, colours = self.laid_out(self.width()), theme.current()
        wash, fonts = QColor(colours.text), {False: self.font(), True: bold(self.font())}
        wash.setAlphaF(_BAND_OPACITY)
        with painting(self) as painter:
            for index, (box, row) in enumerate(layout.bands):
                if index % 2 and len(row.cells) >= _FEWEST_BANDED_CELLS:
                    painter.fillRect(box, wash)
                if row.power:
                    stripe = box.adjusted(0, 2, _STRIPE_PIXELS - box.width(), -2)
                    painter.fillRect(stripe, QColor(inks.power_colour(scenario, row.power)))
            for words in layout.words:
                painter.setFont(fonts[words.weight == "bold"])
                painter.setPen(QColor(colours.muted if words.weight == "muted" else colours.text))
                painter.drawText(words.box, words.flags, words.text)
            for box, picture in layout.pictures:
                if box.intersects(event.rect()):
                    picture_icon(scenario, picture).paint(painter, box)

    def _titled(self) -> Panel:
        return self.panel if self._has_title else self.panel._replace(title="")


def _read_out(scenario: Scenario, row: PanelRow) -> str:
    pictures: tuple[Piece | Token, ...] = (*row.tokens, *row.pieces)
    named = (picture_name(scenario, picture) for picture in pictures)
    return ", ".join(filter(None, (row.label, *row.cells, *named)))
