"""Which area of a scenario is which hex of its grid."""

from collections.abc import Mapping
from functools import cached_property

import shapely

from model.caching import remember_by_identity
from model.geometry.hexes import Cell, hexagons
from model.geometry.shapes import Shape, Shapes
from model.hexes.numbering import printed_numbers
from model.schema.grid import Grid
from model.schema.scenario import Scenario


class HexIndex:
    """A cell's hex is the area with its number as id, or else the one with just its shape."""

    def __init__(self, grid: Grid, shapes: Shapes) -> None:
        self.grid = grid
        self.lattice = grid.lattice
        self.numbers = printed_numbers(grid)
        self._shapes = shapes
        with_own_ids = self._with_own_ids()
        self.ids: Mapping[Cell, str] = {
            cell: number if number in shapes else with_own_ids[cell]
            for cell, number in self.numbers.items()
            if number in shapes or cell in with_own_ids
        }
        """Row by row, without the cells whose hexes were deleted or merged away."""

    @cached_property
    def cells(self) -> Mapping[str, Cell]:
        return {area_id: cell for cell, area_id in self.ids.items()}

    @cached_property
    def labels(self) -> Mapping[str, str]:
        return {area_id: self.numbers[cell] for cell, area_id in self.ids.items()}

    @cached_property
    def irregular(self) -> Shapes:
        """The shapes that the grid does not give: of reshaped hexes, and of other areas."""
        return {
            area_id: shape
            for area_id, shape in self._shapes.items()
            if area_id not in self.cells or not self._is_hexagon(shape, self.cells[area_id])
        }

    def _is_hexagon(self, shape: Shape, cell: Cell) -> bool:
        column, row = cell
        hexagon = hexagons(self.lattice)[row * self.lattice.columns + column]
        return shape is hexagon or bool(shapely.equals_exact(shape, hexagon, normalize=True))

    def _with_own_ids(self) -> dict[Cell, str]:
        found = {}
        for area_id in sorted(self._shapes.keys() - self.numbers.values()):
            shape = self._shapes[area_id]
            left, top, right, bottom = shape.bounds
            cell = self.lattice.cell_at(((left + right) / 2, (top + bottom) / 2))
            if self.lattice.holds(cell) and self._is_hexagon(shape, cell):
                found[cell] = area_id
        return found


@remember_by_identity
def _remembered_index(grid: Grid, shapes: Shapes) -> HexIndex:
    return HexIndex(grid, shapes)


def hex_index(scenario: Scenario) -> HexIndex | None:
    """None for a scenario without a grid."""
    return _remembered_index(scenario.grid, scenario.shapes) if scenario.grid else None


def hex_labels(scenario: Scenario) -> Mapping[str, str]:
    """The number to print on each area that is a hex."""
    index = hex_index(scenario)
    return index.labels if index else {}
