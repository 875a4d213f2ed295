"""Where a group of hexes lands when it is pasted, moved, turned or mirrored."""

from collections.abc import Collection, Iterable

from model.geometry.hexes import Cell, Lattice, turned
from model.geometry.shapes import Point
from model.hexes.index import hex_index, hex_labels
from model.schema.scenario import Scenario


def is_hex(scenario: Scenario, area_id: str) -> bool:
    return area_id in hex_labels(scenario)


def hex_targets(
    source: Scenario,
    area_ids: Iterable[str],
    target: Scenario,
    to: Point,
    turns: int = 0,
    mirrored: bool = False,
) -> dict[str, str]:
    """The hex of `target` for each hex of the group, whose middle hex is put on the hex at `to`.

    The group is first mirrored left to right, then turned clockwise by sixths of a full turn.
    Hexes that land where the target has none are left out.
    """
    here, there = hex_index(source), hex_index(target)
    if here is None or there is None:
        return {}
    cells = {area_id: here.cells[area_id] for area_id in area_ids if area_id in here.cells}
    if not cells:
        return {}
    middle, landing = _middle(here.lattice, cells.values()), there.lattice.cell_at(to)
    targets = {}
    for area_id, cell in cells.items():
        offset = here.lattice.offset(middle, cell)
        offset = turned(there.lattice.mirrored(offset) if mirrored else offset, turns)
        if target_id := there.ids.get(there.lattice.moved(landing, offset)):
            targets[area_id] = target_id
    return targets


def _middle(lattice: Lattice, cells: Collection[Cell]) -> Cell:
    """The cell nearest to the mean. Whole numbers break ties alike wherever the group lies."""
    axials = sorted(map(lattice.axial, cells))
    total_q, total_r = map(sum, zip(*axials, strict=True))

    def remoteness(axial: tuple[int, int]) -> int:
        q, r = axial[0] * len(axials) - total_q, axial[1] * len(axials) - total_r
        return int(q * q + q * r + r * r)

    return lattice.from_axial(min(axials, key=remoteness))
