"""The rows of the command table for the Tools and Map menus."""

import itertools

from editor.command import Command, designing, for_areas, without_hexes, without_odds
from editor.dialogs import grid, previews
from editor.dialogs.recut import recut
from editor.tools.catalogue import TOOLS, ToolEntry
from editor.tools.quick_setup import QuickSetUpTool
from engine.quick_setup import set_up_refusal
from model.edits.reshaping import Style
from model.schema.scenario import Scenario
from model.starts.invented_names import with_invented_names

_TOOL_REFUSALS = {"hexside": without_hexes, "odds": without_odds}
_NAME_SEEDS = itertools.count()


def _with_other_names(scenario: Scenario) -> Scenario:
    return with_invented_names(scenario, next(_NAME_SEEDS))


def _tool(name: str, tool: ToolEntry) -> Command:
    return Command(
        tool.text,
        lambda window: window.design.use_tool(name),
        (tool.key,),
        tool.icon,
        tool.tip,
        designing,
        lambda window: window.design.canvas.tool is window.design.tools[name],
        _TOOL_REFUSALS.get(name),
    )


def _reshape(style: Style, icon: str) -> Command:
    return Command(
        f"{style.title()} Borders…",
        lambda window: previews.reshape(window.design.canvas, style),
        icon=icon,
        tip="Those of the selected areas, or all",
    )


MAP_COMMANDS = {
    **{name: _tool(name, tool) for name, tool in TOOLS.items()},
    "quick_set_up": Command(
        "&Quick Set-up",
        lambda window: QuickSetUpTool(window.design.canvas).take_up(),
        ("Q",),
        "auto-fix",
        "Give the map powers, forces and a victory rule in one step",
        refusal=set_up_refusal,
    ),
    "subdivide": Command(
        "Su&bdivide…",
        lambda window: previews.subdivide(window.design.canvas),
        icon="view-dashboard-outline",
        tip="Divide each selected area into several",
        enabled=for_areas(1),
    ),
    "invent_names": Command(
        "&Invent Names",
        lambda window: window.document.edit("Invent names", _with_other_names),
        icon="dice-multiple-outline",
        tip="Make up a name for each area that has none. Undo and ask again for others",
    ),
    "smooth": _reshape("smooth", "vector-curve"),
    "roughen": _reshape("roughen", "pulse"),
    "simplify": _reshape("simplify", "vector-polyline"),
    "recut": Command(
        "Recut &Seas…",
        lambda window: recut(window.design.canvas),
        icon="waves-arrow-right",
        tip="Cut the selected seas, or all, into new zones",
    ),
    "resize_grid": Command(
        "Resi&ze the Grid…",
        lambda window: grid.resize_grid(window.document, window),
        icon="crop",
        tip="Add or crop rows and columns of hexes",
        refusal=without_hexes,
    ),
    "renumber": Command(
        "Re&number the Hexes…",
        lambda window: grid.renumber_hexes(window.document, window),
        icon="numeric",
        refusal=without_hexes,
    ),
}
