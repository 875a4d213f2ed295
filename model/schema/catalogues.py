"""The sides and powers of a scenario, and the types of thing that go on its map."""

from typing import Annotated, Literal

from model.schema.ids import SideId
from model.schema.markers import Blank, Picture, Symbol
from model.schema.record import Item, Rgb, field

Element = Literal["land", "sea", "air"]
Pattern = Literal["plain", "hills", "mountains", "forest", "desert", "swamp", "snow", "city"]


class Side(Item):
    noun = "side"


class Illustrated(Item):
    """An item that can have a picture of the designer's own."""

    picture: Annotated[str, Picture()] = field(
        "",
        "Picture",
        "Your own PNG, JPEG or SVG, shown in place of its symbol or pattern, or as a power's flag. "
        "You can also drop a file on this form.",
    )
    tinted: bool = field(
        False, "Tint the picture by owner", "Redraws it in shades of its owner's colour."
    )

    def idle_fields(self) -> tuple[str, ...]:
        return () if self.picture else ("tinted",)


class Power(Illustrated):
    noun = "power"
    side: Annotated[SideId | None, Blank("On its own")] = field(
        None, "Side", "Powers of one side are allies and win together."
    )
    colour: Rgb = field("#8c96a0", "Colour", "Tints its areas and its counters.")


class Terrain(Illustrated):
    noun = "terrain"
    colour: Rgb = field("#cfc9a8", "Colour", "Tints areas of this terrain that nobody owns.")
    pattern: Pattern = field("plain", "Pattern", "Printed over the area, whoever owns it.")


class BaseType(Illustrated):
    noun = "base type"
    symbol: Annotated[str, Symbol("bases")] = field("fort", "Symbol")

    def is_piece(self) -> bool:
        """Whether a base of this type is counted among its owner's forces, as a factory is."""
        return False


class Resource(Illustrated):
    noun = "resource"
    symbol: Annotated[str, Symbol("resources")] = field("ore", "Symbol")
    colour: Rgb = field("#6b5b45", "Colour")


class UnitType(Illustrated):
    noun = "unit type"
    symbol: Annotated[str, Symbol("units")] = field("infantry", "Symbol")
    element: Element = field("land", "Element", "Where it moves and fights.")


class LinkType(Item):
    noun = "link type"
    colour: Rgb = field("#1f5f8b", "Colour")
    style: Literal["gate", "line", "dashes", "arrow", "border"] = field(
        "gate",
        "Drawn as",
        "A gate sits on the border, a border runs along it, and the others cross it.",
    )

    def is_barrier(self) -> bool:
        """Whether areas that have it between them are not adjacent at all."""
        return False
