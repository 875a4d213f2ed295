"""The panels beside the map: a hand, stocks, allies, threats and score sheets."""

from collections import Counter
from collections.abc import Iterable, Mapping

from engine.play.view import Panel, PanelRow
from engine.rulesets.influence.aftermath.returns import next_step, step_price
from engine.rulesets.influence.aftermath.scoring import line_title, score_lines
from engine.rulesets.influence.aftermath.threat import Defend
from engine.rulesets.influence.board.position import ScoreLine, ScoreSheet
from engine.rulesets.influence.board.world import Price, World
from engine.rulesets.influence.schema.board import INVESTMENT
from engine.rulesets.influence.schema.values import CARDS
from engine.rulesets.influence.turn.cards import NEEDS, can_take
from engine.rulesets.influence.turn.producing import recipe
from model.schema.faces import Token
from model.sentences import names

CARD_NOTES = {
    "improve": "Take a country on offer as an ally",
    "engage": "Pay diplomacy to add influence",
    "trade": "Export and import resources",
    "invest": "Pay for influence and returns",
    "reinforce": "Gain an army, and move some",
    "base": "Pay for influence and armies",
    "develop": "Buy growth for VP, or produce",
}
CARD_SYMBOLS = {
    "improve": "flag",
    "engage": "engage",
    "trade": "coin",
    "invest": "investment",
    "reinforce": "army",
    "base": "base",
    "develop": "upgrade",
}


def card_token(card: str, seat: str) -> Token:
    return Token(card.title(), CARD_SYMBOLS[card], seat)


def hand(game: World, seat: str) -> Panel:
    player = game.player(seat)
    held, coming = Counter(player.hand), Counter(player.pile)
    rows = [
        PanelRow(
            card.title() + (f" ×{held[card]}" if held[card] > 1 else ""),
            (CARD_NOTES[card] if can_take(game, seat, card) else f"Needs {NEEDS[card]}",),
        )
        for card in CARDS
        if held[card]
    ]
    to_come = ", ".join(f"{coming[card]} {card.title()}" for card in CARDS if coming[card])
    rows.append(PanelRow(f"Still to draw: {to_come}." if to_come else "All your cards are drawn."))
    return Panel("Hand", tuple(rows))


def stocks(game: World, seat: str) -> Panel:
    player, scenario = game.player(seat), game.scenario
    limits = scenario.powers[seat].production
    rows = [
        PanelRow(
            game.name("resources", key),
            (
                str(player.stock[key]),
                f"{player.production[key]}/{limits[key].most if key in limits else 0}",
                "every round" if kind.is_primary else recipe(game, key).in_words(scenario),
            ),
            tip=f"Exports for {kind.export_price or 'nothing'}; "
            f"imports for {kind.import_price or 'no price'}. At most {kind.cap} in stock.",
        )
        for key, kind in scenario.resources.items()
    ]
    if step := next_step(game, seat):
        price = step_price(game, step).in_words(scenario)
        gains = f"{step.points} VP and {step.money} money"
        rows.append(PanelRow(f"Prosperity step {player.prosperity + 1}: {price}, for {gains}."))
    for offer in scenario.growth:
        if offer.level == player.growth + 1:
            price = Price(offer.money, offer.resources).in_words(scenario)
            rows.append(PanelRow(f"Growth level {offer.level}: {price}, for {offer.points} VP."))
    return Panel("Stocks", tuple(rows), ("Held", "Makes", "Each from"))


def country_tokens(game: World, seat: str, country: str) -> tuple[Token, ...]:
    player = game.player(seat)
    marks = (
        (player.investments, Token(INVESTMENT, "investment", seat)),
        (player.bases, Token("Base", "base", seat)),
        (player.exhausted, Token("Exhausted", "countdown")),
    )
    return tuple(token for countries, token in marks if country in countries)


def allies(game: World, seat: str) -> Panel:
    areas = game.scenario.areas
    rows = (
        PanelRow(
            game.name("areas", ally),
            (
                game.name("regions", region),
                str(areas[ally].value),
                "yes" if seat in areas[ally].base_rights else "",
            ),
            country_tokens(game, seat, ally),
        )
        for region in game.position.arenas
        for ally in game.allies_in(seat, region)
    )
    return Panel("Allies", tuple(rows), ("Region", "Value", "Base rights"))


def offers(game: World) -> Panel:
    areas, powers = game.scenario.areas, game.scenario.powers
    rows = (
        PanelRow(
            game.name("areas", key),
            (
                str(areas[key].value),
                names(powers, areas[key].base_rights),
                names(powers, areas[key].barred),
            ),
            tip=game.name("regions", region),
        )
        for region, arena in game.position.arenas.items()
        for key in arena.offered
    )
    return Panel("On offer", tuple(rows), ("Value", "Base rights", "Never with"))


def threats(game: World) -> Panel:
    """As things stand, before any engage token is discarded."""
    rows = tuple(
        PanelRow(
            game.name("powers", seat),
            (
                game.name("regions", region),
                names(game.scenario.powers, rivals),
                str(-game.options.threat_loss * len(rivals)),
            ),
            power=seat,
        )
        for seat in game.position.players
        for region, rivals in Defend(seat).dangers(game).items()
    )
    if not rows:
        return Panel("Threats", (PanelRow("Nobody is threatened as things stand."),))
    return Panel("Threats", rows, ("In", "By", "VP"))


def forecast(game: World) -> Panel | None:
    """What the next scoring would give if nothing changed."""
    done = game.position.sheets[-1].round if game.position.sheets else 0
    due = min((each for each in game.options.scoring_rounds if each > done), default=None)
    if due is None:
        return None
    before = {seat: player.points for seat, player in game.position.players.items()}
    return _sheet(game, "If scored now", before, score_lines(game, due == game.options.last_round))


def score_sheet(game: World, sheet: ScoreSheet) -> Panel:
    title = (
        "Final scoring"
        if sheet.round == game.options.last_round
        else f"Round {sheet.round} scoring"
    )
    return _sheet(game, title, sheet.before, sheet.lines)._replace(is_urgent=True)


def _sheet(game: World, title: str, before: Mapping[str, int], lines: Iterable[ScoreLine]) -> Panel:
    seats, totals = list(game.position.players), dict(before)
    rows = [PanelRow("VP before", tuple(str(before[seat]) for seat in seats))]
    for line in lines:
        label, tip = line_title(game, line), ""
        if line.collection == "abilities":
            tip = game.scenario.abilities[line.subject].sentence(game.scenario)
        elif not line.points:
            tip = "Nobody scores here: a permanent slot is open, or no player has a cube."
        blank = "0" if line.points else "–"
        cells = (f"{line.points[seat]:+}" if line.points.get(seat) else blank for seat in seats)
        rows.append(PanelRow(label, tuple(cells), tip=tip))
        totals = {seat: total + line.points.get(seat, 0) for seat, total in totals.items()}
    rows.append(PanelRow("Total", tuple(str(totals[seat]) for seat in seats), is_bold=True))
    return Panel(title, tuple(rows), tuple(game.name("powers", seat) for seat in seats))
