"""Between standard bots every power wins at times, games end, and everything is built."""

from collections import Counter

from engine.library import load
from engine.play.match import Match

GAMES = 200
LOWEST_WIN_RATE = 0.12
LOWEST_FINISH_RATE = 0.9


def test_every_power_wins_and_every_type_is_built():
    scenario = load("mare-nostrum")
    wins, built, finished = Counter(), set(), 0
    for seed in range(GAMES):
        match = Match(scenario, seed, "standard", 50)
        for entry in (entry for move in match.moves() for entry in move.log):
            if entry.kind == "buy":
                built.update(entry.details["units"])
            elif entry.kind == "buy_base":
                built.add(entry.details["base"])
        wins.update(match.game.outcome.winners)
        finished += bool(match.game.outcome.winners)
    print(dict(wins), finished)
    assert min(wins[power] for power in scenario.powers) >= LOWEST_WIN_RATE * GAMES
    assert finished >= LOWEST_FINISH_RATE * GAMES
    assert built == {*scenario.units, *scenario.bases}
