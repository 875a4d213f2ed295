"""Tells an area's own name from the one that it was made with."""

import re

from model.schema.board import Area

_DEFAULT_NAME = re.compile(r"((Area|Sea) \d+)?")


def has_own_name(area: Area) -> bool:
    return not _DEFAULT_NAME.fullmatch(area.name)
