"""How a decision is put to a person: places on the map, sheets and previews."""

from collections.abc import Collection, Mapping

from engine.play.choices import Budget, Button, Choices, Row
from engine.play.menu import DONE
from engine.play.steps import Action, Option, Refusal
from engine.play.view import Panel, PanelRow
from engine.rulesets.influence.aftermath.returns import Prosper
from engine.rulesets.influence.aftermath.scoring import score_lines
from engine.rulesets.influence.aftermath.threat import Defend
from engine.rulesets.influence.board.world import Price, World
from engine.rulesets.influence.table import panels
from engine.rulesets.influence.table.buttons import button_for
from engine.rulesets.influence.turn.economy import Export, Import
from engine.rulesets.influence.turn.producing import Produce, most_produced, recipe
from model.sentences import counted

_AT_A_REGION = ("engage", "summit", "airlift", "move", "move_token", "cash_token", "defend")
_MONEY = " money"
"""The budget's key, which no resource can have."""


class InfluenceChoices(Choices[World]):
    def areas_of(self, option: Option) -> Collection[str]:
        action = option.action
        return (
            self.game.board.countries[action.item] if action.verb in _AT_A_REGION else action.path
        )

    def button(self, option: Option) -> Button:
        return button_for(self.game, self.decision, option.action)

    def closing(self) -> Option | None:
        return self.options[0] if isinstance(self.decision, Prosper) else super().closing()

    def hint(self) -> str:
        return "Click a lit place on the map, or choose below." if self.places() else ""

    def panels(self) -> list[Panel]:
        is_weighing = any(each.action.verb in ("defend", "cash_token") for each in self.options)
        threats = panels.threats(self.game)
        own = tuple(row for row in threats.rows if row.power == self.seat)
        return [threats._replace(rows=own)] if is_weighing and own else []

    def preview(self, actions: tuple[Action, ...]) -> Panel | None:
        """Up to the next thing to be chosen, and never past the end of this action."""
        after = self.game.copy()
        after.stack = [self.decision]
        for action in actions:
            if after.decision:
                after.apply(action)
        was, now = _figures(self.game, self.seat), _figures(after, self.seat)
        rows = [
            PanelRow(key, (str(was[key]), str(now[key]))) for key in was if was[key] != now[key]
        ]
        return Panel("If you do", tuple(rows), ("Now", "Then")) if rows else None

    # The sheet.

    def rows(self) -> list[Row]:
        if isinstance(self.decision, Produce):
            return self._production_rows()
        if not isinstance(self.decision, Export | Import):
            return []
        rows = []
        for label, action, _ in self.options[:-1]:
            kind = self.game.scenario.resources[action.item]
            held = f"{self.game.stock(self.seat, action.item)} held"
            if action.verb == "export":
                rows.append(Row(label, action, figures=f"{held}, sells for {kind.export_price}"))
            else:
                rows.append(Row(label, action, {_MONEY: kind.import_price}, figures=held))
        return rows

    def budgets(self) -> Mapping[str, Budget]:
        player = self.game.player(self.seat)
        return {
            key: Budget(player.money, "money")
            if key == _MONEY
            else Budget(player.stock[key], self.game.name("resources", key))
            for row in self.rows()
            for key in row.price
        }

    def confirmed(self, counts: Mapping[Row, int]) -> tuple[Action, ...]:
        if isinstance(self.decision, Export | Import):
            most = self.decision.types_left(self.game)
            if sum(map(bool, counts.values())) > most:
                reason = f"You may {self.decision.name} at most {counted(most, 'type')}."
                raise Refusal(self.decision.rule, reason)
        return super().confirmed(counts)

    def _production_rows(self) -> list[Row]:
        """Each suggests as much as the rows above it leave the means for."""
        rows, spending = [], self.game.copy()
        for label, action, _ in self.options:
            if action != DONE:
                each = recipe(self.game, action.item)
                suggested = most_produced(spending, self.seat, action.item)
                spending.pay(self.seat, each.times(suggested), "made")
                held = f"{self.game.stock(self.seat, action.item)} held"
                rows.append(Row(label, action, _by_currency(each), suggested, held))
        return rows


def _by_currency(price: Price) -> dict[str, int]:
    return {**price.resources, **({_MONEY: price.money} if price.money else {})}


def _figures(game: World, seat: str) -> dict[str, int]:
    player = game.player(seat)
    is_final = game.round == game.options.last_round
    threats = sum(map(len, Defend(seat).dangers(game).values()))
    figures = {
        "VP": player.points,
        "Money": player.money,
        **{game.name("resources", key): amount for key, amount in player.stock.items()},
        "VP if scored now": sum(line.points.get(seat, 0) for line in score_lines(game, is_final)),
    }
    if game.position.phase != "threat":
        figures["VP under threat"] = game.options.threat_loss * threats
    return figures
