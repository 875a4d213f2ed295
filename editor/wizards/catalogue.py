"""The wizards that the start screen offers, each with its icon."""

from editor.wizards.wizard import Wizard

WIZARDS: dict[type[Wizard], str] = {}
