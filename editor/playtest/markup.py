"""Lays sections out as HTML, from the templates in `resources/reports`."""

import functools
import re
from pathlib import Path
from typing import Any

import resources

_FIGURE = re.compile(r"[-+−]?[\d.,]+%?")


def rendered(template: str, **values: object) -> str:
    text: str = _templates().get_template(template).render(values)
    return text


@functools.cache
def _templates() -> Any:
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(resources.__file__).parent / "reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["kind"] = lambda block: type(block).__name__
    templates.filters["alignments"] = lambda grid: [
        "right" if all(map(_FIGURE.fullmatch, column)) else "left"
        for column in zip(*(row.cells for row in grid.rows), strict=True)
    ]
    return templates
