"""A report's figures by area, as shadings of the scenario's own map."""

import bisect
import math
from collections.abc import Mapping
from typing import NamedTuple

from editor.drawing import inks
from editor.drawing.look import Look
from editor.drawing.picture import MapPicture
from engine.overlay import Shade, Shading
from engine.play.view import AreaView
from engine.playtest.report import USUALLY, Report
from engine.registry import ruleset_of
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import capitalised

BATTLES, CAPTURES, HOLDERS, UNVISITED = "battles", "captures", "holders", "unvisited"

_RAMP = ("#fdeeb0", "#fdd27e", "#fbae62", "#f48655", "#e35d55")
"""It darkens at every step, so it reads in grey and with any colour blindness."""
_ROUND_FIGURES = (1, 2, 5)
_NEVER, _RARELY = "#a884c9", "#e3cdea"
_RARE_SHARE = 0.1
_LOOK = Look(hidden=frozenset({"numbers", "counters", "patterns", "hex_numbers", "underlay"}))


class HeatMap(NamedTuple):
    title: str
    shading: Shading
    tips: Mapping[str, str]


def titles(scenario: Scenario) -> dict[str, str]:
    noun = ruleset_of(scenario).yardsticks.contest_noun
    return {
        BATTLES: capitalised(f"{noun}s"),
        CAPTURES: "Changes of owner",
        HOLDERS: "Who holds what",
        UNVISITED: "Never entered",
    }


def heat_map(scenario: Scenario, report: Report, kind: str, after_round: int = 0) -> HeatMap:
    if kind == HOLDERS:
        return _holders(scenario, report, after_round)
    if kind == UNVISITED:
        return _unvisited(scenario, report)
    figures = report.heat.battles if kind == BATTLES else report.heat.captures
    return _graded(scenario, f"{titles(scenario)[kind]} in an average game", figures)


def bare_picture(scenario: Scenario) -> MapPicture:
    """Without the colours of owners and terrain, which would be taken for heat."""
    bare = scenario.model_copy(update={"terrains": {}, "underlay": None})
    return MapPicture(
        bare, {area: AreaView(None, resources=()) for area in scenario.areas}, _LOOK, {}
    )


def _graded(scenario: Scenario, title: str, figures: Mapping[str, float]) -> HeatMap:
    if not figures:
        return HeatMap(f"{title}: none", {}, {})
    most = max(figures.values())
    power = math.floor(math.log10(most))
    steps = [each * 10.0**at for at in range(power - 2, power + 1) for each in _ROUND_FIGURES]
    limits = [step for step in steps if step < most][1 - len(_RAMP) :]
    bands = [f"up to {limits[0]:g}", *(f"over {limit:g}" for limit in limits)]
    shading, tips = {}, {}
    for area, figure in sorted(figures.items(), key=lambda item: item[1]):
        band, text = bisect.bisect_left(limits, figure), f"{figure:.1f}"
        shading[area] = _shade(bands[band], _RAMP[band], _printed(scenario, text != "0.0", text))
        tips[area] = f"{figure:.2f} in an average game"
    return HeatMap(title, shading, tips)


def _holders(scenario: Scenario, report: Report, after_round: int) -> HeatMap:
    holders = report.heat.holders(scenario, after_round)
    order = {power: place for place, power in enumerate(scenario.powers)}
    shading, tips = {}, {}
    for area in sorted(
        holders, key=lambda at: (order.get(holders[at].power or "", 0), -holders[at].share)
    ):
        power, share = holders[area]
        tips[area] = (
            f"{name_of(scenario.powers, power) if power else 'Nobody'}: {share:.0%} of games"
        )
        if power in scenario.powers and power:
            name, colour = name_of(scenario.powers, power), scenario.powers[power].colour
            text = _printed(scenario, round(share, 2) < 1, f"{share:.0%}")
            shading[area] = (
                _shade(name, inks.mix(colour, inks.PAPER, 0.22), text)
                if share >= USUALLY
                else _shade(f"{name}, contested", inks.mix(colour, inks.PAPER, 0.6), text)
            )
    when = f"after round {after_round}" if after_round else "at the start"
    return HeatMap(f"Who most often holds each area {when}", shading, tips)


def _unvisited(scenario: Scenario, report: Report) -> HeatMap:
    areas = ruleset_of(scenario).yardsticks.open_areas(scenario)
    shares = {area: report.heat.entered.get(area, 0) for area in areas}
    shading = {
        area: _shade("entered in under one game of ten", _RARELY)
        if share
        else _shade("never entered", _NEVER)
        for area, share in sorted(shares.items(), key=lambda item: item[1])
        if share < _RARE_SHARE
    }
    tips = {area: f"Entered in {share:.0%} of games" for area, share in shares.items()}
    return HeatMap(
        "Areas that see little play" if shading else "Every area sees play", shading, tips
    )


def _printed(scenario: Scenario, is_telling: bool, text: str) -> str:
    """Hexes are too many and too small for figures."""
    return text if is_telling and not scenario.grid else ""


def _shade(meaning: str, colour: str, text: str = "") -> Shade:
    return Shade(meaning, colour, text, is_solid=True)
