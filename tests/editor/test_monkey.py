"""A small sample of the acceptance test of the same name."""

from tests.editor.monkey import Monkey


def test_random_actions_crash_nothing_and_undo_to_the_start(designer):
    assert Monkey(designer, seed=1).run(80) > 0
