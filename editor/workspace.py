"""The designer's screen for one document: the map, its tools and the panels round it."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTabWidget, QWidget

from editor.canvas.canvas import Canvas
from editor.canvas.minimap import Minimap
from editor.checker import Checker
from editor.document import Document
from editor.keeping.home_file import HomeFile
from editor.panels.boxes import BoxesPanel
from editor.panels.inspector import Inspector
from editor.panels.mode_bar import ModeBar
from editor.panels.notice import Notice
from editor.panels.outline import Outline
from editor.panels.palettes import ForcePalette, PaintPalette
from editor.panels.power_table import PowerTable
from editor.panels.problems import ProblemsPanel
from editor.responsiveness import favour_the_window
from editor.tables.pane import TablePane
from editor.tools.catalogue import MADE_WITH_A_TOOL, TOOLS
from editor.tools.forces import ForceTool
from editor.tools.paint import PaintTool
from editor.tools.select import SelectTool
from editor.tools.tool import Tool
from editor.variants.panel import VariantPanel
from editor.widgets import column, framed, splitter, stacked_tightly
from engine.registry import ruleset_of
from engine.validation.problem import Problem
from model.edits.creating import create_item

_TABLE_HEIGHT = 300
_LEAST_PROBLEMS_WIDTH = 340
_LEFT_WIDTH, _RIGHT_WIDTH, _TOTALS_WIDTH, _BOTTOM_HEIGHT = 244, 324, 380, 148


class Workspace(QWidget):
    hint_changed = Signal()

    def __init__(self, document: Document, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        favour_the_window()
        document.setParent(self)
        self.document = document
        self.home_file = HomeFile(document)
        self.checker = Checker(document)
        self.canvas = Canvas(document, self.checker)
        self.notice = Notice(self.canvas)
        self.minimap = Minimap(self.canvas)
        self.tools: dict[str, Tool] = {name: tool.make(self.canvas) for name, tool in TOOLS.items()}
        paint, forces = self.tools["paint"], self.tools["forces"]
        assert isinstance(paint, PaintTool) and isinstance(forces, ForceTool)
        self.mode_bar = ModeBar(self.canvas)
        self.outline = Outline(document)
        self.palettes = {
            "paint": PaintPalette(self.canvas, paint),
            "forces": ForcePalette(self.canvas, forces),
        }
        self.boxes = BoxesPanel(self.canvas)
        select = self.tools["select"]
        assert isinstance(select, SelectTool)
        select.box_at = self.boxes.tree.box_at
        self.tables = TablePane(document, self.add_item)
        self.inspector = Inspector(document, self.canvas, actions, self.add_item, self.tables)
        self.variant = VariantPanel(self.canvas, actions)
        self._side = framed(stacked_tightly(self.inspector, self.variant))
        self.problems = ProblemsPanel(document, self.checker)
        self.totals = PowerTable("Totals")
        self.tabs = QTabWidget()
        self._lay_out()
        self._connect()
        self._show_totals()
        self.use_tool("select" if document.scenario.areas else "draw")

    def _lay_out(self) -> None:
        self.tabs.addTab(self.outline, "Outline")
        for name, palette in self.palettes.items():
            self.tabs.addTab(palette, self.tools[name].title)
        self.tabs.addTab(self.boxes, "Boxes")
        self._offer_boxes()
        across, down = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
        board = framed(stacked_tightly(self.mode_bar, self.canvas))
        self.canvas.setSizePolicy(self.inspector.sizePolicy())
        self._below = splitter(across, (self.problems, 0), (self.totals, _TOTALS_WIDTH))
        upper = splitter(across, (self.tabs, _LEFT_WIDTH), (board, 0))
        rows = splitter(down, (upper, 0), (self._below, _BOTTOM_HEIGHT))
        with_table = splitter(down, (rows, 0), (self.tables, _TABLE_HEIGHT))
        self.tables.hide()
        self.setLayout(column(splitter(across, (with_table, 0), (self._side, _RIGHT_WIDTH))))

    def _connect(self) -> None:
        # After the map has shown the edit, since adding up a large one takes a moment.
        recount = QTimer(self, singleShot=True, interval=0)
        recount.timeout.connect(self._show_totals)
        self.document.changed.connect(recount.start)
        self.document.changed.connect(self.notice.hide)
        self.document.refused.connect(self.notice.say)
        self.home_file.told.connect(self.notice.say)
        self.document.selection_changed.connect(self.hint_changed)
        self.canvas.tool_changed.connect(self.hint_changed)
        self.canvas.name_wanted.connect(self.inspector.edit_name)
        self.problems.fixed.connect(self.notice.say)
        self.outline.add_requested.connect(self.add_item)
        self.outline.chosen.connect(self.canvas.reveal_selection)
        self.outline.activated.connect(self.canvas.zoom_to_selection)
        self.outline.chosen.connect(self._show_selected_table)
        self.problems.chosen.connect(self._go_to_problem)
        self.tables.opened.connect(lambda: self._show_table(True))
        self.tables.closed.connect(lambda: self._show_table(False))
        self.document.changed.connect(self._offer_boxes)
        self.tabs.tabBarClicked.connect(self._take_up_tool_of_tab)

    def _show_totals(self) -> None:
        scenario = self.document.scenario
        columns = self.totals.columnCount()
        self.totals.show_table(scenario, ruleset_of(scenario).totals(scenario))
        if self.totals.columnCount() > columns:
            QTimer.singleShot(0, self, self._make_room_for_totals)

    def _make_room_for_totals(self) -> None:
        problems, totals = self._below.sizes()
        spare = max(0, problems - _LEAST_PROBLEMS_WIDTH)
        more = min(spare, max(0, self.totals.full_width() - totals))
        self._below.setSizes([problems - more, totals + more])

    def _offer_boxes(self) -> None:
        self.tabs.setTabVisible(self.tabs.indexOf(self.boxes), bool(self.document.scenario.boxes()))

    def _show_selected_table(self) -> None:
        if len(self.document.selection) == 1:
            self.tables.show_grid(self.document.selection[0])

    def _go_to_problem(self, problem: Problem) -> None:
        self.tables.show_grid(problem.where)
        if any(self.document.scenario.forces[key].box for key in self.document.selected("forces")):
            self.tabs.setCurrentWidget(self.boxes)
        self.canvas.zoom_to_problem(problem)

    def show_boxes(self) -> None:
        self.use_tool("select")
        self.tabs.setCurrentWidget(self.boxes)
        self.boxes.tree.setFocus()

    def _take_up_tool_of_tab(self, index: int) -> None:
        tools = ["select", *self.palettes, "select"]
        has_palette = any(self.canvas.tool is self.tools[name] for name in self.palettes)
        if index > 0 or has_palette:
            self.use_tool(tools[index])

    @property
    def shows_table(self) -> bool:
        return not self.tables.isHidden()

    def toggle_table(self) -> None:
        if self.shows_table:
            self._show_table(False)
        else:
            self.tables.reopen()

    def _show_table(self, shown: bool) -> None:
        self.tables.setVisible(shown)
        self.show_panels(not self.inspector.isHidden())
        self.hint_changed.emit()

    def show_panels(self, shown: bool) -> None:
        """The table takes the place of the problems and totals."""
        self.tabs.setVisible(shown)
        self.inspector.setVisible(shown)
        self._side.setVisible(shown)
        self._below.setVisible(shown and not self.shows_table)

    def redraw_panels(self) -> None:
        """In the colours of a new theme."""
        self.document.changed.emit()
        self.document.selection_changed.emit()
        self.checker.checked.emit()

    def go_to(self, collection: str, item_id: str) -> None:
        self.document.select((collection, item_id))
        self.canvas.zoom_to_selection()

    def use_tool(self, name: str) -> None:
        if name in self.palettes:
            self.tabs.setCurrentWidget(self.palettes[name])
        self.canvas.use(self.tools[name])
        self.canvas.setFocus()

    def add_item(self, collection: str) -> None:
        if collection in MADE_WITH_A_TOOL:
            self.use_tool(MADE_WITH_A_TOOL[collection])
            self.notice.say(self.canvas.tool.hint())
            return
        areas = self.document.selected("areas")
        self.document.edit_and_select(
            "Add an item", collection, lambda scenario: create_item(scenario, collection, areas)
        )
        self.tabs.setCurrentWidget(self.outline)
        self.outline.open_section(collection)
        self.inspector.edit_name()

    def show_part(self, name: str) -> None:
        """Bring up a collection, or the rule options."""
        self.tabs.setCurrentWidget(self.outline)
        self.document.select((name,) if name else ())

    def find_by_name(self) -> None:
        self.tabs.setCurrentWidget(self.outline)
        self.outline.search.setFocus()
        self.outline.search.selectAll()

    def step_back(self) -> None:
        """Escape: out of a form, then out of a tool, then out of the selection."""
        if not self.canvas.hasFocus():
            self.canvas.setFocus()
        elif self.canvas.tool is not self.tools["select"]:
            self.use_tool("select")
        else:
            self.document.select()
