"""Putting plots together into land areas."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from model.geometry.shapes import Frame
from model.starts.real_world.ferries import ferries
from model.starts.real_world.gazetteer import unions_of
from model.starts.real_world.merging import Group, Merger
from model.starts.real_world.settings import Division, Stroke
from model.starts.real_world.survey import ROOM, Plot, Survey

Grouping: TypeAlias = tuple[tuple[int, ...], ...]
"""The plots of each area."""

_ISLAND_ROOM = ROOM / 5
_OFFCUT_ROOM = ROOM * 4
_OFFCUT_WIDTH = 75.0
_CITY_SHARE = 0.85
"""How much of the importance of land comes from its cities. The rest comes from its size."""
_HALVING_RANKS = 1.4
"""A city counts half as much as one that is this many ranks more prominent."""
_SPARE = 1.5
"""Groups are judged for room when this many times the wanted number are left."""
_NEARLY_ALL = 0.8
_AT_THE_EDGE = 0.25
_LEAST_WEIGHT = 1e-9

# What makes a merger cheaper or dearer than one within a country.
_WITHIN_REGION = 0.25
_WHOLE_COUNTRIES = 5.0
_ONTO_PART_OF_COUNTRY = 20.0
_PART_OF_COUNTRY = 600.0
_OVER_WATER = 2.0


@lru_cache(maxsize=4)
def group_plots(survey: Survey, division: Division, count: int) -> Grouping:
    grouper = _Grouper(survey)
    if division == "similar_areas":
        return grouper.into(count)
    return grouper.by(lambda plot: plot.country if division == "countries" else id(plot.province))


def brushed(grouping: Grouping, strokes: Iterable[Stroke]) -> Grouping:
    """Plots that are no longer on the map are passed over."""
    area_of = {plot: area for area, plots in enumerate(grouping) for plot in plots}
    for new_area, stroke in enumerate(strokes, len(grouping)):
        taker = new_area if stroke.start is None else area_of.get(stroke.start, new_area)
        area_of |= dict.fromkeys(stroke.plots & area_of.keys(), taker)
    areas = defaultdict(list)
    for plot, area in area_of.items():
        areas[area].append(plot)
    return tuple(map(tuple, areas.values()))


class _Grouper:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._plots = survey.plots
        self._weights = _importance(survey.plots, survey.chart.frame)
        self._areas = {number: plot.shape.area for number, plot in survey.plots.items()}
        countries = self._merger(survey.neighbours, lambda plot: plot.country)
        self._whole_areas = {
            number: group.area for group in countries.groups.values() for number in group.members
        }
        """For each plot, the area of the unbroken part of its country that it lies in."""

    def into(self, count: int) -> Grouping:
        merger = self._merger()
        merger.reduce_to(round(count * _SPARE))
        merger.absorb(self._is_cramped)
        merger.reduce_to(count)
        return _grouping(merger)

    def by(self, unit: Callable[[Plot], object]) -> Grouping:
        """Far-flung parts of a country or province stay areas of their own."""
        merger = self._merger([*self._survey.neighbours, *ferries(self._survey)], unit)
        merger.absorb(self._is_cramped)
        return _grouping(merger)

    def _merger(
        self, pairs: Iterable[tuple[int, int]] = (), unit: Callable[[Plot], object] = id
    ) -> Merger:
        """Starts with each plot on its own, but for those of `pairs` that are of one unit."""
        groups = {
            number: Group(
                members=[number],
                weight=self._weights[number],
                centre=plot.true_centre,
                area=self._areas[number],
                labels=frozenset(plot.regions),
            )
            for number, plot in self._plots.items()
        }
        merger = Merger(groups, self._survey.chart.frame, self._reluctance)
        for pair in self._survey.neighbours:
            merger.connect(*pair, 1)
        for pair in ferries(self._survey):
            merger.connect(*pair, 0)
        for first, second in pairs:
            if unit(self._plots[first]) == unit(self._plots[second]):
                merger.join(first, second)
        return merger

    def _reluctance(self, first: Group, second: Group, contact: float) -> float:
        # Heavy groups are slow to merge, which evens the areas out.
        factor = (first.weight + second.weight) * (1 if contact else _OVER_WATER)
        if self._plots[first.members[0]].country == self._plots[second.members[0]].country:
            return factor * _WITHIN_REGION ** len(self._inner_regions(first) & second.labels)
        lighter, heavier = (first, second) if first.weight < second.weight else (second, first)
        if not self._is_whole(lighter):
            factor *= _PART_OF_COUNTRY
        else:
            factor *= _WHOLE_COUNTRIES if self._is_whole(heavier) else _ONTO_PART_OF_COUNTRY
        return factor * _WITHIN_REGION ** min(len(first.labels & second.labels), 2)

    def _inner_regions(self, group: Group) -> frozenset[str]:
        """Leaving out the unions that hold all of its country."""
        return group.labels.difference(unions_of(self._plots[group.members[0]].country))

    def _is_cramped(self, group: Group) -> bool:
        """An island's counters can stand beside it. A strip along the edge is a mere offcut."""
        if not any(group.contacts.values()):
            return group.area < _ISLAND_ROOM
        frame, (x, y) = self._survey.chart.frame, group.centre
        to_edge = min(y, frame.height - y, *(() if frame.wrap_x else (x, frame.width - x)))
        return group.area < (_OFFCUT_ROOM if to_edge < _OFFCUT_WIDTH else ROOM)

    def _is_whole(self, group: Group) -> bool:
        return group.area >= _NEARLY_ALL * self._whole_areas[group.members[0]]


def _grouping(merger: Merger) -> Grouping:
    return tuple(tuple(group.members) for group in merger.groups.values())


def _importance(plots: Mapping[int, Plot], frame: Frame) -> dict[int, float]:
    """By cities and size, and less towards the edges of the sheet, where less happens."""
    fame = np.array(
        [
            sum(0.5 ** (city.rank / _HALVING_RANKS) for city in each.cities)
            for each in plots.values()
        ]
    )
    size = np.array([plot.true_area for plot in plots.values()])
    worth = _CITY_SHARE * fame / (fame.sum() or 1) + (1 - _CITY_SHARE) * size / size.sum()
    centres = np.array([plot.true_centre for plot in plots.values()])
    off_centre = 2 * centres / (frame.width, frame.height) - 1
    outlying = (off_centre[:, 1:] if frame.wrap_x else off_centre) ** 2
    weights = worth * _AT_THE_EDGE ** outlying.sum(axis=1) + _LEAST_WEIGHT
    return dict(zip(plots, weights.tolist(), strict=True))
