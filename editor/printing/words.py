"""The scenario sheet and the set-up cards, as rich text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from editor.drawing import inks
from editor.drawing.counters import force_class
from editor.printing.charts import charts
from editor.printing.counters import starting_tokens
from editor.printing.rich_text import escaped, section, table
from engine.play.briefing import byline, goals, special_rules
from engine.registry import ruleset_of
from model.schema.board import Force
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import capitalised, event_sentence, joined, map_summary, names

_CARD_HEADING = """
<table width="100%" cellspacing="0" bgcolor="{colour}" style="color: {ink}"><tr>
<td style="font-size: 20px; padding: 5px 8px"><b>{title}</b></td>
<td align="right" valign="middle">{side}</td>
</tr></table>
"""
_MOST_CHART_COLUMNS = 12
_MOST_AREAS_NAMED = 60


def scenario_sheet(scenario: Scenario) -> list[str]:
    """In sections, each of which is best kept on one page."""
    ruleset = ruleset_of(scenario)
    facts = filter(None, (f"{ruleset.title} rules", map_summary(scenario), byline(scenario)))
    story = (scenario.briefing or scenario.description).split("\n\n")
    events = [event_sentence(scenario, event).rstrip() for event in scenario.events.values()]
    options = [sentence for sentence in special_rules(scenario) if sentence not in events]
    totals = ruleset.totals(scenario)
    powers = table(
        ("Power", "Side", *totals.columns),
        (
            (name_of(scenario.powers, key), scenario.side_name(scenario.side_of(key)), *row)
            for key, row in totals.rows.items()
        ),
        (0, 1),
    )
    return [
        f'<h1>{escaped(scenario.name)}</h1><p class="muted">{escaped(" · ".join(facts))}</p>'
        + "".join(f"<p>{escaped(paragraph)}</p>" for paragraph in story if paragraph),
        *([f"<h2>Powers</h2>{powers}"] if totals.rows else []),
        *section("Victory: the first rule that holds ends the game", goals(scenario), "ol"),
        *section("Options and special rules", options or ["All options are as usual."]),
        *section("Events", events),
        *charts(scenario, options),
    ]


def set_up_cards(scenario: Scenario) -> Iterator[str]:
    """One for each power, and one for any forces of nobody's."""
    totals = ruleset_of(scenario).totals(scenario)
    has_neutrals = any(force.power is None for force in scenario.forces.values())
    for power in (*scenario.powers, *[None] * has_neutrals):
        colour = inks.power_colour(scenario, power)
        title = name_of(scenario.powers, power) if power else "Neutral forces"
        side = scenario.side_name(scenario.side_of(power)) if power else title
        heading = _CARD_HEADING.format(
            colour=colour,
            ink=inks.ink_on(colour),
            title=escaped(title),
            side=escaped(side if side != title else scenario.name),
        )
        figures = zip(totals.columns, totals.rows.get(power or "", ()), strict=False)
        facts = " · ".join(f"{escaped(name)} <b>{escaped(value)}</b>" for name, value in figures)
        yield f"{heading}<p>{facts}</p>{_set_up(scenario, power)}{_holdings(scenario, power)}"


def _set_up(scenario: Scenario, power: str | None) -> str:
    places: defaultdict[str, list[Force]] = defaultdict(list)
    own = [key for key, force in scenario.forces.items() if force.power == power]
    for key in sorted(own, key=lambda key: _place_order(scenario, key)):
        places[_place(scenario, key)].append(scenario.forces[key])
    if not places:
        return ""
    used = [
        key for key in scenario.units if any(f.unit == key for at in places.values() for f in at)
    ]
    if not force_class(scenario).is_counted or len(used) > _MOST_CHART_COLUMNS:
        rows = [(place, _listed(scenario, forces)) for place, forces in places.items()]
        return table(("Place", "Forces"), rows, (0, 1)).replace("<th ", '<th width="25%" ', 1)
    counts = (
        (place, *(sum(each.count for each in forces if each.unit == key) or "" for key in used))
        for place, forces in places.items()
    )
    return table(("Place", *(name_of(scenario.units, key) for key in used)), counts)


def _place_order(scenario: Scenario, force_id: str) -> tuple[bool, bool, str]:
    """Land, then sea, then the boxes, and each by name, with Zone 9 before Zone 10."""
    area = scenario.areas.get(scenario.area_of(force_id) or "")
    name = re.sub(r"\d+", lambda number: number[0].zfill(9), _place(scenario, force_id).casefold())
    return area is None, area is not None and area.kind == "sea", name


def _place(scenario: Scenario, force_id: str) -> str:
    force, area = scenario.forces[force_id], scenario.area_of(force_id)
    if area is None:
        return scenario.boxes().get(force.box or "", "Off the map")
    name = name_of(scenario.areas, area)
    place = f"{area} {name}" if scenario.grid and name != area else name
    carrier = scenario.forces.get(force.aboard or "")
    return f"{place}, aboard {name_of(scenario.units, carrier.unit)}" if carrier else place


def _listed(scenario: Scenario, forces: Sequence[Force]) -> str:
    stacks: Counter[str] = Counter()
    for force in forces:
        face = scenario.face_of(force)
        notes = ", ".join(filter(None, (face.caption, face.figures, "reduced" * face.is_reduced)))
        stacks[name_of(scenario.units, force.unit) + (notes and f" ({notes})")] += force.count
    return "; ".join(name if count == 1 else f"{count} × {name}" for name, count in stacks.items())


def _holdings(scenario: Scenario, power: str | None) -> str:
    areas = scenario.playable_areas()
    owned = [key for key, area in areas.items() if power and area.owner == power]
    lines = {
        "Capital": names(areas, [key for key in areas if power and areas[key].capital_of == power])
    }
    for base in scenario.bases:
        sites = [key for key in owned if base in areas[key].bases]
        lines[name_of(scenario.bases, base)] = (
            names(areas, sites) if len(sites) <= _MOST_AREAS_NAMED else ""
        )
    tokens: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for place, token in starting_tokens(scenario):
        if power and token.power == power:
            tokens[token.title][place] += 1
    for title, places in tokens.items():
        lines[title] = joined([name if n == 1 else f"{name} ({n})" for name, n in places.items()])
    is_short = len(owned) <= (0 if scenario.grid else _MOST_AREAS_NAMED)
    lines["Controls"] = names(areas, owned) if is_short else "the areas in its colour on the board"
    return "".join(
        f"<p><b>{escaped(capitalised(title))}:</b> {escaped(words)}</p>"
        for title, words in lines.items()
        if words
    )
