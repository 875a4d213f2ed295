"""What a plan needs while it is being carried out."""

from collections.abc import Iterator

from engine.play.steps import Action
from engine.rulesets.operational.board.position import FINISHED, Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.bots.outlook import Outlook

Plan = Iterator[Action]
"""The actions of one step. The rules may refuse any, and it is then passed over."""


class Desk:
    def __init__(self, game: War, seat: str) -> None:
        self.game = game
        """As it stands after the plan's latest action."""
        self.seat, self.board = seat, game.board
        self.outlook = Outlook(game, seat)

    def unmoved(self, unit: Unit) -> Unit | None:
        """The unit as it is now, if it is on the map and can still act."""
        now = self.game.position.units.get(unit.id)
        return now if now and now.hex and self.game.position.spent.get(now.id) != FINISHED else None
