"""Five thousand random actions, across all the rulesets, crash nothing and undo to the start."""

import pytest

from engine import library
from tests.editor.conftest import *  # noqa: F403
from tests.editor.monkey import Monkey

SOURCES = [*library.templates().values(), *map(library.locate, ("two-islands", "mare-nostrum"))]
ACTIONS, RUNS = 5000, 3 * len(SOURCES)


@pytest.mark.parametrize("seed", range(RUNS))
def test_a_monkey(user, seed):
    user.open(library.load(SOURCES[seed % len(SOURCES)]))
    monkey = Monkey(user, seed)
    try:
        assert monkey.run(-(-ACTIONS // RUNS)) > 0
    finally:
        print(*monkey.trail, sep="\n")
