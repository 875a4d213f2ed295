"""What to print and how large. It needs no Qt, so that the command line can check it at once."""

from typing import Literal, NamedTuple, get_args

Part = Literal["sheet", "cards", "counters", "board"]
Paper = Literal["a4", "letter"]

PARTS: tuple[Part, ...] = get_args(Part)
PAPERS: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
"""In millimetres, as every length in printing is."""

USUAL_HEX = 19.0
HEX_SIZES, BOARD_WIDTHS, COUNTER_SIZES, SPARES = (5, 100), (100, 5000), (8, 40), (0, 50)


class PrintSettings(NamedTuple):
    parts: tuple[Part, ...] = PARTS
    paper: Paper = "a4"
    is_poster: bool = False
    """The board is one page of its own size, and is not tiled."""
    hex_size: float = USUAL_HEX
    """From side to side."""
    board_width: float | None = None
    """Of a map without hexes. By default, wide enough for its names to be read."""
    counter_size: float = 15
    spares: int = 2
    """Further counters of each type, for each power."""
    shows_set_up: bool = False
