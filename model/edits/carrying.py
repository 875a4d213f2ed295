"""A group of areas that is lifted to be moved or pasted: what goes along, and where it lands."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import NamedTuple

import shapely

from model.edits.hex_moves import hex_targets, is_hex
from model.edits.values import EditError
from model.geometry.motion import Motion
from model.geometry.picking import MapIndex, Rect
from model.geometry.pieces import on_grid
from model.geometry.seams import centre_of, gathered, on_sheet
from model.geometry.shapes import Frame, Point, Shapes
from model.schema.board import Area, Label
from model.schema.introspection import describe_fields
from model.schema.scenario import Scenario

SIXTH_TURN = 60
_HALF_TURN = 180
_ANCHORS = ("label_at", "counters_at")


class HexLanding(NamedTuple):
    targets: Mapping[str, str]
    """The hex that takes each hex's contents. Those that land off the grid are left out."""
    motion: Motion
    """What was asked for, fitted to the grid."""


class Group:
    """Those of the areas that are drawn."""

    def __init__(self, scenario: Scenario, area_ids: Collection[str]) -> None:
        self.scenario = scenario
        drawn = {key: scenario.shapes[key] for key in area_ids if key in scenario.shapes}
        self.shapes: Shapes = gathered(drawn, scenario.map.frame)
        """Side by side, even where a seam parts them."""
        self.ids = list(self.shapes)
        if not self.ids:
            raise EditError("None of the selected areas has a shape on the map. Draw one first.")

    @cached_property
    def is_hexes(self) -> bool:
        return all(is_hex(self.scenario, area_id) for area_id in self.ids)

    @cached_property
    def bounds(self) -> Rect:
        left, top, right, bottom = shapely.total_bounds(list(self.shapes.values())).tolist()
        return left, top, right, bottom

    @cached_property
    def centre(self) -> Point:
        """For hexes, that of the middle one."""
        if not self.is_hexes:
            return centre_of(self.shapes.values())
        first = self.ids[0]
        onto_first = hex_targets(self.scenario, self.ids, self.scenario, self._centre_of(first))
        return self._centre_of(next(key for key in onto_first if onto_first[key] == first))

    @cached_property
    def label_ids(self) -> list[str]:
        index = MapIndex(self.scenario.shapes, self.scenario.map.frame)
        labels = self.scenario.labels
        return [key for key in labels if index.area_at(labels[key].at) in self.shapes]

    def shrunk_to_fit(self, target: Scenario) -> Motion:
        """No motion at all, unless the group is larger than the target's sheet."""
        left, top, right, bottom = self.bounds
        scale = min(1, target.map.width / (right - left), target.map.height / (bottom - top))
        keeps_size = self.is_hexes and target.grid
        return Motion(self.centre, stretch=(1, 1) if keeps_size else (scale, scale))

    def hex_landing(self, target: Scenario, motion: Motion) -> HexLanding | None:
        """None unless hexes come down on a grid, where their contents move and no shape does."""
        if not (self.is_hexes and self.scenario.grid and target.grid):
            return None
        across, down = motion.stretch
        if abs(across) != 1 or abs(down) != 1:
            raise EditError("Hexes keep their size. Move, turn or mirror them instead.")
        turns = round((motion.degrees + _HALF_TURN * (down < 0)) / SIXTH_TURN)
        mirrored = across != down
        lattice, (x, y) = target.grid.lattice, self.centre
        to = lattice.centre(
            lattice.cell_at(on_sheet(motion.of_point(self.centre), target.map.frame))
        )
        scale = target.grid.size / self.scenario.grid.size
        stretch = (-scale if mirrored else scale, scale)
        return HexLanding(
            hex_targets(self.scenario, self.ids, target, to, turns, mirrored),
            Motion(self.centre, (to[0] - x, to[1] - y), turns * SIXTH_TURN, stretch),
        )

    def carried_area(self, area: Area, motion: Motion, frame: Frame) -> Area:
        anchors = {name: getattr(area, name) for name in _ANCHORS if getattr(area, name)}
        return area.changed(
            **{name: self._landed(at, motion, frame) for name, at in anchors.items()}
        )

    def carried_label(self, label: Label, motion: Motion, frame: Frame) -> Label:
        """It is never mirrored, so that it can still be read."""
        across, down = motion.stretch
        angle = (label.angle if across * down > 0 else -label.angle) + motion.degrees
        sizes = describe_fields(Label)["size"].type
        size = max(label.size * abs(across * down) ** 0.5, sizes.limit("ge") or 0)
        return label.changed(
            at=self._landed(label.at, motion, frame),
            angle=round((angle + _HALF_TURN) % (2 * _HALF_TURN) - _HALF_TURN),
            size=round(min(size, sizes.limit("le") or size)),
        )

    def _landed(self, point: Point, motion: Motion, frame: Frame) -> Point:
        beside_the_rest = self.scenario.map.frame.nearest_copy(point, self.centre)
        x, y = on_sheet(motion.of_point(beside_the_rest), frame)
        return on_grid((min(max(x, 0), frame.width), min(max(y, 0), frame.height)))

    def _centre_of(self, area_id: str) -> Point:
        return centre_of([self.scenario.shapes[area_id]])
