"""What a scenario remembers of the TripleA map that it came from."""

from collections.abc import Mapping
from typing import Annotated

from engine.exchange import Kind
from model.schema.markers import Hidden
from model.schema.record import Record, field


class Traceable(Record):
    imported_as: Annotated[str, Hidden()] = field(
        "", "Imported as", "Its name in the imported game, by which kept data still refers to it."
    )


class Source(Record):
    """Play never reads it. An export starts from it, and changes what has been edited."""

    game: str = field("", "Game XML", "Without its connections, which the map holds.")
    files: Mapping[str, str] = field({}, "The map's text files")
    outlines: str = field("", "Outlines", "A checksum of each imported shape.")
    report: Mapping[Kind, str] = field({}, "Import report", "One finding to a line.")
