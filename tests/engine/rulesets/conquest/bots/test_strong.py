"""What the strong bot does and the standard one does not."""

import pytest

from engine.rulesets.conquest.bots.standard import StandardBot, StrongBot
from tests.engine.rulesets.conquest.bots.test_standard import PENNILESS, reds_turn

BOTH = pytest.mark.parametrize(("bot", "is_strong"), [(StandardBot, False), (StrongBot, True)])


def battles(table):
    return [details["area"] for details in table.noted("battle")]


@BOTH
def test_it_softens_a_capital_for_an_ally_who_moves_next(bot, is_strong):
    forces = {"rear": "red 8 tank, green 12 tank", "throne": "blue 18 infantry"}
    order = [
        {"power": power, "phase": phase}
        for power in ("red", "green", "blue")
        for phase in ("combat_move", "battles", "non_combat_move")
    ]
    changes = {"areas": {"rear": {"owner": "red"}, "border": {"owner": "red"}}, "sequence": order}
    victory = {"capital": {"when": {"kind": "capitals"}}}
    table = reds_turn(forces, bot, powers=PENNILESS, victory=victory, **changes)
    assert ("throne" in battles(table) and not table.noted("retreat")) == is_strong


@BOTH
def test_it_trades_a_border_area_that_it_cannot_hold(bot, is_strong):
    forces = {"march": "red 3 infantry", "border": "blue 1 infantry"}
    forces["rear"] = "blue 9 infantry, 3 tank"
    areas = {"border": {"value": 3}}
    assert ("border" in battles(reds_turn(forces, bot, powers=PENNILESS, areas=areas))) == is_strong
