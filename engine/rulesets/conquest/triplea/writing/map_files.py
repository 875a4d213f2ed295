"""Everything in an export but the game: outlines, points, properties and pictures."""

import io
import json
from collections.abc import Iterator

import numpy as np
import shapely
import yaml
from PIL import Image, ImageDraw
from shapely import Polygon

from engine.exchange import Artist
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.rulesets.conquest.triplea import text_files
from engine.rulesets.conquest.triplea.package import POLYGONS
from engine.rulesets.conquest.triplea.reading.art import DRAWN_PIECES, DRAWN_TILES, TILE
from engine.rulesets.conquest.triplea.reading.scenario import (
    MESSAGES,
    NOTES,
    POINT_FILES,
    PROPERTIES,
    TRUE_NAMES,
    checksum,
)
from engine.rulesets.conquest.triplea.text_files import points_text
from engine.rulesets.conquest.triplea.writing.game import GameWriter
from engine.rulesets.conquest.triplea.writing.names import is_file_name
from engine.rulesets.conquest.triplea.writing.set_up import offers_of
from model.files.images import underlay_content
from model.geometry.pieces import polygons_of
from model.geometry.segments import Coordinates
from model.geometry.shapes import Shape
from model.progress import Progress

_COUNTER = 48
_MOST_PLACES = 12
_MINIMAP_WIDTH = 240
_LONGEST_MAP_NAME = 70
_PALETTE = {
    "scenery": (214, 212, 204),
    "sea": (181, 208, 222),
    "land": (221, 211, 180),
    "line": (70, 70, 66),
}
_INKS = {name: index for index, name in enumerate(_PALETTE)}
_FLAG_SIZES = {"": 32, "_small": 14, "_large": 48, "_fade": 32}
_TECHNOLOGY_ENDINGS = {
    "fighter": ("_lr", "_jp", "_lr_jp"),
    "bomber": ("_lr", "_hb", "_lr_hb"),
    "submarine": ("_ss",),
    "aaGun": ("_r", "_rockets", "_rockets_r"),
    "factory": ("_it", "_it_hit"),
}
"""TripleA asks for pictures of these standard types under other names once they are improved."""


def map_files(
    writer: GameWriter, name: str, artist: Artist, progress: Progress
) -> dict[str, bytes]:
    scenario, map_name = writer.scenario, name[:_LONGEST_MAP_NAME]
    progress(0.2, "Writing the outlines")
    texts = {
        key: text for key, text in writer.kept_files.items() if key.lower().endswith(".properties")
    }
    texts = {
        key: text for key, text in texts.items() if key.lower() != PROPERTIES and is_file_name(key)
    }
    texts |= {POLYGONS: _polygons(writer), PROPERTIES: _properties(writer), **_point_files(writer)}
    if writer.draft.messages:
        added = text_files.properties_text(writer.draft.messages)
        texts[MESSAGES] = f"{writer.kept_file(MESSAGES)}\n{added}"
    texts["games/game.xml"] = writer.text(map_name)
    texts[f"games/game.{NOTES}"] = writer.notes()
    if renamings := writer.naming.renamings:
        true: dict[str, dict[str, str]] = {}
        for each in renamings:
            true.setdefault(each.collection, {})[each.offered] = each.name
        texts[TRUE_NAMES] = json.dumps({"format": 1, "names": true}, indent=1)
    files = {path: text.encode("utf-8", "replace") for path, text in texts.items()}
    progress(0.35, "Drawing the counters")
    files |= dict(_pieces(writer, artist))
    files |= dict(_tiles(scenario, progress))
    listing = {
        "map_name": map_name,
        "games": [{"game_name": scenario.name, "file_name": "game.xml"}],
    }
    return {
        "map.yml": yaml.safe_dump(listing, sort_keys=False, allow_unicode=True).encode(),
        **{f"map/{path}": content for path, content in files.items()},
    }


def _polygons(writer: GameWriter) -> str:
    scenario, names = writer.scenario, writer.naming.all("areas")
    parts = [part for key in names for part in polygons_of(scenario.shapes[key])]
    tree, sizes = shapely.STRtree(shapely.point_on_surface(parts)), shapely.area(parts)

    def is_filled(hole: Polygon) -> bool:
        return bool(sizes[tree.query(hole, "contains")].sum() > hole.area - 1)

    records = {}
    for key, name in names.items():
        rings = []
        for part in polygons_of(scenario.shapes[key]):
            # Islands simply lie on their sea. Any other hole is reached through a slit.
            holes = [Polygon(ring) for ring in part.interiors]
            is_sea = scenario.areas[key].kind == "sea"
            ring = _corners(part)
            for hole in (hole for hole in holes if not (is_sea and is_filled(hole))):
                ring = _with_slit(ring, _corners(hole))
            rings += [ring] if len(ring) > 2 else []
        records[name] = " ".join(
            f"< {points_text(ring.tolist())} >" for ring in rings or [_speck(scenario.shapes[key])]
        )
    return text_files.records_text(records)


def _corners(polygon: Polygon) -> Coordinates:
    corners = shapely.get_coordinates(polygon.exterior).round()
    kept: Coordinates = corners[1:][np.diff(corners, axis=0).any(axis=1)]
    return kept


def _speck(shape: Shape) -> Coordinates:
    return _corners(shapely.box(*shape.buffer(1).bounds))


def _with_slit(ring: Coordinates, hole: Coordinates) -> Coordinates:
    if len(hole) < 3:
        return ring
    tree = shapely.STRtree(np.asarray(shapely.points(ring)))
    (inner, outer), distances = tree.query_nearest(shapely.points(hole), return_distance=True)
    start, end = outer[distances.argmin()], inner[distances.argmin()]
    return np.concatenate([ring[: start + 1], hole[end:], hole[: end + 1], ring[start:]])


def _point_files(writer: GameWriter) -> dict[str, str]:
    """The kept points of an area hold for as long as its shape is the imported one."""
    scenario, names = writer.scenario, writer.naming.all("areas")
    imported = set(scenario.triplea.outlines.split()) if scenario.triplea else set()
    old_names = {
        name: scenario.areas[key].imported_as
        for key, name in names.items()
        if checksum(scenario.shapes[key]) in imported
    }
    files = {}
    for file in POINT_FILES:
        kept = text_files.read_records(writer.kept_file(file))
        files[file] = {name: kept[old] for name, old in old_names.items() if kept.get(old)}
    for key, name in names.items():
        if name not in files["centers.txt"] or name not in files["place.txt"]:
            centre, places = _spots(scenario.shapes[key], scenario.areas[key].counters_at)
            files["centers.txt"].setdefault(name, points_text([centre]))
            files["place.txt"].setdefault(name, points_text(places))
    return {file: text_files.records_text(records) for file, records in files.items() if records}


def _spots(shape: Shape, wish: tuple[float, float] | None) -> tuple[Coordinates, Coordinates]:
    """The centre, and the top left corners of places for counters below it, nearest first."""
    roomiest = shapely.get_coordinates(shapely.maximum_inscribed_circle(shape, 1))[0]
    centre = roomiest if wish is None else np.array(wish)
    reach = np.arange(-3, 4) * _COUNTER
    middles = centre + np.stack(np.meshgrid(reach, reach), axis=-1).reshape(-1, 2)
    middles = middles[np.argsort(np.hypot(*(middles - centre).T), kind="stable")]
    fits = shapely.intersects_xy(shape.buffer(-_COUNTER / 3), middles)
    fits[0] = True
    return centre, (middles[fits][:_MOST_PLACES] - _COUNTER / 2).clip(0)


def _properties(writer: GameWriter) -> str:
    scenario, naming = writer.scenario, writer.naming
    players = {f"color.{name}" for name in writer.heirs["player"]}
    kept = text_files.read_properties(writer.kept_file(PROPERTIES))
    properties = {key: value for key, value in kept.items() if key not in players}
    properties |= {
        f"color.{name}": scenario.powers[key].colour[1:]
        for key, name in naming.all("powers").items()
    }
    properties.setdefault("color.Neutral", "ddd3b4")
    drawn = [
        name
        for collection in ("powers", "units", "bases")
        for key, name in naming.all(collection).items()
        if not getattr(scenario.collection(collection)[key], "picture", "")
    ]
    sheet = scenario.map
    own = {
        "map.width": sheet.width,
        "map.height": sheet.height,
        "map.scrollWrapX": sheet.wrap_x,
        "map.scrollWrapY": sheet.wrap_y,
        "map.hasRelief": False,
        DRAWN_TILES: _art_of(scenario) is None,
    }
    if _art_of(scenario) is None:
        own["map.showTerritoryNames"] = True
    properties |= {key: str(value).lower() for key, value in own.items()}
    return text_files.properties_text(properties | {DRAWN_PIECES: ":".join(drawn)})


def _pieces(writer: GameWriter, artist: Artist) -> Iterator[tuple[str, bytes]]:
    """A picture of each type for every player that can come to have it."""
    scenario, naming = writer.scenario, writer.naming
    kinds = {
        name: (each, key) for each in ("units", "bases") for key, name in naming.all(each).items()
    }
    captured = {
        name
        for name, (each, key) in kinds.items()
        if each == "bases" or not scenario.units[key].fights
    }
    for power, player in (*naming.all("powers").items(), (None, "Neutral")):
        placed = {
            naming("units", force.unit)
            for force in scenario.forces.values()
            if force.power == power
        }
        bought = offers_of(scenario, power, naming) if power else {}
        had = captured | placed | bought.keys() | _granted(writer, player)
        for name in (name for name in kinds if name in had):
            picture = artist(*kinds[name], power)
            for ending in ("", "_hit", "_disabled", *_TECHNOLOGY_ENDINGS.get(name, ())):
                is_needed = (
                    ending not in ("_hit", "_disabled")
                    or name in captured
                    or (ending == "_hit" and scenario.units[kinds[name][1]].hits > 1)
                )
                if is_needed:
                    yield f"units/{player}/{name}{ending}.png", picture
        if power:
            flag = Image.open(io.BytesIO(artist("powers", power, power)))
            for ending, size in _FLAG_SIZES.items():
                yield f"flags/{player}{ending}.png", _saved(flag.resize((size, size)), "PNG")


def _granted(writer: GameWriter, player: str) -> set[str]:
    """Whatever the player's own attachments name, and what the rules that they name make."""
    xml = writer.draft.xml
    own = (each for each in xml.all("attachmentList/attachment") if each.get("attachTo") == player)
    words = {word for each in own for option in each for word in option.get("value", "").split(":")}
    lists = (each for each in xml.all("production/productionFrontier") if each.get("name") in words)
    words |= {entry.get("name", "") for each in lists for entry in each}
    rules = (each for each in xml.all("production/productionRule") if each.get("name") in words)
    return words | {each.get("resourceOrUnit", "") for rule in rules for each in rule}


def _art_of(scenario: ConquestScenario) -> bytes | None:
    is_art = scenario.underlay and scenario.underlay.use == "final_art"
    return underlay_content(scenario) if is_art else None


def _tiles(scenario: ConquestScenario, progress: Progress) -> Iterator[tuple[str, bytes]]:
    board, (width, height) = _board(scenario), (scenario.map.width, scenario.map.height)
    for left in range(0, width, TILE):
        progress(0.5 + 0.45 * left / width, "Drawing the tiles")
        for top in range(0, height, TILE):
            tile = board.crop((left, top, min(left + TILE, width), min(top + TILE, height)))
            yield f"baseTiles/{left // TILE}_{top // TILE}.png", _saved(tile, "PNG")
    size = (_MINIMAP_WIDTH, max(1, round(_MINIMAP_WIDTH * height / width)))
    rough = board.resize((4 * size[0], 4 * size[1]), Image.Resampling.NEAREST).convert("RGB")
    yield "smallMap.jpeg", _saved(rough.reduce(4), "JPEG")


def _board(scenario: ConquestScenario) -> Image.Image:
    board = Image.new("P", (scenario.map.width, scenario.map.height), _INKS["scenery"])
    board.putpalette([level for colour in _PALETTE.values() for level in colour])
    pen = ImageDraw.Draw(board)
    rings = [
        (Polygon(ring).area, place == 0, "scenery" if place or area.scenery else area.kind, ring)
        for key, area in scenario.areas.items()
        if key in scenario.shapes
        for part in polygons_of(scenario.shapes[key])
        for place, ring in enumerate([part.exterior, *part.interiors])
    ]
    for *_, ink, ring in sorted(rings, key=lambda each: (-round(each[0]), each[1])):
        pen.polygon(shapely.get_coordinates(ring).ravel().tolist(), _INKS[ink])
    for *_, ring in rings:
        pen.line(shapely.get_coordinates(ring).ravel().tolist(), _INKS["line"])
    art, under = _art_of(scenario), scenario.underlay
    if art is None or under is None:
        return board
    # Only what lies on the sheet is scaled, as the picture may be stretched far beyond it.
    left, top = max(0, round(under.left)), max(0, round(under.top))
    right = min(board.width, int(under.left + under.width))
    bottom = min(board.height, int(under.top + under.height))
    try:
        picture = Image.open(io.BytesIO(art)).convert("RGBA")
        shares = (np.array([(left, top), (right, bottom)]) - (under.left, under.top)) / (
            under.width,
            under.height,
        )
        part = (shares.clip(0, 1) * picture.size).ravel().tolist()
        picture = picture.resize((right - left, bottom - top), box=tuple(part))
    except (OSError, ValueError, Image.DecompressionBombError):
        return board
    board = board.convert("RGB")
    board.paste(picture, (left, top), picture)
    return board


def _saved(image: Image.Image, kind: str) -> bytes:
    image.save(stream := io.BytesIO(), kind)
    return stream.getvalue()
