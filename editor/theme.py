"""The window's colours, icons and style sheet, light or dark."""

from dataclasses import dataclass

import qtawesome
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from editor.drawing.fonts import load_fonts


@dataclass(frozen=True)
class Theme:
    window: str
    base: str
    text: str
    muted: str
    line: str
    accent: str
    accent_wash: str
    error: str
    warning: str


LIGHT = Theme(
    window="#f3f2ef",
    base="#ffffff",
    text="#23272e",
    muted="#666d77",
    line="#d5d3cd",
    accent="#1f66b3",
    accent_wash="#dce9f7",
    error="#c62f2f",
    warning="#c27400",
)
DARK = Theme(
    window="#292c31",
    base="#1f2226",
    text="#e3e5e8",
    muted="#9aa1ab",
    line="#41454c",
    accent="#5a9fe8",
    accent_wash="#2b4360",
    error="#f07171",
    warning="#eaa93d",
)

_FONT_PIXELS = 13
_STYLE_SHEET = """
QToolBar {{ border: none; border-bottom: 1px solid {line}; spacing: 2px; padding: 3px 6px; }}
QToolBar::separator {{ background: {line}; width: 1px; margin: 5px 6px; }}
QToolButton {{ border: 1px solid transparent; border-radius: 5px; padding: 3px; }}
QToolButton:hover, QToolButton:focus {{ border-color: {line}; background: {base}; }}
QToolButton:checked, QToolButton:pressed {{ border-color: {accent}; background: {accent_wash}; }}
QToolButton::menu-indicator {{ image: none; }}
QToolButton[role="chip"] {{ border-color: {line}; background: {base}; padding: 3px 5px; }}
QToolButton[role="chip"]:hover, QToolButton[role="chip"]:focus {{ border-color: {accent}; }}
QToolButton[role="chip"]:checked {{ border-color: {accent}; background: {accent_wash}; }}
QToolButton[role="link"] {{ color: {accent}; }}
QToolButton[role="primary"] {{
    background: {accent}; color: {base}; font-weight: bold; padding: 4px 12px 4px 8px;
}}
QToolButton[role="primary"]:disabled {{ background: {line}; color: {muted}; }}
QLabel[role="title"] {{ font-size: 16px; font-weight: bold; }}
QLabel[role="banner"] {{ font-size: 32px; font-weight: bold; }}
QLabel[role="name"] {{ font-weight: bold; }}
QLabel[role="heading"] {{
    color: {muted}; font-weight: bold; padding-top: 6px; qproperty-indent: 0;
}}
QLabel[role="muted"] {{ color: {muted}; }}
QLabel[role="sentence"] {{ background: {accent_wash}; border-radius: 6px; padding: 8px; }}
QLabel[role="notice"] {{
    background: #2b2f36; color: white; border-radius: 7px; padding: 9px 14px;
}}
QFrame[role="card"] {{ border: 1px solid {line}; border-radius: 6px; }}
QFrame[role="foot"] {{ border: none; border-top: 1px solid {line}; }}
QFrame[role="bar"] {{ border: none; border-bottom: 1px solid {line}; }}
QPushButton[role="tile"] {{ border: 1px solid {line}; border-radius: 8px; background: {base}; }}
QPushButton[role="tile"]:hover, QPushButton[role="tile"]:focus {{ border: 2px solid {accent}; }}
QTreeView, QTableView, QTextBrowser, QScrollArea {{ border: none; }}
QTreeView::item {{ padding: 2px 0; }}
QHeaderView::section {{
    background: {base}; color: {muted}; border: none; border-bottom: 1px solid {line};
    padding: 3px 6px;
}}
QSplitter::handle {{ background: {line}; }}
QTabWidget::pane {{ border: none; border-top: 1px solid {line}; }}
QTabBar::tab {{ padding: 8px 10px; border-bottom: 2px solid transparent; color: {muted}; }}
QTabBar::tab:selected {{ border-bottom-color: {accent}; color: {text}; }}
QToolTip {{ background: {base}; color: {text}; border: 1px solid {line}; padding: 3px; }}
QCheckBox::indicator:unchecked {{
    background: {base}; border: 1px solid {muted}; border-radius: 2px; width: 12px; height: 12px;
}}
QStatusBar {{ border-top: 1px solid {line}; }}
QStatusBar::item {{ border: none; }}
"""


CHOICES = {"system": "Desktop’s", "light": "Light", "dark": "Dark"}

_THEME_PROPERTY = "is_dark"
# Icons read these each time that they are drawn, so changing them recolours every icon.
_INKS = {role: QColor(colour) for role, colour in vars(LIGHT).items()}


def current() -> Theme:
    application = QGuiApplication.instance()
    return DARK if application and application.property(_THEME_PROPERTY) else LIGHT


def icon(name: str, colour: str | None = None) -> QIcon:
    """One of the Material Design icons. A colour of the theme follows the theme from then on."""
    roles = {value: role for role, value in vars(current()).items()}
    ink = _INKS[roles[colour]] if colour and colour in roles else colour or _INKS["text"]
    drawn: QIcon = qtawesome.icon(f"mdi6.{name}", color=ink, color_disabled=_INKS["line"])
    return drawn


def apply_theme(application: QApplication, choice: str = "system") -> None:
    is_desktop_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    is_dark = choice == "dark" or (choice != "light" and is_desktop_dark)
    application.setProperty(_THEME_PROPERTY, is_dark)
    theme = current()
    for role, colour in vars(theme).items():
        _INKS[role].setRgb(QColor(colour).rgb())
    if not application.styleSheet():
        application.setStyle("Fusion")
        font = QFont(load_fonts())
        font.setPixelSize(_FONT_PIXELS)
        application.setFont(font)
    application.setPalette(_palette(theme))
    application.setStyleSheet(_STYLE_SHEET.format(**vars(theme)))


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.window), QColor(theme.window))
    colours = {
        theme.base: (role.Base, role.ToolTipBase),
        theme.text: (role.WindowText, role.Text, role.ButtonText, role.HighlightedText),
        theme.muted: (role.PlaceholderText,),
        theme.accent: (role.Link, role.Accent),
        theme.accent_wash: (role.Highlight,),
    }
    for colour, roles in colours.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    faded = QColor(theme.muted)
    faded.setAlphaF(0.6)
    for each in colours[theme.text]:
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return palette
