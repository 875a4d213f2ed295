"""The one table of commands, from which the menus, the toolbar and the shortcuts are made."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from editor import selection_edits, theme
from editor.command_palette import CommandPalette

if TYPE_CHECKING:
    from editor.window import MainWindow

_ZOOM_STEP = 1.4


def _always(window: "MainWindow") -> bool:
    return True


def _has_map(window: "MainWindow") -> bool:
    return window.workspace is not None


def _designing(window: "MainWindow") -> bool:
    return window.is_designing


@dataclass(frozen=True)
class Command:
    text: str
    run: Callable[["MainWindow"], object]
    keys: tuple[str, ...] = ()
    icon: str = ""
    tip: str = ""
    enabled: Callable[["MainWindow"], bool] = _designing
    checked: Callable[["MainWindow"], bool] | None = None


def _tool(name: str, text: str, key: str, icon: str, tip: str) -> Command:
    return Command(
        text,
        lambda window: window.design.use_tool(name),
        (key,),
        icon,
        tip,
        checked=lambda window: window.design.canvas.tool is window.design.tools[name],
    )


def _part(name: str, text: str, icon: str = "") -> Command:
    return Command(text, lambda window: window.design.show_part(name), icon=icon)


def _switch(preference: str, text: str, key: str, icon: str, tip: str = "") -> Command:
    return Command(
        text,
        lambda window: window.toggle(preference),
        (key,),
        icon,
        tip,
        _has_map,
        lambda window: window.preferences.switch(preference),
    )


def _theme(choice: str) -> Command:
    return Command(
        f"{theme.CHOICES[choice]} Theme",
        lambda window: window.use_theme(choice),
        enabled=_always,
        checked=lambda window: window.preferences.text("theme", "system") == choice,
    )


def _for_listed_item(window: "MainWindow") -> bool:
    return _designing(window) and selection_edits.has_one_listed_item(window.document)


def _for_items(window: "MainWindow") -> bool:
    return _designing(window) and selection_edits.has_items(window.document)


def _for_areas(fewest: int) -> Callable[["MainWindow"], bool]:
    return lambda window: _designing(window) and len(window.document.selected("areas")) >= fewest


COMMANDS = {
    "start": Command(
        "&New…",
        lambda window: window.files.close_document(),
        ("Ctrl+N",),
        "file-outline",
        "Close this scenario, and choose a template or another scenario",
        _has_map,
    ),
    "open": Command(
        "&Open…",
        lambda window: window.files.choose_and_open(),
        ("Ctrl+O",),
        "folder-open-outline",
        enabled=_always,
    ),
    "save": Command(
        "&Save",
        lambda window: window.files.save(),
        ("Ctrl+S",),
        "content-save-outline",
        enabled=_has_map,
    ),
    "save_as": Command(
        "Save &As…", lambda window: window.files.save_as(), ("Ctrl+Shift+S",), enabled=_has_map
    ),
    "export": Command(
        "&Export Picture…",
        lambda window: window.files.export_picture(),
        ("Ctrl+E",),
        "image-outline",
        "Save the map as a PNG or SVG picture",
    ),
    "quit": Command("&Quit", lambda window: window.close(), ("Ctrl+Q",), enabled=_always),
    "undo": Command(
        "&Undo",
        lambda window: window.document.history.undo(),
        ("Ctrl+Z",),
        "undo",
        enabled=lambda window: _designing(window) and window.document.history.canUndo(),
    ),
    "redo": Command(
        "&Redo",
        lambda window: window.document.history.redo(),
        ("Ctrl+Shift+Z", "Ctrl+Y"),
        "redo",
        enabled=lambda window: _designing(window) and window.document.history.canRedo(),
    ),
    "rename": Command(
        "Re&name", lambda window: window.design.inspector.edit_name(), ("F2",), "rename-box"
    ),
    "duplicate": Command(
        "D&uplicate",
        lambda window: selection_edits.duplicate(window.document),
        ("Ctrl+D",),
        "content-copy",
        enabled=_for_listed_item,
    ),
    "move_up": Command(
        "Move U&p",
        lambda window: selection_edits.move(window.document, -1),
        ("Alt+Up",),
        "arrow-up",
        "Earlier in the list. For powers, the list is the turn order",
        _for_listed_item,
    ),
    "move_down": Command(
        "Move Do&wn",
        lambda window: selection_edits.move(window.document, 1),
        ("Alt+Down",),
        "arrow-down",
        "Later in the list. For powers, the list is the turn order",
        _for_listed_item,
    ),
    "merge": Command(
        "&Merge Areas",
        lambda window: selection_edits.merge(window.document),
        ("M",),
        "call-merge",
        "Merge the selected areas into the first of them",
        _for_areas(2),
    ),
    "region": Command(
        "Make a Re&gion",
        lambda window: window.design.add_item("regions"),
        ("Ctrl+G",),
        "select-group",
        "Give the selected areas a name as a group",
        _for_areas(1),
    ),
    "delete": Command(
        "&Delete",
        lambda window: selection_edits.delete(window.document),
        ("Del",),
        "trash-can-outline",
        enabled=_for_items,
    ),
    "select_all": Command(
        "&All Areas",
        lambda window: window.document.select_items("areas", window.document.scenario.areas),
        ("Ctrl+A",),
    ),
    "step_back": Command("&Nothing", lambda window: window.step_back(), ("Esc",), enabled=_has_map),
    "find": Command("&Find…", lambda window: window.design.find_by_name(), ("Ctrl+F",), "magnify"),
    "select": _tool("select", "Select", "V", "cursor-default-outline", "Select, and move forces"),
    "draw": _tool("draw", "Draw", "D", "vector-polygon", "Draw an area by clicks or freehand"),
    "fill": _tool("fill", "Fill", "G", "format-color-fill", "Make empty space into an area"),
    "split": _tool("split", "Split", "S", "content-cut", "Cut areas in two with a line"),
    "vertices": _tool("vertices", "Vertices", "N", "vector-point", "Reshape borders"),
    "link": _tool("link", "Link", "L", "link-variant", "Join areas, or block or type a border"),
    "paint": _tool("paint", "Paint", "B", "brush", "Paint owners, terrain, bases and resources"),
    "forces": _tool("forces", "Forces", "F", "tank", "Place units"),
    "zoom_in": Command(
        "Zoom &In",
        lambda window: window.map_view.zoom_by(_ZOOM_STEP),
        ("Ctrl++", "Ctrl+="),
        "magnify-plus-outline",
        enabled=_has_map,
    ),
    "zoom_out": Command(
        "Zoom &Out",
        lambda window: window.map_view.zoom_by(1 / _ZOOM_STEP),
        ("Ctrl+-",),
        "magnify-minus-outline",
        enabled=_has_map,
    ),
    "fit": Command(
        "&Whole Map",
        lambda window: window.map_view.fit(),
        ("Ctrl+0",),
        "fit-to-screen-outline",
        enabled=_has_map,
    ),
    "zoom_to_selection": Command(
        "Zoom to &Selection",
        lambda window: window.design.canvas.zoom_to_selection(),
        ("Z",),
        enabled=_for_items,
    ),
    "legend": _switch("legend", "&Legend", "Ctrl+L", "map-legend"),
    "map_alone": _switch("map_alone", "Map &Alone", "F11", "fullscreen", "Hide the panels"),
    "table": Command(
        "&Table",
        lambda window: window.design.toggle_table(),
        ("Ctrl+T",),
        "table",
        "Areas and forces as a spreadsheet",
        checked=lambda window: window.design.shows_table,
    ),
    "palette": Command(
        "Find a &Command…",
        lambda window: CommandPalette(window).show(),
        ("Ctrl+K", "Ctrl+Shift+P"),
        "console-line",
        "Find any command or item by typing",
        _always,
    ),
    **{f"{choice}_theme": _theme(choice) for choice in theme.CHOICES},
    "settings": _part("", "&Name and Map Size"),
    "options": _part("options", "Rule &Options"),
    "powers": _part("powers", "Powers and &Turn Order"),
    "units": _part("units", "&Unit Types"),
    "victory": _part("victory", "&Victory", "trophy-outline"),
    "events": _part("events", "&Events"),
    "play": Command(
        "&Play",
        lambda window: window.start_play(),
        ("F5",),
        "play",
        "Watch bots play the scenario as it is now",
    ),
}

SEPARATOR = ""
MENUS = {
    "&File": ("start", "open", SEPARATOR, "save", "save_as", "export", SEPARATOR, "quit"),
    "&Edit": (
        *("undo", "redo", SEPARATOR),
        *("rename", "duplicate", "move_up", "move_down", SEPARATOR),
        *("merge", "region", "delete"),
    ),
    "Se&lect": ("select_all", "step_back", "find", SEPARATOR),
    "&Tools": ("select", "draw", "fill", "split", "vertices", "link", "paint", "forces"),
    "&View": (
        "zoom_in",
        "zoom_out",
        "fit",
        "zoom_to_selection",
        SEPARATOR,
        "legend",
        "table",
        "map_alone",
        SEPARATOR,
        "system_theme",
        "light_theme",
        "dark_theme",
        SEPARATOR,
        "palette",
    ),
    "&Scenario": ("settings", "options", "powers", "units", "victory", "events", SEPARATOR, "play"),
}
TOOLBAR = (
    *("start", "open", "save", SEPARATOR, "undo", "redo", SEPARATOR),
    *MENUS["&Tools"],
    *("victory", SEPARATOR, "fit", "legend", "table", "palette"),
)
LABELLED_ON_THE_TOOLBAR = (*MENUS["&Tools"], "victory", "play")
CONTEXT_MENU = ("rename", "merge", "region", "zoom_to_selection", "delete")
