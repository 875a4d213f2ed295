"""One game of a map, whole: its rules, its shapes, its art and what is kept."""

import json
import re
import zlib
from collections.abc import Mapping

import numpy as np

from engine.rulesets.conquest.schema.board import ConquestArea, ConquestLink
from engine.rulesets.conquest.schema.imported import Source
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.triplea import game_xml
from engine.rulesets.conquest.triplea.package import POLYGONS, Package
from engine.rulesets.conquest.triplea.reading import leftovers
from engine.rulesets.conquest.triplea.reading.art import DRAWN_TILES, Art
from engine.rulesets.conquest.triplea.reading.board import read_connections
from engine.rulesets.conquest.triplea.reading.game import Game
from engine.rulesets.conquest.triplea.reading.goals import plain_text
from engine.rulesets.conquest.triplea.reading.outlines import Outlines, shared_outlines
from engine.rulesets.conquest.triplea.reading.rules import read_rules
from engine.rulesets.conquest.triplea.text_files import read_polygons, read_properties
from engine.validation.geometry import SHORTEST_VISIBLE_BORDER
from model.files.errors import FileError
from model.geometry.borders import borders
from model.geometry.shapes import Pair, Shape, pair, to_wkt
from model.progress import Progress
from model.schema.board import SMALLEST_SHEET, Sheet
from model.sentences import counted

MAX_PIXELS = 120_000_000
MAX_TERRITORIES = 30_000
PROPERTIES, MESSAGES, NOTES = "map.properties", "notifications.properties", "notes.html"
TRUE_NAMES = "wartable_names.json"
POINT_FILES = (
    *("centers.txt", "place.txt", "capitols.txt", "vc.txt", "convoy.txt", "blockade.txt"),
    *("kamikaze_place.txt", "name_place.txt", "pu_place.txt", "territory_effects.txt"),
    "comments.txt",
)

_LONG_BORDER = 40
_COLOUR = re.compile("[0-9a-fA-F]{6}")
_PALETTE = ("#cc6677", "#5b8fc7", "#ddaa33", "#44aa99", "#aa4499", "#999933", "#88ccee", "#882255")
_OFF_THE_BOARD = "Off the board"
_RENAMED = ("sides", "powers", "terrains", "bases", "resources", "units", "areas")


def checksum(shape: Shape) -> str:
    return f"{zlib.crc32(to_wkt(shape).encode()):08x}"


def read_scenario(package: Package, file_name: str, progress: Progress) -> ConquestScenario:
    progress(0, "Reading the game")
    content, place = package.game(file_name)
    game = Game(game_xml.parse(content, place), place, {})
    if not 0 < len(game.names["territory"]) <= MAX_TERRITORIES:
        raise FileError(place, f"must have from 1 to {MAX_TERRITORIES:,} territories")
    scenario = read_rules(game, read_properties(package.text(MESSAGES)))
    properties = read_properties(package.text(PROPERTIES))
    progress(0.15, "Reading the outlines")
    connections = read_connections(game)
    scenario = _with_shapes(scenario, game, package, properties, connections, progress)
    leftovers.note_played(game, scenario, len(connections))
    scenario = _with_links(scenario, game, connections)
    scenario = _with_colours(scenario, properties)
    progress(0.85, "Reading the pictures")
    art = Art(game, package, properties)
    scenario = art.added_to(scenario)
    notes = package.notes(file_name)
    files = {
        package.spelling(name): package.text(name)
        for name in sorted(package.files)
        if "/" not in name and (name in POINT_FILES or name.endswith(".properties"))
    }
    used = {POLYGONS, TRUE_NAMES, *map(str.lower, files), *art.read}
    left = [name for name in package.files if name not in used and not name.startswith("games/")]
    leftovers.note_unplayed(game)
    leftovers.note_files_left(game, [] if DRAWN_TILES in properties else left)
    info = (game.xml.all("info") or [game_xml.node("info")])[0]
    for listing in game.xml.all("map"):
        listing[:] = [each for each in listing if each.tag != "connection"]
    scenario = scenario.changed(
        name=package.titles().get(file_name) or info.get("name") or file_name,
        version=info.get("version", ""),
        briefing=plain_text(notes or game.setting("notes")),
        triplea=Source(
            game=game_xml.to_text(game.xml, indent=""),
            files=files | ({NOTES: notes} if notes else {}),
            outlines=" ".join(map(checksum, scenario.shapes.values())),
            report={kind: "\n".join(lines) for kind, lines in game.findings().items()},
        ),
    )
    return _with_true_names(scenario, package)


def _sheet(game: Game, properties: Mapping[str, str], place: str, reach: list[int]) -> Sheet:
    size = []
    for key, usual in zip(("map.width", "map.height"), reach, strict=True):
        text = properties.get(key, "")
        if text and not re.fullmatch(r"[0-9]{1,9}", text):
            raise FileError(place, f"{key} must be a whole number, not “{text[:40]}”")
        if not text:
            game.note("mistake", f"{PROPERTIES} lacks these, so the outlines give the size", key)
        size.append(max(int(text or usual), SMALLEST_SHEET))
    width, height = size
    if width * height > MAX_PIXELS or max(size) > MAX_PIXELS // 1000:
        limit = f"{MAX_PIXELS // 1_000_000} million pixels"
        raise FileError(place, f"the map is {width:,} × {height:,}, past the limit of {limit}")
    return Sheet(width=width, height=height).changed(
        wrap_x=properties.get("map.scrollWrapX", "true").lower() == "true",
        wrap_y=properties.get("map.scrollWrapY", "false").lower() == "true",
    )


def _with_shapes(
    scenario: ConquestScenario,
    game: Game,
    package: Package,
    properties: Mapping[str, str],
    connections: set[Pair],
    progress: Progress,
) -> ConquestScenario:
    place = package.place(POLYGONS)
    listed = read_polygons(package.text(POLYGONS), place)
    for element in game.xml.all("map/territory"):
        name = element.get("name", "")
        if not any(len(ring) > 2 for ring in listed.get(name, ())):
            raise FileError(
                place, f"has no outline for “{name}” ({game.place}, line {element.line})"
            )
    polygons = {name: listed.pop(name) for name in game.names["territory"]}
    if listed:
        game.note("left_out", "Outlines that this game does not use", *listed)
    corners = np.concatenate([ring for rings in polygons.values() for ring in rings])
    sheet = _sheet(
        game, properties, package.place(PROPERTIES), corners.max(axis=0).astype(int).tolist()
    )
    outlines = shared_outlines(polygons, game.seas, sheet.frame, progress)
    if lost := [name for name in polygons if name not in outlines.shapes]:
        raise FileError(place, f"the outline of “{lost[0]}” lies off the map or under another")
    _note_outlines(game, outlines, connections)
    areas = dict(scenario.areas)
    shapes = {game.id("areas", name): shape for name, shape in outlines.shapes.items()}
    if outlines.blank:
        key = game.id("areas", f"{_OFF_THE_BOARD}\n")
        areas[key], shapes[key] = ConquestArea(scenery=True), outlines.blank
        game.note("changed", "Ground that belongs to no territory became scenery")
    return scenario.changed(map=sheet, areas=areas, shapes=shapes)


def _note_outlines(game: Game, outlines: Outlines, connections: set[Pair]) -> None:
    if outlines.had_gaps:
        sentence = "The lines between territories were closed, so that neighbours share a border"
        game.note("changed", f"{sentence}, and islands were cut out of their seas")
    if outlines.mended:
        game.note("changed", "Outlines that crossed themselves were mended", *outlines.mended)
    for upper, lower, is_twin in outlines.covers:
        if is_twin:
            sentence = f"{lower} has an outline that covers {upper}. {upper} was given that ground"
            game.note("mistake", sentence)
        elif pair(game.id("areas", upper), game.id("areas", lower)) not in connections:
            game.note("mistake", f"{lower} covers part of {upper}, and they are not connected")
    if outlines.buried:
        game.note("mistake", "Nothing of these showed, so each became a dot", *outlines.buried)


def _with_links(scenario: ConquestScenario, game: Game, connections: set[Pair]) -> ConquestScenario:
    """The connections hold exactly, as exceptions wherever the shapes say otherwise."""
    areas = scenario.playable_areas()
    drawn = borders(scenario.shapes, scenario.map.frame).lengths
    lengths = {ends: length for ends, length in drawn.items() if areas.keys() >= {*ends}}
    links = {
        key: link.changed(kind="border") if link.between in lengths else link
        for key, link in scenario.links.items()
    }
    canals = {link.between for link in links.values()}
    kinds = dict.fromkeys(connections - lengths.keys(), "added")
    for ends, length in lengths.items():
        if ends not in connections:
            kinds[ends] = "blocked"
        elif length < SHORTEST_VISIBLE_BORDER:
            kinds[ends] = "border"
    for ends in sorted(kinds.keys() - canals):
        links[game.id("links", "\n".join(ends))] = ConquestLink(between=ends).changed(
            kind=kinds[ends]
        )
    blocked = [ends for ends, kind in kinds.items() if kind == "blocked"]
    connected = {end for ends in connections for end in ends}
    if apart := [area.name for key, area in areas.items() if key not in connected]:
        game.note("mistake", "These territories have no connection at all", *apart)
    for ends in sorted(
        (ends for ends in blocked if connected >= {*ends}), key=lambda ends: -lengths[ends]
    ):
        first, second = (scenario.areas[key] for key in ends)
        if lengths[ends] >= _LONG_BORDER and not (first.neutral or second.neutral):
            sentence = "share a border of {:,} pixels, but are not connected"
            game.note(
                "mistake", f"{first.name} and {second.name} {sentence.format(round(lengths[ends]))}"
            )
    if added := sum(kind == "added" for kind in kinds.values()):
        game.note("played", f"{counted(added, 'connection')} between territories that do not touch")
    if blocked:
        game.note("played", f"{counted(len(blocked), 'border')} without a connection, as blocked")
    return scenario.changed(links=links)


def _with_colours(scenario: ConquestScenario, properties: Mapping[str, str]) -> ConquestScenario:
    powers = {}
    for place, (key, power) in enumerate(scenario.powers.items()):
        given = properties.get(f"color.{power.imported_as}", "").lower()
        colour = f"#{given}" if _COLOUR.fullmatch(given) else _PALETTE[place % len(_PALETTE)]
        powers[key] = power.changed(colour=colour)
    return scenario.changed(powers=powers)


def _with_true_names(scenario: ConquestScenario, package: Package) -> ConquestScenario:
    """An export notes the names that TripleA could not hold."""
    if not (text := package.text(TRUE_NAMES)):
        return scenario
    try:
        true = json.loads(text)["names"]
        return scenario.changed(
            **{
                collection: {
                    key: item.changed(name=true.get(collection, {}).get(item.name, item.name))
                    for key, item in scenario.collection(collection).items()
                }
                for collection in _RENAMED
            }
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        cause = "is damaged. Delete it to import the names as TripleA has them"
        raise FileError(package.place(TRUE_NAMES), cause) from None
