"""What the table shows. Nothing in crisis is secret."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.play.view import AreaView, Panel, PanelRow, Piece, Table, View
from engine.rulesets.crisis.board.counters import chit_name, chit_noun, spare
from engine.rulesets.crisis.board.position import Chit, Unit
from engine.rulesets.crisis.board.relations import alliance, cubes, enemies, ideology_score, score
from engine.rulesets.crisis.board.routes import reachable_resources
from engine.rulesets.crisis.board.world import World, without
from engine.rulesets.crisis.schema.scenario import PHASES
from engine.rulesets.crisis.schema.tables import STABILITIES
from engine.rulesets.crisis.schema.tokens import area_tokens
from engine.rulesets.crisis.turn.cup import crises_left
from model.schema.faces import Token
from model.schema.introspection import humanise
from model.sentences import capitalised, counted

COLUMNS = (
    *("Score", "Resources", "Commitment", "Stability", "Dice"),
    *("Next try", "Reserve", "Allies", "At war"),
)
_TRIES = {
    "alliance": "ally",
    "declare_war": "declare war",
    "commitment": "commit",
    "manoeuvres": "manoeuvre",
}
_SYMBOLS = {"resource": "supply", "home_front": "home-front", "civil_war": "civil-war"}


def view_of(game: World) -> View:
    position, areas = game.position, game.scenario.areas
    off_the_map = _engaged_units(game)
    return View(
        {
            key: _area_view(game, key, off_the_map.get(key, []))
            if key in game.board.areas
            else AreaView(area.owner if area.scenery else None, area.bases)
            for key, area in areas.items()
        },
        Table(COLUMNS, {power: _track_row(game, power) for power in game.scenario.powers}),
        game.round_name(),
        position.acting,
        PHASES.get(position.phase, ""),
        (_standing(game),),
        {"cup": _cup(game), "pools": _pools(game)},
    )


def _engaged_units(game: World) -> dict[str, list[Unit]]:
    found: dict[str, list[Unit]] = {}
    if operation := game.position.operation:
        found[operation.target] = [each.unit for each in operation.defenders + operation.attackers]
    for stray in game.position.adrift:
        found.setdefault(stray.area, []).append(stray.unit)
    return found


def pieces_of(game: World, units: Iterable[Unit]) -> tuple[Piece, ...]:
    return tuple(
        Piece(power, unit, count, face=None if power else game.scenario.face_of_type(unit))
        for (power, unit), count in Counter(units).items()
    )


def _area_view(game: World, area: str, engaged: list[Unit]) -> AreaView:
    position, record = game.position, game.board.areas[area]
    resources = Counter(position.resources.get(area, ()))
    tokens = area_tokens(
        controller=game.owner(area),
        cubes=cubes(game, area) if area in position.control else 0,
        base_owner=position.sea_bases.get(area),
        civil_war=area in position.civil_wars,
        aid=[(aid.power, aid.faction) for aid in position.aid if aid.area == area],
        favours=position.favours.get(area),
        damaged=sum(place == area for place, _ in position.damage),
    )
    return AreaView(
        game.owner(area),
        record.bases,
        pieces_of(game, (*game.units_in(area), *engaged)),
        tokens,
        None if resources == record.resources else tuple(resources.items()),
    )


def _track_row(game: World, power: str) -> tuple[int | str, ...]:
    card = game.position.cards.get(power)
    if card is None:
        fate = "Surrendered" if game.board.homes[power] else "Out of play"
        return score(game, power), 0, fate, "", "", "", "", "", ""
    tried = card.failed_action
    return (
        score(game, power),
        len(list(reachable_resources(game, power))),
        humanise(card.commitment),
        humanise(STABILITIES[card.instability]),
        game.effectiveness(power),
        f"+{card.failed_cubes} {_TRIES.get(tried, tried)}" if card.failed_cubes else "",
        capitalised(chit_noun(game, card.reserve)) if card.reserve else "",
        _in_brief(game, without(alliance(game, power), power), power),
        _in_brief(game, enemies(game, power), power),
    )


def _in_brief(game: World, powers: tuple[str, ...], speaker: str) -> str:
    """Several that are all there is of an ideology go by its name."""
    ideology, names = game.board.ideology, list[str]()
    for side in game.board.ideologies:
        members = [each for each in game.active_powers() if ideology[each] == side]
        named = [each for each in members if each in powers]
        is_all = len(named) > 1 and set(members) <= {speaker, *named}
        names += [game.scenario.side_name(side)] if is_all else map(game.power_name, named)
    return ", ".join(names)


def _standing(game: World) -> str:
    position, scenario = game.position, game.scenario
    scores = ", ".join(
        f"{scenario.side_name(side)} {ideology_score(game, side)}" for side in game.board.ideologies
    )
    is_near = position.last_turn - game.round <= game.options.global_war_turns
    ending = f" The game ends after {game.options.turn_name(position.last_turn)}." * is_near
    return f"{humanise(position.war_status)}. {scores}.{ending}"


def picture_of(game: World, chit: Chit) -> Piece | Token:
    if chit.unit:
        return Piece(chit.power, chit.unit, 1)
    return Token(capitalised(chit_name(game, chit)), _SYMBOLS.get(chit.kind, chit.kind), chit.power)


def _row(game: World, label: str, chits: Iterable[Chit], power: str | None = None) -> PanelRow:
    ordered = sorted(chits, key=lambda chit: (chit.kind, chit.unit))
    pictures = [picture_of(game, chit) for chit in ordered]
    return PanelRow(
        label,
        tokens=tuple(each for each in pictures if isinstance(each, Token)),
        pieces=pieces_of(game, (Unit(chit.power, chit.unit) for chit in ordered if chit.unit)),
        power=power,
    )


def _cup(game: World) -> Panel:
    position, rows = game.position, []
    if position.phase == "action" and (shown := position.in_hand or position.last_played):
        label = "In play" if position.in_hand or position.acting else "Last played"
        row = _row(game, label, [shown], shown.power)
        rows.append(row._replace(tip=capitalised(chit_name(game, shown)), is_bold=True))
    if neutral := [chit for chit in position.cup if not chit.power]:
        label = "Sudden death" if crises_left(game) == 1 else "Crises"
        rows.append(_row(game, label, neutral)._replace(tip="The last crisis ends the turn."))
    for power in game.active_powers():
        if own := [chit for chit in position.cup if chit.power == power]:
            flags, offensives = spare(game, power, "flag"), spare(game, power, "offensive")
            tip = (
                f"It can gain {counted(flags, 'flag')} and {counted(offensives, 'offensive')} more."
            )
            rows.append(_row(game, game.power_name(power), own, power)._replace(tip=tip))
    if position.intel:
        intel = Token("Intel", "intel", position.intel)
        rows.append(PanelRow("Intel", tokens=(intel,), power=position.intel))
    return Panel("Cup", tuple(rows) or (PanelRow("Empty"),))


def _pools(game: World) -> Panel:
    rows = (row for each in game.active_powers() for row in _pool(game, each))
    return Panel("Unbuilt", tuple(row for row in rows if row.pieces) or (PanelRow("Nothing"),))


def _pool(game: World, power: str) -> Iterator[PanelRow]:
    name, unbuilt = game.power_name(power), game.card(power).pool
    row = _row(game, name, (Chit("unit", power, unit) for unit in unbuilt), power)
    yield row._replace(tip=f"Its force pool limit is {game.standing(power).pool_limit}.")
    coming = (chit for chit in game.position.track if chit.power == power)
    yield _row(game, f"{name}, next turn", coming, power)
