"""The colour and pattern of each area, under the chosen colouring."""

import bisect
import itertools
import math
from collections.abc import Collection, Mapping
from typing import NamedTuple

from editor.drawing import inks
from editor.drawing.art import Texture, all_art, texture_of
from editor.drawing.look import FIELD, OWNER, REGION, RESOURCE, TERRAIN, UNITS, colourings
from editor.drawing.subject import Subject
from model.edits.creating import POWER_COLOURS
from model.schema.board import Area, AreaKind
from model.schema.record import name_of
from model.schema.scenario import Scenario

_OWNER_FADE = 0.52
_FADE_NEAR_SEA = 0.33
_TOO_LIKE_SEA = 50
_OWNER_WASH = 0.17
"""On a hex map the terrain matters most, so its owner only tinges a hex."""
_SOLID_AT_SEA = 0.62
_HEX_PALLOR = 0.3
_REGION_FADE = 0.3
_CARDED_FADE, _OWNER_AMONG_REGIONS_FADE = 0.78, 0.2
"""Regions that have cards are pale, so that what a power owns stands out from them."""
_RAMP = ("#fdf0b8", "#fbd27c", "#f4a950", "#e17f3c", "#bf5a38", "#94423c")
"""It darkens at every step, so it reads in grey and with any colour blindness."""
_NO_RECORD = Area(scenery=True)


class Patch(NamedTuple):
    """How an area is printed."""

    colour: str
    pattern: Texture
    water: bool
    owner: str | None
    ribbon: str
    """The deeper tint along its national border, if it has one."""
    region: str = ""
    """The colour of its region, if that has a card."""
    is_mixed: bool = False


class Key(NamedTuple):
    """What the colours mean under a colouring by region or by a number."""

    meanings: tuple[tuple[str, str], ...]
    """Each with its colour."""
    colours: Mapping[str, str]
    """By area."""


def owner_tint(colour: str) -> str:
    """A power's colour, faded; but less so where its land would be taken for sea."""
    faded = inks.mix(colour, inks.PARCHMENT, _OWNER_FADE)
    like_sea = math.dist(inks.channels(faded), inks.channels(inks.SEA)) < _TOO_LIKE_SEA
    bluish = inks.channels(faded)[2] == max(inks.channels(faded))
    return inks.mix(colour, inks.PARCHMENT, _FADE_NEAR_SEA) if like_sea and bluish else faded


def hex_ground(colour: str) -> str:
    """A terrain's colour, lightened so that counters and lines stand out from it."""
    return inks.mix(colour, inks.PAPER, _HEX_PALLOR)


class Tints(dict[str, Patch]):
    """Each area's patch, worked out when it is first asked for."""

    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self._subject = subject
        scenario, wanted = subject.scenario, subject.look.colouring
        self.colouring = wanted if wanted in colourings(scenario) else OWNER
        self.key = _key(subject, self.colouring)
        self.regions = _area_colours(scenario, subject.cards) if self.colouring == OWNER else {}
        self._alike: dict[tuple[object, ...], Patch] = {}

    def __missing__(self, area_id: str) -> Patch:
        area = self._subject.scenario.areas.get(area_id, _NO_RECORD)
        owner = self._subject.views.played.get(area_id, area).owner
        keyed, region = self.key.colours.get(area_id), self.regions.get(area_id, "")
        traits = area.kind, area.scenery, area.terrain, owner, keyed, region
        if traits not in self._alike:
            self._alike[traits] = self._patch(*traits)
        patch = self._alike[traits]
        if (shade := self._subject.shading.get(area_id)) and shade.is_solid:
            colour = inks.mix(inks.SEA, shade.colour, _SOLID_AT_SEA if patch.water else 1)
            patch = patch._replace(colour=colour)
        self[area_id] = patch
        return patch

    def palette(self) -> object:
        """Where this is equal, an area's patch changes only with the area itself."""
        scenario = self._subject.scenario
        return (
            self.colouring,
            self.regions,
            all_art(scenario),
            self.key.colours if self.colouring == REGION else self.key.meanings,
            {key: power.colour for key, power in scenario.powers.items()},
            {key: (terrain.colour, terrain.pattern) for key, terrain in scenario.terrains.items()},
        )

    def _patch(
        self,
        kind: AreaKind,
        scenery: bool,
        terrain_id: str | None,
        owner: str | None,
        keyed: str | None,
        region: str,
    ) -> Patch:
        scenario = self._subject.scenario
        power = None if scenery else scenario.powers.get(owner or "")
        terrain = scenario.terrains.get(terrain_id or "")
        owned = power.colour if power and self.colouring == OWNER else None
        ground = terrain.colour if terrain and self.colouring in (OWNER, TERRAIN) else None
        if ground and scenario.grid:
            ground = hex_ground(ground)
        if kind == "sea":
            tint = keyed or owned or ground
            colour = inks.mix(inks.SEA, tint, 0.6 if keyed else 0.18) if tint else inks.SEA
        elif owned and scenario.grid:
            colour = inks.mix(ground or inks.PARCHMENT, owner_tint(owned), _OWNER_WASH)
        elif owned and self.regions:
            colour = inks.mix(owned, inks.PARCHMENT, _OWNER_AMONG_REGIONS_FADE)
        elif owned:
            colour = owner_tint(owned)
        elif region and not scenario.grid:
            colour = inks.mix(region, inks.BLANK, _CARDED_FADE)
        else:
            colour = keyed or ground or (inks.BLANK if self.key.meanings else inks.PARCHMENT)
        if scenery:
            colour = inks.mix(colour, inks.SCENERY, 0.33 if kind == "sea" else 0.85)
        ribbon = inks.mix(owner_tint(owned), owned, 0.5) if owned and kind != "sea" else ""
        if region and not scenario.grid:
            ribbon = ""
        shown = terrain if self._subject.look.shows("patterns") else None
        pattern = texture_of(scenario, shown, owner) if shown else "plain"
        is_sea, holder = kind == "sea", owner if power else None
        return Patch(
            colour, pattern, is_sea, holder, ribbon, "" if is_sea else region, kind == "mixed"
        )


def _key(subject: Subject, colouring: str) -> Key:
    if colouring in (OWNER, TERRAIN):
        return Key((), {})
    if colouring == REGION:
        return _region_key(subject)
    return _number_key(colourings(subject.scenario)[colouring], _numbers(subject, colouring))


def region_colours(scenario: Scenario) -> dict[str, str]:
    return dict(zip(scenario.regions, itertools.cycle(POWER_COLOURS)))


def _area_colours(scenario: Scenario, regions: Collection[str]) -> dict[str, str]:
    """An area in several of the regions has the colour of the smallest."""
    colours = region_colours(scenario)
    largest_first = sorted(regions, key=lambda key: -len(scenario.regions[key].areas))
    return {area: colours[key] for key in largest_first for area in scenario.regions[key].areas}


def _region_key(subject: Subject) -> Key:
    def faded(colours: Mapping[str, str]) -> dict[str, str]:
        return {key: inks.mix(each, inks.PARCHMENT, _REGION_FADE) for key, each in colours.items()}

    scenario, regions = subject.scenario, subject.scenario.regions
    return Key(
        tuple(
            (name_of(regions, key), tint) for key, tint in faded(region_colours(scenario)).items()
        ),
        faded(_area_colours(scenario, regions)),
    )


def _numbers(subject: Subject, colouring: str) -> dict[str, int | None]:
    areas = subject.scenario.areas.items()
    if colouring == UNITS:
        manned = subject.views.pieces.items()
        return {key: sum(piece.number for piece in pieces) for key, pieces in manned}
    if colouring.startswith(RESOURCE):
        resource = colouring.removeprefix(RESOURCE)
        return {key: area.resources.get(resource) for key, area in areas}
    field = colouring.removeprefix(FIELD)
    return {key: getattr(area, field) for key, area in areas}


def _number_key(title: str, numbers: Mapping[str, int | None]) -> Key:
    """The values in use are dealt evenly into bands, so that one outlier flattens nothing."""
    values = sorted({number for number in numbers.values() if number})
    count = min(len(values), len(_RAMP))
    bands = [
        values[len(values) * band // count : len(values) * (band + 1) // count]
        for band in range(count)
    ]
    tints = [_RAMP[(2 * band + 1) * len(_RAMP) // (2 * count)] for band in range(count)]
    spans = (f"{band[0]} to {band[-1]}" if band[1:] else str(band[0]) for band in bands)
    highest = [band[-1] for band in bands]
    return Key(
        ((f"{title}: 0", inks.BLANK), *zip(spans, tints, strict=True)),
        {key: tints[bisect.bisect_left(highest, each)] for key, each in numbers.items() if each},
    )
