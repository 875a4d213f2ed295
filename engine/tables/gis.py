"""A scenario's areas as GeoJSON features, and features as the areas of a scenario."""

import re
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any, Literal, NamedTuple

import numpy as np
import shapely
from pydantic import ValidationError

from engine.tables.columns import SKIPPED, Texts, table_columns, text_in, value_in
from engine.tables.matching import Matcher, quoted
from engine.tables.nearness import words_of
from model.cells import item_cell
from model.columns import Column
from model.differences import same_shape
from model.edits.items import add_item, new_item, unused_id
from model.edits.values import set_value, with_part
from model.files.errors import FileError
from model.files.geojson_file import Feature, Features, geojson_bytes
from model.geometry.pieces import united
from model.geometry.projection import miller
from model.geometry.shapes import DECIMALS, GRID, MAX_COORDINATE, Shape
from model.progress import Progress, unwatched
from model.schema.board import SMALLEST_SHEET, Sheet
from model.schema.markers import Ref
from model.schema.record import ID_PATTERN, Item, name_of
from model.schema.scenario import Scenario
from model.sentences import counted

Coordinates = Literal["auto", "map", "degrees", "projected"]

_NAME_KEYS = ("name", "name_en", "name_1", "admin", "title", "label", "territory", "nom", "nombre")
_SIDE = 3000
"""The longer side of a map that is fitted to its sheet."""
_MOST_PIXELS = 30_000
_WIDEST_GAP = 0.5
_MOST_NEW_ITEMS = 30
_MADE_IF_UNKNOWN = ("powers", "terrains")
_COLOURS = ("#c0504d", "#4f81bd", "#74ad84", "#e6b23a", "#b98fc0", "#5a6270", "#d9822b", "#4bacc6")
_MOST_NOTES = 20
_LONGEST_ID = 100


class Mapped(NamedTuple):
    scenario: Scenario
    notes: list[str]


def to_geojson(scenario: Scenario) -> bytes:
    """In map coordinates, with y pointing down."""
    columns, matcher = table_columns(scenario, "areas")[1:], Matcher(scenario)

    def value(key: str, column: Column) -> object:
        if column.type.form in ("integer", "number", "switch", "choice"):
            return item_cell(scenario, "areas", key, column).value
        return text_in(matcher, "areas", key, column) or None

    def feature(key: str) -> Feature:
        values = {_key_of(column): value(key, column) for column in columns}
        heading = {"id": key, "name": name_of(scenario.areas, key)}
        return Feature(key, scenario.shapes.get(key), heading | values | heading)

    return geojson_bytes(scenario.name, scenario.map.model_dump(), map(feature, scenario.areas))


def _key_of(column: Column) -> str:
    return "_".join(map(str, column.steps))


def new_map(
    blank: Scenario,
    features: Features,
    coordinates: Coordinates = "auto",
    progress: Progress = unwatched,
) -> Mapped:
    """A template without a map, and the features as its areas. Raises FileError."""
    kind = _kind_of(features) if coordinates == "auto" else coordinates
    progress(0, "Joining borders")
    shapes = _placed(features, kind)
    _, _, right, bottom = shapely.total_bounds(shapes)
    sides = {"width": right, "height": bottom}
    fitted = {name: max(int(np.ceil(side)), SMALLEST_SHEET) for name, side in sides.items()}
    try:
        sheet = Sheet.model_validate(features.sheet if kind == "map" and features.sheet else fitted)
    except ValidationError:
        raise FileError(
            features.source, "the size that it gives for the map cannot be used"
        ) from None
    name = PurePath(features.source).stem.replace("_", " ")
    mapped = _with_features(blank.changed(name=name, map=sheet), features, shapes, progress)
    said = {
        "map": "map units, with y pointing down",
        "degrees": "longitude and latitude",
        "projected": "a projection, with north up",
    }
    return mapped._replace(notes=[f"The coordinates were read as {said[kind]}.", *mapped.notes])


def updated_map(scenario: Scenario, features: Features, progress: Progress = unwatched) -> Mapped:
    """Each feature redraws the area with its id or name, or adds one. Raises FileError."""
    if _kind_of(features) != "map":
        raise FileError(features.source, "is not in this map's coordinates. Open it as a new map")
    return _with_features(scenario, features, _placed(features, "map"), progress)


def _kind_of(features: Features) -> Coordinates:
    left, top, right, bottom = shapely.total_bounds([each.shape for each in features.members])
    if features.sheet is not None:
        return "map"
    if left >= -181 and right <= 361 and top >= -91 and bottom <= 91:
        return "degrees"
    return "map" if min(left, top) >= -1 and max(right, bottom) <= _MOST_PIXELS else "projected"


def _placed(features: Features, kind: Coordinates) -> list[Shape | None]:
    """On the sheet, with neighbours sharing their borders exactly."""
    shapes: Any = np.array([each.shape for each in features.members], dtype=object)
    if kind != "map":
        if kind == "degrees":
            shapes = shapely.transform(shapes, lambda xy: miller(xy.clip((-720, -90), (720, 90))))
        else:
            shapes = shapely.transform(shapes, lambda xy: xy * (1, -1))
        left, top, right, bottom = shapely.total_bounds(shapes)
        scale = _SIDE / max(right - left, bottom - top, 1e-9)
        shapes = shapely.transform(shapes, lambda xy: (xy - (left, top)) * scale)
    if np.abs(shapely.total_bounds(shapes)).max() > MAX_COORDINATE:
        raise FileError(features.source, f"map coordinates must be within ±{MAX_COORDINATE:,}")
    drawn = ~shapely.is_missing(shapes)
    shapes[drawn] = shapely.transform(shapes[drawn], lambda xy: xy.round(DECIMALS))
    try:
        if not (shapely.is_valid(shapes[drawn]).all() and _is_joined(shapes[drawn], features)):
            valid = [united([shapely.make_valid(each)]) for each in shapes[drawn]]
            # Only snapping closes a gap that is open at its ends.
            cleaned = shapely.coverage_clean(
                valid,
                gap_width=_WIDEST_GAP,
                snapping_distance=_WIDEST_GAP / 2 if features.sheet is None else GRID,
                merge_strategy="min_area",
            )
            shapes[drawn] = [united([each]) for each in shapely.set_precision(cleaned, GRID)]
    except shapely.errors.ShapelyError as error:
        raise FileError(features.source, f"its shapes cannot be joined ({error})") from None
    if (shapely.is_missing(shapes) | shapely.is_empty(shapes)).all():
        raise FileError(features.source, "its shapes are too small to draw")
    return [None if each is None or each.is_empty else each for each in shapes]


def _is_joined(shapes: Any, features: Features) -> bool:
    gap = _WIDEST_GAP if features.sheet is None else 0
    return bool(shapely.coverage_is_valid(shapes, gap_width=gap))


def _with_features(
    scenario: Scenario, features: Features, placed: list[Shape | None], progress: Progress
) -> Mapped:
    columns = {words_of(_key_of(column)): column for column in table_columns(scenario, "areas")[2:]}
    rows = [_texts(each.properties, columns) for each in features.members]
    scenario, notes = _with_new_items(scenario, rows)
    matcher = Matcher(scenario, features.source)
    known = matcher.names("areas")
    areas: dict[str, Item] = dict(scenario.areas)
    shapes, done = dict(scenario.shapes), set[str]()
    for number, (feature, shape, texts) in enumerate(
        zip(features.members, placed, rows, strict=True)
    ):
        progress(number / len(rows), "Reading properties")
        name = _name_in(feature.properties)
        key = feature.id if feature.id in scenario.areas else name and known.exact(name)
        if not key or key in done:
            name = name or f"Area {number + 1}"
            is_ours = features.sheet is not None and re.fullmatch(ID_PATTERN, feature.id)
            is_free = feature.id not in areas and len(feature.id) <= _LONGEST_ID
            key = feature.id if is_ours and is_free else unused_id(areas, name)
            areas[key] = new_item(scenario, "areas")
        done.add(key)
        if name and name not in (key, areas[key].name):
            areas[key] = areas[key].changed(name=name)
        for column, text in texts:
            if key not in scenario.areas or text != text_in(matcher, "areas", key, column):
                areas[key] = _with_text(matcher, areas[key], column, text, notes)
        if shape is not None and not same_shape(shapes.get(key), shape):
            shapes[key] = shape
        elif shape is None and feature.shape is not None:
            notes.append(f"{quoted(name or key)} is too small to draw, or lies under another area.")
    if features.others:
        notes.insert(
            0, f"Left out {counted(features.others, 'point or line', 'points and lines')}."
        )
    notes = list(dict.fromkeys(notes))
    more = [f"… and {len(notes) - _MOST_NOTES:,} more."] if len(notes) > _MOST_NOTES else []
    scenario = set_value(set_value(scenario, ("areas",), areas), ("shapes",), shapes)
    return Mapped(scenario, [*notes[:_MOST_NOTES], *more])


def _with_text(matcher: Matcher, area: Item, column: Column, text: str, notes: list[str]) -> Item:
    """A property of another program's may share a name with a field, and mean something else."""
    matcher.begin({}, unwatched)
    try:
        value = value_in(matcher, area, column, text, 0)
        if value is not SKIPPED and not matcher.questions:
            changed: Item = with_part(area, column.steps, value)
            return changed
    except (ValueError, FileError):
        pass
    notes.append(f"{column.title}: {quoted(text)} does not fit these rules, and is left out.")
    return area


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, list):
        return ", ".join(str(member) for member in value)
    text = "" if value is None else str(value).strip()
    # JSON can spell half of a character, which no file could then hold.
    return text.encode(errors="replace").decode()


def _name_in(properties: Mapping[str, Any]) -> str:
    lowered = {key.lower(): value for key, value in properties.items()}
    return next(filter(None, (_as_text(lowered.get(key)) for key in _NAME_KEYS)), "")


def _texts(properties: Mapping[str, Any], columns: Mapping[tuple[str, ...], Column]) -> Texts:
    named = ((columns.get(words_of(key)), value) for key, value in properties.items())
    return [(column, _as_text(value)) for column, value in named if column]


def _with_new_items(scenario: Scenario, rows: list[Texts]) -> tuple[Scenario, list[str]]:
    """Owners and terrains that the scenario lacks, unless there are too many to be meant."""
    notes, matcher = [], Matcher(scenario)
    for collection in _MADE_IF_UNKNOWN if scenario.ADDS_TERRAIN else _MADE_IF_UNKNOWN[:1]:
        names = matcher.names(collection)
        unknown = {
            text.casefold(): text
            for texts in rows
            for column, text in texts
            if text and (ref := column.type.marker(Ref)) and ref.collections == (collection,)
            if text.casefold() not in ("none", "nobody", "neutral") and not names.exact(text)
        }
        for number, name in enumerate(unknown.values() if len(unknown) <= _MOST_NEW_ITEMS else ()):
            colour = {"colour": _COLOURS[number % len(_COLOURS)]} if collection == "powers" else {}
            item = new_item(scenario, collection, name=name, **colour)
            scenario, _ = add_item(scenario, collection, item)
            notes.append(f"Added the {item.noun} {name}.")
    return scenario, notes
