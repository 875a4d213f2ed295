"""Hex maps for tests."""

import pytest

from engine import library
from engine.validation.run import validate
from model.edits.areas import blank_map
from model.files.scenario_file import from_text, to_text
from model.hexes.index import hex_index
from model.schema.grid import Numbering
from model.starts.hex_grid import HexLayout, hex_map
from tests.bare_maps import NOT_SET_UP

LAYOUTS = [
    HexLayout(orientation=orientation, stagger=stagger)
    for orientation in ("flat_top", "pointy_top")
    for stagger in ("second_shifted", "first_shifted")
]
in_every_layout = pytest.mark.parametrize(
    "layout", LAYOUTS, ids=lambda layout: f"{layout.orientation}-{layout.stagger}"
)
TEMPLATE = blank_map(library.load(library.templates()["classic"]))
FROM_ZERO = Numbering(first_column=0, first_row=0)


def grid_map(columns=8, rows=7, layout=LAYOUTS[0], size=47.37, grounds=None):
    return hex_map(TEMPLATE, "Test", layout.grid(columns, rows, size), grounds)


def parsed(text):
    return from_text(text, "test.yaml", lambda _: type(TEMPLATE))


def assert_round_trips(scenario):
    text = to_text(scenario)
    loaded = parsed(text)
    assert loaded == scenario
    assert list(loaded.areas) == list(scenario.areas)
    assert to_text(loaded) == text


def map_problems(scenario):
    """Leaves out what only setting up the powers would mend."""
    return [problem.message for problem in validate(scenario) if problem.code not in NOT_SET_UP]


def sides_with(scenario, link_type):
    cells = hex_index(scenario).cells
    links = (link for link in scenario.links.values() if link_type in link.types)
    return {tuple(sorted(cells[end] for end in link.between)) for link in links}


def ends_of(lattice, sides):
    return [{*lattice.corners(first)} & {*lattice.corners(second)} for first, second in sides]


def groups(edges):
    """The sets of ends that these edges join together."""
    found = []
    for edge in edges:
        touched = [group for group in found if group & {*edge}]
        found = [group for group in found if group not in touched] + [{*edge}.union(*touched)]
    return found
