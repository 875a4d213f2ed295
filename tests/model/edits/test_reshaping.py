"""Subdividing areas and reshaping borders in a scenario."""

import pytest

from model.adjacency import adjacent_pairs
from model.edits.links import block
from model.edits.reshaping import Reshaping, Subdivision, reshape_borders, subdivide_areas
from model.edits.values import EditError
from model.geometry.borders import borders
from model.geometry.shapes import pair
from tests.model.edits.islands import LAYOUTS, with_flower


def test_pieces_inherit_and_share_the_badge(valley):
    after, ids = subdivide_areas(valley, ["middle"], Subdivision(pieces=5))
    pieces = [after.areas[area_id] for area_id in ids]
    assert [piece.name for piece in pieces] == ["Middle", *(f"Middle {n}" for n in range(1, 5))]
    assert {piece.terrain for piece in pieces} == {"hills"}
    assert sorted(piece.stubbornness for piece in pieces) == [0, 0, 1, 1, 1]
    assert [piece.city for piece in pieces] == ["Midtown", "", "", "", ""]
    assert set(after.regions["shore"].areas) == {"west", "east", *ids}


@pytest.mark.parametrize("seed", range(1, 6))
def test_a_blocked_border_stays_blocked_for_every_piece_along_it(valley, seed):
    settings = Subdivision(pieces=9, seed=seed)
    after, ids = subdivide_areas(block(valley, "west", "middle"), ["middle"], settings)
    along = {pair("west", key) for key in ids} & borders(
        after.shapes, after.map.frame
    ).lengths.keys()
    assert len(along) > 1
    assert sorted(pair(*link.between) for link in after.links.values()) == sorted(along)


@pytest.mark.parametrize(
    ("which", "changed"),
    [
        ("within_the_selection", {"west", "middle"}),
        ("of_the_selection", {"west", "middle", "east", "lake"}),
    ],
)
def test_reshaping_changes_the_chosen_borders_and_no_adjacency(valley, which, changed):
    after = reshape_borders(valley, ["west", "middle"], Reshaping(style="roughen", borders=which))
    assert {key for key in valley.shapes if after.shapes[key] is not valley.shapes[key]} == changed
    assert adjacent_pairs(after) == adjacent_pairs(valley)


def test_the_whole_map_needs_no_selection(valley):
    rough = reshape_borders(valley, [], Reshaping(style="roughen", borders="of_the_whole_map"))
    plain = Reshaping(style="simplify", borders="of_the_whole_map", strength=100)
    assert rough.shapes != valley.shapes == reshape_borders(rough, [], plain).shapes


def test_what_would_do_nothing_says_why(valley):
    hexes, flower = with_flower(valley, LAYOUTS[0])
    for scenario, ids, reason in [
        (valley, [], "Select"),
        (valley, ["west"], "No border changes"),
        (hexes, flower, "Hexes keep their shape"),
    ]:
        with pytest.raises(EditError, match=reason):
            reshape_borders(scenario, ids, Reshaping(style="simplify"))
