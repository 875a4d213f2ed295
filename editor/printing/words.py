"""The scenario sheet and the set-up cards, as rich text."""

import html
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from editor.drawing import inks
from editor.drawing.counters import force_class
from editor.printing.counters import starting_tokens
from engine.play.briefing import byline, goals, special_rules
from engine.registry import ruleset_of
from model.cell_text import cell_in, cell_text
from model.cells import columns
from model.columns import Column
from model.schema.board import Force
from model.schema.record import Item, name_of
from model.schema.scenario import Scenario
from model.sentences import event_sentence, joined, map_summary, names

STYLE = f"""
h1 {{ font-size: 26px; margin-bottom: 2px; }}
h2 {{ font-size: 16px; margin-top: 14px; margin-bottom: 4px; }}
p {{ margin-top: 3px; margin-bottom: 5px; }}
li {{ margin-bottom: 3px; }}
table.grid {{ border-collapse: collapse; margin-top: 3px; margin-bottom: 6px; }}
td, th {{ padding: 2px 5px; }}
.grid td, .grid th {{ border: 1px solid #c9c5ba; }}
th {{ background: {inks.BLANK}; font-size: 11px; }}
.muted {{ color: {inks.FAINT_INK}; }}
"""

_CARD_HEADING = """
<table width="100%" cellspacing="0" bgcolor="{colour}" style="color: {ink}"><tr>
<td style="font-size: 20px; padding: 5px 8px"><b>{title}</b></td>
<td align="right" valign="middle">{side}</td>
</tr></table>
"""
_MOST_CHART_COLUMNS = 12
_MOST_AREAS_NAMED = 60
_NOT_RULES = ("name", "symbol", "notes", "colour", "echelon")
_USUAL_SHARE = 0.6


def _text(words: object) -> str:
    return html.escape(str(words)).replace("\n", "<br>")


def _table(
    titles: Sequence[object], rows: Iterable[Sequence[object]], words: Iterable[int] = (0,)
) -> str:
    """The columns that hold `words` are set to the left, and the others centred."""
    left = set(words)

    def line(tag: str, cells: Sequence[object]) -> str:
        sides = ("left" if place in left else "center" for place in range(len(cells)))
        parts = (
            f'<{tag} align="{side}">{_text(cell)}</{tag}>'
            for side, cell in zip(sides, cells, strict=True)
        )
        return f"<tr>{''.join(parts)}</tr>"

    body = "".join(line("td", row) for row in rows)
    return f'<table class="grid" width="100%"><thead>{line("th", titles)}</thead>{body}</table>'


def _section(title: str, sentences: Sequence[str], tag: str = "ul") -> list[str]:
    items = "".join(f"<li>{_text(sentence)}</li>" for sentence in sentences)
    return [f"<h2>{title}</h2><{tag}>{items}</{tag}>"] if sentences else []


def scenario_sheet(scenario: Scenario) -> list[str]:
    """In sections, each of which is best kept on one page."""
    ruleset = ruleset_of(scenario)
    facts = filter(None, (f"{ruleset.title} rules", map_summary(scenario), byline(scenario)))
    story = (scenario.briefing or scenario.description).split("\n\n")
    events = [event_sentence(scenario, event).rstrip() for event in scenario.events.values()]
    options = [sentence for sentence in special_rules(scenario) if sentence not in events]
    totals = ruleset.totals(scenario)
    powers = _table(
        ("Power", "Side", *totals.columns),
        (
            (name_of(scenario.powers, key), scenario.side_name(scenario.side_of(key)), *row)
            for key, row in totals.rows.items()
        ),
        (0, 1),
    )
    return [
        f'<h1>{_text(scenario.name)}</h1><p class="muted">{_text(" · ".join(facts))}</p>'
        + "".join(f"<p>{_text(paragraph)}</p>" for paragraph in story if paragraph),
        *([f"<h2>Powers</h2>{powers}"] if totals.rows else []),
        *_section("Victory: the first rule that holds ends the game", goals(scenario), "ol"),
        *_section("Options and special rules", options or ["All options are as usual."]),
        *_section("Events", events),
        *([f"<h2>Units</h2>{units}"] if (units := _units(scenario)) else []),
    ]


def _units(scenario: Scenario) -> str:
    """A column for each number that most types set, and the rest in words."""
    units = scenario.units
    listed = [each for each in columns(scenario, "units") if each.steps[0] not in _NOT_RULES]

    def text(unit: Item, column: Column) -> str:
        return cell_text(scenario, cell_in(unit, column, unit))

    def is_set(unit: Item, column: Column) -> bool:
        return bool(cell_in(unit, column, unit).value != column.default)

    common = [
        column
        for column in listed
        if column.type.form in ("integer", "number")
        and sum(column.steps[0] in unit.model_fields_set for unit in units.values())
        >= _USUAL_SHARE * len(units)
    ]

    def rest(unit: Item) -> str:
        said = (
            (column.title, text(unit, column))
            for column in listed
            if column not in common and is_set(unit, column)
        )
        return ". ".join(
            title if value == "Yes" else f"{title}: {value or 'none'}" for title, value in said
        )

    def figures(key: str) -> str:
        faces = map(scenario.face_of, scenario.sides_of(force_class(scenario)(unit=key)))
        return " / ".join(filter(None, (face.figures for face in faces)))

    printed = ["Counter"] * any(map(figures, units))
    if not (units and (printed or common or any(map(rest, units.values())))):
        return ""
    titles = ("Type", *printed, *(column.title for column in common), "Other")
    rows = (
        (
            name_of(units, key),
            *[figures(key)] * len(printed),
            *(text(unit, each) for each in common),
            rest(unit),
        )
        for key, unit in units.items()
    )
    return _table(titles, rows, (0, len(titles) - 1))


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
            title=_text(title),
            side=_text(side if side != title else scenario.name),
        )
        figures = zip(totals.columns, totals.rows.get(power or "", ()), strict=False)
        facts = " · ".join(f"{_text(name)} <b>{_text(value)}</b>" for name, value in figures)
        yield f"{heading}<p>{facts}</p>{_set_up(scenario, power)}{_holdings(scenario, power)}"


def _set_up(scenario: Scenario, power: str | None) -> str:
    places: defaultdict[str, list[Force]] = defaultdict(list)
    for key, force in scenario.forces.items():
        if force.power == power:
            places[_place(scenario, key)].append(force)
    if not places:
        return ""
    used = [
        key for key in scenario.units if any(f.unit == key for at in places.values() for f in at)
    ]
    if not force_class(scenario).is_counted or len(used) > _MOST_CHART_COLUMNS:
        rows = [(place, _listed(scenario, forces)) for place, forces in places.items()]
        return _table(("Place", "Forces"), rows, (0, 1)).replace("<th ", '<th width="25%" ', 1)
    counts = (
        (place, *(sum(each.count for each in forces if each.unit == key) or "" for key in used))
        for place, forces in places.items()
    )
    return _table(("Place", *(name_of(scenario.units, key) for key in used)), counts)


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
        f"<p><b>{_text(title)}:</b> {_text(words)}</p>" for title, words in lines.items() if words
    )
