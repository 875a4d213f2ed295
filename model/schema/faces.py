"""What is printed on counters and tokens, as plain data that any painter can draw."""

from typing import Literal, NamedTuple

Echelon = Literal["", "III", "X", "XX", "XXX", "XXXX", "XXXXX"]
Tone = Literal["good", "neutral", "warning", "bad"]


class Face(NamedTuple):
    """What a counter shows besides its type's symbol and its power's colour."""

    figures: str = ""
    """Along the foot, such as "12-10-6"."""
    echelon: Echelon = ""
    """The size mark over a NATO symbol."""
    caption: str = ""
    """The name of the formation."""
    is_reduced: bool = False
    """It has lost a step or is damaged, and wears a stripe."""
    colour: str = ""
    """In place of its power's, such as that of its nation."""
    status: str = ""
    """A passing state, such as "Out of supply". The counter wears a tab, and its tip says this."""
    is_spent: bool = False
    """It has done what it can for now, and is dimmed."""
    sign: str = "!"
    """The one character on the tab of its status."""
    tone: Tone = "warning"
    """Which colours that tab."""


class Token(NamedTuple):
    """A cube, marker or other small thing that is not a unit."""

    title: str
    """What it is, for the tip and the legend."""
    symbol: str = ""
    """From the set "tokens". Without one, it is a disc that carries the text."""
    power: str | None = None
    """Whose colour it has."""
    text: str = ""
    """A number or a letter or two."""
