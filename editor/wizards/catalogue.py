"""The wizards that the start screen offers, each with its icon."""

from editor.wizards.generated import GeneratedWizard
from editor.wizards.hexes import HexWizard
from editor.wizards.picture import PictureWizard
from editor.wizards.real_world import RealWorldWizard
from editor.wizards.wizard import Wizard

WIZARDS: dict[type[Wizard], str] = {
    RealWorldWizard: "earth",
    GeneratedWizard: "creation",
    HexWizard: "hexagon-multiple-outline",
    PictureWizard: "image-outline",
}
