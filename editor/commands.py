"""The one table of commands, from which the menus, the toolbar and the shortcuts are made."""

from typing import TYPE_CHECKING

from editor import clipboard, selection_edits, theme
from editor.command import (
    Command,
    always,
    designing,
    for_areas,
    for_items,
    for_listed_item,
    has_map,
    without_boxes,
    without_odds,
)
from editor.command_palette import CommandPalette
from editor.exchange import commands as exchange
from editor.help.about import show_about
from editor.help.manual import open_manual
from editor.keeping.backups import open_backups
from editor.map_commands import MAP_COMMANDS
from editor.odds.calculator import open_calculator
from editor.play.opening import choose_seats
from editor.printing.dialog import PrintDialog
from editor.spreadsheets.commands import TABLE_COMMANDS, holds_cells, paste_table
from editor.tools.catalogue import TOOLS
from editor.variants.commands import VARIANT_COMMANDS

if TYPE_CHECKING:
    from editor.file_commands import FileCommands
    from editor.play.testers import TesterCommands
    from editor.window import MainWindow

_ZOOM_STEP = 1.4


def _saver(window: "MainWindow") -> "FileCommands | TesterCommands":
    return window.play_screen.commands if window.play_screen else window.files


def _paste(window: "MainWindow") -> None:
    if holds_cells():
        paste_table(window)
    else:
        clipboard.paste(window.design.canvas)


def _part(name: str, text: str, icon: str = "") -> Command:
    return Command(text, lambda window: window.design.show_part(name), icon=icon)


def _switch(preference: str, text: str, key: str, icon: str, tip: str = "") -> Command:
    return Command(
        text,
        lambda window: window.toggle(preference),
        (key,),
        icon,
        tip,
        has_map,
        lambda window: window.preferences.switch(preference),
    )


def _theme(choice: str) -> Command:
    return Command(
        f"{theme.CHOICES[choice]} Theme",
        lambda window: window.use_theme(choice),
        enabled=always,
        checked=lambda window: window.preferences.text("theme", "system") == choice,
    )


COMMANDS = {
    "start": Command(
        "&New…",
        lambda window: window.files.close_document(),
        ("Ctrl+N",),
        "file-outline",
        "Close this scenario, and choose a template or another scenario",
        has_map,
    ),
    "open": Command(
        "&Open…",
        lambda window: window.files.choose_and_open(),
        ("Ctrl+O",),
        "folder-open-outline",
        enabled=always,
    ),
    "save": Command(
        "&Save",
        lambda window: _saver(window).save(),
        ("Ctrl+S",),
        "content-save-outline",
        enabled=has_map,
    ),
    "save_as": Command(
        "Save &As…", lambda window: _saver(window).save_as(), ("Ctrl+Shift+S",), enabled=has_map
    ),
    "export": Command(
        "&Export Picture…",
        lambda window: window.files.export_picture(),
        ("Ctrl+E",),
        "image-outline",
        "Save the map as a PNG or SVG picture",
    ),
    "print": Command(
        "&Print and Play…",
        lambda window: PrintDialog(window).open(),
        ("Ctrl+P",),
        "printer-outline",
        "Save a PDF of the board, counters, set-up cards and scenario sheet",
    ),
    "backups": Command(
        "Restore a &Backup…",
        open_backups,
        icon="history",
        tip="Go back to what this file held before one of its saves",
    ),
    "manual": Command(
        "&Manual",
        lambda window: open_manual(window),
        ("F1",),
        "help-circle-outline",
        enabled=always,
    ),
    "tutorial": Command(
        "&Tutorial", lambda window: open_manual(window, "tutorial.md"), enabled=always
    ),
    "about": Command("&About Wartable", show_about, enabled=always),
    "export_map": Command(
        "Export to Another Pro&gram (TripleA)…",
        exchange.export,
        tip="Write the map and its rules for another program to play",
        refusal=exchange.export_refusal,
    ),
    "import_report": Command(
        "&Import Report",
        exchange.show_report,
        tip="What plays, and what is only kept, of the map that this came from",
        refusal=exchange.report_refusal,
    ),
    "quit": Command("&Quit", lambda window: window.close(), ("Ctrl+Q",), enabled=always),
    "undo": Command(
        "&Undo",
        lambda window: window.document.history.undo(),
        ("Ctrl+Z",),
        "undo",
        enabled=lambda window: designing(window) and window.document.history.canUndo(),
    ),
    "redo": Command(
        "&Redo",
        lambda window: window.document.history.redo(),
        ("Ctrl+Shift+Z", "Ctrl+Y"),
        "redo",
        enabled=lambda window: designing(window) and window.document.history.canRedo(),
    ),
    "cut": Command(
        "Cu&t", lambda window: clipboard.cut(window.design.canvas), ("Ctrl+X",), enabled=for_items
    ),
    "copy": Command(
        "&Copy", lambda window: clipboard.copy(window.document), ("Ctrl+C",), enabled=for_items
    ),
    "paste": Command("&Paste", _paste, ("Ctrl+V",)),
    "rename": Command(
        "Re&name", lambda window: window.design.inspector.edit_name(), ("F2",), "rename-box"
    ),
    "duplicate": Command(
        "Dupl&icate",
        lambda window: selection_edits.duplicate(window.document),
        ("Ctrl+D",),
        "content-copy",
        enabled=for_listed_item,
    ),
    "move_up": Command(
        "Mo&ve Up",
        lambda window: selection_edits.move(window.document, -1),
        ("Alt+Up",),
        "arrow-up",
        "Earlier in the list. For powers, the list is the turn order",
        for_listed_item,
    ),
    "move_down": Command(
        "Move Do&wn",
        lambda window: selection_edits.move(window.document, 1),
        ("Alt+Down",),
        "arrow-down",
        "Later in the list. For powers, the list is the turn order",
        for_listed_item,
    ),
    "merge": Command(
        "&Merge Areas",
        lambda window: selection_edits.merge(window.document),
        ("M",),
        "call-merge",
        "Merge the selected areas into the first of them",
        for_areas(2),
    ),
    "region": Command(
        "Make a Re&gion",
        lambda window: window.design.add_item("regions"),
        ("Ctrl+G",),
        "select-group",
        "Give the selected areas a name as a group",
        for_areas(1),
    ),
    "delete": Command(
        "&Delete",
        lambda window: selection_edits.delete(window.document),
        ("Del",),
        "trash-can-outline",
        enabled=for_items,
    ),
    "select_all": Command(
        "&All Areas",
        lambda window: window.document.select_items("areas", window.document.scenario.areas),
        ("Ctrl+A",),
    ),
    "step_back": Command("&Nothing", lambda window: window.step_back(), ("Esc",), enabled=has_map),
    "find": Command("&Find…", lambda window: window.design.find_by_name(), ("Ctrl+F",), "magnify"),
    **MAP_COMMANDS,
    **VARIANT_COMMANDS,
    **TABLE_COMMANDS,
    "zoom_in": Command(
        "Zoom &In",
        lambda window: window.map_view.zoom_by(_ZOOM_STEP),
        ("Ctrl++", "Ctrl+="),
        "magnify-plus-outline",
        enabled=has_map,
    ),
    "zoom_out": Command(
        "Zoom &Out",
        lambda window: window.map_view.zoom_by(1 / _ZOOM_STEP),
        ("Ctrl+-",),
        "magnify-minus-outline",
        enabled=has_map,
    ),
    "fit": Command(
        "&Whole Map",
        lambda window: window.map_view.fit(),
        ("Ctrl+0",),
        "fit-to-screen-outline",
        enabled=has_map,
    ),
    "zoom_to_selection": Command(
        "Zoom to &Selection",
        lambda window: window.design.canvas.zoom_to_selection(),
        ("Z",),
        enabled=for_items,
    ),
    "legend": _switch("legend", "&Legend", "Ctrl+L", "map-legend"),
    "minimap": _switch("minimap", "&Minimap", "Ctrl+M", "picture-in-picture-top-right-outline"),
    "map_alone": _switch("map_alone", "Map &Alone", "F11", "fullscreen", "Hide the panels"),
    "table": Command(
        "&Table",
        lambda window: window.design.toggle_table(),
        ("Ctrl+T",),
        "table",
        "Areas, forces, catalogues and the rules’ own tables, as a spreadsheet",
        checked=lambda window: window.design.shows_table,
    ),
    "palette": Command(
        "Find a &Command…",
        lambda window: CommandPalette(window).show(),
        ("Ctrl+K", "Ctrl+Shift+P"),
        "console-line",
        "Find any command or item by typing",
        always,
    ),
    **{f"{choice}_theme": _theme(choice) for choice in theme.CHOICES},
    "settings": _part("", "&Name and Map Size"),
    "options": _part("options", "Rule &Options"),
    "powers": _part("powers", "Powers and &Turn Order"),
    "units": _part("units", "&Unit Types"),
    "victory": _part("victory", "&Victory", "trophy-outline"),
    "events": _part("events", "&Events"),
    "boxes": Command(
        "Forces O&ff the Map",
        lambda window: window.design.show_boxes(),
        ("Shift+F",),
        "tray-arrow-down",
        "The boxes in which each power keeps forces",
        refusal=without_boxes,
    ),
    "calculator": Command(
        "Odds Ca&lculator…",
        lambda window: open_calculator(window.map_view),
        ("Ctrl+B",),
        "calculator-variant-outline",
        "Work out the exact odds of any battle",
        has_map,
        refusal=without_odds,
    ),
    "play": Command(
        "&Play",
        lambda window: window.start_play(),
        ("F5",),
        "play",
        "Watch bots play the scenario as it is now",
    ),
    "playtest": Command(
        "Play&test",
        lambda window: window.open_lab(),
        ("F6",),
        "flask-outline",
        "Have bots play many games: is the scenario fair, and what should change?",
        enabled=lambda window: window.workspace is not None,
    ),
    "seats": Command(
        "&Choose Seats and Play…",
        lambda window: window.start_play(choose_seats),
        ("Shift+F5",),
        "account-group",
        "Play the scenario yourself, against bots or other people",
    ),
}

SEPARATOR = ""
MENUS = {
    "&File": (
        "start",
        "open",
        SEPARATOR,
        "save",
        "save_as",
        "save_as_variant",
        "pack",
        "backups",
        *(SEPARATOR, "import_table", "import_report", SEPARATOR, "print", "export"),
        *("export_areas", "export_forces", "export_geojson", "export_map"),
        SEPARATOR,
        "quit",
    ),
    "&Edit": (
        *("undo", "redo", SEPARATOR, "cut", "copy", "paste", "paste_table", SEPARATOR),
        *("rename", "duplicate", "move_up", "move_down", SEPARATOR),
        *("merge", "region", "delete"),
    ),
    "Se&lect": ("select_all", "step_back", "find", SEPARATOR),
    "&Tools": tuple(TOOLS),
    "&Map": (
        *("quick_set_up", SEPARATOR, "subdivide", "smooth", "roughen", "simplify", "recut"),
        "invent_names",
        *(SEPARATOR, "resize_grid", "renumber"),
    ),
    "&View": (
        "zoom_in",
        "zoom_out",
        "fit",
        "zoom_to_selection",
        SEPARATOR,
        "legend",
        "minimap",
        "table",
        "map_alone",
        SEPARATOR,
        "system_theme",
        "light_theme",
        "dark_theme",
        SEPARATOR,
        "palette",
    ),
    "&Scenario": (
        "settings",
        "options",
        "powers",
        "units",
        "victory",
        "events",
        "boxes",
        SEPARATOR,
        "calculator",
        "play",
        "seats",
        "playtest",
    ),
    "Va&riant": ("compare", "differences", SEPARATOR, "attach", "apply_to_base", "flatten"),
    "&Help": ("manual", "tutorial", "about"),
}
TOOLBAR = (
    *("start", "open", "save", SEPARATOR, "undo", "redo", SEPARATOR),
    *MENUS["&Tools"],
    *(SEPARATOR, "victory", "quick_set_up", SEPARATOR, "fit", "legend", "table"),
)
LABELLED_ON_THE_TOOLBAR = (
    "select",
    "draw",
    "paint",
    "forces",
    "quick_set_up",
    "playtest",
    "play",
)
CONTEXT_MENU = (
    "rename",
    "cut",
    "copy",
    "paste",
    SEPARATOR,
    "subdivide",
    "merge",
    "region",
    "zoom_to_selection",
    "delete",
)
