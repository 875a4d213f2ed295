"""In the window, a designer makes a Baltic game for three powers and brings it near to fair."""

from engine import playtest
from tests.editor.conftest import *  # noqa: F403
from tests.editor.playtest.test_lab_window import Researcher
from tests.editor.test_original_game import add

MOST_BIDS = 3
PATIENCE_MS = 1_200_000


def invent(user, resource, unit):
    user.click("New resource")
    user.type(resource)
    user.click("Yields a stock")
    for area, fields in user.scenario.areas.items():
        if fields.capital_of:
            user.click_map(area)
            user.document.select(("areas", area))
            add(user, "Resources", resource)
    user.click("New unit type")
    user.type(unit)
    add(user, "Also costs", resource)
    for name, value in (("Attack", 3), ("Defence", 3), ("Cost", 4)):
        user.fill(name, value)


def test_a_baltic_game_is_made_and_balanced(user, qtbot):
    user.click("From the real world")
    user.choose("Place", "Baltic")
    user.fill("Land areas", 18)
    user.click("Create")
    user.wait_until(lambda: user.window.workspace)
    user.click("Quick Set-up")
    user.fill("Powers", 3)
    user.click("Apply")
    user.wait_until(lambda: user.scenario.forces)
    user.press("Esc")
    invent(user, "Timber", "Ranger")
    invent(user, "Iron", "Cuirassier")
    assert [each for each in user.problems() if each.severity == "error"] == []

    user.press("F6")
    lab = Researcher(qtbot, user.window.lab)
    results, state = lab.window.results.sheet, lab.window.lab

    def rest():
        lab.settle()
        qtbot.waitUntil(
            lambda: not (state.games.is_busy or state.errands.is_busy), timeout=PATIENCE_MS
        )

    for _ in range(MOST_BIDS):
        rest()
        lab.sees("100 games: ")
        print(*results.toPlainText().splitlines()[:2])
        if state.shown.results.report.verdict.balance in ("even", "unclear"):
            break
        lab.turn_to(lab.window.bid)
        lab.fill("Games a try", 18)
        lab.click("Find the bid")
        rest()
        lab.click("Apply the bid")
        lab.turn_to(lab.window.results)
        user.press("F6")

    report = playtest(user.scenario, games=100, seed=7)
    print({side: each.wins for side, each in report.sides.items()})
    assert min(each.rate for each in report.sides.values()) >= 0.2
    assert report.bought["ranger"] and report.bought["cuirassier"]
