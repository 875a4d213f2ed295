"""Limits on a scenario's size, checked before the slow part of reading it."""

from collections.abc import Mapping

MAX_AREAS = 60_000
MAX_VERTICES = 2_000_000
MAX_ITEMS = 100_000
"""In any other one section."""


def excess(sections: Mapping[str, object]) -> tuple[str, str] | None:
    """A section that is too large, and why."""
    for name, section in sections.items():
        most = MAX_AREAS if name in ("areas", "shapes") else MAX_ITEMS
        if isinstance(section, dict | list) and len(section) > most:
            return name, f"there are {len(section):,}, and the limit is {most:,}"
    shapes = sections.get("shapes")
    texts = shapes.values() if isinstance(shapes, dict) else ()
    vertices = sum(text.count(",") for text in texts if isinstance(text, str))
    if vertices > MAX_VERTICES:
        return "shapes", f"they have {vertices:,} vertices, and the limit is {MAX_VERTICES:,}"
    return None
