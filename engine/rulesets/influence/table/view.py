"""What a seat sees. Only its own cards are secret."""

from engine.play.view import AreaView, Panel, Table, View
from engine.rulesets.influence.board.world import World
from engine.rulesets.influence.schema.scenario import PHASES
from engine.rulesets.influence.table import panels
from engine.rulesets.influence.table.region_cards import region_card
from model.schema.faces import Token

_ON_OFFER = AreaView(None, tokens=(Token("On offer as an ally", "card"),))
_IN_THE_PILE = AreaView(None)


def view_of(game: World, seat: str | None) -> View:
    position = game.position
    cards = {
        region: region_card(
            game.scenario,
            region,
            arena,
            [power for power, player in position.players.items() if region in player.engaged],
        )
        for region, arena in position.arenas.items()
    }
    phase = PHASES.get(position.phase, "")
    return View(
        _areas(game),
        _tracks(game),
        game.round_name(),
        position.mover,
        f"Turn {position.turn} of {game.options.turns}" if position.turn else phase,
        panels=_panels(game, seat),
        cards=cards,
    )


def _areas(game: World) -> dict[str, AreaView]:
    position = game.position
    areas = {key: AreaView(owner) for key, owner in position.homelands.items()}
    for arena in position.arenas.values():
        areas |= dict.fromkeys(arena.pile, _IN_THE_PILE) | dict.fromkeys(arena.offered, _ON_OFFER)
    for seat, player in position.players.items():
        for ally in player.allies:
            areas[ally] = AreaView(seat, tokens=panels.country_tokens(game, seat, ally))
    return areas


def _tracks(game: World) -> Table:
    resources = game.scenario.resources
    columns = (
        "VP",
        "Money",
        *(game.name("resources", key) for key in resources),
        "Allies",
        "Focus",
    )
    rows: dict[str, tuple[int | str, ...]] = {}
    for seat in game.position.order:
        player = game.player(seat)
        stocks = (player.stock[key] for key in resources)
        focus = game.name("focuses", player.focus) or "–"
        rows[seat] = (player.points, player.money, *stocks, len(player.allies), focus)
    return Table(columns, rows)


def _panels(game: World, seat: str | None) -> dict[str, Panel]:
    found = {}
    if seat and seat in game.position.players:
        found["hand"] = panels.hand(game, seat)
        found["stocks"] = panels.stocks(game, seat)
        found["allies"] = panels.allies(game, seat)
    if forecast := panels.forecast(game):
        found["forecast"] = forecast
    found["threats"] = panels.threats(game)
    found["offers"] = panels.offers(game)
    for sheet in game.position.sheets:
        found[f"scoring-{sheet.round}"] = panels.score_sheet(game, sheet)
    return found
