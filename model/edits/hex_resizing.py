"""Resizing, cropping and renumbering a grid. Whatever refers to a hex follows its new number."""

import math
from collections.abc import Collection, Mapping

import shapely
from shapely.affinity import translate

from model.edits.items import delete_items, new_item, unused_id
from model.edits.values import AnyScenario, EditError, set_value
from model.geometry.hexes import Cell, hexagons
from model.geometry.pieces import polygons_of
from model.geometry.shapes import DECIMALS, GRID, Point, Shape, Shapes
from model.hexes.index import HexIndex, hex_index
from model.hexes.numbering import printed_numbers
from model.hexes.sides import side_id
from model.references import rewrite
from model.schema.board import SMALLEST_SHEET, Area, Link
from model.schema.grid import MAX_LINES, Grid, Numbering, too_many_hexes
from model.schema.markers import Ref
from model.schema.record import Item, Record, field
from model.schema.scenario import Scenario

NO_GRID = "This map has no hex grid. Start a hex map from the start screen."

_ORIGIN_DECIMALS = 9
_IN_TRANSIT = " "
"""Put before an id, it gives one that nothing else has."""


class Margins(Record):
    """What to add on each side of a grid. Less than nothing is taken away."""

    left: int = field(0, "Columns on the left", least=-MAX_LINES, most=MAX_LINES)
    right: int = field(0, "Columns on the right", least=-MAX_LINES, most=MAX_LINES)
    top: int = field(0, "Rows at the top", least=-MAX_LINES, most=MAX_LINES)
    bottom: int = field(0, "Rows at the bottom", least=-MAX_LINES, most=MAX_LINES)
    keep_numbers: bool = field(
        True,
        "Hexes keep their numbers",
        "As far as that needs no number below 0. Otherwise the new corner hex gets the first one.",
    )


def margins_round(scenario: Scenario, area_ids: Collection[str]) -> Margins:
    """Those that crop the grid to the hexes among these areas."""
    index = _index(scenario)
    cells = [index.cells[area_id] for area_id in area_ids if area_id in index.cells]
    if not cells:
        raise EditError("Select the hexes to keep first.")
    columns, rows = zip(*cells, strict=True)
    return Margins(
        left=-min(columns),
        right=max(columns) + 1 - index.grid.columns,
        top=-min(rows),
        bottom=max(rows) + 1 - index.grid.rows,
    )


def resized_grid(grid: Grid, margins: Margins) -> Grid:
    columns = grid.columns + margins.left + margins.right
    rows = grid.rows + margins.top + margins.bottom
    if min(columns, rows) < 1:
        raise EditError("That would leave no hexes. Take away fewer columns or rows.")
    if reason := too_many_hexes(columns, rows):
        raise EditError(f"{reason}. Add fewer.")
    lattice = grid.lattice
    new_lines = margins.top if lattice.pointy else margins.left
    (across, down), (right, lower) = lattice.spacing(), _shift(grid, margins)
    return grid.changed(
        columns=columns,
        rows=rows,
        stagger="first_shifted" if (lattice.first_shifted + new_lines) % 2 else "second_shifted",
        left=round(grid.left + right - margins.left * across, _ORIGIN_DECIMALS),
        top=round(grid.top + lower - margins.top * down, _ORIGIN_DECIMALS),
        numbering=_kept(grid.numbering, margins) if margins.keep_numbers else grid.numbering,
    )


def renumbering_warning(grid: Grid, margins: Margins) -> str | None:
    """Why the hexes cannot keep their numbers, if they were asked to and cannot."""
    resized = resized_grid(grid, margins)
    column, row = max(0, -margins.left), max(0, -margins.top)
    old = printed_numbers(grid).get((column, row))
    new = printed_numbers(resized).get((column + margins.left, row + margins.top))
    if not margins.keep_numbers or old is None or old == new:
        return None
    firsts = _firsts_to_keep(grid.numbering, margins)
    if all(getattr(resized.numbering, name) == first for name, first in firsts.items()):
        reason = "all numbers must have as many digits as the highest"
    else:
        reason = "the count would have to start " + (
            f"above {MAX_LINES}" if max(firsts.values()) > MAX_LINES else "below 0, or before A"
        )
    return f"The hexes cannot keep their numbers, as {reason}. So {old} becomes {new}."


def resize(scenario: AnyScenario, margins: Margins) -> AnyScenario:
    """What stands on the hexes that remain stays there. New hexes continue the old edge."""
    index = _index(scenario)
    grid = resized_grid(index.grid, margins)
    if not any((margins.left, margins.right, margins.top, margins.bottom)):
        return scenario
    moved = {cell: (cell[0] + margins.left, cell[1] + margins.top) for cell in index.numbers}
    lattice = grid.lattice
    cut = {cell for cell in moved if not lattice.holds(moved[cell])}
    irregular = _trimmed(index, cut)
    gone = {index.ids[cell] for cell in cut if cell in index.ids}
    gone |= index.irregular.keys() - irregular.keys()
    shift = _shift(index.grid, margins)
    irregular = {key: _shifted(shape, shift) for key, shape in irregular.items() if key not in gone}
    ids = {moved[cell]: key for cell, key in index.ids.items() if key not in gone}
    fresh = _fresh_hexes(scenario, grid, margins, irregular)
    scenario = delete_items(scenario.changed(shapes={}), "areas", gone)
    scenario = _on_new_sheet(scenario, index.grid, grid, shift)
    return _on_grid(scenario, index, grid, ids, irregular, fresh)


def renumber(scenario: AnyScenario, numbering: Numbering) -> AnyScenario:
    index = _index(scenario)
    if numbering == index.grid.numbering:
        return scenario
    grid = index.grid.changed(numbering=numbering)
    return _on_grid(scenario.changed(shapes={}), index, grid, index.ids, index.irregular, {})


def _index(scenario: Scenario) -> HexIndex:
    if index := hex_index(scenario):
        return index
    raise EditError(NO_GRID)


def _shift(grid: Grid, margins: Margins) -> Point:
    """How far everything moves on the sheet: whole hundredths, so that borders stay exact."""
    across, down = grid.lattice.spacing()
    return round(margins.left * across, DECIMALS), round(margins.top * down, DECIMALS)


def _firsts_to_keep(numbering: Numbering, margins: Margins) -> dict[str, int]:
    """Where the count must start for every hex to keep its number."""
    columns = margins.right if "right" in numbering.corner else margins.left
    rows = margins.bottom if "bottom" in numbering.corner else margins.top
    return {
        "first_column": numbering.first_column - columns,
        "first_row": numbering.first_row - rows,
    }


def _kept(numbering: Numbering, margins: Margins) -> Numbering:
    leading = "first_column" if numbering.order == "column_first" else "first_row"
    firsts = {}
    for name, first in _firsts_to_keep(numbering, margins).items():
        lowest = 1 if numbering.style == "A1" and name == leading else 0
        firsts[name] = first if lowest <= first <= MAX_LINES else getattr(numbering, name)
    return numbering.changed(**firsts)


def _trimmed(index: HexIndex, cut: Collection[Cell]) -> Shapes:
    """The irregular shapes without the ground of the cells that are cut off, if any is left."""
    cells = zip(index.numbers, hexagons(index.lattice), strict=True)
    tree = shapely.STRtree([hexagon for cell, hexagon in cells if cell in cut])
    trimmed = dict(index.irregular)
    for area_id, shape in index.irregular.items():
        if lost := _overlapped(tree, shape):
            whole = shapely.make_valid(shape, method="structure")
            parts = polygons_of(whole.difference(shapely.union_all(lost), grid_size=GRID))
            if parts:
                trimmed[area_id] = parts[0] if len(parts) == 1 else shapely.MultiPolygon(parts)
            else:
                del trimmed[area_id]
    return trimmed


def _overlapped(tree: shapely.STRtree, shape: Shape) -> list[Shape]:
    """Those of the tree that share more than a border with the shape."""
    inner = shapely.make_valid(shape).buffer(-GRID)
    return list(tree.geometries[tree.query(inner, predicate="intersects")])


def _shifted(shape: Shape, shift: Point) -> Shape:
    return shapely.transform(translate(shape, *shift), lambda points: points.round(DECIMALS))


def _fresh_hexes(
    scenario: Scenario, grid: Grid, margins: Margins, irregular: Shapes
) -> dict[Cell, Item]:
    """An area for each new cell where nothing is drawn, like the nearest hex of the old edge."""
    index = _index(scenario)
    drawn = shapely.STRtree(list(irregular.values()))
    alike: dict[tuple[str, str | None], Item] = {}
    fresh = {}
    for cell, hexagon in zip(printed_numbers(grid), hexagons(grid.lattice), strict=True):
        column, row = cell[0] - margins.left, cell[1] - margins.top
        if (column, row) in index.numbers or (irregular and _overlapped(drawn, hexagon)):
            continue
        edge = min(max(column, 0), index.grid.columns - 1), min(max(row, 0), index.grid.rows - 1)
        beside = scenario.areas.get(index.ids.get(edge, ""))
        kind, terrain = ground = (beside.kind, beside.terrain) if beside else ("land", None)
        if ground not in alike:
            alike[ground] = new_item(scenario, "areas", kind=kind, terrain=terrain)
        fresh[cell] = alike[ground]
    return fresh


def _on_new_sheet(scenario: AnyScenario, old: Grid, new: Grid, shift: Point) -> AnyScenario:
    """The sheet keeps its margins, and labels and the picture keep their place on the ground."""

    def moved(point: Point) -> Point:
        return round(point[0] + shift[0], DECIMALS), round(point[1] + shift[1], DECIMALS)

    def with_anchors_moved(area: Area) -> Area:
        anchors = {name: getattr(area, name) for name in ("label_at", "counters_at")}
        changes = {name: moved(point) for name, point in anchors.items() if point}
        return area.changed(**changes) if changes else area

    (old_width, old_height), (width, height) = old.lattice.extent(), new.lattice.extent()
    width = _sheet_side(scenario.map.width + width - old_width, new.left + width)
    height = _sheet_side(scenario.map.height + height - old_height, new.top + height)
    scenario = set_value(set_value(scenario, ("map", "width"), width), ("map", "height"), height)
    if scenario.underlay:
        left, top = moved((scenario.underlay.left, scenario.underlay.top))
        scenario = scenario.changed(underlay=scenario.underlay.changed(left=left, top=top))
    labels = {key: label.changed(at=moved(label.at)) for key, label in scenario.labels.items()}
    return scenario.changed(
        areas={key: with_anchors_moved(area) for key, area in scenario.areas.items()},
        labels={
            key: label
            for key, label in labels.items()
            if 0 <= label.at[0] <= width and 0 <= label.at[1] <= height
        },
    )


def _sheet_side(wish: float, needed: float) -> int:
    return max(round(wish), math.ceil(needed), SMALLEST_SHEET)


def _on_grid(
    scenario: AnyScenario,
    old: HexIndex,
    grid: Grid,
    ids: Mapping[Cell, str],
    irregular: Shapes,
    fresh: Mapping[Cell, Item],
) -> AnyScenario:
    """Put a scenario without shapes on a grid. `ids` gives the old id of each cell's hex."""
    numbers = printed_numbers(grid)
    new_ids = {key: numbers[cell] for cell, key in ids.items() if old.labels[key] == key}
    taken = {*numbers.values(), *scenario.areas}
    # An area that has such an id by chance would be taken for that hex.
    for area_id in sorted((scenario.areas.keys() - new_ids.keys()) & {*numbers.values()}):
        new_ids[area_id] = unused_id(taken, area_id)
        taken.add(new_ids[area_id])
    scenario = _following(scenario, new_ids)
    others = {new_ids.get(key, key): area for key, area in scenario.areas.items()}
    areas: dict[str, Item] = {}
    shapes: dict[str, Shape] = {}
    for (cell, number), hexagon in zip(numbers.items(), hexagons(grid.lattice), strict=True):
        if cell in fresh:
            areas[number], shapes[number] = fresh[cell], hexagon
        elif cell in ids and (area_id := new_ids.get(ids[cell], ids[cell])) in others:
            areas[area_id], shapes[area_id] = others.pop(area_id), hexagon
    shapes |= {new_ids.get(key, key): shape for key, shape in irregular.items()}
    return scenario.changed(grid=grid, areas=areas | others, shapes=shapes)


def _following(scenario: AnyScenario, new_ids: Mapping[str, str]) -> AnyScenario:
    """With the references changed, in two steps since one hex may get the id that another had."""
    changed = {old: new for old, new in new_ids.items() if old != new}
    if not changed:
        return scenario

    def leaving(ref: Ref, item_id: str) -> tuple[str, ...]:
        is_changed = "areas" in ref.collections and item_id in changed
        return (_IN_TRANSIT + changed[item_id] if is_changed else item_id,)

    def arriving(ref: Ref, item_id: str) -> tuple[str, ...]:
        return (item_id.removeprefix(_IN_TRANSIT),)

    after = rewrite(rewrite(scenario, leaving), arriving)
    links: dict[str, Link] = {}
    for link_id, link in after.links.items():
        is_usual = link_id == side_id(*scenario.links[link_id].between)
        wish = side_id(*link.between) if is_usual else link_id
        links[unused_id(links, wish) if wish in links else wish] = link
    return after.changed(links=links)
