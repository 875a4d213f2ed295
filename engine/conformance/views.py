"""Whatever a ruleset shows must be something that the editor can draw."""

import functools
import re
from collections.abc import Mapping
from pathlib import Path

import resources
from engine.conformance.findings import require
from engine.overlay import Shading
from engine.play.view import AreaView, Panel, Piece, View
from model.schema.faces import Token
from model.schema.scenario import Scenario


@functools.cache
def _token_symbols() -> set[str]:
    return {"", *(file.stem for file in Path(*resources.__path__).glob("symbols/tokens/*"))}


def check_picture(scenario: Scenario, picture: Piece | Token) -> None:
    require(picture.power in (None, *scenario.powers), "an unknown power is shown", picture)
    if isinstance(picture, Piece):
        require(picture.unit in scenario.units, "an unknown unit type is shown", picture)
        require(picture.number > 0, "a counter has no units", picture)
    else:
        require(picture.title, "a token has no title", picture)
        require(picture.symbol in _token_symbols(), "a token has an unknown symbol", picture)


def check_panel(scenario: Scenario, panel: Panel) -> None:
    require(panel.title, "a panel has no title", panel)
    for row in panel.rows:
        texts = (row.label, row.tip, *row.cells)
        require(all(isinstance(text, str) for text in texts), "a panel's cell is not text", row)
        fits = not panel.columns or len(row.cells) <= len(panel.columns)
        require(fits, "a row has more cells than its panel has columns", row)
        require(row.power in (None, *scenario.powers), "an unknown power is shown", row)
        for token in row.tokens:
            check_picture(scenario, token)
        for piece in row.pieces:
            check_picture(scenario, piece)


def check_areas(scenario: Scenario, areas: Mapping[str, AreaView]) -> None:
    missing, unknown = scenario.playable_areas().keys() - areas, areas.keys() - scenario.areas
    require(not missing, "the view leaves out areas", missing)
    require(not unknown, "the view has unknown areas", unknown)
    for shown in areas.values():
        for token in shown.tokens:
            check_picture(scenario, token)
        for piece in shown.pieces:
            check_picture(scenario, piece)
    forces = forces_in(areas)
    require(len(set(forces)) == len(forces), "two counters stand for one force")


def forces_in(areas: Mapping[str, AreaView]) -> list[str]:
    return [piece.force for shown in areas.values() for piece in shown.pieces if piece.force]


def check_view(scenario: Scenario, view: View) -> None:
    check_areas(scenario, view.areas)
    require(view.cards.keys() <= scenario.regions.keys(), "a card is for no region")
    for panel in (*view.panels.values(), *view.cards.values()):
        check_panel(scenario, panel)
    for power, row in view.tracks.rows.items():
        require(power in scenario.powers, "the tracks have an unknown power", power)
        require(len(row) == len(view.tracks.columns), "a track's row does not fit its columns", row)


def check_shading(scenario: Scenario, shading: Shading) -> None:
    for area, shade in shading.items():
        require(area in scenario.areas, "an overlay shades an unknown area", area)
        is_sound = shade.title and re.fullmatch("#[0-9a-fA-F]{6}", shade.colour)
        require(is_sound, "a shade needs a title and a colour written #rrggbb", shade)
