"""Reading the tables of facts against which the world boards are checked."""

from pathlib import Path

import yaml

from model.geometry.shapes import pair

WORLD_BOARDS = ("world-1941", "modern-world")


def facts_of(board):
    table = Path(__file__).with_name(f"{board.replace('-', '_')}_facts.yaml")
    return yaml.safe_load(table.read_text("utf-8"))


def id_of(name):
    """A table gives an area by its name, or a sea by its zone number."""
    return f"zone-{name}" if isinstance(name, int) else name.lower().replace(" ", "-")


def printed_links(facts):
    around = {name: land + seas for name, (_, _, land, seas) in facts["territories"].items()}
    return {
        pair(id_of(name), id_of(neighbour))
        for name, neighbours in (around | facts["seas"]).items()
        for neighbour in neighbours
    }
