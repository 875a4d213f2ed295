"""What the table shows of a position. Nothing in it is secret: no strength is drawn in advance."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from engine.play.view import AreaView, Panel, PanelRow, Piece, Table, View
from engine.rulesets.operational.air.flying import MISSION_NAMES
from engine.rulesets.operational.board.position import FINISHED, Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.campaign.industry import icons_in
from engine.rulesets.operational.campaign.morale import nation_name
from engine.rulesets.operational.schema.board import hex_tokens
from engine.rulesets.operational.schema.boxes import AIR_BOXES, BOXES
from engine.rulesets.operational.schema.points import POINT_NAMES, figure
from engine.rulesets.operational.schema.scenario import PHASES, OperationalScenario
from engine.rulesets.operational.schema.tables import RESULT_NAMES
from engine.rulesets.operational.weather import weather_name
from model.caching import remember_by_identity
from model.schema.faces import Face, Token, Tone
from model.schema.record import name_of

_STATES = {"supplied": "", "out_of_supply": "Out of supply", "isolated": "Isolated"}
_MODES = {
    "balanced": "",
    "broad": "Attack mode, broad front",
    "narrow": "Attack mode, narrow front",
    "single": "Attack mode",
}


def piece_of(game: War, unit: Unit) -> Piece:
    kind = game.types[unit.type]
    states = (
        _STATES[unit.supply],
        _MODES[unit.mode],
        f"Countdown {unit.countdown}" * bool(unit.countdown),
        "Hardened" * unit.is_hardened,
        "Air reserve" * unit.is_air_reserve,
    )
    face = Face(
        kind.figures(unit.lost, unit.strength, unit.is_hardened),
        kind.echelon,
        unit.name,
        unit.lost > 0,
        game.scenario.colour_of(unit.nation),
        ", ".join(filter(None, states)),
        _is_spent(game, unit),
        *_tab(unit),
    )
    return Piece(unit.power, unit.type, 1, force=unit.id, face=face)


def _is_spent(game: War, unit: Unit) -> bool:
    return bool(unit.hex) and game.position.spent.get(unit.id) == FINISHED


def _tab(unit: Unit) -> tuple[str, Tone]:
    """For the state that matters most."""
    if unit.supply != "supplied":
        return ("!", "bad") if unit.supply == "isolated" else ("½", "warning")
    if unit.countdown:
        return str(unit.countdown), "neutral"
    if unit.mode != "balanced":
        return "A", "good"
    return "H" if unit.is_hardened else "R" if unit.is_air_reserve else "", "neutral"


def _depth_in_stack(game: War, unit: Unit) -> tuple[bool, bool, int]:
    """On top lies what can still act, and of that the strongest."""
    if game.kinds[unit.type] != "combat":
        return True, False, 0
    return False, _is_spent(game, unit), -sum(game.factors(unit)[:2])


def view_of(game: War) -> View:
    position = game.position
    return View(
        _areas(game),
        _tracks(game),
        game.round_name(),
        position.acting,
        PHASES.get(position.phase, ""),
        tuple(_remarks(game)),
        {key: panel for key, panel in _panels(game) if panel.rows},
    )


@remember_by_identity
def _bare_areas(scenario: OperationalScenario) -> Mapping[str, AreaView]:
    return {key: AreaView(area.owner, area.bases) for key, area in scenario.areas.items()}


def _areas(game: War) -> dict[str, AreaView]:
    position, areas = game.position, dict(_bare_areas(game.scenario))
    pieces = defaultdict(list)
    on_map = (unit for unit in position.units.values() if unit.hex)
    for unit in sorted(on_map, key=lambda each: _depth_in_stack(game, each)):
        pieces[unit.hex].append(piece_of(game, unit))
    tokens = _tokens(game)
    for area in {*pieces, *tokens, *position.owners}:
        shown = tuple(pieces.get(area, ())), tuple(tokens.get(area, ()))
        areas[area] = AreaView(game.owner(area), areas[area].bases, *shown)
    for moved in position.evacuations:
        left = tuple(icons_in(game, moved.hex).items())
        areas[moved.hex] = areas[moved.hex]._replace(resources=left)
    return areas


def _tokens(game: War) -> Mapping[str, list[Token]]:
    position, tokens = game.position, defaultdict[str, list[Token]](list)
    for area in {*position.defences, *position.countdowns, *position.hits}:
        countdown, hits = position.countdowns.get(area, 0), position.hits.get(area, 0)
        tokens[area] += hex_tokens(position.defences.get(area), countdown, hits)
    for area, power in position.cuts.items():
        tokens[area].append(Token("Railway cut", "cut-rail", power))
    for area, seasons in position.ruined.items():
        tokens[area].append(Token("Seasons of output lost", "damage", text=str(seasons)))
    for area in position.retooling:
        tokens[area].append(Token("Retooling", "upgrade"))
    for area in position.battles:
        tokens[area].append(Token("Battle", "engage", position.acting))
    for mission in position.missions:
        if mission.aircraft and (mission.kind != "support" or mission.hex in position.battles):
            symbol = {"drop": "parachute", "supply": "supply", "airlift": "supply"}.get(
                mission.kind
            )
            title = MISSION_NAMES[mission.kind].capitalize()
            tokens[mission.hex].append(Token(title, symbol or "bomb", mission.power))
    return tokens


def _tracks(game: War) -> Table:
    position = game.position
    objectives = Counter(map(game.owner, game.board.hexes(game.board.objectives)))
    units = Counter(unit.power for unit in game.on_map("combat"))
    return Table(
        ("Objectives", "Units", "Steps lost", *POINT_NAMES),
        {
            power: (
                objectives[power],
                units[power],
                position.steps_lost[power],
                *map(figure, purse),
            )
            for power, purse in position.points.items()
        },
    )


def _remarks(game: War) -> Iterator[str]:
    scenario, weather = game.scenario, game.position.weather
    elsewhere = (
        f"; {name_of(scenario.theatres, key)}: {weather_name(weather[key])}"
        for key in (scenario.theatres if game.options.theatres else ())
    )
    turns = scenario.calendar.turns
    yield f"Weather: {weather_name(weather[''])}{''.join(elsewhere)}. The last turn is {turns}."
    for key in game.position.cards_in_force:
        card = scenario.cards[key]
        if card.shifts or card.overrun_modifier or card.free_attack_modes:
            yield f"Card in force: {name_of(scenario.cards, key)}."


def _panels(game: War) -> Iterator[tuple[str, Panel]]:
    yield "air", Panel("Air", tuple(_box_rows(game, is_air=True)))
    yield "boxes", Panel("Off the map", tuple(_box_rows(game, is_air=False)))
    if game.options.morale:
        rows = (
            PanelRow(nation_name(game, nation), (str(game.position.morale[nation]),), power=power)
            for power in game.scenario.powers
            for nation in game.scenario.nations_of(power)
        )
        yield "morale", Panel("Morale", tuple(rows))
    yield "results", _results_panel(game.scenario)


def _box_rows(game: War, is_air: bool) -> Iterator[PanelRow]:
    boxed: dict[tuple[str, str], Counter[Piece]] = defaultdict(Counter)
    for unit in game.position.units.values():
        if unit.box and (unit.box in AIR_BOXES) == is_air:
            boxed[unit.power, unit.box][piece_of(game, unit._replace(id="", name=""))] += 1
    for power in game.scenario.powers:
        for box in BOXES:
            if counts := boxed.get((power, box)):
                pieces = tuple(piece._replace(number=count) for piece, count in counts.items())
                yield PanelRow(BOXES[box].title, pieces=pieces, power=power)
        if is_air and (hits := game.position.suppressions.get(power)):
            yield PanelRow("Suppressions", (str(hits),), power=power)


@remember_by_identity
def _results_panel(scenario: OperationalScenario) -> Panel:
    rows = tuple(
        PanelRow(
            column.title,
            column.results,
            tip="; ".join(f"{key}: {RESULT_NAMES[key]}" for key in dict.fromkeys(column.results)),
        )
        for column in scenario.combat_table
    )
    return Panel("Combat results", rows, tuple("123456"))
