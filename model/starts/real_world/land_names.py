"""The names that a land area could have: of countries, regions, provinces and cities."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

import shapely

from model.geometry.atlas import Layer, read_layer
from model.starts.real_world.gazetteer import gazetteer
from model.starts.real_world.grouping import Grouping
from model.starts.real_world.naming import Wishes, compass_wishes
from model.starts.real_world.survey import Plot, Survey

_MOSTLY = 0.6
_NEARLY_ALL = 0.8
_FAIR_PART = 0.12
"""Less than this share of an area, or of a country, is not worth a mention."""
_PAIR_FIT = 0.85
_CITY_FIT = 0.46
_FIT_PER_RANK = 0.02
_CUT_COUNTRY_FIT = 0.7
"""A country's name suits a part of it less well, if the other parts can be named by the compass."""
_LONGEST_PAIR = 24


def land_wishes(survey: Survey, grouping: Grouping) -> list[Wishes]:
    areas = [[survey.plots[number] for number in numbers] for numbers in grouping]
    countries = [_ground_by(_country_of, plots) for plots in areas]
    totals = _ground_by(_country_of, survey.plots.values())
    wishes = [
        _city_wishes(plots) | _pair_wishes(held, totals)
        for plots, held in zip(areas, countries, strict=True)
    ]
    for names_of, liking in _LIKINGS:
        for own, fits in zip(wishes, _fits(names_of, areas), strict=True):
            own |= {name: max(fit * liking, own.get(name, 0)) for name, fit in fits.items()}
    for country in _mostly_on_sheet(survey):
        parts = [
            at
            for at, held in enumerate(countries)
            if held.get(country, 0) > _MOSTLY * sum(held.values())
            and held[country] > _FAIR_PART / 2 * totals[country]
        ]
        if sum(countries[at][country] for at in parts) < _NEARLY_ALL * totals.get(country, 0):
            continue
        shapes = [shapely.GeometryCollection([plot.shape for plot in areas[at]]) for at in parts]
        for at, by_compass in zip(parts, compass_wishes(country, shapes), strict=True):
            if by_compass:
                wishes[at] |= {country: wishes[at][country] * _CUT_COUNTRY_FIT, **by_compass}
    return wishes


def _country_of(plot: Plot) -> list[str]:
    return [plot.country]


def _regions_of(plot: Plot) -> list[str]:
    return list(plot.regions)


def _province_of(plot: Plot) -> list[str]:
    return [plot.province.name]


_LIKINGS = ((_country_of, 1), (_regions_of, 0.98), (_province_of, 0.97))
"""These settle which name an area gets when several fit it alike."""


def _fits(names_of: Callable[[Plot], list[str]], areas: Sequence[Sequence[Plot]]) -> list[Wishes]:
    """For each area and name, the ground they have in common against all that either has."""
    totals = _ground_by(names_of, (plot for plots in areas for plot in plots))
    sizes = [sum(plot.shape.area for plot in plots) for plots in areas]
    return [
        {
            name: ground / (size + totals[name] - ground)
            for name, ground in _ground_by(names_of, plots).items()
        }
        for plots, size in zip(areas, sizes, strict=True)
    ]


def _ground_by(names_of: Callable[[Plot], list[str]], plots: Iterable[Plot]) -> dict[str, float]:
    ground: dict[str, float] = defaultdict(float)
    for plot in plots:
        area = plot.shape.area
        for name in dict.fromkeys(map(gazetteer().in_english, names_of(plot))):
            ground[name] += area
    return dict(ground)


def _city_wishes(plots: Iterable[Plot]) -> Wishes:
    return {
        city.name: _CITY_FIT - _FIT_PER_RANK * city.rank for plot in plots for city in plot.cities
    }


def _pair_wishes(countries: Mapping[str, float], totals: Mapping[str, float]) -> Wishes:
    size = sum(countries.values())
    ranked = sorted(countries, key=countries.__getitem__, reverse=True)
    two = [country for country in ranked[:2] if countries[country] > _FAIR_PART * size]
    if len(two) < 2 or len(name := " & ".join(two)) > _LONGEST_PAIR:
        return {}
    held = sum(countries[country] for country in two)
    return {name: _PAIR_FIT * held / (size + sum(totals[country] for country in two) - held)}


def _mostly_on_sheet(survey: Survey) -> Sequence[str]:
    """The countries whose north on the sheet is their true north."""
    seen = {id(plot.province) for plot in survey.plots.values()}
    balance: dict[str, float] = defaultdict(float)
    for province in read_layer(Layer.PROVINCES):
        balance[province.country] += province.shape.area * ((id(province) in seen) - _MOSTLY)
    return [gazetteer().in_english(country) for country, surplus in balance.items() if surplus > 0]
