"""The compact form of a grid's hexes in a file: rows of keys, and lists of hexsides."""

from collections.abc import Mapping

from model.schema.introspection import describe_fields
from model.schema.markers import Brush
from model.schema.record import REQUIRED, Id, Record, field

UNSET = "."
TYPE_JOINER = " + "
END_JOINER = "-"

_PLAIN_FORMS = ("text", "choice", "integer", "switch")


class HexLayer(Record):
    """One field of every hex."""

    key: Mapping[str, str] = field({}, "Key", "Without a key, the rows hold the values themselves.")
    rows: str = field(REQUIRED, "Rows", "A line for each row, and in it a word for each hex.")


class HexRows(Record):
    """What a file has under `hexes`. Hexes are named in it by their printed numbers."""

    layers: Mapping[str, HexLayer] = field({}, "Layers")
    sides: Mapping[str, str] = field({}, "Hexsides", "For each set of link types, where it lies.")
    missing: tuple[str, ...] = field((), "Missing hexes")
    ids: Mapping[str, Id] = field({}, "Ids", "Of the hexes whose id is not their number.")
    order: tuple[str, ...] = field((), "Order", "Of all areas, unless it is the usual one.")


def layer_fields(area_class: type[Record]) -> list[str]:
    """The fields that are stored as rows: whatever is painted, and is a single word."""
    return [
        name
        for name, described in describe_fields(area_class).items()
        if described.type.marker(Brush) and described.type.form in _PLAIN_FORMS
    ]
