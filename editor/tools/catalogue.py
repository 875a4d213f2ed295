"""The tools that are always at hand, for the workspace to make and the toolbar to offer."""

from collections.abc import Callable
from typing import NamedTuple

from editor.canvas.canvas import Canvas
from editor.odds.tool import OddsTool
from editor.tools.draw import DrawTool, FillTool, SplitTool
from editor.tools.forces import ForceTool
from editor.tools.hexside import HexsideTool
from editor.tools.labels import LabelTool
from editor.tools.link import LinkTool
from editor.tools.naming import NameTool
from editor.tools.paint import PaintTool
from editor.tools.select import SelectTool
from editor.tools.tool import Tool
from editor.tools.transform import TransformTool
from editor.tools.underlay import UnderlayTool
from editor.tools.vertices import VertexTool


class ToolEntry(NamedTuple):
    make: Callable[[Canvas], Tool]
    text: str
    key: str
    icon: str
    tip: str


TOOLS = {
    "select": ToolEntry(
        SelectTool, "Select", "V", "cursor-default-outline", "Select, and move forces"
    ),
    "draw": ToolEntry(
        DrawTool, "Draw", "D", "vector-polygon", "Draw an area by clicks or freehand"
    ),
    "fill": ToolEntry(FillTool, "Fill", "G", "format-color-fill", "Fill empty space with an area"),
    "split": ToolEntry(SplitTool, "Split", "S", "content-cut", "Split areas with a line"),
    "vertices": ToolEntry(
        VertexTool, "Vertices", "N", "vector-polyline-edit", "Move, add and remove vertices"
    ),
    "transform": ToolEntry(
        TransformTool, "Transform", "X", "arrow-all", "Move, turn, scale or mirror areas"
    ),
    "link": ToolEntry(
        LinkTool, "Link", "L", "link-variant", "Link areas, or block or type a border"
    ),
    "hexside": ToolEntry(HexsideTool, "Hexsides", "H", "waves", "Draw rivers, roads and railways"),
    "paint": ToolEntry(
        PaintTool, "Paint", "B", "brush", "Paint owners, terrain, bases and resources"
    ),
    "forces": ToolEntry(ForceTool, "Forces", "F", "tank", "Place units"),
    "name": ToolEntry(
        NameTool, "Name Areas", "A", "form-textbox", "Name areas by typing and tabbing"
    ),
    "labels": ToolEntry(
        LabelTool, "Labels", "T", "format-text", "Add text, and move names and counters"
    ),
    "underlay": ToolEntry(
        UnderlayTool, "Picture", "U", "image-edit-outline", "Lay a picture under the map"
    ),
    "odds": ToolEntry(
        OddsTool, "Odds", "O", "sword-cross", "Point at an enemy to see the odds of an attack"
    ),
}

MADE_WITH_A_TOOL = {"areas": "draw", "links": "link", "forces": "forces", "labels": "labels"}
"""The collections whose items are made on the map, each with its tool."""
