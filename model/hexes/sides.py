"""Links on hexsides, such as rivers and roads."""

from model.edits.items import unused_id


def side_id(first: str, second: str) -> str:
    """The usual id of the link between two hexes."""
    return unused_id((), f"{first}-{second}")
